import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Power } from "../../../src/engine/runners/power";
import { fixDice } from "../../browser/support/index.js";
import {
  area,
  BONUS_ACTION,
  castingOf,
  dice,
  feet,
  FOLLOW_UP,
  itemOf,
  saving,
  SCALING,
  spellOf,
  spends,
} from "../systems/dnd5e/sources.js";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";

const moduleDir = await buildProbe();

/** Calls a member of the adapter, such as "powers.listOf", for the actor of a token. */
const ask = (page, member, token, ...rest) =>
  page.evaluate(
    ([path, name, more]) =>
      foundry.utils.getProperty(globalThis.probe.currentAdapter(), path)(
        game.scenes.active.tokens.getName(name).actor,
        ...more,
      ),
    [member, token, rest],
  );
const act = (page, token, method, ...rest) =>
  page.evaluate(
    async ([name, key, more]) => {
      await game.scenes.active.tokens.getName(name).actor[key](...more);
      await globalThis.practiceTable.aftermath;
    },
    [token, method, rest],
  );
const give = (page, token, ...items) => act(page, token, "createEmbeddedDocuments", "Item", items, { keepId: true });
const changeItem = (page, token, item, changes) =>
  page.evaluate(
    async ([name, wanted, data]) =>
      void (await game.scenes.active.tokens.getName(name).actor.items.getName(wanted).update(data)),
    [token, item, changes],
  );
const storedAs = (page, token, item) =>
  page.evaluate(
    ([name, wanted]) => game.scenes.active.tokens.getName(name).actor.items.getName(wanted).toObject().system,
    [token, item],
  );
const powersOf = async (page, token) =>
  Object.fromEntries((await ask(page, "powers.listOf", token)).map((power) => [power.label, power]));
const costsOf = async (page, token, label) => (await powersOf(page, token))[label].costs;

async function damage(page, token, label, isCritical = false) {
  const { id, costs = [] } = (await powersOf(page, token))[label];
  return page.evaluate(
    async ([name, power, how]) => {
      const { actor } = game.scenes.active.tokens.getName(name);
      const rolls = await globalThis.probe.currentAdapter().powers.rollDamage(actor, power, how);
      return rolls?.map(({ roll, type }) => [roll.formula, roll.total, type]) ?? null;
    },
    [token, id, { isCritical, costs }],
  );
}

const FIRE_BOLT = spellOf(
  "Fire Bolt",
  0,
  { range: feet("120") },
  {
    type: "attack",
    attack: { type: { value: "ranged", classification: "spell" } },
    damage: { parts: [dice(1, 10, "fire", SCALING)] },
  },
);
const FIREBALL = spellOf(
  "Fireball",
  3,
  { range: feet("150"), target: area("sphere", 20) },
  saving("dex", { damage: { parts: [dice(8, 6, "fire", SCALING)] } }),
);
const utility = (rest) => ({ type: "utility", ...rest });
const limited = (max, period = "lr") => ({ uses: { spent: 0, max: String(max), recovery: [{ period }] } });

describe.each([
  ["dnd5e", 13],
  ["dnd5e6", 14],
])("%s on v%d", (system, generation) => {
  const sit = async (options) => (await seat({ moduleDir, system, generation, ...options }, "Gamemaster"))[1];

  test("lists what is at hand, without riders, reactions, follow-ups or unprepared spells", async () => {
    const gm = await sit();
    const kinds = {};
    for (const name of ["Scout", "Mage", "Brawler", "Driver", "Healer", "Minstrel", "Captain", "Cloaked Figure"]) {
      const powers = await ask(gm, "powers.listOf", name);
      const { checks } = await ask(gm, "read", name);
      kinds[name] = powers.map(({ label, kind = "idea", stops }) => `${label}: ${stops ? "stop" : kind}`).join(", ");
      for (const power of powers) {
        expect(v.parse(Power, power)).toEqual(power);
        expect(await ask(gm, "powers.find", name, power.id)).toEqual(power);
        for (const id of [power.check, power.save].filter(Boolean)) expect(checks.map((each) => each.id)).toContain(id);
      }
    }
    expect(kinds).toEqual({
      Scout: "Shortbow: strike, Cunning Action (Dash): boost",
      Mage: "Dagger: strike, Hold Person: stop, Misty Step: boost, Grease: snare, Magic Missile: strike, Detect Magic: idea",
      Brawler: "Greataxe: strike, Rage: idea",
      Driver: "Club: strike, Potion of Climbing: boost",
      Healer: "Mace: strike, Cure Wounds: idea, Entangle: stop, Guiding Bolt: strike",
      Minstrel: "Rapier: strike, Vicious Mockery: snare, Hideous Laughter: stop, Thunderwave: snare",
      Captain: "Longsword: strike, Bolas: stop",
      "Cloaked Figure": "Dagger: strike, Misty Step: boost",
    });
    const others = await gm.evaluate(() =>
      ["River Barge", "The Company"].map((name) => {
        const [{ powers, stoppedBy }, actor] = [globalThis.probe.currentAdapter(), game.actors.getName(name)];
        return [powers.listOf(actor), stoppedBy(actor)[0] ?? "free"];
      }),
    );
    expect(others).toEqual([
      [[], "free"],
      [[], "free"],
    ]);
    for (const id of ["", "athletics", "attack-gone-gone", "attack-HoldPerson000000-save000000000000"])
      expect(await ask(gm, "powers.find", "Mage", id)).toBeUndefined();
  });

  test("gives each power's reach, save, condition and damage", async () => {
    const gm = await sit();
    await changeItem(gm, "Mage", "Web", { "system.prepared": 1, "system.identifier": "" });
    const glaive = { equipped: true, quantity: 1, properties: ["rch"], type: { value: "martialM" } };
    const cloud = [utility(), saving("con", { ...FOLLOW_UP, range: { units: "self", override: true } })];
    await give(
      gm,
      "Mage",
      FIREBALL,
      itemOf("Glaive", "weapon", glaive, { type: "attack", attack: { ability: "str" } }),
      spellOf("Stinking Cloud", 3, { range: { value: "27", units: "m" }, target: area("sphere", 20) }, ...cloud),
      spellOf("Odd Hex", 0, {}, { type: "save", save: { ability: [], dc: {} } }),
    );
    const [mage, scout, minstrel] = await Promise.all(["Mage", "Scout", "Minstrel"].map((name) => powersOf(gm, name)));
    expect(mage["Hold Person"]).toEqual({
      ...{ id: expect.any(String), label: "Hold Person", img: "emblems/net.svg", kind: "snare", range: 18.288 },
      ...{ save: "save-wis", difficulty: 14, stops: true, condition: "paralyzed" },
      costs: [{ resource: "slot:spell2", amount: 1, left: 2, slot: 2 }],
    });
    expect(mage.Web).toMatchObject({ stops: true, condition: "restrained", isArea: true });
    expect(mage.Fireball).toMatchObject({
      kind: "snare",
      range: 45.72,
      isArea: true,
      onSave: "half",
      damage: [{ dice: "8d6", type: "fire" }],
    });
    expect(mage["Stinking Cloud"]).toMatchObject({
      kind: "snare",
      range: 27,
      isArea: true,
      save: "save-con",
      costs: [{ slot: 3 }],
    });
    expect(mage["Magic Missile"].damage).toEqual([{ dice: "3d4 + 3", type: "force" }]);
    expect([mage["Magic Missile"].check, mage["Odd Hex"].kind, minstrel["Vicious Mockery"].onSave]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(scout.Shortbow).toMatchObject({ check: scout.Shortbow.id, damage: [{ dice: "1d6 + 3", type: "piercing" }] });
    const reaching = [scout.Shortbow, mage.Dagger, mage.Glaive, minstrel.Rapier, minstrel.Thunderwave];
    expect(reaching.map(({ range }) => range)).toEqual([97.536, 18.288, "melee", "melee", 4.572]);
  });

  test("a save with a choice of abilities names them all", async () => {
    const gm = await sit();
    const save = { ability: ["str", "dex"], dc: { calculation: "str" } };
    await give(gm, "Brawler", itemOf("Shove", "feat", {}, saving("str", { save, range: feet("5") })));
    expect((await powersOf(gm, "Brawler")).Shove).toMatchObject({ save: "save-str", saves: ["save-str", "save-dex"] });
  });

  test("every beam deals its damage, by the slot or by the caster's level", async () => {
    const gm = await sit();
    const attack = { type: { value: "ranged", classification: "spell" } };
    const beams = (name, level, part) =>
      spellOf(name, level, { range: feet("120") }, { type: "attack", attack, damage: { parts: [part] } });
    await give(
      gm,
      "Mage",
      beams("Scorching Ray", 2, dice(2, 6, "fire")),
      beams("Eldritch Blast", 0, dice(1, 10, "force")),
    );
    const dealt = async (label) => [
      (await powersOf(gm, "Mage"))[label].damage[0].dice,
      (await damage(gm, "Mage", label)).length,
    ];
    expect(await dealt("Scorching Ray")).toEqual(["6d6", 3]);
    await act(gm, "Mage", "update", { "system.spells": { spell2: { value: 0 }, spell3: { value: 1, override: 1 } } });
    expect(await dealt("Scorching Ray")).toEqual(["8d6", 4]);
    for (const [level, count] of Object.entries({ 4: 1, 5: 2, 11: 3, 17: 4 })) {
      await act(gm, "Mage", "update", { "system.details.level": Number(level) });
      expect(await dealt("Eldritch Blast")).toEqual([`${count}d10`, count]);
    }
  });

  test("an item that it has never heard of is sorted by its activities and effects", async () => {
    const gm = await sit();
    const speed = (value) => utility({ gives: [{ changes: [{ key: "system.attributes.movement.walk", value }] }] });
    const punch = { type: "attack", attack: { ability: "str", type: { classification: "unarmed" } } };
    const bite = { type: "attack", attack: { ability: "str" }, gives: [{ statuses: ["grappled"] }] };
    const save = (rest) => ({ type: "save", save: { ability: ["str", "dex"], dc: { calculation: "str" } }, ...rest });
    await give(
      gm,
      "Brawler",
      itemOf("Spring Heels", "feat", {}, speed("10")),
      itemOf("Dig In", "feat", {}, speed("0")),
      itemOf("Bear Form", "feat", {}, { type: "transform" }),
      itemOf("Fists", "feat", {}, punch, save({ name: "Grapple", gives: [{ statuses: ["grappled"] }] })),
      itemOf("Bite", "feat", {}, bite, save()),
      itemOf("Charge", "feat", {}, save({ activation: { type: "special" } })),
      itemOf("Veteran's Trick", "feat", {}, utility({ visibility: { level: { min: 9 } } })),
      ...(generation === 14 ? [itemOf("Blink Away", "feat", {}, { type: "teleport" })] : []),
    );
    const powers = (await ask(gm, "powers.listOf", "Brawler")).slice(2);
    expect(powers.map(({ label, kind, condition }) => [label, kind, condition].filter(Boolean))).toEqual([
      ["Spring Heels", "boost"],
      ["Dig In"],
      ["Bear Form", "boost"],
      ["Fists", "strike"],
      ["Fists (Grapple)", "snare", "grappled"],
      ["Bite", "strike", "grappled"],
      ...(generation === 14 ? [["Blink Away", "boost"]] : []),
    ]);
  });

  test("a spell takes the lowest slot that is left, and its damage grows with it", async () => {
    const gm = await sit();
    const slot = async () =>
      (await costsOf(gm, "Healer", "Guiding Bolt")).map(({ resource, left, slot }) => [resource, left, slot]);
    const slots = (spells) => act(gm, "Healer", "update", { system: { details: { level: 5 }, spells } });
    expect(await slot()).toEqual([["slot:spell1", 3, 1]]);
    await slots({ spell1: { value: 0 }, spell3: { value: 2, override: 2 }, pact: { value: 1, override: 2 } });
    expect(await slot()).toEqual([["slot:pact", 1, 3]]);
    expect((await powersOf(gm, "Healer"))["Guiding Bolt"].damage).toEqual([{ dice: "6d6", type: "radiant" }]);
    await fixDice(gm, [1, 2, 3, 4, 5, 6]);
    expect(await damage(gm, "Healer", "Guiding Bolt")).toEqual([["6d6", 21, "radiant"]]);
    await ask(gm, "resources.setCount", "Healer", "slot:pact", 0);
    expect(await slot()).toEqual([["slot:spell3", 2, 3]]);
    await ask(gm, "resources.setCount", "Healer", "slot:spell3", 0);
    expect(await slot()).toEqual([["slot:spell1", 0, 1]]);
    await ask(gm, "resources.setCount", "Healer", "slot:spell1", 9);
    expect(await slot()).toEqual([["slot:spell1", 3, 1]]);
    await slots({ spell1: { value: 5 } });
    await ask(gm, "resources.setCount", "Healer", "slot:spell1", 4);
    expect(await ask(gm, "resources.countOf", "Healer", "slot:spell1")).toBe(4);
  });

  test("every kind of cost is spent and given back", async () => {
    const gm = await sit();
    const step = { ...BONUS_ACTION, ...spends("itemUses", "ki", "@prof") };
    const granted = { type: "forward", activity: { id: "utility000000000" }, ...spends("itemUses") };
    await act(gm, "Captain", "update", { "system.resources.legact.max": 3 });
    await give(
      gm,
      "Captain",
      itemOf("Ki", "feat", limited(5), utility({ activation: { type: "special" } })),
      itemOf("Step of the Wind", "feat", {}, utility(step)),
      itemOf("Surge", "feat", {}, utility(spends("attribute", "resources.legact.value", "2"))),
      itemOf("Pebbles", "consumable", { quantity: 4 }),
      itemOf("Scatter", "feat", {}, utility(spends("material", "Pebbles000000000"))),
      itemOf("Each Turn", "feat", limited(1, "turn"), utility(spends("itemUses"))),
      spellOf("Jump", 1, limited(1), utility(), granted),
      ...castingOf("Wand", "consumable", { quantity: 1, ...limited(7) }, spends("itemUses", "", "3"), FIREBALL),
    );
    expect(await costsOf(gm, "Captain", "Each Turn")).toBeUndefined();
    for (const [token, power, expected] of [
      ["Captain", "Bolas", { amount: 1, left: 2 }],
      ["Captain", "Step of the Wind", { amount: 3, left: 5, label: "Ki" }],
      ["Captain", "Surge", { amount: 2, left: 3 }],
      ["Captain", "Scatter", { amount: 1, left: 4, label: "Pebbles" }],
      ["Captain", "Jump", { amount: 1, left: 1 }],
      ["Captain", "Fireball", { amount: 3, left: 7, label: "Wand" }],
      ["Cloaked Figure", "Misty Step", { amount: 1, left: 2 }],
      ["Driver", "Potion of Climbing", { amount: 1, left: 2 }],
    ]) {
      const costs = await costsOf(gm, token, power);
      expect(costs, power).toEqual([{ resource: expect.any(String), ...expected }]);
      const [{ resource, amount, left }] = costs;
      await ask(gm, "resources.setCount", token, resource, left - amount);
      expect(await ask(gm, "resources.countOf", token, resource), power).toBe(left - amount);
      await ask(gm, "resources.setCount", token, resource, left);
      expect(await costsOf(gm, token, power), power).toEqual(costs);
    }
    await ask(gm, "resources.setCount", "Captain", "uses:Jump000000000000", 0);
    expect(await costsOf(gm, "Captain", "Jump")).toMatchObject([{ slot: 1, left: 0 }]);
    await ask(gm, "resources.setCount", "Captain", "uses:gone", 1);
    expect(await ask(gm, "resources.countOf", "Captain", "uses:gone")).toBe(0);
  });

  test("the last potion stays on the sheet, and a wand's spell is at hand only with the wand", async () => {
    const gm = await sit();
    const [{ resource }] = await costsOf(gm, "Driver", "Potion of Climbing");
    await ask(gm, "resources.setCount", "Driver", resource, 0);
    expect(await storedAs(gm, "Driver", "Potion of Climbing")).toMatchObject({ quantity: 0, uses: { spent: 0 } });
    await give(gm, "Driver", ...castingOf("Staff", "equipment", { equipped: true }, {}, FIREBALL));
    expect(Object.keys(await powersOf(gm, "Driver"))).toEqual(["Club", "Fireball"]);
    await changeItem(gm, "Driver", "Staff", { "system.equipped": false });
    await ask(gm, "resources.setCount", "Driver", resource, 1);
    expect(Object.keys(await powersOf(gm, "Driver"))).toEqual(["Club", "Potion of Climbing"]);
  });

  test("a bow without arrows is not listed, but its last shot is still found and deals its damage", async () => {
    const gm = await sit();
    const { Shortbow: bow } = await powersOf(gm, "Scout");
    await changeItem(gm, "Scout", "Arrows", { "system.quantity": 0 });
    expect(await powersOf(gm, "Scout")).not.toHaveProperty("Shortbow");
    expect(await ask(gm, "powers.find", "Scout", bow.id)).toEqual(bow);
    expect(await ask(gm, "powers.rollDamage", "Scout", bow.id, { isCritical: false, costs: [] })).toHaveLength(1);
  });

  test.each([false, true])("damage is rolled with no dialog, message or harm (midi-qol: %s)", async (midiQol) => {
    const gm = await sit({ midiQol, ...(midiQol && { diceSoNice: "stuck" }) });
    const look = () =>
      gm.evaluate(() => [
        game.messages.size,
        ...["Mage", "Captain"].map((name) => game.scenes.active.tokens.getName(name).actor.toObject().system),
      ]);
    await gm.evaluate(() => void game.user.targets.add(game.scenes.active.tokens.getName("Captain").object));
    await act(gm, "Mage", "update", { "system.details.level": 5 });
    await give(gm, "Mage", FIRE_BOLT);
    const before = await look();
    await fixDice(gm, [4, 5, 6, 1, 2, 3, 7, 8, 2, 2]);
    expect(await damage(gm, "Scout", "Shortbow")).toEqual([["1d6 + 3", 7, "piercing"]]);
    expect(await damage(gm, "Scout", "Shortbow", true)).toEqual([["2d6 + 3", 14, "piercing"]]);
    expect((await damage(gm, "Mage", "Magic Missile")).map(([, total]) => total)).toEqual([2, 3, 4]);
    expect(await damage(gm, "Mage", "Fire Bolt")).toEqual([["2d10", 15, "fire"]]);
    expect(await damage(gm, "Minstrel", "Thunderwave")).toEqual([["2d8", 4, "thunder"]]);
    expect(await damage(gm, "Mage", "Hold Person")).toBeNull();
    expect(await look()).toEqual(before);
  });

  test("a weapon deals its damage as it was last held", async () => {
    const gm = await sit();
    await changeItem(gm, "Captain", "Longsword", {
      "system.damage.versatile": { denomination: 10 },
      "flags.dnd5e.last.attack0000000000.attackMode": "twoHanded",
    });
    await fixDice(gm, [10]);
    expect(await damage(gm, "Captain", "Longsword")).toEqual([["1d10 + 3", 13, "slashing"]]);
  });

  test("finding one power looks at no other item", async () => {
    const gm = await sit();
    const { Dagger: dagger } = await powersOf(gm, "Mage");
    const seen = await gm.evaluate((id) => {
      const [mage, names] = [game.actors.getName("Mage"), new Set()];
      for (const item of mage.items) {
        const { system } = item;
        Object.defineProperty(item, "system", { get: () => names.add(item.name) && system });
      }
      return [globalThis.probe.currentAdapter().powers.find(mage, id).label, ...names];
    }, dagger.id);
    expect(seen).toEqual(["Dagger", "Dagger"]);
  });

  test("says which condition holds an actor, by the world's rules and the actor's immunities", async () => {
    const gm = await sit();
    const under = async (status) => {
      await act(gm, "Brawler", "toggleStatusEffect", status);
      const [held] = await ask(gm, "stoppedBy", "Brawler");
      await act(gm, "Brawler", "toggleStatusEffect", status);
      return held;
    };
    for (const status of [
      "paralyzed",
      "petrified",
      "restrained",
      "grappled",
      "stunned",
      "unconscious",
      "incapacitated",
    ])
      expect(await under(status)).toBe(status);
    for (const status of ["prone", "poisoned", "frightened"]) expect(await under(status)).toBeUndefined();
    await gm.evaluate(() => void CONFIG.DND5E.conditionEffects.noMovement.add("frightened"));
    expect(await under("frightened")).toBe("frightened");
    await act(gm, "Brawler", "update", { "system.traits.ci.value": ["paralyzed"] });
    expect(await under("paralyzed")).toBeUndefined();

    const exhausted = async (level) => {
      await act(gm, "Brawler", "update", { "system.attributes.exhaustion": level });
      return (await ask(gm, "stoppedBy", "Brawler"))[0];
    };
    expect([await exhausted(5), await exhausted(6)]).toEqual([undefined, "exhaustion"]);
    await gm.evaluate(async () => void (await game.settings.set("dnd5e", "rulesVersion", "legacy")));
    expect([await exhausted(4), await exhausted(5)]).toEqual([undefined, "exhaustion"]);
  });
});
