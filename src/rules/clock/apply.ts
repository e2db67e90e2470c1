import { getRunner, patchRunners, serialAfter, type ClockChase, type ClockRunner } from "../chase";
import type { Options } from "../commands";
import type { Entrant, Fact, FactOf, Obstacle, Setup } from "../facts";
import { bySide } from "../fields";

const RESTED = { spent: 0, held: 0, lost: 0 };
const NOTHING = bySide(() => 0);

function enter(runner: Entrant): ClockRunner {
  return { stalled: false, ...runner, ...RESTED, state: "running" };
}

type Shared = keyof Options | "status" | "departed" | "hands" | "checks" | "usedRows" | "serial";

export function beginClock({ die, clock, runners }: Extract<Setup, { rules: "clock" }>): Omit<ClockChase, Shared> {
  const round = { round: 1, first: null, turn: null, score: NOTHING, deeds: [] };
  return { rules: "clock", die, clock, runners: runners.map(enter), ...round, carry: NOTHING, obstacles: [], ties: 0 };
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

function withRowsOf(chase: ClockChase, { hazard }: Obstacle): string[] {
  return hazard?.rows ? [...chase.usedRows, ...hazard.rows] : chase.usedRows;
}

export function applyToClock(chase: ClockChase, fact: Fact): ClockChase | undefined {
  const { obstacles, deeds } = chase;
  switch (fact.is) {
    case "initiative":
      return { ...chase, first: fact.first };
    case "turnBegan":
      return {
        ...patchRunners(
          chase,
          ({ side, stalled }) => side === fact.side && stalled,
          () => ({ stalled: false, lost: 1 }),
        ),
        turn: fact.side,
        obstacles: obstacles.map((obstacle) => (obstacle.side === fact.side ? { ...obstacle, due: true } : obstacle)),
      };
    case "turnEnded":
      return { ...chase, turn: null };
    case "acted":
      return pay(chase, fact);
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
        usedRows: withRowsOf(chase, fact.obstacle),
      };
    case "obstacleChanged": {
      const old = obstacles.find(({ id }) => id === fact.obstacle.id);
      const usedRows = withRowsOf(
        { ...chase, usedRows: chase.usedRows.filter((row) => !old?.hazard?.rows?.includes(row)) },
        fact.obstacle,
      );
      return {
        ...chase,
        usedRows,
        obstacles: obstacles.map((obstacle) => (obstacle === old ? fact.obstacle : obstacle)),
      };
    }
    case "obstacleGone":
      return { ...chase, obstacles: obstacles.filter(({ id }) => id !== fact.id) };
    case "stalled":
      return patchRunners(chase, fact.runner, () => ({ stalled: true }));
    case "clockSet":
      return { ...chase, clock: fact.clock };
    case "tiesSettled":
      return { ...chase, ties: 0 };
    case "roundEnded":
      return { ...chase, clock: fact.clock, ties: fact.winner ? 0 : chase.ties + 1 };
    case "roundBegan":
      return {
        ...patchRunners(
          chase,
          () => true,
          () => RESTED,
        ),
        round: chase.round + 1,
        first: null,
        score: NOTHING,
        deeds: [],
      };
    case "stateSet":
      return patchRunners(chase, fact.runner, () => ({ state: fact.state, held: 0 }));
    case "joined": {
      const { side } = fact.runner;
      const { spent = 0, held = 0 } = (chase.asOne[side] && chase.runners.find((runner) => runner.side === side)) ?? {};
      return { ...chase, runners: [...chase.runners, { ...enter(fact.runner), spent, held }] };
    }
    default:
      return undefined;
  }
}
