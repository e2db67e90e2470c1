import * as v from "valibot";
import { Flag } from "../../../basics/fields";
import { Outcome } from "../../../dice/outcome";
import { Obstacle, TakenApproach } from "../../../engine/obstacles/obstacle";
import { POWER_KINDS, PowerState } from "../../../engine/runners/power";
import { Runner, Traits } from "../../../engine/runners/runner";
import { Edited, fact, Options, Setup, SHARED_FACTS } from "../../../engine/state/facts";
import { SharedRolls, type OwnSlots } from "../../../engine/state/slots";

// What the log stores of a distance chase. See `engine/state/facts.ts` for what may change. Positions are in thirds of a
// metre, since a runner moves a third of each total (D4).

const [text, number] = [v.string(), v.number()];

export const DistanceOptions = v.object({
  ...Options.entries,
  /** The prey get away at this gap in metres, or by outlasting this many obstacles. */
  escape: v.nullable(number),
  outlast: v.nullable(number),
  /** From this obstacle on, the GM is offered an end (D13). */
  dragAt: number,
  /** Runners can Sprint, Assist and Hinder (D14, D15). */
  gambits: Flag,
  /** Obstacles cost fatigue unless this is false (D19). */
  tiring: Flag,
  /** A hero who is caught can break free, the table decides what the others do, and nobody sits out (D21, D22). */
  together: Flag,
});
export type DistanceOptions = v.InferOutput<typeof DistanceOptions>;

export const GAMBITS = ["sprint", "assist", "hinder"] as const;
export type Gambit = (typeof GAMBITS)[number];
/** The gambits that are aimed at another runner. */
export const AIMED_GAMBITS = ["assist", "hinder"] as const;
export type AimedGambit = (typeof AIMED_GAMBITS)[number];

/** An Assist or a Hinder that worked on a runner. It counts at the obstacle that comes when so many have been `passed`. */
const GambitEffect = v.object({ gambit: v.picklist(AIMED_GAMBITS), by: text, passed: number });
export type GambitEffect = v.InferOutput<typeof GambitEffect>;

/** What those who still run can do about a friend who stays caught (D21). */
export const TABLE_CHOICES = ["fight", "run"] as const;

const DistanceTraits = v.object({
  /** It has a way to fly or slow a fall (D10). */
  glides: v.boolean(),
});
export type DistanceTraits = v.InferOutput<typeof DistanceTraits>;

/** Whoever uses a power moves by a roll of its own, a hunter may have to search, and running costs fatigue (S4, D3, D7). */
export const DISTANCE_SLOTS: OwnSlots = { move: "check", search: "check", fatigue: "cost" };
const AnswerRolls = v.partial(v.object({ total: Outcome, search: Outcome, fatigue: Outcome }));

/** A runner as it joins, with what it brings from a split. */
const JoiningRunner = v.object({
  ...Runner.entries,
  ...DistanceTraits.entries,
  ...PowerState.entries,
  position: v.optional(number),
  fatigue: v.optional(number),
  fatigueSeenBy: v.optional(v.array(text)),
  gained: v.optional(number),
  edge: v.optional(number),
  pressingOn: Flag,
  sways: v.optional(v.array(GambitEffect)),
  sprintedAt: v.optional(number),
  hasStruggled: Flag,
  holds: v.optional(number),
});
export type JoiningRunner = v.InferOutput<typeof JoiningRunner>;

export const DistanceSetup = v.object({
  ...Setup.entries,
  options: DistanceOptions,
  runners: v.array(JoiningRunner),
  passed: v.optional(number),
  firstLead: v.optional(number),
});
export type DistanceSetup = v.InferOutput<typeof DistanceSetup>;

/** How one runner met the open obstacle. */
const Answer = v.object({
  by: text,
  how: v.picklist(["dash", "hide", "pursue"]),
  rolls: AnswerRolls,
  way: v.optional(TakenApproach),
  text: v.optional(text),
  /** It was carried along or on the sidelines, and its roll moves nobody (D17, D22). */
  isPassenger: Flag,
  gambit: v.optional(v.picklist(GAMBITS)),
  /** Whom an Assist or a Hinder was for, and whether it worked. */
  target: v.optional(text),
  worked: Flag,
  /** It goes with a power, whose own fact has that one's rolls. */
  withPower: v.optional(v.picklist(POWER_KINDS)),
  /** It is told in its `text`, and not by its way past. */
  idea: Flag,
});
export type Answer = v.InferOutput<typeof Answer>;

export const DistanceFact = v.variant("is", [
  fact("drawn", { id: text, hazard: Obstacle, again: Flag }),
  fact("hidingSet", { hide: v.boolean() }),
  fact("answered", Answer.entries),
  /** A power has landed, and gives disadvantage to the next roll to move (S4). */
  fact("hampered", { runner: text, by: text }),
  fact("slipped", { runner: text }),
  fact("heldOn", { runner: text }),
  fact("pressedOn", { runner: text }),
  fact("resolved", { positions: v.array(v.tuple([text, number])) }),
  fact("placed", { runner: text, position: v.optional(number), fatigue: v.optional(number), edge: v.optional(number) }),
  /** A player's crew has been caught (D21). A struggle that is won has the `position` that it runs on from. */
  fact("seized", { runner: text }),
  fact("struggled", {
    by: text,
    catcher: text,
    rolls: SharedRolls,
    position: v.optional(number),
    text: v.optional(text),
  }),
  fact("gaveIn", { by: text }),
  fact("tableAsked", { isAsked: v.boolean() }),
  fact("tableChose", { choice: v.picklist(TABLE_CHOICES) }),
  fact("held", { runner: text, by: text }),
  fact("joined", { runner: JoiningRunner }),
  fact("optionsSet", { options: v.partial(DistanceOptions) }),
  fact("edited", { ...Edited.entries, traits: v.partial(v.object({ ...Traits.entries, ...DistanceTraits.entries })) }),
  ...SHARED_FACTS,
]);
export type DistanceFact = v.InferOutput<typeof DistanceFact>;
export type FactOf<Name extends DistanceFact["is"]> = Extract<DistanceFact, { is: Name }>;
