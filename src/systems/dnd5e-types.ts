import type { Speed } from "../engine/runners/runner";
import type { ActivityShape, EffectShape } from "./dnd5e-sorting";

// The parts of dnd5e that its adapter uses. Groups and vehicles lack many of them.

/** Foundry's typings know nothing of a system's own classes, or of what it adds to `game` and `CONFIG`. */
export function as5e(actor: Actor.Implementation): Actor5e {
  return actor as unknown as Actor5e;
}

export function documents5e(): Documents5e {
  return (game as unknown as { dnd5e: { documents: Documents5e } }).dnd5e.documents;
}

export function config5e(): Config5e {
  return (CONFIG as unknown as { DND5E: Config5e }).DND5E;
}

export type RollMethod = (config: object, dialog?: object, message?: object) => Promise<Roll[] | null | undefined>;

/** What conditions, armour and effects have done to a d20 roll. */
export interface RollSettings {
  mode?: number;
  /** Version 6 keeps a formula here, which version 5 has under `bonuses`. */
  bonus?: string;
  min?: number | null;
  max?: number | null;
}

export interface Ability {
  mod: number;
  /** The total is here in version 6. Version 5 has only its parts. */
  check?: { value?: number; roll?: RollSettings };
  checkBonus: number;
  checkProf: { flat: number };
  save?: { value: number; roll?: RollSettings; prof?: Skill["prof"] };
  saveProf?: Skill["prof"];
  bonuses?: { check?: string; save?: string };
}

export interface Skill {
  total: number;
  /** The multiple of the proficiency bonus: 0, ½, 1 or 2. */
  value: number;
  ability: string;
  /** With the variant of proficiency dice, its term is a die that `total` leaves out. */
  prof?: { term: string };
  roll?: RollSettings;
  bonuses?: { check?: string };
}

export type MovementType = "walk" | "swim" | "fly";

/** A speed as it is stored. Preparing the actor makes a number of it. */
export type Formula = string | number | null | undefined;

type Speeds<Value> = Partial<Record<MovementType, Value>>;

/** Version 6 has the speeds under `speeds`, and version 5 beside the units. */
type Movement<Value> = Speeds<Value> & { speeds?: Speeds<Value>; fromSpecies?: Speeds<Formula>; units?: string | null };

/** A vehicle's `speeds` are by the hour, and its `paces` by the day. */
interface Travel<Value> {
  speeds?: Partial<Record<keyof Speed, Value>>;
  paces?: Partial<Record<keyof Speed, Value>>;
  units?: string | null;
}

/** `max` is blank where there is no limit. */
export interface Uses {
  value?: number;
  max?: number | string | null;
  autoDestroy?: boolean;
}

export interface Consumption {
  type: string;
  target?: string;
  /** A formula. */
  value: string;
  combatOnly: boolean;
}

export interface Effect5e {
  statuses: Iterable<string>;
  changes?: EffectShape["changes"];
  system?: Pick<EffectShape, "changes">;
}

/** Each type of activity has only some of the optional ones. */
export type Activity5e = Omit<ActivityShape, "consumption"> & {
  id: string;
  name: string;
  item: Item5e;
  canUse: boolean;
  requiresSpellSlot: boolean;
  /** `modifier` leaves out the dice that `toHit` shows. */
  labels: { modifier?: string; toHit?: string; damages?: { formula?: string; damageType: string | null }[] };
  /** `targets` is what using it spends, besides a spell slot. */
  consumption: { spellSlot: boolean; targets: Consumption[] };
  uses: Uses;
  effects?: { _id: string; uuid?: string | null }[];
  save?: { ability: Set<string>; dc: { value?: number } };
  damage?: { onSave?: string };
  /** What a `forward` activity leads to, and the actor's copy of the spell that a `cast` one does. */
  activity?: { id: string };
  cachedSpell?: Item5e;
  /** One without a name of its own is prepared with its type's. */
  _source: { name?: string };
  getRollData: () => Record<string, unknown>;
  rollDamage: RollMethod;
};

export type AttackActivity = Activity5e & { rollAttack: RollMethod };

interface Activities {
  get: (id: string) => Activity5e | undefined;
  filter: (test: (activity: Activity5e) => boolean) => Activity5e[];
  getByType: <Type extends string>(type: Type) => (Type extends "attack" ? AttackActivity : Activity5e)[];
}

export interface Item5e {
  id: string;
  name: string;
  type: string;
  img: string | null;
  /** The stored one, or else a slug of its name. */
  identifier: string;
  /** How many levels above its own it is cast at. */
  scalingIncrease: number;
  effects: { get: (id: string) => Effect5e | undefined };
  flags: {
    dnd5e?: {
      cachedFor?: string;
      spellLevel?: { value: number; base: number };
      last?: Record<string, { attackMode?: string; ammunition?: string } | undefined>;
    };
  };
  /** Each kind of item has only some of these. */
  system: {
    equipped?: boolean;
    quantity?: number;
    type?: { value: string };
    level?: number;
    method?: string;
    canPrepare?: boolean;
    prepared?: number;
    uses?: Uses;
    ammunitionOptions?: { disabled: boolean }[];
    linkedActivity?: Activity5e | null;
    activities?: Activities;
  };
  clone: (changes: object, options: { keepId: true }) => Item5e;
  update: (changes: object) => Promise<unknown>;
  toObject: () => object;
}

export interface Quantity {
  value: number | null;
  formula?: string;
}

export type RollType = "check" | "save" | "skill";

export interface Actor5e {
  type: string;
  items: { contents: Item5e[]; get: (id: string) => Item5e | undefined };
  appliedEffects: Effect5e[];
  flags: { dnd5e?: { halflingLucky?: boolean; reliableTalent?: boolean; elvenAccuracy?: boolean } };
  system: {
    getMembers?: () => Promise<{ actor: Actor.Implementation; quantity?: Quantity }[]>;
    details?: { type?: unknown };
    /** Version 6 has these under `rolls`, and warns when any `bonuses` are read. */
    bonuses?: { abilities?: Partial<Record<RollType, string>> };
    rolls?: { ability?: Partial<Record<RollType, RollSettings>> };
    traits?: { ci?: { value: Set<string> } };
    spells?: Record<string, { value?: number; max?: number; level?: number }>;
    abilities?: Record<string, Ability>;
    skills?: Record<string, Skill>;
    tools?: Record<string, Skill>;
    attributes?: {
      ac?: { value?: number | null };
      exhaustion?: number;
      movement?: Movement<number | null>;
      travel?: Travel<number>;
    };
  };
  _source: { system: { attributes?: { movement?: Movement<Formula>; travel?: Travel<Formula> } } };
  update: (changes: object) => Promise<unknown>;
  addRollExhaustion: (parts: string[], data: { exhaustion?: number }) => void;
  hasConditionEffect: (key: "noMovement") => boolean;
  calculateDamage: (damages: { value: number; type: string }[]) => { amount: number } | false;
  rollAbilityCheck: RollMethod;
  rollSavingThrow: RollMethod;
  rollSkill: RollMethod;
  rollToolCheck: RollMethod;
}

export interface Named {
  label: string;
  /** Its English name, as in "sleightOfHand". One that a module adds may have none. */
  fullKey?: string;
}

interface Config5e {
  abilities: Record<string, Named>;
  skills: Record<string, Named & { ability: string }>;
  tools: Record<string, { ability: string }>;
  vehicleTypes: Record<string, string>;
  damageTypes: Record<string, Named>;
  conditionTypes: Record<string, { levels?: number }>;
  conditionEffects: { noMovement: Set<string> };
  /** `conversion` is the unit's length in feet. */
  movementUnits: Record<string, { conversion: number }>;
}

interface Documents5e {
  Trait: { keyLabel: (key: string, config: { trait: "tool" }) => string };
  Actor5e: { prototype: Actor5e };
  activity: Record<"SaveActivity" | "DamageActivity", { prototype: Activity5e }> & {
    AttackActivity: { prototype: AttackActivity };
  };
}

interface Origin {
  item?: { id: string } | null;
  activity?: { id: string } | null;
}

/** Version 5 describes a roll in flags, and version 6 in the message's type and system data. */
export interface Message5e {
  type: string;
  rolls: { options: { target?: number } }[];
  speakerActor: { statuses: Set<string> } | null;
  system: Origin & { type?: string; skill?: string | null; tool?: string | null; ability?: string };
  flags: {
    core?: { initiativeRoll?: boolean };
    dnd5e?: Origin & { roll?: { type?: string; skillId?: string; toolId?: string; ability?: string } };
  };
}
