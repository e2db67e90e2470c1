// Powers as an adapter gives them, and a world whose actors have them.

import { PowerInput } from "../../../src/engine/rules/inputs";
import { parse } from "../../../src/basics/refusal";

const slot = (left = 2) => [{ resource: "slot", amount: 1, left, slot: 2 }];
const holding = { kind: "snare", save: "run", difficulty: 14, stops: true, condition: "paralyzed", range: 18 };

export const POWERS = Object.entries({
  hold: { ...holding, costs: slot(), img: "hold.svg" },
  spent: { ...holding, costs: slot(0) },
  web: { ...holding, isArea: true, costs: slot() },
  grease: { kind: "snare", save: "run", difficulty: 14, range: 18, costs: slot() },
  fireball: {
    kind: "snare",
    save: "run",
    difficulty: 14,
    isArea: true,
    onSave: "half",
    costs: slot(),
    damage: [{ dice: "2d6", type: "fire" }],
  },
  step: { kind: "boost", costs: slot() },
  dash: { kind: "boost" },
  bow: { kind: "strike", check: "attack", range: 24, damage: [{ dice: "1d6+3", type: "piercing" }] },
  axe: { kind: "strike", check: "attack", range: "melee", damage: [{ dice: "1d12" }] },
  missile: { kind: "strike", range: 36, costs: slot(), damage: [{ dice: "3" }] },
  cure: { costs: slot() },
}).map(([id, rules]) => parse(PowerInput, { id, label: `The ${id}`, ...rules }));

/** Lookups in which everyone has those powers. `stops` holds, by runner, why its actor cannot move. */
export const withPowers = (stops = {}) => ({
  powers: () => POWERS,
  power: (_runner, _dice, id) => POWERS.find((power) => power.id === id),
  hasItems: () => true,
  stopOf: ({ id }) => stops[id],
});

export const use = (by, power, more) => ({ do: "power", by, power, ...more });
