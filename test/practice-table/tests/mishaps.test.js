import { describe, expect, test } from "vitest";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";

const moduleDir = await buildProbe();
const harm = (key, damage, condition) => ({ chase: "one", key, runner: "r", damage, ...(condition && { condition }) });

/** Works a token's actor. Each change gives its health, its temporary health and its conditions. */
function actorAt(page, token) {
  const run = (action, given) =>
    page.evaluate(
      async ([uuidOrName, step, data]) => {
        const { probe } = globalThis;
        const { actor } = game.scenes.active.tokens.find(({ name, id }) => [name, id].includes(uuidOrName));
        const dice = { profile: "d20" };
        await {
          bear: () => probe.bearHarms(actor, dice, data),
          twice: () => Promise.all([probe.bearHarms(actor, dice, data), probe.bearHarms(actor, dice, data)]),
          giveBack: () => probe.giveBackHarms(actor, dice, data),
          tire: () => probe.bearFatigue(actor, dice, { chase: "one", runner: "r" }, data),
          toggle: () => actor.toggleStatusEffect(data),
          update: () => actor.update(data),
        }[step]?.();
        if (step === "harms") return probe.harmsOn(actor, data);
        if (step === "can") return probe.canBear(actor, dice, data);
        const { value, temp } = actor.system.health ?? actor.system.attributes.hp;
        const items = actor.items.filter(({ type }) => type === "condition").map(({ system }) => system.slug);
        return [value, temp ?? 0, ...actor.effects.map(({ statuses }) => statuses[0]), ...items];
      },
      [token, action, given],
    );
  const steps = ["bear", "twice", "giveBack", "tire", "toggle", "update", "harms", "can", "look"];
  return Object.fromEntries(steps.map((step) => [step, (data) => run(step, data)]));
}

const SHIPPED = ["prone", "blinded", "deafened", "frightened", "restrained", "poisoned"];

describe.each([
  ["generic", 14, ["prone", "blind", "deaf", "fear", "restrain", "poison"]],
  ["dnd5e", 13, SHIPPED],
  ["pf2e", 14, [...SHIPPED.slice(0, -1), "sickened"]],
])("%s on v%d", (system, generation, ids) => {
  test("conditions are found, and mishaps are borne once and given back exactly", async () => {
    const [table, gm] = await seat({ moduleDir, system, generation }, "Gamemaster");
    const find = (words) => gm.evaluate((all) => all.map((word) => globalThis.probe.findCondition(word)?.id), words);
    expect(await find(SHIPPED)).toEqual(ids);
    expect(await find([" FRIGHTENED ", "encumbered", ""])).toEqual([ids[3], undefined, undefined]);
    const osr = await gm.evaluate(() => globalThis.probe.vocabularyOf({ profile: "osr" }));
    expect(osr.checks.map(({ id }) => id)).toEqual(["mighty", "deft", "smart", "defense"]);
    expect(osr.conditions).toContainEqual({ id: "prone", label: "Prone" });
    const { checks } = await gm.evaluate(() => globalThis.probe.vocabularyOf({ profile: "d20" }));
    expect(checks.map(({ id }) => id)).not.toContain("armour");
    expect(checks.some(({ kind }) => kind === "save")).toBe(system !== "generic");

    const scout = actorAt(gm, "Scout");
    const [fall, slip, gas] = [harm("fall", 5, "Prone"), harm("slip", 20, "prone"), harm("gas", 0, "poisoned")];
    expect([await scout.can(gas), await scout.can(harm("odd", 0, "smitten"))]).toEqual([true, false]);
    expect(await scout.twice([fall, fall, harm("odd", 0, "smitten")])).toEqual([7, 0, "prone"]);
    expect(await scout.bear([fall, slip, gas])).toEqual([0, 0, "prone", ids[5]]);
    expect([await scout.harms("one"), await scout.harms("two")]).toEqual([[fall, slip, gas], []]);
    expect(await scout.giveBack([fall, gas])).toEqual([5, 0, "prone"]);
    expect(await scout.giveBack([fall])).toEqual([5, 0, "prone"]);
    expect(await scout.giveBack([slip])).toEqual([12, 0]);

    // A condition that it had anyway stays. One that it has shaken off since does not keep a later one on.
    await scout.toggle("prone");
    await scout.bear([fall]);
    expect(await scout.giveBack([fall])).toEqual([12, 0, "prone"]);
    await scout.bear([fall]);
    await scout.toggle("prone");
    await scout.bear([slip]);
    expect(await scout.giveBack([slip])).toEqual([7, 0]);
    const path = system === "generic" ? "system.health" : "system.attributes.hp";
    await scout.update({ [`${path}.value`]: 10 });
    expect(await scout.giveBack([fall])).toEqual([12, 0]);

    await scout.update({ "flags.chase-tracker.mishaps": [null, { chase: "one" }, { ...fall, value: 1, temp: 0 }] });
    expect(await scout.harms("one")).toEqual([fall]);
    await scout.bear(Array.from({ length: 60 }, (_, key) => harm(`m${key}`, 0, "prone")));
    expect(await scout.harms("one")).toHaveLength(50);

    const guards = table.world.scenes[0].tokens.filter(({ name }) => name === "Guard");
    const [first, second] = guards.map(({ _id }) => actorAt(gm, _id));
    expect(await first.bear([fall])).toEqual([4, 0, "prone"]);
    expect([await second.look(), await second.harms("one")]).toEqual([[9, 0], []]);
    expect(await first.giveBack([fall])).toEqual([9, 0]);
    if (system === "generic") return;

    // Temporary health comes back whole in any order, and never stacks with any that is new.
    const brawler = actorAt(gm, "Brawler");
    const [a, b] = [harm("a", 1), harm("b", 1)];
    await brawler.bear([a, b]);
    expect(await brawler.tire(2)).toEqual([17, 0]);
    await brawler.giveBack([a]);
    await brawler.tire(0);
    expect(await brawler.giveBack([b])).toEqual([18, 3]);
    await brawler.bear([a, b]);
    expect(await brawler.giveBack([a, b])).toEqual([18, 3]);
    await brawler.bear([a]);
    await brawler.update({ [`${path}.temp`]: 6 });
    await brawler.bear([b]);
    expect(await brawler.giveBack([a, b])).toEqual([18, 6]);
    if (system !== "dnd5e") return;

    const mage = actorAt(gm, "Mage");
    await mage.toggle("concentrating");
    await mage.bear([a]);
    expect(table.world.messages.map(({ content }) => content)).toEqual(["Concentration save"]);
  });
});
