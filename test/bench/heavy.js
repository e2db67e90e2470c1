// The dearest clicks within the stated limits. Each case has a table of its own, and its slowest kind of click counts.
import { buttonOf, send, startChase, trackerOf } from "../browser/support/chase.js";
import { fixDice } from "../browser/support/page.js";
import { setSetting } from "../browser/support/world.js";
import { timeClick } from "./click.js";
import { fill, median, openChase, rest, side, untilPreyTurn, warmUp } from "./rig.js";

const SAMPLES = 5;

/** Each round of clicks gives one sample of each. */
async function sample(gm, keys, between = () => {}) {
  const times = keys.map(() => []);
  for (let round = 0; round < SAMPLES; round++) {
    for (const [place, key] of keys.entries()) {
      await rest(400);
      times[place].push(await timeClick(gm, key));
    }
    await rest(400);
    await between();
  }
  return Math.max(...times.map(median));
}

async function undo(gm, id, steps) {
  for (let count = 0; count < steps; count++) await send(gm, id, { do: "undo" });
}

/** The first click is the one that works the odds out, so it counts by itself as well. */
const odds = (roll, runners) =>
  async function ({ gm }) {
    const checks = [{ id: "any", label: "Any", formula: "0", use: "run" }];
    const profile = {
      id: "own",
      name: "Own",
      roll,
      advantage: roll,
      disadvantage: roll,
      bands: [1, 2, 3, 4, 5],
      checks,
    };
    await setSetting(gm, "profiles", [profile]);
    const each = (name) => side(name, runners, 1).map((runner, place) => ({ ...runner, numbers: { any: place % 8 } }));
    // Nobody can hide in this table, so the chase runs on.
    const terrain = await gm.evaluate(() => game.tables.getName("Market Mishaps").uuid);
    await startChase(gm, {
      terrain,
      rules: "distance",
      dice: "own",
      gap: 40_000,
      prey: each("prey"),
      hunters: each("hunter"),
    });
    await rest(400);
    const first = await timeClick(gm, "next");
    return Math.max(first, await sample(gm, ["dash-", "npcs", "next"]));
  };

async function longStory({ gm, start }) {
  const id = await start();
  await fill(gm, id, 1980);
  await untilPreyTurn(gm, id);
  await buttonOf(trackerOf(gm), "The story so far").click();
  return await sample(gm, ["run-"]);
}

async function filled({ gm }) {
  await fixDice(gm, [6, 1]);
  const id = await startChase(gm, { fill: true, die: 20, prey: side("prey", 1, 1), hunters: side("hunter", 99, 1) });
  return await sample(gm, ["run-", "evade-", "endTurn"], () => undo(gm, id, 3));
}

/** The hunters' turn has begun, and ending it rolls 20 times for each. */
async function startLongTurn(gm, hunters) {
  await fixDice(gm, [1, 6]);
  return await startChase(gm, { risky: true, die: 20, prey: side("prey", 1, 1), hunters: side("hunter", hunters, 20) });
}

async function attackInLongestTurn({ gm }) {
  const id = await startLongTurn(gm, 99);
  return await sample(gm, ["attack-"], () => undo(gm, id, 1));
}

/** On the same table and just before, so that other load weighs on both. */
async function ordinaryClick({ gm, start }) {
  const id = await start();
  await untilPreyTurn(gm, id);
  const times = [];
  for (let count = 0; count < 15; count++) {
    await rest(200);
    times.push(await timeClick(gm, "attack-"));
  }
  await send(gm, id, { do: "end", outcome: "interrupted" });
  return median(times);
}

const CASES = {
  "Odds of 10d10x, 4 against 4": odds("10d10x", 4),
  "Odds of 1d1000x, 4 against 4": odds("1d1000x", 4),
  "Odds of 2d10, 50 against 50": odds("2d10", 50),
  "The story open on 1,980 entries": longStory,
  "Obstacles that fill 1 against 99": filled,
  "An attack in a turn of 1,980 rolls": attackInLongestTurn,
};

const largestCardOf = ({ table }) => Math.max(...table.world.messages.map((message) => JSON.stringify(message).length));

export async function measureHeavy(only = "") {
  const measured = [];
  for (const [name, play] of Object.entries(CASES).filter(([each]) => each.includes(only))) {
    const rig = await openChase();
    await warmUp(rig);
    const ordinary = await ordinaryClick(rig);
    const ms = await play(rig);
    measured.push({ name, ms, ordinary, card: largestCardOf(rig) });
    await rig.table.close();
  }
  return measured;
}

/** Ends the longest turn, and one with a quarter of its runners. They take turns, so that other load weighs on both. */
export async function measureLongTurns() {
  const rigs = [];
  for (const hunters of [25, 99]) {
    const rig = await openChase();
    await warmUp(rig);
    rigs.push({ ...rig, id: await startLongTurn(rig.gm, hunters), rolls: hunters * 20, times: [] });
  }
  for (let round = 0; round < 3 * SAMPLES; round++) {
    for (const { gm, id, times } of rigs) {
      await rest(400);
      times.push(await timeClick(gm, "endTurn"));
      await rest(400);
      await undo(gm, id, 1);
    }
  }
  for (const { table } of rigs) await table.close();
  return rigs.map((rig) => ({ rolls: rig.rolls, ms: median(rig.times), card: largestCardOf(rig) }));
}
