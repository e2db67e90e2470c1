// What one command costs: the bytes written, and the module's own time on the GM's tab, which both sends and writes.
import { send } from "../browser/support/chase.js";
import { fixDice } from "../browser/support/page.js";
import { timeClick } from "./click.js";
import { fill, median, openChase, rest, warmUp } from "./rig.js";

const SAMPLES = 25;
/** Two sides of 36 actions, and the end of the round. */
const COMMANDS_A_ROUND = 73;

/** The largest of a Flee, a Poor obstacle (which draws one from the terrain), an Evade and an attack that hits. */
async function bytesOfAnAction({ table, gm }, id) {
  const actions = [
    [{ do: "run" }, []],
    [{ do: "obstacle" }, [2, 9]],
    [{ do: "evade", free: true }, [5]],
    [{ do: "attack" }, [6, 2, 3]],
  ];
  const sizes = [];
  for (const [action, faces] of actions) {
    await fixDice(gm, faces);
    const before = table.bytesWritten("Scene");
    const { ok, reason } = await send(gm, id, { ...action, by: "prey1" });
    if (!ok) throw new Error(reason);
    sizes.push(table.bytesWritten("Scene") - before);
  }
  return Math.max(...sizes);
}

async function prepare({ rounds = 0, warmth, ...sides }) {
  const rig = await openChase(sides);
  await warmUp(rig, warmth);
  // The prey go first in the measured round, or one window would have more to show than another.
  const preyFirst = () => fixDice(rig.gm, [6, 1]);
  await preyFirst();
  const id = await rig.start();
  if (rounds > 0) await fill(rig.gm, id, rounds * COMMANDS_A_ROUND - 1).then(preyFirst);
  await fill(rig.gm, id, 5);
  return { ...rig, bytes: await bytesOfAnAction(rig, id), times: [] };
}

/** The three chases take turns, so that whatever else the machine is doing weighs on all alike. */
export async function measureCost() {
  const rigs = {
    early: await prepare({ warmth: 1000 }),
    late: await prepare({ rounds: 14 }),
    crowded: await prepare({ prey: 20, hunters: 30 }),
  };
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const rig of Object.values(rigs)) {
      rig.times.push(await timeClick(rig.gm, "attack-"));
      await rest(150);
    }
  }
  for (const { table } of Object.values(rigs)) await table.close();
  return Object.fromEntries(
    Object.entries(rigs).map(([name, { bytes, times }]) => [name, { bytes, ms: median(times) }]),
  );
}
