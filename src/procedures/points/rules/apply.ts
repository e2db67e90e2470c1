import { bySide, type Side } from "../../../basics/fields";
import { isSuccess } from "../../../dice/difficulty";
import { applyToRounds } from "../../../engine/rules/rounds";
import { beginShared, type FactNotes } from "../../../engine/state/apply";
import { getRunner, patchRunners, serialAfter, usedRowsAfter } from "../../../engine/state/chase";
import { arrivalAt, facedBy, metAt, type PointsChase, type PointsRunner } from "./chase";
import type { JoiningRunner, Met, PointsFact, PointsSetup, SideState } from "./facts";
import { paceAdded } from "./scoring";
import { firstSightings, sightingsOf } from "./sightings";

function enter(runner: JoiningRunner): PointsRunner {
  return { ...runner, hasActed: runner.hasActed ?? false, state: "running" };
}

export function beginPoints(setup: PointsSetup): PointsChase {
  const { runners, length, sides, met = [], round = 1, turn = "prey", paced = 0 } = setup;
  // New ids begin beyond those of the obstacles that a split brings along.
  const serial = Math.max(0, ...met.map(({ id }) => Number(id))) + 1;
  const chase: PointsChase = {
    ...beginShared(setup),
    runners: runners.map(enter),
    length,
    runUp: Math.max(0, -sides.hunters.place),
    sides,
    met,
    sightings: [],
    round,
    first: "prey",
    turn,
    paced,
    serial,
  };
  return { ...chase, sightings: firstSightings(chase) };
}

function patchSide(chase: PointsChase, side: Side, patch: Partial<SideState>): PointsChase {
  return { ...chase, sides: { ...chase.sides, [side]: { ...chase.sides[side], ...patch } } };
}

/** Points never go below 0 (P4). */
function earn(chase: PointsChase, { by, earned, free }: { by: string; earned: number; free?: boolean }): PointsChase {
  const { side } = getRunner(chase, by);
  const spent = free ? chase : patchRunners(chase, by, () => ({ hasActed: true }));
  const lastToScore = side === "hunters" && earned > 0 ? by : chase.lastToScore;
  return patchSide({ ...spent, lastToScore }, side, { points: Math.max(0, chase.sides[side].points + earned) });
}

function noteMiss(chase: PointsChase, by: string): PointsChase {
  return patchRunners(chase, by, ({ side }) => ({ missedAt: facedBy(chase, side)?.id }));
}

/** A side whose obstacle is swapped for another begins anew at it. */
function meet(chase: PointsChase, { place, id, hazard }: Met): PointsChase {
  const old = metAt(chase, place);
  return {
    ...chase,
    serial: serialAfter(chase, { id }),
    met: [...chase.met.filter((obstacle) => obstacle !== old), { place, id, hazard }],
    usedRows: usedRowsAfter(chase, hazard, old?.hazard),
    sides: bySide((side) =>
      chase.sides[side].place === place ? arrivalAt(place, chase.sides[side].furthest) : chase.sides[side],
    ),
  };
}

export function applyToPoints(before: PointsChase, fact: PointsFact): PointsChase {
  const chase = changedBy(applyToRounds(before, fact), fact);
  const sighted = sightingsOf(chase, fact);
  return sighted.length > 0 ? { ...chase, sightings: [...chase.sightings, ...sighted] } : chase;
}

function changedBy(chase: PointsChase, fact: PointsFact): PointsChase {
  switch (fact.is) {
    case "met":
      return meet(chase, fact);
    case "faced":
      return patchSide(chase, fact.side, { needed: fact.needed });
    case "attempted":
      return earn(fact.degree && !isSuccess(fact.degree) ? noteMiss(chase, fact.by) : chase, fact);
    case "passed":
      return earn(chase, fact);
    case "moved":
      return patchSide(chase, fact.side, arrivalAt(fact.place, chase.sides[fact.side].furthest));
    case "paced":
      return fact.isStopped ? chase : { ...chase, paced: paceAdded(chase.paced, chase.pace) };
    case "pointsSet":
      return patchSide(chase, fact.side, { points: fact.points, needed: fact.needed });
    case "keptAt":
      return patchSide(chase, fact.side, { waited: 0 });

    case "roundEnded":
      return { ...chase, sides: bySide((side) => ({ ...chase.sides[side], waited: chase.sides[side].waited + 1 })) };
    case "roundBegan":
      return { ...chase, runners: chase.runners.map((one) => (one.hasActed ? { ...one, hasActed: false } : one)) };
    case "stateSet":
      return patchRunners(chase, fact.runner, () => ({ state: fact.state }));
    case "joined":
      return { ...chase, runners: [...chase.runners, enter(fact.runner)] };

    default:
      return chase;
  }
}

export function notesOnPointsFact(fact: PointsFact): FactNotes {
  switch (fact.is) {
    case "met":
      return { id: fact.id, drawn: fact.hazard };
    case "attempted":
      return { action: { by: fact.by, do: "attempt" }, rolls: fact.rolls, tellsCounts: true };
    case "passed":
      return { action: { by: fact.by, do: "pass" }, tellsCounts: true };
    case "moved":
      return { movesLead: fact.how !== "ruled" };
    case "faced":
    case "turnEnded":
      return { givesTurn: true };
    case "roundBegan":
      return { phase: "begins", givesTurn: true };
    // A chase can end in the middle of a round, and the chart must show that last lead.
    case "roundEnded":
    case "ended":
      return { phase: "ends" };
    default:
      return {};
  }
}
