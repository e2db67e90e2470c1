import { other, sum } from "../../../basics/fields";
import { named, phrase, prose, signed, type Part, type Phrase } from "../../../basics/phrase";
import type { Outcome } from "../../../dice/outcome";
import { diceKindOf, markWords } from "../../../dice/presets";
import { crewOf } from "../../../engine/runners/crews";
import { getRunner, isInChase } from "../../../engine/state/chase";
import { isMoved, quote, showPlainRoll, showRoll, withoutSheet, type Line } from "../../../engine/story/line";
import { neededFor } from "../../../engine/story/obstacles";
import type { Perspective } from "../../../engine/visibility/perspective";
import type { DistanceChase, DistanceContext, DistanceRunner } from "./chase";
import { whoTires } from "./crews";
import { AIMED_GAMBITS, type FactOf, type GambitEffect } from "./facts";
import { effectDueAt, effectsOn, WINDED_FOR, windedFor } from "./gambits";
import { gapOf, hasMissed, preyWho } from "./track";
import { travelOf } from "./travel";

// What a card says of one runner's answer, and of the gambits that affected it.

type Answered = FactOf<"answered">;

function deedOf(
  { by, how, rolls, gambit, target, worked, isPassenger, idea, text }: Answered,
  chase: DistanceChase,
): Phrase {
  const { conveyance } = crewOf(chase.runners, getRunner(chase, by));
  const data = { name: named(by), ...(target && { target: named(target) }), carrier: named(conveyance ?? by) };
  if (idea && text) return phrase("story.ownWords", { ...data, words: text });
  if (gambit)
    return phrase(worked && gambit !== "sprint" ? `story.gambit.worked.${gambit}` : `story.gambit.${gambit}`, data);
  if (isPassenger) return phrase("story.answer.holdsOn", data);
  if (how === "pursue" && !rolls.total) return phrase("story.answer.search", data);
  return phrase(`story.answer.${conveyance && how !== "hide" ? "steers" : how}`, data);
}

/** Who caused these effects, of those whom this chase still knows. After a split that may be nobody. */
function namesBehind(effects: GambitEffect[], perspective: Perspective): Part[] {
  return effects.filter(({ by }) => perspective.runner(by)).map(({ by }) => named(by));
}

/** Why the roll had advantage or disadvantage. */
function edgeLines(runner: DistanceRunner, { before: { passed }, perspective }: DistanceContext): Line[] {
  const affected = AIMED_GAMBITS.flatMap((gambit) => {
    const names = namesBehind(effectsOn(runner, passed, gambit), perspective);
    return names.length > 0 ? phrase(`story.swayed.${gambit}`, { names }) : [];
  });
  const winded = windedFor(runner, passed) > 0 ? [phrase("story.swayed.winded")] : [];
  return [...affected, ...winded].map((text) => ({ style: "aside", text }));
}

/** A rank has the runner's speed in it, and a sum is told without. */
function rolledPart(roll: Outcome, { dice }: DistanceChase, isOffStandard: boolean): Part {
  const { has, words, improve } = diceKindOf(dice);
  const total = has.ranks ? roll.total : improve(roll.total, -(roll.speed ?? 0));
  if (roll.source === "waived") return phrase("story.move.sure", { total: markWords(dice, total) });
  if (!words || typeof words.mark(total) === "number") return phrase("story.move.roll", { total });
  const result = words.result(withoutSheet(roll));
  // The way's difficulty decided the mishap, and the move goes by the standard one.
  return isOffStandard && words.unnamed ? phrase("story.move.sure", { total: result }) : result;
}

/** Every part of a move, and the ground that they come to. What is secret is left out, and so is the sum that has it. */
function moveLines({ rolls: { total }, way }: Answered, runner: DistanceRunner, context: DistanceContext): Line[] {
  const { before: chase, perspective } = context;
  if (!total || !perspective.sees(total)) return [];
  const kind = diceKindOf(chase.dice);
  if (total.fumble)
    return [
      { style: "aside", text: phrase(kind.words ? "story.move.stopped" : "story.move.none"), ground: { metres: 0 } },
    ];
  const { pace } = travelOf(chase, runner, perspective.lookups);
  const isEaseSecret = !!way && !perspective.seesDifficultyOf(way);
  const [speed, ease] = [total.speed ?? 0, isEaseSecret ? 0 : (way?.ease ?? 0)];
  const isUnseen = perspective.identify(whoTires(chase, runner).id).unknown;
  const parts = [
    rolledPart(total, chase, isMoved(perspective, way)),
    speed === 0 ? "" : phrase("roll.speed", { speed: signed(speed) }),
    ease === 0 ? "" : phrase(ease > 0 ? "story.move.easier" : "story.move.harder", { ease: signed(ease) }),
    pace === 1 || isUnseen ? "" : phrase("story.move.boat", { pace }),
  ];
  if (isEaseSecret || isUnseen || perspective.veiled)
    return parts.filter(Boolean).length > 1 ? [{ style: "aside", text: phrase("story.move.parts", { parts }) }] : [];
  const ground = { metres: (kind.groundOf({ total: kind.improve(total.total, ease) }) * pace) / 3 };
  // Rounded moves need not add up to the leads that are told below them.
  const about = phrase("story.move.about", { ground });
  return [{ style: "aside", text: phrase("story.move.whole", { ground, parts }), ground: about }];
}

function gambitLines({ gambit, target: id, worked }: Answered, runner: DistanceRunner, chase: DistanceChase): Line[] {
  const { side } = runner;
  if (gambit === "sprint")
    return [{ style: "effect", side, text: phrase("story.winded", { name: named(runner), obstacles: WINDED_FOR }) }];
  if (!gambit || !id) return [];
  const isAtOnce = effectDueAt(chase, runner, getRunner(chase, id)) === chase.passed;
  const key = worked
    ? (`story.works.${gambit}${isAtOnce ? "AtOnce" : ""}` as const)
    : (`story.fails.${gambit}` as const);
  const text = phrase(key, { name: named(runner), target: named(id) });
  return [{ style: worked ? "effect" : "aside", side, text }];
}

/** A way past is no success or failure, since a runner can clear it and still be caught. A passenger's gambit is. */
function verdictOf(answer: Answered, { before, perspective }: DistanceContext): Pick<Line, "success" | "verdict"> {
  const { way, worked, rolls } = answer;
  if (rolls.total?.source === "waived") return {};
  if (way) {
    const result = phrase(hasMissed(before, answer) ? "way.missed" : "way.cleared");
    const needed = neededFor(way, perspective);
    return { verdict: needed ? phrase("way.verdict", { result, needed }) : result };
  }
  const difficulty = diceKindOf(before.dice).thresholdOf("average");
  return worked === undefined ? {} : { success: worked, verdict: neededFor({ difficulty }, perspective) };
}

export function answerLines(answer: Answered, context: DistanceContext): Line[] {
  const { before: chase, perspective } = context;
  const { by, how, rolls, way, text, gambit, isPassenger, idea, withPower } = answer;
  if (withPower && !rolls.total) return [];
  const runner = getRunner(chase, by);
  const caption =
    isPassenger && gambit
      ? phrase(`gambit.${gambit}.label`)
      : (!idea && prose(way?.label ?? "")) || phrase(`story.caption.${how}`);
  const shown = [
    ...showRoll(perspective, rolls.total, caption, how === "hide" ? "rival" : way),
    ...showRoll(perspective, rolls.search, phrase("story.caption.search"), "rival"),
    ...showPlainRoll(perspective, rolls.fatigue, phrase("story.caption.fatigue")),
  ];
  const check = rolls.total ?? rolls.search;
  const deed = deedOf(answer, chase);
  // The power's own line has the runner's face.
  const heading = withPower
    ? ({ style: "aside", text: "" } as const)
    : ({ style: "action", runner: by, text: deed, isProminent: idea } as const);
  return [
    { ...heading, side: runner.side, rolls: shown, ...(withPower !== "boost" && verdictOf(answer, context)) },
    ...(check && check.source !== "waived" ? edgeLines(runner, context) : []),
    ...(isPassenger || how === "hide" ? [] : moveLines(answer, runner, context)),
    ...gambitLines(answer, runner, chase),
    ...quote(idea ? undefined : text),
  ];
}

/** Credits each Assist and Hinder after which its target's gap, or that of its prey, went the way it was meant to. */
export function creditLines({ before, after, perspective }: DistanceContext): Line[] {
  const ran = preyWho(before, "dash").map(({ id }) => getRunner(after, id));
  const isForemost = (hunter: DistanceRunner): boolean =>
    [before, after].some((chase) => gapOf(chase, getRunner(chase, hunter.id)) === 0);
  /** 1 if the obstacle went well for this runner, and -1 if badly. */
  const fortuneOf = (runner: DistanceRunner): number => {
    if (runner.side === "prey") return Math.sign(ran.find(({ id }) => id === runner.id)?.gained ?? 0);
    return isForemost(runner) ? -Math.sign(sum(ran.map(({ gained }) => gained))) : 0;
  };
  return before.runners.filter(isInChase).flatMap((runner): Line[] => {
    const gambit = fortuneOf(runner) > 0 ? "assist" : "hinder";
    const names = fortuneOf(runner) === 0 ? [] : namesBehind(effectsOn(runner, before.passed, gambit), perspective);
    const side = gambit === "assist" ? runner.side : other(runner.side);
    return names.length > 0
      ? [{ style: "effect", side, text: phrase(`story.credit.${gambit}`, { names, target: named(runner) }) }]
      : [];
  });
}
