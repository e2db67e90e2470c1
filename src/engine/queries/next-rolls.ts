import type { Part } from "../../basics/phrase";
import { unlessRefused, type Reason } from "../../basics/refusal";
import { keyOfRoll } from "../../dice/distribution";
import type { Goal } from "../../dice/goal";
import { diceKindOf } from "../../dice/presets";
import { readerOf, type DiceResult, type RollSpec } from "../../dice/roll";
import { dryRunOf, specIfKnown } from "../deciding/dry-run";
import { oddsOfRoll, type Odds } from "../deciding/odds";
import type { Command } from "../rules/command";
import type { RollNeed } from "../rules/draft";
import { getCheck } from "../state/chase";
import type { Asker } from "./asker";

// What a viewer may know of a roll before it is made.

export interface Assessment {
  /** Why it would be refused. */
  objection?: Reason;
  odds?: Odds | null;
  /** An average runner's number would stand in for one of its own checks. */
  average?: boolean;
  /** What the roll is really up against is kept from this viewer, so its odds are only of reaching its difficulty. */
  isOfDifficulty?: boolean;
}

export function readsSheetFor({ perspective }: Asker, need: RollNeed | undefined): boolean {
  const runner = perspective.runner(need?.runner);
  return !!runner && perspective.readsSheet(runner);
}

/** Why a check cannot be rolled, or else its chance. A sure thing has none. */
export function assess(asker: Asker, command: Command): Assessment {
  const { objection, roll, ...rest } = dryRunOf(asker, command);
  if (objection) return { objection };
  const average = rest.average && readsSheetFor(asker, roll);
  if (!roll || asker.chase.dice.typed) return { average };
  const odds = oddsOfRoll(roll, asker.perspective);
  const { difficulty: total } = roll;
  if (odds || total === undefined) return { average, odds };
  const reaching = { ...roll, goal: (): Goal => ({ rivals: [{ roll: { total } }] }) };
  return { average, odds: oddsOfRoll(reaching, asker.perspective), isOfDifficulty: true };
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
