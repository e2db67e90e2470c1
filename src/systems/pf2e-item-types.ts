// What the adapter reads in a pf2e item's system data. It is the same as stored and as prepared, and needs no Foundry.

export interface SpellDamage {
  formula: string;
  type?: string;
  /** "persistent", "splash" or "precision". */
  category?: string | null;
  /** "damage", "healing" or both. */
  kinds?: Iterable<string>;
  applyMod?: boolean;
}

interface Described {
  slug?: string | null;
  description?: { value: string };
  traits?: { value?: string[] };
}

/** What a higher rank can change. */
interface SpellReach {
  range: { value: string };
  area?: { value: number } | null;
  damage: Record<string, SpellDamage>;
}

export interface SpellSystem extends Described, SpellReach {
  level: { value: number };
  /** Actions, as in "2" or "1 to 3", or else "reaction", "free" or a length of time. */
  time: { value: string };
  target: { value: string };
  duration: { value: string };
  defense?: { save?: { statistic: string; basic: boolean } | null } | null;
  ritual?: object | null;
  heightening?:
    | { type: "interval"; interval: number; damage?: Record<string, string> }
    | { type: "fixed"; levels: Record<string, Partial<SpellReach>> };
  location?: { signature?: boolean; heightenedLevel?: number; uses?: { value: number; max: number } };
}

/** Of an action or a feat. */
export interface AbilitySystem extends Described {
  actionType: { value: string };
  frequency?: { value: number; max: number; per: string } | null;
}

export interface ConsumableSystem extends Described {
  level: { value: number };
  category: string;
  quantity: number;
  uses: { value: number; max: number; autoDestroy: boolean };
  /** A scroll's or a wand's. */
  spell?: { system: SpellSystem } | null;
  identification?: { status: string };
  equipped?: { carryType: string };
}

export type ItemData =
  | { type: "spell"; system: SpellSystem }
  | { type: "action" | "feat"; system: AbilitySystem }
  | { type: "consumable"; system: ConsumableSystem };
