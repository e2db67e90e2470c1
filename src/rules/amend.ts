import { apply } from "./apply";
import { findRunner, type Chase } from "./chase";
import type { Amendment, CommandOf } from "./commands";
import type { Outcome } from "./dice/outcome";
import { addFate, FATE_DIE } from "./dice/roll";
import type { Context, Deciding, RollAsk } from "./draft";
import type { Fact } from "./facts";
import type { Change } from "./log";
import { named, type Key } from "./phrase";
import { PLACEHOLDER } from "./probe";
import { reasonOf, refuse } from "./refusal";
import { decideAgain, sameFacts } from "./replay";
import { findRoll, lastCheckOf, type PastRoll } from "./rolls";
import { isNpc, type Lookups } from "./runner";
import { secretsToKeep } from "./secrets";
import { chaseOf, stepsAfter, type Timeline } from "./timeline";

/** A roll with more steps than this after it is not worked through again, so that no tab waits for it. */
const MOST_STEPS = 100;
/** The least that a fate die adds, and more than any band or rival needs. */
const CHANGES_TRIED = [1, 1000];

/** The roll that a command means: the one that it names, or else its runner's latest. */
export function rollToAmend(timeline: Timeline, command: Amendment): PastRoll {
  const { by, roll } = command;
  const slot = command.do === "reroll" ? command.slot : undefined;
  if (by === undefined && roll === undefined) refuse("invalid.missing", { field: "by" });
  const fits = (past: PastRoll): boolean =>
    past.id === (roll ?? past.id) && past.slot === (slot ?? past.slot) && (!by || past.outcome.runner === by);
  const found = by && !roll && !slot ? lastCheckOf(timeline, by) : findRoll(timeline, fits);
  const open = found?.step.entry.kind === "step" && !(found.fact.is === "acted" && found.fact.aside);
  if (found && open) return found;
  return by && !roll ? refuse("refusal.nothingToAmend", { name: named(by) }) : refuse("refusal.rollGone");
}

/** A hero point rerolls one plain d20 that the tracker holds. A roll from chat has its own message's menu. */
function objectionToHeroPoint(chase: Chase, outcome: Outcome, lookups: Lookups): Key | undefined {
  const [die, another] = outcome.faces ?? [];
  if (die?.[0] !== 20 || another || outcome.heroPoint) return "refusal.noReroll";
  const runner = findRunner(chase, outcome.runner ?? "");
  return runner && lookups.sheet(runner, chase.dice)?.heroPoints ? undefined : "refusal.noHeroPoint";
}

function objectionTo(change: Amendment["do"], chase: Chase, roll: PastRoll, lookups: Lookups): Key | undefined {
  const { fact, slot, outcome } = roll;
  if (fact.is === "acted" && fact.aside) return "refusal.rollGone";
  if (change === "aside")
    return fact.is === "acted" && fact.band && fact.tactic !== "run" ? undefined : "refusal.noBand";
  if (outcome.source === "waived") return "refusal.noRoll";
  if (change === "reroll") return undefined;
  if (change === "heroPoint") return objectionToHeroPoint(chase, outcome, lookups);
  if (chase.dice.profile !== "osr" || chase.dice.typed || slot === "fatigue") return "refusal.noFate";
  return outcome.fumble ? "refusal.fateOnFumble" : undefined;
}

/** This kind of roll can take such a change, leaving aside what has happened since. */
export function takes(change: Amendment["do"], chase: Chase, roll: PastRoll, lookups: Lookups): boolean {
  return !objectionTo(change, chase, roll, lookups);
}

/** The roll's step decided again with another outcome, and then each step after it. */
function* rework(
  timeline: Timeline,
  { step, outcome: old }: PastRoll,
  outcome: Outcome,
  context: Context,
  undo = false,
): Deciding<Change> {
  const now = chaseOf(timeline);
  const later = stepsAfter(timeline, step.entry.id);
  // New ids start beyond every one in use, since the steps keep their own.
  let chase: Chase = { ...step.before, serial: now.serial };
  const facts = yield* decideAgain(step, chase, context, { old, outcome });
  const command = step.entry.kind === "step" ? step.entry.command : undefined;
  const change = { kind: "step" as const, facts, command, amends: step.entry.id };
  chase = facts.reduce(apply, chase);
  if (undo) return { ...change, rewinds: true, keeps: secretsToKeep(now, chase, context.lookups) };
  if (later.length > MOST_STEPS) refuse("refusal.builtOn");
  const reworked: { id: string; facts: Fact[] }[] = [];
  for (const next of later) {
    try {
      const again = yield* decideAgain(next, chase, { ...context, aside: undefined });
      if (!sameFacts(again, next.entry.facts)) reworked.push({ id: next.entry.id, facts: again });
      chase = again.reduce(apply, chase);
    } catch (error) {
      reasonOf(error);
      refuse("refusal.builtOn");
    }
  }
  return { ...change, reworked: reworked.length > 0 ? reworked : undefined };
}

/** What followed the roll could be worked out again whether a fate point or a reroll gave little or much. */
export function canStillChange(timeline: Timeline, roll: PastRoll, context: Context): boolean {
  try {
    for (const change of CHANGES_TRIED) {
      const trying = rework(timeline, roll, { ...roll.outcome, total: roll.outcome.total + change }, context);
      while (!trying.next(PLACEHOLDER).done);
    }
    return true;
  } catch (error) {
    reasonOf(error);
    return false;
  }
}

/** The die that a point buys: one to add for fate (R6), and the check's own again for a hero (R11). */
function* spendPoint(
  timeline: Timeline,
  roll: PastRoll,
  command: CommandOf<"fate" | "heroPoint">,
  context: Context,
): Deciding<Outcome> {
  const { outcome } = roll;
  // Asked before the die is rolled, so that nobody pays for a point that cannot count.
  if (!command.undo && !canStillChange(timeline, roll, context)) refuse("refusal.builtOn");
  const { runner, seenBy, check, label, bonus = 0 } = outcome;
  const spec = command.do === "fate" ? FATE_DIE : { dice: "1d20", bonus, about: { check, label } };
  const roller = findRunner(chaseOf(timeline), runner ?? "");
  const npc = roller && isNpc(roller, context.lookups);
  const ask: RollAsk = {
    kind: "roll",
    slot: "point",
    purpose: "point",
    runner,
    npc,
    own: true,
    seenBy,
    spec: () => spec,
  };
  // A RollAsk is always answered with an Outcome.
  const rolled = (yield ask) as Outcome;
  return command.do === "fate" ? addFate(outcome, rolled) : { ...rolled, runner, seenBy, heroPoint: true };
}

function newTotal({ outcome }: PastRoll, total: number | undefined, { given, seenBy }: Context): Outcome {
  const { runner } = outcome;
  if (given?.total) return { ...given.total, runner };
  if (total === undefined) refuse("refusal.totalNeeded", { field: "total" });
  // A corrected total is no more public than the one that it mends.
  return { runner, total, source: "typed", seenBy: outcome.seenBy ?? seenBy?.typed ?? seenBy?.sender };
}

/** A fate point (R6), a hero point, a reroll, a corrected total, or a result set aside (C21). */
export function* amend(timeline: Timeline, command: Amendment, context: Context): Deciding<Change> {
  const roll = rollToAmend(timeline, command);
  const objection = objectionTo(command.do, chaseOf(timeline), roll, context.lookups);
  if (objection) refuse(objection);
  const outcome =
    command.do === "fate" || command.do === "heroPoint"
      ? yield* spendPoint(timeline, roll, command, context)
      : command.do === "reroll"
        ? newTotal(roll, command.total, context)
        : roll.outcome;
  const aside = command.do === "aside" ? command : undefined;
  return yield* rework(timeline, roll, outcome, { ...context, aside }, command.undo);
}
