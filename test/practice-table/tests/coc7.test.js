import { describe, expect, test } from "vitest";
import { fixDice, rollFromSheet, rollInChat, updateActor } from "../../browser/support/index.js";
import { skillItem } from "../systems/CoC7/data.js";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";

const moduleDir = await buildProbe();
const read = (page, name) =>
  page.evaluate((wanted) => globalThis.probe.currentAdapter().read(game.actors.getName(wanted)), name);
const make = async (page, data) => {
  await page.evaluate((source) => Actor.create(source).then(() => {}), data);
  return read(page, data.name);
};
const values = ({ checks }) => Object.fromEntries(checks.map(({ id, bonus }) => [id, bonus]));
const usedFor = (reading, use) => values({ checks: reading.checks.filter(({ uses }) => uses.includes(use)) });

describe.each([
  { system: "CoC7", generation: 14, modern: true },
  { system: "CoC7v7", generation: 13, modern: false },
])("$system on v$generation", ({ system, generation, modern }) => {
  const sit = async () => (await seat({ moduleDir, system, generation }, "Gamemaster"))[1];
  const skill = (name, value, cocid) => skillItem(modern, { name, value, cocid });

  test("the cast's sheets are read, with base values for the skills that they lack", async () => {
    const gm = await sit();
    const scout = await read(gm, "Scout");
    expect(scout).toMatchObject({ perceptive: true, swims: false, flies: false, speed: { land: 5 } });
    expect(values(scout)).toMatchObject({ edu: 50, lck: 50, climb: 75, "library-use": 20, throw: 20 });
    const uses = {
      run: { dex: 60, con: 50 },
      force: { str: 55 },
      obstacle: { str: 55, locksmith: 1, "mechanical-repair": 10, "sleight-of-hand": 10 },
      attack: { "fighting-brawl": 25, "firearms-handgun": 50 },
      defend: { dodge: 30 },
      hide: { stealth: 70 },
      search: { "spot-hidden": 55 },
      swim: { swim: 20 },
      boat: { navigate: 10 },
      drive: { "drive-auto": 20 },
      ride: { ride: 5 },
      charm: { charm: 15, "fast-talk": 5, intimidate: 15, persuade: 10 },
      lore: { history: 5, occult: 5 },
      nature: { "natural-world": 10, navigate: 10, track: 10 },
    };
    for (const [use, expected] of Object.entries(uses)) expect(usedFor(scout, use), use).toEqual(expected);

    const driver = await read(gm, "Driver");
    expect([usedFor(driver, "boat"), usedFor(driver, "drive")]).toEqual([
      { navigate: 10, "pilot-boat": 45 },
      { "drive-auto": 70 },
    ]);
    const guard = await read(gm, "Guard");
    expect(guard).toMatchObject({ perceptive: false, speed: { land: 0 } });
    expect(values(guard)).toMatchObject({ "spot-hidden": 35, "fighting-brawl": 45, stealth: 20, dodge: 25 });
    expect(values(guard)).not.toHaveProperty("lck");
    expect((await read(gm, "Mage")).speed).toEqual({ land: -5 });
    expect(await read(gm, "Motor Car")).toEqual({ checks: [], vehicle: true, speed: { land: 25, water: 25, air: 25 } });
    expect(await read(gm, "Strongbox")).toBeNull();
  });

  test("skills are found by CoCID in any language, and no two share an id", async () => {
    const gm = await sit();
    await gm.evaluate(() => void (game.i18n.translations.CoC7.CoCIDFlag.keys.i.skill.dodge = "Ausweichen"));
    const claws = skill("Klauen", 65, null);
    claws.system.properties.fighting = true;
    const dazzled = skill("Verborgenes erkennen", 45, "i.skill.spot-hidden");
    dazzled.system.bonusDice = -2;
    const items = [
      skill("隠密", 80, "i.skill.stealth"),
      skill("Prowl", 30, "i.skill.stealth"),
      skill("Ausweichen", 35, null),
      skill("Pilot (Airship)", 40, "i.skill.pilot-any"),
      skill("Pilot (Ship)", 55, "i.skill.pilot-any"),
      skill("???", 12, "i.skill."),
      { name: "Stealth", type: "book", system: {} },
      claws,
      dazzled,
    ];
    const reading = await make(gm, { name: "Fremder", type: "npc", items });
    expect(Object.values(usedFor(reading, "hide")).toSorted()).toEqual([30, 80]);
    expect(usedFor(reading, "defend")).toEqual({ dodge: 35 });
    expect(usedFor(reading, "attack")).toEqual({ "fighting-brawl": 25, klauen: 65 });
    expect(usedFor(reading, "drive")).toEqual({ "drive-auto": 20, "pilot-airship": 40 });
    expect(usedFor(reading, "boat")).toEqual({ navigate: 10, "pilot-ship": 55 });
    expect(reading.checks.filter(({ edge }) => edge)).toEqual([
      { id: "spot-hidden", label: "Verborgenes erkennen", uses: ["search"], bonus: 45, edge: -1 },
    ]);
    const ids = reading.checks.map(({ id }) => id);
    expect(new Set(ids.filter(Boolean)).size).toBe(ids.length);
  });

  test("a creature swims and flies by its other movements, and blanks are never numbers", async () => {
    const gm = await sit();
    const movement = Object.entries({ walk: 0, swim: 10, fly: 20 }).map(([type, value]) => ({ type, value }));
    const thing = await make(gm, {
      name: "Thing",
      type: "creature",
      system: {
        characteristics: { con: { value: 70 } },
        attribs: { mov: { value: 1, auto: false } },
        special: { movement },
      },
    });
    expect(thing).toMatchObject({ swims: true, flies: true, speed: { land: -30, water: 10, air: 30 } });
    expect([usedFor(thing, "run"), usedFor(thing, "swim")]).toEqual([{ con: 70 }, { con: 70 }]);
    expect(thing.checks.find(({ id }) => id === "con").standsFor).toEqual(["swim"]);
    expect(usedFor(thing, "defend")).toEqual({});

    const mov = { value: 9, auto: false, type: "fly" };
    const bat = await make(gm, { name: "Bat", type: "creature", system: { attribs: { mov } } });
    expect([bat.flies, bat.speed]).toEqual([true, { air: 5 }]);
    expect((await make(gm, { name: "Cart", type: "vehicle" })).speed).toEqual({});
    const blank = await make(gm, { name: "Nobody", type: "character" });
    expect(blank.checks.every(({ bonus }) => bonus > 0)).toBe(true);
  });

  test("a route can name whatever every sheet has", async () => {
    const gm = await sit();
    const { checks } = await gm.evaluate(() => globalThis.probe.vocabularyOf({ profile: "percentile" }));
    expect(checks).toContainEqual({ id: "sleight-of-hand", label: "Sleight of Hand", kind: "skill" });
    expect(checks).toContainEqual({ id: "dex", label: "Dexterity", kind: "ability", also: ["Dexterity"] });
    expect(checks).toContainEqual({ id: "skill:charm", label: "Charm", kind: "skill", also: ["charm"] });
    const ids = checks.map(({ id }) => id.replace("skill:", ""));
    expect(Object.keys(values(await read(gm, "Scout")))).toEqual(expect.arrayContaining(ids));
  });

  test("a mishap takes hit points, and leaves a condition that only the sheet shows", async () => {
    const gm = await sit();
    const bear = (name, share) =>
      gm.evaluate(
        async ([wanted, part]) => {
          await game.scenes.active.setFlag("chase-tracker", "chases", { one: {} });
          const actor = game.actors.getName(wanted);
          await globalThis.probe.postTo(actor, { profile: "percentile" }, (posting) => {
            posting.setApplied("one", { runner: "r", kind: "damage", key: "a" }, 3 * part);
            posting.setApplied("one", { runner: "r", kind: "condition", key: "a", condition: "prone" }, part);
          });
          return [actor.system.attribs?.hp.value ?? null, ...actor.statuses];
        },
        [name, share],
      );
    expect([await bear("Mage", 1), await bear("Mage", 0)]).toEqual([[5, "prone"], [8]]);
    await updateActor(gm, "Scout", { "system.conditions.prone.value": true });
    expect([await bear("Scout", 1), await bear("Scout", 0)]).toEqual([[9], [12]]);
    expect(await bear("Motor Car", 1)).toEqual([null, "prone"]);
  });

  test("a check is read as its card shows it, whatever its dice add up to", async () => {
    const gm = await sit();
    const seen = (id) => gm.evaluate((key) => globalThis.probe.currentAdapter().classify(game.messages.get(key)), id);
    const roll = async (label, tens, unit, choices = {}) => {
      await gm.evaluate((next) => void (globalThis.practiceTable.nextCheck = next), choices);
      await fixDice(gm, modern ? [tens[0], unit, ...tens.slice(1)] : [...tens, unit]);
      return seen(await rollFromSheet(gm, "Scout", label));
    };
    const die = (result, edge = 0) => ({ sides: 100, result, edge });
    expect(await roll("Dexterity", [2], 10)).toEqual({ kind: "check", check: "dex", die: die(20) });
    expect(await roll("Spot Hidden", [10], 10)).toEqual({ kind: "check", check: "spot-hidden", die: die(100) });
    for (const [tens, unit, choices, expected] of [
      [[10], 1, {}, die(1)],
      [[7, 2], 3, { modifier: 1 }, die(23, 1)],
      [[7, 10, 4], 3, { modifier: 2 }, die(3, 1)],
      [[10, 6], 10, { modifier: 1 }, die(60, 1)],
      [[2, 7], 3, { modifier: -1 }, die(73, -1)],
      [[2, 10, 9], 10, { modifier: -2 }, die(100, -1)],
      [[6], 5, { flat: -10, luck: 7 }, die(48)],
    ])
      expect((await roll("Stealth", tens, unit, choices)).die, JSON.stringify([tens, unit])).toEqual(expected);

    const rollWith = async (choices, faces) => {
      await fixDice(gm, faces);
      const sheetRoll = async (next) => {
        globalThis.practiceTable.nextCheck = next;
        const { sheet } = game.actors.getName("Scout");
        await sheet.render({ force: true });
        const posted = new Promise((resolve) => Hooks.once("createChatMessage", ({ id }) => resolve(id)));
        [...sheet.element.querySelectorAll("button")].find(({ textContent }) => textContent === "Climb").click();
        return posted;
      };
      return seen(await gm.evaluate(sheetRoll, choices));
    };
    expect(await rollWith({ blind: true }, [4, 2])).toEqual({ kind: "check", check: "climb", die: die(42) });
    expect(await rollWith({ pushed: true }, [9, 1, 3, 4])).toEqual({ kind: "other", die: die(34) });
  });

  test("any other roll with a tens die is never used, and a plain d100 is itself", async () => {
    const gm = await sit();
    const seen = (id) => gm.evaluate((key) => globalThis.probe.currentAdapter().classify(game.messages.get(key)), id);
    const inAnotherCard = async (id) => {
      const { rolls } = game.messages.get(id);
      return (await ChatMessage.create({ rolls, content: "<div>A melee</div>" })).id;
    };
    const copy = await gm.evaluate(inAnotherCard, await rollFromSheet(gm, "Scout", "Dodge"));
    expect(await seen(copy)).toEqual({ kind: "other", isMiscounted: true });
    expect(await seen(await rollInChat(gm, "/r 1d100", [20]))).toBeNull();
  });
});
