import type { Side } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import { defineAction } from "../../../engine/rules/command";
import type { Deciding } from "../../../engine/rules/draft";
import { choosePower, PowerCommand, USING_POWERS } from "../../../engine/rules/powers";
import type { SheetRules } from "../../../engine/rules/procedure";
import { usePower } from "../../../engine/rules/strikes";
import { crewOf } from "../../../engine/runners/crews";
import { isDriven } from "../../../engine/runners/modes";
import { isCostly, TACKLE, type Power } from "../../../engine/runners/power";
import { actionsLeft, winsNeeded } from "./actions";
import type { ClockChase, ClockDraft, ClockRunner } from "./chase";
import type { SideObstacle } from "./facts";
import { addDeed, startAction, type AllowedAction } from "./tactics";

// What powers and stops do in a clock chase (S3 to S6).

function dueObstacle({ obstacles }: ClockChase, side: Side): SideObstacle | undefined {
  return obstacles.find((obstacle) => obstacle.side === side && obstacle.due);
}

function hasHadTurn(chase: ClockChase, runner: ClockRunner): boolean {
  const { first, turn } = chase;
  if (turn === runner.side) return actionsLeft(chase, runner) === 0;
  return first !== null && (turn === null || first === runner.side);
}

export const CLOCK_SHEETS: SheetRules<ClockChase> = {
  phasesToMiss: (chase, runner) => (hasHadTurn(chase, runner) ? 2 : 1),
  gapBetween: (chase) => (winsNeeded(chase, "hunters") <= 1 ? "near" : phrase("clock.power.tooFar")),
  effectOf(chase, { runner, power, target, stops }) {
    if (!target)
      return [
        phrase(
          `clock.power.${dueObstacle(chase, runner.side) ? "evade" : "run"}.${isCostly(power) ? "costly" : "free"}`,
        ),
      ];
    const effect = phrase(stops ? "clock.power.stops" : "clock.power.lands", { target: named(target) });
    return power.id === TACKLE.id ? [effect, phrase("power.tackleRisk", { name: named(runner) })] : [effect];
  },
};

/** It meets an obstacle that is due, as a Good Evade would. Its successes are no deeds, so nobody can contest them. */
function boost(draft: ClockDraft, { runner: { side }, acted }: AllowedAction, power: Power): void {
  const obstacle = dueObstacle(draft.chase, side);
  draft.add({ ...acted, tactic: obstacle ? "evade" : "run", obstacle: obstacle?.id, success: true });
  if (obstacle) draft.add({ is: "obstacleGone", id: obstacle.id, why: "attempted" });
  if (obstacle && draft.chase.carry[side] !== 0) draft.add({ is: "carried", side, carry: 0 });
  const change = Number(!obstacle) + Number(isCostly(power));
  if (change > 0) draft.add({ is: "scored", side, change });
}

function* usePowerOnClock(draft: ClockDraft, command: PowerCommand): Deciding {
  const { runner, acted: begun } = startAction(draft, { do: "attack", by: command.by });
  const chosen = choosePower(draft, CLOCK_SHEETS, runner, command);
  const result = chosen && (yield* usePower(draft, chosen, command));
  if (!result) return;
  const [{ power, target }, { landed, rolls }] = [chosen, result.used];
  const acted = { ...begun, withPower: true };
  if (!target) {
    boost(draft, { runner, acted }, power);
    return;
  }

  const halt = { by: runner.id, img: power.img, phases: CLOCK_SHEETS.phasesToMiss(draft.chase, target), stalls: true };
  draft.add({ ...acted, target: target.id, success: landed });
  if (landed) addDeed(draft, runner, "hit", rolls.total);
  if (result.stops) draft.add({ is: "halted", runner: target.id, halt });
  const loser = result.stops ? target : power.id === TACKLE.id && !landed ? runner : undefined;
  if (loser) stall(draft, loser);
}

/** The action that a vehicle or a mount loses is its driver's. */
export function stall(draft: ClockDraft, runner: ClockRunner): void {
  const { chase } = draft;
  draft.add({ is: "stalled", runner: (isDriven(chase, runner) ? crewOf(chase.runners, runner).driver : runner).id });
}

export const USE_POWER = defineAction({
  schema: PowerCommand,
  ...USING_POWERS,
  decide: usePowerOnClock,
});
