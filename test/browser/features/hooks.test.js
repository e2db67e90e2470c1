import { expect, test } from "vitest";
import { barOf, chooseFromMore, order, play, send, sitDown, startClock } from "../support/index.js";

const at = sitDown();

test("every client hears once of a start, of each change and of the end, with the chase as it then is", async () => {
  const { gm, player } = at;
  for (const page of [gm, player])
    await page.evaluate(() => {
      globalThis.heard = [];
      for (const name of ["start", "change", "end"])
        Hooks.on(`chaseTracker.${name}`, (chase) =>
          globalThis.heard.push([name, chase.id, chase.view().score.prey, chase.view().status]),
        );
    });
  const id = await startClock(gm);
  await play(player, "Scout", "Flee");
  await barOf(gm, "Captain").waitFor();
  // Neither a refusal nor a preference changes the chase.
  expect((await send(player, id, { do: "run", by: "scout" })).ok).toBe(false);
  await chooseFromMore(gm, "Preview obstacles");
  await order(gm, id, { do: "undo" }, { do: "end", outcome: "caught" });
  for (const page of [gm, player])
    await expect
      .poll(() => page.evaluate(() => globalThis.heard))
      .toEqual([
        ["start", id, 0, "running"],
        ["change", id, 1, "running"],
        ["change", id, 0, "running"],
        ["change", id, 0, "caught"],
        ["end", id, 0, "caught"],
      ]);
});
