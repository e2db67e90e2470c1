import { diceKindOf } from "../../../dice/presets";
import { settleCrews } from "../../../engine/rules/crews";
import { MELEE_REACH } from "../../../engine/rules/powers";
import { isCrewPlayed } from "../../../engine/runners/crews";
import type { RunnerState } from "../../../engine/runners/runner";
import { activeOn, getRunner, peopleIn } from "../../../engine/state/chase";
import { isFact, type Ending } from "../../../engine/state/facts";
import { isStopped, isStoppedBySheet } from "../../../engine/state/stops";
import {
  captives,
  isTogether,
  waitsOnCatch,
  type DistanceChase,
  type DistanceDraft,
  type DistanceRunner,
} from "./chase";
import { driverlessCrews, driverOf, driversOn } from "./crews";
import { certainFateOf } from "./hiding";
import {
  answerOf,
  awaited,
  escapeLineOf,
  exact,
  finderOf,
  finishOf,
  frontOf,
  gapOf,
  preyWho,
  rolledStrideOf,
  strideOf,
  toThirds,
  wayOfPrey,
} from "./track";
import { travelOf } from "./travel";

/** A prey who ran is caught with no gap left, and gets away at the escape gap or by outlasting (D5). */
function fateOfRunner(chase: DistanceChase, runner: DistanceRunner, wasStopped: boolean): RunnerState {
  const gap = gapOf(chase, runner);
  if (gap <= 0) return "caught";
  const away = gap >= escapeLineOf(chase) || chase.passed >= (finishOf(chase) ?? Infinity);
  return away && !wasStopped ? "escaped" : "running";
}

/** A hider is found by any search that reaches its total, and otherwise gets away (D7). */
function fateOfHider(chase: DistanceChase, runner: DistanceRunner): RunnerState {
  const stealth = answerOf(chase, runner)?.rolls.total;
  const certain = stealth && certainFateOf(diceKindOf(chase.dice), stealth);
  return certain ?? (finderOf(chase, runner) ? "found" : "escaped");
}

/** Where its driver's roll takes a runner. */
function reachedBy({ chase, dice, lookups }: DistanceDraft, runner: DistanceRunner, rollOf?: typeof strideOf): number {
  const driver = driverOf(chase, runner);
  const roll = rollOf?.(chase, driver);
  return exact(driver.position + (roll ? dice.groundOf(roll) * travelOf(chase, driver, lookups).pace : 0));
}

/** No power makes a catch at the first obstacle (S4). One does if its prey's own roll outruns all who used no boost. */
function isPowersCatch(draft: DistanceDraft, prey: DistanceRunner): boolean {
  const { chase } = draft;
  const unboosted = activeOn(chase, "hunters").filter((hunter) => answerOf(chase, hunter)?.withPower !== "boost");
  const front = Math.max(...unboosted.map((hunter) => reachedBy(draft, hunter, strideOf)));
  return reachedBy(draft, prey, isStoppedBySheet(driverOf(chase, prey)) ? undefined : rolledStrideOf) > front;
}

/** Everyone moves by their driver's roll (D4, D17). A prey who did not run keeps the gap, wherever the hunters went. */
function resolveObstacle(draft: DistanceDraft): void {
  const { chase: before } = draft;
  const ran = preyWho(before, "dash");
  const advanced = (runner: DistanceRunner): number => reachedBy(draft, runner, ran.length > 0 ? strideOf : undefined);
  const hunters = activeOn(before, "hunters");
  const front = Math.max(...hunters.map(advanced));
  const placeOf = (runner: DistanceRunner): number => {
    if (runner.side === "hunters") return advanced(runner);
    if (!ran.includes(driverOf(before, runner))) return exact(runner.position + front - frontOf(before));
    const isSpared = before.passed === 0 && advanced(runner) <= front && isPowersCatch(draft, runner);
    return isSpared ? exact(front + Math.min(gapOf(before, runner), toThirds(MELEE_REACH))) : advanced(runner);
  };
  const positions = [...activeOn(before, "prey"), ...hunters].map((runner): [string, number] => [
    runner.id,
    placeOf(runner),
  ]);
  draft.add({ is: "resolved", positions });
  for (const runner of driversOn(draft.chase, "prey")) {
    const was = getRunner(before, runner.id);
    const how = wayOfPrey(before, was);
    const state =
      how === "dash"
        ? fateOfRunner(draft.chase, runner, isStopped(before, was))
        : how === "hide"
          ? fateOfHider(before, runner)
          : runner.state;
    const hasHidden = how === "hide" && state === "escaped";
    if (state !== runner.state)
      draft.add({ is: "stateSet", runner: runner.id, state, how: hasHidden ? "hid" : undefined });
  }
}

/** The chase is escaped if all the prey got away, caught if none did, and otherwise mixed (D12). */
function endingOf(chase: DistanceChase): Ending {
  const prey = peopleIn(chase).filter(({ side }) => side === "prey");
  const away = prey.filter(({ state }) => state === "escaped").length;
  return away === 0 ? "caught" : away === prey.length ? "escaped" : "mixed";
}

function finishPrey(draft: DistanceDraft, state: "escaped" | "caught"): void {
  for (const { id } of activeOn(draft.chase, "prey")) draft.add({ is: "stateSet", runner: id, state });
}

/** Notes each player's crew that this command has caught, and whether the table now has to decide (D21). */
function settleCatches(draft: DistanceDraft): void {
  const isPlayed = (runner: DistanceRunner): boolean => isCrewPlayed(draft.chase.runners, runner, draft.lookups);
  for (const fact of isTogether(draft.chase) ? [...draft.facts] : []) {
    const runner = isFact(fact, "stateSet") && fact.state === "caught" && getRunner(draft.chase, fact.runner);
    if (runner && !runner.capture && isPlayed(runner)) draft.add({ is: "seized", runner: runner.id });
  }
  const running = activeOn(draft.chase, "prey");
  const isOpen = captives(draft.chase, "struggling").length > 0 || running.some(({ state }) => state === "found");
  const isAsked = !isOpen && captives(draft.chase, "unsettled").length > 0 && running.some(isPlayed);
  if (isAsked !== draft.chase.isTableAsked) draft.add({ is: "tableAsked", isAsked });
}

/** With no hunter left, all who still run get away, and so does whoever is still struggling. */
function letGo(draft: DistanceDraft): void {
  for (const { id, capture } of draft.chase.runners)
    if (capture === "struggling") draft.add({ is: "stateSet", runner: id, state: "escaped" });
  finishPrey(draft, "escaped");
}

function isAnswered(chase: DistanceChase): boolean {
  const needsRuling = chase.runners.some(({ slipping }) => slipping) || driverlessCrews(chase).length > 0;
  return !!chase.obstacle && awaited(chase).length === 0 && !needsRuling && !waitsOnCatch(chase);
}

/** What follows by itself from any command: an obstacle that everyone has answered, the catches, and the ending. */
export function settleDistance(draft: DistanceDraft): void {
  if (draft.chase.status !== "running") return;
  settleCrews(draft);
  if (activeOn(draft.chase, "hunters").length === 0) letGo(draft);
  settleCatches(draft);
  if (isAnswered(draft.chase) && activeOn(draft.chase, "prey").length > 0) {
    resolveObstacle(draft);
    settleCatches(draft);
  }
  if (activeOn(draft.chase, "prey").length === 0 && !waitsOnCatch(draft.chase))
    draft.add({ is: "ended", outcome: endingOf(draft.chase) });
}

/** The ruling is for the prey who are still running. Those who have met their fate keep it (D12). */
export function endForThoseRunning(draft: DistanceDraft, outcome: "escaped" | "caught"): Ending {
  finishPrey(draft, outcome);
  return endingOf(draft.chase);
}
