import { sum } from "../basics/fields";
import { memo } from "../basics/memo";
import { phrase, type Part } from "../basics/phrase";
import { chancesOf, chanceThat } from "./distribution";
import { BANDS, type Band, type DiceKind } from "./kind";
import { worthOf, type WorthRule } from "./naturals";
import type { Mark } from "./outcome";
import { diceKindOf, totalToReach } from "./presets";
import type { Dice } from "./profile";
import type { Chances, RollSpec } from "./roll";

// The exact chance that a check works.

/** Someone or something that a roll must reach: `roll * scale` against `rival * scale + lead`. */
export interface Rival {
  runner?: string;
  roll: Mark | RollSpec;
  /** The number is on the rival's sheet, and was never rolled in the open. */
  fromSheet?: boolean;
  scale?: number;
  lead?: number;
  winsTies?: boolean;
}

/** What counts as the check working. */
export interface Goal {
  rivals: Rival[];
  /** Reaching any one rival is enough. */
  any?: boolean;
  scale?: number;
  /** In a race a critical failure covers no ground, where otherwise it loses outright. */
  race?: boolean;
  banded?: boolean;
  /** It is added to the roll, for a way that is so much easier than the usual one. */
  ease?: number;
  naturals?: WorthRule;
  isAttack?: boolean;
}

/** Below every skill, and so it tells nothing of the roller's. */
export const LOSES_TIES = -1;

/** A roll as it is held against a defence. */
export function asAttack<Roll extends Mark>(kind: DiceKind, roll: Roll): Roll {
  return kind.has.dodges ? { ...roll, tie: LOSES_TIES } : roll;
}

export type BandChances = { band: Band; name?: Part; chance: number }[];

function beats(kind: DiceKind, own: Mark, theirs: Mark, goal: Goal, rival: Rival): boolean {
  if (goal.isAttack) return kind.reaches(asAttack(kind, own), theirs);
  if (!goal.race) return rival.winsTies ? !kind.reaches(theirs, own) : kind.reaches(own, theirs);
  return (
    kind.groundOf(own) * (goal.scale ?? 1) >= kind.groundOf(theirs) * (rival.scale ?? 1) + (rival.lead ?? 0) - 1e-9
  );
}

const sorted = new WeakMap<Chances, { by: DiceKind["compare"]; order: Chances }>();

function worstFirst({ compare }: DiceKind, chances: Chances): Chances {
  const known = sorted.get(chances);
  const order = known?.by === compare ? known.order : chances.toSorted(compare);
  sorted.set(chances, { by: compare, order });
  return order;
}

/** For each result of one's own, from the worst, the chance that it beats the rival. A better one beats all that a worse does. */
function chancesAgainst(own: Chances, theirs: Chances, wins: (own: Mark, theirs: Mark) => boolean): number[] {
  const fumbles = theirs.filter(({ fumble }) => fumble);
  let [next, beaten] = [fumbles.length, 0];
  return own.map((mine) => {
    // A fixed number can be passed by a roll that is no better against other rolls.
    if (mine.fumble || theirs.length === 1) return chanceThat(theirs, (their) => wins(mine, their));
    for (let their = theirs[next]; their && wins(mine, their); their = theirs[++next]) beaten += their.chance;
    return fumbles.reduce((chance, their) => (wins(mine, their) ? chance + their.chance : chance), beaten);
  });
}

function eased(kind: DiceKind, chances: Chances | null, ease = 0): Chances | null {
  if (!chances || ease === 0) return chances;
  return chances.map((result) => ({ ...result, total: kind.improve(result.total, ease) }));
}

function workOut(kind: DiceKind, spec: RollSpec, goal: Goal): number | null {
  const results = eased(kind, chancesOf(spec), goal.ease);
  if (!results) return null;
  const worth = (result: Chances[number]): Chances[number] => worthOf(result, result.total - spec.bonus, goal.naturals);
  const own = worstFirst(kind, goal.naturals ? results.map(worth) : results);
  // For each result, the chance that it beats every rival or, where any will do, that it beats none.
  let all = own.map(() => 1);
  for (const rival of goal.rivals) {
    const theirs = "dice" in rival.roll ? chancesOf(rival.roll) : [{ ...rival.roll, chance: 1 }];
    if (!theirs) return null;
    const each = chancesAgainst(own, worstFirst(kind, theirs), (mine, their) => beats(kind, mine, their, goal, rival));
    all = each.map((chance, at) => (all[at] ?? 0) * (goal.any ? 1 - chance : chance));
  }
  const works = own.map(({ chance }, at) => chance * (goal.any ? 1 - (all[at] ?? 0) : (all[at] ?? 0)));
  return Math.max(0, Math.min(1, sum(works)));
}

/** Runners who are alike have the same odds, and most repaints leave them as they were. */
const goals = memo<number | null>();
const bands = memo<BandChances>();

/** Null if the dice of the roll, or of a rival, cannot be worked out. */
export function chanceOfGoal(kind: DiceKind, spec: RollSpec, goal: Goal): number | null {
  return goals(JSON.stringify([kind.key, spec, goal]), () => workOut(kind, spec, goal));
}

export function bandChancesOf(kind: DiceKind, spec: RollSpec, ease = 0): BandChances {
  return bands(JSON.stringify([kind.key, spec, ease]), () => {
    const results = eased(kind, chancesOf(spec), ease) ?? [];
    const all = BANDS.map((band) => ({ band, chance: chanceThat(results, (roll) => kind.bandOf(roll) === band) }));
    if (!kind.words) return all;
    // Such a game's players know its own words, and not the bands.
    const { mark } = kind.words;
    const nameOf = (band: Band): Part => {
      if (band === "poor") return phrase("degree.failure");
      const total = mark(kind.improve(kind.thresholdOf(band), -ease));
      return typeof total === "number" ? phrase("dice.from", { total }) : total;
    };
    return all.filter(({ chance }) => chance > 0).map((one) => ({ ...one, name: nameOf(one.band) }));
  });
}

/** The least total with which the check works. There is none while a rival has yet to roll. */
export function totalForGoal(dice: Dice, spec: RollSpec, goal: Goal): number | undefined {
  const kind = diceKindOf(dice);
  const marks = goal.rivals.flatMap((rival) => ("dice" in rival.roll ? [] : { rival, mark: rival.roll }));
  if (marks.length < goal.rivals.length) return undefined;
  const ease = goal.ease ?? 0;
  if (!goal.race)
    return kind.improve(Math[goal.any ? "min" : "max"](...marks.map(({ mark }) => totalToReach(dice, mark))), -ease);
  const keepsUp = (own: Mark): boolean =>
    marks.every(({ rival, mark }) => beats(kind, { ...own, total: kind.improve(own.total, ease) }, mark, goal, rival));
  return worstFirst(kind, chancesOf(spec) ?? []).find((own) => !own.fumble && keepsUp(own))?.total;
}
