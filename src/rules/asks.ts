import type { CommandOf } from "./commands";
import type { Outcome, Rolls } from "./dice/outcome";
import { thresholdOf, type Purpose } from "./dice/profile";
import type { Spec } from "./dice/roll";
import { specOf, type Choices } from "./dice/sheet";
import type { Deciding, DrawAsk, Draft, Goal, RollAsk } from "./draft";
import { refuse } from "./refusal";
import { isNpc, type Runner } from "./runner";
import type { Hazard } from "./terrain";

/** The fields of a command that bear on its rolls. Null stands for a roll made on a runner's behalf. */
export type Rolled = (Choices & Partial<Record<keyof Rolls, number>> & { fumble?: boolean; waive?: boolean }) | null;

/** Takes a typed total if there is one, and otherwise asks for a roll. */
export function* askRoll(draft: Draft, ask: Omit<RollAsk, "kind">, typed?: number): Deciding<Outcome> {
  const { runner, seenBy } = ask;
  const earlier = draft.context.earlier?.roll(ask);
  if (earlier) return earlier;
  if (typed !== undefined)
    return { runner, total: typed, source: "typed", seenBy: (ask.own && draft.context.seenBy?.typed) || seenBy };
  if (draft.chase.dice.typed && !draft.context.probing) refuse("refusal.totalNeeded", { field: ask.slot });
  // A RollAsk is always answered with an Outcome; a generator's type cannot say so per yield.
  const outcome = (yield { kind: "roll", ...ask }) as Outcome;
  return { ...outcome, runner, seenBy };
}

type Need = Pick<RollAsk, "purpose" | "spec" | "goal" | "carry" | "edge">;

/** One roll of an action, from wherever it comes. A total from outside gets only the carry (R10). */
export function* obtain(
  draft: Draft,
  runner: Runner,
  slot: keyof Rolls,
  command: Rolled,
  need: Need,
): Deciding<Outcome> {
  draft.mainSlot ??= slot;
  if (command?.waive && slot === "total") {
    return { runner: runner.id, total: thresholdOf(draft.chase.dice, "good"), source: "waived" };
  }
  const own = command !== null && draft.ownSlots.includes(slot);
  const { sender, npcs } = draft.context.seenBy ?? {};
  const npc = isNpc(runner, draft.lookups);
  const seenBy = own ? sender : npc ? npcs : undefined;
  const ask = { ...need, runner: runner.id, npc, own, seenBy, slot: command ? slot : ("totals" as const) };
  const outcome =
    (command && draft.given[slot]) ?? (yield* askRoll(draft, ask, command ? command[slot] : draft.totals.shift()));
  const carry = need.carry ?? 0;
  return {
    ...outcome,
    runner: runner.id,
    total: outcome.total - (outcome.carry ?? 0) + carry,
    carry: carry || undefined,
    fumble: (slot === draft.mainSlot && command?.fumble) || outcome.fumble,
  };
}

/** The roll that a runner would make for a purpose. Only the slot that the sender rolls takes their choices. */
export function specFor(
  draft: Draft,
  team: Runner[],
  purpose: Purpose,
  choices: Choices | null = null,
  edge = 0,
): Spec {
  return specOf(team, purpose, { ...choices, edge: (choices?.edge ?? 0) + edge }, draft.chase.dice, draft.lookups);
}

/**
 * The other runner's roll against an action. When its player is to roll it, this opens a check that keeps the
 * action's rolls, and gives null.
 */
export function* oppose(
  draft: Draft,
  runner: Runner,
  purpose: Purpose,
  command: CommandOf<"attack" | "contest">,
  rolls: Rolls,
): Deciding<Outcome | null> {
  const slot = "against";
  const answering = draft.mainSlot === slot;
  const known = answering || command.against !== undefined || draft.given.against !== undefined;
  if (!known && draft.context.askDefence && !draft.chase.dice.typed && !isNpc(runner, draft.lookups)) {
    // How the action was rolled is left out, so that the defender's roll takes none of it.
    const { by, target, free, text } = command;
    const action = { do: command.do, by, target, free, text, ...("what" in command && { what: command.what }) };
    draft.add({ is: "checkOpened", check: { id: draft.nextId("check"), runner: runner.id, slot, action }, rolls });
    return null;
  }
  const spec = (): Spec => specFor(draft, [runner], purpose, answering ? command : null);
  const goal = (): Goal => ({ rivals: rolls.total ? [{ roll: rolls.total, winsTies: true }] : [] });
  return yield* obtain(draft, runner, slot, command, { purpose, spec, goal });
}

/** An obstacle that the GM gave, or else one from the terrain's table. */
export function* obtainHazard(
  draft: Draft,
  source: { obstacle?: Hazard; roll?: number } | null,
  { terms = "", avoid }: { terms?: string; avoid?: string },
): Deciding<Hazard> {
  const earlier = draft.context.earlier?.hazard(terms);
  if (earlier) return earlier;
  if (source?.obstacle) return source.obstacle;
  if (!source && draft.context.preview) return { name: "", hide: false };
  const { terrain, usedRows: used } = draft.chase;
  const ask: DrawAsk = { kind: "draw", terrain, used, roll: source?.roll, avoid, automatic: !source };
  // A DrawAsk is always answered with a Hazard.
  return (yield ask) as Hazard;
}
