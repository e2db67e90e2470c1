import { unlessRefused } from "../../basics/refusal";
import { bandChancesOf, chanceOfGoal, type BandChances, type Rival } from "../../dice/goal";
import { diceKindOf } from "../../dice/presets";
import { findRunner } from "../chase";
import { isCheck } from "../commands";
import type { Command } from "../commands/command";
import type { Procedure } from "../procedure";
import type { Perspective } from "../visibility/perspective";
import { playedRuleFor } from "./decide";
import type { RollNeed } from "./draft";
import { rollsOf } from "./dry-run";

export interface Odds {
  chance: number;
  /** Effects may change one of the rolls in ways that cannot be known beforehand. */
  inexact?: boolean;
  /** For checks that are read from the bands. */
  bands?: BandChances;
}

/** The viewer could not work a secret out from a figure that rests on this rival. */
function isKnown({ roll, runner, fromSheet, lead }: Rival, perspective: Perspective): boolean {
  const owner = fromSheet && runner !== undefined ? findRunner(perspective.chase, runner) : undefined;
  if (fromSheet && !(owner && perspective.readsSheet(owner))) return false;
  return !(perspective.veiled && lead) && ("dice" in roll || perspective.sees(roll));
}

/** The chance that a runner's own check works, or null where the viewer cannot know it. */
export function oddsOfRoll(need: RollNeed, perspective: Perspective): Odds | null {
  const runner = findRunner(perspective.chase, need.runner ?? "");
  if (!need.own || !need.goal || !runner || !perspective.readsSheet(runner)) return null;
  const goal = unlessRefused(need.goal);
  if (!goal?.rivals.length || !goal.rivals.every((rival) => isKnown(rival, perspective))) return null;
  const kind = diceKindOf(perspective.chase.dice);
  const { dice, bonus, method, inexact } = need.spec();
  const spec = { dice, method, bonus: bonus + (need.carry ?? 0) };
  const chance = chanceOfGoal(kind, spec, goal);
  if (chance === null) return null;
  return {
    chance,
    inexact: inexact || goal.rivals.some(({ roll }) => "dice" in roll && roll.inexact),
    bands: goal.banded ? bandChancesOf(kind, spec) : undefined,
  };
}

/** The same for a command, whoever's turn it is. */
export function oddsOf(procedure: Procedure, command: Command, perspective: Perspective): Odds | null {
  const { chase, lookups } = perspective;
  if (!isCheck(procedure, command)) return null;
  const rule = playedRuleFor(procedure, command);
  const action = rule.kind === "action" ? rule : undefined;
  const odds = unlessRefused(() => {
    const [need] = rollsOf({ procedure, chase, lookups }, action?.outOfTurn?.(command) ?? command);
    if (need?.own) return oddsOfRoll(need, perspective);
    return action?.isSure?.(chase, command) ? { chance: 1 } : null;
  });
  return odds ?? null;
}
