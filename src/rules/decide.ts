import { begin } from "./apply";
import { findRunner, getActiveRunner, isInChase, type Chase } from "./chase";
import { decideClock } from "./clock/decide";
import { settleClock } from "./clock/rounds";
import { isAction, type Action, type Command, type CommandOf } from "./commands";
import { decideDistance } from "./distance/decide";
import { settleDistance } from "./distance/resolve";
import { Draft, type Ask, type Context, type Deciding } from "./draft";
import type { Fact, OpenCheck, Setup } from "./facts";
import { named } from "./phrase";
import { reasonOf, refuse } from "./refusal";
import { add, bringBack, edit, end, remove, setOptions, split } from "./rulings";

/** The facts that a command comes to. It throws a Refusal if the command cannot be carried out. */
export function* decide(chase: Chase, command: Command, context: Context): Deciding<Fact[]> {
  if (chase.status !== "running") refuse("refusal.ended");
  const draft = new Draft(chase, context);
  if ("totals" in command) draft.totals = [...(command.totals ?? [])];
  yield* carryOut(draft, command);
  if (draft.facts.length === 0) refuse("refusal.nothingChanged");
  yield* settle(draft);
  return draft.facts;
}

/** What happens as soon as a chase starts. */
export function* open(setup: Setup, context: Context): Deciding<Fact[]> {
  const draft = new Draft(begin(setup), context);
  yield* settle(draft);
  return draft.facts;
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
      draft.add({ is: "checkClosed", id: getCheck(draft.chase, command.id).id });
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
    if (moved || !present) lowerHand(draft, runner);
  }
  for (const { id } of draft.chase.checks.filter((check) => !canBeAnswered(draft, check)))
    draft.add({ is: "checkClosed", id });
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

/** Tries an action as far as its first roll, and keeps nothing. */
function firstAsk({ chase, context }: Draft, action: Action): Ask | undefined {
  const step = play(new Draft(chase, { lookups: context.lookups, probing: true }), action).next();
  return step.done ? undefined : step.value;
}

function canBeAnswered(draft: Draft, { id, runner, action }: OpenCheck): boolean {
  const chase = { ...draft.chase, checks: draft.chase.checks.filter((check) => check.id !== id) };
  try {
    firstAsk(new Draft(chase, draft.context), action);
    return findRunner(chase, runner) !== undefined;
  } catch (error) {
    return !reasonOf(error);
  }
}

function openCheck(draft: Draft, action: Action): void {
  stopWaitingFor(draft, action.by);
  const ask = firstAsk(draft, action);
  if (ask?.kind !== "roll" || (ask.slot !== "total" && ask.slot !== "search"))
    refuse("refusal.nothingToRoll", { name: named(action.by) });
  draft.add({ is: "checkOpened", check: { id: draft.nextId(), runner: action.by, slot: ask.slot, action }, rolls: {} });
}

/** An answer's `total` is always for the slot that the check waits on. Null rolls it for the runner. */
function* answerCheck(draft: Draft, check: OpenCheck, answer: CommandOf<"answer"> | null): Deciding {
  const { slot, action, rolls } = check;
  const defending = slot === "against";
  const { total, against, search, fatigue, bonus, skill, tag, edge, fumble, check: chosen } = answer ?? {};
  const offered = Object.entries({
    against,
    search,
    fatigue,
    bonus,
    skill,
    tag,
    edge,
    fumble,
    check: chosen,
    [slot]: total,
  });
  const choices = Object.fromEntries(offered.filter(([, value]) => value !== undefined));
  // A defender starts afresh, while the check and the advantage that the GM asked for stand.
  const blank = {
    bonus: undefined,
    check: undefined,
    skill: undefined,
    tag: undefined,
    edge: undefined,
    fumble: undefined,
  };
  const asked = action.do === "pass" ? {} : { check: action.check ?? chosen, edge: (action.edge ?? 0) + (edge ?? 0) };
  draft.add({ is: "checkClosed", id: check.id });
  draft.answering = slot;
  draft.given = { ...rolls, ...draft.context.given };
  if (defending) draft.ownSlots = answer ? [slot] : [];
  yield* play(draft, defending ? { ...action, ...blank, ...choices } : { ...action, ...choices, ...asked });
}

/** Ending a turn rolls the defences that it waits on, and drops the checks that nobody has begun. */
function* closeChecks(draft: Draft): Deciding {
  for (const check of draft.chase.checks) {
    if (check.rolls.total && canBeAnswered(draft, check)) yield* answerCheck(draft, check, null);
    else draft.add({ is: "checkClosed", id: check.id });
  }
}
