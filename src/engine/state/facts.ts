import * as v from "valibot";
import { Flag } from "../../basics/fields";
import { Grading } from "../../dice/difficulty";
import { Dice } from "../../dice/profile";
import { Mishap, Route } from "../obstacles/obstacle";
import { Terrain } from "../obstacles/terrain";
import { Power, PowerCost, PowerState } from "../runners/power";
import { Looks, Medium, Runner, RunnerState, Traits } from "../runners/runner";
import { SharedRolls, type Rolls } from "./slots";

// What the log stores. An optional field or a new fact can be added. Any other change to what a schema accepts or means
// needs a migration in `log/entry.ts`. None of them may borrow a command's schema, whose limits are free to change.

/** Something that happened. The engine knows its own facts, and hands the others to the chase's procedure. */
export interface Fact {
  is: string;
}

export function fact<const Name extends string, Entries extends v.ObjectEntries>(
  name: Name,
  entries: Entries,
): v.ObjectSchema<{ is: v.LiteralSchema<Name, undefined> } & Entries, undefined> {
  return v.object({ is: v.literal(name), ...entries });
}

/** What the GM can change about any chase while it runs. A procedure adds its own. */
export const Options = v.object({
  name: v.string(),
  terrain: Terrain,
  dice: Dice,
  veiled: v.boolean(),
  /** Everything that the procedure's own book lacks is left out, whatever the other options say. */
  asPrinted: Flag,
  /** A runner's speed adds to its running totals (D18). */
  speed: Flag,
  /** Players are shown no difficulty, and no chance that rests on one. */
  secretDifficulties: Flag,
  /** The game system's own grades for this party, in place of its dice's. */
  grading: v.optional(Grading),
});
export type Options = v.InferOutput<typeof Options>;

/** How any chase begins. A procedure adds its own fields, options and what its runners bring. */
export const Setup = v.object({
  rules: v.string(),
  options: Options,
  runners: v.array(Runner),
  usedRows: v.optional(v.array(v.string())),
  drawnRows: v.optional(v.array(v.array(v.string()))),
  route: v.optional(Route),
  routeAt: v.optional(v.number()),
  shown: v.optional(v.array(v.number())),
});
export type Setup = v.InferOutput<typeof Setup>;

/** A check that waits for someone. Its action is read as a command when it is answered. */
const WaitingCheck = v.object({
  id: v.string(),
  runner: v.string(),
  slot: v.string(),
  action: v.looseObject({ do: v.string(), by: v.string() }),
});
/** `rolls` holds what its action has rolled so far. */
export type OpenCheck = v.InferOutput<typeof WaitingCheck> & { rolls: Rolls };

const Ending = v.picklist(["escaped", "caught", "mixed", "interrupted"]);
export type Ending = v.InferOutput<typeof Ending>;
export type Status = "running" | Ending;

const words = v.optional(v.string());

/** All of `edited` but its `traits`. `looks` is what unmasking showed of a runner whose token was hidden. */
export const Edited = v.object({ runner: v.string(), looks: v.optional(Looks) });

/** Each procedure also declares `joined`, `edited` and `optionsSet`, since those hold fields of its own. */
export const SHARED_FACTS = [
  fact("handRaised", { runner: v.string(), text: words, power: words, paid: Flag }),
  fact("handLowered", { runner: v.string() }),
  fact("checkOpened", { check: WaitingCheck, rolls: SharedRolls }),
  /** `lapsed` marks a check whose action had been rolled, and can no longer be finished. */
  fact("checkClosed", { id: v.string(), lapsed: Flag }),
  fact("stateSet", { runner: v.string(), state: RunnerState, how: v.optional(v.picklist(["fell", "hid", "stayed"])) }),

  fact("scoreNoted", { runner: v.string(), numbers: Traits.entries.numbers }),
  fact("left", { runners: v.array(v.string()), split: Flag }),
  fact("crewChanged", {
    how: v.picklist(["boards", "drives", "leaves", "disbands"]),
    runner: v.string(),
    onto: words,
    seating: v.array(v.tuple([v.string(), v.nullable(v.string())])),
  }),
  /** Without `from`, it is stranded no longer. */
  fact("stranded", { runner: v.string(), from: v.optional(Medium) }),
  /** Its `rolls` hold the damage. */
  fact("mishap", {
    id: v.string(),
    runner: v.string(),
    ...v.omit(Mishap, ["damage"]).entries,
    rolls: SharedRolls,
    /** For a power's damage: who dealt it, how much of it a save has left, and whether only one of a group takes it. */
    from: words,
    share: v.optional(v.number()),
    isSingle: Flag,
  }),
  fact("powerUsed", {
    by: v.string(),
    power: Power,
    target: words,
    rolls: SharedRolls,
    landed: Flag,
    isCritical: Flag,
    /** Under the veil, it has proved to be out of reach (S3). */
    isShort: Flag,
    /** It would have stopped its target, which cannot have that condition. */
    isImmune: Flag,
    /** Its target is above its `incapacitation`, and has saved one degree better. */
    isRaised: Flag,
    /** Its player has paid for it on the sheet. */
    paid: Flag,
    text: words,
  }),
  /** The ammunition of an attack that is no use of a power. */
  fact("shot", { by: v.string(), costs: v.array(PowerCost) }),
  fact("halted", { runner: v.string(), halt: PowerState.entries.halts.wrapped.item }),
  /** What its actor says has changed, or the GM has let it run on. Without `stop`, nothing stops it any more (S6). */
  fact("stopSet", { runner: v.string(), stop: PowerState.entries.stop }),
  fact("routeAdvanced", {}),
  fact("forkTaken", { place: v.number(), branch: v.number() }),
  fact("shown", { place: v.number() }),
  fact("ended", { outcome: Ending, ruled: Flag, text: words }),
] as const;

export type SharedFact =
  | v.InferOutput<(typeof SHARED_FACTS)[number]>
  | { is: "joined"; runner: Runner }
  | ({ is: "edited"; traits: Partial<Traits> } & v.InferOutput<typeof Edited>)
  | { is: "optionsSet"; options: Partial<Options> };
export type SharedFactOf<Name extends SharedFact["is"]> = Extract<SharedFact, { is: Name }>;

const SHARED_NAMES = new Set([
  "joined",
  "edited",
  "optionsSet",
  ...SHARED_FACTS.map(({ entries }) => entries.is.literal),
]);

export function isSharedFact(some: Fact): some is SharedFact {
  return SHARED_NAMES.has(some.is);
}

export function isFact<Name extends SharedFact["is"]>(some: Fact, name: Name): some is SharedFactOf<Name> {
  return some.is === name;
}
