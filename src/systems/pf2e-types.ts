// The parts of pf2e that its adapter uses. Only creatures have all of them.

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
  check: { mod: number; roll: StatisticRoll };
}

export type StatisticClass = new (actor: ActorPf2e, data: object) => Statistic;

interface Strike {
  /** An area attack is listed with the strikes, and has no attack roll. */
  type: string;
  slug: string;
  label: string;
  ready: boolean;
  canAttack?: boolean;
  totalModifier: number;
  item: { id: string };
  roll: StatisticRoll;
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

export interface ActorPf2e {
  type: string;
  level: number;
  alliance: "party" | "opposition" | null;
  /** Its rule elements, from every feat, condition and effect. */
  rules: unknown[];
  /** Only a party has them. */
  members: Actor.Implementation[];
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
    abilities?: { int: { mod: number } } | null;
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
  user: { settings: { showCheckDialogs: boolean } };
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
