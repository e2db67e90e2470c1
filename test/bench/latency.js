// From one player's click to the repaint on another's screen, beside the least that any module could do.
import { openBareTable } from "./bare.js";
import { clickAttack, median, openChase, rest, untilPreyTurn, warmUp } from "./rig.js";

const DELAY_MS = 50;
const SAMPLES = 25;
const USERS = ["Gamemaster", "Player1", "Player2"];

function listen(page, hook) {
  return page.evaluate((name) => {
    globalThis.seen = new Promise((done) =>
      Hooks.once(name, () => {
        document.body.getBoundingClientRect();
        done(performance.timeOrigin + performance.now());
      }),
    );
  }, hook);
}

/** A player emits, and the GM writes one flag. */
async function openFloor() {
  const table = await openBareTable();
  const [gm, sender, watcher] = await Promise.all(USERS.map((user) => table.join(user)));
  await gm.evaluate(() => void game.socket.on("module.floor", (key) => game.scenes.active.setFlag("floor", key, true)));
  const click = () =>
    sender.evaluate(() => {
      const at = performance.timeOrigin + performance.now();
      game.socket.emit("module.floor", foundry.utils.randomID());
      return at;
    });
  return { table, watcher, click, hook: "updateScene", times: [] };
}

async function openModule() {
  const rig = await openChase({ users: USERS.slice(1) });
  await warmUp(rig);
  await untilPreyTurn(rig.gm, await rig.start());
  const [sender, watcher] = rig.players;
  return { table: rig.table, watcher, click: () => clickAttack(sender), hook: "renderChaseTracker", times: [] };
}

export async function measureLatency() {
  const [floor, module] = [await openFloor(), await openModule()];
  for (const { table } of [floor, module]) for (const user of USERS) table.delay(user, DELAY_MS);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const { watcher, click, hook, times } of [floor, module]) {
      await rest(500);
      await listen(watcher, hook);
      const clicked = await click();
      times.push((await watcher.evaluate(() => globalThis.seen)) - clicked);
    }
  }
  for (const { table } of [floor, module]) await table.close();
  return { floor: median(floor.times), module: median(module.times) };
}
