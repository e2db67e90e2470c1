import { expect, test } from "vitest";
import { clockChase, distanceChase, END_ROUND, run } from "./support/play.js";

/** Leaves room, in a write of 4 kB, for the scene's id and the path of the flag. */
const BUDGET = 3880;

const id = (name) => name.padEnd(16, "x");
const four = (side, fields) => [1, 2, 3, 4].map((number) => ({ id: id(side + number), ...fields }));
const GMS = [id("gm"), id("assistant")];
const PLAYER = id("player");
const SENT = { as: PLAYER, seenBy: { sender: [...GMS, PLAYER], npcs: GMS } };
const draw = () => ({
  name: "Cluster of broken rocks",
  text: "x".repeat(150),
  hide: true,
  rows: [`${id("table")}.${id("row")}`],
});
const OWN = { owners: [PLAYER], skills: ["Athletics", "Traps"] };
const [PREY, HUNTER] = [id("prey"), id("hunter")];
const CHOICES = { by: PREY, edge: 2, tag: "story" };

/** The last entry, as it travels inside a write. */
const bytes = (play) => Buffer.byteLength(JSON.stringify(play.log[play.timeline.last]));
const duel = () => clockChase({ dice: "osr", prey: [{ id: PREY, ...OWN }], hunters: [HUNTER] }, { draw });
const facing = () => duel().sendAll({ do: "hazard", side: "prey" }, { do: "adjust", carry: { prey: -2 } });

function lastPursuit() {
  const check = (label, use) => ({ id: label.toLowerCase(), label, uses: [use], bonus: 11 });
  const sheet = { checks: [check("Acrobatics", "run"), check("Perception", "search")] };
  const play = distanceChase({
    dice: "d20",
    gap: 100,
    escape: 101,
    prey: four("p"),
    hunters: four("h", { ...OWN, sheet }),
  });
  for (const by of ["p1", "p2", "p3"]) play.send({ do: "dash", by: id(by), total: 40 });
  play.send({ do: "hide", by: id("p4"), total: 40 });
  for (const by of ["h1", "h2", "h3", "h4"])
    play.send({ do: "pursue", by: id(by), edge: 1 }, { ...SENT, faces: [10, 11, 12, 13, 1] });
  expect(play.view().status).toBe("escaped");
  return play;
}

test.each([
  [
    "a Poor evade that draws an obstacle",
    () => facing().send({ do: "evade", ...CHOICES }, { ...SENT, faces: [1, 1, 1, 1, 1] }),
  ],
  ["a Legendary evade", () => facing().send({ do: "evade", ...CHOICES }, { ...SENT, faces: [6, 1, 1, 6, 6, 6, 5] })],
  ["two obstacles", () => duel().send({ do: "obstacle", ...CHOICES }, { ...SENT, faces: [6, 1, 1, 6, 6, 5] })],
  ["a hit", () => duel().send({ do: "attack", ...CHOICES }, { ...SENT, faces: [6, 1, 1, 6, 5, 1, 1, 1] })],
  ["the end of a round", () => duel().send(END_ROUND, { seenBy: SENT.seenBy })],
  ["the answer that ends a distance chase of four against four", lastPursuit],
])("%s, whispered to two GMs, fits the budget", (_, played) => {
  expect(bytes(played())).toBeLessThanOrEqual(BUDGET);
});

test("an action writes no more at command 1,000 than at first, but for the digits of its id", () => {
  const play = duel();
  const first = bytes(play.send(run(PREY)));
  while (play.timeline.length < 1000) play.send(END_ROUND, { faces: [6, 1] }).send(run(PREY));
  expect(bytes(play)).toBeLessThanOrEqual(first + 3);
});
