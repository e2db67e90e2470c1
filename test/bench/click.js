import { rest } from "./rig.js";

/**
 * Clicks the first usable button whose key begins so. It gives the time from the click until every window is laid out and
 * the card is handed to Foundry, less the time from the call of Scene#update to its hook, which is Foundry's and the
 * network's.
 */
export async function timeClick(gm, key) {
  const selector = `#chase-tracker [data-control^="${key}"]:not([aria-disabled="true"])`;
  // A runner's own buttons unfold once the GM has picked it.
  const pick = gm.locator("#chase-tracker .ct-side.ct-active [data-control^=play-]").first();
  if (!(await gm.locator(selector).count()) && /^(attack|run|evade|dash)-/.test(key))
    await pick.click().then(() => rest(400));
  await gm.waitForSelector(selector, { state: "attached" });
  return await gm.evaluate(async (selector) => {
    const marks = {};
    const restore = [];
    const mark = (owner, method, name) =>
      new Promise((marked) => {
        const original = owner[method];
        restore.push(() => (owner[method] = original));
        owner[method] = function (...args) {
          marked((marks[name] ??= performance.now()));
          return original.apply(this, args);
        };
      });
    const painted = (hook) =>
      new Promise((done) => {
        const id = Hooks.on(hook, (_, element) => {
          if (!marks.written) return;
          element.getBoundingClientRect();
          done((marks.painted = performance.now()));
        });
        restore.push(() => Hooks.off(hook, id));
      });
    const waits = [
      mark(Scene.prototype, "update", "writing"),
      mark(ChatMessage, "createDocuments", "carded"),
      mark(Hooks.events.updateScene[0], "fn", "written"),
      painted("renderChaseTracker"),
      document.querySelector(".chase-tracker.ct-list") && painted("renderPanel"),
    ];
    const button = document.querySelector(selector);
    const clicked = performance.now();
    button.click();
    await Promise.all(waits);
    for (const undo of restore) undo();
    return marks.writing - clicked + Math.max(marks.painted, marks.carded) - marks.written;
  }, selector);
}
