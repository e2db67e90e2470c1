import * as v from "valibot";
import { Flag, Side, SIDES } from "../../basics/fields";
import { NATURAL_RULES } from "../../dice/naturals";
import { Check, Rating, type Dice } from "../../dice/profile";
import type { Power } from "./power";

// These schemas are stored in the log. `rules/inputs.ts` has the limits for what people enter.

export const MODES = ["foot", "swim", "aquatic", "boat", "flying", "riding"] as const;
export type Mode = (typeof MODES)[number];
export const CONVEYANCES = ["vehicle", "mount"] as const;
export type Conveyance = (typeof CONVEYANCES)[number];
export const TEMPERS = ["runs", "fights", "traps"] as const;

/** What its speed adds to a running total, for each way of travelling that it has a speed for (D18). */
export const Speed = v.partial(v.object({ land: v.number(), water: v.number(), air: v.number() }));
export type Speed = v.InferOutput<typeof Speed>;

export const Medium = v.keyof(Speed);
export type Medium = v.InferOutput<typeof Medium>;

/** What an actor says about a runner. `checks` are on the scale of `profile`, and only count there. */
export const Sheet = v.object({
  profile: v.string(),
  checks: v.array(Check),
  perceptive: Flag,
  swims: Flag,
  flies: Flag,
  vehicle: Flag,
  /** Where the game has extras: whether the actor is one. Without it, every NPC is. */
  isExtra: v.optional(v.boolean()),
  speed: v.optional(Speed),
  level: v.optional(v.number()),
  naturals: v.optional(v.picklist(NATURAL_RULES)),
  heroPoints: v.optional(v.number()),
});
export type Sheet = v.InferOutput<typeof Sheet>;

/** What the GM may change about any runner. A procedure adds its own. */
export const Traits = v.object({
  name: v.string(),
  /** Users who play this runner, besides those who own its token or actor. */
  owners: v.array(v.string()),

  numbers: v.array(v.object({ profile: v.string(), id: v.string(), ...Rating.entries })),
  skills: v.array(v.string()),
  temper: v.picklist(TEMPERS),
  /** Null takes the terrain's usual way to travel. */
  mode: v.nullable(v.picklist(MODES)),

  /** In a crew it carries the others, and one of them drives it (D17). Without this, its sheet says. */
  conveyance: v.optional(v.nullable(v.picklist(CONVEYANCES))),
  /** Whether powers can be aimed at it. Without this, `isCreature` goes by its name. */
  creature: Flag,
  /** Null masks the runner whenever one of its tokens is hidden. */
  masked: v.nullable(v.boolean()),
});
export type Traits = v.InferOutput<typeof Traits>;

export const DEFAULT_TRAITS: Omit<Traits, "name"> = {
  owners: [],

  numbers: [],
  skills: [],
  temper: "runs",
  mode: null,

  masked: null,
};

export const Runner = v.object({
  ...Traits.entries,
  id: v.string(),
  side: Side,
  img: v.optional(v.string()),
  /** Nobody typed its name, or its picture, so they change with its tokens. */
  nameFollows: Flag,
  imgFollows: Flag,
  token: v.optional(v.string()),
  actor: v.optional(v.string()),
  /** The runner that it travels with (D17). `crews.ts` works out who drives. */
  aboard: v.optional(v.nullable(v.string())),
  /** How many act as this one runner, and the tokens of those beyond the first. */
  size: v.optional(v.number()),
  members: v.optional(v.array(v.string())),
  /** The names of those in a group who have no token to take one from. */
  tokenless: v.optional(v.array(v.string())),
  /** What the token and actor said when the runner joined. It plays on with this if they are deleted. */
  snapshot: v.optional(v.object({ owners: v.array(v.string()), hidden: v.boolean(), sheet: v.optional(Sheet) })),
});
export type Runner = v.InferOutput<typeof Runner>;

export const RunnerState = v.picklist(["running", "out", "found", "escaped", "caught"]);
export type RunnerState = v.InferOutput<typeof RunnerState>;

export interface Health {
  /** What is left before this chase's running totals. */
  value: number;
  max?: number;
}

export const Looks = v.pick(Runner, ["name", "img"]);
export type Looks = v.InferOutput<typeof Looks>;

/** All that decides how a runner is shown. */
export const DisplayFields = v.pick(Runner, ["id", "name", "img", "nameFollows", "imgFollows", "masked"]);
export type DisplayFields = v.InferOutput<typeof DisplayFields>;

/** What the world says about a runner at this moment. */
export interface Lookups {
  /** The players (never GMs) who play it. */
  owners: (runner: Runner) => string[];
  /** Any of its tokens is kept from the players. */
  hidden: (runner: Runner) => boolean;
  looks: (runner: Runner) => Looks;
  /** The runner as it was last changed, which after a split is in another chase. */
  latest: (runner: Runner) => Runner;
  sheet: (runner: Runner, dice: Pick<Dice, "profile">) => Sheet | undefined;
  health: (runner: Runner, dice: Pick<Dice, "profile">) => Health | undefined;
  /** How many of a group are at 0 health or defeated. */
  fallen: (runner: Runner, dice: Pick<Dice, "profile">) => number;
  /** All that its sheet offers, with the GM's rulings. That is slow, so an ordinary click only asks for one `power`. */
  powers: (runner: Runner, dice: Pick<Dice, "profile">) => Power[];
  power: (runner: Runner, dice: Pick<Dice, "profile">, id: string) => Power | undefined;
  hasItems: (runner: Runner) => boolean;
  /** Why its actor cannot move. `isOurs` says that one of this chase's mishaps put that condition on. */
  stopOf: (runner: Runner, dice: Pick<Dice, "profile">) => { condition?: string; isOurs?: boolean } | undefined;
  isImmune: (runner: Runner, condition: string) => boolean;
}

/** How many creatures it still is. One that has wholly fallen keeps its number. */
export function sizeOf(runner: Runner, dice: Pick<Dice, "profile">, lookups: Lookups): number {
  const { size = 1 } = runner;
  return size > 1 ? size - lookups.fallen(runner, dice) || size : size;
}

export function isNpc(runner: Runner, lookups: Lookups): boolean {
  return lookups.owners(runner).length === 0;
}

/** The side that the players are on. If that is both or neither, it is the prey. */
export function playersSide(runners: Runner[], lookups: Lookups): Side {
  return onlySideWithPlayers(runners, lookups) ?? "prey";
}

export function isMasked(runner: Runner, lookups: Lookups): boolean {
  return runner.masked ?? lookups.hidden(runner);
}

export function tokensOf({ token, members = [] }: Pick<Runner, "token" | "members">): string[] {
  return token ? [token, ...members] : members;
}

export function sidesPlayed(runners: Runner[], isPlayed: (runner: Runner) => boolean): Side[] {
  return SIDES.filter((side) => runners.some((runner) => runner.side === side && isPlayed(runner)));
}

/** Null if both sides have players, or neither has. */
export function onlySideWithPlayers(runners: Runner[], lookups: Lookups): Side | null {
  const [side = null, another] = sidesPlayed(runners, (runner) => !isNpc(runner, lookups));
  return another ? null : side;
}
