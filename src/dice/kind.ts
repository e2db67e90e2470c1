import type { Key, Part, Phrase } from "../basics/phrase";
import type { Degree, Grading } from "./difficulty";
import type { Face, Graded, Mark, Outcome, StoryTag } from "./outcome";
import type { Check, Rating } from "./profile";
import type { RollSpec } from "./roll";

/** How well a check went, from worst to best (C15). */
export const BANDS = ["poor", "average", "good", "exceptional", "extraordinary", "legendary"] as const;
export type Band = (typeof BANDS)[number];

/** What a player adds to a check besides their number. */
interface Aids {
  /** Net advantage, from -2 to 2. */
  edge: number;
  skilled?: boolean;
  tag?: StoryTag;
  isExtra?: boolean;
}

export interface DiceWords {
  /** Such as "23 under 60: a hard success". Without `under`, it keeps the runner's number to itself. */
  result: (roll: Graded) => Part;
  /** The roll without its result, in a game whose results only hold for a standard task. */
  unnamed?: (roll: Graded) => Part;
  /** What a roll must be to reach this total. */
  mark: (total: number) => Part;
  /** The dice as they fell, marked by whether they count. */
  faces?: (faces: Face[], roll: Graded) => Face[];
  /** Who wins when two rolls have the same result, if the game says. */
  tie?: Phrase;
  /** What a runner's number is, what a difficulty's is, and what to type for a roll of real dice. */
  number: Key;
  difficulty: Key;
  typing: Phrase;
}

/** All that a game's dice decide. Nothing outside this folder judges a total, or asks which dice are in use. */
export interface DiceKind {
  /** Runners' numbers are kept under it, so a game's variant has that of its preset. */
  id: string;
  /** It changes whenever the rules do, as when a profile is edited, so that what is worked out can be kept under it. */
  key: string;
  /** An average runner's checks. */
  checks: Check[];
  /** An average runner's number for any other check. A `BandedProfile` knows none. */
  average?: Rating;
  /** What these dice have beyond a number and one advantage. */
  has: {
    /** Their total is no sum, so that neither a carry nor an easier way adds to it (O8). */
    ranks?: boolean;
    /** Their difficulties cannot be shifted. */
    fixed?: boolean;
    /** A roll means nothing without the runner's number, even a typed one. */
    targets?: boolean;
    skills?: boolean;
    tags?: boolean;
    doubleEdge?: boolean;
    /** A defence wins any tie with an attack. */
    dodges?: boolean;
    /** What a chase counts as critical has another name in their game, or none. */
    plainDegrees?: boolean;
    /** Minor characters roll other dice. */
    extras?: boolean;
    fumbles?: boolean;
    /** The face of their d20 can change a degree. */
    naturals?: boolean;
    /** Their game lets a plain run succeed without a roll. */
    sureRuns?: boolean;

    /** Bonuses grow with a hero's level, so the game system may shift the bands. */
    levels?: boolean;
  };
  /** The die that a fate point buys, and what it makes of a check. */
  fate?: { die: RollSpec; add: (check: Outcome, die: Outcome) => Outcome };

  /** What their game calls things. Dice without this speak of totals and bands. */
  words?: DiceWords;

  rollOf: (rating: Rating & { extra?: string }, aids: Aids) => RollSpec;
  /** Greater for the roll that a runner would rather make. */
  meanTotalOf: (spec: RollSpec) => number;
  /** A total that is better by this much, or worse if it is negative. */
  improve: (total: number, by: number) => number;

  bandOf: (roll: Mark) => Band;
  /** The worst total that is in this band. */
  thresholdOf: (band: Band) => number;
  /** What an idea that needs no roll counts as: the start of Good, or this roll's mean if that is better (D16). */
  sureTotalOf: (spec: RollSpec | undefined) => number;
  /** A runner who is good at a check passes its standard about 60 times in 100 (O3). */
  grading: Grading;
  /** A difficulty that these dice can have. One that was written for other dice becomes the nearest grade. */
  ownDifficulty: (difficulty: number) => number;
  degreeOf: (roll: Graded, difficulty: number) => Degree;
  /** What a roll's total is worth against another roll. */
  levelOf: (total: number) => number;
  /** Sorts rolls from worst to best, with critical failures first. */
  compare: (roll: Mark, other: Mark) => number;
  /** Whether a roll succeeds against another, or against a number. */
  reaches: (roll: Mark & Pick<Outcome, "source">, mark: Mark) => boolean;
  /** How far a roll moves a runner, in thirds of a metre. */
  groundOf: (roll: Mark) => number;
  /** The roll is so bad that a rider in the air may fall (D10). */
  stumbles: (roll: Mark) => boolean;
}
