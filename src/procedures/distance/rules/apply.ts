import { beginShared, type FactNotes } from "../../../engine/apply";
import { activeOn, getRunner, isInChase, patchRunners, serialAfter, usedRowsAfter } from "../../../engine/chase";
import type { DistanceChase, DistanceRunner } from "./chase";
import type { DistanceFact, DistanceSetup, Entrant, FactOf } from "./facts";
import { exact, frontOf, gapOf } from "./track";

function enter(runner: Entrant): DistanceRunner {
  return {
    position: 0,
    fatigue: 0,
    gained: 0,
    edge: 0,
    pressingOn: false,
    ...runner,
    state: "running",
    slipping: false,
  };
}

/** A tally is only for those who could see every roll in it. */
function seenByBoth(some: string[] | undefined, others: string[] | undefined): string[] | undefined {
  return some && others ? some.filter((user) => others.includes(user)) : (some ?? others);
}

export function beginDistance(setup: DistanceSetup): DistanceChase {
  const { rules, options, runners, passed = 0 } = setup;
  return { rules, ...options, ...beginShared(setup), runners: runners.map(enter), obstacle: null, answers: [], passed };
}

function resolve(chase: DistanceChase, { positions }: FactOf<"resolved">): DistanceChase {
  const to = new Map(positions);
  const moved = patchRunners(
    chase,
    ({ id }) => to.has(id),
    ({ id }) => ({ position: to.get(id) }),
  );
  const gained = (runner: DistanceRunner): number =>
    exact(gapOf(moved, runner) - gapOf(chase, getRunner(chase, runner.id)));
  const measured = patchRunners(moved, isInChase, (runner) => ({ gained: gained(runner) }));
  return { ...measured, obstacle: null, answers: [], passed: chase.passed + 1 };
}

/** Whoever leaves the chase keeps their fatigue and loses their answer (D3). */
function setState(chase: DistanceChase, { runner: id, state, how }: FactOf<"stateSet">): DistanceChase {
  const runner = getRunner(chase, id);
  const changed = patchRunners(chase, id, () => ({ state, how, slipping: false }));
  if (isInChase({ state })) {
    // Someone who comes back does so at the gap they left with, wherever the others have got to.
    const position = exact(frontOf(chase) + gapOf(chase, runner));
    return patchRunners(changed, id, () => ({ position, finalGap: undefined }));
  }
  // With the last hunter goes what every gap is measured from.
  const unhunted = activeOn(changed, "hunters").length === 0;
  const measured = patchRunners(
    changed,
    (candidate) => unhunted || candidate.id === id,
    (leaver) => ({ finalGap: gapOf(chase, leaver) }),
  );
  return { ...measured, answers: chase.answers.filter(({ by }) => by !== id) };
}

export function applyToDistance(chase: DistanceChase, fact: DistanceFact): DistanceChase {
  switch (fact.is) {
    case "drawn":
      return {
        ...chase,
        serial: serialAfter(chase, fact),
        obstacle: { ...fact.hazard, id: fact.id },
        usedRows: usedRowsAfter(chase, fact.hazard, chase.obstacle),
      };
    case "hidingSet":
      return { ...chase, obstacle: chase.obstacle && { ...chase.obstacle, hide: fact.hide } };
    case "answered": {
      const tired = patchRunners(chase, fact.by, ({ fatigue, fatigueSeenBy }) => ({
        fatigue: fatigue + (fact.rolls.fatigue?.total ?? 0),
        fatigueSeenBy: seenByBoth(fatigueSeenBy, fact.rolls.fatigue?.seenBy),
        edge: 0,
      }));
      return { ...tired, answers: [...chase.answers, fact] };
    }
    case "slipped":
    case "heldOn":
      return patchRunners(chase, fact.runner, () => ({ slipping: fact.is === "slipped" }));
    case "pressedOn":
      return patchRunners(chase, fact.runner, () => ({ pressingOn: true }));
    case "resolved":
      return resolve(chase, fact);
    case "placed":
      return patchRunners(chase, fact.runner, (old) => ({
        position: fact.position ?? old.position,
        fatigue: fact.fatigue ?? old.fatigue,
        edge: fact.edge ?? old.edge,
      }));
    case "stateSet":
      return setState(chase, fact);
    case "joined":
      return { ...chase, runners: [...chase.runners, enter(fact.runner)] };
    case "ended":
      return { ...chase, obstacle: null, answers: [] };
    default:
      return chase;
  }
}

export function notesOnDistanceFact(fact: DistanceFact): FactNotes {
  if (fact.is === "drawn") return { id: fact.id, drawn: fact.hazard, stage: "begins", givesTurn: true };
  if (fact.is === "answered") return { action: { by: fact.by, do: fact.how }, rolls: fact.rolls };
  return fact.is === "resolved" ? { stage: "ends" } : {};
}
