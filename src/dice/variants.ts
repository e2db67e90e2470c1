import { phrase, plural, type Phrase } from "../basics/phrase";
import { countFamily } from "./families/count";
import type { Family } from "./families/family";
import { levelsFamily, type Levels } from "./families/levels";
import { stepFamily } from "./families/step";
import { GAMES } from "./games";
import type { Game, GameId, VariantId } from "./profile";

// One game's own degrees, on a preset's dice (R13). Its runners' numbers are those of the preset.

interface Variant {
  base: GameId;
  game: Game<Phrase>;
  family: Family;
}

const [SUCCESS, CRITICAL, FUMBLE] = [phrase("dice.success"), phrase("dice.critical"), phrase("dice.fumble")];
const SPECIAL = phrase("dice.levels.special");
const HIGHER_ROLL = { by: (shown: number) => shown, rule: phrase("dice.tie.higherRoll") };
/** With these games' d100, nothing above this succeeds. */
const MOST = 95;

function byLevels(base: "percentile" | "under", names: Phrase[], levels: Levels): Variant {
  const family = levelsFamily(base === "percentile" ? 100 : 20, levels);
  const successes = names.map((name, place) => ({ name, from: family.ranks[place] ?? 0 }));
  return { base, game: { ...GAMES[base], successes, isBestPlain: family.excels !== undefined }, family };
}

function eitherWay(by: number): Levels["tasks"] {
  return {
    easy: { need: (skill) => skill + by, mark: phrase("dice.levels.over", { by }) },
    hard: { need: (skill) => skill - by, mark: phrase("dice.levels.under", { by }) },
  };
}

const coc7 = byLevels("percentile", [...GAMES.percentile.successes.map(({ name }) => name), CRITICAL], {
  id: "coc7",
  reached: [
    (shown, skill) => shown <= skill && shown < 100,
    (shown, skill) => shown <= skill / 2 && shown < 100,
    (shown, skill) => shown <= skill / 5 && shown < 100,
    (shown) => shown === 1,
  ],
  fumble: { name: FUMBLE, at: (shown, need) => shown === 100 || (shown > MOST && need < 50) },
  hardLevel: (skill) => skill / 2,
  tie: { by: (_, skill) => skill, rule: phrase("dice.tie.higherSkill") },
  excels: 3,
  dodges: true,
});

const isDouble = (shown: number): boolean => shown % 11 === 0 || shown === 1 || shown === 100;
const deltagreen = byLevels("percentile", [SUCCESS, CRITICAL], {
  id: "deltagreen",
  reached: [
    (shown, skill) => shown <= Math.max(1, skill) && shown < 100,
    (shown, skill) => shown <= Math.max(1, skill) && shown < 100 && isDouble(shown),
  ],
  fumble: { name: phrase("dice.levels.criticalFailure"), at: isDouble },
  tasks: eitherWay(20),
  tie: HIGHER_ROLL,
});

const brp = byLevels("percentile", [SUCCESS, SPECIAL, CRITICAL], {
  id: "brp",
  reached: [
    (shown, skill) => shown <= Math.min(MOST, skill),
    (shown, skill) => shown <= Math.round(skill / 5),
    (shown, skill) => shown <= Math.ceil(skill / 20),
  ],
  fumble: { name: FUMBLE, at: (shown, skill) => shown >= Math.min(100, MOST + Math.ceil(skill / 20)) },
  tasks: {
    easy: { need: (skill) => skill * 2, mark: phrase("dice.levels.twice") },
    hard: { need: (skill) => Math.ceil(skill / 2), mark: phrase("dice.levels.half") },
  },
  tie: HIGHER_ROLL,
  excels: 3,
});

const rqg = byLevels("percentile", [SUCCESS, SPECIAL, CRITICAL], {
  id: "rqg",
  reached: [
    (shown, skill) => shown <= Math.min(MOST, Math.max(5, skill)),
    (shown, skill) => shown <= Math.min(MOST, Math.round(skill / 5)),
    (shown, skill) => shown <= Math.max(1, Math.round(skill / 20)),
  ],
  // The worst twentieth of the failures.
  fumble: { name: FUMBLE, at: (shown, skill) => shown > 100 - Math.max(1, Math.ceil((91 - skill) / 20)) },
  tasks: eitherWay(20),
  excels: 3,
});

const dragonbane = byLevels("under", [SUCCESS, phrase("dice.levels.dragon")], {
  id: "dragonbane",
  reached: [(shown, skill) => shown <= skill && shown < 20, (shown) => shown === 1],
  fumble: { name: phrase("dice.levels.demon"), at: (shown) => shown === 20 },
  tie: { by: (shown) => -shown, rule: phrase("dice.tie.lowerRoll") },
  stacks: true,
});

const saves = byLevels("under", [SUCCESS], {
  id: "saves",
  reached: [(shown, score) => shown <= score],
});

const sixes = countFamily({ family: "count", sides: 6, successOn: 6, edgeDice: 2 }, [1, 3]);
const coriolis: Variant = {
  base: "sixes",
  game: {
    ...GAMES.sixes,
    isBestPlain: false,
    successes: [
      { name: phrase("dice.sixes.limited"), from: 1 },
      { name: CRITICAL, from: 3 },
    ],
  },
  family: {
    ...sixes,
    words: (name) => ({
      ...sixes.words(name),
      result: ({ total }) => name(total),
      unnamed: () => "",
      mark: (count) =>
        count > 1 ? plural("dice.count.sixes", count) : phrase(`dice.sixes.${count ? "single" : "none"}`),
    }),
  },
};

const swade: Variant = {
  base: "step",
  game: GAMES.step,
  family: {
    ...stepFamily({ family: "step", wild: 6 }, [4, 8]),
    step: 2,
    rollOfExtra: stepFamily({ family: "step", wild: 0 }, [4, 8]).rollOf,
  },
};

export const VARIANTS: Record<VariantId, Variant> = { coc7, deltagreen, brp, rqg, dragonbane, saves, coriolis, swade };

export function isVariant(id: unknown): id is VariantId {
  return typeof id === "string" && Object.hasOwn(VARIANTS, id);
}

/** The preset whose numbers these dice take. */
export function baseOf(profile: unknown): unknown {
  return isVariant(profile) ? VARIANTS[profile].base : profile;
}
