import * as v from "valibot";
import { Id, Text } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import { isSuccess } from "../../../dice/difficulty";
import { DifficultyInput } from "../../../engine/obstacles/inputs";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { termsOfApproach } from "../../../engine/rules/approaches";
import {
  byTheirRunner,
  commandSchema,
  defineAction,
  rolledByTheirRunner,
  type Action,
  type CommandOf,
} from "../../../engine/rules/command";
import type { Deciding } from "../../../engine/rules/draft";
import { Index, ROLL_FIELDS } from "../../../engine/rules/inputs";
import { obstacleFor, sufferMishap } from "../../../engine/rules/mishaps";
import { rollFor, specFor } from "../../../engine/rules/rolling";
import { requireAbleToAct } from "../../../engine/rules/stops";
import { asSeated, isDriven } from "../../../engine/runners/modes";
import {
  approachesAt,
  getApproach,
  numberFor,
  wantedBy,
  wayOf,
  type ReadyApproach,
} from "../../../engine/state/approaches";
import { findRunner, getActiveRunner } from "../../../engine/state/chase";
import { facedBy, rollsNow, type PointsChase, type PointsDraft, type PointsRunner } from "./chase";
import type { Met } from "./facts";
import { knowsObstacleOf } from "./knowledge";
import { EARNED, EARNED_BY_PASSING } from "./scoring";

// What a runner can do in a points chase.

const AttemptSchema = commandSchema(
  "attempt",
  { by: Id },
  {
    ...ROLL_FIELDS,
    approach: Index,
    /** The GM's: it costs no action, it is an idea with this difficulty, or it works without a roll for so many points. */
    free: v.boolean(),
    difficulty: DifficultyInput,
    waive: v.boolean(),
    points: v.picklist([1, 2]),
  },
);
type Attempt = v.InferOutput<typeof AttemptSchema>;

/** Each runner acts once in its side's turn (P3). */
export function startAction(chase: PointsChase, { by, free }: Action): { runner: PointsRunner; obstacle: Met } {
  const runner = getActiveRunner(chase, by);
  const { side } = runner;
  requireAbleToAct(chase, runner);
  if (chase.steady === side) refuse("points.refusal.steady", { side: phrase(`side.${side}`) });
  if (!rollsNow(chase, side)) refuse("points.refusal.behind", { side: phrase(`side.${side}`) });
  if (!free && (runner.hasActed || isDriven(chase, runner))) refuse("refusal.noActions", { name: named(runner) });
  if (!free && chase.turn !== side)
    refuse(chase.turn ? "refusal.notYourTurn" : "refusal.roundOver", { side: phrase(`side.${chase.turn ?? side}`) });
  return { runner, obstacle: facedBy(chase, side) ?? refuse("refusal.chooseFirst") };
}

/** An idea has the GM's difficulty in place of an approach. */
function approachOf(chase: PointsChase, obstacle: Obstacle, { approach = 0, difficulty }: Attempt): ReadyApproach {
  const taken = getApproach(approachesAt(obstacle, chase, "task"), approach);
  return difficulty === undefined
    ? taken
    : { ...taken, label: "", check: "run", difficulty: numberFor(difficulty, chase, "task") };
}

function* attempt(draft: PointsDraft, command: Attempt): Deciding {
  const { chase, lookups } = draft;
  const { runner, obstacle } = startAction(chase, command);
  const [free, text] = [command.free || undefined, command.text || undefined];
  const done = { is: "attempted", by: runner.id, free, text } as const;
  if (command.waive) {
    draft.add({ ...done, idea: true, earned: command.points ?? EARNED.success });
    return;
  }
  if (command.points !== undefined) refuse("points.refusal.onlyWaived");
  const approach = approachOf(chase, obstacle.hazard, command);
  const wanted = wantedBy(approach, chase, asSeated(chase, runner, lookups), lookups);
  const total = yield* rollFor(draft, runner, "total", command, {
    ...termsOfApproach(wanted, approach),
    isSecretFrom: (perspective) =>
      !perspective.seesDifficultyOf(approach) || !knowsObstacleOf(perspective.on(chase), runner.side),
    spec: () => specFor(draft, [runner], wanted, command),
  });
  const degree = draft.dice.degreeOf(total, approach.difficulty);
  const idea = command.difficulty !== undefined || undefined;
  draft.add({ ...done, idea, way: wayOf(approach), rolls: { total }, degree, earned: EARNED[degree] });
  if (!isSuccess(degree)) yield* sufferMishap(draft, runner, obstacleFor(runner, obstacle.hazard, obstacle.id));
}

function obstacleOfRunner(chase: PointsChase, { by }: Action): Met | undefined {
  return facedBy(chase, findRunner(chase, by)?.side ?? "prey");
}

/** An attempt is at one obstacle, so a late click must not land on the next. */
export function momentOfRunner(chase: PointsChase, action: Action): string {
  return [chase.round, obstacleOfRunner(chase, action)?.id].join(".");
}

export const ATTEMPT_COMMANDS = [
  defineAction({
    schema: AttemptSchema,
    players: rolledByTheirRunner("approach"),
    momentOf: momentOfRunner,
    decide: attempt,
    obstacleOf: (chase: PointsChase, action) => obstacleOfRunner(chase, action)?.hazard,
    canBeFree: true,
  }),
  defineAction({
    schema: commandSchema("pass", { by: Id }, { text: Text }),
    players: byTheirRunner("text"),
    momentOf: momentOfRunner,
    decide(draft: PointsDraft, command) {
      const { runner } = startAction(draft.chase, command);
      draft.add({ is: "passed", by: runner.id, earned: EARNED_BY_PASSING, text: command.text || undefined });
    },
  }),
];

export type PointsAction = CommandOf<(typeof ATTEMPT_COMMANDS)[number]>;
