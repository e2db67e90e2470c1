import * as v from "valibot";
import { isSameJson } from "../../basics/collections";
import { Id, Text } from "../../basics/fields";
import { named } from "../../basics/phrase";
import { parse, refuse, unlessRefused } from "../../basics/refusal";
import { ANY_TIME, byTheirRunner, commandSchema, defineCommand, type ActionRule, type Command } from "../rules/command";
import { Draft, type Deciding, type RollNeed } from "../rules/draft";
import { ROLL_CHOICE_NAMES, ROLL_FIELDS, ROLL_NUMBER_NAMES, totalIn, type RollFields } from "../rules/inputs";
import { ownCommandsOf, type Procedure, type Situation } from "../rules/procedure";
import { awaitsDefence, getActiveRunner, getCheck, type Chase } from "../state/chase";
import type { Fact, OpenCheck } from "../state/facts";
import { checkSlotsOf } from "../state/slots";

// Raised hands, and checks that wait for someone to roll them.

export function lowerHand(draft: Draft, runner: string): void {
  if (draft.chase.hands.some((hand) => hand.runner === runner)) draft.add({ is: "handLowered", runner });
}

/** Acting replaces a raised hand, and a check that nobody has rolled for. */
export function stopWaitingFor(draft: Draft, runner: string): void {
  lowerHand(draft, runner);
  for (const check of draft.chase.checks)
    if (check.action.by === runner && !awaitsDefence(check)) draft.add({ is: "checkClosed", id: check.id });
}

function dropCheck(draft: Draft, check: OpenCheck): void {
  draft.add({ is: "checkClosed", id: check.id, lapsed: awaitsDefence(check) || undefined });
}

export function actionRulesOf(procedure: Procedure): ActionRule<Command>[] {
  return ownCommandsOf(procedure).filter((rule) => rule.kind === "action");
}

/** A stored action, read by today's schema. */
function readAction(procedure: Procedure, stored: { do: string }): { rule: ActionRule<Command>; action: Command } {
  const rule =
    actionRulesOf(procedure).find(({ schema }) => schema.entries.do.literal === stored.do) ??
    refuse(procedure.noSuchCommand, { command: stored.do });
  return { rule, action: parse(rule.schema, stored) };
}

/** Tries an action as far as its first roll, and keeps nothing. It throws the action's Refusal. */
function firstSlot({ procedure, chase, lookups }: Situation, stored: { do: string }): RollNeed["slot"] | null {
  const { rule, action } = readAction(procedure, stored);
  const step = rule.decide(new Draft(procedure, chase, { lookups, dryRun: true }), action, procedure)?.next();
  return step && !step.done && step.value.kind === "roll" ? step.value.slot : null;
}

/** Its action is still allowed, and still takes the roll that the check waits on. */
function canBeRolled({ chase, lookups }: Draft, procedure: Procedure, { id, slot, action }: OpenCheck): boolean {
  const without = { ...chase, checks: chase.checks.filter((check) => check.id !== id) };
  const first = unlessRefused(() => firstSlot({ procedure, chase: without, lookups }, action));
  return first !== undefined && (slot === "against" || slot === first);
}

/**
 * The `total` that is given is for the slot that the check waits on, and what the check already says stands over the
 * other fields. Null rolls it for the runner.
 */
function* rollCheck(
  draft: Draft<Chase, Fact>,
  procedure: Procedure,
  check: OpenCheck,
  given: RollFields | null,
): Deciding {
  const { id, slot, rolls } = check;
  const { rule, action } = readAction(procedure, check.action);
  const { total, text, ...choices }: RollFields = given ?? {};
  const defending = slot === "against";
  draft.add({ is: "checkClosed", id });
  draft.mainSlot = slot;
  draft.given = { ...rolls, ...draft.context.given };
  if (defending) draft.ownSlots = given ? [slot] : [];
  const offered = { ...choices, [slot]: total ?? totalIn(given, slot), text: defending ? undefined : text };
  const edge = (choices.edge ?? 0) + (action.edge ?? 0);
  yield* rule.decide(draft, { ...offered, ...action, edge }, procedure) ?? [];
}

/** Rolls the defences that are waited on, and drops the checks that nobody has begun. */
export function* closeChecks(draft: Draft<Chase, Fact>, procedure: Procedure): Deciding {
  for (const check of draft.chase.checks) {
    if (awaitsDefence(check) && canBeRolled(draft, procedure, check)) yield* rollCheck(draft, procedure, check, null);
    else dropCheck(draft, check);
  }
}

/** Its runner chose a way past one obstacle, and the same place in another's list is not that way. */
function isObstacleReplaced({ chase }: Draft, procedure: Procedure, before: Chase, check: OpenCheck): boolean {
  if (!before.checks.includes(check)) return false;
  const { rule, action } = readAction(procedure, check.action);
  const [was, now] = [before, chase].map((then) => rule.obstacleOf?.(then, action));
  return was?.name !== now?.name || !isSameJson(was?.approaches, now?.approaches);
}

/** `before` is the chase as the command found it. */
export function dropStaleChecks(draft: Draft, procedure: Procedure, before: Chase): void {
  const isStale = (check: OpenCheck): boolean =>
    !canBeRolled(draft, procedure, check) || isObstacleReplaced(draft, procedure, before, check);
  for (const check of draft.chase.checks.filter(isStale)) dropCheck(draft, check);
}

export const CHECK_COMMANDS = [
  defineCommand({
    schema: commandSchema("hand", { by: Id }, { text: Text }),
    players: byTheirRunner("text"),
    momentOf: ANY_TIME,
    decide(draft, { by, text }) {
      draft.add({ is: "handRaised", runner: getActiveRunner(draft.chase, by).id, text: text?.trim() || undefined });
    },
  }),
  defineCommand({
    schema: commandSchema("lower", { by: Id }, {}),
    players: byTheirRunner(),
    momentOf: ANY_TIME,
    decide(draft, { by }) {
      lowerHand(draft, by);
    },
  }),
  defineCommand({
    // `commandsOf` narrows the action to the procedure's own.
    schema: commandSchema("ask", { action: v.object({ do: Id, by: Id }) }, {}),
    players: { runner: ({ action }) => action.by, set: ["action"], carries: ({ action }) => action },
    decide(draft, { action }, procedure: Procedure) {
      stopWaitingFor(draft, action.by);
      const slot = firstSlot({ procedure, chase: draft.chase, lookups: draft.lookups }, action);
      if (!slot || slot === "against" || !checkSlotsOf(procedure).includes(slot))
        refuse("refusal.nothingToRoll", { name: named(action.by) });
      draft.add({
        is: "checkOpened",
        check: { id: draft.nextId("check"), runner: action.by, slot, action },
        rolls: {},
      });
    },
  }),
  defineCommand({
    schema: commandSchema("answer", { id: Id }, ROLL_FIELDS),
    players: {
      runner: ({ id }, chase) => getCheck(chase, id).runner,
      set: ["id", ...ROLL_CHOICE_NAMES],
      type: ROLL_NUMBER_NAMES,
    },
    decide: (draft: Draft<Chase, Fact>, command, procedure: Procedure) =>
      rollCheck(draft, procedure, getCheck(draft.chase, command.id), command),
  }),
  defineCommand({
    schema: commandSchema("withdraw", { id: Id }, {}),
    players: {
      // Once the other side has rolled, the check is no longer the player's to call off.
      runner({ id }, chase) {
        const check = getCheck(chase, id);
        return awaitsDefence(check) ? undefined : check.runner;
      },
      set: ["id"],
    },
    decide(draft, { id }) {
      dropCheck(draft, getCheck(draft.chase, id));
    },
  }),
];
