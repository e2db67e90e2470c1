import { describe, expect, test } from "vitest";
import {
  answerRollDialog,
  fixDice,
  rerollWithHeroPoint,
  rollFromSheet,
  sendChat,
} from "../../browser/support/index.js";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";

const moduleDir = await buildProbe();
const read = (page, name) =>
  page.evaluate((wanted) => globalThis.probe.currentAdapter().read(game.actors.getName(wanted)), name);
const update = (page, name, changes) =>
  page.evaluate(
    ([wanted, data]) =>
      game.actors
        .getName(wanted)
        .update(data)
        .then(async () => void (await globalThis.practiceTable.aftermath)),
    [name, changes],
  );
const classify = (page, id) =>
  page.evaluate((key) => globalThis.probe.currentAdapter().classify(game.messages.get(key)), id);
const bonuses = ({ checks }) => Object.fromEntries(checks.map(({ id, bonus, missing }) => [id, missing ?? bonus]));
const usedFor = ({ checks }, use) => checks.filter(({ uses }) => uses.includes(use));
const numbersFor = (reading, use) => usedFor(reading, use).map(({ label, bonus }) => [label, bonus]);

/** Rolls through the adapter, and gives the message's formula and total, and what the adapter takes it for. */
async function roll(page, token, check, edge, choice) {
  const rolling = page.evaluate(
    async ([name, id, advantage]) => {
      const adapter = globalThis.probe.currentAdapter();
      const messageId = await adapter.roll(game.scenes.active.tokens.getName(name).actor, id, advantage);
      if (messageId === null) return null;
      const message = game.messages.get(messageId);
      return { formula: message.rolls[0].formula, total: message.rolls[0].total, ...adapter.classify(message) };
    },
    [token, check, edge],
  );
  await answerRollDialog(page, choice);
  return rolling;
}

const FIFTH = {
  scout: { athletics: 1, acrobatics: 5, stealth: 5, perception: 4, slt: 3, vehicle: 2, str: 1, dex: 3, armour: 14 },
  counts: 33,
  bow: 5,
  axe: 7,
  spear: 3,
  boat: [["Water Vehicle", 4]],
  others: ["Initiative", "Shortbow damage", "Death save", "Healing"],
  save: { id: "save-dex", label: "Dexterity Save", kind: "save", also: ["dex", "dexterity"] },
  reflexes: 5,
  term: { id: "slt", label: "Sleight of Hand", kind: "skill", also: ["slt", "sleightofhand", "sleight of hand"] },
  purposes: [["athletics"], ["dec", "itm", "per", "prf"], ["arc", "his", "inv", "rel"], ["ani", "nat", "sur"]],
};
const SECOND = {
  scout: { athletics: 1, acrobatics: 8, stealth: 8, perception: 9, thievery: 3, "untrained-lore": 0, armour: 17 },
  counts: 23,
  bow: 8,
  axe: 11,
  spear: 8,
  boat: [
    ["Athletics", 7],
    ["Sailing Lore", 7],
  ],
  others: ["Initiative", "Shortbow damage", "Flat check"],
  save: { id: "reflex", label: "Reflex", kind: "save", also: ["reflex"] },
  reflexes: 10,
  term: { id: "perception", label: "Perception", kind: "skill", also: ["perception"] },
  purposes: [
    ["athletics"],
    ["deception", "diplomacy", "intimidation", "performance"],
    ["arcana", "occultism", "religion", "society"],
    ["nature", "survival"],
  ],
};

describe.each([
  ["dnd5e", 13, FIFTH],
  ["dnd5e6", 14, FIFTH],
  ["pf2e", 13, SECOND],
  ["pf2e", 14, SECOND],
])("%s on v%d", (system, generation, expected) => {
  const join = (...users) => seat({ moduleDir, system, generation }, ...users);

  test("reads checks, attacks, speeds and health", async () => {
    const [, gm] = await join("Gamemaster");
    const [scout, mage, brawler, driver, healer] = await Promise.all(
      ["Scout", "Mage", "Brawler", "Driver", "Healer"].map((name) => read(gm, name)),
    );
    expect(bonuses(scout)).toMatchObject(expected.scout);
    expect(Object.keys(bonuses(scout))).toHaveLength(expected.counts);
    const ids = (use) => usedFor(scout, use).map(({ id }) => id);
    expect(ids("run").toSorted()).toEqual(["acrobatics", "athletics"]);
    expect(["swim", "hide", "search", "armour"].map(ids)).toEqual([
      ["athletics"],
      ["stealth"],
      ["perception"],
      ["armour"],
    ]);
    expect(["force", "charm", "lore", "nature"].map((use) => ids(use).toSorted())).toEqual(expected.purposes);
    const { id, label } = expected.save;
    expect(scout.checks).toContainEqual({ id, label, uses: [], bonus: expected.reflexes });
    const terms = await gm.evaluate(() => globalThis.probe.currentAdapter().checkTerms());
    expect(terms).toEqual(expect.arrayContaining([expected.save, expected.term]));
    const rollable = scout.checks.flatMap((check) => [check.id, ...(check.standsFor ?? [])]);
    expect(terms.filter((term) => !rollable.includes(term.id))).toEqual([]);
    expect(numbersFor(scout, "attack")).toEqual([["Shortbow", expected.bow]]);
    expect(numbersFor(brawler, "attack")).toEqual([["Greataxe", expected.axe]]);
    expect(numbersFor(driver, "boat")).toEqual(expected.boat);
    expect(scout).toMatchObject({ perceptive: true, swims: false, flies: false });
    expect([mage.flies, mage.swims, healer.flies, healer.swims]).toEqual([true, false, false, true]);

    const health = await gm.evaluate(() =>
      ["value", "max", "temp"].map((part) =>
        foundry.utils.getProperty(
          game.actors.getName("Brawler").system,
          globalThis.probe.currentAdapter().health[part],
        ),
      ),
    );
    expect(health).toEqual([18, 18, 3]);
    expect(await read(gm, "The Company")).toBeNull();
  });

  test("rolls with the system's dialog and the given edge, and knows its own message", async () => {
    const [, gm, player] = await join("Gamemaster", "Player1");
    const { stealth } = expected.scout;
    await fixDice(player, [4, 15, 4, 15, 9]);
    const check = { kind: "check", check: "stealth" };
    const rolled = (dice, face) => ({ ...check, formula: `${dice} + ${stealth}`, total: face + stealth });
    const [better, worse] = system === "pf2e" ? ["2d20kh", "2d20kl"] : ["1d20adv", "1d20dis"];
    expect(await roll(player, "Scout", "stealth", 2)).toMatchObject(rolled(better, 15));
    expect(await roll(player, "Scout", "stealth", -1)).toMatchObject(rolled(worse, 4));
    expect(await roll(player, "Scout", "stealth", 1, "normal")).toMatchObject(rolled("1d20", 9));
    expect(await roll(player, "Scout", "stealth", 0, "cancel")).toBeNull();
    const save = { kind: "check", check: expected.save.id, formula: `${better} + ${expected.reflexes}` };
    expect(await roll(player, "Scout", expected.save.id, 1)).toMatchObject(save);

    const [{ id }] = usedFor(await read(gm, "Guard"), "attack");
    expect(await roll(gm, "Guard", id, 0)).toMatchObject({
      formula: `1d20 + ${expected.spear}`,
      kind: "attack",
      check: id,
    });
    expect(await roll(gm, "Guard", id, 0, "cancel")).toBeNull();
    const { vehicle } = bonuses(await read(gm, "Driver"));
    expect(await roll(gm, "Driver", "vehicle", 0)).toMatchObject({ formula: `1d20 + ${vehicle}`, check: "vehicle" });
  });

  test("tells a sheet's rolls apart, on another client", async () => {
    const [, gm, player] = await join("Gamemaster", "Player1");
    const kindOf = async (label) => {
      const id = await rollFromSheet(player, "Scout", label);
      await gm.waitForFunction((key) => game.messages.has(key), id);
      return classify(gm, id);
    };
    expect(await kindOf("Athletics")).toMatchObject({ kind: "check", check: "athletics" });
    expect(await kindOf("Perception")).toMatchObject({ kind: "check", check: "perception" });
    expect(await kindOf("Saving throw")).toMatchObject({ kind: "check", check: expected.save.id });
    expect(await kindOf("Shortbow attack")).toMatchObject({ kind: "attack" });
    for (const label of expected.others) expect(await kindOf(label), label).toEqual({ kind: "other" });
    expect(await rollFromSheet(player, "Scout", "Stealth", "cancel")).toBeNull();

    await sendChat(gm, "/r 1d20");
    const plain = await gm.waitForFunction(() => game.messages.find(({ isAuthor }) => isAuthor)?.id);
    expect(await classify(gm, await plain.jsonValue())).toBeNull();
  });
});

describe.each(["dnd5e", "dnd5e6"])("only in %s", (system) => {
  test("exhaustion counts once, an effect's edge stays, and half proficiency is not proficiency", async () => {
    const [, gm] = await seat({ moduleDir, system }, "Gamemaster");
    await update(gm, "Scout", {
      "system.attributes.exhaustion": 1,
      "system.skills.ste.roll.mode": -1,
      "system.skills.prc.value": 0.5,
    });
    const scout = await read(gm, "Scout");
    expect(bonuses(scout)).toMatchObject({ stealth: 3, dex: 1, "save-dex": 3, vehicle: 0, armour: 14 });
    expect(numbersFor(scout, "attack")).toEqual([["Shortbow", 3]]);
    expect(scout.perceptive).toBe(false);
    expect((await roll(gm, "Scout", "stealth", 0)).formula).toBe("1d20dis + 3");
    expect((await roll(gm, "Scout", "stealth", 1)).formula).toBe("1d20 + 3");
    expect(await roll(gm, "Scout", "dex", 0)).toMatchObject({ formula: "1d20 + 1", check: "dex" });
    expect(await roll(gm, "Scout", "vehicle", 0)).toMatchObject({ formula: "1d20 + 0", check: "vehicle" });
    expect(await roll(gm, "Scout", "save-dex", 0)).toMatchObject({ formula: "1d20 + 3", check: "save-dex" });
  });

  test("a tool is its owner's, an ability stands for one that is lacking, and concentration is no check", async () => {
    const [, gm] = await seat({ moduleDir, system }, "Gamemaster");
    const { checks } = await read(gm, "Minstrel");
    expect(checks).toContainEqual({ id: "tool-thief", label: "Thieves' Tools", uses: [], bonus: 4 });
    expect(checks.flatMap(({ standsFor = [] }) => standsFor)).not.toContain("tool-thief");
    expect(await roll(gm, "Minstrel", "tool-thief", 0)).toMatchObject({ formula: "1d20 + 4", check: "tool-thief" });
    expect((await read(gm, "Scout")).checks.find(({ id }) => id === "dex").standsFor).toEqual(["tool-thief"]);
    expect(await roll(gm, "Scout", "tool-thief", 0)).toMatchObject({ formula: "1d20 + 3", check: "dex" });

    await gm.evaluate(() => game.actors.getName("Mage").toggleStatusEffect("concentrating").then(Boolean));
    expect(await roll(gm, "Mage", "save-con", 0)).toMatchObject({ kind: "check", check: "save-con" });
    expect(await classify(gm, await rollFromSheet(gm, "Mage", "Concentration"))).toEqual({ kind: "other" });
  });

  test("a vehicle handles with Dexterity, and a blank armour class is missing", async () => {
    const [, gm] = await seat({ moduleDir, system }, "Gamemaster");
    const barge = await read(gm, "River Barge");
    expect(numbersFor(barge, "boat")).toEqual([["Dexterity", -2]]);
    expect(bonuses(barge).armour).toBe(15);
    await update(gm, "River Barge", { "system.attributes.ac.flat": null });
    expect(bonuses(await read(gm, "River Barge")).armour).toBe("attributes.ac.value");
  });
});

describe("only in pf2e", () => {
  test("things that are not creatures, the untrained, and the party's level", async () => {
    const [, gm] = await seat({ moduleDir, system: "pf2e" }, "Gamemaster");
    expect(await read(gm, "Strongbox")).toBeNull();
    expect(bonuses(await read(gm, "River Barge"))).toEqual({ fortitude: 8, armour: 14 });
    expect(await read(gm, "Spiked Pit")).toMatchObject({ perceptive: false, checks: [{ id: "armour", bonus: 18 }] });
    await update(gm, "Mage", { "system.perception.rank": 0 });
    const perceptive = async (name) => (await read(gm, name)).perceptive;
    expect(await Promise.all(["Mage", "Driver", "Guard"].map(perceptive))).toEqual([false, true, true]);

    const shift = (...names) =>
      gm.evaluate(
        (party) => globalThis.probe.currentAdapter().bandShift(party.map((name) => game.actors.getName(name))),
        names,
      );
    expect(await shift("Scout", "Mage", "Brawler", "River Barge")).toBe(4);
    expect(await shift()).toBe(0);
    const grading = (...names) =>
      gm.evaluate(
        (party) => globalThis.probe.currentAdapter().grading(party.map((name) => game.actors.getName(name))),
        names,
      );
    expect(await grading("Scout", "Mage", "Brawler", "River Barge")).toEqual({ standard: 19, step: 2 });
    expect(await grading()).toEqual({ standard: 15, step: 2 });
    await gm.evaluate(() => (game.pf2e.settings.variants.pwol.enabled = true));
    expect(await grading("Scout")).toEqual({ standard: 15, step: 2 });
    expect(await shift("Scout")).toBe(0);
  });

  test("a hero point's reroll replaces the message and is marked", async () => {
    const [, player] = await seat({ moduleDir, system: "pf2e" }, "Player1");
    await fixDice(player, [2, 18]);
    const first = await rollFromSheet(player, "Scout", "Acrobatics");
    expect((await classify(player, first)).reroll).toBe(false);
    const second = await rerollWithHeroPoint(player, first);
    expect(await classify(player, second)).toEqual({ kind: "check", check: "acrobatics", reroll: true });
    expect(await player.evaluate(() => game.messages.map(({ rolls }) => rolls[0].total))).toEqual([26]);
  });
});

test("a generic world has no adapter until one is registered", async () => {
  const [, gm] = await seat({ moduleDir, system: "generic" }, "Gamemaster");
  expect(await gm.evaluate(() => globalThis.probe.currentAdapter())).toBeUndefined();
  await expect(gm.evaluate(() => globalThis.probe.registerAdapter("worldbuilding", {}))).rejects.toThrow("read(actor)");
  await gm.evaluate(() =>
    globalThis.probe.registerAdapter("worldbuilding", {
      read: ({ system }) => ({ checks: [{ id: "agility", uses: ["run"], bonus: system.attributes.agility.value }] }),
    }),
  );
  expect(bonuses(await read(gm, "Scout"))).toEqual({ agility: 3 });
});
