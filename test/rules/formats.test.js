import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { filledIn } from "../../src/basics/fields";
import { migrate } from "../../src/basics/migrate";
import { encode, FORMAT, unpack } from "../../src/engine/log/entry";
import { spellOutFormat1, WORDS } from "../../src/engine/log/format-1";
import { LogReader, plainEndOf } from "../../src/engine/log/reader";
import { chaseOf } from "../../src/engine/log/timeline";
import { mismatches } from "../fixtures/scenario-matcher.js";
import { clockChase, Play, PROCEDURES, REDO, refusalOf, run, UNDO } from "./support/play.js";

// Each sample is a chase as a released version stored it, with the views that its first so many entries gave.
const FOLDER = path.join(import.meta.dirname, "../fixtures/stored");
const SAMPLES = readdirSync(FOLDER).map((file) => ({
  file,
  ...JSON.parse(readFileSync(path.join(FOLDER, file), "utf8")),
}));

const read = (log) => new LogReader(PROCEDURES).read(log);
const firstOf = (log, count) => Object.fromEntries(Object.entries(log).slice(0, count));

describe("format 1", () => {
  test("a word is its place in the list, and a repeated string its place in the entry", () => {
    expect(spellOutFormat1('{$0:"a",$h:[$2x,#0,$36]}')).toBe('{"prev":"a","total":["pursue","a","ended"]}');
  });

  test("what only looks like shorthand, inside a string, stays text", () => {
    expect(JSON.parse(spellOutFormat1('{$0:"$1 and \\"#0\\""}'))).toEqual({ prev: '$1 and "#0"' });
  });

  test("the samples use every word of the shorthand", () => {
    const entries = SAMPLES.filter(({ chase }) => chase.format === 1).flatMap(({ chase }) => Object.values(chase.log));
    const outsideStrings = entries.join().replace(/"(?:[^"\\]|\\.)*"/g, "");
    const used = new Set([...outsideStrings.matchAll(/\$(\w+)/g)].map(([, place]) => WORDS[parseInt(place, 36)]));
    expect(WORDS.filter((word) => !used.has(word))).toEqual([]);
  });
});

describe.for(SAMPLES)("$file", ({ chase: { log }, views }) => {
  test("reading drops nothing from any step", () => {
    const reader = new LogReader(PROCEDURES);
    reader.read(log);
    const foreign = PROCEDURES.flatMap((other) => (other === reader.procedure ? [] : Object.keys(other.traits ?? {})));
    const ownOf = (fact) =>
      fact.is === "joined" ? { ...fact, runner: filledIn(fact.runner, (name) => !foreign.includes(name)) } : fact;
    // The start also holds the options of the other kind of chase, and a runner its traits, which mean nothing here.
    for (const [id, text] of Object.entries(log).slice(1)) {
      // An entry's format is spent on reading it.
      const { format, ...stored } = unpack(text);
      expect(reader.accepted.get(stored.request)).toMatchObject({
        ...stored,
        ...(stored.facts && { facts: stored.facts.map(ownOf) }),
        id,
      });
    }
  });

  test("the GM sees what the GM saw, leaving aside what is read from actors", () => {
    const seen = views.filter(({ user }) => user === "Gamemaster");
    expect(seen).not.toEqual([]);
    for (const { entries, view } of seen) {
      const { questions, ...stored } = { ...view, runners: view.runners.map(({ npc, weak, ...runner }) => runner) };
      expect(mismatches(Play.resumed(firstOf(log, entries)).view(), stored), `after ${entries} entries`).toEqual([]);
    }
  });

  test("it plays on in today's format, and its own entries stay as they are", () => {
    const play = Play.resumed(log);
    const ended = play.view();
    expect(play.send(UNDO).view().status).toBe("running");
    expect(play.send(REDO).view()).toEqual(ended);
    const added = Object.values(play.log).slice(Object.keys(log).length);
    expect(added.map((text) => JSON.parse(text).format)).toEqual([FORMAT, FORMAT]);
    expect(play.log).toMatchObject(log);
    expect(chaseOf(read(play.log))).toEqual(play.chase);
  });

  test("its last entry says that it is over, and no earlier one does unless it was", () => {
    expect(plainEndOf(log)).toBe(unpack(Object.values(log).at(-1)).at);
    for (let count = 1; count < Object.keys(log).length; count++) {
      const part = firstOf(log, count);
      if (chaseOf(read(part)).status === "running") expect(plainEndOf(part)).toBeUndefined();
    }
  });
});

describe("today's format", () => {
  const END = { do: "end", outcome: "escaped" };

  test("an entry is plain JSON that begins with its format", () => {
    const { log } = clockChase().send(run("fox"));
    for (const text of Object.values(log)) expect(Object.entries(JSON.parse(text))[0]).toEqual(["format", FORMAT]);
    expect(JSON.parse(Object.values(log).at(-1))).toMatchObject({ kind: "step", command: run("fox") });
  });

  test("an entry of a later format, or a chase of an unknown kind, needs a newer version", () => {
    const { log } = clockChase();
    const changing = (place, change) =>
      Object.fromEntries(Object.entries(log).map(([id, text], index) => [id, index === place ? change(text) : text]));
    const newer = (text) => text.replace(`"format":${FORMAT}`, `"format":${FORMAT + 1}`);
    const unknown = (text) => text.replace('"rules":"clock"', '"rules":"regatta"');
    expect(
      [changing(0, newer), changing(1, newer), changing(0, unknown)].map((one) => refusalOf(() => read(one))),
    ).toEqual(["damage.newer", "damage.newer", "damage.newerProcedure"]);
  });

  test("migration takes each later step in turn", () => {
    const steps = [(text) => `${text} 2`, (text) => `${text} 3`];
    expect([1, 2, 3].map((format) => migrate("was", format, steps))).toEqual(["was 2 3", "was 3", "was"]);
    expect(refusalOf(() => migrate("was", 4, steps))).toBe("damage.newer");
  });

  test("an ending is only taken on trust while nothing follows it or rivals it", () => {
    const play = clockChase();
    const before = play.timeline.last;
    const { last } = play.send(END).timeline;
    const rival = encode({ prev: before, request: "r", user: "gm", at: 0 }, { kind: "undo" });
    expect(plainEndOf(play.log, last)).toBe(unpack(play.log[last]).at);
    expect(plainEndOf({ rival, ...play.log }, last)).toBeUndefined();
    expect(plainEndOf(play.send(UNDO).log, last)).toBeUndefined();
    expect(plainEndOf(play.log)).toBeUndefined();
  });
});
