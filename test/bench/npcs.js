// What a whole turn of Play NPCs costs, with 10 runners and with 100.
import { send, startChase } from "../browser/support/chase.js";
import { fixDice } from "../browser/support/page.js";
import { median, openChase, rest, side, warmUp } from "./rig.js";

const SAMPLES = 7;

/** The sum of each move's own time, as `timeClick` has it. The pauses between moves are left out, and cut short. */
function timeTurn(gm, moves) {
  return gm.evaluate(async (moves) => {
    const steps = [];
    const begin = () => steps.push({ began: performance.now() });
    const restore = [];
    const wrap = (owner, method, make) => {
      const original = owner[method];
      restore.push(() => (owner[method] = original));
      owner[method] = make(original);
    };
    const mark = (owner, method, name) =>
      wrap(
        owner,
        method,
        (original) =>
          function (...args) {
            steps.at(-1)[name] ??= performance.now();
            return original.apply(this, args);
          },
      );
    mark(Scene.prototype, "update", "writing");
    mark(Hooks.events.updateScene[0], "fn", "written");
    mark(ChatMessage, "createDocuments", "carded");
    wrap(
      globalThis,
      "setTimeout",
      (set) => (work, delay) => (delay === 800 ? set(() => (begin(), work()), 150) : set(work, delay)),
    );
    const hook = Hooks.on("renderChaseTracker", (_, element) => {
      element.getBoundingClientRect();
      steps.at(-1).painted ??= performance.now();
    });
    begin();
    [...document.querySelectorAll("#chase-tracker button")]
      .find((one) => one.textContent.includes("Play NPCs"))
      .click();
    while (!(steps.length === moves && steps.at(-1).carded && steps.at(-1).painted))
      await new Promise((done) => setTimeout(done, 100));
    Hooks.off("renderChaseTracker", hook);
    for (const undo of restore) undo();
    return steps.reduce(
      (sum, { began, writing, written, painted, carded }) =>
        sum + writing - began + Math.max(painted, carded) - written,
      0,
    );
  }, moves);
}

async function playTurn({ table, gm }, npcs) {
  await fixDice(gm, [1, 6]);
  const prey = side("prey", npcs, 1, { owners: ["Player1"] });
  const id = await startChase(gm, { risky: true, die: 20, prey, hunters: side("hunter", npcs, 1) });
  await rest(400);
  const written = () => table.bytesWritten("Scene") + table.bytesWritten("ChatMessage");
  const before = written();
  const ms = await timeTurn(gm, npcs);
  await rest(400);
  const bytes = written() - before;
  await send(gm, id, { do: "end", outcome: "interrupted" });
  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(Boolean));
  return { ms, bytes };
}

/** The two take turns on one table, so that other load weighs on both. */
export async function measureNpcTurns() {
  const rig = await openChase();
  await warmUp(rig, 300);
  const turns = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++)
    for (const [place, npcs] of [5, 50].entries()) turns[place].push(await playTurn(rig, npcs));
  await rig.table.close();
  return turns.map((some) => ({ ms: median(some.map(({ ms }) => ms)), bytes: median(some.map(({ bytes }) => bytes)) }));
}
