import { expect, test } from "vitest";
import { holdIn, metresIn } from "../../src/systems/pf2e-descriptions";
import { isAtHand, sortAbility, sortConsumable, sortSpell } from "../../src/systems/pf2e-sorting";

const degree = (name, words) => `<p><strong>${name}</strong> ${words}</p>`;
const spell = (more) => ({
  ...{ level: { value: 1 }, time: { value: "2" }, duration: { value: "" }, damage: {} },
  ...{ range: { value: "30 feet" }, target: { value: "1 creature" } },
  ...more,
});
const described = (value, traits = []) => ({ description: { value }, traits: { value: traits } });
const WILL = { defense: { save: { statistic: "will", basic: false } } };

test.each([
  ["30 feet", 9.144],
  ["1,000 feet", 304.8],
  ["120", 36.576],
  ["1 mile", 1609.344],
  ["18 Meter", 18],
  ["touch or 30 feet", 9.144],
])("a range of %s is read", (text, metres) => {
  expect(metresIn(text)).toBeCloseTo(metres);
});

test.each([
  [degree("Failure", "It is @UUID[Compendium.pf2e.conditionitems.Item.Grabbed]."), "grabbed"],
  [degree("Failure", "It is @UUID[Compendium.sf2e.conditions.Item.VcDeM8A5oI6VqhbM]{Gebunden}."), "restrained"],
  ["<p>It makes a Reflex save or becomes immobilized.</p>", "immobilized"],
  [degree("Failure", "It limps.") + degree("Critical Failure", "It is immobilized."), undefined],
  [degree("Failure", "It limps. If that lasts a day, it is petrified."), undefined],
  ["<p>On a failure it limps, and on a critical failure it is paralyzed.</p>", undefined],
])("only a plain failure holds: %s", (html, condition) => {
  expect(holdIn(html)).toBe(condition);
});

test("a spell that moves its caster is a boost, and one that moves a foe is a snare", () => {
  const teleporting = described("", ["teleportation"]);
  expect(sortSpell(spell({ ...teleporting, target: { value: "" } })).kind).toBe("boost");
  expect(sortSpell(spell({ ...teleporting, ...WILL })).kind).toBe("snare");
  expect(sortSpell(spell({ ...described("A battle form.", ["polymorph"]), target: { value: "" } })).kind).toBe("boost");
  expect(sortSpell(spell({ ...described("A new face.", ["polymorph"]), target: { value: "" } })).kind).toBeUndefined();
});

test("a reaction and a spell for the willing are unsorted, and a slow one is not at hand", () => {
  expect(sortSpell(spell({ ...WILL, time: { value: "reaction" } }))).toEqual({});
  expect(sortSpell(spell({ ...WILL, target: { value: "1 willing creature" } }))).toEqual({});
  expect(isAtHand({ type: "spell", system: spell({ time: { value: "10 minutes" } }) })).toBe(false);
  expect(isAtHand({ type: "spell", system: spell({ time: { value: "1 to 3" } }) })).toBe(true);
});

test("a rank's own range and damage count from that rank on, without persistent damage", () => {
  const system = spell({
    ...WILL,
    range: { value: "touch" },
    damage: { a: { formula: "1d6", type: "acid" }, b: { formula: "1", type: "acid", category: "persistent" } },
    heightening: { type: "fixed", levels: { 3: { range: { value: "10 feet" }, damage: { a: { formula: "3d6" } } } } },
  });
  expect(sortSpell(system, 2)).toMatchObject({ range: "melee", damage: [{ formula: "1d6" }] });
  expect(sortSpell(system, 4)).toMatchObject({ range: expect.closeTo(3.048), damage: [{ formula: "3d6" }] });
});

test("a save makes no snare of a stance, a drink or a poison for a blade", () => {
  const words = "A @Check[fortitude|dc:20] save.";
  expect(sortAbility(described(words))).toMatchObject({ kind: "snare", save: "fortitude", difficulty: 20 });
  expect(sortAbility(described(words, ["stance"]))).toEqual({});
  expect(sortConsumable({ ...described(words), category: "potion" })).toEqual({});
  expect(sortConsumable({ ...described(words, ["injury"]), category: "poison" })).toEqual({});
  expect(sortConsumable({ ...described(words, ["inhaled"]), category: "poison" }).kind).toBe("snare");
});
