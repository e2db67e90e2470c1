import { named } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { isNpc } from "../runners/runner";
import { isAwaitingDefence, isInChase, peopleIn, type Chase, type ChaseRunner } from "../state/chase";
import type { Ending, SharedFactOf } from "../state/facts";
import { isStopped } from "../state/stops";
import type { Draft } from "./draft";
import type { Situation } from "./procedure";

// What the state of a runner's actor does to the chase (S6).

function stopBy({ procedure, chase, lookups }: Situation, runner: ChaseRunner): ChaseRunner["stop"] {
  const cause = lookups.stopOf(runner, chase.dice);
  // An NPC with no health is out (C20), and the GM may have let a hero press on (D11).
  if (!cause || (!cause.condition && (isNpc(runner, lookups) || procedure.runsOnWhenDown?.(runner)))) return undefined;
  if (runner.stop && runner.stop.condition === cause.condition) return runner.stop;
  return {
    condition: cause.condition,
    phases: cause.isOurs ? procedure.sheets?.phasesToMiss(chase, runner) : undefined,
  };
}

/** The facts that bring a chase into line with its runners' actors. */
export function stopsToNote(situation: Situation): SharedFactOf<"stopSet">[] {
  const { procedure, chase } = situation;
  if (!procedure.sheets || chase.status !== "running") return [];
  return chase.runners.flatMap((runner) => {
    const stop = runner.state === "out" ? runner.stop : stopBy(situation, runner);
    return stop === runner.stop ? [] : { is: "stopSet", runner: runner.id, stop };
  });
}

/** It refuses a runner who is stopped, or whose last action still waits for the other side's roll. */
export function requireAbleToAct(chase: Chase, runner: ChaseRunner): void {
  if (isStopped(chase, runner)) refuse("stop.refusal", { name: named(runner) });
  if (isAwaitingDefence(chase, runner)) refuse("refusal.awaitingDefence", { name: named(runner) });
}

/** Where a side gets away as one, those who are stopped are left behind. Gives the ending that this comes to. */
export function leaveStoppedPrey(draft: Draft): Ending {
  const { chase } = draft;
  const people = peopleIn(chase).filter((runner) => runner.side === "prey" && isInChase(runner));
  const left = people.filter((runner) => isStopped(chase, runner));
  if (left.length === 0 || left.length === people.length) return "escaped";
  for (const runner of people)
    draft.add({ is: "stateSet", runner: runner.id, state: left.includes(runner) ? "caught" : "escaped" });
  return "mixed";
}
