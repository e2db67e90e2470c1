import { describe, expect, test } from "vitest";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";
import { ask, changeItem, kindsOf, leave, powersOf, toggle } from "./sheet-powers.js";

const moduleDir = await buildProbe();
const yards = (length) => expect.closeTo(length * 0.9144);
const changeActor = (page, name, changes) =>
  page.evaluate(async ([wanted, data]) => void (await game.actors.getName(wanted).update(data)), [name, changes]);

describe.each(["CoC7", "CoC7v7"])("powers in %s", (system) => {
  const sit = async () => (await seat({ moduleDir, system }, "Gamemaster"))[1];

  test("a weapon is a strike with its skill, its base range and its damage, and a spell goes to the Keeper", async () => {
    const gm = await sit();
    const { Revolver, Knife } = await powersOf(gm, "Scout");
    expect(Revolver).toMatchObject({
      kind: "strike",
      check: "firearms-handgun",
      range: yards(15),
      damage: [{ dice: "1d10" }],
    });
    expect(Knife).toMatchObject({
      check: "fighting-brawl",
      range: "melee",
      damage: [{ dice: "1d4" }],
      costs: undefined,
    });
    expect((await powersOf(gm, "Guard")).Truncheon.check).toBe("fighting-brawl");
    expect(kindsOf(await powersOf(gm, "Mage"))).toStrictEqual({ Knife: "strike", "Sign of Warding": undefined });
    expect(await ask(gm, "Scout", "powers.find", Knife.id)).toEqual(Knife);
    expect(await ask(gm, "Scout", "powers.find", "firearms-handgun")).toEqual(Revolver);
    expect(await ask(gm, "Scout", "powers.find", "climb")).toBeUndefined();
  });

  test("the damage bonus is added whole or halved, and damage that is no dice is left out", async () => {
    const gm = await sit();
    const diceOf = async () => Object.values(await powersOf(gm, "Brawler")).map(({ damage }) => damage?.[0].dice);
    expect((await powersOf(gm, "Brawler")).Brick).toMatchObject({ check: "throw", range: yards(17), costs: undefined });
    expect(await diceOf()).toEqual(["1d8+1d6", "1d4+1d3"]);
    await changeActor(gm, "Brawler", { "system.attribs.db": { auto: false, value: "-1" } });
    expect(await diceOf()).toEqual(["1d8-1", "1d4-1"]);
    await changeItem(gm, "Brawler", "Brick", { "system.range.normal.damage": "1D4+burn" });
    expect(await diceOf()).toEqual(["1d8-1", undefined]);
  });

  test("a gun whose skill is not on the sheet goes to the Keeper", async () => {
    const gm = await sit();
    await changeItem(gm, "Scout", "Revolver", { "system.skill.main": { id: "", name: "i.skill.firearms-handgun" } });
    expect((await powersOf(gm, "Scout")).Revolver.check).toBe("firearms-handgun");
    await changeItem(gm, "Scout", "Revolver", { "system.skill.main": { id: "", name: "Firearms (Rifle)" } });
    expect(kindsOf(await powersOf(gm, "Scout"))).toStrictEqual({ Revolver: undefined, Knife: "strike" });
  });

  test("a shot costs a bullet, unless the world disregards ammunition", async () => {
    const gm = await sit();
    const { Revolver } = await powersOf(gm, "Scout");
    expect(Revolver.costs).toMatchObject([{ amount: 1, left: 6 }]);
    expect(await leave(gm, "Scout", Revolver, 0)).toBe(0);
    expect((await powersOf(gm, "Scout")).Revolver.costs).toMatchObject([{ left: 0 }]);
    expect(await leave(gm, "Scout", Revolver, 9)).toBe(6);
    await gm.evaluate(async () => void (await game.settings.set("CoC7", "disregardAmmo", true)));
    expect((await powersOf(gm, "Scout")).Revolver.costs).toBeUndefined();
  });

  test("a runner is stopped when unconscious, dying or dead, with or without a status icon", async () => {
    const gm = await sit();
    await toggle(gm, "Scout", "prone");
    expect(await ask(gm, "Scout", "stoppedBy")).toEqual([]);
    await toggle(gm, "Mage", "unconscious");
    expect(await ask(gm, "Mage", "stoppedBy")).toContain("unconscious");
    for (const id of ["unconscious", "dying", "dead"]) {
      await changeActor(gm, "Scout", { [`system.conditions.${id}.value`]: true });
      expect(await ask(gm, "Scout", "stoppedBy")).toContain(id);
    }
  });
});
