// What one command costs: the bytes written, and the module's own time on the GM's tab, which both sends and writes.
import { send } from "../browser/support/chase.js";
import { fixDice } from "../browser/support/page.js";
import { fill, median, openChase, rest, warmUp } from "./rig.js";

const SAMPLES = 25;
/** Two sides of 36 actions, and the end of the round. */
const COMMANDS_A_ROUND = 73;

/**
 * From the click until the window is laid out and the card is handed to Foundry, less the time from the call of
 * Scene#update to its hook, which is Foundry's and the network's.
 */
function timeOneAttack(gm) {
  return gm.evaluate(async () => {
    const marks = {};
    const restore = [];
    const mark = (owner, method, name, applies = () => true) =>
      new Promise((marked) => {
        const original = owner[method];
        restore.push(() => (owner[method] = original));
        owner[method] = function (...args) {
          if (applies(...args)) marked((marks[name] ??= performance.now()));
          return original.apply(this, args);
        };
      });
    const waits = [
      mark(Scene.prototype, "update", "writing"),
      mark(ChatMessage, "createDocuments", "carded"),
      mark(Hooks.events.updateScene[0], "fn", "written"),
      new Promise((painted) =>
        Hooks.once("renderChaseTracker", (_, element) => {
          element.getBoundingClientRect();
          painted((marks.painted = performance.now()));
        }),
      ),
    ];
    const button = document.querySelector('#chase-tracker [data-control^="attack-"]:not([aria-disabled="true"])');
    const clicked = performance.now();
    button.click();
    await Promise.all(waits);
    for (const undo of restore) undo();
    return marks.writing - clicked + Math.max(marks.painted, marks.carded) - marks.written;
  });
}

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
      rig.times.push(await timeOneAttack(rig.gm));
      await rest(150);
    }
  }
  for (const { table } of Object.values(rigs)) await table.close();
  return Object.fromEntries(
    Object.entries(rigs).map(([name, { bytes, times }]) => [name, { bytes, ms: median(times) }]),
  );
}
