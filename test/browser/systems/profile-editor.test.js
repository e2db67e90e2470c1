import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import {
  answer,
  barOf,
  cardOf,
  cast,
  click,
  closeWindows,
  endChases,
  expectNotices,
  expectWords,
  fieldOf,
  fillIn,
  fixDice,
  noticesOf,
  openSetup,
  order,
  play,
  press,
  pressStart,
  readActors,
  reload,
  setSetting,
  setupOf,
  sitDown,
  startClock,
  unfold,
  updateActor,
  viewOf,
  wordsOf,
} from "../support/index.js";

const at = sitDown();
const saved = () => at.gm.evaluate(() => game.settings.get("chase-tracker", "profiles"));

async function openEditor() {
  const setup = await openSetup(at.gm, ["Scout", "Captain"]);
  await press(setup, "Dice profiles");
  return { setup, editor: at.gm.locator("#chase-tracker-profiles") };
}

/** Stores a profile as the editor would. */
function storeProfile(changes) {
  const dice = { roll: "2d6", advantage: "3d6kh2", disadvantage: "3d6kl2", bands: [7, 9, 11, 13, 15] };
  const profile = { id: "house", name: "House", ...dice, ...changes };
  return setSetting(at.gm, "profiles", [profile]);
}

/** Unfolds the row of a purpose, and gives it. */
async function rowOf(editor, purpose) {
  const row = editor.getByRole("group", { name: purpose, exact: true });
  const unfolder = row.locator('[data-control^="unfold-"]');
  if ((await unfolder.getAttribute("aria-pressed")) !== "true") await unfolder.click();
  return row;
}

const HOUSE_CHECKS = [{ id: "sprint", label: "Sprint", formula: "@agility", use: "run" }];

afterEach(() => setSetting(at.gm, "profiles", []));

test("a formula is tried on the sample actor as it is typed, and quoted as it was typed", async () => {
  const { editor } = await openEditor();
  const row = await rowOf(editor, "Running");
  const formula = fieldOf(row, "Formula");
  await formula.fill("");
  await formula.pressSequentially("@agility + 1");
  await expectWords(row).toContain("Scout: +4");
  await fillIn(editor, { "Sample actor": "Mage" });
  await expectWords(row).toContain("Mage: +1");
  for (const [typed, told] of [
    ["@agilty", "no number at @agilty"],
    [" +2 ", "Mage: +2"],
    ["@health", "no number at @health"],
    ["@perception − 3", "Mage: −2"],
    ["@agility +", '"@agility +" is not a formula'],
    ["(@health.max)d4", "Mage: 8d4"],
    ["1 / @agility", '"1 / @agility" is not a formula'],
    ["1d6x>0", "no clear limit"],
    ["9999d6", "too large"],
  ]) {
    await formula.fill(typed);
    await expectWords(row).toContain(told);
  }
  const health = await rowOf(editor, "Health");
  await fieldOf(health, "Formula").fill("hp.value");
  await expectWords(health).toContain("no number at hp.value");
  await fieldOf(health, "Formula").fill("system.power.value");
  await expectWords(health).toContain("Mage: 5");
  await press(editor, "Discard changes");
});

test("a profile with a fault is not saved, the fault is named, and nothing typed is lost", async () => {
  await storeProfile({ checks: HOUSE_CHECKS });
  const { editor } = await openEditor();
  await fillIn(editor, { Profile: "A new profile", "Start from": "2d6" });
  const sound = {
    Name: "Mine",
    Roll: "2d8",
    "With advantage": "3d8kh2",
    "Success 1 is called": "a near thing",
    "An average": "1",
  };
  await fillIn(editor, sound);
  for (const [label, typed, told] of [
    ["Name", " ", "Name is empty"],
    ["Name", " house", 'There is already a profile called "House"'],
    ["Roll", "2d", '"2d" is not a formula'],
    ["Roll", "1d100<=60", "For rolling under, start from Percentile"],
    ["An average", "seven", '"seven" is not a number'],
  ]) {
    await fillIn(editor, { [label]: typed });
    await press(editor, "Save");
    await expectWords(editor.getByRole("alert")).toContain(told);
    await fillIn(editor, { [label]: sound[label] });
  }
  expect(await saved()).toHaveLength(1);

  await fillIn(editor, { "Start from": "d20", Profile: "House" });
  await editor.locator('[data-action="close"]').click();
  await expectNotices(at.gm).toContain("not saved");
  await press(setupOf(at.gm), "Dice profiles");
  await fillIn(editor, { Profile: "A new profile", "Start from": "2d6" });
  await press(editor, "Remove the last");
  await press(editor, "Save");
  const game = { throw: { roll: "2d8" }, successes: [{ name: "a near thing", from: 7 }], average: 1 };
  await expect.poll(saved).toMatchObject([{ name: "House" }, { name: "Mine", game }]);
  await press(editor, "Delete");
  await answer(at.gm, {}, "Delete");
  await expect.poll(saved).toHaveLength(1);
});

test("what is typed outlasts a reload, until it is saved or discarded", async () => {
  const reopen = async () => {
    await reload(at.gm);
    await openEditor();
  };
  await storeProfile({ checks: HOUSE_CHECKS });
  const { editor } = await openEditor();
  await fillIn(editor, { Profile: "House", Roll: "2d" });
  await fillIn(editor, {
    Profile: "A new profile",
    "Start from": "2d6",
    Name: "Mine",
    Roll: "2d8",
    "With advantage": "3d8kh2",
  });
  await press(editor, "Remove the last");
  await press(editor, "Add a check");
  await fieldOf(editor, "Formula").fill("@perception");

  await reopen();
  await press(editor, "Save");
  const game = { throw: { roll: "2d8" }, successes: [{ from: 7 }] };
  await expect.poll(saved).toMatchObject([{ name: "House" }, { name: "Mine", game }]);
  const formulas = (await saved())[1].checks.map(({ formula }) => formula);
  expect([formulas[0], formulas.at(-1)]).toEqual([expect.stringContaining("agility"), "@perception"]);

  await reopen();
  expect(await fieldOf(editor, "Roll").inputValue()).toBe("2d");
  await press(editor, "Discard changes");
  await expectWords(editor).not.toContain("not saved");
  await reopen();
  expect(await fieldOf(editor, "Roll").inputValue()).toBe("2d6");
});

test("a profile of 0.1.0 is saved again as it was, plays a chase, and deleting it does not stop that", async () => {
  const { gm, player } = at;
  const checks = [...HOUSE_CHECKS, { id: "spot", label: "Spot", formula: "@perception + 1d4", use: "search" }];
  await storeProfile({ checks, health: "power.value" });
  const [before] = await saved();
  const { setup, editor } = await openEditor();
  await fillIn(editor, { Good: "7" });
  await press(editor, "Save");
  await expectWords(editor.getByRole("alert")).toContain("Each band must begin higher");
  await press(editor, "Discard changes");
  await press(editor, "Save");
  await expectWords(editor).toContain('"House" is saved.');
  expect(await saved()).toMatchObject([before]);
  await editor.locator('[data-action="close"]').click();
  await fillIn(setup, { "Distance chase": true });
  await unfold(setup);
  await fillIn(setup, { Dice: "House", Fatigue: true });
  const id = await pressStart(gm);
  await setSetting(gm, "profiles", []);
  await order(gm, id, { do: "draw", obstacle: { name: "A crowd", hide: true } });
  await fixDice(player, [1, 4, 5]);
  await play(player, "Scout", "How to roll");
  await answer(player, { Tactic: "Hide", Advantage: "Advantage" }, /^\W*Roll$/);
  await expectWords(cardOf(gm, "Scout tries to hide")).toContain("Sprint advantage 1 4 5 +3 12");
  await fixDice(gm, [2, 3, 4, 2]);
  await play(gm, "Captain", "Search");
  await expectWords(cardOf(gm, "Captain searches")).toContain("2 3 4 +2 11");
  await click(gm, "Take 2 off health");
  await expect.poll(() => readActors(gm, "Captain", "system.power.value")).toEqual([3]);
});

test("a profile is exported and imported as a file, and a file that is none is named", async () => {
  const { gm } = at;
  await storeProfile({ checks: HOUSE_CHECKS });
  const { editor } = await openEditor();
  const [download] = await Promise.all([gm.waitForEvent("download"), press(editor, "Export")]);
  const text = readFileSync(await download.path(), "utf8");
  const bringIn = async (content) => {
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), press(editor, "Import")]);
    await chooser.setFiles({ name: "house.json", mimeType: "application/json", buffer: Buffer.from(content) });
  };
  for (const [content, told] of [
    ["Dear GM", '"house.json" is not a dice profile'],
    [text.replace('"format": 1', '"format": 2'), "needs a newer version"],
    [text.replace("3d6kh2", "9999d6"), "too large"],
    [`\ufeff${text.replaceAll("\n", "\r\n")}`, 'There is already a profile called "House"'],
  ]) {
    await bringIn(content);
    await expectWords(editor.getByRole("alert")).toContain(told);
  }
  await fillIn(editor, { Name: "Guest" });
  await press(editor, "Save");
  await expect.poll(saved).toMatchObject([{ name: "House" }, { name: "Guest", checks: HOUSE_CHECKS }]);
});

test("a saved profile's name wins over a preset's id, and the set-up still offers both", async () => {
  await storeProfile({ name: "2D6", checks: HOUSE_CHECKS });
  expect((await viewOf(at.gm, await startClock(at.gm, { dice: "2d6" }))).dice.profile).toBe("house");
  await endChases(at.gm);
  await closeWindows(at.gm);
  const setup = await openSetup(at.gm, ["Mage", "Captain"]);
  await fillIn(setup, { Dice: "2d6" });
  expect((await viewOf(at.gm, await pressStart(at.gm))).dice.profile).toBe("2d6");
});

test("a path that the actor lacks is named and never counts as 0", async () => {
  const { gm, player } = at;
  await storeProfile({ checks: [{ id: "sprint", label: "Sprint", formula: "@speed", use: "run" }] });
  const setup = await openSetup(gm, ["Scout", "Captain"]);
  await fillIn(setup, { Dice: "House" });
  await expectWords(setup).toContain("Sprint needs @speed");
  const id = await startClock(gm, { dice: "House" });
  await barOf(player, "Scout").getByRole("button", { name: /Flee/ }).click({ force: true });
  await expect.poll(async () => (await noticesOf(player)).at(-1)).toContain("Scout has no number for Sprint (@speed)");
  expect((await viewOf(gm, id)).turn).toBe("prey");
  await updateActor(gm, "Scout", { "system.attributes.speed": { value: 4 } });
  await fixDice(player, [3, 3]);
  await play(player, "Scout", "Flee");
  await expectWords(cardOf(gm, "Scout runs on")).toContain("Sprint 3 3 +4 10");
});

test("dice whose odds cannot be worked out show none, and still roll", async () => {
  const { gm, player } = at;
  await storeProfile({
    roll: "max(1d6, 1d8) * 2",
    checks: [{ id: "sprint", label: "Sprint", formula: "1", use: "run" }],
  });
  await startClock(gm, { dice: "House", prey: [cast("Scout")] });
  await barOf(player, "Scout").waitFor();
  expect(await wordsOf(barOf(player, "Scout"))).not.toContain("%");
  await fixDice(player, [2, 5]);
  await play(player, "Scout", "Flee");
  await expectWords(cardOf(gm, "Scout runs on")).toMatch(/Sprint 2 5 \S+ 11 /);
});
