import type { Grading } from "../dice/difficulty";
import type { NaturalRule } from "../dice/naturals";
import type { Check } from "../dice/profile";
import type { TypedAmount } from "../engine/obstacles/damage";
import type { Power, PowerCost } from "../engine/runners/power";
import type { Speed } from "../engine/runners/runner";
import type { CheckTerm } from "../reading/vocabulary";

/** What a chase needs from an actor. */
export interface Reading {
  /** Bonuses to a d20, or on the scale of the adapter's `profile`. An armour class is a check with the use `armour`. */
  checks: Check[];
  /** Has the Perception skill, for initiative. */
  perceptive?: boolean;
  swims?: boolean;
  flies?: boolean;
  /** It counts as a boat at sea, never tires, and rolls with whoever drives it. */
  vehicle?: boolean;
  /** What its speeds add to a running total, on the same scale as its checks. */
  speed?: Speed;
  /** What a power's `incapacitation` is held against. */
  level?: number;
}

/** Paths in an actor's system data. */
export interface HealthPaths {
  value: string;
  max?: string;
  /** Temporary health, which is lost first, and a second buffer that is lost after it. */
  temp?: string;
  stamina?: string;
  /** `value` is the damage that has been taken, and not the health that is left. */
  countsUp?: boolean;
}

/** How a game's conditions with levels go on and off. `id` is a status effect's. */
export interface ConditionLevels {
  /** A new one adds to the level, or else the higher stands. Undefined for a condition without levels. */
  ruleFor: (id: string) => "adds" | "highest" | undefined;
  /** 0 without the condition. */
  levelOf: (actor: Actor.Implementation, id: string) => number;
  /** It resolves once `levelOf` has the new level, or the system has refused it. */
  setLevel: (actor: Actor.Implementation, id: string, level: number) => Promise<void>;
  highest?: (id: string) => number | undefined;
}

/** An item that attacks use up. `source` is all that it takes to make it again. */
interface Stock {
  id: string;
  shots: number;
  source: object;
}

interface Ammunition {
  stocksOf: (actor: Actor.Implementation) => Stock[];
  /** Without a `source`, an item that is gone stays gone. */
  restock: (actor: Actor.Implementation, stock: Omit<Stock, "source"> & Partial<Stock>) => Promise<void>;
}

/** An actor's weapons, spells, features and items (S1). */
export interface Powers {
  /** All that it has at hand, with what cannot be sorted, but without what is only ever passive. */
  listOf: (actor: Actor.Implementation) => Power[];
  /** One of those, without the work of the whole list. */
  find?: (actor: Actor.Implementation, id: string) => Power | undefined;
  /** The system's own damage, a roll for each type, with no dialog and no message. Null if it makes none. */
  rollDamage?: (
    actor: Actor.Implementation,
    id: string,
    how: { isCritical: boolean; costs: PowerCost[] },
  ) => Promise<{ roll: Roll; type?: string }[] | null>;
}

/** The slots, uses and points that powers cost. */
export interface Resources {
  /** 0 for one that the actor no longer has. */
  countOf: (actor: Actor.Implementation, resource: string) => number;
  /** It goes no higher than the sheet allows, and resolves once `countOf` has the new count. */
  setCount: (actor: Actor.Implementation, resource: string, count: number) => Promise<void>;
}

/** What a chat message's roll was. `other` covers damage, healing, initiative and the like, which never answer a check. */
export interface RollKind {
  kind: "check" | "attack" | "other";
  /** The id that `read` gives that check, if it has one. */
  check?: string;
  /** The one die that its card comes to, where its Roll does not say so, and the advantage that this had. */
  die?: { sides: number; result: number; edge: number };
  /** Its Roll's total is not the result that its card shows, so it can never be used. */
  isMiscounted?: boolean;
  /** It replaces an earlier roll. */
  reroll?: boolean;
}

/**
 * The system's own roll for a check from `read`. An `unattended` roll is automatic, blind or another user's, so no other
 * module may ask about it either.
 */
type SystemRoll<Made> = (
  actor: Actor.Implementation,
  check: string,
  edge: number,
  options?: { unattended?: boolean },
) => Promise<Made | null>;

/** All that the module knows about one game system. Only `read` is required. */
export interface Adapter {
  /** The profile whose dice these numbers go with, and the default in this system. Without it, `d20`. */
  profile?: string;
  /** Null for an actor with no numbers of use, such as a group or a pile of loot. */
  read: (actor: Actor.Implementation) => Reading | null;
  /** Every check that an approach can name, with the ids that `read` gives. Without it, the dice profile's. */
  checkTerms?: () => CheckTerm[];
  health?: HealthPaths;
  /** For a system that keeps its conditions out of an actor's `statuses`. `id` is a status effect's. */
  hasCondition?: (actor: Actor.Implementation, id: string) => boolean;
  isImmune?: (actor: Actor.Implementation, id: string) => boolean;
  conditionLevels?: ConditionLevels;
  /** The name of each type of damage in the user's language, by its id. */
  damageTypes?: () => Record<string, string>;
  /** What is left of a mishap's damage after resistances and the like. It must change nothing. */
  damageTaken?: (actor: Actor.Implementation, parts: TypedAmount[]) => number;
  /** What the system's attack rolls use up, so that Undo can give it back. */
  ammunition?: Ammunition;
  /** Without this, each of an actor's items is a power that goes to the GM. */
  powers?: Powers;
  resources?: Resources;
  /** The ids of its conditions under which the game does not let it move (S6). Without this, the usual ones count. */
  stoppedBy?: (actor: Actor.Implementation) => string[];
  /** Options for the update that puts fatigue on an actor. */
  fatigueOptions?: object;
  /** What a natural 1 or 20 does to an attack on an armour class. Without it, nothing. */
  naturals?: NaturalRule;
  /** The path, in an actor's system data, of the points that each buy one reroll of a d20. True counts as one. */
  heroPoints?: string;
  /** What its game calls such a point, if not a hero point. */
  heroPointName?: "inspiration";
  /** Those whom a party or a group stands for, each as often as it is in it. Null for any other actor. */
  members?: (actor: Actor.Implementation) => Promise<Actor.Implementation[] | null>;
  /** The default shift of the bands, given the players' actors (R9). */
  bandShift?: (party: Actor.Implementation[]) => number;
  /** The standard difficulty of a task for the players' actors, in a game where that goes by their level (O3). */
  grading?: (party: Actor.Implementation[]) => Grading;
  /** With no dialog and no message. Null if it makes none. */
  rollQuietly?: SystemRoll<Roll>;
  /** With the system's dialog and message. It gives the message's id, or null if it was cancelled. */
  roll?: SystemRoll<string>;
  /** Its players can pay to roll a check in chat again, so NPCs who play themselves leave time for that. */
  rerolls?: boolean;
  /** The system keeps the name of this actor's token from the players. `displayName` is the token's field. */
  hidesName?: (actor: Actor.Implementation, displayName: number) => boolean;
  /** Null when the message does not say what kind of roll it is. */
  classify?: (message: ChatMessage.Implementation) => RollKind | null;
}
