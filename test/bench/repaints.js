// How often the window repaints, and what it leaves behind.
import { clickAttack, openChase, rest, untilPreyTurn } from "./rig.js";

const COMMANDS = 10;
const OPENINGS = 100;

async function repaintsDuring(pages, work) {
  const watch = () =>
    void Object.assign(globalThis, { repaints: 0, hook: Hooks.on("renderChaseTracker", () => globalThis.repaints++) });
  await rest(500);
  for (const page of pages) await page.evaluate(watch);
  await work();
  await rest(500);
  const read = () => {
    Hooks.off("renderChaseTracker", globalThis.hook);
    return globalThis.repaints;
  };
  return Promise.all(pages.map((page) => page.evaluate(read)));
}

async function census(page) {
  const session = await page.context().newCDPSession(page);
  await rest(1500);
  // The second collection takes what the first one's finalisers let go.
  for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  return { hooks: await page.evaluate(() => Object.values(Hooks.events).flat().length), listeners, nodes };
}

function openAndClose(page, times) {
  return page.evaluate(async (times) => {
    for (let count = 0; count < times; count++) {
      await game.modules.get("chase-tracker").api.open();
      await foundry.applications.instances.get("chase-tracker").close({ animate: false });
    }
  }, times);
}

export async function measureRepaints() {
  const { table, gm, players, start } = await openChase({ users: ["Player1", "Player2"] });
  await untilPreyTurn(gm, await start());
  const pages = [...players, gm];
  const counts = await repaintsDuring(pages, async () => {
    for (let count = 0; count < COMMANDS; count++) await clickAttack(players[0]).then(() => rest(400));
  });
  const unrelated = await repaintsDuring(pages, () =>
    gm.evaluate(() => game.scenes.active.update({ name: "Renamed" }).then(Boolean)),
  );
  await openAndClose(gm, 1);
  const before = await census(gm);
  await openAndClose(gm, OPENINGS);
  const after = await census(gm);
  await table.close();
  const [sender, ...others] = counts.map((count) => count / COMMANDS);
  const left = Object.fromEntries(Object.keys(before).map((kind) => [kind, after[kind] - before[kind]]));
  return { sender, others, unrelated: Math.max(...unrelated), left };
}
