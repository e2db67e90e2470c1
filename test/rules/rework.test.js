import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LogReader } from "../../src/engine/log/reader";
import { rollsIn } from "../../src/engine/log/rolls";
import { allSteps, chaseOf } from "../../src/engine/log/timeline";
import {
  attempt,
  clockChase,
  CROWD,
  dash,
  distanceChase,
  END_ROUND,
  END_TURN,
  hide,
  PREY_FIRST,
  PROCEDURES,
  pursue,
  REDO,
  run,
  start,
  UNDO,
  WALL,
} from "./support/play.js";

const SIDES = { prey: [{ id: "fox", owners: ["ann"] }, "owl"], hunters: ["hound", "dog"] };
const create = (by, total) => ({ do: "obstacle", by, total });
const evade = (by, total) => ({ do: "evade", by, total });
const reroll = (by, total, more) => ({ do: "reroll", by, total, ...more });
const free = (command) => ({ ...command, free: true });
const risky = (by, total) => ({ ...run(by), total });
const contest = (by, target, total) => free({ do: "contest", by, target, total, against: 9 });
const HAZARD = { do: "hazard", side: "prey" };
const BUILT_ON = "refusal.builtOn";

describe("a changed roll reaches its own step, and what followed is worked out again", () => {
  test("after a teammate has ended the turn, and the NPCs have answered with their own dice", () => {
    const play = clockChase({ ...SIDES, dice: "d20", risky: true }).sendAll(risky("fox", 3), risky("owl", 15));
    play.send(END_TURN, { faces: [18, 2] }).send(reroll("fox", 19), { faces: [] });
    expect(play.view()).toMatchObject({ turn: null, score: { prey: 2, hunters: 1 } });
  });

  test("after the round has ended, with the same initiative", () => {
    const play = clockChase({ ...SIDES, dice: "d20", risky: true }).sendAll(risky("fox", 3), risky("owl", 15));
    play.send(END_ROUND, { faces: [18, 2, 1, 6] });
    expect(play.view()).toMatchObject({ clock: 3, round: 2, turn: "hunters" });
    expect(play.send(reroll("fox", 19), { faces: [] }).view()).toMatchObject({ clock: 5, round: 2, turn: "hunters" });
    expect(play.story(null).map(({ text }) => text.key)).toContain("story.roundWon");
  });

  test("after the chase has ended, which then goes on", () => {
    const play = distanceChase({ gap: 2 }).sendAll(dash("fox", 3), pursue("hound", 15));
    expect(play.view().status).toBe("caught");
    const after = play.send(reroll("fox", 15)).view();
    expect(after).toMatchObject({ status: "running", runners: [{ state: "running", gap: 2 }, { fatigue: 1 }] });
    expect(play.send(UNDO).view().status).toBe("caught");
    expect(play.send(REDO).view()).toEqual(after);
  });

  test("a search, and a mistyped fatigue", () => {
    const play = distanceChase({ ...SIDES, gap: 9 });
    play.sendAll(dash("fox", 9, 3), hide("owl", 12), pursue("hound", 9, 5), pursue("dog", 9, 5));
    play.sendAll(reroll("hound", 12, { slot: "search" }), reroll("fox", 1, { slot: "fatigue" }));
    expect(play.view().runners.slice(0, 2)).toMatchObject([{ fatigue: 1 }, { state: "found" }]);
  });

  test("an obstacle that has been met keeps the roll that met it, and a carry goes to the next Evade", () => {
    const met = clockChase(SIDES).sendAll(create("fox", 11), free(evade("hound", 11)), reroll("fox", 12));
    expect(met.view()).toMatchObject({ obstacles: [], score: { prey: 1 } });
    const carried = clockChase(SIDES).sendAll(HAZARD, HAZARD, evade("fox", 11), evade("owl", 6));
    expect(carried.view().score.hunters).toBe(1);
    expect(carried.send(reroll("fox", 13)).view()).toMatchObject({ obstacles: [], score: { hunters: 0 } });
  });

  test("an attack that waited for its defence", () => {
    const play = clockChase({ ...SIDES, dice: "osr", first: "hunters" }, { askDefence: true });
    play.send({ do: "attack", by: "hound", target: "fox" }, { faces: [2] });
    play.send({ do: "answer", id: play.view().checks[0].id }, { faces: [5] });
    expect(play.send(reroll("hound", 8), { faces: [] }).view()).toMatchObject({ score: { prey: -1 }, checks: [] });
  });

  test("a roll that is named, and not its runner's latest", () => {
    const play = distanceChase({ gap: 20 }).sendAll(dash("fox", 44), pursue("hound", 14));
    const [{ id }] = rollsIn(allSteps(play.timeline)[2]);
    play.sendAll(WALL, dash("fox", 12), pursue("hound", 9));
    expect(play.refusal(reroll("hound", 14, { roll: id }))).toBe("refusal.rollGone");
    expect(play.send(reroll("fox", 14, { roll: id }), { as: "gm" }).runner("fox").gap).toBe(21);
    expect(play.refusal(reroll("fox", 15, { roll: id }))).toBe("refusal.rollGone");
  });
});

describe("where what followed cannot be worked out with the same dice", () => {
  test.each([
    ["its obstacle would be evaded with other dice", [create("fox", 7), free(evade("hound", 3))], 13],
    ["its obstacle would not be there", [create("fox", 11), free(evade("hound", 3))], 2],
    [
      "the run would have been cancelled already",
      [free(run("hound")), contest("fox", "hound", 2), contest("owl", "hound", 3)],
      20,
    ],
    ["the chase would have ended", [risky("fox", 2), risky("owl", 20), END_ROUND, PREY_FIRST], 20],
  ])("as %s, it is refused, and the GM can undo back to it", (_, commands, total) => {
    const play = clockChase({ ...SIDES, clock: 5, risky: commands[0].do === "run" && !commands[0].free });
    for (const command of commands) play.send(command === END_ROUND ? { ...command, totals: [20, 2] } : command);
    const before = play.view();
    expect(play.refusal(reroll("fox", total))).toBe(BUILT_ON);
    expect(play.refusal(reroll("fox", total, { undo: true }), { as: "ann" })).toBe("refusal.gmOnly");
    expect(play.send(reroll("fox", total, { undo: true })).rolled.total).toBe(total);
    expect(allSteps(play.timeline).at(-1).entry.amends).toBeDefined();
    expect(play.send(UNDO).view()).toEqual(before);
  });

  test("a fate point is refused before its die is rolled", () => {
    const play = clockChase({ ...SIDES, dice: "osr" }).sendAll(create("fox", 7), free(evade("hound", 3)));
    expect(play.refusal({ do: "fate", by: "fox" }, { faces: [] })).toBe(BUILT_ON);
    expect(play.asks).toEqual([]);
  });

  test("an armour class that has changed since does not alter someone else's attack", () => {
    let armour = 10;
    const sheet = () => ({ profile: "d20", checks: [{ id: "armour", uses: ["armour"], bonus: armour }] });
    const play = clockChase({ ...SIDES, dice: "d20" }, { lookups: { sheet } });
    play.sendAll(create("fox", 15), { do: "attack", by: "owl", total: 12 });
    armour = 17;
    expect(play.refusal(reroll("fox", 16))).toBe(BUILT_ON);
  });

  test("a roll before a split only changes if the split is undone", () => {
    const play = clockChase(SIDES).sendAll(create("fox", 11), { do: "split", runners: ["owl", "dog"] });
    expect(play.refusal(reroll("fox", 12))).toBe(BUILT_ON);
    expect(play.send(reroll("fox", 12, { undo: true })).chase.departed).toEqual([]);
  });

  test("the undo keeps a mask and a veil", () => {
    const play = clockChase(SIDES).sendAll(create("fox", 11), { do: "edit", runner: "dog", masked: true });
    play.sendAll({ do: "options", veiled: true }, reroll("fox", 12, { undo: true }));
    expect(play.view("ann")).toMatchObject({ clock: null, runners: [{}, {}, {}, { name: "Unknown 0" }] });
  });
});

describe("a corrected chase is the chase that the right total would have given", () => {
  const total = fc.integer({ min: 2, max: 22 });
  /** Obstacles are numbered in the order that they were made, which a correction does not repeat. */
  const stateOf = (play) =>
    JSON.stringify(play.view(), (key, value) => (key === "id" && /^\d+$/.test(value) ? 0 : value));

  /** The commands that the moves come to, leaving out those that are refused. */
  function playMoves(play, moves, commandFor) {
    return moves.flatMap((move) => {
      const command = commandFor(play.view(), move);
      return play.refusal(command) ? [] : [{ command, step: play.timeline.now.made }];
    });
  }

  function compare(begin, commandFor, moves, pick, corrected, counts) {
    const play = begin();
    const played = playMoves(play, moves, commandFor);
    const rolled = played.filter(({ command, step }) => "total" in command && rollsIn(step)[0]?.slot === "total");
    const mistyped = rolled[pick % rolled.length];
    if (!mistyped || play.refusal({ do: "reroll", roll: rollsIn(mistyped.step)[0].id, total: corrected })) return;
    const afresh = begin();
    for (const each of played) afresh.send(each === mistyped ? { ...each.command, total: corrected } : each.command);
    expect(stateOf(play)).toBe(stateOf(afresh));
    expect(chaseOf(new LogReader(PROCEDURES).read(play.log))).toEqual(play.chase);
    counts.reachedBack += play.timeline.now.made.knockOn ? 1 : 0;
  }

  const clockMove = ({ first, turn, runners }, { kind, total, against }) => {
    const by = runners.find(({ side, left }) => side === turn && left > 0)?.id;
    const target = runners.find(({ side }) => side !== turn).id;
    if (!by) return first ? END_ROUND : { do: "initiative", prey: total, hunters: against };
    return [risky(by, total), risky(by, total), { do: "attack", by, target, total, against }][kind];
  };
  const distanceMove = ({ obstacle, runners }, { kind, total, against }) => {
    const [found, next] = [runners.find(({ state }) => state === "found"), runners.find(({ awaited }) => awaited)];
    if (found) return { do: "found", runner: found.id, then: "resume" };
    if (!obstacle || !next) return CROWD;
    if (next.side === "hunters") return pursue(next.id, total, against);
    return kind === 0 && total < 8 ? hide(next.id, against) : dash(next.id, total);
  };
  const pointsMove = ({ turn, fork, runners }, { kind, total }) => {
    const by = runners.find(({ side, acted }) => side === turn && !acted)?.id;
    if (fork) return { do: "choose", branch: kind % 2 };
    return by ? attempt(by, total) : END_ROUND;
  };
  const [long, short] = [4, 2].map((points) => ({ name: `Takes ${points}`, points, mishap: { text: "Ouch." } }));

  test.each([
    ["points", { lead: 2, route: [long, long, short, [long, short], long, long] }, pointsMove],
    ["clock", { die: 12, clock: 6, risky: true }, clockMove],
    ["distance", { gap: 12 }, distanceMove],
  ])("in a %s chase", (rules, input, commandFor) => {
    const moves = fc.array(fc.record({ kind: fc.nat(2), total, against: total }), { minLength: 10, maxLength: 30 });
    const begin = () => start({ rules, ...SIDES, ...input });
    const counts = { reachedBack: 0 };
    fc.assert(
      fc.property(moves, fc.nat(), total, (...given) => compare(begin, commandFor, ...given, counts)),
      { seed: 1, numRuns: 80 },
    );
    expect(counts.reachedBack).toBeGreaterThan(30);
  });
});
