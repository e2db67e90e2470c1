import { findRunner } from "./chase";
import { isAction, type Command } from "./commands";
import { chancesOf, type Chances } from "./dice/distribution";
import { worthOf } from "./dice/naturals";
import { reaches, type Mark } from "./dice/outcome";
import { bandOf, BANDS, type Band } from "./dice/profile";
import { strideOf } from "./distance/travel";
import type { Goal, Rival, RollAsk } from "./draft";
import { sum } from "./fields";
import { memo } from "./memo";
import { rollsOf } from "./probe";
import { reasonOf } from "./refusal";
import type { Sight } from "./sight";

export interface Odds {
  chance: number;
  /** Effects may change one of the rolls in ways that cannot be known beforehand. */
  inexact?: boolean;
  /** For checks that are read from the bands. */
  bands?: { band: Band; chance: number }[];
}

function beats(own: Mark, theirs: Mark, goal: Goal, rival: Rival): boolean {
  if (goal.race)
    return strideOf(own) * (goal.scale ?? 1) >= strideOf(theirs) * (rival.scale ?? 1) + (rival.lead ?? 0) - 1e-9;
  return rival.winsTies ? !reaches(theirs, own) : reaches(own, theirs);
}

function chanceThat(chances: Chances, test: (result: Mark) => boolean): number {
  return sum(chances.filter(test).map(({ chance }) => chance));
}

const ranked = new WeakMap<Chances, Chances>();

/** From the lowest total up, with critical failures ahead of them all. */
function rank(chances: Chances): Chances {
  const order = ranked.get(chances) ?? chances.toSorted((a, b) => +!a.fumble - +!b.fumble || a.total - b.total);
  ranked.set(chances, order);
  return order;
}

/** For each result of one's own, in rank, the chance that it beats the rival. A higher total beats all that a lower does. */
function chancesAgainst(own: Chances, theirs: Chances, wins: (own: Mark, theirs: Mark) => boolean): number[] {
  const fumbles = theirs.filter(({ fumble }) => fumble);
  let [next, beaten] = [fumbles.length, 0];
  return own.map((mine) => {
    if (mine.fumble) return chanceThat(theirs, (their) => wins(mine, their));
    for (let their = theirs[next]; their && wins(mine, their); their = theirs[++next]) beaten += their.chance;
    return fumbles.reduce((chance, their) => (wins(mine, their) ? chance + their.chance : chance), beaten);
  });
}

/** The viewer could not work a secret out from a figure that rests on this rival. */
function isKnown({ roll, runner, fromSheet, lead }: Rival, sight: Sight): boolean {
  const owner = fromSheet && runner !== undefined ? findRunner(sight.chase, runner) : undefined;
  if (fromSheet && !(owner && sight.readsSheet(owner))) return false;
  return !(sight.veiled && lead) && ("dice" in roll || sight.sees(roll));
}

function chanceOfGoal(own: Chances, goal: Goal): number | null {
  // For each result, the chance that it beats every rival or, where any will do, that it beats none.
  let all = own.map(() => 1);
  for (const rival of goal.rivals) {
    const theirs = "dice" in rival.roll ? chancesOf(rival.roll) : [{ ...rival.roll, chance: 1 }];
    if (!theirs) return null;
    const each = chancesAgainst(own, rank(theirs), (mine, their) => beats(mine, their, goal, rival));
    all = each.map((chance, at) => (all[at] ?? 0) * (goal.any ? 1 - chance : chance));
  }
  const works = own.map(({ chance }, at) => chance * (goal.any ? 1 - (all[at] ?? 0) : (all[at] ?? 0)));
  return Math.max(0, Math.min(1, sum(works)));
}

/** Runners who are alike have the same odds, and most repaints leave them as they were. */
const workedOut = memo<number | null>();
const bandsWorkedOut = memo<Odds["bands"]>();

function oddsOfAsk(ask: RollAsk, sight: Sight): Odds | null {
  const runner = findRunner(sight.chase, ask.runner ?? "");
  if (!ask.goal || !runner || !sight.readsSheet(runner)) return null;
  const goal = ask.goal();
  const { dice, bonus, explodes, inexact } = ask.spec();
  const spec = { dice, explodes, bonus: bonus + (ask.carry ?? 0) };
  const own = chancesOf(spec);
  if (!own || goal.rivals.length === 0 || !goal.rivals.every((rival) => isKnown(rival, sight))) return null;
  const worth = (result: Chances[number]): Chances[number] => worthOf(result, result.total - spec.bonus, goal.naturals);
  const chance = workedOut(JSON.stringify([spec, goal]), () =>
    chanceOfGoal(rank(goal.naturals ? own.map(worth) : own), goal),
  );
  if (chance === null) return null;
  const profile = sight.chase.dice;
  const byBand = (): Odds["bands"] =>
    BANDS.map((band) => ({ band, chance: chanceThat(own, (result) => bandOf(profile, result) === band) }));
  return {
    chance,
    inexact: inexact || goal.rivals.some(({ roll }) => "dice" in roll && roll.inexact),
    bands: goal.banded ? bandsWorkedOut(JSON.stringify([spec, profile]), byBand) : undefined,
  };
}

/** The chance that a command's check works, whoever's turn it is, or null where the viewer cannot know it. */
export function oddsOf(command: Command, sight: Sight): Odds | null {
  const { chase, lookups } = sight;
  if (command.do !== "answer" && (!isAction(command) || command.do === "pass")) return null;
  const anyTime = chase.rules === "clock" && command.do !== "answer" ? { ...command, free: true } : command;
  try {
    const [ask] = rollsOf(chase, anyTime, { lookups });
    if (ask?.own) return oddsOfAsk(ask, sight);
    const sure = ("waive" in command && command.waive) || (command.do === "run" && !(command.risky ?? chase.risky));
    return sure ? { chance: 1 } : null;
  } catch (error) {
    reasonOf(error);
    return null;
  }
}
