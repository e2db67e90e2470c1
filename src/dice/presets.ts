import { memo, memoByObject } from "../basics/memo";
import { prose, type Part } from "../basics/phrase";
import { gameDice } from "./game";
import { GAMES } from "./games";
import type { DiceKind } from "./kind";
import { shiftedDegree } from "./naturals";
import { osrDice } from "./osr";
import type { Mark } from "./outcome";
import type { BandedProfile, Dice, GameId, GameProfile, PresetId, Purpose, Rating, VariantId } from "./profile";
import { keepOne, sumDice, type SumRules } from "./sum";
import { isVariant, VARIANTS } from "./variants";

type SummedId = Exclude<PresetId, GameId | VariantId>;

const PRESET_CHECKS = {
  osr: {
    mighty: ["attack", "obstacle", "swim", "force"],
    deft: ["run", "attack", "obstacle", "hide", "boat", "drive", "ride"],
    smart: ["obstacle", "search", "charm", "lore", "nature"],
    defense: ["defend"],
  },
  aether: {
    agility: ["run", "obstacle", "ride"],
    swim: ["swim"],
    vehicle: ["boat"],
    driving: ["drive"],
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
    acrobatics: ["run", "ride"],
    vehicle: ["boat"],
    driving: ["drive"],
    stealth: ["hide"],
    perception: ["search"],
    persuasion: ["charm"],
    knowledge: ["lore"],
    survival: ["nature"],
    attack: ["attack"],
    armour: ["armour"],
  },
} as const satisfies Record<SummedId, Record<string, Purpose[]>>;
export type PresetCheckId = { [Id in SummedId]: keyof (typeof PRESET_CHECKS)[Id] }[SummedId];

function averagesOf(preset: SummedId, average: Rating): Pick<SumRules, "checks" | "average"> {
  const uses: Record<string, Purpose[]> = PRESET_CHECKS[preset];
  const checks = Object.entries(uses).map(([id, uses]) => ({
    id,
    uses,
    ...(id === "armour" ? { bonus: 12 } : average),
  }));
  return { checks, average };
}

const AETHER: SumRules = {
  id: "aether",
  // The game has no bands. These give an ordinary adult about the chances that C15 gives an average runner.
  bands: [13, 18, 20, 22, 25],
  stumble: 7,
  grading: { standard: 14, step: 2 },
  criticalAt: 7,
  ...averagesOf("aether", { dice: 2, bonus: 2 }),
  dice: (edge, { dice = 2 }) => {
    if (dice === 0) return keepOne(6, Math.sign(edge));
    return edge === 0 ? `${dice}d10` : `${dice + 1}d10${edge > 0 ? "kh" : "kl"}${dice}`;
  },
};

const D20: SumRules = {
  id: "d20",
  bands: [10, 15, 20, 25, 30],
  stumble: 5,
  grading: { standard: 13, step: 3 },
  criticalAt: 10,
  ...averagesOf("d20", { bonus: 2 }),
  dice: (edge) => keepOne(20, Math.sign(edge)),
};

function d20Dice(shift: number): DiceKind {
  const plain = sumDice(D20, shift);
  return {
    ...plain,
    has: { levels: true, naturals: true },
    degreeOf: (roll, difficulty) => shiftedDegree(plain.degreeOf(roll, difficulty), roll.natural),
  };
}

const SUMMED: Record<SummedId, (shift: number) => DiceKind> = {
  osr: (shift) => osrDice(averagesOf("osr", { bonus: 3 }), shift),
  aether: (shift) => sumDice(AETHER, shift),
  d20: d20Dice,
};

function bandedRules({ id, bands, checks, roll, advantage, disadvantage }: BandedProfile): SumRules {
  const [average = 0, good = 0] = bands;
  // The width of the Average band is all that a profile says about how widely its rolls spread.
  const width = good - average;
  return {
    id,
    bands,
    stumble: Math.floor(average / 2),
    grading: { standard: average + Math.round(width / 3), step: Math.max(1, Math.round(width / 2)) },
    criticalAt: 2 * width,
    checks: checks.map(({ id, label, formula, use }) => ({ id, label, uses: [use], bonus: 0, missing: formula })),
    dice: (edge) => (edge > 0 ? advantage : edge < 0 ? disadvantage : roll),
  };
}

function isGameId(id: PresetId): id is GameId {
  return id in GAMES;
}

/** Its own checks are an average runner's until an actor gives them a number. */
function customGame({ id, game, checks }: GameProfile, shift: number): DiceKind {
  const { variant, average } = game;
  const successes = game.successes.map(({ name, from }) => ({ name: prose(name), from }));
  const named = { ...game, failure: prose(game.failure), successes };
  const kind = gameDice(id, variant ? { ...VARIANTS[variant].game, average } : named, shift, variant);
  const own = checks
    .filter(({ use }) => use !== "armour")
    .map(({ id, label, use }) => ({ id, label, uses: [use], bonus: game.average }));
  return {
    ...kind,
    checks: [...own, ...kind.checks.filter((check) => !checks.some(({ use }) => check.uses.includes(use)))],
  };
}

function kindFor(profile: Dice["profile"], shift: number): DiceKind {
  if (isVariant(profile)) return gameDice(VARIANTS[profile].base, VARIANTS[profile].game, shift, profile);
  if (typeof profile === "string")
    return isGameId(profile) ? gameDice(profile, GAMES[profile], shift) : SUMMED[profile](shift);
  return "game" in profile ? customGame(profile, shift) : sumDice(bandedRules(profile), shift);
}

/** The set-up makes its dice anew for each repaint. */
const alike = memo<DiceKind>();

/** Every button of every repaint asks. */
export const diceKindOf = memoByObject(({ profile, shift = 0 }: Pick<Dice, "profile"> & { shift?: number }) =>
  alike(JSON.stringify([profile, shift]), () => kindFor(profile, shift)),
);

/** A number to reach, as these dice's game says it. */
export function markWords(dice: Dice, total: number): Part {
  return diceKindOf(dice).words?.mark(total) ?? total;
}

/** The total that it takes to reach a number, or another's roll. Even a failure is only beaten by a success. */
export function totalToReach(dice: Dice, { total, shown }: Mark): number {
  const { levelOf, thresholdOf } = diceKindOf(dice);
  return shown === undefined ? total : Math.max(levelOf(total), thresholdOf("average"));
}

/** The rolls have the same result, and the game's rule for ties parts them. */
export function isTie(dice: Dice, one: Mark, other: Mark): boolean {
  const areParted = one.tie !== undefined && other.tie !== undefined && one.tie !== other.tie;
  return areParted && totalToReach(dice, one) === totalToReach(dice, other);
}

/** A total of the one can be held against a total of the other. A rank means nothing on any dice but its own. */
export function areComparable(one: Dice, other: Dice): boolean {
  const idOf = ({ profile }: Dice): string => (typeof profile === "string" ? profile : profile.id);
  return idOf(one) === idOf(other) || (!diceKindOf(one).words && !diceKindOf(other).words);
}
