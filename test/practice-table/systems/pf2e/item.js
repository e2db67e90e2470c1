// What pf2e derives for its items. Each member is only on the types that have it there.
import { strict, unknownMember } from "../../client/strict.js";
import { spellDamage } from "./damage.js";
import { sluggify } from "./powers.js";
import { Modifier, Statistic } from "./statistic.js";

/** What pf2e fills in where an item's source has nothing. */
const BLANKS = {
  weapon: { damage: { dice: 1, die: "d4", damageType: "slashing" }, range: null, traits: { value: [] } },
  melee: { damageRolls: {}, range: null, traits: { value: [] } },
  feat: { actionType: { value: "passive" } },
};

export class ItemPF2e extends Item {
  #only(member, ...types) {
    if (!types.includes(this.type)) unknownMember(`${this.type}#${member}`);
    return this.#stored;
  }

  get #stored() {
    return this.type in BLANKS ? { ...BLANKS[this.type], ...this._source.system } : this._source.system;
  }

  /** A frequency and an innate spell's uses are not stored until they change. */
  get system() {
    const system = this.#stored;
    if (system.frequency) return { ...system, frequency: { value: system.frequency.max, ...system.frequency } };
    if (this.type !== "spell") return system;
    const uses = this.spellcasting?.category === "innate" && { uses: { value: 1, max: 1, ...system.location.uses } };
    const cast = { focusPoints: Number(this.isFocusSpell && !this.isCantrip) };
    return { ...system, cast, location: { ...system.location, ...uses } };
  }

  getRollData() {
    return { actor: this.actor, item: this };
  }

  /** A stack's open one is never empty, and a count of slots never passes their number. */
  update(changes, options) {
    const wanted = foundry.utils.expandObject(changes);
    const { uses, slots = {} } = wanted.system ?? {};
    if (this.type === "consumable" && uses && this.system.uses.autoDestroy) uses.value = Math.max(1, uses.value);
    for (const [key, slot] of Object.entries(slots)) {
      if ("value" in slot) slot.value = Math.max(0, Math.min(slot.value, slot.max ?? this.system.slots[key].max));
    }
    return super.update(wanted, options);
  }

  get range() {
    const { range } = this.#only("range", "weapon", "melee");
    if (!range) return null;
    const { increment, max } = this.type === "weapon" ? { increment: range } : range;
    return { increment, max: max ?? 6 * increment };
  }

  get isThrown() {
    return this.#only("isThrown", "weapon", "melee").traits.value.includes("thrown");
  }

  get baseDamage() {
    return { modifier: 0, persistent: null, ...this.#only("baseDamage", "weapon").damage };
  }

  get isCantrip() {
    return this.#only("isCantrip", "spell").traits.value.includes("cantrip");
  }

  get isFocusSpell() {
    return this.#only("isFocusSpell", "spell").traits.value.includes("focus");
  }

  get rank() {
    const { level, location } = this.#only("rank", "spell");
    if (this.isCantrip || this.isFocusSpell) return Math.ceil(this.actor.level / 2);
    return location.heightenedLevel ?? level.value;
  }

  get spellcasting() {
    return this.actor.items.get(this.#only("spellcasting", "spell").location.value) ?? null;
  }

  loadVariant({ castRank }) {
    return castRank === this.rank
      ? null
      : this.clone({ "system.location.heightenedLevel": castRank }, { keepId: true });
  }

  /** A scroll's spell has no spellcasting, and so no damage. */
  async getDamage({ skipDialog } = { skipDialog: true }) {
    if (!skipDialog) unknownMember("DamageModifierDialog");
    const roll = this.spellcasting && spellDamage(this);
    return roll && strict("SpellDamage", { template: { damage: { roll } } });
  }

  get embeddedSpell() {
    const { spell } = this.#only("embeddedSpell", "consumable");
    return spell ? new ItemPF2e(spell, { parent: this.actor }) : null;
  }

  get category() {
    return this.#only("category", "spellcastingEntry").prepared.value;
  }

  get isFlexible() {
    return this.category === "prepared" && this.system.prepared.flexible;
  }

  /** An NPC's numbers are typed in. */
  get statistic() {
    const { ability, proficiency, spelldc } = this.#only("statistic", "spellcastingEntry");
    const numbers =
      this.actor.type === "character"
        ? { attribute: ability.value, rank: proficiency.value }
        : { modifiers: [new Modifier({ modifier: spelldc.value })], dc: spelldc.dc };
    const about = { slug: sluggify(this.name), label: this.name, check: { type: "attack-roll" } };
    return new Statistic(this.actor, { ...about, ...numbers });
  }

  /** Only those with slots can cast from an item. Traditions are not imitated. */
  canCast(_spell, { origin } = {}) {
    return !origin || ["prepared", "spontaneous"].includes(this.category);
  }
}
