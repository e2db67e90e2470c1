import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unlessRefused } from "../../src/basics/refusal";
import { commandsOf } from "../../src/engine/commands";
import { nextNpcMove } from "../../src/engine/deciding/npc";
import { LogReader } from "../../src/engine/log/reader";
import { allSteps, chaseOf } from "../../src/engine/log/timeline";
import { positionsOnMap, spotsOf } from "../../src/engine/progress/map";
import { chaptersOf, chartOf } from "../../src/engine/story/recap";
import { Perspective } from "../../src/engine/visibility/perspective";
import { viewOf } from "../../src/engine/visibility/view";
import { anyMove, anyStart, concrete, NOTE } from "./support/arbitraries.js";
import { checkPhrase } from "./support/phrases.js";
import { withPowers } from "./support/powers.js";
import { CROWD, dash, GM, hide, PROCEDURES, pursue, REDO, start, UNDO, WALL } from "./support/play.js";

/** `SEED=7 RUNS=5000 npx vitest run properties` looks further. */
const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 150) };
const BOUNDS = { from: { x: 0, y: 0 }, to: { x: 5000, y: 5000 } };
const HEROIC = { sheet: () => ({ profile: "d20", checks: [], heroPoints: 1, naturals: "shift" }) };
const PATH = [
  { x: 0, y: 0 },
  { x: 900, y: 0 },
];

/** Makes any change to a chase throw, since earlier steps share its parts. */
function freeze(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

/** As JSON, once every number is known to be finite and every phrase to have its words. */
const json = (data) =>
  JSON.stringify(data, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    if (value?.key) checkPhrase(value);
    return value;
  });
const views = (play) => json([play.view(GM), play.view("ann")]);

const secretsOf = ({ chase }) => [
  ...(chase.veiled ? ["the veil"] : []),
  ...(chase.secretDifficulties ? ["the difficulties"] : []),
  ...[...chase.runners, ...chase.departed].filter(({ masked }) => masked).map(({ id }) => id),
];

/** Someone can always act, or the GM has a question or the next round or obstacle to see to. */
function isStuck({ rules, status, turn, obstacle, fork, runners, questions }) {
  if (status !== "running") return false;
  if (rules === "clock") return turn !== null && !runners.some(({ side, left }) => side === turn && left > 0);
  if (rules === "points") {
    const canAct = runners.some(
      ({ side, state, acted, stopped }) => side === turn && state === "running" && !acted && !stopped,
    );
    return turn !== null && !(canAct && (obstacle ?? fork));
  }
  return (
    obstacle !== null &&
    !runners.some(({ awaited }) => awaited) &&
    !questions.some(({ about }) => ["falling", "driverless", "friendCaught"].includes(about))
  );
}

/** The places of each crew that is still on the track. */
function placesOfCrews({ runners }) {
  const present = runners.filter(({ state, seat }) => seat && ["running", "found"].includes(state));
  return present.map((one) =>
    present.filter((mate) => (mate.aboard ?? mate.id) === (one.aboard ?? one.id)).map(({ gap }) => gap),
  );
}

function checkChase(play) {
  const { chase } = play;
  const view = play.view();
  const ids = [...chase.runners, ...chase.departed].map(({ id }) => id);
  const joined = [...play.reader.steps.values()][0].before.runners.map(({ id }) => id);
  const numbered = [chase.obstacles, chase.deeds, chase.checks, chase.met, chase.mishaps].flatMap((list = []) =>
    list.map(({ id }) => id),
  );
  expect(ids.filter((id) => !id.startsWith("n")).sort()).toEqual(joined.sort());
  expect([...new Set([...ids, ...numbered])]).toHaveLength(ids.length + numbered.length);
  expect(isStuck(view)).toBe(false);
  for (const gaps of placesOfCrews(view)) expect(new Set(gaps).size).toBe(1);
  json([
    play.story(GM),
    play.story(null),
    spotsOf(positionsOnMap(play.procedure, chase), PATH, { space: 100, metre: 50 }, BOUNDS),
  ]);
  expect(json([play.view("ann"), play.story("ann"), play.story(null)])).not.toContain(NOTE);
  json(nextNpcMove(play.situation));
}

function playOut([input, settings], moves, accepted) {
  const stops = {};
  const play = start(input, { ...settings, lookups: { ...HEROIC, ...withPowers(stops) } });
  for (const [recipe, options] of moves) {
    const wanted = concrete(recipe, play);
    // An actor changes, and the writer then tells the chase.
    if (wanted.do === "readSheets") stops[wanted.runner] = wanted.stop ?? undefined;
    const command = wanted.do === "readSheets" ? { do: wanted.do } : wanted;
    const [{ timeline }, before] = [play, views(play)];
    const hadSecrets = secretsOf(play);
    freeze(play.chase);
    expect(unlessRefused(() => play.odds(command, options.as)) ?? 0).toSatisfy((chance) => chance >= 0 && chance <= 1);
    if (play.refusal(command, options)) {
      expect(play.timeline === timeline && views(play) === before).toBe(true);
      continue;
    }
    accepted.add(command.do);
    checkChase(play);
    const after = views(play);
    const [back, forth] = command.do === "undo" ? [REDO, UNDO] : [UNDO, REDO];
    const kept = secretsOf(play).filter((secret) => !hadSecrets.includes(secret));
    // Undo takes back everything but a new secret.
    if (back === UNDO && kept.length > 0 && command.do !== "add")
      expect(secretsOf(play.send(UNDO))).toEqual(expect.arrayContaining(kept.filter((id) => !id.startsWith("n"))));
    else expect(views(play.send(back))).toBe(before);
    expect(views(play.send(forth))).toBe(after);
    // An ended chase would refuse all the commands that are left.
    if (play.chase.status !== "running") play.send(UNDO);
  }
  const stored = new LogReader(PROCEDURES).read(JSON.parse(JSON.stringify(play.log)));
  for (const user of [GM, "ann", null]) {
    const perspective = new Perspective(chaseOf(stored), play.perspective(user).viewer, play.context.lookups);
    expect(viewOf(play.procedure, perspective)).toEqual(play.view(user));
    json([chaptersOf(play.procedure, allSteps(stored), perspective), chartOf(play.procedure, stored, perspective)]);
  }
}

describe("any sequence of commands", () => {
  test.each(PROCEDURES.map((procedure) => [procedure.id, procedure]))(
    "in a %s chase throws only refusals, keeps each runner once, is never stuck, undoes exactly, and folds again",
    (rules, procedure) => {
      const accepted = new Set();
      const moves = fc.array(anyMove(rules), { maxLength: 120, size: "max" });
      fc.assert(
        fc.property(anyStart(rules), moves, (input, list) => playOut(input, list, accepted)),
        RUNS,
      );
      expect([...commandsOf(procedure).keys()].filter((name) => !accepted.has(name))).toEqual([]);
    },
    600_000,
  );
});

describe("a distance chase", () => {
  const total = fc.integer({ min: -4, max: 60 }).map((halves) => halves / 2);

  test("for two runners the gap is the start plus a third of the summed differences", () => {
    const rounds = fc.array(fc.tuple(total, total), { maxLength: 20 });
    const property = fc.property(fc.integer({ min: 1, max: 15 }), rounds, (gap, totals) => {
      const play = start({ rules: "distance", gap });
      let summed = 0;
      for (const [prey, hunter] of totals) {
        const { status, runners } = play.sendAll(WALL, dash("fox", prey), pursue("hound", hunter)).view();
        summed += prey - hunter;
        expect(runners[0].gap).toBeCloseTo(gap + summed / 3, 9);
        expect(status).toBe(summed <= -3 * gap ? "caught" : summed >= 3 * gap ? "escaped" : "running");
        if (status !== "running") break;
      }
    });
    fc.assert(property, RUNS);
  });

  test("the order of the answers within a side changes nothing", () => {
    const member = fc.record({
      total,
      search: total,
      hides: fc.boolean(),
      mode: fc.constantFrom("foot", "foot", "boat"),
      place: fc.nat(),
    });
    const side = (prefix) =>
      fc
        .array(member, { minLength: 1, maxLength: 4 })
        .map((list) => list.map((each, index) => ({ ...each, id: prefix + index })));
    const property = fc.property(side("p"), side("h"), (prey, hunters) => {
      const viewIn = (order) => {
        const entered = (list) => list.map(({ id, mode }) => ({ id, mode }));
        const play = start({ rules: "distance", prey: entered(prey), hunters: entered(hunters) }).send(CROWD);
        for (const { id, total, hides } of order(prey)) play.send(hides ? hide(id, total) : dash(id, total));
        for (const { id, total, search } of order(hunters)) play.send(pursue(id, total, search));
        return play.view();
      };
      expect(viewIn((list) => list.toSorted((a, b) => a.place - b.place))).toEqual(viewIn((list) => list));
    });
    fc.assert(property, RUNS);
  });
});
