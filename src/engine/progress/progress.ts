import { SIDES } from "../../basics/fields";
import type { Part, Phrase } from "../../basics/phrase";
import type { Runner } from "../runners/runner";
import { activeOn, type Chase } from "../state/chase";

// One account of who is how far ahead, whatever the procedure. The chart and the map draw from it.

/** A chase is played in phases, such as rounds or obstacles. */
export interface Phase {
  /** How many are over. */
  passed: number;
  /** The next has begun. */
  isUnderWay: boolean;
  /** What the next is called on the chart. */
  title: Phrase;
}

export interface Lead {
  /** The prey whose lead it is. A lead that all the prey share has none. */
  runner?: string;
  name: Part;
  /** Null once that prey is out of the chase. */
  value: number | null;
}

/** How far along its way a runner has come. */
export interface Position {
  runner: Runner;
  at: number;
}

export interface Progress {
  /** What leads and positions are measured in. A space is one of the scene's, however long that is. */
  unit: "metres" | "spaces";
  /** At a lead of 0 the prey are caught, and at `escapeAt` they get away. */
  leads: Lead[];
  escapeAt: number | null;
  positions: Position[];
}

export interface ProgressRules<State extends Chase = Chase> {
  /** Such as "Round 3". */
  phaseName: (number: number) => Phrase;
  phaseOf: (chase: State) => Phase;
  progressOf: (chase: State) => Progress;
}

const SPACES_A_PHASE = 2;

/** Positions, in spaces, where each side keeps together and the whole chase moves on with every phase. */
export function positionsBySide(chase: Chase, passed: number, lead: number): Position[] {
  return SIDES.flatMap((side) =>
    activeOn(chase, side).map((runner) => ({ runner, at: passed * SPACES_A_PHASE + (side === "prey" ? lead : 0) })),
  );
}

/** How many phases a chase usually takes, given the share of chases that are over by each. Null if most go on longer. */
export function medianOf({ overBy }: { overBy: number[] }): number | null {
  const median = overBy.findIndex((share) => share >= 0.5);
  return median < 0 ? null : median;
}
