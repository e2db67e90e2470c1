import * as v from "valibot";
import { Flag, Side } from "../../../basics/fields";
import { BANDS } from "../../../dice/kind";
import { Mark, Natural, Outcome } from "../../../dice/outcome";
import { Obstacle, TakenApproach } from "../../../engine/obstacles/obstacle";
import { Terrain } from "../../../engine/obstacles/terrain";
import { ROUND_FACTS } from "../../../engine/rules/rounds";
import { PowerState } from "../../../engine/runners/power";
import { Runner, Traits } from "../../../engine/runners/runner";
import { Edited, fact, Options, Setup, SHARED_FACTS } from "../../../engine/state/facts";
import { SharedRolls } from "../../../engine/state/slots";

// What the log stores of a clock chase. See `engine/state/facts.ts` for what may change.

const [text, number] = [v.string(), v.number()];

/** How a side shares one action, if it does (C17). */
export const Sharing = v.nullable(v.picklist(["group", "scene"]));

export const ClockOptions = v.object({
  ...Options.entries,
  /** Every run is a check (C18). */
  risky: v.boolean(),
  /** The larger side meets an obstacle for each action that it has over the other (C17). */
  fill: v.boolean(),
  /** Each round has an obstacle, whose approaches are its ways to run (O11). */
  everyRound: Flag,
  /** A chase that stalls tightens by itself (C23). */
  stalemate: Flag,
  /** An Attack must reach, where the sheet gives its range (S3). */
  reach: Flag,
  asOne: v.object({ prey: Sharing, hunters: Sharing }),
});
export type ClockOptions = v.InferOutput<typeof ClockOptions>;

const ClockTraits = v.object({
  /** How many it has in a round. */
  actions: number,
});
export type ClockTraits = v.InferOutput<typeof ClockTraits>;

/** A runner as it joins, with what it brings from a split. */
const JoiningRunner = v.object({
  ...Runner.entries,
  ...ClockTraits.entries,
  ...PowerState.entries,
  stalled: Flag,
  missedAt: v.optional(v.string()),
});
export type JoiningRunner = v.InferOutput<typeof JoiningRunner>;

export const ClockSetup = v.object({
  ...Setup.entries,
  options: ClockOptions,
  runners: v.array(JoiningRunner),
  die: number,
  clock: number,
  /** Where the clock began, in a chase that was split off. */
  start: v.optional(number),
});
export type ClockSetup = v.InferOutput<typeof ClockSetup>;

const SideObstacle = v.object({
  id: text,
  /** The side that faces it. */
  side: Side,
  /** The number to reach. Null for an obstacle of the environment. */
  tn: v.nullable(Mark),
  edge: number,
  due: v.boolean(),
  maker: v.optional(text),
  hazard: v.optional(Obstacle),
  /** Which stock name it goes by, if a runner made it and gave it none. Each reader has it in their own language. */
  stock: v.optional(v.object({ terrain: Terrain.entries.kind, place: number })),
});
export type SideObstacle = v.InferOutput<typeof SideObstacle>;

export const DEEDS = ["run", "hit", "surge"] as const;

/** Something done this round that still stands, and can be contested (C10). */
const Deed = v.object({ id: text, what: v.picklist(DEEDS), by: text, side: Side, mark: v.optional(Mark) });
export type Deed = v.InferOutput<typeof Deed>;

export const TACTICS = ["run", "evade", "contest", "obstacle", "attack", "pass"] as const;
export type Tactic = (typeof TACTICS)[number];

export const NARRATORS = ["gm", "player"] as const;

export const ClockFact = v.variant("is", [
  fact("initiative", { prey: Outcome, hunters: Outcome, first: Side }),
  fact("turnBegan", { side: Side }),

  fact("acted", {
    by: text,
    tactic: v.picklist(TACTICS),
    /** `hold` sets an action aside for a Contest, and `held` spends one that was. */
    cost: v.picklist(["action", "hold", "held", "free"]),
    success: Flag,
    rolls: v.optional(SharedRolls),
    /** The number to reach, when it was not rolled just now. */
    mark: v.optional(Mark),
    band: v.optional(v.picklist(BANDS)),
    /** An attack's d20 showed this, in a game where that matters. */
    natural: v.optional(Natural),
    target: v.optional(text),
    what: v.optional(v.picklist(DEEDS)),
    obstacle: v.optional(text),
    way: v.optional(TakenApproach),
    /** Who narrates, where the GM has set the band's result aside (C21). */
    aside: v.optional(v.picklist(NARRATORS)),
    text: v.optional(text),
    /** It is told by its `text`. */
    idea: Flag,
    /** A power has done it, whose own fact has the rolls. */
    withPower: Flag,
    /** Under the veil, an attack has proved to be out of reach (S3). */
    isShort: Flag,
  }),
  fact("scored", { side: Side, change: number, why: v.optional(v.picklist(["surge", "ruling"])) }),
  fact("carried", { side: Side, carry: number }),
  fact("deedDone", { deed: Deed }),
  fact("deedMarked", { id: text, mark: Mark }),
  fact("deedCancelled", { id: text }),
  fact("obstaclePlaced", { obstacle: SideObstacle }),
  fact("obstacleChanged", { obstacle: SideObstacle }),
  fact("obstacleGone", { id: text, why: v.picklist(["attempted", "ignored", "ruling"]) }),
  fact("roundObstacle", { id: text, hazard: Obstacle }),
  fact("stalled", { runner: text }),
  fact("clockSet", { clock: number }),
  fact("tiesSettled", {}),
  fact("roundEnded", { winner: v.nullable(Side), clock: number }),
  /** Running takes a roll from now on, or time is up for the side behind (C23). */
  fact("tightened", {}),
  fact("timeUp", { winner: Side }),

  fact("joined", { runner: JoiningRunner }),
  fact("optionsSet", { options: v.partial(ClockOptions) }),
  fact("edited", { ...Edited.entries, traits: v.partial(v.object({ ...Traits.entries, ...ClockTraits.entries })) }),
  ...ROUND_FACTS,
  ...SHARED_FACTS,
]);
export type ClockFact = v.InferOutput<typeof ClockFact>;
export type FactOf<Name extends ClockFact["is"]> = Extract<ClockFact, { is: Name }>;
