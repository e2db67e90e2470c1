import { named } from "../../basics/phrase";
import { asRefusal, refuse, refuseAs, unlessRefused } from "../../basics/refusal";
import type { DiceKind } from "../../dice/kind";
import type { Outcome } from "../../dice/outcome";
import { diceKindOf } from "../../dice/presets";
import type { RollSpec } from "../../dice/roll";
import type { Change } from "../log/entry";
import { findRoll, lastCheckOf, type PastRoll } from "../log/rolls";
import { chaseOf, stepsAfter, type Step, type Timeline } from "../log/timeline";
import type { RollChange, RollChangeRule } from "../rules/command";
import type { Deciding, DecisionContext } from "../rules/draft";
import type { Procedure } from "../rules/procedure";
import { isNpc, type Lookups } from "../runners/runner";
import { applyAll } from "../state/apply";
import { findRunner, type Chase } from "../state/chase";
import type { Fact } from "../state/facts";
import { secretsToKeep } from "../visibility/secrets";
import { STAND_IN } from "./dry-run";
import { decideAgain, needUndo, sameFacts, type Swap } from "./replay";

/** A roll with more steps than this after it is not worked through again, so that no tab waits for it. */
const MOST_STEPS = 100;
/** More than any band, difficulty or rival needs. */
const HUGE_CHANGE = 1000;

/** The roll that a command means: the one that it names, or else its runner's latest. */
export function rollToChange(timeline: Timeline, command: RollChange): PastRoll {
  const { by, roll, slot } = command;
  if (by === undefined && roll === undefined) refuseAs("invalid", "invalid.missing", { field: "by" });
  const fits = (past: PastRoll): boolean =>
    past.id === (roll ?? past.id) && past.slot === (slot ?? past.slot) && (!by || past.outcome.runner === by);
  const found = by && !roll && !slot ? lastCheckOf(timeline, by) : findRoll(timeline, fits);
  const open = found?.step.entry.kind === "step" && !found.notes.isFinal;
  if (found && open) return found;
  return by && !roll ? refuse("refusal.nothingToAmend", { name: named(by) }) : refuse("refusal.rollGone");
}

/** The roll's step decided again with another outcome, and then each step after it. */
function* rework(
  procedure: Procedure,
  timeline: Timeline,
  step: Step,
  swap: Swap,
  context: DecisionContext,
  undo = false,
): Deciding<Change> {
  const now = chaseOf(timeline);
  const later = stepsAfter(timeline, step.entry.id);
  // New ids start beyond every one in use, since the steps keep their own.
  let chase: Chase = { ...step.before, serial: now.serial };
  const facts = yield* decideAgain(procedure, step, chase, context, swap);
  const command = step.entry.kind === "step" ? step.entry.command : undefined;
  const change = { kind: "step" as const, facts, command, amends: step.entry.id };
  chase = applyAll(procedure, chase, facts);
  if (undo) return { ...change, rewinds: true, keeps: secretsToKeep(now, chase, context.lookups) };
  if (later.length > MOST_STEPS) needUndo();
  const reworked: { id: string; facts: Fact[] }[] = [];
  for (const next of later) {
    try {
      const again = yield* decideAgain(procedure, next, chase, context);
      if (!sameFacts(procedure, again, next.entry.facts)) reworked.push({ id: next.entry.id, facts: again });
      chase = applyAll(procedure, chase, again);
    } catch (error) {
      asRefusal(error);
      needUndo();
    }
  }
  return { ...change, reworked: reworked.length > 0 ? reworked : undefined };
}

/** The worst and the best that a roll can become. A fate die adds at least 1, but a reroll can also leave it worse. */
function extremesOf(old: Outcome, { improve, fate }: DiceKind): Outcome[] {
  const plain = { ...old, natural: undefined };
  return [
    { ...plain, total: improve(old.total, fate ? 1 : -HUGE_CHANGE) },
    { ...plain, total: improve(old.total, HUGE_CHANGE), exploded: fate && true },
  ];
}

/** What followed the roll could be worked out again whether a fate point or a reroll gave little or much. */
export function canStillChange(
  procedure: Procedure,
  timeline: Timeline,
  { step, outcome: old }: PastRoll,
  context: DecisionContext,
): boolean {
  return extremesOf(old, diceKindOf(step.before.dice)).every((outcome) =>
    unlessRefused(() => {
      const trying = rework(procedure, timeline, step, { old, outcome }, context);
      while (!trying.next(STAND_IN).done);
      return true;
    }),
  );
}

/** The die that a point buys is rolled by whoever rolled the check, for the same eyes. */
function* rollPointDie(die: RollSpec, { runner, seenBy }: Outcome, chase: Chase, lookups: Lookups): Deciding<Outcome> {
  const roller = findRunner(chase, runner);
  const npc = roller && isNpc(roller, lookups);
  // A RollNeed is always answered with an Outcome.
  return (yield {
    kind: "roll",
    slot: "point",
    purpose: "point",
    runner,
    npc,
    own: true,
    seenBy,
    spec: () => die,
  }) as Outcome;
}

/** Changes an earlier roll, and works out again what followed it. */
export function* changeRoll(
  procedure: Procedure,
  timeline: Timeline,
  rule: RollChangeRule,
  command: RollChange,
  context: DecisionContext,
): Deciding<Change> {
  const chase = chaseOf(timeline);
  const roll = rollToChange(timeline, command);
  const objection = rule.objection(roll, chase, context.lookups);
  if (objection) refuse(objection);
  const change = rule.change(roll, command, chase, context);
  // Asked before the die is rolled, so that nobody pays for a point that cannot count.
  if ("die" in change && !command.undo && !canStillChange(procedure, timeline, roll, context)) needUndo();
  const swap =
    "die" in change
      ? { outcome: change.outcomeWith(yield* rollPointDie(change.die, roll.outcome, chase, context.lookups)) }
      : change;
  return yield* rework(procedure, timeline, roll.step, { ...swap, old: roll.outcome }, context, command.undo);
}
