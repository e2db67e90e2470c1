// How dnd5e prepares an item.
import { Collection } from "../../client/documents/collection.js";
import { usesOf } from "./activities.js";

class ActivityCollection extends Collection {
  getByType(type) {
    return this.filter((activity) => activity.type === type);
  }
}

const RANGED = ["simpleR", "martialR"];

function prepareWeapon(system, { actor }) {
  const { properties, type } = system;
  const isRanged = RANGED.includes(type?.value);
  const range = { units: "ft", value: null, long: null, ...system.range };
  range.reach = isRanged ? null : (range.reach ?? (properties.has("rch") ? 10 : 5));
  if (!isRanged && !properties.has("thr") && type?.value !== "natural")
    Object.assign(range, { value: null, long: null });
  const stocks = properties.has("amm") ? (actor?.items.filter(isAmmunition) ?? []) : [];
  const ammunitionOptions = stocks.map((item) => ({ item, value: item.id, disabled: !item.system.quantity }));
  Object.assign(system, { range, ammunitionOptions, attackType: isRanged ? "ranged" : "melee" });
}

const isAmmunition = ({ type, _source }) => type === "consumable" && _source.system.type?.value === "ammo";

function prepareSpell(system, { actor, flags }) {
  const [, , item, , activity] = flags.dnd5e?.cachedFor?.split(".") ?? [];
  const hasSlots = ["spell", "pact"].includes(system.method);
  system.activation ??= { type: "action" };
  system.linkedActivity = (item && actor?.items.get(item)?.system.activities.get(activity)) || null;
  Object.assign(system, { canPrepare: hasSlots, canScale: hasSlots && system.level > 0 });
}

export class Item5e extends Item {
  get identifier() {
    const slug = this.name.toLowerCase().replace(/[^\w -]/g, "");
    return this._source.system.identifier || slug.replaceAll(" ", "-");
  }

  /** The table's items embed no documents, so their effects are stored in their system data. */
  get effects() {
    const { effects = [] } = this._source.system;
    const prepared = ({ statuses, changes = [] }) => ({
      statuses: new Set(statuses),
      ...(game.release.generation >= 14 ? { system: { changes } } : { changes, system: {} }),
    });
    return new Collection(effects.map((effect) => [effect._id, prepared(effect)]));
  }

  get scalingIncrease() {
    const { level, linkedActivity } = this.system;
    if (level === 0) return Math.floor((this.actor.system.details.level + 1) / 6);
    return linkedActivity?.spell.level > level ? linkedActivity.spell.level - level : (this.flags.dnd5e?.scaling ?? 0);
  }

  get system() {
    const { activities, ...system } = this._source.system;
    delete system.effects;
    // Loot, classes and the like have no activities at all.
    if (!activities) return system;
    Object.assign(system, { properties: new Set(system.properties), uses: usesOf(system.uses) });
    if (this.type === "weapon") prepareWeapon(system, this);
    if (this.type === "spell") prepareSpell(system, this);
    const prepared = (source) => new CONFIG.DND5E.activityTypes[source.type].documentClass(source, this, system);
    system.activities = new ActivityCollection(
      Object.values(activities).map((source) => [source._id, prepared(source)]),
    );
    return system;
  }
}
