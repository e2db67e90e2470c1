import type { BySide } from "../../../basics/fields";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Draft } from "../../../engine/rules/draft";
import type { RoundState } from "../../../engine/rules/rounds";
import type { ChaseRunner } from "../../../engine/state/chase";
import type { ClockFact, ClockOptions, ClockTraits, Deed, SideObstacle } from "./facts";

export interface ClockRunner extends ChaseRunner, ClockTraits {
  spent: number;
  held: number;
  /** Loses an action when its side's next turn begins, and `lost` counts it then (C20). */
  stalled: boolean;
  lost: number;
  /** The round's obstacle, once it has missed the difficulty (O5). */
  missedAt?: string;
}

export interface ClockChase extends RoundState<ClockRunner>, ClockOptions {
  die: number;
  clock: number;
  /** Where the clock began. */
  start: number;

  /** Somebody has done something other than run in this round. */
  isEventful: boolean;

  score: BySide<number>;
  carry: BySide<number>;
  obstacles: SideObstacle[];
  /** The obstacle that both sides run through in this round. */
  roundObstacle: (Obstacle & { id: string }) | null;
  /** How many obstacles have taken a name from the stock. */
  stockUsed: number;
  deeds: Deed[];
  /** Tied rounds in a row. */
  ties: number;
}

export type ClockDraft = Draft<ClockChase, ClockFact>;
