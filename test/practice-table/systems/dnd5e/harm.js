// What dnd5e does with damage, exhaustion and ammunition.
import { practiceTable } from "../../client/state.js";
import { idOf } from "../heroes.js";

export const EXHAUSTION_ID = idOf("dnd5eexhaustion");

/** Version 5's effect has no level until it is given one. */
export function exhaustionLevel(actor, modern) {
  const effect = actor.effects.get(EXHAUSTION_ID);
  return effect ? (effect.flags.dnd5e?.exhaustionLevel ?? Number(modern)) : 0;
}

export async function setExhaustion(actor, level) {
  const [effect, flags] = [actor.effects.get(EXHAUSTION_ID), { dnd5e: { exhaustionLevel: level } }];
  if (level < 1) return effect?.delete();
  if (effect) return effect.update({ flags });
  const data = { _id: EXHAUSTION_ID, name: "Exhaustion", statuses: ["exhaustion"], flags };
  return actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
}

/** The tab that made an update brings the effect into line afterwards, and the update does not wait for that. */
export function followExhaustion(actor, changes, options, userId) {
  const level = changes.system?.attributes?.exhaustion;
  if (Number.isFinite(level) && userId === game.userId) practiceTable.aftermath = setExhaustion(actor, level);
}

export function calculateDamage({ traits, attributes }, damages) {
  const hasAny = (trait, type) => traits[trait].value.has(type) || traits[trait].value.has("ALL");
  const taken = damages.map(({ value, type }) => {
    const halved = hasAny("dr", type) ? Math.trunc(value / 2) : value;
    return { type, value: hasAny("di", type) ? 0 : halved * (hasAny("dv", type) ? 2 : 1) };
  });
  const amount = taken.reduce((sum, { value }) => sum + value, 0);
  return Object.assign(taken, { amount: amount < (attributes.hp.dt ?? 0) ? 0 : amount });
}

/** After an attack, with or without a message. An empty quiver stops no roll. */
export async function spendAmmunition({ system }) {
  const ammo = system.ammunitionOptions?.[0]?.item;
  if (!ammo) return;
  const quantity = Math.max(0, ammo.system.quantity - 1);
  await (quantity === 0 && ammo.system.uses.autoDestroy ? ammo.delete() : ammo.update({ "system.quantity": quantity }));
}
