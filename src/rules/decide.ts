import { begin } from "./apply";
import { getActiveRunner, isInChase, type Chase } from "./chase";
import { decideClock } from "./clock/decide";
import { settleClock } from "./clock/rounds";
import { isAction, type Action, type Command, type CommandOf } from "./commands";
import { decideDistance } from "./distance/decide";
import { settleDistance } from "./distance/resolve";
import { Draft, type Context, type Deciding, type RollAsk } from "./draft";
import type { Fact, OpenCheck, Setup } from "./facts";
import { named } from "./phrase";
import { Refusal, refuse } from "./refusal";
import { add, bringBack, edit, end, remove, setOptions, split } from "./rulings";
import type { Lookups } from "./runner";

type Answer = CommandOf<"answer">;

/** A mask or the veil can be put on or lifted at any time, so that an ending can be shown in full. */
export function isAboutSecrets(command: Command): boolean {
  const sets = (...fields: string[]): boolean =>
    Object.entries<unknown>(command).every(([field, value]) => value === undefined || fields.includes(field));
  return (
    (command.do === "edit" && sets("do", "runner", "masked")) || (command.do === "options" && sets("do", "veiled"))
  );
}

/** The facts that a command comes to. It throws a Refusal if the command cannot be carried out. */
export function* decide(chase: Chase, command: Command, context: Context): Deciding<Fact[]> {
  if (chase.status !== "running" && !isAboutSecrets(command)) refuse("refusal.ended");
  const draft = new Draft(chase, context);
  if ("totals" in command) draft.totals = [...(command.totals ?? [])];
  yield* carryOut(draft, command);
  if (draft.facts.length === 0) refuse("refusal.nothingChanged");
  yield* settle(draft);
  return draft.facts;
}

/** These facts, and what follows from them by itself. */
export function* followFrom(chase: Chase, facts: Fact[], context: Context): Deciding<Fact[]> {
  const draft = new Draft(chase, context);
  for (const fact of facts) draft.add(fact);
  yield* settle(draft);
  return draft.facts;
}

/** What happens as soon as a chase starts. One that was split off begins with facts that it `inherits`. */
export function* open(setup: Setup, context: Context, inherits: Fact[] = []): Deciding<Fact[]> {
  return yield* followFrom(begin(setup), inherits, context);
}

function* carryOut(draft: Draft, command: Command): Deciding {
  switch (command.do) {
    case "hand":
      draft.add({
        is: "handRaised",
        runner: getActiveRunner(draft.chase, command.by).id,
        text: command.text?.trim() || undefined,
      });
      break;
    case "lower":
      lowerHand(draft, command.by);
      break;
    case "ask":
      openCheck(draft, command.action);
      break;
    case "answer":
      yield* answerCheck(draft, getCheck(draft.chase, command.id), command);
      break;
    case "withdraw":
      dropCheck(draft, getCheck(draft.chase, command.id));
      break;
    case "out":
      draft.add({ is: "stateSet", runner: getActiveRunner(draft.chase, command.runner).id, state: "out" });
      break;
    case "back":
      bringBack(draft, command);
      break;
    case "add":
      add(draft, command);
      break;
    case "edit":
      edit(draft, command);
      break;
    case "remove":
      remove(draft, command);
      break;
    case "options":
      setOptions(draft, command);
      break;
    case "split":
      split(draft, command);
      break;
    case "end":
      end(draft, command);
      break;
    default:
      if (command.do === "endTurn" || command.do === "endRound") yield* closeChecks(draft);
      if (isAction(command)) stopWaitingFor(draft, command.by);
      yield* play(draft, command);
  }
}

function* play(draft: Draft, command: Command): Deciding {
  if (draft.is("clock")) yield* decideClock(draft, command);
  else if (draft.is("distance")) yield* decideDistance(draft, command);
}

function* settle(draft: Draft): Deciding {
  if (draft.is("clock")) yield* settleClock(draft);
  else if (draft.is("distance")) settleDistance(draft);
  const moved = draft.facts.some(({ is }) => is === "roundEnded" || is === "resolved");
  for (const { runner } of draft.chase.hands) {
    const present = draft.chase.runners.some((candidate) => candidate.id === runner && isInChase(candidate));
    if (moved || !present || draft.chase.status !== "running") lowerHand(draft, runner);
  }
  for (const check of draft.chase.checks.filter((waiting) => !canBeAnswered(draft, waiting))) dropCheck(draft, check);
}

function dropCheck(draft: Draft, { id, rolls }: OpenCheck): void {
  draft.add({ is: "checkClosed", id, lapsed: rolls.total && true });
}

function lowerHand(draft: Draft, runner: string): void {
  if (draft.chase.hands.some((hand) => hand.runner === runner)) draft.add({ is: "handLowered", runner });
}

/** Acting replaces a raised hand, and a check that nobody has rolled for. */
function stopWaitingFor(draft: Draft, runner: string): void {
  lowerHand(draft, runner);
  for (const { id, action, rolls } of draft.chase.checks) {
    if (action.by === runner && !rolls.total) draft.add({ is: "checkClosed", id });
  }
}

export function getCheck(chase: Chase, id: string): OpenCheck {
  return chase.checks.find((check) => check.id === id) ?? refuse("refusal.checkGone");
}

/** Tries an action as far as its first roll, and keeps nothing. It throws the action's Refusal. */
function firstSlot(chase: Chase, lookups: Lookups, action: Action): RollAsk["slot"] | undefined {
  const step = play(new Draft(chase, { lookups, probing: true }), action).next();
  return !step.done && step.value.kind === "roll" ? step.value.slot : undefined;
}

/** Its action is still allowed, and still takes the roll that the check waits on. */
function canBeAnswered({ chase, lookups }: Draft, { id, slot, action }: OpenCheck): boolean {
  try {
    const first = firstSlot({ ...chase, checks: chase.checks.filter((check) => check.id !== id) }, lookups, action);
    return slot === "against" || slot === first;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function openCheck(draft: Draft, action: Action): void {
  stopWaitingFor(draft, action.by);
  const slot = firstSlot(draft.chase, draft.lookups, action);
  if (slot !== "total" && slot !== "search") refuse("refusal.nothingToRoll", { name: named(action.by) });
  draft.add({ is: "checkOpened", check: { id: draft.nextId("check"), runner: action.by, slot, action }, rolls: {} });
}

/**
 * An answer's `total` is for the slot that the check waits on, and what the check already says stands over the
 * answer's choices. Null rolls it for the runner.
 */
function* answerCheck(draft: Draft, { id, slot, action, rolls }: OpenCheck, answer: Answer | null): Deciding {
  const { total, text, ...choices }: Partial<Answer> = answer ?? {};
  const defending = slot === "against";
  draft.add({ is: "checkClosed", id });
  draft.mainSlot = slot;
  draft.given = { ...rolls, ...draft.context.given };
  if (defending) draft.ownSlots = answer ? [slot] : [];
  const offered = { ...choices, [slot]: total ?? answer?.[slot], text: defending ? undefined : text };
  const edge = (choices.edge ?? 0) + (("edge" in action ? action.edge : undefined) ?? 0);
  yield* play(draft, { ...offered, ...action, ...(action.do !== "pass" && { edge }) });
}

/** Ending a turn rolls the defences that it waits on, and drops the checks that nobody has begun. */
function* closeChecks(draft: Draft): Deciding {
  for (const check of draft.chase.checks) {
    if (check.rolls.total && canBeAnswered(draft, check)) yield* answerCheck(draft, check, null);
    else dropCheck(draft, check);
  }
}
