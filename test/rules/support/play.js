import * as v from "valibot";
import { parse, reasonOf } from "../../../src/basics/refusal";
import { readCommand } from "../../../src/engine/commands";
import { splitFacts, splitSetup } from "../../../src/engine/commands/split";
import { carryOut } from "../../../src/engine/deciding/carry-out";
import { decideStart } from "../../../src/engine/deciding/decide";
import { oddsOf } from "../../../src/engine/deciding/odds";
import { encode, unpack } from "../../../src/engine/log/entry";
import { getProcedure, LogReader } from "../../../src/engine/log/reader";
import { chaseOf } from "../../../src/engine/log/timeline";
import { readRoute } from "../../../src/engine/obstacles/inputs";
import { NewRunner } from "../../../src/engine/rules/inputs";
import { checkSetup } from "../../../src/engine/rules/setup";
import { DEFAULT_TRAITS } from "../../../src/engine/runners/runner";
import { getRunner } from "../../../src/engine/state/chase";
import { storyOf } from "../../../src/engine/story/story";
import { Perspective } from "../../../src/engine/visibility/perspective";
import { viewOf } from "../../../src/engine/visibility/view";
import { CLOCK_START } from "../../../src/procedures/clock/rules/setup";
import { DISTANCE_START } from "../../../src/procedures/distance/rules/setup";
import { POINTS_START } from "../../../src/procedures/points/rules/setup";
import { checkPhrase } from "./phrases.js";
import { drawRow, drive, rollSpec, seedDice, withFaces } from "./dice.js";

export const GM = "gm";
const STARTS = [CLOCK_START, DISTANCE_START, POINTS_START];
export const PROCEDURES = STARTS.map(({ rules }) => rules);
const AnyRunner = v.object(Object.assign({ ...NewRunner.entries }, ...PROCEDURES.map(({ traits }) => traits)));

/** A world in which each runner's token and actor are as its snapshot says. */
export const LOOKUPS = {
  owners: (runner) => runner.owners,
  hidden: (runner) => runner.snapshot?.hidden ?? false,
  looks: ({ name, img }) => ({ name, img }),
  latest: (runner) => runner,
  sheet: (runner) => runner.snapshot?.sheet,
  health: () => undefined,
  powers: () => [],
  power: () => undefined,
  fallen: () => 0,
  hasItems: () => false,
  stopOf: () => undefined,
  isImmune: () => false,
};

export const terrainOf = (kind) => ({ uuid: `RollTable.${kind}`, name: kind, kind });

/** An id, or a runner's fields. `numbers` maps checks to ratings, and `sheet` and `hidden` stand for its documents. */
export function runnerOf(given, side, profile = "osr") {
  const { numbers = {}, sheet, hidden = false, ...fields } = typeof given === "string" ? { id: given } : given;
  const rate = ([id, rating]) => ({ profile, id, ...(typeof rating === "number" ? { bonus: rating } : rating) });
  return parse(AnyRunner, {
    ...DEFAULT_TRAITS,
    name: fields.id,
    side,
    numbers: Object.entries(numbers).map(rate),
    snapshot: { owners: [], hidden, sheet: sheet && { profile, checks: [], ...sheet } },
    ...fields,
  });
}

/** Takes what `api.start` takes. Totals are typed unless `dice` names a profile. */
export function setupOf({ rules, prey = ["fox"], hunters = ["hound"], dice = "typed", terrain = "urban", ...rest }) {
  const procedure = getProcedure(PROCEDURES, rules);
  const { name = "", veiled = false, shift = 0, profile: chosen = procedure.usualDice } = rest;
  const profile = dice === "typed" ? chosen : dice;
  const { secretDifficulties, grading, typical = [] } = rest;
  const options = {
    name,
    veiled,
    secretDifficulties,
    grading,
    terrain: terrainOf(terrain),
    dice: { profile, typed: dice === "typed", shift },
  };
  const route = rest.route && readRoute(rest.route);
  const runners = Object.entries({ prey, hunters }).flatMap(([side, list]) =>
    list.map((runner) => runnerOf(runner, side, profile.id ?? profile)),
  );
  const own = {
    clock: 3,
    risky: false,
    gap: 4,
    ...(rules === "distance" && !route && { escape: (rest.gap ?? 4) * 2 }),
    ...rest,
  };
  const setup = parse(
    procedure.stored.setup,
    STARTS[PROCEDURES.indexOf(procedure)].setUp({ rules, options, runners, route }, own, LOOKUPS, typical),
  );
  checkSetup(procedure, setup);
  return setup;
}

/** The key of the reason why the work is refused, or null if it is not. The reason must be one that can be said. */
export function refusalOf(work) {
  try {
    work();
    return null;
  } catch (error) {
    checkPhrase(reasonOf(error));
    return error.reason.key;
  }
}

/** One chase, driven as the writer drives it: parsed, decided, encoded, and read back from the log. */
export class Play {
  log = {};
  /** The formulas that the last command rolled, and what it asked for. */
  formulas = [];
  asks = [];
  #draws = 0;

  /** A chase that was stored earlier. */
  static resumed(log) {
    const play = new Play(Object.values(log).map(unpack)[0].setup);
    play.log = { ...log };
    play.timeline = play.reader.read(play.log);
    return play;
  }

  constructor(setup, { faces, seed = 1, lookups, draw, inherits, procedure, ...context } = {}) {
    this.procedure = procedure ?? getProcedure(PROCEDURES, setup.rules);
    this.reader = new LogReader([this.procedure]);
    seedDice(seed);
    this.context = { ...context, lookups: { ...LOOKUPS, ...lookups } };
    this.draw = draw ?? ((ask) => drawRow(ask, this.#draws++));
    this.#write(GM, {
      kind: "start",
      setup,
      facts: this.#drive(decideStart(this.procedure, setup, this.context, inherits), faces),
    });
  }

  #drive(deciding, faces) {
    this.formulas = [];
    this.asks = [];
    const reply = (ask) => {
      this.asks.push(ask);
      return ask.kind === "draw" ? this.draw(ask) : rollSpec(ask.spec(), (formula) => this.formulas.push(formula));
    };
    return withFaces(faces, () => drive(deciding, reply));
  }

  #write(user, change) {
    const number = String(this.timeline?.length ?? 0).padStart(15, "0");
    const stamp = { prev: this.timeline?.last ?? null, request: `r${number}`, user, at: 1_790_000_000_000 };
    this.log[`e${number}`] = encode(stamp, change);
    try {
      this.timeline = this.reader.read(this.log);
    } catch (error) {
      // A log that cannot be read back is a fault, and must not pass for a refused command.
      throw new Error(`Unreadable entry ${JSON.stringify([error.reason, change])}`, { cause: error });
    }
  }

  /** Throws the Refusal. `faces` fixes every die, `as` names the sender, and the rest adds to the context. */
  send(command, { faces, as = GM, mayType, ...context } = {}) {
    const sender = { id: as, isGM: as === GM, mayType };
    const deciding = carryOut(this.procedure, this.timeline, this.read(command), sender, {
      ...this.context,
      ...context,
    });
    this.#write(as, this.#drive(deciding, faces));
    return this;
  }

  read(command) {
    return readCommand(this.procedure, command, PROCEDURES);
  }

  get situation() {
    return { procedure: this.procedure, chase: this.chase, lookups: this.context.lookups };
  }

  sendAll(...commands) {
    for (const command of commands) this.send(command);
    return this;
  }

  refusal(command, options) {
    return refusalOf(() => this.send(command, options));
  }

  get chase() {
    return chaseOf(this.timeline);
  }

  /** The facts of one kind that the last command made. */
  facts(kind) {
    return this.timeline.now.made.entry.facts.filter(({ is }) => is === kind);
  }

  /** The last command's action, and its own roll. */
  get acted() {
    return [...this.facts("acted"), ...this.facts("answered")][0];
  }

  get rolled() {
    return this.acted.rolls.total;
  }

  /** Null stands for every player at once. */
  perspective(user = GM) {
    const viewer = { id: user, isGM: user === GM, unknown: (number) => `Unknown ${number}`, word: (key) => key };
    return new Perspective(this.chase, viewer, this.context.lookups);
  }

  view(user) {
    return viewOf(this.procedure, this.perspective(user));
  }

  runner(id, user) {
    return this.view(user).runners.find((runner) => runner.id === id);
  }

  story(user) {
    return storyOf(this.procedure, this.timeline.now.made, this.perspective(user));
  }

  allOdds(command, user) {
    return oddsOf(this.procedure, this.read(command), this.perspective(user));
  }

  odds(command, user) {
    return this.allOdds(command, user)?.chance ?? null;
  }

  moves(id, user) {
    return this.procedure.moves(this.chase, getRunner(this.chase, id), this.perspective(user));
  }

  /** Splits the chase, and gives the one that leaves. */
  split(...runners) {
    const offshoot = new Play(splitSetup(this.procedure, this.chase, runners, "Alley"), {
      inherits: splitFacts(this.procedure, this.chase, runners),
    });
    this.send({ do: "split", runners });
    return offshoot;
  }
}

export const start = (input, options) => new Play(setupOf(input), options);

/** A clock chase in its first turn, which is the prey's unless `first` says otherwise. */
export function clockChase({ first = "prey", ...input } = {}, options = {}) {
  const [prey, hunters] = first === "prey" ? [6, 1] : [1, 6];
  const typed = (input.dice ?? "typed") === "typed";
  const play = start({ rules: "clock", ...input }, { faces: typed ? [] : [prey, hunters], ...options });
  return typed ? play.send({ do: "initiative", prey, hunters }) : play;
}

export const WALL = { do: "draw", obstacle: { name: "Wall" } };
export const CROWD = { do: "draw", obstacle: { name: "Crowd", hide: true } };

/** A distance chase at its first obstacle, a crowd in which one can hide. */
export const distanceChase = (input = {}, options = {}) => start({ rules: "distance", ...input }, options).send(CROWD);

/** A points chase in which both sides roll. On a route of `rows`, each is named for its place, from "Stop 0". */
export function pointsChase({ rows, ...input } = {}, options = {}) {
  const route = rows?.map((row, place) => (Array.isArray(row) ? row : { name: `Stop ${place}`, ...row }));
  return start({ rules: "points", route, ...input }, options);
}

/** Commands for typed dice. */
export const dash = (by, total, fatigue = 1) => ({ do: "dash", by, total, fatigue });
export const hide = (by, total) => ({ do: "hide", by, total });
export const pursue = (by, total, search, fatigue = 1) => ({ do: "pursue", by, total, search, fatigue });
export const attempt = (by, total, fields) => ({ do: "attempt", by, total, ...fields });
export const run = (by) => ({ do: "run", by });
export const pass = (by) => ({ do: "pass", by });
export const END_TURN = { do: "endTurn" };
export const END_ROUND = { do: "endRound" };
export const PREY_FIRST = { do: "initiative", prey: 6, hunters: 1 };
export const HUNTERS_FIRST = { do: "initiative", prey: 1, hunters: 6 };
export const UNDO = { do: "undo" };
export const REDO = { do: "redo" };
