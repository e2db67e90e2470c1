import * as v from "valibot";
import { filledIn, Id } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import { diceKindOf } from "../../../dice/presets";
import { commandSchema, defineAction } from "../../../engine/rules/command";
import type { Deciding } from "../../../engine/rules/draft";
import { slotFieldsOf } from "../../../engine/rules/inputs";
import { choosePower, POWER_FIELDS, USING_POWERS } from "../../../engine/rules/powers";
import type { SheetRules } from "../../../engine/rules/procedure";
import { usePower } from "../../../engine/rules/strikes";
import { conveyanceKindOf, seatOf } from "../../../engine/runners/crews";
import { TACKLE, type Power } from "../../../engine/runners/power";
import type { Lookups } from "../../../engine/runners/runner";
import { bestApproach, hasRules } from "../../../engine/state/approaches";
import { obstacleToAnswer, respond } from "./answers";
import { requireCatchSettled, type DistanceChase, type DistanceDraft, type DistanceRunner } from "./chase";
import { openApproaches, totalOfBoost } from "./checks";
import { actorFor, driverOf, isCarried } from "./crews";
import { DISTANCE_SLOTS } from "./facts";
import { preyWho, wayOfPrey } from "./track";
import { travelOf, withRunningCheck } from "./travel";

// What powers and stops do in a distance chase (S3 to S6).

export const DISTANCE_SHEETS: SheetRules<DistanceChase> = {
  // A stop takes away even a move that has been rolled.
  phasesToMiss: () => 1,
  gapBetween: (_, runner, target) => Math.abs(runner.position - target.position) / 3,
  isHidden: (chase, target) => wayOfPrey(chase, driverOf(chase, target)) === "hide",
  effectOf(chase, { runner, power, target, stops }, lookups) {
    if (!target)
      return [phrase("distance.power.boost", { ground: { metres: groundOfBoost(chase, runner, power, lookups) } })];
    return [
      phrase(stops ? "distance.power.stops" : "distance.power.lands", { target: named(target) }),
      ...(isCarried(chase, runner)
        ? []
        : [
            phrase(power.id === TACKLE.id ? "distance.power.tackleRisk" : "distance.power.slows", {
              name: named(runner),
            }),
          ]),
    ];
  },
};

function groundOfBoost(chase: DistanceChase, runner: DistanceRunner, power: Power, lookups: Lookups): number {
  const [kind, { pace, speed }] = [diceKindOf(chase.dice), travelOf(chase, runner, lookups)];
  const total = kind.improve(totalOfBoost(chase, runner, power, lookups), kind.has.ranks ? 0 : speed);
  return (kind.groundOf({ total }) * pace) / 3;
}

const PowerSchema = commandSchema("power", { by: Id }, { ...POWER_FIELDS, ...slotFieldsOf({ slots: DISTANCE_SLOTS }) });

function* usePowerAtObstacle(draft: DistanceDraft, command: v.InferOutput<typeof PowerSchema>): Deciding {
  const { chase, lookups } = draft;
  requireCatchSettled(chase);
  const runner = actorFor(chase, command.by);
  const obstacle = obstacleToAnswer(chase, runner);
  if (runner.side === "hunters" && preyWho(chase, "dash").length === 0) refuse("distance.power.allHidden");
  const chosen = choosePower(draft, DISTANCE_SHEETS, runner, command);
  if (chosen?.power.kind === "boost" && seatOf(chase.runners, runner)) refuse("distance.power.inCrew");
  const result = chosen && (yield* usePower(draft, chosen, command));
  if (!result) return;

  const [{ power, target }, { landed }] = [chosen, result.used];
  if (target && result.stops)
    draft.add({ is: "halted", runner: target.id, halt: { by: runner.id, img: power.img, phases: 1 } });
  if (target && landed)
    draft.add({
      is: "hampered",
      runner: (conveyanceKindOf(target) ? driverOf(chase, target) : target).id,
      by: runner.id,
    });
  if (power.id === TACKLE.id && !landed) draft.add({ is: "halted", runner: runner.id, halt: { phases: 1 } });

  // The choices about the roll were for the power's own. Whoever has boosted takes no way past, and so no mishap.
  const totals = filledIn(command, (field) => field in DISTANCE_SLOTS);
  const approach =
    target && hasRules(obstacle, chase)
      ? bestApproach(openApproaches(chase), chase, withRunningCheck(chase, runner, lookups), lookups)
      : undefined;
  yield* respond(draft, runner.side === "prey" ? "dash" : "pursue", {
    runner,
    command: { ...totals, waive: !target },
    approach,
    power,
  });
}

export const USE_POWER_AT_OBSTACLE = defineAction({ schema: PowerSchema, ...USING_POWERS, decide: usePowerAtObstacle });
