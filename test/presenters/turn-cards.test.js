// Which of the NPCs' steps share a card, and what that card says.
import { expect, test } from "vitest";
import { PREY_FIRST, sitDown, wordsOf } from "./support/index.js";
import { parse } from "./support/seat.js";

const at = sitDown();

const SCOUT = { id: "scout", name: "Scout", owners: ["Player1"] };
const gang = () => ["Ash", "Birch", "Cedar"].map((name) => ({ id: name.toLowerCase(), name }));
const run = (by, more) => ({ do: "run", by, ...more });
const [ASH, BIRCH, CEDAR] = gang().map(({ id }) => run(id));
const ATTEMPTS = gang().map(({ id: by }) => ({ do: "attempt", by, approach: 0 }));
const wall = (name, points) => ({
  name,
  points,
  approaches: [{ label: `Scale the ${name}`, check: "run", difficulty: 12 }],
});
const ROUTE = ["Hedge", "Moat", "Keep", "Gate"].map((name) => wall(name, 9));

const startGang = (input) =>
  at.start({ rules: "clock", die: 12, risky: false, prey: gang(), hunters: [SCOUT], ...input }, PREY_FIRST);

/** With a player among the prey, everyone knows the gang's obstacle. */
function startPoints(input) {
  const sides = { prey: [...gang(), SCOUT], hunters: [{ name: "Captain" }] };
  return at.start({ rules: "points", route: ROUTE, lead: 1, steady: null, ...sides, ...input });
}

const posted = () => game.messages.filter(({ flags, whisper }) => flags["chase-tracker"] && whisper.length === 0);
const cards = () => posted().map(({ content }) => parse(content).querySelector(".ct-card"));
const lastCard = () => cards().at(-1);
const cardOf = (text) => cards().findLast((card) => wordsOf(card).includes(text));

/** How many steps each card tells, after the one that starts the chase. */
const sizes = () =>
  posted()
    .slice(1)
    .map(({ flags }) => 1 + Object.values(flags["chase-tracker"].joined ?? {}).filter(Boolean).length);
const parts = () =>
  [...lastCard().querySelectorAll(".ct-part")].map(
    (part) => `${part.querySelector(".ct-mark")?.textContent.trim() ?? ""}|${/Ash|Birch|Cedar/.exec(part.textContent)}`,
  );
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test("a turn that is ended early is still one card", async () => {
  await startGang();
  await at.order(ASH, { do: "endTurn" });
  expect(wordsOf(lastCard())).toMatch(
    /^Ash, Birch, and Cedar run on\. Prey: \+3\. Successes this round: 3\. It is the hunters' turn\.$/,
  );
  expect(cards()).toHaveLength(2);
});

test("its tally comes after a stumble that follows the last success", async () => {
  await startGang({ risky: true });
  await at.order(run("ash", { total: 8 }), run("birch", { total: 3 }), run("cedar", { total: 3 }));
  expect(wordsOf(lastCard())).toMatch(/^Ash .* Birch and Cedar stumble.*Failure.*Failure.* Prey: \+1/);
});

test("an obstacle that is passed in the middle of it keeps its own deeds and tally", async () => {
  await startPoints({ route: ROUTE.with(1, wall("Moat", 2)) });
  at.gm.fixDice([15, 15, 15]);
  await at.order(...ATTEMPTS);
  expect(sizes()).toEqual([3]);
  expect(wordsOf(lastCard())).toMatch(
    /^Ash and Birch.*\+2 points, which is enough.*get past.*Cedar.*\+1 point: 1 of 9/,
  );
});

test("a player's action, the other side and the next round each have their own", async () => {
  await startGang({
    prey: [...gang(), SCOUT],
    hunters: [{ id: "dog", name: "Dog", actions: 2 }],
  });
  await at.order(ASH, run("scout"), BIRCH, CEDAR, run("dog"), run("dog"));
  expect(wordsOf(lastCard())).toMatch(/^Dog \(×2\) .* Hunters: \+2/);
  at.gm.fixDice([1, 6]);
  await at.order({ do: "endRound" }, run("dog"));
  expect(sizes()).toEqual([1, 1, 2, 2, 1, 1]);
});

test("it does not grow behind someone's message", async () => {
  await startGang();
  await at.order(ASH);
  await ChatMessage.createDocuments([{ author: "Player1", content: "Stop, thief!" }]);
  await at.order(BIRCH, CEDAR);
  expect(sizes()).toEqual([1, 2]);
});

test("undo and redo mark only their own part", async () => {
  await startGang();
  await at.order(ASH, BIRCH, { do: "undo" });
  expect(parts()).toEqual(["|Ash", "Undone|Birch"]);
  await at.order({ do: "redo" });
  expect(wordsOf(lastCard())).toMatch(/^Ash and Birch run on\. Prey: \+2/);
  await at.order({ do: "undo" }, CEDAR);
  expect(parts()).toEqual(["|Ash", "Undone|Birch", "|Cedar"]);
  await at.order({ do: "undo" }, { do: "undo" });
  expect(lastCard().className).toContain("ct-void");
  expect(count(wordsOf(lastCard()), /Undone/g)).toBe(1);
  expect(sizes()).toEqual([3]);
});

test("a changed roll marks only its own part, and is told on a new card", async () => {
  await startGang({ risky: true });
  at.gm.fixDice([5, 5, 5]);
  await at.order(ASH, BIRCH, CEDAR, { do: "reroll", by: "birch", total: 1 });
  expect(cardOf("Replaced").querySelectorAll(".ct-part")).toHaveLength(3);
  expect([...cardOf("Replaced").querySelectorAll(".ct-void")].map(wordsOf).join(" ")).toMatch(
    /^Replaced by a later card Birch(?!.*(Ash|Cedar))/,
  );
  expect(sizes()).toEqual([3, 1]);
});

test("a mask covers the whole card, and does not end it", async () => {
  await startGang();
  await at.order(ASH, BIRCH, { do: "edit", runner: "ash", masked: true }, CEDAR);
  expect(wordsOf(lastCard())).toMatch(/^Someone unseen.*Birch.*Cedar/);
  expect(JSON.stringify(game.messages)).not.toContain("Ash");
  expect(sizes()).toEqual([3]);
});

test("it tells nothing of an obstacle that the players have not met, nor of a lead once that is veiled", async () => {
  await startPoints({ prey: gang(), hunters: [SCOUT], route: ROUTE.with(1, wall("Moat", 3)) });
  at.gm.fixDice([15, 15, 15]);
  await at.order(...ATTEMPTS);
  expect(wordsOf(lastCard())).toMatch(/^Ash, Birch, and Cedar tackle an obstacle.*2 obstacles ahead/);
  await at.order({ do: "options", veiled: true });
  expect(wordsOf(cardOf("Ash, Birch, and Cedar tackle"))).not.toContain("ahead");
  expect(JSON.stringify(game.messages.slice(1))).not.toMatch(/Moat|Keep|enough|of 3/);
});

test("a crowd's turn goes on in another card, and loses no die", async () => {
  const prey = Array.from({ length: 45 }, (_, place) => ({ id: `rat${place}`, name: `Rat ${place}` }));
  await startGang({ prey, risky: true });
  at.gm.fixDice(prey.map(() => 4));
  await at.order(...prey.map((rat) => run(rat.id)));
  const told = posted().slice(1);
  expect(told.length).toBeLessThan(5);
  for (const { content } of told) expect(content.length).toBeLessThan(20_000);
  expect(told.flatMap(({ rolls }) => rolls)).toHaveLength(45);
  expect(count(told.map(({ content }) => content).join(), /"ct-total"/g)).toBe(45);
});
