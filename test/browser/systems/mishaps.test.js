import { describe, expect, test } from "vitest";
import {
  buttonOf,
  cardOf,
  cast,
  chooseFromMore,
  chooseRuling,
  click,
  expectBorne,
  expectNotices,
  expectWords,
  heroes,
  mishapsOf,
  miss,
  order,
  press,
  promptOf,
  runningChases,
  sitAlone,
  startDistance,
  startHazardous,
  toggleStatus,
  trackerOf,
  updateActor,
  answer,
  windowOf,
} from "../support/index.js";
import { followLine, placesOn } from "../support/map.js";

// What Apply puts on an actor, and how it comes off again (O5).

const FALL = { damage: "1d6", condition: "prone" };
const [UNDO, REDO, END_ROUND] = ["undo", "redo", "endRound"].map((name) => ({ do: name }));

async function fallen(system, mishap = FALL, input = {}, faces = [3]) {
  const { table, gm } = await sitAlone({ system, players: 0 });
  const id = await startHazardous(gm, mishap, input);
  await miss(gm, id, "scout", faces);
  return { table, gm, id };
}

describe.each(["generic", "dnd5e", "pf2e"])("in %s", (system) => {
  test("an applied mishap goes with its step, comes back with Redo, and goes with a reroll that succeeds", async () => {
    const { gm, id } = await fallen(system);
    await expectBorne(gm, "Scout").toEqual([12]);
    await click(gm, "Apply");
    await expectBorne(gm, "Scout").toEqual([9, "prone"]);
    await click(gm, "Undo");
    await expectBorne(gm, "Scout").toEqual([12]);
    await click(gm, "Redo");
    await expectBorne(gm, "Scout").toEqual([9, "prone"]);
    await expectWords(mishapsOf(gm)).toContain("Applied");
    await order(gm, id, { do: "reroll", by: "scout", total: 18 });
    await expectBorne(gm, "Scout").toEqual([12]);
  });
});

describe("Undo", () => {
  test("gives back before the roll is retaken, and the same miss again waits for Apply", async () => {
    const { gm, id } = await fallen("dnd5e", { damage: "1d6", condition: "poisoned" });
    await click(gm, "Apply");
    await order(gm, id, UNDO);
    expect(await gm.evaluate(() => game.actors.getName("Scout").statuses.size)).toBe(0);
    await miss(gm, id, "scout", [3]);
    await buttonOf(mishapsOf(gm), /^\W*Apply$/).waitFor();
    await expectBorne(gm, "Scout").toEqual([12]);
  });

  test("leaves wounds from elsewhere, and a condition that the actor had anyway", async () => {
    const { gm, id } = await fallen("generic");
    await toggleStatus(gm, "Scout", "prone");
    await click(gm, "Apply");
    await updateActor(gm, "Scout", { "system.health.value": 4 });
    await order(gm, id, UNDO);
    await expectBorne(gm, "Scout").toEqual([7, "prone"]);
  });

  test("of a mishap that was given back by hand changes nothing, and nor does its Redo", async () => {
    const { gm, id } = await fallen("generic");
    await click(gm, "Apply");
    await click(gm, "Give back");
    await order(gm, id, UNDO, REDO);
    await buttonOf(mishapsOf(gm), /^\W*Apply$/).waitFor();
    await expectBorne(gm, "Scout").toEqual([12]);
  });

  test("of an ending gives back the fatigue that its last step cost", async () => {
    const { gm } = await sitAlone({ players: 0 });
    const id = await startDistance(gm, { gap: 2, escape: 6 });
    await order(
      gm,
      id,
      { do: "dash", by: "scout", total: 30, fatigue: 4 },
      { do: "pursue", by: "captain", total: 1, fatigue: 0 },
    );
    await expect.poll(() => runningChases(gm)).toEqual([]);
    await click(gm, /Take 4 off health/);
    await expectBorne(gm, "Scout").toEqual([8]);
    await order(gm, id, UNDO, UNDO);
    await expectBorne(gm, "Scout").toEqual([12]);
  });

  test("reaches a runner who has split off since, once the split is taken back", async () => {
    const { gm, id } = await fallen("generic", FALL, { prey: heroes(2), hunters: [cast("Captain"), cast("Guard")] });
    await click(gm, "Apply");
    await order(gm, id, END_ROUND, { do: "split", runners: ["scout", "guard"] });
    await expectBorne(gm, "Scout").toEqual([9, "prone"]);
    await order(gm, id, UNDO, UNDO, UNDO);
    await expectBorne(gm, "Scout").toEqual([12]);
  });
});

describe("what is shown as applied is on the actor", () => {
  test.each([
    ["dnd5e", { "system.traits.dr.value": ["fire"] }, 2],
    ["dnd5e", { "system.traits.dv.value": ["fire"] }, 10],
    ["pf2e", { "system.attributes.resistances": [{ type: "fire", value: 3 }] }, 2],
    ["pf2e", { "system.attributes.immunities": [{ type: "fire" }] }, 0],
  ])("in %s, %j makes 5 fire damage %i", async (system, defence, taken) => {
    const { gm, id } = await fallen(system, { damage: "1d6 fire" }, {}, [5]);
    await updateActor(gm, "Scout", defence);
    await click(gm, "Apply");
    await expectBorne(gm, "Scout").toEqual([12 - taken]);
    await expectWords(mishapsOf(gm)).toMatch(new RegExp(`5 fire damage.*made it ${taken} damage`));
    await order(gm, id, UNDO);
    await expectBorne(gm, "Scout").toEqual([12]);
  });

  test("frightened 2 goes on at 2, and the card says so", async () => {
    const { gm } = await fallen("pf2e", { condition: "frightened 2" }, {}, []);
    await expectWords(cardOf(gm, "A mishap for Scout")).toContain("(Frightened 2)");
    await click(gm, "Apply");
    await expectBorne(gm, "Scout").toEqual([12, "frightened 2"]);
  });

  test.each(["dnd5e", "dnd5e6"])(
    "in %s a second exhaustion adds a level, and Undo takes off only that",
    async (system) => {
      const { gm, id } = await fallen(system, { condition: "exhaustion" }, {}, []);
      await updateActor(gm, "Scout", { "system.attributes.exhaustion": 1 });
      await click(gm, "Apply");
      await expectBorne(gm, "Scout").toEqual([12, "exhaustion 2"]);
      await order(gm, id, UNDO);
      await expectBorne(gm, "Scout").toEqual([12, "exhaustion"]);
    },
  );

  test("an immune actor takes only the damage, and the GM is told why", async () => {
    const { gm } = await fallen("dnd5e");
    await updateActor(gm, "Scout", { "system.traits.ci.value": ["prone"] });
    await click(gm, "Apply");
    await expectBorne(gm, "Scout").toEqual([9]);
    await expectWords(mishapsOf(gm)).toContain("Immune to Prone.");
  });

  test("an effect that another module refuses is still to be applied", async () => {
    const { gm } = await fallen("generic");
    await gm.evaluate(() => void Hooks.once("preCreateActiveEffect", () => false));
    await click(gm, "Apply");
    await expectNotices(gm).toContain("Prone did not go on Scout");
    await expectBorne(gm, "Scout").toEqual([9]);
    await press(mishapsOf(gm), /^\W*Apply$/);
    await expectBorne(gm, "Scout").toEqual([9, "prone"]);
  });
});

describe("conditions", () => {
  test("one that is not applied by the end of the next phase drops off, and its damage does not", async () => {
    const { gm, id } = await fallen("generic");
    await order(gm, id, END_ROUND);
    await expectWords(mishapsOf(gm)).toContain("3 damage, Prone");
    await order(gm, id, END_ROUND);
    await mishapsOf(gm).waitFor({ state: "detached" });
    await chooseRuling(gm, "Scout", "Apply");
    await expectBorne(gm, "Scout").toEqual([9]);
  });

  test("at the ending, one button takes off those that the chase put on, and no others", async () => {
    const { gm, id } = await fallen("generic", FALL, { prey: heroes(2) });
    await toggleStatus(gm, "Mage", "prone");
    await miss(gm, id, "mage", [1]);
    await click(gm, "Apply all 2");
    await order(gm, id, { do: "end", outcome: "escaped" });
    await click(gm, "Take off the conditions");
    await expectBorne(gm, "Scout").toEqual([9]);
    await expectBorne(gm, "Mage").toEqual([7, "prone"]);
    expect(await buttonOf(trackerOf(gm), "Take off the conditions").count()).toBe(0);
  });
});

test("deleting a chase offers to give back its harm and to return its tokens", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const homes = await placesOn(gm);
  const id = await startHazardous(gm, FALL);
  await followLine(gm);
  await expect.poll(() => placesOn(gm)).not.toEqual(homes);
  await miss(gm, id, "scout", [3]);
  await click(gm, "Apply");
  await order(gm, id, { do: "end", outcome: "escaped" });
  await chooseFromMore(gm, "Past chases");
  await press(windowOf(gm, "Past chases"), "Delete");
  await expectWords(promptOf(gm)).toContain("Give back the harm that is on Scout");
  await answer(gm, { "Give back the harm": true, "Return the tokens": true }, "Delete");
  await expectBorne(gm, "Scout").toEqual([12]);
  expect(await placesOn(gm)).toEqual(homes);
});
