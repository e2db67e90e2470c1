import fc from "fast-check";
import { expect, test } from "vitest";
import { allSteps } from "../../src/engine/log/timeline";
import { chaptersOf, chartOf } from "../../src/engine/story/recap";
import { attempt, END_ROUND, pointsChase } from "./support/play.js";

// Two veiled chases that differ only in how one side fares must look the same to whoever is not on that side.

const LENGTH = 16;
const LEAD = 8;
const rowAt = (name, difficulty) => ({
  name,
  text: `${name} line`,
  img: `${name}.png`,
  hide: false,
  points: 1,
  approaches: [{ label: `${name} way`, check: "run", difficulty }],
  mishap: { text: `${name} mishap`, condition: "prone" },
});
const TOTAL = 15;
const [PASSED, FAILED] = [TOTAL - 1, TOTAL + 1];

const team = (name, owners) => [1, 2].map((number) => ({ id: `${name}${number}`, owners }));
const TABLES = {
  "the prey's player": { prey: ["ann"], hunters: [], viewers: ["ann", "onlooker", null], veiled: ["hunters"] },
  "the hunters' player": { prey: [], hunters: ["bob"], viewers: ["bob", "onlooker", null], veiled: ["prey"] },
  "a player who flees from another": { prey: ["ann"], hunters: ["bob"], viewers: ["ann"], veiled: ["hunters"] },
  "a player who hunts another": { prey: ["ann"], hunters: ["bob"], viewers: ["bob"], veiled: ["prey"] },
  "all players, when they are on both sides": {
    prey: ["ann"],
    hunters: ["bob"],
    viewers: ["onlooker", null],
    veiled: ["prey", "hunters"],
  },
};

/** Every roll has the same total, and only the secret difficulty of the GM's choosing decides it. */
function played({ prey, hunters }, hasRoute, luck) {
  const rows = Array.from({ length: LENGTH }, (_, at) =>
    at % 3 === 1 ? [rowAt(`left${at}`, 10), rowAt(`right${at}`, 10)] : rowAt(`stop${at}`, 10),
  );
  const input = { prey: team("prey", prey), hunters: team("hunters", hunters), lead: LEAD, veiled: true };
  const draws = { count: 0 };
  const play = pointsChase(hasRoute ? { ...input, rows } : { ...input, length: LENGTH }, {
    // A drawn obstacle is named for its place, so that both chases have the same course.
    draw: () => rowAt(`drawn${draws.at?.() ?? [LEAD, 0][draws.count++]}`, 10),
  });
  if (hasRoute) play.send({ do: "show", place: 10 });
  for (const round of [0, 1]) {
    for (const side of ["prey", "hunters"]) {
      draws.at = () => play.chase.sides[side].place + 1;
      for (const number of [1, 2]) {
        const difficulty = luck[side][round * 2 + number - 1] ? PASSED : FAILED;
        play.send(attempt(`${side}${number}`, TOTAL, { difficulty }));
        if (play.view().fork) play.send({ do: "choose", branch: 1 });
      }
    }
    play.send(END_ROUND);
  }
  return play;
}

function allSeenBy(play, user) {
  const [steps, perspective] = [allSteps(play.timeline), play.perspective(user)];
  const runners = play.chase.runners.map(({ id }) => id);
  return JSON.stringify({
    view: play.view(user),
    story: chaptersOf(play.procedure, steps, perspective),
    chart: chartOf(play.procedure, play.timeline, perspective),
    moves: runners.map((id) => play.moves(id, user)),
    odds: runners.map((id) => play.allOdds(attempt(id), user)),
  });
}

test.each(Object.entries(TABLES))("nothing varies with the veiled side for %s", (_, table) => {
  const fortunes = fc.array(fc.boolean(), { minLength: 4, maxLength: 4 });
  const luck = fc.record({ prey: fortunes, hunters: fortunes });
  const property = fc.property(fc.boolean(), luck, luck, (hasRoute, one, another) => {
    const varied = { ...one, ...Object.fromEntries(table.veiled.map((side) => [side, another[side]])) };
    const [first, second] = [one, varied].map((chosen) => played(table, hasRoute, chosen));
    for (const user of table.viewers)
      expect(JSON.parse(allSeenBy(second, user))).toEqual(JSON.parse(allSeenBy(first, user)));
  });
  fc.assert(property, { seed: 22, numRuns: 20 });
});

const FOX = { prey: [{ id: "fox", owners: ["ann"] }], veiled: true, lead: 3 };
const known = (play, user) =>
  play
    .view(user)
    .course.map((stop) => Number(stop !== null))
    .join("");

test("the prey know the posts that they have stood at, and the rest once the veil is lifted", () => {
  const play = pointsChase({ ...FOX, length: 6, steady: "hunters", pace: 1 });
  play.sendAll({ do: "wayRound", side: "prey" }, END_ROUND, END_ROUND);
  expect([known(play, "ann"), known(play)]).toEqual(["000110", "111110"]);
  expect(known(play.send({ do: "show", place: 1 }), "ann")).toBe("010110");
  expect(known(play.send({ do: "options", veiled: false }), "ann")).toBe("111110");
});

test("on a route they know what they are told lies behind them", () => {
  const play = pointsChase({ ...FOX, rows: [{}, [rowAt("left", 10), rowAt("right", 10)], {}, {}, {}] });
  expect(play.view("ann").course.map((stop) => stop?.names.join())).toEqual([
    "Stop 0",
    "left",
    "Stop 2",
    "Stop 3",
    undefined,
  ]);
});
