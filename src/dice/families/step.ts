import { phrase } from "../../basics/phrase";
import { bestThrow } from "../counted-faces";
import { explodingDie } from "../distribution";
import type { Graded } from "../outcome";
import type { ThrowOf } from "../profile";
import { roundWithin, type Family } from "./family";

// The runner's die and a wild die, both exploding, of which the higher counts. The rank is that total.

const EDGE_BONUS = 2;
/** Beyond the largest die each step is a bonus. Below the smallest, the runner is unskilled. */
const [SMALLEST, LARGEST] = [4, 12];
const UNSKILLED = -2;

function chancesOfHigher(sides: number, wild: number): Map<number, number> {
  const totals = new Map<number, number>();
  for (const [own, p] of explodingDie(sides))
    for (const [other, q] of wild > 0 ? explodingDie(wild) : [[0, 1] as const])
      totals.set(Math.max(own, other), (totals.get(Math.max(own, other)) ?? 0) + p * q);
  return totals;
}

export function stepFamily({ wild }: ThrowOf<"step">, ranks: number[]): Family {
  const graded = (total: number, isAllOnes: boolean): Graded => ({
    total,
    shown: total,
    fumble: (wild > 0 && isAllOnes) || undefined,
  });
  return {
    rollOf: (number, edge) => {
      const sides = roundWithin(number, SMALLEST, LARGEST);
      const bonus = (number < SMALLEST ? UNSKILLED : Math.max(0, Math.round(number) - LARGEST)) + edge * EDGE_BONUS;
      return {
        dice: wild > 0 ? `{1d${sides}x,1d${wild}x}kh` : `1d${sides}x`,
        bonus,
        method: {
          id: "step",
          meantBy: (dice) => dice.replace(/(?<=[{,])d/g, "1d").replace(new RegExp(`x=?(${sides}|${wild})`, "g"), "x"),
          read: ({ total, faces }, added) =>
            graded(
              total + added,
              faces ? faces.length === 2 && faces.every(([, value]) => value === 1) : total - bonus === 1,
            ),
          chancesWith: (added) =>
            [...chancesOfHigher(sides, wild)].map(([total, chance]) => ({
              ...graded(total + added, total === 1),
              chance,
            })),
        },
      };
    },
    ranks,
    words: (name) => ({
      result: ({ total, fumble }) => (fumble ? phrase("dice.step.fumble") : name(total)),
      mark: (total) => total,
      faces: bestThrow,
      number: "dice.step.number",
      difficulty: "dice.sum.difficulty",
      typing: phrase("dice.step.typing"),
    }),
  };
}
