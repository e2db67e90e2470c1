import type { Part } from "../basics/phrase";
import { chancesOf, chanceThat, meanOf } from "./distribution";
import { countFamily } from "./families/count";
import type { Family } from "./families/family";
import { highestFamily } from "./families/highest";
import { stepFamily } from "./families/step";
import { summedFamily } from "./families/summed";
import { underFamily } from "./families/under";
import { groundFor } from "./ground";
import type { DiceKind } from "./kind";
import { PURPOSES, type Check, type Game, type VariantId } from "./profile";
import type { Mark } from "./outcome";
import type { Chances } from "./roll";
import { bandedBy, compareSums, reachesSum } from "./sum";
import { VARIANTS } from "./variants";

// The dice of any game that names its own degrees (R12).

/** A difficulty that is far beyond these dice was written for a d20, and is easy up to one number and hard from another. */
const D20_DCS = { least: 9, easy: 11, hard: 16 };
/** A rider in the air may fall on the worst rolls, up to this share of an average runner's. */
const STUMBLING = 0.15;

function familyOf({ throw: thrown, successes }: Game<Part>): Family {
  const from = successes.map((success) => success.from);
  switch (thrown.family) {
    case "sum":
      return summedFamily(thrown, from);
    case "under":
      return underFamily(thrown, from);
    case "count":
      return countFamily(thrown, from);
    case "highest":
      return highestFamily(thrown, from);
    case "step":
      return stepFamily(thrown, from);
  }
}

/** The best rank that is so rare, with all below it. */
function stumbleOf(average: Chances | null): number {
  const atMost = (rank: number): number => chanceThat(average ?? [], ({ total }) => total <= rank);
  return Math.max(...(average ?? []).map(({ total }) => total).filter((rank) => atMost(rank) <= STUMBLING));
}

/** One check for each purpose, and named for it. */
function averageChecks(bonus: number): Check[] {
  return PURPOSES.filter((purpose) => purpose !== "armour").map((purpose) => ({ id: purpose, uses: [purpose], bonus }));
}

export function gameDice(id: string, game: Game<Part>, wantedShift: number, variant?: VariantId): DiceKind {
  const family = variant ? VARIANTS[variant].family : familyOf(game);
  const { ranks, step = 1, levelOf = (rank: number): number => rank } = family;
  const [easiest, hardest] = family.range ?? [-Infinity, Infinity];
  // A few levels leave no room for a shift.
  const isFixed = Number.isFinite(hardest);
  const shift = isFixed ? 0 : wantedShift;
  const [plain = 0, ...better] = ranks;
  const critical = family.excels ?? better.at(-1) ?? Infinity;
  const isOpenEnded = game.throw.family !== "under" && game.throw.family !== "highest";
  // Good is what a hard task takes, and Exceptional is critical. The last two are as far beyond that again.
  const beyond = [1, 2].map((times) => (isOpenEnded ? critical + times * (critical - plain) : Infinity));
  const bands = [plain, plain + step, Math.max(critical, plain + step), ...beyond];
  const { bandOf, thresholdOf } = bandedBy(bands, shift);
  const levelled = <Roll extends Mark>(roll: Roll): Roll => ({ ...roll, total: levelOf(roll.total) });
  const average = chancesOf(family.rollOf(game.average, 0))?.map(levelled) ?? null;
  const compare = (roll: Mark, other: Mark): number =>
    compareSums(levelled(roll), levelled(other)) ||
    (roll.tie === undefined || other.tie === undefined ? 0 : roll.tie - other.tie);
  const [groundOf, stumble] = [groundFor(average), stumbleOf(average)];
  const nameOf = (rank: number): Part =>
    game.successes[ranks.findLastIndex((from) => rank >= from)]?.name ?? game.failure;
  return {
    id,
    key: JSON.stringify([game, shift, variant]),
    checks: averageChecks(game.average),
    average: { bonus: game.average },
    has: {
      fixed: isFixed,
      ranks: !family.isSummed,
      targets: game.throw.family === "under",
      fumbles: game.throw.family === "step",
      doubleEdge: family.stacks,
      dodges: family.dodges,
      plainDegrees: game.isBestPlain,
      extras: family.rollOfExtra && true,
    },
    words: family.words(nameOf),
    rollOf: ({ bonus, extra }, { edge, isExtra }) => {
      const rollOf = (isExtra && family.rollOfExtra) || family.rollOf;
      const spec = rollOf(bonus, family.stacks ? edge : Math.sign(edge));
      return extra && family.isSummed ? { ...spec, dice: `${spec.dice} + ${extra}` } : spec;
    },
    meanTotalOf: meanOf,
    improve: (total, by) => total + by,
    bandOf,
    thresholdOf,
    sureTotalOf: (spec) => Math.max(thresholdOf("good"), spec ? Math.floor(meanOf(spec)) : -Infinity),
    grading: { standard: plain, step },
    ownDifficulty: (difficulty) => {
      const grade = difficulty <= D20_DCS.easy ? -1 : difficulty >= D20_DCS.hard ? 1 : 0;
      const isForeign = difficulty > hardest && difficulty >= D20_DCS.least;
      return Math.max(easiest, Math.min(hardest, isForeign ? plain + grade * step : difficulty));
    },
    degreeOf: (roll, difficulty) => {
      if (roll.fumble ?? family.fumblesAt?.(roll, difficulty)) return "criticalFailure";
      if (roll.total < difficulty) return "failure";
      return roll.total >= critical + (isOpenEnded ? Math.max(0, difficulty - plain) : 0) ? "critical" : "success";
    },
    levelOf,
    compare,
    reaches: (roll, mark) => {
      if (mark.shown === undefined || roll.source === "waived") return reachesSum(roll, mark);
      // Against another roll, a failure wins nothing, however badly the other went.
      return !roll.fumble && roll.total >= plain && compare(roll, mark) >= 0;
    },
    groundOf: (roll) => groundOf(levelled(roll)),
    stumbles: ({ total, fumble }) => fumble === true || levelOf(total) <= stumble,
  };
}
