import { SIDES } from "../../../basics/fields";
import { named, phrase, plural, prose, type Part, type Phrase } from "../../../basics/phrase";
import type { PastRoll } from "../../../engine/log/rolls";
import { crewOf } from "../../../engine/runners/crews";
import { findRunner, getRunner, isInChase } from "../../../engine/state/chase";
import type { Line, ResultRow } from "../../../engine/story/line";
import { nameOfObstacle, sceneOf } from "../../../engine/story/obstacles";
import { answerLines, creditLines } from "./answer-story";
import { catchLines } from "./catch-story";
import { fatigueOf, type DistanceChase, type DistanceContext, type DistanceRunner } from "./chase";
import { driversOn } from "./crews";
import type { DistanceFact, FactOf } from "./facts";
import { finishOf, gapOf, wayOfPrey } from "./track";

export function distanceAim(chase: DistanceChase): Line {
  const gaps = chase.runners.filter(({ side }) => side === "prey").map((runner) => gapOf(chase, runner) / 3);
  const data = { gap: { metres: Math.min(...gaps) }, escape: { metres: chase.escape ?? 0 } };
  const [finish, aim] = [finishOf(chase), chase.escape === null ? ("gapAim" as const) : ("escapeAim" as const)];
  const text =
    finish === null ? phrase(`story.${aim}`, data) : plural(`story.finish.${aim}`, finish - chase.passed, data);
  return { style: "aside", text };
}

export function nameOfDistanceRoll({ fact, slot }: PastRoll<DistanceFact>): Phrase {
  if (fact.is === "struggled") return phrase(slot === "total" ? "catch.breakFree.label" : "purpose.force");
  if (fact.is === "answered" && fact.gambit && slot === "total") return phrase(`gambit.${fact.gambit}.label`);
  const how = fact.is === "answered" ? fact.how : "dash";
  return phrase(`story.caption.${slot === "search" || slot === "fatigue" ? slot : how}`);
}

function changeOf(runner: DistanceRunner, { after, perspective }: DistanceContext): Part {
  const way = runner.gained > 0 ? "gained" : runner.gained < 0 ? "lost" : "level";
  const gap = gapOf(after, runner) / 3;
  if (runner.side === "hunters") {
    if (gap === 0) return phrase("story.result.leads");
    return perspective.veiled ? "" : phrase("story.result.trails", { gap: { metres: -gap } });
  }
  if (perspective.veiled) return phrase(`story.result.veiled.${way}`);
  return phrase(`story.result.${gap <= 0 ? "closed" : way}`, {
    change: { metres: gap, since: gap - runner.gained / 3 },
    gap: { metres: gap },
  });
}

function resultLine(context: DistanceContext): Line {
  const { before, after } = context;
  const rows = SIDES.flatMap((side) => driversOn(after, side)).map((runner): ResultRow => {
    const hasHidden = runner.side === "prey" && wayOfPrey(before, getRunner(before, runner.id)) === "hide";
    const change = hasHidden ? phrase("story.result.hid") : changeOf(runner, context);
    return { runner: runner.id, side: runner.side, change };
  });
  const text = phrase("story.result.title", { obstacle: prose(before.obstacle?.name ?? "") });
  return { style: "banner", text, rows: rows.filter(({ change }) => change !== "") };
}

function placementLines(fact: FactOf<"placed">, { after, perspective }: DistanceContext): Line[] {
  const { runner: id, position, fatigue, edge } = fact;
  const runner = findRunner(after, id);
  const name = named(id);
  const texts: Part[] = [];
  if (runner && position !== undefined) {
    const gap = { metres: Math.abs(gapOf(after, runner)) / 3 };
    const isGapTold = !perspective.veiled && runner.side === "prey";
    texts.push(isGapTold ? phrase("story.gapSet", { name, gap }) : phrase("story.moved", { name }));
  }
  if (runner && fatigue !== undefined && fatigueOf(runner, perspective) !== null)
    texts.push(phrase("story.fatigueSet", { name, fatigue }));
  if (edge) texts.push(phrase(edge > 0 ? "story.favoured" : "story.hindered", { name }));
  return texts.map((text) => ({ style: "event", runner: id, text }));
}

/** A crew is caught or gets away as one, and what it rode is not named (D17). The engine tells of anyone alone. */
function crewFate({ runner: id, state }: FactOf<"stateSet">, before: DistanceChase): Line[] | undefined {
  const { driver, passengers } = crewOf(before.runners, getRunner(before, id));
  const names = [driver, ...passengers].filter(isInChase).map(named);
  if (names.length < 2 || (state !== "escaped" && state !== "caught")) return undefined;
  return [{ style: "event", runner: id, text: phrase(`story.fate.${state}`, { names }) }];
}

export function tellDistance(fact: DistanceFact, context: DistanceContext): Line[] | undefined {
  switch (fact.is) {
    case "drawn": {
      const data = { number: context.before.passed + 1, obstacle: nameOfObstacle(fact.hazard) };
      const text = phrase(fact.again ? "story.redrawn" : "story.drawn", data);
      return [
        { style: "banner", text, opensPhase: !fact.again },
        ...sceneOf(fact.hazard),
        { style: "effect", text: phrase(fact.hazard.hide ? "obstacle.canHide" : "obstacle.cannotHide") },
      ];
    }
    case "hidingSet":
      return [{ style: "event", text: phrase(fact.hide ? "obstacle.canHide" : "obstacle.cannotHide") }];
    case "answered":
      return answerLines(fact, context);
    case "hampered": {
      const text = phrase("distance.power.hampered", { name: named(fact.runner) });
      return [{ style: "effect", side: context.perspective.runner(fact.by)?.side, text }];
    }
    case "slipped":
    case "heldOn":
    case "pressedOn":
      return [{ style: "event", runner: fact.runner, text: phrase(`story.${fact.is}`, { name: named(fact.runner) }) }];
    case "resolved":
      return [resultLine(context), ...creditLines(context)];
    case "placed":
      return placementLines(fact, context);
    case "struggled":
    case "gaveIn":
    case "tableAsked":
    case "tableChose":
    case "held":
      return catchLines(fact, context);
    case "stateSet":
      return crewFate(fact, context.before);
    default:
      return undefined;
  }
}
