import { describe, expect, test } from "vitest";
import { PURPOSES } from "../../../src/dice/profile";
import { giveItems, rollFromSheet } from "../../browser/support/index.js";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";

const moduleDir = await buildProbe();
const sit = async (system) => (await seat({ moduleDir, system, generation: 14 }, "Gamemaster"))[1];

/** What an actor rolls for each of these words of an approach. */
const rollsOf = (page, name, words, profile = "d20") =>
  page.evaluate(
    ([wanted, asked, dice]) => {
      const { sheetOf, specOf } = globalThis.probe;
      const lookups = { sheet: () => sheetOf(game.actors.getName(wanted), dice) };
      const runner = { id: "runner", numbers: [], skills: [] };
      const rollOf = (approach) => {
        const { about, bonus, under } = specOf([runner], { approach }, {}, dice, lookups);
        return `${about.label ?? about.check} ${under ?? bonus}`;
      };
      return Object.fromEntries(asked.map((word) => [word, rollOf(word)]));
    },
    [name, words, { profile }],
  );
const expectRolls = async (page, name, expected, profile) =>
  expect(await rollsOf(page, name, Object.keys(expected), profile)).toEqual(expected);
const termsOf = async (page, profile) =>
  (await page.evaluate((dice) => globalThis.probe.vocabularyOf(dice), { profile })).checks;

describe("in pf2e", () => {
  test("Nature can be asked for as a skill or as a purpose", async () => {
    const gm = await sit("pf2e");
    await expectRolls(gm, "Scout", { nature: "Survival 9", Nature: "Survival 9", "skill:nature": "Nature 7" });
    const find = (name) => globalThis.probe.checkFinder(globalThis.probe.vocabularyOf({ profile: "d20" }))(name);
    expect(await gm.evaluate(find, "Nature")).toBe("skill:nature");
  });

  test("a lore is the sheet's however it is named, and untrained for whoever lacks it", async () => {
    const gm = await sit("pf2e");
    await expectRolls(gm, "Driver", { "sailing-lore": "Sailing Lore 7", "Driving Lore": "Driving Lore 5" });
    await giveItems(gm, "Mage", [{ name: "Old Harbour", type: "lore", system: { proficient: { value: 1 } } }]);
    await expectRolls(gm, "Mage", { "old-harbour-lore": "Old Harbour 9", "sailing-lore": "Untrained Lore 4" });
    await expectRolls(gm, "Duchess Morwen", { "Guild Lore": "Untrained Lore 2" });
    await gm.evaluate(async () => {
      await game.actors.getName("Mage").increaseCondition("frightened");
      game.pf2e.settings.variants.pwol.enabled = true;
    });
    await expectRolls(gm, "Mage", { "sailing-lore": "Untrained Lore 1" });
    const roll = async () =>
      (await globalThis.probe.currentAdapter().rollQuietly(game.actors.getName("Mage"), "untrained-lore", 0)).formula;
    expect(await gm.evaluate(roll)).toBe("1d20 + 1");
  });
});

test("sf2e is read as pf2e is, with its own skills and its own flags", async () => {
  const gm = await sit("sf2e");
  await expectRolls(gm, "Driver", { drive: "Piloting 9", boat: "Piloting 9", "tool-space": "Piloting 9" });
  await expectRolls(gm, "Mage", { drive: "Piloting 0", computers: "Computers 4" });
  const id = await rollFromSheet(gm, "Driver", "Piloting");
  const classify = (key) => globalThis.probe.currentAdapter().classify(game.messages.get(key));
  expect(await gm.evaluate(classify, id)).toMatchObject({ kind: "check", check: "piloting" });
});

test("another game's check is rolled with the nearest, and every one of them has something near", async () => {
  const games = { dnd5e: "d20", pf2e: "d20", sf2e: "d20", CoC7: "percentile", generic: "2d6" };
  const nearest = {
    dnd5e: {
      "skill:nature": "Nature",
      diplomacy: "Persuasion",
      reflex: "Dexterity Save",
      thievery: "Sleight of Hand",
      "sailing-lore": "Water Vehicle",
      "spot-hidden": "Perception",
      climb: "Athletics",
    },
    pf2e: {
      ani: "Nature",
      nat: "Nature",
      "tool-thief": "Thievery",
      "tool-lute": "Performance",
      "tool-smith": "Crafting",
      "save-wis": "Will",
      ins: "Perception",
      dex: "Acrobatics",
      "fast-talk": "Deception",
    },
    CoC7: { "skill:charm": "Charm", dec: "Fast Talk", "tool-thief": "Locksmith", acrobatics: "Dexterity" },
    generic: { ani: "nature", "tool-thief": "obstacle", reflex: "run", "sailing-lore": "boat", pow: "search" },
  };
  const [pages, words] = [{}, new Set()];
  for (const [system, profile] of Object.entries(games)) {
    pages[system] = await sit(system);
    for (const { id } of await termsOf(pages[system], profile)) words.add(id);
  }
  for (const [system, profile] of Object.entries(games)) {
    const expected = nearest[system] ?? {};
    const rolls = await rollsOf(pages[system], "Minstrel", [...words, ...Object.keys(expected)], profile);
    const names = Object.entries(rolls).map(([word, roll]) => [word, roll.replace(/ \S+$/, "")]);
    expect(Object.fromEntries(names), system).toMatchObject(expected);
    const own = (await termsOf(pages[system], profile)).map(({ id }) => id);
    const averaged = names.flatMap(([word, name]) => (word === name && !own.includes(word) ? word : []));
    // No other game has anything like Luck.
    expect(
      averaged.filter((word) => !PURPOSES.includes(word)),
      system,
    ).toEqual(system === "CoC7" ? [] : ["lck"]);
  }
}, 120_000);

test("a profile's first check for a purpose can be asked for apart from its second", async () => {
  const gm = await sit("generic");
  const check = (id, label, formula) => ({ id, label, formula, use: "charm" });
  const game = {
    throw: { family: "under", sides: 20 },
    failure: "No",
    successes: [{ name: "Yes", from: 100 }],
    average: 10,
  };
  const profile = { id: "own", name: "Own", game, checks: [check("charm", "Plead", "8"), check("x1", "Bully", "14")] };
  const { id } = (await termsOf(gm, profile)).find(({ label }) => label === "Plead");
  await expectRolls(gm, "Scout", { [id]: "Plead 8", charm: "Bully 14" }, profile);
  expect(id).not.toBe("charm");
});
