import { best } from "../basics/fields";
import type { PowerCost } from "../engine/runners/power";
import { costOf, FOCUS, slotCost } from "./pf2e-resources";
import type { ActorPf2e, Consumable, Spell, Spellcasting } from "./pf2e-types";

// How an actor casts a spell: at which rank, with which DC, and for what.

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** pf2e has no field for this, and says so in the name of an NPC's spell. */
const UNLIMITED = /\((?:at will|constant)\)/i;

export interface Casting {
  rank: number;
  difficulty?: number;
  costs: PowerCost[];
}

/** The lowest slot that is left for it, or else the lowest that it had. */
function slotFor(spell: Spell, entry: Spellcasting, actor: ActorPf2e): PowerCost | undefined {
  const { level, location } = spell.system;
  const isPrepared = entry.category === "prepared" && !entry.isFlexible;
  // A flexible caster's collection is marked as signature spells are.
  if (entry.isFlexible && !location?.signature) return undefined;
  const ranks = isPrepared || location?.signature ? RANKS.filter((rank) => rank >= level.value) : [spell.rank];
  const slots = ranks.flatMap((rank) => slotCost(actor, entry, rank, isPrepared ? spell.id : undefined) ?? []);
  return slots.find(({ left }) => left > 0) ?? slots[0];
}

function costsOf(spell: Spell, entry: Spellcasting, actor: ActorPf2e): PowerCost[] | undefined {
  const amount = spell.system.cast.focusPoints;
  if (amount > 0) return [costOf(actor, FOCUS, { amount, label: game.i18n.localize("PF2E.Actor.Resource.Focus") })];
  if (spell.isFocusSpell) return [];
  if (spell.isCantrip) return entry.category !== "prepared" || slotCost(actor, entry, 0, spell.id) ? [] : undefined;
  if (entry.category === "innate") return UNLIMITED.test(spell.name) ? [] : [costOf(actor, spell.id)];
  const slot = slotFor(spell, entry, actor);
  return slot && [slot];
}

/** Undefined for one that is only in a spellbook. */
export function castingOf(spell: Spell, actor: ActorPf2e): Casting | undefined {
  const entry = spell.spellcasting;
  if (!entry || !["prepared", "spontaneous", "innate", "focus"].includes(entry.category)) return undefined;
  const costs = costsOf(spell, entry, actor);
  return costs && { rank: costs[0]?.slot ?? spell.rank, difficulty: entry.statistic?.dc.value, costs };
}

/** The DC of a scroll's or a wand's spell. Undefined if none of the actor's spellcasting can cast it. */
export function difficultyFrom(origin: Consumable, spell: Spell, actor: ActorPf2e): number | undefined {
  const entries = actor.spellcasting?.contents ?? [];
  const dcs = entries.flatMap((entry) =>
    entry.statistic && entry.canCast(spell, { origin }) ? entry.statistic.dc.value : [],
  );
  return best(dcs, (dc) => dc);
}
