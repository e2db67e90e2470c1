import { named } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import type { Outcome } from "../../../dice/outcome";
import type { RollSpec } from "../../../dice/roll";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { approachNamedBy } from "../../../engine/rules/approaches";
import type { Action } from "../../../engine/rules/command";
import type { Deciding } from "../../../engine/rules/draft";
import { sufferMishap } from "../../../engine/rules/mishaps";
import { rollFor } from "../../../engine/rules/rolling";
import { requireAbleToAct } from "../../../engine/rules/stops";
import { isDriver } from "../../../engine/runners/crews";
import { getApproach, wayOf } from "../../../engine/state/approaches";
import { getRunner, isInChase } from "../../../engine/state/chase";
import { isStopped, isStoppedBySheet } from "../../../engine/state/stops";
import { requireCatchSettled, type DistanceChase, type DistanceDraft, type DistanceRunner } from "./chase";
import { easeOf, markOfGambit, openApproaches, rollToHide, rollToMove, rollToSearch, type Attempt } from "./checks";
import { actorFor, driverOf, isCarried } from "./crews";
import type { Answer, Gambit } from "./facts";
import { chosenGambitOf } from "./gambits";
import { hasHelped, isOnSidelines } from "./sidelines";
import { answerOf, hasMissed, isPreysTurn, isTooLateFor, preyWho } from "./track";
import { canFall, travelOf } from "./travel";

export interface AnswerCommand extends Action {
  do: Answer["how"];
  gambit?: Gambit;
  target?: string;
}

function* rollFatigue(draft: DistanceDraft, { runner, command }: Attempt): Deciding<Outcome | undefined> {
  const dice = travelOf(draft.chase, runner, draft.lookups).fatigue;
  if (!dice) return undefined;
  const spec = (): RollSpec => ({ dice, bonus: 0 });
  const fatigue = yield* rollFor(draft, runner, "fatigue", command, {
    purpose: "damage",
    name: "purpose.fatigue",
    spec,
  });
  return fatigue.total < 0 ? refuse("refusal.negativeFatigue") : fatigue;
}

/** What an answer stores of its gambit and its words. */
function notesOf(draft: DistanceDraft, { chosenGambit, command, power }: Attempt, total?: Outcome): Partial<Answer> {
  const worked = chosenGambit?.target && total && draft.dice.reaches(total, markOfGambit(draft));
  return {
    gambit: chosenGambit?.gambit,
    target: chosenGambit?.target?.id,
    worked,
    text: command?.text || undefined,
    idea: command?.idea,
    withPower: power?.kind,
  };
}

/** A passenger holds on, or rolls for a gambit. The obstacle is the driver's to get past (D17). */
function* rideAlong(draft: DistanceDraft, how: Answer["how"], attempt: Attempt): Deciding {
  const total = attempt.chosenGambit && (yield* rollToMove(draft, attempt));
  const notes = notesOf(draft, attempt, total);
  draft.add({ is: "answered", by: attempt.runner.id, how, rolls: { total }, isPassenger: true, ...notes });
}

/** The rolls with which a runner meets the obstacle, and its fatigue (D3 to D10). */
export function* respond(draft: DistanceDraft, how: Answer["how"], attempt: Attempt): Deciding {
  const { chase, lookups } = draft;
  const { runner, approach } = attempt;
  if (isCarried(chase, runner)) return yield* rideAlong(draft, how, attempt);
  const rolls: Answer["rolls"] = {};
  const isDown = isStopped(chase, getRunner(chase, runner.id));
  const moves = !isDown && (how === "dash" || (how === "pursue" && preyWho(chase, "dash").length > 0));
  if (moves) rolls.total = yield* rollToMove(draft, attempt);
  if (how === "hide") rolls.total = yield* rollToHide(draft, attempt);
  if (how === "pursue" && !isDown && preyWho(chase, "hide").length > 0)
    rolls.search = yield* rollToSearch(draft, attempt, moves);
  if (how !== "hide" && !isDown) rolls.fatigue = yield* rollFatigue(draft, attempt);
  const way = moves && approach ? wayOf(approach, easeOf(chase, openApproaches(chase), approach)) : undefined;
  draft.add({ is: "answered", by: runner.id, how, rolls, way, ...notesOf(draft, attempt, rolls.total) });
  if (chase.obstacle && hasMissed(chase, { rolls, way })) yield* sufferMishap(draft, runner, chase.obstacle);
  const stumbled = moves && rolls.total && draft.dice.stumbles(rolls.total);
  if (stumbled && canFall(chase, runner, lookups)) draft.add({ is: "slipped", runner: runner.id });
}

/** Unlike a passenger's, this gambit can come at any time before the obstacle resolves (D22). */
function* helpFromSidelines(draft: DistanceDraft, runner: DistanceRunner, command: AnswerCommand): Deciding {
  const { chase, lookups } = draft;
  if (!chase.obstacle) refuse("refusal.noObstacle");
  if (isStoppedBySheet(runner)) refuse("stop.refusal", { name: named(runner) });
  if (hasHelped(chase, runner, lookups)) refuse("refusal.answered", { name: named(runner) });
  yield* rideAlong(draft, "dash", attemptOf(chase, runner, command));
}

function attemptOf(chase: DistanceChase, runner: DistanceRunner, command: AnswerCommand): Attempt {
  const index = approachNamedBy(chase, command);
  const approach = index === undefined ? undefined : getApproach(openApproaches(chase), index);
  return { runner, command, approach, chosenGambit: chosenGambitOf(chase, runner, command) };
}

/** It throws the Refusal of a runner whose turn it is not. */
export function obstacleToAnswer(chase: DistanceChase, runner: DistanceRunner): Obstacle {
  const name = named(runner);
  if (!chase.obstacle) refuse("refusal.noObstacle");
  if (answerOf(chase, runner)) refuse("refusal.answered", { name });
  requireAbleToAct(chase, runner);
  if (!isInChase(driverOf(chase, runner))) refuse("refusal.noDriver", { name });
  if (isTooLateFor(chase, runner.side)) refuse("refusal.sitsOut", { name });
  if (runner.side === "hunters" && isPreysTurn(chase)) refuse("refusal.preyFirst");
  return chase.obstacle;
}

export function* answerObstacle(draft: DistanceDraft, command: AnswerCommand): Deciding {
  const { chase, lookups } = draft;
  requireCatchSettled(chase);
  const helper = getRunner(chase, command.by);
  const isAimed = command.do === "dash" && command.gambit !== undefined && command.gambit !== "sprint";
  if (isAimed && isOnSidelines(chase, helper, lookups)) return yield* helpFromSidelines(draft, helper, command);
  const runner = actorFor(chase, command.by);
  const name = named(runner);
  if ((command.do === "pursue") !== (runner.side === "hunters"))
    refuse(runner.side === "prey" ? "refusal.huntersOnly" : "refusal.preyOnly");
  const obstacle = obstacleToAnswer(chase, runner);
  if (command.do === "hide" && !isDriver(chase.runners, runner)) refuse("refusal.passenger", { name });
  if (command.do === "hide" && !obstacle.hide) refuse("refusal.noHiding");
  yield* respond(draft, command.do, attemptOf(chase, runner, command));
}
