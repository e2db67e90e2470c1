// How long the GM's tab takes to get ready in a world full of past chases, with the module and without it.
import { MODULE, send } from "../browser/support/chase.js";
import { openTable, reload } from "../browser/support/table.js";
import { openBareTable } from "./bare.js";
import { fill, median, openChase, rest } from "./rig.js";

const CHASES = 200;
const COMMANDS = 60;
const SAMPLES = 15;
const A_WEEK_MS = 7 * 24 * 3600_000;

/** One chase as it is stored, played to its end a week ago. */
async function pastChase() {
  const { table, gm, start } = await openChase();
  await gm.clock.setSystemTime(Date.now() - A_WEEK_MS);
  const id = await start();
  await fill(gm, id, COMMANDS - 1);
  await send(gm, id, { do: "end", outcome: "escaped" });
  await table.close();
  return table.world.scenes[0].flags[MODULE].chases[id];
}

/** A timer cannot run until the `ready` hooks have. */
function noteWhenReady() {
  const timer = setInterval(() => {
    if (!globalThis.game?.ready) return;
    globalThis.readyAfter = performance.now();
    clearInterval(timer);
  }, 1);
}

export async function measureStartUp() {
  const chase = await pastChase();
  const chases = Object.fromEntries(Array.from({ length: CHASES }, (_, index) => [`past${index}`, chase]));
  const rigs = [];
  for (const table of [await openBareTable(), await openTable()]) {
    // One accent anywhere makes the whole world slower to decode. Our packs' index has some, as any real world does.
    table.world.scenes[0].name = "Café";
    table.world.scenes[0].flags[MODULE] = { chases };
    const gm = await table.join("Gamemaster");
    await gm.addInitScript(noteWhenReady);
    rigs.push({ table, gm, times: [] });
  }
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const { gm, times } of rigs) {
      await rest(500);
      await reload(gm);
      times.push(await (await gm.waitForFunction(() => globalThis.readyAfter)).jsonValue());
    }
  }
  for (const { table } of rigs) await table.close();
  const [off, on] = rigs.map(({ times }) => median(times));
  return { off, on };
}
