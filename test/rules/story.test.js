import { expect, test } from "vitest";
import { clockChase, dash, distanceChase, END_ROUND, pass, pursue, run } from "./support/play.js";

const FOX = { runner: "fox" };

test("an action tells who did what, the dice, the band, and what changed", () => {
  const play = clockChase({ dice: "osr", prey: [{ id: "fox", owners: ["ann"], actions: 2 }] });
  const [action, effect, ...rest] = play.send({ do: "obstacle", by: "fox" }, { faces: [5] }).story(null);
  expect(action).toMatchObject({
    text: { key: "story.obstacle.success", data: { name: FOX } },
    rolls: [{ caption: FOX, detailed: true, outcome: { total: 8, bonus: 3, faces: [[6, 5, 1]] } }],
    verdict: { key: "story.band", data: { band: { key: "band.average" }, total: 7 } },
  });
  expect(effect.text.data.terms).toEqual([
    { key: "obstacle.nextTurn" },
    { key: "obstacle.tn", data: { tn: 8 } },
    { key: "obstacle.easier" },
  ]);
  expect(rest).toEqual([]);
});

test("a failed evade tells the obstacle, the number to beat, and the new count", () => {
  const play = clockChase().send({ do: "obstacle", by: "fox", total: 12, text: "Cart" });
  expect(play.send({ do: "evade", by: "hound", total: 7 }).story(null)).toMatchObject([
    {
      text: { key: "story.evade.failure", data: { obstacle: { prose: "Cart" } } },
      verdict: { data: { total: 12 } },
      success: false,
    },
    { side: "prey", text: { key: "story.scored", data: { change: { signed: 1 }, score: 1 } } },
  ]);
});

test("a round tells its counts and the clock", () => {
  expect(clockChase().sendAll(pass("fox"), run("hound"), END_ROUND).story(null)).toMatchObject([
    { side: "hunters", text: { key: "story.roundWon", data: { round: 1, high: 1, low: 0 } } },
    { text: { key: "story.clockMoved", data: { from: 3, to: 1 } }, dial: { die: 6, clock: 1 } },
  ]);
});

test("an obstacle's result gives the metres gained or lost", () => {
  const play = distanceChase({ hunters: ["hound", "dog"] }).sendAll(
    dash("fox", 9, 2),
    pursue("hound", 12),
    pursue("dog", 6),
  );
  const lost = { key: "story.result.lost", data: { change: { metres: 3, since: 4 }, gap: { metres: 3 } } };
  expect(play.story(null).at(-1).rows).toMatchObject([
    { runner: "fox", side: "prey", change: lost },
    { runner: "hound", side: "hunters", change: { key: "story.result.leads" } },
    {
      runner: "dog",
      side: "hunters",

      change: { key: "story.result.trails", data: { gap: { metres: 2 } } },
    },
  ]);
});
