import { bySide, type Side } from "../../../basics/fields";
import { refuse, unlessRefused } from "../../../basics/refusal";
import { diceKindOf } from "../../../dice/presets";
import type { Deciding } from "../../../engine/rules/draft";
import { isDriver } from "../../../engine/runners/crews";
import { isNpc, type Lookups } from "../../../engine/runners/runner";
import { bestApproach, hasRules } from "../../../engine/state/approaches";
import { getRunner, hasRoute, isAwaitingDefence, isInChase } from "../../../engine/state/chase";
import { isStopped } from "../../../engine/state/stops";
import { respond } from "./answers";
import { hasGambits, type DistanceChase, type DistanceDraft, type DistanceRunner } from "./chase";
import { openApproaches } from "./checks";
import { driverOf, driversOn } from "./crews";
import type { AimedGambit, Answer } from "./facts";
import { chosenGambitOf, edgeOf, effectsOn, windedFor } from "./gambits";
import { gambitOddsOf, statsOf, swingOf, usualStrideOf, type RunnerStats } from "./stats";
import { intentOf, type Contender, type Race } from "./strategy";
import { answerOf, awaited, escapeLineOf, finishOf, strideOf } from "./track";
import { travelOf, withRunningCheck } from "./travel";

// Answers that are given on runners' behalf.

interface AnswerFor {
  who: "npcs" | "everyone";
  approaches?: boolean;
  /** Nobody sends this. It is added when the command is decided again, so that the dice keep the choices they were for. */
  chosen?: Answer[];
}

type Plan = Pick<Answer, "how" | "gambit" | "target">;

function contenderOf(chase: DistanceChase, stats: RunnerStats, lookups: Lookups): Contender {
  const runner = getRunner(chase, stats.runner.id);
  const { side, temper, position, gained } = runner;
  const answer = answerOf(chase, runner);
  const roll = answer?.how !== "hide" && strideOf(chase, runner);
  const usualStride = usualStrideOf(stats);
  const hasEffect = (ahead: number, gambit: AimedGambit): boolean =>
    effectsOn(runner, chase.passed + ahead, gambit).length > 0;
  return {
    ...{ side, temper, position, gained, usualStride },
    stride: roll
      ? diceKindOf(chase.dice).groundOf(roll) * travelOf(chase, runner, lookups).pace
      : isStopped(chase, runner)
        ? 0
        : usualStride,
    hasRolled: answer !== undefined,
    isWinded: windedFor(runner, chase.passed) > 0,
    isWindedNext: windedFor(runner, chase.passed + 1) > 0,
    ...gambitOddsOf(stats.movements[0], edgeOf(chase, runner)),
    stealth: chase.obstacle?.hide ? stats.stealth : 0,
    isAssistedNow: hasEffect(0, "assist"),
    isAssistedNext: hasEffect(1, "assist"),
    isHinderedNext: hasEffect(1, "hinder"),
  };
}

function sensiblePlan({ chase, lookups }: DistanceDraft, runner: DistanceRunner, allStats: RunnerStats[]): Plan {
  const contenders = new Map(allStats.map((stats) => [stats.runner.id, contenderOf(chase, stats, lookups)]));
  const racing = (side: Side): Contender[] =>
    driversOn(chase, side).flatMap((one) =>
      answerOf(chase, one)?.how === "hide" ? [] : (contenders.get(one.id) ?? []),
    );
  const race: Race = {
    ...bySide(racing),
    escape: escapeLineOf(chase),
    left: Math.max(1, (finishOf(chase) ?? Infinity) - chase.passed),
    swing: swingOf(allStats),
  };
  const [own, driver] = [runner, driverOf(chase, runner)].map(({ id }) => contenders.get(id));
  const intent = own ? intentOf(own === driver ? own : { ...own, driver }, race) : {};
  if (intent.hides) return { how: "hide" };
  const target = [...contenders].find(([, contender]) => contender === intent.target)?.[0];
  return { how: runner.side === "prey" ? "dash" : "pursue", gambit: intent.gambit, target };
}

/** Without gambits, an NPC prey hides when it can and the last obstacle cost it ground. Nobody gambles for an absent player. */
function planOf(draft: DistanceDraft, runner: DistanceRunner, allStats: RunnerStats[] | null | undefined): Plan {
  const { chase, lookups } = draft;
  if (allStats && isNpc(runner, lookups)) return sensiblePlan(draft, runner, allStats);
  if (runner.side === "hunters") return { how: "pursue" };
  const hides = chase.obstacle?.hide && runner.gained < 0 && isNpc(runner, lookups) && isDriver(chase.runners, runner);
  return { how: hides ? "hide" : "dash" };
}

/** With `approaches`, and on any route, each takes the way past that suits it best. */
export function* answerFor(draft: DistanceDraft, command: AnswerFor): Deciding {
  const { chase, lookups } = draft;
  const { who, approaches = hasRoute(chase), chosen } = command;
  const obstacle = chase.obstacle ?? refuse("refusal.noObstacle");
  const chooses = hasRules(obstacle, chase) && approaches;
  const next = (): DistanceRunner | undefined => {
    const waiting = awaited(draft.chase);
    // A passenger's help only counts at once if it comes before the driver's roll, so a driver waits even for a player.
    const isReady = (runner: DistanceRunner): boolean =>
      !isDriver(chase.runners, runner) ||
      !waiting.some((one) => one !== runner && driverOf(draft.chase, one) === runner);
    return waiting.find(
      (runner) =>
        (who === "everyone" || isNpc(runner, lookups)) && isReady(runner) && !isAwaitingDefence(draft.chase, runner),
    );
  };
  if (!next()) refuse("refusal.nobodyToAnswer");
  const isThinking = hasGambits(chase) && !chosen;
  const participants = { ...chase, runners: chase.runners.filter(isInChase) };
  const allStats = isThinking ? unlessRefused(() => statsOf(participants, [obstacle], lookups)) : undefined;
  for (let waiting = next(); waiting; waiting = next()) {
    const runner = waiting;
    const plan = chosen?.find(({ by }) => by === runner.id) ?? planOf(draft, runner, allStats);
    const traveller = withRunningCheck(chase, runner, lookups);
    const approach = chooses ? bestApproach(openApproaches(chase), chase, traveller, lookups) : undefined;
    const chosenGambit = unlessRefused(() => chosenGambitOf(draft.chase, runner, plan));
    yield* respond(draft, plan.how, { runner, command: null, approach, chosenGambit, isConsidered: !!allStats });
  }
}
