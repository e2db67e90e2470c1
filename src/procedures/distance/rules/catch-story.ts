import { named, phrase, plural } from "../../../basics/phrase";
import { crewOf } from "../../../engine/runners/crews";
import { getRunner, isInChase, peopleIn } from "../../../engine/state/chase";
import { quote, showRoll, type Line } from "../../../engine/story/line";
import type { DistanceChase, DistanceContext, DistanceRunner } from "./chase";
import type { FactOf } from "./facts";
import { gapOf } from "./track";

// What a card says once a hero has been caught (D21).

function struggleLines(
  { by, catcher, rolls, position, text }: FactOf<"struggled">,
  { after, perspective }: DistanceContext,
): Line[] {
  const [isFree, data] = [position !== undefined, { name: named(by), catcher: named(catcher) }];
  const shown = [
    ...showRoll(perspective, rolls.total, phrase("catch.breakFree.label"), "rival"),
    ...showRoll(perspective, rolls.against, undefined, "rival"),
  ];
  const gap = { metres: gapOf(after, getRunner(after, by)) / 3 };
  const result = !isFree
    ? phrase("story.catch.heldFast", data)
    : perspective.veiled
      ? phrase("story.catch.freeVeiled", data)
      : phrase("story.catch.free", { ...data, gap });
  return [
    {
      style: "action",
      runner: by,
      side: "prey",
      text: phrase("story.catch.struggles", data),
      rolls: shown,
      success: isFree,
    },
    ...quote(text),
    { style: "effect", runner: by, side: isFree ? "prey" : "hunters", text: result, isProminent: true },
  ];
}

function caughtWith(chase: DistanceChase, id: string): DistanceRunner[] {
  const { members } = crewOf(chase.runners, getRunner(chase, id));
  return peopleIn(chase).filter((one) => members.includes(one) && one.state === "caught");
}

export function catchLines(
  fact: FactOf<"struggled" | "gaveIn" | "tableAsked" | "tableChose" | "held">,
  context: DistanceContext,
): Line[] {
  const { before } = context;
  switch (fact.is) {
    case "struggled":
      return struggleLines(fact, context);
    case "gaveIn":
      return [{ style: "event", runner: fact.by, text: phrase("story.catch.gaveIn", { name: named(fact.by) }) }];
    case "tableAsked": {
      const names = peopleIn(before)
        .filter(({ capture }) => capture === "unsettled")
        .map(named);
      return fact.isAsked ? [{ style: "event", text: plural("catch.ask", names.length, { names }) }] : [];
    }
    case "tableChose": {
      const names = peopleIn(before)
        .filter((one) => one.side === "prey" && isInChase(one))
        .map(named);
      return [{ style: "event", side: "prey", text: plural(`story.catch.${fact.choice}`, names.length, { names }) }];
    }
    case "held": {
      const key = (getRunner(before, fact.by).size ?? 1) > 1 ? "story.catch.heldByOne" : "story.catch.held";
      return [
        {
          style: "event",
          runner: fact.by,
          text: phrase(key, { name: named(fact.by), target: caughtWith(before, fact.runner).map(named) }),
        },
      ];
    }
  }
}
