import { describe, expect, test } from "vitest";
import { addTraveller, giveItems, toggleStatus, updateActor } from "../../browser/support/index.js";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";

const moduleDir = await buildProbe();
const gmOf = async (system) => (await seat({ moduleDir, system }, "Gamemaster"))[1];
const sheet = (page, name, profile = "d20") =>
  page.evaluate(([name, profile]) => globalThis.probe.sheetOf(game.actors.getName(name), { profile }), [name, profile]);
const speed = async (page, name) => (await sheet(page, name)).speed;

/** The speed of a new actor with this system data. */
const speedWith = (page, type, system) =>
  page.evaluate(async (source) => globalThis.probe.currentAdapter().read(await Actor.create(source)).speed, {
    name: "Traveller",
    type,
    system,
  });

/** The checks that the rules choose from for a use, averages included, each with the system's own roll of it. */
const checksFor = (page, name, use) =>
  page.evaluate(
    ([name, use]) => {
      const { checksOf, currentAdapter, sheetOf } = globalThis.probe;
      const actor = game.actors.getName(name);
      const checks = checksOf({ numbers: [] }, { profile: "d20" }, { sheet: (_, dice) => sheetOf(actor, dice) });
      const describe = async ({ id, label, origin }) =>
        origin === "sheet" ? `${label}: ${(await currentAdapter().rollQuietly(actor, id, 0)).formula}` : origin;
      return Promise.all(checks.filter(({ uses }) => uses.includes(use)).map(describe));
    },
    [name, use],
  );

test.each([
  ["dnd5e", { Dwarf: -1, Monk: 3, Horse: 6, Wagon: 2 }, 0],
  ["dnd5e6", { Dwarf: -1, Monk: 3, Horse: 6, Wagon: 2 }, 0],
  ["pf2e", { Dwarf: -1, Monk: 3, Horse: 3, Wagon: 2 }, 1],
])("in %s speed counts from the usual one, and only with d20", async (system, travellers, thirtyFeet) => {
  const gm = await gmOf(system);
  for (const [name, land] of Object.entries(travellers)) {
    await addTraveller(gm, name, { owner: "Player1" });
    expect(await speed(gm, name), name).toEqual({ land });
    expect((await sheet(gm, name)).vehicle, name).toBe(name === "Wagon");
  }
  expect(await speed(gm, "Scout")).toEqual({ land: 0 });
  expect(await speed(gm, "Mage")).toEqual({ land: 0, air: thirtyFeet });
  expect(await speed(gm, "Healer")).toEqual({ land: 0, water: thirtyFeet });
  expect((await sheet(gm, "Horse", "osr")).speed).toBeUndefined();
  const own = { id: "own", bands: [1, 2, 3, 4, 5], checks: [] };
  expect((await sheet(gm, "Horse", own)).speed).toBeUndefined();
});

describe.each(["dnd5e", "dnd5e6"])("in %s", (system) => {
  const movement = (speeds, units = null) => ({ ...(system === "dnd5e6" ? { speeds } : speeds), units });

  test("speed goes in whole steps of 5 feet, in any unit", async () => {
    const gm = await gmOf(system);
    for (const [speeds, units, added] of [
      [{ walk: "34", swim: "26", fly: "120" }, "ft", { land: 0, water: 0, air: 6 }],
      [{ walk: "39", swim: "21", climb: "60" }, "ft", { land: 1, water: -1 }],
      [{ walk: "7.5", swim: "9", fly: "10.5" }, "m", { land: -1, water: 0, air: 1 }],
      [{ fly: "1" }, "mi", { air: 6 }],
      [{ walk: "0.012" }, "km", { land: 2 }],
      [{ walk: "0", swim: "50", fly: "" }, null, { water: 4 }],
      [{}, null, {}],
    ]) {
      const attributes = { movement: movement(speeds, units) };
      expect(await speedWith(gm, "npc", { attributes }), JSON.stringify(attributes)).toEqual(added);
    }
  });

  test("conditions slow a speed or take it away, whether it is the sheet's or the species'", async () => {
    const gm = await gmOf(system);
    await addTraveller(gm, "Dwarf");
    for (const name of ["Dwarf", "Mage"]) await toggleStatus(gm, name, "grappled");
    expect(await speed(gm, "Dwarf")).toEqual({ land: -6 });
    expect(await speed(gm, "Mage")).toEqual({ land: -6, air: -6 });
    await updateActor(gm, "Scout", { "system.attributes.exhaustion": 1 });
    expect(await speed(gm, "Scout")).toEqual({ land: -1 });
    await toggleStatus(gm, "Scout", "encumbered");
    expect(await speed(gm, "Scout")).toEqual({ land: -3 });
  });

  test("a speed that only an effect gives is taken away too, and an effect that gives none adds none", async () => {
    const isModern = system === "dnd5e6";
    const [, gm] = await seat({ moduleDir, system, generation: isModern ? 14 : 13 }, "Gamemaster");
    const change = (kind, value, mode, type) => ({
      key: `system.attributes.movement.${isModern ? "speeds." : ""}${kind}`,
      value,
      ...(isModern ? { type } : { mode }),
    });
    const changes = [
      change("fly", "60", 4, "upgrade"),
      change("swim", "2", 1, "multiply"),
      change("swim", "-10", 2, "add"),
      change("swim", "0", 5, "override"),
    ];
    await gm.evaluate(
      async (effect) => void (await game.actors.getName("Scout").createEmbeddedDocuments("ActiveEffect", [effect])),
      { name: "Wings", ...(isModern ? { system: { changes } } : { changes }) },
    );
    expect(await speed(gm, "Scout")).toEqual({ land: 0, air: 6 });
    await toggleStatus(gm, "Scout", "grappled");
    expect(await speed(gm, "Scout")).toEqual({ land: -6, air: -6 });
  });

  test("a vehicle goes by its movement, or else by a travel speed that was entered", async () => {
    const gm = await gmOf(system);
    expect([await speed(gm, "River Barge"), await speed(gm, "Airship")]).toEqual([{}, {}]);
    for (const [type, attributes, added] of [
      ["water", { travel: { speeds: { water: "1.5" } } }, { water: -3 }],
      ["water", { travel: { paces: { water: "96" } } }, { water: 2 }],
      ["air", { travel: { speeds: { air: "6" }, units: "kph" } }, { air: 2 }],
      ["land", { movement: movement({ walk: "50" }), travel: { speeds: { land: "2" } } }, { land: 4 }],
      ["water", { movement: movement({ walk: "40" }) }, { water: 2 }],
      ["space", { movement: movement({ walk: "40" }) }, { air: 2 }],
      ["water", { movement: movement({ walk: "10", swim: "40" }) }, { land: -4, water: 2 }],
      ["water", { movement: movement({ swim: "2" }, "mi") }, { water: -2 }],
    ]) {
      const given = await speedWith(gm, "vehicle", { attributes, details: { type } });
      expect(given, `${type} ${JSON.stringify(attributes)}`).toEqual(added);
    }
    await addTraveller(gm, "Wagon");
    await toggleStatus(gm, "Wagon", "restrained");
    expect(await speed(gm, "Wagon")).toEqual({ land: -6 });
  });

  test("driving is a vehicle tool or else Wisdom, and riding is Animal Handling", async () => {
    const gm = await gmOf(system);
    expect(await checksFor(gm, "Driver", "drive")).toEqual(["Land Vehicle: 1d20 + 4"]);
    expect(await checksFor(gm, "Driver", "ride")).toEqual(["Animal Handling: 1d20 + 3"]);
    expect(await checksFor(gm, "Guard", "drive")).toEqual(["Wisdom: 1d20 + 1"]);
    expect(await checksFor(gm, "Guard", "ride")).toEqual(["Animal Handling: 1d20 + 1"]);
    const tool = (ability) => ({ value: 1, ability });
    await updateActor(gm, "Mage", { "system.tools": { air: tool("int"), space: tool("dex") } });
    expect(await checksFor(gm, "Mage", "drive")).toEqual(["Air Vehicle: 1d20 + 6", "Space Vehicle: 1d20 + 2"]);
    await addTraveller(gm, "Wagon");
    for (const use of ["run", "boat", "drive"])
      expect(await checksFor(gm, "Wagon", use)).toEqual(["Dexterity: 1d20 + 0"]);
  });
});

describe("in pf2e", () => {
  test("a penalty slows a creature, down to a stop, and a shark has no speed on land", async () => {
    const gm = await gmOf("pf2e");
    const slowing = (value) => [
      { name: "Slow", type: "effect", system: { rules: [{ selector: "all-speeds", value }] } },
    ];
    await giveItems(gm, "Healer", slowing(-10));
    expect(await speed(gm, "Healer")).toEqual({ land: -2, water: -1 });
    await giveItems(gm, "Healer", slowing(-30));
    expect(await speed(gm, "Healer")).toEqual({ land: -5, water: -5 });
    const shark = { attributes: { speed: { value: 0, otherSpeeds: [{ type: "swim", value: 40 }] } } };
    expect(await speedWith(gm, "npc", shark)).toEqual({ water: 3 });
    expect(await speed(gm, "Spiked Pit")).toEqual({});
  });

  test("a vehicle's speeds are read from its text", async () => {
    const gm = await gmOf("pf2e");
    expect(await sheet(gm, "River Barge")).toMatchObject({ vehicle: true, swims: true, speed: { water: 0 } });
    for (const [text, added] of [
      ["swim 30 (alchemical, clockwork)", { water: 1 }],
      ["40 feet (magical), Fly 60 feet (magical)", { land: 3, air: 6 }],
      ["20 ft., climb 50 feet; burrow 40 feet", { land: -1 }],
      ["swim 40 feet (wind) or swim 20 feet (rowed, 10 crew)", { water: 3 }],
      ["the Speed of the slowest pulling creature (pulled by 2 Large creatures)", {}],
      ["7,5 m", {}],
      [30, { land: 1 }],
      ["0", {}],
      ["", {}],
    ])
      expect(await speedWith(gm, "vehicle", { details: { speed: text } }), String(text)).toEqual(added);
  });

  test("a vehicle with no checks at all is still a vehicle", async () => {
    const gm = await gmOf("pf2e");
    await addTraveller(gm, "Wagon");
    await updateActor(gm, "Wagon", { "system.saves": null, "system.attributes.ac": null });
    expect(await sheet(gm, "Wagon")).toMatchObject({ checks: [], vehicle: true, speed: { land: 2 } });
  });

  test("driving is a lore or Crafting, and riding is Nature", async () => {
    const gm = await gmOf("pf2e");
    expect(await checksFor(gm, "Driver", "drive")).toEqual(["Crafting: 1d20 + 0", "Driving Lore: 1d20 + 5"]);
    expect(await checksFor(gm, "Driver", "ride")).toEqual(["Nature: 1d20 + 6"]);
    expect(await checksFor(gm, "Guard", "drive")).toEqual(["Crafting: 1d20 + 0"]);
    expect(await checksFor(gm, "Guard", "ride")).toEqual(["Nature: 1d20 + 1"]);
    const lore = (name) => ({ name, type: "lore", system: { proficient: { value: 1 } } });
    await giveItems(gm, "Mage", ["Piloting Lore", "Driving", "Nature Lore"].map(lore));
    expect((await checksFor(gm, "Mage", "drive")).slice(1)).toEqual(["Piloting Lore: 1d20 + 9", "Driving: 1d20 + 9"]);
    expect(await checksFor(gm, "Mage", "ride")).toHaveLength(1);
  });
});

test("another module's speed counts on its own profile, and only where it is a whole number", async () => {
  const gm = await gmOf("generic");
  const given = async (speed, profile = "osr") => {
    await gm.evaluate(
      (speed) =>
        globalThis.probe.registerAdapter("worldbuilding", { profile: "osr", read: () => ({ checks: [], speed }) }),
      speed,
    );
    return (await sheet(gm, "Scout", profile)).speed;
  };
  expect(await given({ land: 2, water: NaN, air: -1, burrow: 3 })).toEqual({ land: 2, air: -1 });
  expect(await given({ land: 2 }, "d20")).toBeUndefined();
  for (const rubbish of [
    null,
    30,
    NaN,
    "fast",
    [1],
    { land: "2", water: Infinity, air: null },
    { land: 1.5, air: 1e99 },
  ])
    expect((await given(rubbish)) ?? {}).toEqual({});
});
