import { describe, expect, test } from "vitest";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";

const moduleDir = await buildProbe();
const harm = (key, damage, condition, level = 1) => [
  ...(damage > 0 ? [{ runner: "r", kind: "damage", key, amount: damage }] : []),
  ...(condition ? [{ runner: "r", kind: "condition", key, amount: level, condition }] : []),
];

/** Works a token's actor. Each change gives its health, its temporary health and its conditions, with any level above 1. */
function actorAt(page, token) {
  const run = (action, given) =>
    page.evaluate(
      async ([uuidOrName, step, data]) => {
        const { probe } = globalThis;
        const { actor } = game.scenes.active.tokens.find(({ name, id }) => [name, id].includes(uuidOrName));
        const dice = { profile: "d20" };
        // Only the lines of a stored chase are kept.
        await game.scenes.active.setFlag("chase-tracker", "chases", { one: {} });
        const bear = (costs, share) =>
          probe.postTo(actor, dice, (posting) =>
            costs.flat().forEach((cost) => posting.setApplied("one", cost, cost.amount * share)),
          );
        await {
          bear: () => bear(data, 1),
          twice: () => Promise.all([bear(data, 1), bear(data, 1)]),
          giveBack: () => bear(data.toReversed(), 0),
          tire: () => bear([{ runner: "r", kind: "fatigue", key: "", amount: data }], 1),
          toggle: () => actor.toggleStatusEffect(data),
          update: () => actor.update(data).then(() => globalThis.practiceTable.aftermath),
        }[step]?.();
        if (step === "keys") return [...new Set(probe.ledgerOf(actor, dice).lines.map(({ key }) => key))];
        const { value, temp } = actor.system.health ?? actor.system.attributes.hp;
        const named = (id, level) => (level > 1 ? `${id} ${level}` : id);
        const items = actor.items.filter(({ type }) => type === "condition");
        return [
          ...[value, temp ?? 0],
          ...actor.effects.map(({ statuses, flags }) => named(statuses[0], flags.dnd5e?.exhaustionLevel)),
          ...items.map(({ system }) => named(system.slug, system.value.value)),
        ];
      },
      [token, action, given],
    );
  const steps = ["bear", "twice", "giveBack", "tire", "toggle", "update", "keys", "look"];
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
    expect(await scout.twice([fall, fall, harm("odd", 0, "smitten")])).toEqual([7, 0, "prone"]);
    expect(await scout.bear([fall, slip, gas])).toEqual([0, 0, "prone", ids[5]]);
    expect(await scout.keys()).toEqual(["fall", "slip", "gas"]);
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

    // A line that cannot be read is passed over, and one of a chase that is gone goes with the next change.
    const lines = [null, { chase: "one" }, { ...fall[0], chase: "one" }, { ...slip[0], chase: "gone" }];
    await scout.update({ "flags.chase-tracker.ledger.lines": lines });
    expect(await scout.keys()).toEqual(["fall", "slip"]);
    await scout.bear(Array.from({ length: 60 }, (_, key) => harm(`m${key}`, 0, "prone")));
    expect(await scout.keys()).toHaveLength(61);

    const guards = table.world.scenes[0].tokens.filter(({ name }) => name === "Guard");
    const [first, second] = guards.map(({ _id }) => actorAt(gm, _id));
    expect(await first.bear([fall])).toEqual([4, 0, "prone"]);
    expect([await second.look(), await second.keys()]).toEqual([[9, 0], []]);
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

test.each(["dnd5e", "dnd5e6"])(
  "in %s each exhaustion adds its levels, up to six, and gives back only those",
  async (system) => {
    const [, gm] = await seat({ moduleDir, system }, "Gamemaster");
    const scout = actorAt(gm, "Scout");
    const [a, b, c] = [harm("a", 0, "exhaustion"), harm("b", 0, "exhaustion"), harm("c", 0, "exhaustion", 4)];
    expect(await scout.bear([a])).toEqual([12, 0, "exhaustion"]);
    expect(await scout.bear([b])).toEqual([12, 0, "exhaustion 2"]);
    await scout.update({ "system.attributes.exhaustion": 3 });
    expect(await scout.bear([c])).toEqual([12, 0, "exhaustion 6"]);
    expect(await scout.giveBack([a, c])).toEqual([12, 0, "exhaustion 2"]);
    await scout.update({ "system.attributes.exhaustion": 1 });
    expect(await scout.giveBack([b])).toEqual([12, 0]);
  },
);

test("in pf2e the highest level stands, and giving one back leaves what the others give", async () => {
  const [, gm] = await seat({ moduleDir, system: "pf2e" }, "Gamemaster");
  const scout = actorAt(gm, "Scout");
  const [one, two, three] = [1, 2, 3].map((level) => harm(`m${level}`, 0, "frightened", level));
  expect(await scout.bear([two])).toEqual([12, 0, "frightened 2"]);
  expect(await scout.bear([one, three])).toEqual([12, 0, "frightened 3"]);
  expect(await scout.giveBack([two, three])).toEqual([12, 0, "frightened"]);
  expect(await scout.giveBack([one])).toEqual([12, 0]);
  await scout.toggle("frightened");
  await scout.bear([three]);
  expect(await scout.giveBack([three])).toEqual([12, 0, "frightened"]);
});

test("fatigue that is partly given back leaves the rest, and stamina is lost between temporary health and health", async () => {
  const [, gm] = await seat({ moduleDir, system: "pf2e" }, "Gamemaster");
  const brawler = actorAt(gm, "Brawler");
  const stamina = () => gm.evaluate(() => game.actors.getName("Brawler").system.attributes.hp.sp.value);
  await brawler.update({ "system.attributes.hp.sp": { value: 4, max: 4 } });
  expect([await brawler.tire(30), await stamina()]).toEqual([[0, 0], 0]);
  expect([await brawler.tire(26), await stamina()]).toEqual([[0, 0], 0]);
  expect([await brawler.tire(5), await stamina()]).toEqual([[18, 0], 2]);
  expect([await brawler.tire(0), await stamina()]).toEqual([[18, 3], 4]);
});
