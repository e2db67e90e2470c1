// A game system on the table. The server reads the facts and `sampleActor`; the browser calls `rollData` and `init`.
import { belongingsOf } from "./belongings.js";
import { idOf } from "./heroes.js";

const bar = (value) => ({ value, min: 0, max: value });

export default {
  id: "worldbuilding",
  title: "Generic system",
  version: "0.8.2",
  primaryTokenAttribute: "health",

  /** What a new actor of each type holds. */
  actorTypes: { character: { biography: "", health: bar(10), power: bar(5), attributes: {}, groups: {} } },

  /** The system's part of a sample actor, from the figures in server/world.js. */
  sampleActor({ name, agility, perception, health }) {
    const number = (value) => ({ value, label: "", dtype: "Number" });
    const attributes = { agility: number(agility), perception: number(perception) };
    const items = belongingsOf(name).map(({ description, ...item }) => ({
      ...item,
      _id: idOf(item.name),
      type: "item",
      system: { description, quantity: 1, weight: 0, attributes: {}, groups: {} },
    }));
    return { type: "character", system: { ...this.actorTypes.character, health: bar(health), attributes }, items };
  },

  /** Attributes are written `@agility`; there is no `@attributes`. */
  rollData(actor) {
    const { attributes, ...data } = structuredClone(actor.system);
    for (const [key, attribute] of Object.entries(attributes ?? {})) data[key] ??= attribute?.value;
    return data;
  },

  /** Runs before any module loads, with Foundry's globals in place. */
  init() {},
};
