import { activeOn, findRunner, type DistanceChase, type DistanceRunner } from "../chase";
import type { Fact, FactOf } from "../facts";
import { SIDES } from "../fields";
import { named, phrase, type Part } from "../phrase";
import type { Sight } from "../sight";
import { quote, showRoll, type Line, type ResultRow } from "../story-line";
import { answerOf, gapOf } from "./track";

function answerLines({ by, how, rolls, text }: FactOf<"answered">, sight: Sight): Line[] {
  const shown = [
    ...showRoll(sight, rolls.total, phrase(`story.caption.${how}`)),
    ...showRoll(sight, rolls.search, phrase("story.caption.search")),
    ...showRoll(sight, rolls.fatigue, phrase("story.caption.fatigue")),
  ];
  const deed = how === "pursue" && !rolls.total ? "search" : how;
  const side = how === "pursue" ? "hunters" : "prey";
  return [
    { style: "action", runner: by, side, text: phrase(`story.answer.${deed}`, { name: named(by) }), rolls: shown },
    ...quote(text),
  ];
}

function changeOf(runner: DistanceRunner, after: DistanceChase, sight: Sight): Part {
  const way = runner.gained > 0 ? "gained" : runner.gained < 0 ? "lost" : "level";
  const gap = gapOf(after, runner) / 3;
  if (runner.side === "hunters") {
    if (gap === 0) return phrase("story.result.leads");
    return sight.veiled ? "" : phrase("story.result.trails", { gap: { metres: -gap } });
  }
  if (sight.veiled) return phrase(`story.result.veiled.${way}`);
  return phrase(`story.result.${gap <= 0 ? "closed" : way}`, {
    change: { metres: Math.abs(runner.gained) / 3 },
    gap: { metres: gap },
  });
}

function result(before: DistanceChase, after: DistanceChase, sight: Sight): Line {
  const rows = SIDES.flatMap((side) => activeOn(after, side)).map((runner): ResultRow => {
    const { how, rolls = {} } = answerOf(before, runner) ?? {};
    const shown = [rolls.total, rolls.search].flatMap((roll) => (roll ? [sight.sees(roll) ? roll.total : "?"] : []));
    const change = how === "hide" ? phrase("story.result.hid") : changeOf(runner, after, sight);
    const [totals = "", searched] = shown;
    const search = searched === undefined ? undefined : phrase("story.result.search", { total: searched });
    const tired = sight.sees(rolls.fatigue ?? {}) ? (rolls.fatigue?.total ?? 0) : null;
    return { runner: runner.id, side: runner.side, totals, search, change, tired, fatigue: sight.fatigueOf(runner) };
  });
  return { style: "banner", text: phrase("story.result.title", { obstacle: before.obstacle?.name ?? "" }), rows };
}

function placement(
  { runner: id, position, fatigue, edge }: FactOf<"placed">,
  after: DistanceChase,
  sight: Sight,
): Line[] {
  const runner = findRunner(after, id);
  const name = named(id);
  const texts: Part[] = [];
  if (runner && position !== undefined) {
    const gap = { metres: Math.abs(gapOf(after, runner)) / 3 };
    texts.push(
      sight.veiled || runner.side === "hunters"
        ? phrase("story.moved", { name })
        : phrase("story.gapSet", { name, gap }),
    );
  }
  if (runner && fatigue !== undefined && sight.fatigueOf(runner) !== null)
    texts.push(phrase("story.fatigueSet", { name, fatigue }));
  if (edge) texts.push(phrase(edge > 0 ? "story.favoured" : "story.hindered", { name }));
  return texts.map((text) => ({ style: "event", runner: id, text }));
}

export function tellDistance(
  fact: Fact,
  before: DistanceChase,
  after: DistanceChase,
  sight: Sight,
): Line[] | undefined {
  switch (fact.is) {
    case "drawn": {
      const text = phrase(fact.again ? "story.redrawn" : "story.drawn", {
        number: before.passed + 1,
        obstacle: fact.hazard.name,
      });
      return [
        { style: "banner", text },
        ...quote(fact.hazard.text),
        { style: "effect", text: phrase(fact.hazard.hide ? "obstacle.canHide" : "obstacle.cannotHide") },
      ];
    }
    case "hidingSet":
      return [{ style: "event", text: phrase(fact.hide ? "obstacle.canHide" : "obstacle.cannotHide") }];
    case "answered":
      return answerLines(fact, sight);
    case "slipped":
    case "heldOn":
    case "pressedOn":
      return [{ style: "event", runner: fact.runner, text: phrase(`story.${fact.is}`, { name: named(fact.runner) }) }];
    case "resolved":
      return [result(before, after, sight)];
    case "placed":
      return placement(fact, after, sight);
    default:
      return undefined;
  }
}
