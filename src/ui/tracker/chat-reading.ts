import type { Part } from "../../basics/phrase";
import { unlessRefused } from "../../basics/refusal";
import { diceKindOf } from "../../dice/presets";
import { readerOf } from "../../dice/roll";
import { prospectOf, specIfKnown } from "../../engine/deciding/dry-run";
import type { Command } from "../../engine/rules/command";
import { readRoll, type Evaluated } from "../../foundry/rolls/dice";
import type { Tracker } from "./tracker";

/** What a roll in chat would count as for a command. Chat adds a pool up, where its game reads it. */
export function readingOf(tracker: Tracker, command: Command, made: Evaluated): Part {
  const { roll: need } = prospectOf(tracker, command);
  const spec = need && specIfKnown(need);
  const reader = spec && readerOf(spec);
  const read = reader && unlessRefused(() => reader.read({ ...readRoll(made), formula: made.formula }, 0));
  const { words, has } = diceKindOf(tracker.chase.dice);
  const isNamed = read && words && !has.targets && typeof words.mark(read.total) !== "number";
  return isNamed ? words.mark(read.total) : (read?.shown ?? made.total);
}
