import { phrase, type Key, type Part } from "../../basics/phrase";
import type { Graded } from "../outcome";
import type { ThrowOf } from "../profile";
import type { Rolling, RollSpec } from "../roll";
import { keepOne } from "../sum";
import { requireResult, type Family } from "./family";

// One die, at or under the runner's number. The ranks are the game's levels of success, from 1 for a plain one.

const [MISS, NEAR_MISS] = [-1, 0];
/** In per cent of the number: what an easy task allows, and a hard one in a game that has no such level. */
const [EASY, HARD] = [125, 75];
/** With d100, this and above is a critical failure for whoever needs less than half. */
const WEAK_FUMBLE = 96;

/** The highest roll that reaches a share of the number. A 1 always does. */
function needOf(number: number, share: number): number {
  return Math.max(1, Math.floor((number * share) / 100));
}

/** What a d100 would have shown with another tens die. Its "00" and "0" are 100. */
function withTens(percentile: number, tens: number): number {
  return (tens % 10) * 10 + (percentile % 10) || 100;
}

function chooser(edge: number): (first: number, second: number) => number {
  return edge > 0 ? Math.min : Math.max;
}

function* rollWithTensDie(edge: number): Rolling {
  const first = (yield "1d100").total;
  const second = withTens(first, (yield "1d10").total);
  const total = chooser(edge)(first, second);
  return {
    total,
    faces: [
      [100, first, first === total ? 1 : 0],
      [100, second, first === total ? 0 : 1],
    ],
  };
}

/** The chance of each face, from 1. */
function faceChances(sides: number, edge: number): number[] {
  if (Math.abs(edge) > 1) {
    const highest = (face: number): number => (face ** 3 - (face - 1) ** 3) / sides ** 3;
    return Array.from({ length: sides }, (_, below) => highest(edge < 0 ? below + 1 : sides - below));
  }
  const chances = new Array<number>(sides).fill(edge === 0 ? 1 / sides : 0);
  const others = edge === 0 ? 0 : sides === 100 ? 10 : sides;
  for (let first = 1; first <= sides; first++)
    for (let other = 1; other <= others; other++) {
      const face = chooser(edge)(first, sides === 100 ? withTens(first, other) : other);
      chances[face - 1] = (chances[face - 1] ?? 0) + 1 / sides / others;
    }
  return chances;
}

/** `rules` tells one way of reading the die from another. */
export function underRoll(
  sides: number,
  number: number,
  edge: number,
  rules: string,
  read: (shown: number, under: number) => Graded,
): RollSpec {
  const hasTensDie = sides === 100 && edge !== 0;
  return {
    dice: hasTensDie ? "1d100 + 1d10" : keepOne(sides, -edge),
    bonus: 0,
    under: number,
    method: {
      id: `under ${sides} ${number} ${edge} ${rules}`,
      roll: hasTensDie ? () => rollWithTensDie(edge) : undefined,
      // A tens die cannot be written as one formula, so such a roll is for the GM to accept.
      meantBy: (dice) => (dice.includes("+") ? "" : dice),
      read: ({ total, under }, added) => read(requireResult(total, 1, sides), under ?? number + added),
      chancesWith: (bonus) =>
        faceChances(sides, edge).map((chance, place) => ({ ...read(place + 1, number + bonus), chance })),
    },
  };
}

/** Such as "23 under 60", and its result. A roll whose number is kept from the reader has only its result. */
export function againstNumber({ shown = 0, under }: Graded, result?: Part): Part {
  if (under === undefined) return result ?? "";
  if (!result) return phrase("dice.under.unnamed", { shown, under });
  return phrase(`dice.under.${shown < under ? "under" : shown > under ? "over" : "at"}`, { shown, under, result });
}

export function underFamily({ sides }: ThrowOf<"under">, named: number[]): Family {
  const [plain = 100, ...better] = named;
  const hasHard = (better[0] ?? 0) > 0;
  const shares = hasHard ? named : [plain, (plain * HARD) / 100, ...better];
  const shareAt = (rank: number): number => shares[rank - 1] ?? (plain * EASY) / 100;
  const fumbles = (shown: number, need: number): boolean =>
    shown === sides || (sides === 100 && shown >= WEAK_FUMBLE && need < sides / 2);
  const read = (shown: number, under: number): Graded => {
    const fumble = fumbles(shown, needOf(under, plain)) || undefined;
    const level = shares.findLastIndex((share) => shown <= needOf(under, share)) + 1;
    const missed = shown <= needOf(under, shareAt(NEAR_MISS)) ? NEAR_MISS : MISS;
    return { total: fumble ? MISS : level || missed, shown, under, fumble };
  };
  return {
    rollOf: (number, edge) => underRoll(sides, number, edge, shares.join(), read),
    ranks: named.map((_, place) => (hasHard || place === 0 ? place + 1 : place + 2)),
    range: [NEAR_MISS, shares.length],
    fumblesAt: ({ shown, under }, difficulty) =>
      shown !== undefined && under !== undefined && fumbles(shown, needOf(under, shareAt(difficulty))),
    words: (called) => {
      // The game has no name for the ranks that only an easy or a hard task needs.
      const nameOf = (rank: number, easy: Key, hard: Key): Part =>
        rank === NEAR_MISS ? phrase(easy) : rank === 2 && !hasHard ? phrase(hard) : called(rank);
      const resultOf = ({ total, fumble }: Graded): Part =>
        fumble ? phrase("dice.fumble") : nameOf(total, "dice.under.nearMiss", "dice.under.clear");
      return {
        result: (roll) => againstNumber(roll, resultOf(roll)),
        unnamed: hasHard ? undefined : (roll) => againstNumber(roll),
        mark: (rank) => nameOf(rank, "dice.under.easy", "dice.under.hard"),
        number: "dice.under.number",
        difficulty: "dice.under.difficulty",
        typing: phrase("dice.under.typing", { sides }),
      };
    },
  };
}
