import * as v from "valibot";
import { Action, DEEDS, Narrator, Options } from "./commands";
import { CHECK_SLOTS, Mark, Natural, Outcome, Rolls } from "./dice/outcome";
import { BANDS } from "./dice/profile";
import { Flag, Id, Side, Text } from "./fields";
import { Looks, Runner, RunnerState, Traits } from "./runner";
import { Hazard } from "./terrain";

// These schemas are the stored format. An optional field can be added. Any other change to what one accepts or means
// needs a new format version and a migration.

function fact<const Name extends string, Entries extends v.ObjectEntries>(
  name: Name,
  entries: Entries,
): v.ObjectSchema<{ is: v.LiteralSchema<Name, undefined> } & Entries, undefined> {
  return v.object({ is: v.literal(name), ...entries });
}

/** A runner as it joins, with what it brings from a split. Positions are in thirds of a metre (D4). */
const Entrant = v.object({
  ...Runner.entries,
  position: v.optional(v.number()),
  fatigue: v.optional(v.number()),
  fatigueSeenBy: v.optional(v.array(Id)),
  gained: v.optional(v.number()),
  edge: v.optional(v.number()),
  pressingOn: Flag,
  stalled: Flag,
});
export type Entrant = v.InferOutput<typeof Entrant>;

const opening = { options: Options, runners: v.array(Entrant), usedRows: v.optional(v.array(Id)) };
export const Setup = v.variant("rules", [
  v.object({ rules: v.literal("clock"), ...opening, die: v.number(), clock: v.number() }),
  v.object({ rules: v.literal("distance"), ...opening, passed: v.optional(v.number()) }),
]);
export type Setup = v.InferOutput<typeof Setup>;

/** A check that waits for someone. `rolls` holds what its action has rolled so far. */
const OpenCheck = v.object({ id: Id, runner: Id, slot: v.picklist(CHECK_SLOTS), action: Action });
export type OpenCheck = v.InferOutput<typeof OpenCheck> & { rolls: Rolls };

const Obstacle = v.object({
  id: Id,
  /** The side that faces it. */
  side: Side,
  /** Null for an obstacle of the environment. */
  tn: v.nullable(Mark),
  edge: v.number(),
  due: v.boolean(),
  maker: v.optional(Id),
  hazard: v.optional(Hazard),
});
export type Obstacle = v.InferOutput<typeof Obstacle>;

/** Something done this round that still stands, and can be contested (C10). */
const Deed = v.object({ id: Id, what: v.picklist(DEEDS), by: Id, side: Side, mark: v.optional(Mark) });
export type Deed = v.InferOutput<typeof Deed>;

const TACTICS = ["run", "evade", "contest", "obstacle", "attack", "pass"] as const;
export type Tactic = (typeof TACTICS)[number];

const CLOCK_FACTS = [
  fact("initiative", { prey: Outcome, hunters: Outcome, first: Side }),
  fact("turnBegan", { side: Side }),
  fact("turnEnded", { side: Side }),
  fact("acted", {
    by: Id,
    tactic: v.picklist(TACTICS),
    /** `hold` sets an action aside for a Contest, and `held` spends one that was. */
    cost: v.picklist(["action", "hold", "held", "free"]),
    success: Flag,
    rolls: v.optional(Rolls),
    /** The number to reach, when it was not rolled just now. */
    mark: v.optional(Mark),
    band: v.optional(v.picklist(BANDS)),
    /** An attack's d20 showed this, in a game where that matters. */
    natural: v.optional(Natural),
    target: v.optional(Id),
    what: v.optional(v.picklist(DEEDS)),
    obstacle: v.optional(Id),
    aside: v.optional(Narrator),
    text: v.optional(Text),
  }),
  fact("scored", { side: Side, change: v.number() }),
  fact("carried", { side: Side, carry: v.number() }),
  fact("deedDone", { deed: Deed }),
  fact("deedMarked", { id: Id, mark: Mark }),
  fact("deedCancelled", { id: Id }),
  fact("obstaclePlaced", { obstacle: Obstacle }),
  fact("obstacleChanged", { obstacle: Obstacle }),
  fact("obstacleGone", { id: Id, why: v.picklist(["attempted", "ignored", "ruling"]) }),
  fact("stalled", { runner: Id }),
  fact("clockSet", { clock: v.number() }),
  fact("tiesSettled", {}),
  fact("roundEnded", { winner: v.nullable(Side), clock: v.number() }),
  fact("roundBegan", {}),
] as const;

const Answer = v.object({ by: Id, how: v.picklist(["dash", "hide", "pursue"]), rolls: Rolls, text: v.optional(Text) });
export type Answer = v.InferOutput<typeof Answer>;

const DISTANCE_FACTS = [
  fact("drawn", { id: Id, hazard: Hazard, again: Flag }),
  fact("hidingSet", { hide: v.boolean() }),
  fact("answered", Answer.entries),
  fact("slipped", { runner: Id }),
  fact("heldOn", { runner: Id }),
  fact("pressedOn", { runner: Id }),
  fact("resolved", { positions: v.array(v.tuple([Id, v.number()])) }),
  fact("placed", {
    runner: Id,
    position: v.optional(v.number()),
    fatigue: v.optional(v.number()),
    edge: v.optional(v.number()),
  }),
] as const;

const Ending = v.picklist(["escaped", "caught", "mixed", "interrupted"]);
export type Status = "running" | v.InferOutput<typeof Ending>;

const SHARED_FACTS = [
  fact("handRaised", { runner: Id, text: v.optional(Text) }),
  fact("handLowered", { runner: Id }),
  fact("checkOpened", { check: OpenCheck, rolls: Rolls }),
  /** `lapsed` marks a check whose action had been rolled, and can no longer be finished. */
  fact("checkClosed", { id: Id, lapsed: Flag }),
  fact("stateSet", { runner: Id, state: RunnerState, how: v.optional(v.picklist(["fell", "hid"])) }),
  fact("joined", { runner: Entrant }),
  /** `looks` is what unmasking showed of a runner whose token was hidden. */
  fact("edited", { runner: Id, traits: v.partial(Traits), looks: v.optional(Looks) }),
  fact("left", { runners: v.array(Id), split: Flag }),
  fact("optionsSet", { options: v.partial(Options) }),
  fact("ended", { outcome: Ending, ruled: Flag, text: v.optional(Text) }),
] as const;

export const Fact = v.variant("is", [...CLOCK_FACTS, ...DISTANCE_FACTS, ...SHARED_FACTS]);
export type Fact = v.InferOutput<typeof Fact>;
export type FactOf<Name extends Fact["is"]> = Extract<Fact, { is: Name }>;
