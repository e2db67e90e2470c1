import { sum, type Side } from "../../../basics/fields";
import { isDriven, type RunnersInPlay } from "../../../engine/runners/modes";
import type { Runner } from "../../../engine/runners/runner";
import { activeOn } from "../../../engine/state/chase";
import { isStopped } from "../../../engine/state/stops";
import type { ClockChase, ClockRunner } from "./chase";
import type { ClockTraits } from "./facts";

type Shares = Pick<ClockChase, "asOne"> & RunnersInPlay;

/** A vehicle or a mount has none while somebody drives it (D17). */
export function ownActions(lineup: RunnersInPlay, runner: Runner & ClockTraits): number {
  return isDriven(lineup, runner) ? 0 : runner.actions;
}

/** The actions of those of these runners who are on this side. */
export function totalActions(lineup: RunnersInPlay, side: Side, runners: (Runner & ClockTraits)[]): number {
  return sum(runners.map((runner) => (runner.side === side ? ownActions(lineup, runner) : 0)));
}

/** A side's actions a round (C17). */
export function actionsOf(shares: Shares, side: Side, runners: (Runner & ClockTraits)[]): number {
  const total = totalActions(shares, side, runners);
  return shares.asOne[side] ? Math.min(1, total) : total;
}

export function sideActions(chase: ClockChase, side: Side): number {
  return actionsOf(chase, side, activeOn(chase, side));
}

export function actionsLeft(chase: ClockChase, runner: ClockRunner): number {
  if (runner.state !== "running" || isStopped(chase, runner)) return 0;
  const own = ownActions(chase, runner) - runner.lost;
  return Math.max(0, (chase.asOne[runner.side] ? Math.min(1, own) : own) - runner.spent);
}

export function yetToAct(chase: ClockChase, side: Side): ClockRunner[] {
  return chase.runners.filter((runner) => runner.side === side && actionsLeft(chase, runner) > 0);
}

/** How many more rounds than the other a side must win (C2, C3). */
export function winsNeeded({ die, clock }: Pick<ClockChase, "die" | "clock">, side: Side): number {
  return Math.max(0, Math.ceil((side === "prey" ? die + 1 - clock : clock) / 2));
}
