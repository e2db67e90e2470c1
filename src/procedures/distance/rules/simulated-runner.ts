import type { Side } from "../../../basics/fields";
import type { Gambit } from "./facts";
import { edgeOfGambit, WINDED_FOR } from "./gambits";
import { gambitOddsOf, type RunnerStats } from "./stats";
import type { Contender } from "./strategy";

/** One runner of the simulation. It is used again for every chase, since thousands are played for one forecast. */
export class SimulatedRunner implements Contender {
  readonly side: Side;
  readonly temper: Contender["temper"];
  driver: SimulatedRunner | undefined;
  position = 0;
  stride = 0;
  usualStride = 0;
  gained = 0;
  gambitChance = 0;
  stealth = 0;
  hasRolled = false;
  isAway = false;
  isWinded = false;
  isWindedNext = false;
  isAtItsWorst = false;
  isAssistedNow = false;
  isAssistedNext = false;
  isHinderedNext = false;
  #isHinderedNow = false;
  /** How many more obstacles it is winded for, this one included. */
  #winded = 0;

  /** `isPlayed` says that a player plays someone in its crew. */
  constructor(
    private readonly stats: RunnerStats,
    readonly isPlayed: boolean,
  ) {
    this.side = stats.runner.side;
    this.temper = stats.runner.temper;
  }

  get #edge(): number {
    return Number(this.isAssistedNow) - Number(this.#isHinderedNow) - Number(this.isWinded);
  }

  begin(position: number): void {
    this.position = position;
    this.gained = this.#winded = 0;
    this.isAway = this.isAssistedNext = this.isHinderedNext = false;
  }

  /** Comes to the obstacle with this index. */
  meet(at: number, canHide: boolean): void {
    this.stride = this.usualStride = this.stats.movements[at]?.with(0).mean ?? 0;
    this.hasRolled = false;
    this.stealth = canHide ? this.stats.stealth : 0;
    this.isWinded = this.#winded-- > 0;
    this.isWindedNext = this.#winded > 0;
    this.isAssistedNow = this.isAssistedNext;
    this.#isHinderedNow = this.isHinderedNext;
    this.isAssistedNext = this.isHinderedNext = false;
  }

  /** Its turn has come, with whatever help it has had by now. */
  weighGambits(at: number): void {
    const { gambitChance, isAtItsWorst } = gambitOddsOf(this.stats.movements[at], this.#edge);
    this.gambitChance = gambitChance;
    this.isAtItsWorst = isAtItsWorst;
  }

  /** `luck` is from 0 up to 1. */
  roll(at: number, luck: number, gambit: Gambit | undefined, target: Contender | undefined): void {
    const spread = this.stats.movements[at]?.with(this.#edge + edgeOfGambit(gambit, this.driver !== undefined));
    this.stride = spread?.grounds[Math.floor(luck * spread.grounds.length)] ?? 0;
    this.hasRolled = true;
    if (gambit === "sprint") [this.#winded, this.isWindedNext] = [WINDED_FOR, true];
    if (!target || luck < (spread?.poor ?? 1)) return;
    if (gambit === "hinder") target.isHinderedNext = true;
    else if (target === this.driver && !target.hasRolled) target.isAssistedNow = true;
    else target.isAssistedNext = true;
  }
}
