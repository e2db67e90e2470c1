import type { Side } from "../../../basics/fields";
import { named, phrase, plural } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import { defineAction } from "../../../engine/rules/command";
import type { Deciding } from "../../../engine/rules/draft";
import { choosePower, PowerCommand, USING_POWERS } from "../../../engine/rules/powers";
import type { SheetRules } from "../../../engine/rules/procedure";
import { requireAbleToAct } from "../../../engine/rules/stops";
import { usePower } from "../../../engine/rules/strikes";
import { isCostly, TACKLE } from "../../../engine/runners/power";
import { getActiveRunner } from "../../../engine/state/chase";
import { momentOfRunner, startAction } from "./attempts";
import { leadOfPrey, rollsNow, type PointsChase, type PointsDraft, type PointsRunner } from "./chase";
import { EARNED } from "./scoring";

// What powers and stops do in a points chase (S3 to S6).

/** Only a side's first strike or snare of a round earns anything, and a side that does not roll has no use for points. */
function canEarn(chase: PointsChase, side: Side): boolean {
  return rollsNow(chase, side) && !chase.aimed?.some((one) => one.side === side);
}

function hasHadTurn({ turn }: PointsChase, { side, hasActed }: PointsRunner): boolean {
  return turn === side ? hasActed : turn === null || side === "prey";
}

export const POINTS_SHEETS: SheetRules<PointsChase> = {
  phasesToMiss: (chase, runner) => (hasHadTurn(chase, runner) ? 2 : 1),
  gapBetween: (chase) => (leadOfPrey(chase) <= 1 ? "near" : phrase("points.power.tooFar")),
  effectOf(chase, { runner, power, target, stops }) {
    if (!target) return [plural("points.power.boost", isCostly(power) ? EARNED.critical : EARNED.success)];
    return [
      ...(stops ? [phrase("points.power.stops", { target: named(target) })] : []),
      phrase(canEarn(chase, runner.side) ? "points.power.earns" : "points.power.earnsNothing"),
      ...(power.id === TACKLE.id ? [phrase("power.tackleRisk", { name: named(runner) })] : []),
    ];
  },
};

/** A side that moves by itself has no turn to wait for, so each of it can strike or snare once a round, at any time. */
function userOf(chase: PointsChase, command: PowerCommand): PointsRunner {
  const runner = getActiveRunner(chase, command.by);
  if (rollsNow(chase, runner.side)) return startAction(chase, command).runner;
  requireAbleToAct(chase, runner);
  return runner.hasActed ? refuse("refusal.noActions", { name: named(runner) }) : runner;
}

function* usePowerForPoints(draft: PointsDraft, command: PowerCommand): Deciding {
  const { chase } = draft;
  const runner = userOf(chase, command);
  const chosen = choosePower(draft, POINTS_SHEETS, runner, command);
  if (chosen?.power.kind === "boost") startAction(chase, command);
  const result = chosen && (yield* usePower(draft, chosen, command));
  if (!result) return;

  const [{ power, target }, { landed, isCritical }] = [chosen, result.used];
  const isDouble = target ? isCritical : isCostly(power);
  const earns = !target || (landed && canEarn(chase, runner.side));
  if (target && result.stops) {
    const halt = { by: runner.id, img: power.img, phases: POINTS_SHEETS.phasesToMiss(chase, target) };
    draft.add({ is: "halted", runner: target.id, halt });
  }
  if (power.id === TACKLE.id && !landed) draft.add({ is: "halted", runner: runner.id, halt: { phases: 2 } });
  draft.add({
    is: "attempted",
    by: runner.id,
    earned: earns ? EARNED[isDouble ? "critical" : "success"] : 0,
    withPower: true,
  });
}

export const USE_POWER_FOR_POINTS = defineAction({
  schema: PowerCommand,
  ...USING_POWERS,
  momentOf: momentOfRunner,
  decide: usePowerForPoints,
});
