import { expect, test } from "vitest";
import { cardStatesOf } from "../../src/foundry/chat/card-state";
import { getChase } from "../../src/foundry/storage/store";
import { renderCard } from "../../src/ui/chat/shown-card";
import { HUNTERS_FIRST, sitDown, wordsOf } from "./support/index.js";
import { parse } from "./support/seat.js";

// Players never see an NPC's checks, and its dice beside its total would tell them.

const at = sitDown();
const SCOUT = { id: "scout", name: "Scout", owners: ["Player1"] };
const guard = (numbers) => ({ id: "guard", name: "Guard", numbers });
const rollsOn = (card) => [...card.querySelectorAll(".ct-roll")].map(wordsOf);

function lastCardForGm() {
  const chase = getChase(at.id);
  return parse(renderCard(chase, cardStatesOf(chase).stepsOf([chase.timeline.last]), undefined, { seesAllDice: true }));
}

async function guardTries(dice, numbers, faces, approach) {
  const route = Array.from({ length: 4 }, () => ({ name: "Wall", points: 9, approaches: [approach] }));
  await at.start({ rules: "points", dice, route, lead: 1, steady: null, prey: [guard(numbers)], hunters: [SCOUT] });
  await at.send(at.gm, { do: "show", place: 1 });
  at.gm.fixDice(faces);
  await at.send(at.gm, { do: "attempt", by: "guard" });
}

test.each([
  ["d20", { athletics: 6 }, [9], "Wall 15", /9 \+6 15$/],
  ["osr", { deft: 4 }, [3], "Wall 7", /3 \+4 7$/],
  ["aether", { agility: { dice: 3, bonus: 2 } }, [4, 5, 6], "Wall 17", /4 5 6 \+2 17$/],
  ["2d6", { run: 2 }, [3, 3], /^Wall 8\D*$/, /3 3 \+2 8/],
  ["percentile", { run: 80 }, [33], /^Wall \D+$/, /33 under 80/],
  ["sixes", { run: 5 }, [6, 1, 2, 3, 4], /^Wall 1\D*$/, /6 1 2 3 4 1/],
  ["highest", { run: 3 }, [2, 5, 1], /^Wall 5\D*$/, /2 5 1 5/],
  ["step", { run: 10 }, [7, 2], /^Wall 7\D*$/, /7 2 7/],
])("with %s dice, players are told an NPC's result and the GM its dice", async (dice, numbers, faces, told, whole) => {
  await guardTries(dice, numbers, faces, { check: Object.keys(numbers)[0] });
  expect(rollsOn(at.cards.at(-1))).toEqual([expect.stringMatching(told)]);
  expect(rollsOn(lastCardForGm())).toEqual([expect.stringMatching(whole)]);
});

test.each([
  ["a natural 1", "d20", { athletics: 6 }, [1]],
  ["a natural 20", "d20", { athletics: 6 }, [20]],
  ["a critical failure", "osr", { deft: 4 }, [1, 1, 1]],
])("%s tells the die, so it has no total", async (_, dice, numbers, faces) => {
  await guardTries(dice, numbers, faces, { check: Object.keys(numbers)[0] });
  expect(rollsOn(at.cards.at(-1))).toEqual([expect.stringMatching(/^Wall\D*$/)]);
});

test("a side of NPCs shows only its total for initiative, and a player's roll keeps its dice", async () => {
  await at.start({ rules: "clock", dice: "osr", prey: [SCOUT], hunters: [guard({})] }, HUNTERS_FIRST);
  expect(rollsOn(at.cards.at(-1))).toEqual(["Prey 1 1", "Hunters 6"]);
});

test("a die that is rolled under an NPC's number is in no player's view or table of results", async () => {
  const hunters = [guard({ run: 80 }), { id: "hound", name: "Hound" }];
  await at.start({ rules: "distance", dice: "percentile", prey: [SCOUT], hunters });
  await at.send(at.gm, { do: "draw", obstacle: { name: "Wall" } });
  at.player.fixDice([44]);
  await at.send(at.player, { do: "dash", by: "scout" });
  at.gm.fixDice([37]);
  await at.send(at.gm, { do: "pursue", by: "guard" });
  const totalSeenBy = (seat) => at.view(seat).runners.find(({ id }) => id === "guard").total;
  expect([totalSeenBy(at.gm), totalSeenBy(at.player)]).toEqual([37, null]);
  await at.send(at.gm, { do: "pursue", by: "hound" });
  expect(at.card("Scout runs")).toContain("44");
  expect([...at.cards, at.player.tracker].map(wordsOf).join()).not.toMatch(/\b37\b/);
});
