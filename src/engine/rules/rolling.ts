import { filledIn } from "../../basics/fields";
import { refuse } from "../../basics/refusal";
import { asAttack, type Goal } from "../../dice/goal";
import type { DiceKind } from "../../dice/kind";
import { asNatural } from "../../dice/naturals";
import { addedTo, type Outcome } from "../../dice/outcome";
import { readerOf, type RollSpec } from "../../dice/roll";
import type { Obstacle } from "../obstacles/obstacle";
import { isNpc, type Runner } from "../runners/runner";
import { specOf, underOwnCheck, type Choices, type WantedCheck } from "../runners/sheet";
import type { Chase } from "../state/chase";
import { isCost, type Rolls } from "../state/slots";
import type { Action } from "./command";
import type { Deciding, Draft, DrawNeed, RollNeed, TableDraw } from "./draft";
import { totalIn, type RollFields } from "./inputs";

/** The fields of a command that bear on its rolls. Null stands for a roll made on a runner's behalf. */
export type RollGiven = (RollFields & { waive?: boolean; idea?: boolean }) | null;

/** Takes a typed total if there is one, and otherwise asks for a roll. */
export function* takeRoll(draft: Draft, need: Omit<RollNeed, "kind">, typed?: number): Deciding<Outcome> {
  const { runner, seenBy } = need;
  const earlier = draft.context.earlier?.roll(need);
  if (earlier) return earlier;
  if (typed !== undefined)
    return { runner, total: typed, source: "typed", seenBy: (need.own && draft.context.seenBy?.typed) || seenBy };
  // Nobody could know to type a mishap's damage before their check had missed.
  if (draft.chase.dice.typed && !draft.context.dryRun && need.slot !== "damage")
    refuse("refusal.totalNeeded", { field: need.slot });
  // A RollNeed is always answered with an Outcome; a generator's type cannot say so per yield.
  const outcome = (yield { kind: "roll", ...need }) as Outcome;
  return { ...outcome, runner, seenBy };
}

export type RollTerms = Omit<RollNeed, "kind" | "slot" | "runner" | "npc" | "own" | "seenBy"> & {
  /** What it counts as if the GM waives it, where that is not the start of Good. */
  waivedAs?: () => number;
};

/** What a roll comes to, with what the module adds. One that has been counted before is not counted twice. */
function countedAs(
  kind: DiceKind,
  outcome: Outcome,
  need: Pick<RollNeed, "spec" | "carry" | "speed">,
  isPlain: boolean,
): Outcome {
  if (outcome.shown !== undefined) return outcome;
  const reader = kind.has.ranks && !isPlain ? readerOf(need.spec()) : undefined;
  if (!reader) return { ...outcome, total: kind.improve(outcome.total, addedTo(need) - addedTo(outcome)) };
  const read = reader.read(outcome, addedTo(need));
  return { ...outcome, ...read, natural: undefined, fumble: outcome.fumble ?? read.fumble };
}

/** One roll of an action, from wherever it comes. A total from outside gets only the carry and speed (R10). */
export function* rollFor(
  draft: Draft,
  runner: Runner,
  slot: string,
  command: RollGiven,
  { waivedAs, ...need }: RollTerms,
): Deciding<Outcome> {
  draft.mainSlot ??= slot;
  const speed = need.speed || undefined;
  if (command?.waive && slot === draft.mainSlot) {
    // With ranks, speed counts for the runner's number, and an idea has no use for that.
    const added = draft.dice.has.ranks ? undefined : speed;
    const total = draft.dice.improve(waivedAs?.() ?? draft.dice.sureTotalOf(undefined), added ?? 0);
    return { runner: runner.id, total, speed: added, source: "waived" };
  }
  const own = command !== null && draft.ownSlots.includes(slot);
  const { sender, npcs } = draft.context.seenBy ?? {};
  const npc = isNpc(runner, draft.lookups);
  const seenBy = own ? sender : npc ? npcs : undefined;
  const whole = { ...need, runner: runner.id, npc, own, seenBy, slot: command ? slot : ("totals" as const) };
  const outcome =
    (command && draft.given[slot]) ??
    (yield* takeRoll(draft, whole, command ? totalIn(command, slot) : draft.totals.shift()));
  const asRolled = underOwnCheck(outcome, addedTo(need), runner, draft.chase.dice, draft.lookups);
  const counted = countedAs(draft.dice, asRolled, need, isCost(draft.rules, slot));
  return {
    ...counted,
    runner: runner.id,
    carry: need.carry || undefined,
    speed,
    natural:
      outcome.source === "typed" && slot === draft.mainSlot
        ? (asNatural(command?.natural) ?? outcome.natural)
        : outcome.natural,
    fumble: (slot === draft.mainSlot && command?.fumble) || counted.fumble,
  };
}

/** The roll that a runner would make for a purpose. Only the slot that the sender rolls takes their choices. */
export function specFor(
  draft: Draft,
  team: Runner[],
  wanted: WantedCheck,
  choices: Choices | null = null,
  edge = 0,
): RollSpec {
  return specOf(team, wanted, { ...choices, edge: (choices?.edge ?? 0) + edge }, draft.chase.dice, draft.lookups);
}

/**
 * The other runner's roll against an action. When its player is to roll it, this opens a check that keeps the
 * action's rolls and what it is `aimedAt`, and gives null.
 */
export function* oppose(
  draft: Draft,
  runner: Runner,
  { wanted, ...terms }: Omit<RollTerms, "spec"> & { wanted: WantedCheck },
  command: Action,
  aimedAt: object,
  rolls: Rolls,
): Deciding<Outcome | null> {
  const slot = "against";
  const answering = draft.mainSlot === slot;
  const known = answering || command.against !== undefined || draft.given.against !== undefined;
  // Nobody is kept waiting for a roll that cannot matter.
  const hasFailed = draft.dice.has.ranks && rolls.total && draft.dice.bandOf(rolls.total) === "poor";
  if (!known && !hasFailed && draft.context.askDefence && !draft.chase.dice.typed && !isNpc(runner, draft.lookups)) {
    // How the action was rolled is left out, so that the defender's roll takes none of it.
    const action = {
      do: command.do,
      by: command.by,
      ...filledIn({ ...aimedAt, free: command.free, text: command.text }),
    };
    draft.add({ is: "checkOpened", check: { id: draft.nextId("check"), runner: runner.id, slot, action }, rolls });
    return null;
  }
  const spec = (): RollSpec => specFor(draft, [runner], wanted, answering ? command : null);
  const roll = rolls.total && wanted === "defend" ? asAttack(draft.dice, rolls.total) : rolls.total;
  const goal = (): Goal => ({ rivals: roll ? [{ roll, winsTies: true }] : [] });
  return yield* rollFor(draft, runner, slot, command, { spec, goal, ...terms });
}

/** What any draw for this chase must know. */
export function drawFrom({ terrain, dice, usedRows, drawnRows }: Chase): TableDraw {
  return { terrain, dice, used: usedRows, drawn: drawnRows };
}

/** An obstacle that the GM gave, or else one from the terrain's table. */
export function* takeObstacle(
  draft: Draft,
  source: { obstacle?: Obstacle; roll?: number } | null,
  { terms = "", avoid }: { terms?: string; avoid?: string[] },
): Deciding<Obstacle> {
  const earlier = draft.context.earlier?.obstacle(terms);
  if (earlier) return earlier;
  if (source?.obstacle) return source.obstacle;
  if (!source && draft.context.preview) return { name: "", hide: false };
  const need: DrawNeed = { kind: "draw", ...drawFrom(draft.chase), roll: source?.roll, avoid, automatic: !source };
  // A DrawNeed is always answered with an Obstacle.
  return (yield need) as Obstacle;
}
