import { expect, test } from "vitest";
import {
  answer,
  chooseRuling,
  click,
  expectWords,
  heroes,
  mishapsOf,
  miss,
  order,
  promptOf,
  readActors,
  reload,
  sitAlone,
  startHazardous,
  updateActor,
} from "../support/index.js";

// Lanternfall is unknown to the module, and the first bar of its tokens is Dread, which counts upwards.

const expectSheet = (gm, name) =>
  expect.poll(async () => {
    const [{ hitPoints, dread }] = await readActors(gm, name, "system");
    return { hitPoints: hitPoints.value, dread: dread.value };
  });

async function hurtTwo() {
  const { gm } = await sitAlone({ system: "lanternfall", players: 0 });
  await updateActor(gm, "Scout", { "system.dread.value": 2 });
  const id = await startHazardous(gm, { damage: "1d6" }, { prey: heroes(2), dice: "d20" });
  await miss(gm, id, "scout", [3]);
  await click(gm, "Apply");
  await expectWords(promptOf(gm)).toContain("Which number on Scout's sheet takes damage?");
  await expectSheet(gm, "Scout").toEqual({ hitPoints: 12, dread: 2 });
  return { gm, id };
}

test("the GM is asked once where damage goes, and the answer outlasts a reload", async () => {
  const { gm, id } = await hurtTwo();
  await answer(gm, {}, "Apply");
  await expectSheet(gm, "Scout").toEqual({ hitPoints: 9, dread: 2 });
  await reload(gm);
  await miss(gm, id, "mage", [2]);
  await click(gm, /^\W*Apply$/);
  await expectSheet(gm, "Mage").toEqual({ hitPoints: 6, dread: 0 });
  expect(await promptOf(gm).count()).toBe(0);
});

test("wounds go up, and come back from where they went even after the answer is changed", async () => {
  const { gm, id } = await hurtTwo();
  await answer(gm, { Number: "Dread (2)", "Counts up": true }, "Apply");
  await expectSheet(gm, "Scout").toEqual({ hitPoints: 12, dread: 5 });
  await chooseRuling(gm, "Scout", "Where damage goes");
  await answer(gm, { Number: "Hit points (12)", "Counts down": true }, "Save");
  await order(gm, id, { do: "undo" });
  await expectSheet(gm, "Scout").toEqual({ hitPoints: 12, dread: 2 });
});

test("a GM who keeps damage to themselves is not offered it again", async () => {
  const { gm } = await hurtTwo();
  await answer(gm, {}, "Leave damage to me");
  await mishapsOf(gm).waitFor({ state: "detached" });
  await expectSheet(gm, "Scout").toEqual({ hitPoints: 12, dread: 2 });
});
