import { describe, expect, test } from "vitest";
import { fixDice, giveItems } from "../../browser/support/index.js";
import { ability, consumable, spell, spellcasting } from "../systems/pf2e/powers.js";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";
import { ask, changeItem, kindsOf, leave, powersOf, toggle } from "./sheet-powers.js";

const moduleDir = await buildProbe();
const sit = async (system = "pf2e", user = "Gamemaster") => (await seat({ moduleDir, system }, user))[1];
const feet = (length) => expect.closeTo(length * 0.3048);

const rollDamage = (page, token, { id, costs = [] }, isCritical = false) =>
  page.evaluate(
    async ([name, power, how]) => {
      const { actor } = game.scenes.active.tokens.getName(name);
      const rolls = await globalThis.probe.currentAdapter().powers.rollDamage(actor, power, how);
      return rolls && rolls.map(({ roll, type }) => [roll.total, type]);
    },
    [token, id, { isCritical, costs }],
  );

describe.each(["pf2e", "sf2e"])("the list in %s", (system) => {
  test("has what can be used, sorted, and nothing that is stowed, passive or only in a spellbook", async () => {
    const gm = await sit(system);
    const mage = await powersOf(gm, "Mage");
    expect(kindsOf(mage)).toStrictEqual({
      ...{ Dagger: "strike", Ignition: "strike", "Force Bolt": "strike", "Fleet Step": "boost" },
      ...{ Grease: "snare", Sleep: "snare", "Breathe Fire": "snare", "Scroll of Paralyze": "snare" },
      "Detect Magic": undefined,
    });
    expect(kindsOf(await powersOf(gm, "Brawler"))).toStrictEqual({
      Greataxe: "strike",
      "Sudden Charge": "boost",
      "Vicious Swing": "strike",
    });
    expect(kindsOf(await powersOf(gm, "Healer"))).toStrictEqual({ Mace: "strike", Heal: undefined, Fear: "snare" });
    expect(kindsOf(await powersOf(gm, "Driver"))).toStrictEqual({
      Club: "strike",
      "Fleet Step": "boost",
      "Cheetah's Elixir": "boost",
      "Healing Potion": undefined,
    });
    expect(kindsOf(await powersOf(gm, "Scout"))).toStrictEqual({
      Shortbow: "strike",
      "Burst of Speed": "boost",
      "Hunt Prey": undefined,
    });
    for (const power of Object.values(mage)) expect(await ask(gm, "Mage", "powers.find", power.id)).toEqual(power);
    const others = await gm.evaluate(() =>
      ["River Barge", "The Company", "Spiked Pit", "Strongbox"].flatMap((name) =>
        globalThis.probe.currentAdapter().powers.listOf(game.actors.getName(name)),
      ),
    );
    expect(others).toEqual([]);
  });
});

test.each(["Scout", "Captain"])("the chase's fortune and an effect's misfortune cancel for %s", async (name) => {
  const gm = await sit();
  const twice = (selector, keep, predicate) => ({ key: "RollTwice", selector, keep, predicate });
  const rules = [
    twice("athletics", "lower"),
    twice("attack-roll", "higher"),
    twice("stealth", "lower", ["self:level:20"]),
  ];
  await giveItems(gm, name, [{ name: "Omen", type: "effect", system: { rules } }]);
  const strike = (await ask(gm, name, "read")).checks.find(({ uses }) => uses.includes("attack")).id;
  const diceOf = (check) =>
    gm.evaluate(
      async ([token, id]) => {
        const { actor } = game.scenes.active.tokens.getName(token);
        const dice = [];
        for (const edge of [-1, 0, 2])
          dice.push((await globalThis.probe.currentAdapter().rollQuietly(actor, id, edge)).formula.split(" ")[0]);
        return dice;
      },
      [name, check],
    );
  expect(await diceOf("athletics")).toEqual(["2d20kl", "2d20kl", "1d20"]);
  expect(await diceOf(strike)).toEqual(["1d20", "2d20kh", "2d20kh"]);
  expect(await diceOf("stealth")).toEqual(["2d20kl", "1d20", "2d20kh"]);
});

describe("pf2e's powers", () => {
  test("a strike has its check's id, two range increments and its plain damage", async () => {
    const gm = await sit();
    const { Shortbow: bow } = await powersOf(gm, "Scout");
    expect(bow).toMatchObject({ id: bow.check, range: feet(120), damage: [{ dice: "1d6", type: "piercing" }] });
    expect(bow.costs).toBeUndefined();
    expect((await powersOf(gm, "Mage")).Dagger).toMatchObject({ range: "melee", damage: [{ dice: "1d4-1" }] });
    expect((await powersOf(gm, "Guard")).Spear).toMatchObject({ range: "melee", damage: [{ dice: "1d6+1" }] });

    await changeItem(gm, "Brawler", "Javelin", { "system.equipped.carryType": "held" });
    const { Javelin, Greataxe, "Vicious Swing": swing } = await powersOf(gm, "Brawler");
    expect(Javelin).toMatchObject({ range: feet(60), damage: [{ dice: "1d6+4" }] });
    expect(swing).toMatchObject({ check: Greataxe.id, range: "melee", damage: [{ dice: "1d12+4" }] });
    await changeItem(gm, "Brawler", "Greataxe", { "system.equipped.carryType": "stowed" });
    expect((await powersOf(gm, "Brawler"))["Vicious Swing"].kind).toBeUndefined();
    expect(await ask(gm, "Brawler", "powers.find", Greataxe.id)).toBeUndefined();
  });

  test("a spell has its save, its DC, its hold, and the damage of the rank that it is cast at", async () => {
    const gm = await sit();
    const mage = await powersOf(gm, "Mage");
    expect(mage.Ignition).toMatchObject({
      check: "spell-attack",
      range: feet(30),
      damage: [{ dice: "3d4", type: "fire" }],
    });
    expect(await ask(gm, "Mage", "powers.find", "spell-attack")).toEqual(mage.Ignition);
    expect(mage["Force Bolt"].check).toBeUndefined();
    expect(mage["Breathe Fire"]).toMatchObject({
      save: "reflex",
      difficulty: 15,
      isArea: true,
      range: feet(15),
      onSave: "basic",
      damage: [{ dice: "4d6" }],
    });
    expect(mage.Sleep).toMatchObject({ save: "will", stops: true, condition: "unconscious", isArea: true });
    expect(mage["Scroll of Paralyze"]).toMatchObject({ difficulty: 15, stops: true, condition: "paralyzed" });
    expect(mage.Grease.stops).toBeUndefined();
  });

  test("incapacitation goes by twice the rank that is cast, an item's level, or its user's", async () => {
    const gm = await sit();
    const stunning = { traits: ["incapacitation"], words: "A @Check[will|dc:20] save." };
    await giveItems(gm, "Mage", [
      spellcasting("Songs", "spontaneous", { slots: { 4: 1 } }),
      ability("Glare", "feat", "note", stunning),
      consumable("Dust", "other", "flask", { ...stunning, level: { value: 9 } }),
    ]);
    const entry = await gm.evaluate(() => game.actors.getName("Mage").items.getName("Songs").id);
    await giveItems(gm, "Mage", [spell("Paralyze", null, { value: entry, signature: true })]);
    const mage = await powersOf(gm, "Mage");
    const names = ["Sleep", "Scroll of Paralyze", "Paralyze", "Dust", "Glare", "Grease"];
    expect(names.map((name) => mage[name].incapacitation)).toEqual([2, 6, 8, 9, 3, undefined]);
  });

  test("an NPC has its typed DC, and casts at will for nothing", async () => {
    const gm = await sit();
    await giveItems(gm, "Captain", [spellcasting("Gifts", "innate", { spelldc: { value: 11, dc: 23 } })]);
    const entry = await gm.evaluate(() => game.actors.getName("Captain").items.getName("Gifts").id);
    await giveItems(gm, "Captain", [
      spell("Fireball", null, { value: entry, heightenedLevel: 4 }),
      { ...spell("Translocate", null, { value: entry }), name: "Translocate (At Will)" },
    ]);
    const powers = await powersOf(gm, "Captain");
    expect(powers.Fireball).toMatchObject({
      kind: "snare",
      difficulty: 23,
      range: feet(500),
      damage: [{ dice: "8d6" }],
      costs: [{ left: 1 }],
    });
    expect(powers["Translocate (At Will)"].kind).toBe("boost");
    expect(powers["Translocate (At Will)"].costs).toBeUndefined();
    expect(powers["Weighted Net"]).toMatchObject({
      save: "reflex",
      difficulty: 21,
      range: feet(20),
      stops: true,
      condition: "immobilized",
    });
  });

  test("a feat's save and damage come from its description, in which only arithmetic is worked out", async () => {
    const gm = await sit();
    const blast = (name, formula) =>
      ability(name, "feat", "note", {
        words: `@Damage[${formula}] and a @Check[will|basic] save`,
        frequency: { max: 1, per: "round" },
      });
    await giveItems(gm, "Minstrel", [
      blast("Two Kinds", "(2d6+@actor.level)[fire],1d4[cold],1d6[persistent,fire]"),
      blast("Unknown", "(@actor.nothing)d6[fire]"),
      blast("Unmatched", "(ceil(3)d6[fire]"),
      blast("No Arithmetic", "(random()+1)d6[fire]"),
    ]);
    const powers = await powersOf(gm, "Minstrel");
    expect(powers["Shattering Note"]).toMatchObject({
      save: "fortitude",
      difficulty: 18,
      isArea: true,
      range: feet(15),
      onSave: "basic",
      damage: [{ dice: "2d4", type: "sonic" }],
    });
    expect(powers["Two Kinds"].damage).toEqual([
      { dice: "2d6+2", type: "fire" },
      { dice: "1d4", type: "cold" },
    ]);
    expect(powers["Two Kinds"].costs).toBeUndefined();
    for (const name of ["Unknown", "Unmatched", "No Arithmetic"])
      expect(powers[name]).toMatchObject({ kind: "snare", damage: undefined });
  });

  test("a scroll that its owner cannot cast, and an unknown elixir, go to the GM", async () => {
    const gm = await sit();
    await giveItems(gm, "Scout", [consumable("Scroll", "scroll", "flame", { spell: spell("Fireball", null) })]);
    expect(kindsOf(await powersOf(gm, "Scout"))).toHaveProperty("Scroll", undefined);
    await changeItem(gm, "Driver", "Cheetah's Elixir", { "system.identification.status": "unidentified" });
    expect(kindsOf(await powersOf(gm, "Driver"))).toHaveProperty("Cheetah's Elixir", undefined);
  });

  test("damage is the system's own, with no dialog and no message", async () => {
    const [, gm, player] = await seat({ moduleDir, system: "pf2e" }, "Gamemaster", "Player1");
    await changeItem(gm, "Scout", "Shortbow", { "system.damage.persistent": { number: 1, type: "fire" } });
    const { Shortbow } = await powersOf(player, "Scout");
    await fixDice(player, [5, 5, 7]);
    expect(await rollDamage(player, "Scout", Shortbow)).toEqual([[5, "piercing"]]);
    expect(await rollDamage(player, "Scout", Shortbow, true)).toEqual([[17, "piercing"]]);

    const mage = await powersOf(gm, "Mage");
    await fixDice(gm, [1, 2, 3, 4, 6]);
    expect(await rollDamage(gm, "Mage", mage["Breathe Fire"])).toEqual([[10, "fire"]]);
    expect(await rollDamage(gm, "Brawler", (await powersOf(gm, "Brawler"))["Vicious Swing"])).toEqual([
      [10, "slashing"],
    ]);
    expect(await rollDamage(gm, "Mage", mage.Ignition, true)).toBeNull();
    expect(await rollDamage(gm, "Mage", mage.Grease)).toBeNull();
    expect(await rollDamage(gm, "Guard", (await powersOf(gm, "Guard")).Spear)).toBeNull();
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);
  });
});

describe("what pf2e's powers cost", () => {
  test.each([
    ["Mage", "Breathe Fire", { left: 2, slot: 2 }],
    ["Mage", "Force Bolt", { left: 1, label: "Focus Points" }],
    ["Healer", "Fear", { left: 3, slot: 1 }],
    ["Driver", "Fleet Step", { left: 1 }],
    ["Minstrel", "Shattering Note", { left: 1 }],
  ])("%s's %s is spent, stays listed, and comes back no higher than the sheet allows", async (who, name, cost) => {
    const gm = await sit();
    const power = (await powersOf(gm, who))[name];
    expect(power.costs).toEqual([{ resource: expect.any(String), amount: 1, ...cost }]);
    expect(await leave(gm, who, power, cost.left - 1)).toBe(cost.left - 1);
    expect(await leave(gm, who, power, -1)).toBe(0);
    expect((await powersOf(gm, who))[name].costs).toEqual([{ ...power.costs[0], left: 0 }]);
    expect(await leave(gm, who, power, 9)).toBe(cost.left);
  });

  test("a prepared spell expends its own slot and no other", async () => {
    const gm = await sit();
    await leave(gm, "Mage", (await powersOf(gm, "Mage")).Grease, 0);
    const slots = await gm.evaluate(() => game.actors.getName("Mage").items.getName("Arcane Spells").system.slots);
    expect(slots.slot1.prepared.map(({ expended }) => expended)).toEqual([false, true, false]);
  });

  test("a signature spell takes a higher slot once its own are gone, and another spell does not", async () => {
    const gm = await sit();
    await changeItem(gm, "Healer", "Divine Spells", {
      "system.slots": { slot1: { value: 0 }, slot2: { value: 2, max: 2 } },
    });
    await giveItems(gm, "Healer", [spell("Breathe Fire", "Divine Spells", { signature: true })]);
    const powers = await powersOf(gm, "Healer");
    expect(powers["Breathe Fire"]).toMatchObject({ costs: [{ slot: 2, left: 2 }], damage: [{ dice: "4d6" }] });
    expect(powers.Fear.costs).toMatchObject([{ slot: 1, left: 0 }]);
  });

  test("a flexible caster spends plain slots on the spells of its collection", async () => {
    const gm = await sit();
    await changeItem(gm, "Mage", "Arcane Spells", { "system.prepared.flexible": true, "system.slots.slot1.value": 2 });
    await changeItem(gm, "Mage", "Fear", { "system.location.signature": true });
    const powers = await powersOf(gm, "Mage");
    expect(powers.Fear.costs).toMatchObject([{ slot: 1, left: 2 }]);
    expect(powers).not.toHaveProperty("Grease");
  });

  test("no consumable is deleted, a wand keeps its quantity, and what is gone counts 0", async () => {
    const gm = await sit();
    await giveItems(gm, "Driver", [
      consumable("Wand", "wand", "spark", { uses: { value: 1, max: 1, autoDestroy: false } }),
      consumable("Flasks", "other", "flask", { quantity: 2, uses: { value: 1, max: 3, autoDestroy: true } }),
    ]);
    const stored = (name) => gm.evaluate((wanted) => game.actors.getName("Driver").items.getName(wanted).system, name);
    const { Wand, Flasks, "Cheetah's Elixir": elixir } = await powersOf(gm, "Driver");
    expect([elixir, Wand, Flasks].map(({ costs }) => costs[0].left)).toEqual([2, 1, 4]);
    for (const power of [elixir, Wand, Flasks]) expect(await leave(gm, "Driver", power, 0)).toBe(0);
    expect(await stored("Cheetah's Elixir")).toMatchObject({ quantity: 0 });
    expect(await stored("Wand")).toMatchObject({ quantity: 1, uses: { value: 0 } });
    expect(await leave(gm, "Driver", elixir, 2)).toBe(2);
    expect(await leave(gm, "Driver", Flasks, 4)).toBe(4);
    expect(await stored("Flasks")).toMatchObject({ quantity: 2, uses: { value: 1 } });

    await gm.evaluate(async () => void (await game.actors.getName("Driver").items.getName("Wand").delete()));
    expect(await leave(gm, "Driver", Wand, 1)).toBe(0);
  });
});

test("in pf2e a runner is stopped by what holds it, and not by what only slows it", async () => {
  const gm = await sit();
  for (const status of ["prone", "slowed", "stunned"]) await toggle(gm, "Guard", status);
  expect(await ask(gm, "Guard", "stoppedBy")).toEqual([]);
  for (const status of [
    "immobilized",
    "grabbed",
    "restrained",
    "paralyzed",
    "petrified",
    "unconscious",
    "dying",
    "dead",
  ]) {
    await toggle(gm, "Scout", status);
    expect(await ask(gm, "Scout", "stoppedBy")).toContain(status);
    await toggle(gm, "Scout", status);
  }
  await changeItem(gm, "Guard", "Stunned", { "system.value.value": 3 });
  expect(await ask(gm, "Guard", "stoppedBy")).toContain("stunned");
});
