import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { encode, unpack, WITHDRAWN } from "../../src/engine/log/entry";
import { LogReader, soundEntries } from "../../src/engine/log/reader";
import { chaseOf } from "../../src/engine/log/timeline";
import { clockChase, END_ROUND, PROCEDURES, REDO, refusalOf, run, start, UNDO } from "./support/play.js";

const read = (log, reader = new LogReader(PROCEDURES)) => chaseOf(reader.read(log));
const entry = (prev, request, change) => encode({ prev, request, user: "gm", at: 0 }, change);
const scoring = (prev, change) =>
  entry(prev, `r${change}`, { kind: "step", facts: [{ is: "scored", side: "prey", change }] });

function begun() {
  const { log, timeline } = clockChase();
  return { log, last: timeline.last };
}

describe("undo and redo", () => {
  test("go one command at a time, back to the start and forward again", () => {
    const play = clockChase({ dice: "osr" });
    const views = [play.view(), ...[run("fox"), run("hound"), END_ROUND].map((command) => play.send(command).view())];
    for (const view of views.toReversed().slice(1)) expect(play.send(UNDO).view()).toEqual(view);
    expect(play.refusal(UNDO)).toBe("refusal.nothingToUndo");
    for (const view of views.slice(1)) expect(play.send(REDO, { faces: [] }).view()).toEqual(view);
    expect(play.refusal(REDO)).toBe("refusal.nothingToRedo");
  });

  test("a new command clears redo", () => {
    expect(clockChase().sendAll(run("fox"), UNDO, run("fox")).refusal(REDO)).toBe("refusal.nothingToRedo");
  });

  test("they are entries too", () => {
    const { log } = clockChase().sendAll(run("fox"), UNDO, REDO);
    expect(Object.values(log).map((text) => unpack(text).kind)).toEqual(["start", "step", "step", "undo", "redo"]);
  });
});

describe("two writers", () => {
  test("of two entries with one predecessor, the first stands and the other's followers do not", () => {
    const { log, last } = begun();
    const forked = { ...log, a: scoring(last, 1), b: scoring(last, 10), c: scoring("b", 100), d: scoring("a", 1000) };
    const reader = new LogReader(PROCEDURES);
    expect(read(forked, reader).score.prey).toBe(1001);
    expect([1, 10, 100, 1000].map((change) => reader.accepted.has(`r${change}`))).toEqual([true, false, false, true]);
    expect(reader.has("b")).toBe(true);
  });

  test("in any order of keys, the entry that was built on stands, or else the one that was not the latest", () => {
    const { log, last } = begun();
    const race = { ...log, a: scoring(last, 1), b: scoring(last, 10) };
    const cases = [
      [race, "b", "a"],
      [race, "a", "b"],
      [{ ...race, c: scoring("b", 100) }, "c", "c"],
      [{ ...race, c: scoring("b", 100) }, undefined, "c"],
    ];
    for (const [forked, latest, end] of cases)
      for (const entries of [Object.entries(forked), Object.entries(forked).reverse()]) {
        expect(new LogReader(PROCEDURES).read(Object.fromEntries(entries), latest).last).toBe(end);
        expect(soundEntries(PROCEDURES, Object.fromEntries(entries), latest).at(-1)).toBe(end);
      }
  });

  test("a reader keeps to the winner that it saw arrive, until a writer builds on another", () => {
    const { log, last } = begun();
    const reader = new LogReader(PROCEDURES);
    const [a, b, c] = [1, 10, 100].map((change) => scoring(last, change));
    reader.read({ ...log, a }, "a");
    reader.read({ c, b, a, ...log }, "c");
    expect(reader.read({ c: WITHDRAWN, b, a, ...log }, "c").last).toBe("a");
    expect(read({ d: scoring("b", 1000), c: WITHDRAWN, b, a, ...log }, reader).score.prey).toBe(1010);
  });

  test("reading as the log grows, with forks and withdrawals, equals reading afresh", () => {
    const write = fc.record({ back: fc.nat(2), withdraw: fc.boolean() });
    const property = fc.property(fc.array(write, { maxLength: 12 }), (writes) => {
      const { log, last } = begun();
      const reader = new LogReader(PROCEDURES);
      const standing = [last];
      writes.forEach(({ back, withdraw }, index) => {
        const [id, prev] = [`w${index}`, standing.at(-Math.min(back + 1, standing.length))];
        log[id] = scoring(prev, 2 ** index);
        if (prev === standing.at(-1)) standing.push(id);
        reader.read(log);
        if (withdraw && !standing.includes(id)) log[id] = WITHDRAWN;
        expect(reader.read(log).last).toBe(standing.at(-1));
        expect(read(log, reader)).toEqual(read(log));
      });
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("a log that has not changed gives the very same timeline, and one that has grown keeps its steps", () => {
    const { log, last } = begun();
    const reader = new LogReader(PROCEDURES);
    const timeline = reader.read(log);
    expect(reader.read({ ...log })).toBe(timeline);
    expect(reader.read({ ...log, a: scoring(last, 1) }).now.earlier).toBe(timeline.now);
  });

  test("an entry that is rewritten or taken away is noticed", () => {
    const { log, last } = begun();
    const reader = new LogReader(PROCEDURES);
    const logs = [{ ...log, a: scoring(last, 1) }, { ...log, a: scoring(last, 2) }, log];
    expect(logs.map((each) => read(each, reader).score.prey)).toEqual([1, 2, 0]);
  });
});

describe("damage", () => {
  const step = (prev, fact) => entry(prev, "r", { kind: "step", facts: [fact] });
  const { setup } = start({ rules: "clock" }).timeline.now.made.entry;

  test.each([
    ["an entry that is not text", () => 7, "invalid.shape"],
    ["an entry cut short", (last) => scoring(last, 1).slice(0, -5), "invalid.shape"],
    ["a code that stands for nothing", () => '{#z:"a"}', "invalid.shape"],
    ["an unknown fact", (last) => step(last, { is: "flew" }), "invalid.choice"],
    ["a fact of the wrong shape", (last) => step(last, { is: "clockSet", clock: "3" }), "invalid.notNumeric"],
    ["a fact of the other chase", (last) => step(last, { is: "hidingSet", hide: true }), "invalid.choice"],
    ["a fact about nobody", (last) => step(last, { is: "stalled", runner: "cat" }), "refusal.noSuchRunner"],
    ["a missing predecessor", () => scoring("lost", 1), "damage.brokenChain"],
    ["a second start", (last) => entry(last, "r", { kind: "start", setup, facts: [] }), "damage.brokenChain"],
    [
      "an amendment of nothing",
      (last) => entry(last, "r", { kind: "step", facts: [], amends: "x" }),
      "damage.brokenChain",
    ],
    ["a redo of nothing", (last) => entry(last, "r", { kind: "redo" }), "refusal.nothingToRedo"],
  ])("%s is named every time, and the reader recovers once it is gone", (_, damaged, reason) => {
    const { log, last } = begun();
    const reader = new LogReader(PROCEDURES);
    const sound = read(log, reader);
    const bad = Object.freeze({ ...log, bad: damaged(last) });
    expect([1, 2].map(() => refusalOf(() => reader.read(bad)))).toEqual([reason, reason]);
    expect(read(log, reader)).toEqual(sound);
  });

  test("what is sound is all that leads up to the first damaged entry", () => {
    const { log, last } = begun();
    const before = Object.keys(log);
    const redo = entry(last, "r", { kind: "redo" });
    expect(soundEntries(PROCEDURES, { ...log, bad: "{", after: scoring("bad", 1) })).toEqual(before);
    expect(soundEntries(PROCEDURES, { ...log, redo, after: scoring("redo", 1) })).toEqual(before);
    expect(soundEntries(PROCEDURES, { ...log, [before[0]]: 7 })).toEqual([]);
  });

  test("a log needs its start", () => {
    for (const log of [{}, { a: WITHDRAWN }, { a: scoring(null, 1) }])
      expect(refusalOf(() => read(log))).toBe("damage.noStart");
  });
});
