import type { Part } from "../../basics/phrase";
import { unlessRefused } from "../../basics/refusal";
import { keyOfRoll } from "../../dice/distribution";
import { totalForGoal, type Goal } from "../../dice/goal";
import { addedTo } from "../../dice/outcome";
import { diceKindOf } from "../../dice/presets";
import { readerOf, type DiceResult, type RollSpec } from "../../dice/roll";
import { dryRunOf, specIfKnown, type DryRun } from "../deciding/dry-run";
import { oddsOfRoll, type Odds } from "../deciding/odds";
import type { Command } from "../rules/command";
import type { RollNeed } from "../rules/draft";
import { getCheck } from "../state/chase";
import type { Asker } from "./asker";

// What a viewer may know of a roll before it is made.

export interface Assessment extends Omit<DryRun, "roll"> {
  /** The chance of reaching `needs` or, without that, the other side's roll. */
  odds?: Odds | null;
  needs?: number;
}

export function readsSheetFor({ perspective }: Asker, need: RollNeed | undefined): boolean {
  const runner = perspective.runner(need?.runner);
  return !!runner && perspective.readsSheet(runner);
}

/** Why a check cannot be rolled, or else its chance. A sure thing has none. */
export function assess(asker: Asker, command: Command): Assessment {
  const { roll, ...found } = dryRunOf(asker, command);
  if (found.objection) return found;
  const { chase, perspective } = asker;
  const average = found.average && readsSheetFor(asker, roll);
  if (!roll || chase.dice.typed) return { average };
  const { difficulty } = roll;
  const own = roll.goal && unlessRefused(roll.goal);
  // On a way past an obstacle the number in view is its difficulty, and not what it takes to keep pace.
  const isOfDifficulty = difficulty !== undefined && !!roll.goal && (!own || own.race === true);
  const goal: Goal | undefined = isOfDifficulty ? { rivals: [{ roll: { total: difficulty } }] } : own;
  const odds = oddsOfRoll(goal ? { ...roll, goal: () => goal } : roll, perspective);
  if (!odds || roll.foils) return { average, odds };
  const spec = roll.spec();
  const needs = goal ? totalForGoal(chase.dice, { ...spec, bonus: spec.bonus + addedTo(roll) }, goal) : difficulty;
  return { average, odds, needs };
}

function specOfCommand(asker: Asker, command: Command): RollSpec | undefined {
  const { roll } = dryRunOf(asker, command);
  return roll && specIfKnown(roll);
}

/** Both would be rolled with the same dice. */
export function isSameRoll(asker: Asker, ...commands: [Command, Command]): boolean {
  const [one, other] = commands.map((command) => specOfCommand(asker, command));
  return !!one && !!other && keyOfRoll(one) === keyOfRoll(other);
}

/** The advantage to roll real dice with. What an NPC's own state adds is kept from players. */
export function edgeToRoll(asker: Asker, need: RollNeed): number {
  const spec = specIfKnown(need);
  return (readsSheetFor(asker, need) ? spec?.netEdge : undefined) ?? spec?.about?.edge ?? 0;
}

/** The check and the advantage that an open check is to be rolled with. */
export function termsOfCheck(asker: Asker, id: string): { check?: Part; edge: number } {
  const { dice } = asker.chase;
  const answer = { do: "answer", id };
  const { roll } = dryRunOf(asker, answer);
  const { check, label, edge = 0 } = (roll && specIfKnown(roll)?.about) ?? {};
  const { action } = getCheck(asker.chase, id);
  // With real dice the module only knows which check it is if the GM or an approach has named one.
  const isKnown =
    check && readsSheetFor(asker, roll) && (!dice.typed || (action.check ?? action.approach) !== undefined);
  // A sheet adds the actor's own state by itself.
  return { check: isKnown ? { check, label } : undefined, edge: roll && dice.typed ? edgeToRoll(asker, roll) : edge };
}

/** What a roll in chat would count as for a command. Chat adds a pool up, where its game reads it. */
export function readingOf(asker: Asker, command: Command, made: DiceResult & { formula: string }): Part {
  const spec = specOfCommand(asker, command);
  const read = spec && unlessRefused(() => readerOf(spec)?.read(made, 0));
  const { words, has } = diceKindOf(asker.chase.dice);
  const isNamed = read && words && !has.targets && typeof words.mark(read.total) !== "number";
  return isNamed ? words.mark(read.total) : (read?.shown ?? made.total);
}
