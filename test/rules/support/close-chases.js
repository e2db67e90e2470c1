import { decide, decideStart } from "../../../src/engine/deciding/decide";
import { dryRunOf } from "../../../src/engine/deciding/dry-run";
import { oddsOf } from "../../../src/engine/deciding/odds";
import { applyAll } from "../../../src/engine/state/apply";
import { isDriver } from "../../../src/engine/runners/crews";
import { onlySideWithPlayers } from "../../../src/engine/runners/runner";
import { activeOn, getRunner } from "../../../src/engine/state/chase";
import { Perspective } from "../../../src/engine/visibility/perspective";
import { CLOCK_RULES } from "../../../src/procedures/clock/rules";
import { actionsLeft, yetToAct } from "../../../src/procedures/clock/rules/actions";
import { balanceSides } from "../../../src/procedures/clock/rules/balance";
import { DISTANCE_RULES } from "../../../src/procedures/distance/rules";
import { awaited } from "../../../src/procedures/distance/rules/track";
import { drive, rollSpec, seedDice } from "./dice.js";
import { typicalOf } from "./parties.js";
import { LOOKUPS, setupOf } from "./play.js";
import { randomFace } from "../../practice-table/common/dice/config.js";

// Chases with the set-up's defaults, played through the rules by sides that each follow a plan.

export const TYPICAL = Object.fromEntries(
  ["urban", "sea", "air"].map((terrain) => [terrain, typicalOf(terrain).map((row) => ({ ...row, from: [row.name] }))]),
);
const GM = { id: null, isGM: true, unknown: () => "", word: () => "" };
const other = (side) => (side === "prey" ? "hunters" : "prey");
const named = (side, count, traits) =>
  Array.from({ length: count }, (_, place) => ({ id: `${side}${place}`, name: "ABCDEFGH"[place], ...traits }));

/** A chase without a log, which is several times faster to play. */
export class Game {
  constructor(procedure, setup, lookups = LOOKUPS) {
    this.procedure = procedure;
    this.lookups = lookups;
    this.chase = procedure.begin(setup);
    this.rows = TYPICAL[setup.options.terrain.kind];
    this.#play(decideStart(procedure, setup, this));
  }

  #play(deciding) {
    const reply = (need) => (need.kind === "draw" ? this.#draw(need) : rollSpec(need.spec()));
    this.chase = applyAll(this.procedure, this.chase, drive(deciding, reply));
  }

  /** No row comes twice while there is another (O12). */
  #draw({ drawn }) {
    const fresh = this.rows.filter(({ name }) => !drawn.flat().includes(name));
    const rows = fresh.length > 0 ? fresh : this.rows;
    return rows[randomFace(rows.length) - 1];
  }

  send(command) {
    this.#play(decide(this.procedure, this.chase, command, this));
  }

  allows(command) {
    return !dryRunOf(this, command).objection;
  }

  /** As a button shows it. */
  chanceOf(command) {
    return oddsOf(this.procedure, command, new Perspective(this.chase, GM, this.lookups))?.chance ?? 0;
  }
}

function tally(count, play) {
  const chases = Array.from({ length: count }, (_, seed) => (seedDice(seed + 1), play()));
  const lengths = chases.map(({ length }) => length).sort((a, b) => a - b);
  return {
    count,
    away: chases.reduce((sum, { away }) => sum + away, 0) / count,

    median: lengths[count >> 1],
    within15: lengths.filter((length) => length <= 15).length / count,
  };
}

export function distanceSetup(dice, prey, hunters, input) {
  const sides = { prey: named("prey", prey), hunters: named("hunters", hunters) };
  const defaults = { pacing: "medium", gambits: true, speed: true, tiring: false, gap: undefined, escape: undefined };
  return setupOf({
    rules: "distance",
    dice,
    ...sides,
    ...defaults,
    typical: TYPICAL[input?.terrain ?? "urban"],
    ...input,
  });
}

/** One chase. A side's plan is "choose", as NPCs do, "run", or the one gambit that it takes whenever it may. Who is found is caught. */
function distanceGame(setup, plans, mostObstacles = Infinity) {
  const answer = (game, { id: by, side }) => {
    const plan = plans[side] ?? "choose";
    const plain = { do: side === "prey" ? "dash" : "pursue", by, approach: 0 };
    if (plan !== "choose")
      return plan !== "run" && game.allows({ ...plain, gambit: plan }) ? { ...plain, gambit: plan } : plain;
    return { do: "answerFor", who: setup.options.gambits ? "npcs" : "everyone", approaches: true };
  };
  // `answerFor` takes gambits for NPCs alone. Without gambits, players only run.
  const owned = (runner) =>
    setup.options.gambits
      ? { ...runner, owners: (plans[runner.side] ?? "choose") === "choose" ? [] : ["ann"] }
      : runner;
  const game = new Game(DISTANCE_RULES, { ...setup, runners: setup.runners.map(owned) });
  while (game.chase.status === "running" && game.chase.passed < mostObstacles) {
    const found = game.chase.runners.find(({ state }) => state === "found");
    const slipping = game.chase.runners.find((runner) => runner.slipping);
    if (slipping) game.send({ do: "fall", runner: slipping.id, falls: false });
    else if (found) game.send({ do: "found", runner: found.id, then: "caught" });
    else game.send(game.chase.obstacle ? answer(game, awaited(game.chase)[0]) : { do: "draw" });
  }
  return game.chase;
}

/** `away` is how often the players who flee all get away, or any prey that players hunt, and otherwise each prey. */
export function playDistance(setup, plans, count) {
  const players = onlySideWithPlayers(setup.runners, LOOKUPS);
  const counted = setup.runners.filter(
    ({ side, owners }) => side === "prey" && (players !== "prey" || owners.length > 0),
  );
  return tally(count, () => {
    const chase = distanceGame(setup, plans);
    const share = counted.filter(({ id }) => getRunner(chase, id).state === "escaped").length / counted.length;
    return { away: players === "prey" ? Math.floor(share) : players ? Math.ceil(share) : share, length: chase.passed };
  });
}

/** For each prey that moves itself, the share of chases in which it is caught or gone at the first obstacle. */
export function sharesOverAtOnce(setup, count) {
  const chases = Array.from({ length: count }, (_, seed) => (seedDice(seed + 1), distanceGame(setup, {}, 1)));
  const prey = setup.runners.filter((one) => one.side === "prey" && isDriver(setup.runners, one));
  return prey.map(({ id }) => chases.filter((chase) => getRunner(chase, id).state !== "running").length / count);
}

/** The players are the larger side, or the prey, and the set-up evens the NPCs' actions out. */
export function clockSetup(dice, prey, hunters, traits) {
  const owners = (isTheirs) => ({ owners: isTheirs ? ["ann"] : [], ...traits });
  const sides = {
    prey: named("prey", prey, owners(prey >= hunters)),
    hunters: named("hunters", hunters, owners(prey < hunters)),
  };
  const setup = setupOf({
    rules: "clock",
    dice,
    ...sides,
    risky: undefined,
    everyRound: true,
    stalemate: true,
    speed: true,
  });
  return { ...setup, runners: balanceSides(setup.runners, "npcs", [], LOOKUPS) };
}

/** What a Poor result costs: an obstacle of the terrain in one's own way, which takes most of an action. */
const POOR_COST = 0.8;

/** The move that is worth the most successes, by the chances on the buttons. A round that is settled is played for the next. */
function chooseTactic(game, { id: by, side }) {
  const { chase } = game;
  const due = chase.obstacles.filter((obstacle) => obstacle.side === side && obstacle.due);
  const left = activeOn(chase, side).reduce((sum, runner) => sum + actionsLeft(chase, runner), 0);
  const lead = chase.score[side] - chase.score[other(side)] - due.length;
  const isSettled = chase.first !== side && (lead > 0 || lead + left < 0);
  const ways = (command) => [0, 1].map((approach) => ({ ...command, approach })).filter((way) => game.allows(way));
  const scoring = [
    ...ways({ do: "run", by }),
    { do: "attack", by },
    ...chase.deeds
      .filter((deed) => deed.side !== side)
      .map(({ by: target, what }) => ({ do: "contest", by, target, what })),
    ...due.filter(({ tn }) => tn).map(({ id }) => ({ do: "evade", by, obstacle: id })),
  ].map((command) => ({ command, worth: isSettled ? 0 : game.chanceOf(command) }));
  const risking = [
    ...(chase.first === side || isSettled ? [{ do: "obstacle", by }] : []),
    ...(isSettled ? [] : due.filter(({ tn }) => !tn).flatMap(({ id }) => ways({ do: "evade", by, obstacle: id }))),
  ].map((command) => ({ command, worth: game.chanceOf(command) * (1 + POOR_COST) - POOR_COST }));
  return [...scoring, ...risking].reduce((best, next) => (next.worth > best.worth + 1e-9 ? next : best)).command;
}

/** A side's plan is "choose", or the one tactic that it takes whenever it may, and else it runs. */
export function playClock(setup, plans, count) {
  const act = (game, runner) => {
    const plan = plans[runner.side] ?? "choose";
    if (plan === "choose") return chooseTactic(game, runner);
    const running = { do: "run", by: runner.id, approach: 0 };
    return plan !== "run" && game.allows({ do: plan, by: runner.id }) ? { do: plan, by: runner.id } : running;
  };
  return tally(count, () => {
    const game = new Game(CLOCK_RULES, setup);
    while (game.chase.status === "running")
      game.send(game.chase.turn ? act(game, yetToAct(game.chase, game.chase.turn)[0]) : { do: "endRound" });
    return { away: Number(game.chase.status === "escaped"), length: game.chase.round };
  });
}
