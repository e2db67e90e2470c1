import { findRunner } from "./chase";
import { isAction, type Command } from "./commands";
import { chancesOf, type Chances } from "./dice/distribution";
import { reaches, type Mark } from "./dice/outcome";
import { bandOf, BANDS, type Band } from "./dice/profile";
import { strideOf } from "./distance/travel";
import type { Goal, Rival, RollAsk } from "./draft";
import { sum } from "./fields";
import { rollsOf } from "./probe";
import { reasonOf } from "./refusal";
import type { Sight } from "./sight";

export interface Odds {
  chance: number;
  /** For checks that are read from the bands. */
  bands?: { band: Band; chance: number }[];
}

function beats(own: Mark, theirs: Mark, goal: Goal, rival: Rival): boolean {
  if (goal.race)
    return strideOf(own) * (goal.scale ?? 1) >= strideOf(theirs) * (rival.scale ?? 1) + (rival.lead ?? 0) - 1e-9;
  return rival.winsTies ? !reaches(theirs, own) : reaches(own, theirs);
}

function product(values: number[]): number {
  return values.reduce((total, value) => total * value, 1);
}

function chanceThat(chances: Chances, test: (result: Mark) => boolean): number {
  return sum(chances.filter(test).map(({ chance }) => chance));
}

/** Null where the viewer could work a secret out from the figure. */
function chancesOfRival({ roll, runner, fromSheet }: Rival, sight: Sight): Chances | null {
  const owner = runner === undefined ? undefined : findRunner(sight.chase, runner);
  if (fromSheet && !(owner && sight.readsSheet(owner))) return null;
  if ("dice" in roll) return chancesOf(roll);
  return sight.sees(roll) ? [{ ...roll, chance: 1 }] : null;
}

function oddsOfAsk(ask: RollAsk, sight: Sight): Odds | null {
  const runner = findRunner(sight.chase, ask.runner ?? "");
  if (!ask.goal || !runner || !sight.readsSheet(runner)) return null;
  const goal = ask.goal();
  const own = chancesOf(ask.spec())?.map((result) => ({ ...result, total: result.total + (ask.carry ?? 0) }));
  if (!own || goal.rivals.length === 0 || (sight.veiled && goal.rivals.some(({ lead }) => lead))) return null;
  const rivals = goal.rivals.map((rival) => ({ rival, theirs: chancesOfRival(rival, sight) }));
  if (rivals.some(({ theirs }) => !theirs)) return null;
  const worksWith = (mine: Mark): number => {
    const each = rivals.map(({ rival, theirs }) =>
      chanceThat(theirs ?? [], (their) => beats(mine, their, goal, rival)),
    );
    return goal.any ? 1 - product(each.map((chance) => 1 - chance)) : product(each);
  };
  const chance = Math.min(1, sum(own.map((mine) => mine.chance * worksWith(mine))));
  const bands = BANDS.map((band) => ({
    band,
    chance: chanceThat(own, (result) => bandOf(sight.chase.dice, result) === band),
  }));
  return { chance, bands: goal.banded ? bands : undefined };
}

/** The exact chance that a command's check works, whoever's turn it is, or null where the viewer cannot know it. */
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
