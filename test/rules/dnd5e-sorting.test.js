import { expect, test } from "vitest";
import { slugOf, sortItem } from "../../src/systems/dnd5e-sorting";
import {
  area,
  BONUS_ACTION,
  dice,
  feet,
  FOLLOW_UP,
  itemOf,
  saving,
  spellOf,
  spends,
} from "../practice-table/systems/dnd5e/sources.js";

function sorted({ type, system }) {
  const effectsOf = (activity) => system.effects.filter(({ _id }) => activity.effects.some((each) => each._id === _id));
  const item = { type, identifier: system.identifier, system, activities: Object.values(system.activities), effectsOf };
  return sortItem(item).map(({ kind = "idea", stops, condition, activity }) =>
    [activity.name, kind, stops && "stops", condition].filter(Boolean).join(" "),
  );
}

const ACTION = { activation: { type: "action" } };
const FAR = { range: feet("60") };
const hurting = (type) => ({ type: "damage", damage: { parts: [dice(2, 8, type)] } });
const monk = (name) => ({ type: "utility", name, ...BONUS_ACTION });

test.each([
  [spellOf("Dimension Door", 4, FAR, hurting("force")), ["boost"]],
  [spellOf("Divine Smite", 1, BONUS_ACTION, hurting("radiant")), []],
  [spellOf("Fire Shield", 4, {}, hurting("fire")), ["idea"]],
  [spellOf("Revivify", 3, FAR, hurting("healing")), ["idea"]],
  [spellOf("Scrying", 5, { activation: { type: "minute" } }, saving("wis")), []],
  [spellOf("Sanctuary", 1, FAR, { type: "utility" }, saving("wis", FOLLOW_UP)), ["idea"]],
  [spellOf("Ice Knife", 1, FAR, saving("dex", FOLLOW_UP), { type: "attack" }), ["strike"]],
  [
    spellOf("Wall of Fire", 4, FAR, saving("dex", { name: "Ring", sort: 2 }), saving("dex", { name: "Wall" })),
    ["Wall snare"],
  ],
  [spellOf("Polymorph", 4, FAR, { type: "transform" }, saving("wis")), ["snare"]],
  [spellOf("Resilient Sphere", 4, FAR, saving("dex")), ["snare stops"]],
  [
    spellOf("Hypnotic Pattern", 3, FAR, saving("wis", { gives: [{ statuses: ["incapacitated"] }] })),
    ["snare stops charmed"],
  ],
  [itemOf("Stunning Strike", "feat", {}, saving("con", { activation: { type: "" } })), ["snare stops stunned"]],
  [itemOf("Monk's Focus", "feat", {}, monk("Flurry of Blows"), monk("Step of the Wind")), ["Step of the Wind boost"]],
  [itemOf("Net", "weapon", {}, { type: "attack", ...ACTION }, saving("str", ACTION)), ["strike stops restrained"]],
  [
    itemOf("Storm Javelin", "weapon", {}, { type: "attack" }, saving("dex", { ...ACTION, target: area("line", 120) })),
    ["strike", "snare"],
  ],
  [
    itemOf("Dread Mace", "weapon", {}, { type: "attack" }, saving("wis", { ...ACTION, ...spends("itemUses") })),
    ["strike", "snare"],
  ],
])("dnd5e's $name is sorted", (item, expected) => {
  expect(sorted(item)).toEqual(expected);
});

test("a name makes the identifier that dnd5e would", () => {
  expect(["Monk's Focus", "Enlarge/Reduce", " Step of the Wind "].map(slugOf)).toEqual([
    "monks-focus",
    "enlarge-reduce",
    "step-of-the-wind",
  ]);
});
