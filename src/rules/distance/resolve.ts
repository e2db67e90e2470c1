import { activeOn, type DistanceChase, type DistanceRunner } from "../chase";
import { reaches } from "../dice/outcome";
import type { Status } from "../facts";
import type { RunnerState } from "../runner";
import type { DistanceDraft } from "./answers";
import { answerOf, awaited, exact, frontOf, gapOf, preyWho, toThirds } from "./track";
import { strideOf, travelOf } from "./travel";

/** D5. */
function fateOfRunner(chase: DistanceChase, runner: DistanceRunner): RunnerState {
  const gap = gapOf(chase, runner);
  if (gap <= 0) return "caught";
  const away =
    (chase.escape !== null && gap >= toThirds(chase.escape)) ||
    (chase.outlast !== null && chase.passed >= chase.outlast);
  return away ? "escaped" : "running";
}

/** D7. */
function fateOfHider(chase: DistanceChase, runner: DistanceRunner): RunnerState {
  const stealth = answerOf(chase, runner)?.rolls.total;
  const searches = activeOn(chase, "hunters").flatMap((hunter) => answerOf(chase, hunter)?.rolls.search ?? []);
  return stealth && searches.some((search) => reaches(search, stealth)) ? "found" : "escaped";
}

/** D4. A prey who did not run keeps the gap, wherever the hunters went. */
function resolveObstacle(draft: DistanceDraft): void {
  const { chase: before, lookups } = draft;
  const ran = preyWho(before, "dash");
  const advanced = (runner: DistanceRunner): number => {
    const roll = ran.length > 0 ? answerOf(before, runner)?.rolls.total : undefined;
    return exact(runner.position + (roll ? strideOf(roll) * travelOf(before, runner, lookups).pace : 0));
  };
  const hunters = activeOn(before, "hunters");
  const shift = Math.max(...hunters.map(advanced)) - frontOf(before);
  const positions = [...activeOn(before, "prey"), ...hunters].map((runner): [string, number] => [
    runner.id,
    runner.side === "hunters" || ran.includes(runner) ? advanced(runner) : exact(runner.position + shift),
  ]);
  draft.add({ is: "resolved", positions });
  for (const runner of activeOn(draft.chase, "prey")) {
    const how = answerOf(before, runner)?.how;
    const state =
      how === "dash" ? fateOfRunner(draft.chase, runner) : how === "hide" ? fateOfHider(before, runner) : runner.state;
    if (state !== runner.state)
      draft.add({
        is: "stateSet",
        runner: runner.id,
        state,
        how: how === "hide" && state === "escaped" ? "hid" : undefined,
      });
  }
}

/** D12. */
export function outcomeOf(chase: DistanceChase): Exclude<Status, "running"> {
  const prey = chase.runners.filter(({ side }) => side === "prey");
  const away = prey.filter(({ state }) => state === "escaped").length;
  return away === 0 ? "caught" : away === prey.length ? "escaped" : "mixed";
}

export function finishPrey(draft: DistanceDraft, state: "escaped" | "caught"): void {
  for (const { id } of activeOn(draft.chase, "prey")) draft.add({ is: "stateSet", runner: id, state });
}

/** What follows by itself from any command: an obstacle that everyone has answered, and the ending. */
export function settleDistance(draft: DistanceDraft): void {
  const { chase } = draft;
  if (chase.status !== "running") return;
  const answered = chase.obstacle && awaited(chase).length === 0 && !chase.runners.some(({ slipping }) => slipping);
  if (activeOn(chase, "hunters").length === 0) finishPrey(draft, "escaped");
  else if (answered && activeOn(chase, "prey").length > 0) resolveObstacle(draft);
  if (activeOn(draft.chase, "prey").length === 0) draft.add({ is: "ended", outcome: outcomeOf(draft.chase) });
}
