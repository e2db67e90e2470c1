import { expect, test } from "vitest";
import { nextNpcMove } from "../../src/engine/deciding/npc";
import { MODES, TEMPERS } from "../../src/engine/runners/runner";
import { END_ROUND, start } from "./support/play.js";

const CHASES = 1000;
const MOST_COMMANDS = 1000;
const PROFILES = ["osr", "aether", "d20"];
const seeds = Array.from({ length: CHASES }, (_, seed) => seed);
const side = (prefix, count, traitsOf = () => ({})) =>
  Array.from({ length: count }, (_, index) => ({ id: prefix + index, ...traitsOf(index) }));
/** Takes the choices in turn, each for `every` seeds. Steps that share no factor give every mixture. */
const cycle = (choices, seed, every = 1) => choices[Math.floor(seed / every) % choices.length];

test("C18: with risky running, chases between equal sides all end, and each side wins 40 to 60%", () => {
  const ended = seeds.map((seed) => {
    const play = start(
      { rules: "clock", dice: "osr", risky: true, prey: side("p", 3), hunters: side("h", 3) },
      { seed },
    );
    while (play.chase.status === "running" && play.chase.round < 100) play.send(END_ROUND);
    return play.chase;
  });
  const share = (outcome) => ended.filter(({ status }) => status === outcome).length / CHASES;
  expect(share("running")).toBe(0);
  for (const outcome of ["escaped", "caught"]) expect(Math.abs(share(outcome) - 0.5)).toBeLessThanOrEqual(0.1);
  expect([4, 5]).toContain(ended.map(({ round }) => round).sort((a, b) => a - b)[CHASES / 2]);
});

/** Lets the NPCs play, with a GM who only does what must be done. A refused command throws. Gives how it stopped. */
function autoplay(play, gmMove, used) {
  for (let sent = 0; sent < MOST_COMMANDS; sent++) {
    const npcMove = nextNpcMove(play.situation);
    const view = npcMove ? null : play.view();
    if (view && view.status !== "running") return view.status;
    if (view?.questions.some(({ about }) => about === "ties" || about === "dragging")) return "prompted";
    play.send(npcMove ?? gmMove(view));
    if (npcMove) used.add(play.acted.tactic ?? play.acted.how);
  }
  return "endless";
}

test("NPCs play clock chases with no refused command, to an end or to the pacing prompt", () => {
  const used = new Set();
  const stops = seeds.map((seed) => {
    const traits = (offset) => (index) => ({
      temper: cycle(TEMPERS, seed + index * 7, offset),
      actions: index === 2 ? 2 : 1,
    });
    const sides = {
      prey: side("p", cycle([1, 2, 3], seed, 5), traits(3)),
      hunters: side("h", cycle([1, 2, 3], seed, 7), traits(11)),
    };
    const asOne = { prey: cycle([null, null, null, "group", "scene"], seed), hunters: null };
    const input = {
      rules: "clock",
      dice: cycle(PROFILES, seed),
      risky: seed % 2 === 0,
      fill: seed % 7 === 0,
      asOne,
      ...sides,
    };
    return autoplay(start(input, { seed }), () => END_ROUND, used);
  });
  expect(new Set(stops)).toEqual(new Set(["escaped", "caught", "prompted"]));
  expect(used).toEqual(new Set(["run", "attack", "obstacle", "evade", "contest"]));
});

test("NPCs play distance chases with no refused command, to an end or to the pacing prompt", () => {
  const used = new Set();
  const gmMove = ({ questions: [question], passed }) => {
    if (question?.about === "found")
      return { do: "found", runner: question.runner, then: passed % 2 ? "caught" : "resume" };
    return question?.about === "falling"
      ? { do: "fall", runner: question.runner, falls: passed % 2 > 0 }
      : { do: "draw" };
  };
  const stops = seeds.map((seed) => {
    const traits = (index) => ({ mode: cycle([null, ...MODES], seed + index) });
    const sides = {
      prey: side("p", cycle([1, 2, 3], seed, 5), traits),
      hunters: side("h", cycle([1, 2, 3], seed, 11), traits),
    };
    const terrain = cycle(["urban", "sea", "air", "forest"], seed);
    return autoplay(
      start({ rules: "distance", dice: cycle(PROFILES, seed), terrain, gap: 6, ...sides }, { seed }),
      gmMove,
      used,
    );
  });
  expect(new Set(stops)).toEqual(new Set(["escaped", "caught", "mixed", "prompted"]));
  expect(used).toContain("hide");
});
