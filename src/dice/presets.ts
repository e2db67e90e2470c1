import type { DiceKind } from "./kind";
import { osrDice } from "./osr";
import type { Check, CustomProfile, Dice, PresetId, Purpose, Rating } from "./profile";
import { keepOne, sumDice, type SumRules } from "./sum";

const PRESET_CHECKS = {
  osr: {
    mighty: ["attack", "obstacle", "swim", "force"],
    deft: ["run", "attack", "obstacle", "hide", "boat"],
    smart: ["obstacle", "search", "charm", "lore", "nature"],
    defense: ["defend"],
  },
  aether: {
    agility: ["run", "obstacle"],
    swim: ["swim"],
    vehicle: ["boat"],
    stealth: ["hide"],
    perception: ["search"],
    strength: ["force"],
    persuasion: ["charm"],
    knowledge: ["lore"],
    survival: ["nature"],
    attack: ["attack"],
    defense: ["defend"],
  },
  d20: {
    athletics: ["run", "obstacle", "swim", "force"],
    acrobatics: ["run"],
    vehicle: ["boat"],
    stealth: ["hide"],
    perception: ["search"],
    persuasion: ["charm"],
    knowledge: ["lore"],
    survival: ["nature"],
    attack: ["attack"],
    armour: ["armour"],
  },
} as const satisfies Record<PresetId, Record<string, Purpose[]>>;
export type PresetCheckId = { [Id in PresetId]: keyof (typeof PRESET_CHECKS)[Id] }[PresetId];

function averageChecks(preset: PresetId, rating: Rating): Check[] {
  const uses: Record<string, Purpose[]> = PRESET_CHECKS[preset];
  return Object.entries(uses).map(([id, uses]) => ({ id, uses, ...(id === "armour" ? { bonus: 12 } : rating) }));
}

const AETHER: SumRules = {
  id: "aether",
  // The game has no bands. These give an ordinary adult about the chances that C15 gives an average runner.
  bands: [13, 18, 20, 22, 25],
  stumble: 7,
  checks: averageChecks("aether", { dice: 2, bonus: 2 }),
  dice: (edge, { dice = 2 }) => {
    if (dice === 0) return keepOne(6, Math.sign(edge));
    return edge === 0 ? `${dice}d10` : `${dice + 1}d10${edge > 0 ? "kh" : "kl"}${dice}`;
  },
};

const D20: SumRules = {
  id: "d20",
  bands: [10, 15, 20, 25, 30],
  stumble: 5,
  checks: averageChecks("d20", { bonus: 2 }),
  dice: (edge) => keepOne(20, Math.sign(edge)),
};

const PRESETS: Record<PresetId, (shift: number) => DiceKind> = {
  osr: (shift) => osrDice(averageChecks("osr", { bonus: 3 }), shift),
  aether: (shift) => sumDice(AETHER, shift),
  d20: (shift) => ({ ...sumDice(D20, shift), has: { levels: true } }),
};

function customRules({ id, bands, checks, roll, advantage, disadvantage }: CustomProfile): SumRules {
  return {
    id,
    bands,
    stumble: Math.floor((bands[0] ?? 0) / 2),
    checks: checks.map(({ id, label, formula, use }) => ({ id, label, uses: [use], bonus: 0, missing: formula })),
    dice: (edge) => (edge > 0 ? advantage : edge < 0 ? disadvantage : roll),
  };
}

/** Every button of every repaint asks. */
const kinds = new WeakMap<object, DiceKind>();

export function diceKindOf(dice: Pick<Dice, "profile"> & { shift?: number }): DiceKind {
  const { profile, shift = 0 } = dice;
  const kind =
    kinds.get(dice) ?? (typeof profile === "string" ? PRESETS[profile](shift) : sumDice(customRules(profile), shift));
  kinds.set(dice, kind);
  return kind;
}
