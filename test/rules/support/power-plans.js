// Default chases in which the players' side follows one plan with its powers, and otherwise takes its best way past.

import { nextNpcMove } from "../../../src/engine/deciding/npc";
import { bestApproach, approachesAt } from "../../../src/engine/state/approaches";
import { balanceSides } from "../../../src/procedures/clock/rules/balance";
import { yetToAct as yetToRun } from "../../../src/procedures/clock/rules/actions";
import { awaited } from "../../../src/procedures/distance/rules/track";
import { facedBy, yetToAct } from "../../../src/procedures/points/rules/chase";
import { Game, TYPICAL } from "./close-chases.js";
import { seedDice } from "./dice.js";
import { LOOKUPS, PROCEDURES, setupOf } from "./play.js";

const DEFAULTS = {
  clock: { clock: undefined, risky: undefined, everyRound: true, stalemate: true, speed: true, reach: true },
  distance: { gap: undefined, escape: undefined, gambits: true, speed: true, tiring: false },
  points: {},
};

export function defaultSetup(rules, sides) {
  const setup = setupOf({ rules, dice: "d20", pacing: "medium", typical: TYPICAL.urban, ...DEFAULTS[rules], ...sides });
  return rules === "clock" ? { ...setup, runners: balanceSides(setup.runners, "npcs", [], LOOKUPS) } : setup;
}

const isPlayed = ({ owners }) => owners.length > 0;
const wayPast = (chase, runner, obstacle, standard) =>
  bestApproach(approachesAt(obstacle, chase, standard), chase, runner, LOOKUPS).index;

/** Who is up, what a player does who uses no power, and what moves the chase on when nobody is up. */
const TURNS = {
  clock: {
    up: (chase) => (chase.turn ? yetToRun(chase, chase.turn) : []),
    plain: (chase, runner) => ({
      do: "run",
      by: runner.id,
      approach: wayPast(chase, runner, chase.roundObstacle, "average"),
    }),
    next: () => ({ do: "endRound" }),
  },
  distance: {
    up: awaited,
    plain: (chase, runner) => ({
      do: runner.side === "prey" ? "dash" : "pursue",
      by: runner.id,
      approach: wayPast(chase, runner, chase.obstacle, "average"),
    }),
    next({ runners }) {
      const found = runners.find(({ state }) => state === "found");
      return found ? { do: "found", runner: found.id, then: "caught" } : { do: "draw" };
    },
  },
  points: {
    up: (chase) => (chase.turn ? yetToAct(chase, chase.turn) : []),
    plain: (chase, runner) => ({
      do: "attempt",
      by: runner.id,
      approach: wayPast(chase, runner, facedBy(chase, runner.side).hazard, "task"),
    }),
    next: () => ({ do: "endRound" }),
  },
};

/** When a power is held back for: the other side is near winning or one's own is, or it is the phase of this number. */
const MOMENTS = {
  clock: {
    behind: ({ clock, die }, side) => (side === "prey" ? clock <= 2 : clock >= die - 1),
    ahead: (chase, side) => MOMENTS.clock.behind(chase, side === "prey" ? "hunters" : "prey"),
  },
  distance: {
    close({ runners, firstLead }) {
      const placesOf = (wanted) =>
        runners.filter(({ side, state }) => side === wanted && state === "running").map(({ position }) => position / 3);
      return Math.min(...placesOf("prey")) - Math.max(...placesOf("hunters")) <= Math.min(firstLead, 4);
    },
  },
  points: { close: ({ sides }) => sides.prey.place - sides.hunters.place <= 1 },
};

export function momentsIn(rules) {
  const { phaseOf } = PROCEDURES.find(({ id }) => id === rules);
  const inPhase = (number) => [`phase ${number}`, (chase) => phaseOf(chase).passed + 1 >= number];
  return { ...Object.fromEntries([1, 3].map(inPhase)), ...MOMENTS[rules] };
}

/**
 * `wanted` gives the ids of the powers that a runner would use now. With `once`, the side uses one in all. It gives the
 * share of chases that the players win, and that end in the first phase.
 */
export function playPlan(setup, powers, { wanted = () => [], once = false }, count) {
  const procedure = PROCEDURES.find(({ id }) => id === setup.rules);
  const lookups = { ...LOOKUPS, power: ({ id: runner }, _, id) => powers[runner]?.find((power) => power.id === id) };
  const [{ up, plain, next }, { side }] = [TURNS[setup.rules], setup.runners.find(isPlayed)];
  const ends = Array.from({ length: count }, (_, seed) => {
    seedDice(seed + 1);
    const game = new Game(procedure, setup, lookups);
    let hasUsed = false;
    let phase = 0;
    while (game.chase.status === "running") {
      const { chase } = game;
      phase = procedure.phaseOf(chase).passed + 1;
      const heroes = up(chase).filter(isPlayed);
      const uses = heroes.flatMap((hero) => wanted(chase, hero).map((power) => ({ do: "power", by: hero.id, power })));
      const use = once && hasUsed ? undefined : uses.find((command) => game.allows(command));
      hasUsed ||= !!use;
      game.send(use ?? (heroes[0] ? plain(chase, heroes[0]) : (nextNpcMove(game) ?? next(chase))));
    }
    return { isWon: game.chase.status === (side === "prey" ? "escaped" : "caught"), phase };
  });
  const shareOf = (holds) => (100 * ends.filter(holds).length) / count;
  return { won: shareOf(({ isWon }) => isWon), atOnce: shareOf(({ phase }) => phase === 1) };
}
