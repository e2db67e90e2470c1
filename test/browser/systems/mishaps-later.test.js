import { describe, expect, test } from "vitest";
import {
  actorNamed,
  buttonOf,
  cast,
  chooseFromMore,
  click,
  deleteToken,
  expectBorne,
  expectWords,
  heroes,
  mishapsOf,
  miss,
  order,
  press,
  runningChases,
  sitAlone,
  startHazardous,
  toggleStatus,
  trackerOf,
  windowOf,
} from "../support/index.js";

// A mishap's harm, when its runner, its scene or its condition has changed since.

const FALL = { damage: "1d6", condition: "prone" };
const [UNDO, END_ROUND, END] = [{ do: "undo" }, { do: "endRound" }, { do: "end", outcome: "escaped" }];
const APPLY = /^\W*Apply$/;
const TAKE_OFF = "Take off the conditions";

describe("the actor behind unlinked tokens is never harmed", () => {
  test.each(["dropped from the sidebar", "whose token is deleted"])("for a runner %s", async (how) => {
    const { gm } = await sitAlone({ players: 0 });
    const guard = how.startsWith("dropped") ? { id: "guard", actor: await actorNamed(gm, "Guard") } : cast("Guard");
    const id = await startHazardous(gm, FALL, { prey: [guard, cast("Scout")] });
    if (guard.token) await deleteToken(gm, "Guard");
    for (const by of ["guard", "scout"]) await miss(gm, id, by, [3]);
    await expectWords(mishapsOf(gm)).toBe("Scout: 3 damage, Prone Apply");
  });
});

test("a runner's mishaps follow it through a split, and lapse there", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const id = await startHazardous(gm, FALL, { prey: heroes(2), hunters: [cast("Captain"), cast("Guard")] });
  await miss(gm, id, "scout", [3]);
  await order(gm, id, END_ROUND, { do: "split", runners: ["scout", "guard"] });
  await mishapsOf(gm).waitFor({ state: "detached" });
  const other = (await runningChases(gm)).find((each) => each !== id);
  await gm.evaluate((id) => game.modules.get("chase-tracker").api.open(id), other);
  await click(gm, APPLY);
  await expectBorne(gm, "Scout").toEqual([9, "prone"]);
  await order(gm, other, END_ROUND);
  await mishapsOf(gm).waitFor({ state: "detached" });
  await order(gm, other, END);
  await click(gm, TAKE_OFF);
  await expectBorne(gm, "Scout").toEqual([9]);
});

test("a copy of the scene knows what has been applied, and its Undo gives that back", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const id = await startHazardous(gm, FALL, { prey: [cast("Scout"), cast("Guard")] });
  for (const by of ["scout", "guard"]) await miss(gm, id, by, [3]);
  await click(gm, "Apply all");
  await gm.evaluate(async () => {
    const copy = await Scene.create({ ...game.scenes.active.toObject(), name: "Copy", active: false });
    await copy.activate();
  });
  await chooseFromMore(gm, "Past chases");
  await press(windowOf(gm, "Past chases"), "Use on this scene");
  const copy = (await runningChases(gm)).find((each) => each !== id);
  await gm.evaluate((id) => game.modules.get("chase-tracker").api.open(id), copy);
  await expectWords(mishapsOf(gm)).toMatch(/Scout.*Give back Applied Guard.*Give back Applied$/);
  await order(gm, copy, UNDO, UNDO);
  await expectBorne(gm, "Scout").toEqual([12]);
  await expectBorne(gm, "Guard").toEqual([9]);
});

describe("a condition", () => {
  async function applied(system, condition) {
    const { gm } = await sitAlone({ system, players: 0 });
    const id = await startHazardous(gm, { condition });
    await miss(gm, id, "scout");
    await click(gm, APPLY);
    return { gm, id };
  }

  test("that was cured is no longer the chase's, for the ending or for Redo", async () => {
    const { gm, id } = await applied("dnd5e", "poisoned");
    await toggleStatus(gm, "Scout", "poisoned");
    await expectWords(mishapsOf(gm)).toContain("Poisoned has been taken off");
    await toggleStatus(gm, "Scout", "poisoned");
    await order(gm, id, END);
    await buttonOf(trackerOf(gm), "Save to the journal").waitFor();
    expect(await buttonOf(trackerOf(gm), TAKE_OFF).count()).toBe(0);
    await order(gm, id, UNDO, UNDO);
    await expectBorne(gm, "Scout").toEqual([12, "poisoned"]);
    await toggleStatus(gm, "Scout", "poisoned");
    await order(gm, id, { do: "redo" });
    await buttonOf(mishapsOf(gm), APPLY).waitFor();
    await expectBorne(gm, "Scout").toEqual([12]);
  });

  test("that came off at the ending is offered again when the ending is undone", async () => {
    const { gm, id } = await applied("pf2e", "frightened 2");
    await order(gm, id, END);
    await click(gm, TAKE_OFF);
    await order(gm, id, UNDO);
    await click(gm, APPLY);
    await expectBorne(gm, "Scout").toEqual([12, "frightened 2"]);
  });

  test("that adds levels is still taken off after an earlier level has been given back", async () => {
    const { gm, id } = await applied("dnd5e", "exhaustion");
    await order(gm, id, { do: "adjust", place: { prey: 2 } }, END_ROUND);
    await miss(gm, id, "scout");
    await click(gm, APPLY);
    await expectBorne(gm, "Scout").toEqual([12, "exhaustion 2"]);
    await press(mishapsOf(gm).locator(".ct-notice").first(), "Give back");
    await order(gm, id, END);
    await click(gm, TAKE_OFF);
    await expectBorne(gm, "Scout").toEqual([12]);
  });
});
