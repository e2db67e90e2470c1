import { phrase, type Phrase } from "../basics/phrase";
import type { Game, GameId } from "./profile";

const FAILURE = phrase("dice.failure");
const SUCCESS = phrase("dice.success");
const CRITICAL = phrase("dice.critical");

/** The presets of R12. */
export const GAMES: Record<GameId, Game<Phrase>> = {
  percentile: {
    throw: { family: "under", sides: 100 },
    failure: FAILURE,
    successes: [
      { name: phrase("dice.percentile.regular"), from: 100 },
      { name: phrase("dice.percentile.hard"), from: 50 },
      { name: phrase("dice.percentile.extreme"), from: 20 },
    ],
    average: 50,
  },
  under: {
    throw: { family: "under", sides: 20 },
    failure: FAILURE,
    successes: [
      { name: SUCCESS, from: 100 },
      { name: CRITICAL, from: 0 },
    ],
    average: 11,
  },
  sixes: {
    throw: { family: "count", sides: 6, successOn: 6, edgeDice: 2 },
    failure: phrase("dice.sixes.none"),
    successes: [
      { name: phrase("dice.sixes.single"), from: 1 },
      { name: phrase("dice.sixes.pair"), from: 2 },
    ],
    average: 4,
    isBestPlain: true,
  },
  highest: {
    throw: { family: "highest", sides: 6 },
    failure: phrase("dice.highest.bad"),
    successes: [
      { name: phrase("dice.highest.partial"), from: 4 },
      { name: phrase("dice.highest.full"), from: 6 },
      { name: phrase("dice.highest.pair"), from: 7 },
    ],
    average: 1,
  },
  step: {
    throw: { family: "step", wild: 6 },
    failure: FAILURE,
    successes: [
      { name: SUCCESS, from: 4 },
      { name: phrase("dice.step.raise"), from: 8 },
    ],
    average: 6,
    isBestPlain: true,
  },
  "2d6": {
    throw: { family: "sum", roll: "2d6", advantage: "3d6kh2", disadvantage: "3d6kl2" },
    failure: phrase("dice.sum.miss"),
    successes: [
      { name: phrase("dice.sum.weak"), from: 7 },
      { name: phrase("dice.sum.strong"), from: 10 },
    ],
    average: 0,
    isBestPlain: true,
  },
};

/** What a profile of one's own can start from: those, and a plain d20. */
export const STARTING_POINTS: Record<GameId | "d20", Game<Phrase>> = {
  d20: {
    throw: { family: "sum", roll: "1d20", advantage: "2d20kh", disadvantage: "2d20kl" },
    failure: FAILURE,
    successes: [
      { name: SUCCESS, from: 12 },
      { name: CRITICAL, from: 20 },
    ],
    average: 1,
  },
  ...GAMES,
};
