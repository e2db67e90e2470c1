import * as v from "valibot";
import { Flag, Side } from "../../../basics/fields";
import { DEGREES } from "../../../dice/difficulty";
import { Obstacle, TakenApproach } from "../../../engine/obstacles/obstacle";
import { ROUND_FACTS } from "../../../engine/rules/rounds";
import { PowerState } from "../../../engine/runners/power";
import { Runner, Traits } from "../../../engine/runners/runner";
import { Edited, fact, Options, Setup, SHARED_FACTS } from "../../../engine/state/facts";
import { SharedRolls } from "../../../engine/state/slots";

// What the log stores of a points chase. See `engine/state/facts.ts` for what may change.

const [text, number] = [v.string(), v.number()];

export const PointsOptions = v.object({
  ...Options.entries,
  /** The side that moves by itself, and by how many places a round (P7). */
  steady: v.nullable(Side),
  pace: number,
  /** The prey get away when a round ends with this lead (P8). */
  escape: v.nullable(number),
});
export type PointsOptions = v.InferOutput<typeof PointsOptions>;

/** Where one side is. */
export const SideState = v.object({
  /** How many obstacles are behind it, and the most that have ever been. Below 0 it has yet to reach the course (P1). */
  place: number,
  furthest: number,
  points: number,
  /** What its obstacle takes. Null until it has one to roll at. */
  needed: v.nullable(number),
  /** How many rounds have ended with it there. */
  waited: number,
});
export type SideState = v.InferOutput<typeof SideState>;

/** An obstacle that a side has reached, which both sides then meet at that place. */
const Met = v.object({ place: number, id: text, hazard: Obstacle });
export type Met = v.InferOutput<typeof Met>;

/** A runner as it joins, with what it brings from a split. */
const JoiningRunner = v.object({
  ...Runner.entries,
  ...PowerState.entries,
  hasActed: Flag,
  missedAt: v.optional(v.string()),
});
export type JoiningRunner = v.InferOutput<typeof JoiningRunner>;

/** The optional fields are for a chase that was split off. */
export const PointsSetup = v.object({
  ...Setup.entries,
  options: PointsOptions,
  runners: v.array(JoiningRunner),
  length: number,
  sides: v.object({ prey: SideState, hunters: SideState }),
  met: v.optional(v.array(Met)),
  round: v.optional(number),
  turn: v.optional(v.nullable(Side)),
  paced: v.optional(number),
});
export type PointsSetup = v.InferOutput<typeof PointsSetup>;

export const PointsFact = v.variant("is", [
  fact("met", Met.entries),
  fact("faced", { side: Side, needed: number }),
  fact("attempted", {
    by: text,
    /** An `idea` takes none of the obstacle's approaches, and one that works without a roll has no difficulty. */
    idea: Flag,
    way: v.optional(TakenApproach),
    rolls: v.optional(SharedRolls),
    degree: v.optional(v.picklist(DEGREES)),
    earned: number,
    free: Flag,
    text: v.optional(text),
    /** A power has earned it, whose own fact has the rolls. */
    withPower: Flag,
  }),
  fact("passed", { by: text, earned: number, text: v.optional(text) }),
  fact("moved", { side: Side, place: number, how: v.picklist(["cleared", "paced", "neared", "wentRound", "ruled"]) }),
  /** A steady side's turn, in which it is due so many moves, or `isStopped` and falls behind its pace. */
  fact("paced", { side: Side, moves: number, isStopped: Flag }),
  fact("pointsSet", { side: Side, points: number, needed: v.nullable(number) }),
  fact("keptAt", { side: Side }),

  fact("roundEnded", {}),

  fact("joined", { runner: JoiningRunner }),
  fact("optionsSet", { options: v.partial(PointsOptions) }),
  fact("edited", { ...Edited.entries, traits: v.partial(Traits) }),
  ...ROUND_FACTS,
  ...SHARED_FACTS,
]);
export type PointsFact = v.InferOutput<typeof PointsFact>;
export type FactOf<Name extends PointsFact["is"]> = Extract<PointsFact, { is: Name }>;
