import { expect, test } from "vitest";
import { getChase } from "../../src/foundry/storage/store";
import { PROCEDURES } from "../../src/procedures";
import { SETUPS } from "../../src/procedures/setups";
import { trackerFor } from "../../src/ui/windows/live-tracker";
import { sitDown } from "./support/index.js";

const at = sitDown();
const KINDS = PROCEDURES.map(({ rules }) => rules.id);

/** Every object and text that can be reached from this one by its properties. */
function reachedFrom(start) {
  const reached = new Set([start]);
  for (const some of reached)
    if (some && typeof some === "object") for (const value of Object.values(some)) reached.add(value);
  return reached;
}

test("every procedure has its set-up", () => {
  expect(SETUPS.map(({ rules }) => rules.id)).toEqual(KINDS);
});

test.for(KINDS)("nothing that a player's presenter is given leads to a %s chase's secrets", async (rules) => {
  const route = ["Gate", "Canal", "Roofs", "Wall"].map((name) => ({ name, secret: "A trapdoor" }));
  const hunters = [{ id: "spy", name: "The Duke", masked: true }];
  await at.start({ rules, dice: "d20", route, prey: [{ id: "fox", name: "Fox", owners: ["Player1"] }], hunters });
  const stored = getChase(at.id);
  const secretsFor = ({ user }) => {
    const tracker = trackerFor(stored, {}, {}, () => {}, user);
    const { query } = tracker;
    const answers = [tracker.moves("fox"), tracker.moves("spy"), query.storyPage(0), query.leadChart()];
    const reached = reachedFrom([tracker, answers, query.endingTold(), [...query.recentStories()]]);
    const { after, entry } = stored.timeline.now.head;
    return [after, entry, stored.scene, "The Duke", "A trapdoor"].filter((secret) => reached.has(secret)).length;
  };
  expect([secretsFor(at.player), secretsFor(at.gm)]).toEqual([0, 5]);
});
