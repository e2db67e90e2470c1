import type { Command, CommandOf } from "./commands";
import { decide } from "./decide";
import { CHECK_SLOTS, type CheckSlot, type Outcome, type Rolls } from "./dice/outcome";
import { addFate, FATE_DIE } from "./dice/roll";
import type { Context, Deciding, RollAsk } from "./draft";
import type { Fact, FactOf } from "./facts";
import type { Change } from "./log";
import { named } from "./phrase";
import { refuse } from "./refusal";
import { chaseOf, stepsBack, type Step, type Timeline } from "./timeline";

type Rolling = FactOf<"acted" | "answered" | "checkOpened">;

/** A roll that can still change. */
export interface Amendable {
  step: Step;
  command: Command;
  fact: Rolling;
  rolls: Rolls;
  slot: CheckSlot;
  outcome: Outcome;
}

const KEPT_FIELDS = ["do", "by", "id", "target", "what", "obstacle", "against", "free", "risky", "waive", "text"];
/** Facts that only follow from an action. Any fact not named in this file closes earlier rolls for good. */
const HARMLESS: Fact["is"][] = [
  "handRaised",
  "handLowered",
  "scored",
  "carried",
  "deedDone",
  "deedMarked",
  "deedCancelled",
  "obstaclePlaced",
  "slipped",
];

function rollingFact(facts: Fact[]): Rolling | undefined {
  return facts.find((fact): fact is Rolling => "rolls" in fact && CHECK_SLOTS.some((slot) => fact.rolls?.[slot]));
}

/** What must be stored of a command to decide it again with other rolls. */
export function replayable(command: Command, facts: Fact[]): Command | undefined {
  if (!("by" in command || command.do === "answer") || !rollingFact(facts)) return undefined;
  // The fields left out are all optional, so what remains is still that command.
  return Object.fromEntries(Object.entries(command).filter(([field]) => KEPT_FIELDS.includes(field))) as Command;
}

/** Whether a later fact could have gone differently, had the earlier step rolled something else. */
function buildsOn(later: Fact, { step, fact }: Pick<Amendable, "step" | "fact">): boolean {
  const made = step.entry.facts;
  switch (later.is) {
    case "answered": {
      const sameSide = fact.is === "answered" && (later.how === "pursue") === (fact.how === "pursue");
      // A slip may be all that keeps the obstacle from resolving on a later answer.
      return !sameSide || made.some(({ is }) => is === "slipped");
    }
    case "obstacleGone":
      return (
        later.why !== "attempted" || made.some((own) => own.is === "obstaclePlaced" && own.obstacle.id === later.id)
      );
    case "checkOpened":
      return later.check.action.do === "contest" || later.check.action.do === "evade";
    case "checkClosed":
      return fact.is === "checkOpened" && fact.check.id === later.id;
    case "acted":
      if (fact.is !== "acted") return false;
      if (later.tactic === "evade") return fact.tactic === "evade";
      if (later.tactic !== "contest") return false;
      return later.target === fact.by || (fact.tactic === "contest" && later.target === fact.target);
    default:
      return !HARMLESS.includes(later.is);
  }
}

/** The runner's latest roll, if nothing has been built on it. */
export function findAmendable(timeline: Timeline, runner: string, wanted?: CheckSlot): Amendable | undefined {
  const later: Fact[] = [];
  for (const step of stepsBack(timeline)) {
    const { entry } = step;
    const fact = rollingFact(entry.facts);
    const rolls = fact?.rolls ?? {};
    const slot = CHECK_SLOTS.find((name) => name === (wanted ?? name) && rolls[name]?.runner === runner);
    const outcome = slot && rolls[slot];
    if (fact && slot && outcome) {
      const command = entry.kind === "step" ? entry.command : undefined;
      const closed = (fact.is === "acted" && fact.aside) || later.some((next) => buildsOn(next, { step, fact }));
      return command && !closed ? { step, command, fact, rolls, slot, outcome } : undefined;
    }
    if (entry.facts.some(({ is }) => is === "turnEnded" || is === "resolved")) return undefined;
    later.push(...entry.facts);
  }
  return undefined;
}

function* spendFate(timeline: Timeline, outcome: Outcome): Deciding<Outcome> {
  const { profile, typed } = chaseOf(timeline).dice;
  if (profile !== "osr" || typed) refuse("refusal.noFate");
  if (outcome.fumble) refuse("refusal.fateOnFumble");
  const ask: RollAsk = {
    kind: "roll",
    slot: "fate",
    purpose: "fate",
    runner: outcome.runner,
    own: true,
    seenBy: outcome.seenBy,
    spec: () => FATE_DIE,
  };
  // A RollAsk is always answered with an Outcome.
  return addFate(outcome, (yield ask) as Outcome);
}

/** A fate point (R6), a reroll, or a result set aside (C21): the runner's last step is decided again. */
export function* amend(
  timeline: Timeline,
  command: CommandOf<"fate" | "reroll" | "aside">,
  context: Context,
): Deciding<Change> {
  const found = findAmendable(timeline, command.by, command.do === "reroll" ? command.slot : undefined);
  if (!found) refuse("refusal.nothingToAmend", { name: named(command.by) });
  const { step, fact, slot } = found;
  let { outcome } = found;
  if (outcome.source === "waived" && command.do !== "aside") refuse("refusal.noRoll");
  if (command.do === "fate") outcome = yield* spendFate(timeline, outcome);
  if (command.do === "reroll") {
    const typed: Outcome | undefined =
      command.total === undefined
        ? undefined
        : { total: command.total, source: "typed", seenBy: context.seenBy?.sender };
    outcome = context.given?.total ?? typed ?? refuse("refusal.totalNeeded", { field: "total" });
  }
  const aside = command.do === "aside" ? command : undefined;
  if (aside && !(fact.is === "acted" && fact.band && fact.tactic !== "run")) refuse("refusal.noBand");
  const before = { ...step.before, serial: chaseOf(timeline).serial };
  const facts = yield* decide(before, found.command, { ...context, aside, given: { ...found.rolls, [slot]: outcome } });
  return { kind: "step", facts, command: found.command, amends: step.entry.id };
}
