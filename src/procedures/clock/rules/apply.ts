import { bySide, type Side } from "../../../basics/fields";
import { applyToRounds } from "../../../engine/rules/rounds";
import { beginShared, type FactNotes } from "../../../engine/state/apply";
import { getRunner, patchRunners, serialAfter, usedRowsAfter } from "../../../engine/state/chase";
import type { ClockChase, ClockRunner } from "./chase";
import type { ClockFact, ClockSetup, FactOf, JoiningRunner } from "./facts";

const RESTED = { spent: 0, held: 0, lost: 0 };
const NOTHING = bySide(() => 0);
const NEW_ROUND = { first: null, turn: null, score: NOTHING, deeds: [], isEventful: false, roundObstacle: null };

function enter(runner: JoiningRunner): ClockRunner {
  return { stalled: false, ...runner, ...RESTED, state: "running" };
}

export function beginClock(setup: ClockSetup): ClockChase {
  const { die, clock, start = clock, runners } = setup;
  const dial = { die, clock, start, ties: 0 };
  const obstacles = { obstacles: [], stockUsed: 0, carry: NOTHING };
  return { ...beginShared(setup), round: 1, ...NEW_ROUND, ...dial, ...obstacles, runners: runners.map(enter) };
}

/** A side that acts as one shares its action, so every member pays. */
function pay(chase: ClockChase, { by, cost }: FactOf<"acted">): ClockChase {
  const { side } = getRunner(chase, by);
  const payers = (runner: ClockRunner): boolean => (chase.asOne[side] ? runner.side === side : runner.id === by);
  if (cost === "free") return chase;
  if (cost === "held") return patchRunners(chase, payers, ({ held }) => ({ held: Math.max(0, held - 1) }));
  return patchRunners(chase, payers, ({ spent, held }) => ({
    spent: spent + 1,
    held: held + (cost === "hold" ? 1 : 0),
  }));
}

function noteMiss(chase: ClockChase, { by, tactic, way, success }: FactOf<"acted">): ClockChase {
  const hasMissed = tactic === "run" && way && !success;
  return hasMissed ? patchRunners(chase, by, () => ({ missedAt: chase.roundObstacle?.id })) : chase;
}

/** The side's stalls cost their actions, and its obstacles fall due. */
function beginTurn(chase: ClockChase, side: Side): ClockChase {
  const isStalled = (runner: ClockRunner): boolean => runner.side === side && runner.stalled;
  const obstacles = chase.obstacles.map((obstacle) => (obstacle.side === side ? { ...obstacle, due: true } : obstacle));
  return { ...patchRunners(chase, isStalled, () => ({ stalled: false, lost: 1 })), turn: side, obstacles };
}

export function applyToClock(before: ClockChase, fact: ClockFact): ClockChase {
  const chase = applyToRounds(before, fact);
  const { obstacles, deeds } = chase;
  switch (fact.is) {
    case "initiative":
      return { ...chase, first: fact.first };
    case "turnBegan":
      return beginTurn(chase, fact.side);
    case "acted":
      return {
        ...noteMiss(pay(chase, fact), fact),
        isEventful: chase.isEventful || !!fact.withPower || !["run", "pass"].includes(fact.tactic),
      };
    case "scored":
      return { ...chase, score: { ...chase.score, [fact.side]: chase.score[fact.side] + fact.change } };
    case "carried":
      return { ...chase, carry: { ...chase.carry, [fact.side]: fact.carry } };
    case "deedDone":
      return { ...chase, serial: serialAfter(chase, fact.deed), deeds: [...deeds, fact.deed] };
    case "deedMarked":
      return { ...chase, deeds: deeds.map((deed) => (deed.id === fact.id ? { ...deed, mark: fact.mark } : deed)) };
    case "deedCancelled":
      return { ...chase, deeds: deeds.filter(({ id }) => id !== fact.id) };
    case "obstaclePlaced":
      return {
        ...chase,
        serial: serialAfter(chase, fact.obstacle),
        obstacles: [...obstacles, fact.obstacle],
        stockUsed: chase.stockUsed + (fact.obstacle.stock ? 1 : 0),
        usedRows: usedRowsAfter(chase, fact.obstacle.hazard),
      };
    case "obstacleChanged": {
      const old = obstacles.find(({ id }) => id === fact.obstacle.id);
      const usedRows = usedRowsAfter(chase, fact.obstacle.hazard, old?.hazard);
      return { ...chase, usedRows, obstacles: obstacles.map((one) => (one === old ? fact.obstacle : one)) };
    }
    case "obstacleGone":
      return { ...chase, obstacles: obstacles.filter(({ id }) => id !== fact.id) };
    case "roundObstacle":
      return {
        ...chase,
        serial: serialAfter(chase, fact),
        roundObstacle: { ...fact.hazard, id: fact.id },
        usedRows: usedRowsAfter(chase, fact.hazard, chase.roundObstacle),
      };
    case "stalled":
      return patchRunners(chase, fact.runner, () => ({ stalled: true }));
    case "clockSet":
      return { ...chase, clock: fact.clock };
    case "tiesSettled":
      return { ...chase, ties: 0 };
    case "roundEnded":
      return { ...chase, clock: fact.clock, ties: fact.winner ? 0 : chase.ties + 1 };
    case "tightened":
      return { ...chase, risky: true };
    case "roundBegan":
      return {
        ...chase,
        ...NEW_ROUND,
        runners: chase.runners.map((runner) => ({ ...runner, ...RESTED, missedAt: undefined })),
      };
    case "stateSet":
      return patchRunners(chase, fact.runner, () => ({ state: fact.state, held: 0 }));
    case "joined": {
      const { side } = fact.runner;
      const { spent = 0, held = 0 } = (chase.asOne[side] && chase.runners.find((runner) => runner.side === side)) ?? {};
      return { ...chase, runners: [...chase.runners, { ...enter(fact.runner), spent, held }] };
    }

    default:
      return chase;
  }
}

export function notesOnClockFact(fact: ClockFact): FactNotes {
  switch (fact.is) {
    case "initiative":
      return { rolls: { prey: fact.prey, hunters: fact.hunters } };
    case "turnBegan":
      return { givesTurn: true };
    case "acted":
      return { action: { by: fact.by, do: fact.tactic }, rolls: fact.rolls, isFinal: fact.aside !== undefined };
    case "deedDone":
      return { id: fact.deed.id };
    case "obstaclePlaced":
      return { id: fact.obstacle.id, drawn: fact.obstacle.maker ? undefined : fact.obstacle.hazard };
    case "obstacleChanged":
      return { drawn: fact.obstacle.hazard };
    case "roundObstacle":
      return { id: fact.id, drawn: fact.hazard };
    case "roundEnded":
      return { phase: "ends", movesLead: true, tellsCounts: true };
    case "roundBegan":
      return { phase: "begins" };
    default:
      return {};
  }
}
