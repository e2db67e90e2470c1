// The parts of pf2e that its adapter uses. Only creatures have all of them.

import type { AbilitySystem, ConsumableSystem, SpellSystem } from "./pf2e-item-types";

/** Foundry's typings know nothing of a system's own classes, or of what it adds to `game` and `CONFIG`. */
export function asPf2e(actor: Actor.Implementation): ActorPf2e {
  return actor as unknown as ActorPf2e;
}

export function gamePf2e(): GamePf2e {
  return game as unknown as GamePf2e;
}

export function configPf2e(): ConfigPf2e {
  return (CONFIG as unknown as { PF2E: ConfigPf2e }).PF2E;
}

export type StatisticRoll = (parameters: object) => Promise<Roll | null>;

export interface Statistic {
  slug: string;
  label: string;
  /** 0 is untrained. Only player characters have ranks. */
  rank: number | null;
  lore?: boolean;
  check: { mod: number; domains: string[]; roll: StatisticRoll };
  dc: { value: number };
}

export type StatisticClass = new (actor: ActorPf2e, data: object) => Statistic;

/** It has an instance for each type of damage. */
export interface DamageRollPf2e extends Roll {
  instances: (Roll & { type: string; persistent: boolean })[];
}

interface Owned<Type, System> {
  id: string;
  name: string;
  img: string;
  type: Type;
  system: System;
  getRollData: () => Record<string, unknown>;
  update: (changes: object) => Promise<unknown>;
}

/** `value` counts the slots that are left, unless each has a spell prepared in it. */
interface Slots {
  value: number;
  max: number;
  prepared: { id: string | null; expended?: boolean }[];
}

/** A spellcasting entry. Rituals, and what other modules add, are no items and have other categories. */
export interface Spellcasting extends Owned<"spellcastingEntry", { slots: Partial<Record<string, Slots>> }> {
  category: string;
  isFlexible: boolean;
  statistic: Statistic | null;
  canCast: (spell: Spell, options: { origin: Consumable }) => boolean;
}

export interface Spell extends Owned<"spell", SpellSystem & { cast: { focusPoints: number } }> {
  /** With the heightening of a cantrip, a focus spell, or one that is known at a higher rank. */
  rank: number;
  isCantrip: boolean;
  isFocusSpell: boolean;
  spellcasting: Spellcasting | null;
  /** Null if it would be the same. */
  loadVariant: (options: { castRank: number }) => Spell | null;
  getDamage: (options: { skipDialog: true }) => Promise<{ template: { damage: { roll: DamageRollPf2e } } } | null>;
}

export type Ability = Owned<"action" | "feat", AbilitySystem>;
export type Consumable = Owned<"consumable", ConsumableSystem> & { embeddedSpell: Spell | null };
export type ItemPf2e = Spell | Spellcasting | Ability | Consumable | Owned<"weapon" | "melee", object>;

interface Arm {
  id: string;
  img: string;
  /** In feet. Null in melee. */
  range: { increment: number | null; max: number } | null;
  isThrown: boolean;
}

interface Weapon extends Arm {
  type: "weapon";
  baseDamage: { dice: number; die: string | null; modifier: number; damageType: string };
  system: { traits: { value: string[] } };
}

/** An NPC's attack, at any range. */
interface Attack extends Arm {
  type: "melee";
  system: { damageRolls: Record<string, { damage: string; damageType: string; category?: string | null }> };
}

export interface Strike {
  /** An area attack is listed with the strikes, and has no attack roll. */
  type: string;
  slug: string;
  label: string;
  ready: boolean;
  canAttack?: boolean;
  totalModifier: number;
  item: Weapon | Attack;
  domains?: string[];
  roll: StatisticRoll;
  damage?: (parameters: object) => Promise<DamageRollPf2e | null>;
  critical?: Strike["damage"];
}

/** In feet. `value` has the bonuses and penalties. */
export interface SpeedPf2e {
  base: number;
  value: number;
}

/** An immunity, a weakness or a resistance. It is tested against statements such as "damage:type:fire". */
interface Defence {
  test: (statements: Set<string>) => boolean;
}

interface Condition {
  id: string;
  value: number | null;
  isLocked: boolean;
  system: { value: { isValued: boolean } };
}

/** A weapon or ammunition, as it is stored. */
export interface PhysicalSource {
  _id: string;
  type: string;
  system: { quantity?: number; uses?: { value: number; max: number }; subitems?: PhysicalSource[] };
}

interface RollTwice {
  keep: "higher" | "lower";
  predicate: { test: (options: string[]) => boolean };
}

export interface ActorPf2e {
  type: string;
  level: number;
  alliance: "party" | "opposition" | null;
  /** Its rule elements, from every feat, condition and effect. */
  rules: unknown[];
  /** Its fortune and misfortune effects, by the domain of the checks that they are for. */
  synthetics: { rollTwice: Partial<Record<string, RollTwice[]>> };
  getRollOptions: (domains: string[]) => string[];
  /** Only a party has them. */
  members: Actor.Implementation[];
  items: { contents: ItemPf2e[]; get: (id: string) => ItemPf2e | undefined };
  /** Only creatures have it. */
  spellcasting?: { contents: Spellcasting[] } | null;
  update: (changes: object) => Promise<unknown>;
  getStatistic: (slug: string) => Statistic | null;
  skills?: Record<string, Statistic>;
  perception?: Statistic;
  /** A hazard or a vehicle has only some. */
  saves?: Record<string, Statistic | undefined> | null;
  hasCondition: (slug: string) => boolean;
  getCondition: ((slug: string) => Condition | null) & ((slug: string, options: { all: true }) => Condition[]);
  increaseCondition: (slug: string, options: { value: number }) => Promise<unknown>;
  hardness: number;
  attributes: {
    immunities: Defence[];
    weaknesses: (Defence & { value: number })[];
    resistances: (Defence & { getDoubledValue: (statements: Set<string>) => number })[];
  };
  armorClass: { value: number } | null;
  system: {
    actions?: Strike[];
    /** A familiar has none. */
    abilities?: Record<"str" | "int", { mod: number }> | null;
    resources?: { focus?: { value: number; max: number } };
    movement?: { speeds: Partial<Record<"land" | "swim" | "fly", SpeedPf2e | null>> };
    /** Only a vehicle has it. It is text, or in old data a number. */
    details?: { speed?: string | number };
  };
}

/** The labels are translation keys. */
interface ConfigPf2e {
  damageTypes: Record<string, string>;
  skills: Record<string, { label: string }>;
  saves: Record<string, string>;
}

interface GamePf2e {
  user: { settings: { showCheckDialogs: boolean; showDamageDialogs: boolean } };
  pf2e: {
    /** `pwol` is Proficiency Without Level, and `iwr` has immunities, weaknesses and resistances applied. */
    settings: { variants: { pwol: { enabled: boolean } }; tokens: { nameVisibility: boolean }; iwr: boolean };
    Modifier: new (data: { slug: string; label: string; modifier: number }) => object;
    ConditionManager: {
      getCondition: (slug: string) => Condition | null;
      /** 0 takes the condition off. */
      updateConditionValue: (itemId: string, actor: ActorPf2e, value: number) => Promise<void>;
    };
  };
}

export interface RollContext {
  type?: string;
  /** For a strike: its item's id, its slug, and "melee" or "ranged", with dots between. */
  identifier?: string | null;
  options?: string[];
  isReroll?: boolean;
}
