import { describe, expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  buttonsOf,
  chooseFromMore,
  chooseRuling,
  click,
  fieldOf,
  fillIn,
  insist,
  play,
  press,
  sitDown,
  wordsOf,
} from "./support/index.js";

const at = sitDown();
const START = "Start the chase";
const SCOUT = { id: "scout", name: "Scout", owners: ["Player1"] };
const MAGE = { id: "mage", name: "Mage", owners: ["Player2"] };
const THIEF = { id: "thief", name: "Thief" };
const approaches = [
  { label: "Leap it", check: "run", difficulty: 10 },
  { label: "Hail a barge", check: "charm", difficulty: 10 },
];
const CANAL = { do: "draw", obstacle: { name: "Canal", approaches } };
const isTicked = (label) => fieldOf(at.gm, label).hasAttribute("checked");

async function hunt(input) {
  await at.start({
    rules: "distance",
    dice: "d20",
    gambits: true,
    tiring: false,
    gap: 8,
    prey: [THIEF],
    hunters: [SCOUT, MAGE],
    ...input,
  });
  await at.send(at.gm, CANAL);
  await at.send(at.gm, { do: "dash", by: "thief", total: 12 });
}

describe("gambits", () => {
  test("each says what it costs and gives, with its chance, and a plain way is still one click", async () => {
    await hunt();
    const bar = barOf(at.player, "Scout");
    expect(wordsOf(buttonOf(bar, "Sprint"))).toMatch(
      /^Sprint \d+% Needs 10\. Advantage now, then disadvantage for 2 obstacles\.$/,
    );
    expect(wordsOf(buttonOf(bar, "Hinder"))).toBe(
      "Hinder 42% Needs 10. Roll with disadvantage. A success gives a foe disadvantage next.",
    );
    await play(at.player, "Scout", "Leap it");
    at.has({ runners: { scout: { answer: "pursue", gambit: null } } });
  });

  test("a gambit is two clicks, and can be put back after the first", async () => {
    await hunt();
    await play(at.player, "Scout", "Sprint");
    await press(barOf(at.player, "Scout"), /^Sprint \d/);
    expect(buttonsOf(barOf(at.player, "Scout"), "Sprint:")).toEqual([]);
    await play(at.player, "Scout", "Assist");
    at.player.fixDice([14, 9]);
    await play(at.player, "Scout", "Assist: Hail a barge");
    expect(at.card("Scout assists Mage")).toContain("Scout gives Mage advantage at the next obstacle.");
    expect(wordsOf(at.other.tracker)).toContain("assisted next");
  });

  test("another target is one more click, and the pick is gone at the next obstacle", async () => {
    await hunt({ hunters: [SCOUT, MAGE, { id: "dog", name: "Dog" }] });
    await play(at.player, "Scout", "Assist");
    await play(at.player, "Scout", "Dog");
    await play(at.player, "Scout", "Assist: Leap it");
    at.card("Scout tries to assist Dog");
    for (const command of [
      { do: "answerFor", who: "everyone", totals: [9, 9] },
      CANAL,
      { do: "answerFor", who: "npcs" },
    ])
      await at.send(at.gm, command);
    expect(buttonsOf(barOf(at.player, "Scout"), "Leap it")).toHaveLength(1);
  });

  test("a trailing hunter is told what is worth doing, and nobody is offered help that comes too late", async () => {
    await hunt();
    await at.send(at.gm, { do: "place", runner: "scout", gap: -3 });
    expect(wordsOf(barOf(at.player, "Scout"))).toContain("From behind, Assist or Hinder costs you little.");
    await at.send(at.gm, { do: "options", outlast: 1 });
    expect(["Sprint", "Assist", "Hinder"].map((name) => buttonsOf(barOf(at.player, "Scout"), name).length)).toEqual([
      1, 0, 0,
    ]);
  });

  test("one that has been clicked is still chosen under How to roll", async () => {
    await hunt();
    await play(at.player, "Scout", "Sprint");
    await play(at.player, "Scout", "How to roll");
    await answer(at.player, { Description: "Head down" }, /^Roll$/);
    at.has({ runners: { scout: { gambit: "sprint" } } });
  });

  test("an NPC's is told in its first line", async () => {
    await hunt({
      prey: [{ ...THIEF, owners: ["Player1"] }],
      hunters: [{ name: "Cop", temper: "fights" }, { name: "Dog" }],
    });
    at.gm.fixDice([15, 15, 9]);
    await click(at.gm, "Play NPCs");
    const card = at.cards.at(-1);
    expect(wordsOf(card.querySelector("summary"))).toContain("Cop hinders Thief");
  });

  test("a roll that the GM asks for is called by its gambit", async () => {
    await hunt();
    await play(at.gm, "Scout", "How to roll for Scout");
    await answer(at.gm, { Gambit: "Hinder: Thief" }, "Ask the player");
    expect(wordsOf(at.player.tracker)).toContain("Hinder: Thief");
  });
});

test("the GM lets an idea work without a roll", async () => {
  await hunt();
  await at.send(at.player, { do: "hand", by: "scout", text: "Misty step!" });
  await click(at.gm, "Rule on it");
  await answer(at.gm, { "It works without a roll": true }, "Confirm");
  expect(at.card("Misty step!")).toMatch(/no roll needed.*Moves 5 m \(counts as 15\)/);
});

test("without fatigue, neither the track nor the cards speak of it", async () => {
  await hunt();
  await at.send(at.gm, { do: "answerFor", who: "everyone" });
  expect([at.gm.tracker, ...at.cards].map((page) => page.innerHTML).join()).not.toMatch(/fatigue|tiring/i);
});

describe("the set-up", () => {
  const GUARDS = [1, 2, 3].map((number) => ({ name: `Guard ${number}` }));
  const distance = async (sides) => {
    await at.setUp(sides);
    fillIn(at.gm, { "Distance chase": true });
  };

  test("merges like NPCs, and gives a finish", async () => {
    await distance({ prey: [SCOUT], hunters: GUARDS });
    expect(wordsOf(at.gm.prompt)).toMatch(/Guard ×3.*if both sides play sensibly/);

    await press(at.gm.prompt, "Split Guard");
    await press(at.gm.prompt, START);
    at.has({ outlast: 6, gambits: true });
    expect(at.view().escape).toBeGreaterThanOrEqual(2 * at.view().runners[0].gap);
  });

  test("has fatigue on with Iron & Aether's dice only", async () => {
    await distance({ prey: [SCOUT], hunters: [THIEF] });
    const tiring = ["Iron & Aether (d10s)", "d20", "OSR+ (exploding d6)"].map(
      (Dice) => (fillIn(at.gm, { Dice }), isTicked("Fatigue")),
    );
    expect(tiring).toEqual([true, false, false]);
  });

  test("gives a clock chase an obstacle every round and a deadline, and no warning about ties", async () => {
    await at.setUp({ prey: [SCOUT], hunters: [THIEF] });
    expect(wordsOf(at.gm.prompt)).not.toMatch(/ties are common/);
    await press(at.gm.prompt, START);
    expect(at.view().obstacle.name).not.toBe("");
    await insist(at.gm, "End round");
    at.card("From now on, running takes a roll.");
  });

  test.each([
    ["Clock chase", { risky: false, obstacle: null }],
    ["Distance chase", { gambits: false, tiring: true }],
  ])("plays a %s as printed with one choice", async (kind, view) => {
    await at.setUp({ prey: [SCOUT], hunters: [THIEF] });
    fillIn(at.gm, { [kind]: true, Dice: "d20", "As printed": true });
    await press(at.gm.prompt, START);
    at.has(view);
  });

  test("brings an empty vehicle over to the side of whoever boards it", async () => {
    await distance({ prey: [SCOUT], hunters: [THIEF, { id: "car", name: "Car", conveyance: "vehicle" }] });
    await press(at.gm.prompt, "Put Scout aboard");
    await answer(at.gm, { "Travels with": "Car" }, "Save");
    await press(at.gm.prompt, START);
    at.has({ runners: { car: { side: "prey", aboard: "scout" } } });
  });

  test("puts runners aboard a vehicle, and keeps the rest of a crew together when its driver goes", async () => {
    await distance({ prey: [SCOUT, MAGE, { id: "car", name: "Car" }], hunters: [THIEF] });
    await press(at.gm.prompt, "Put Scout aboard");
    await answer(at.gm, { "Travels with": "Car", "Drives it": true }, "Save");
    await press(at.gm.prompt, "Put Mage aboard");
    await answer(at.gm, { "Travels with": "Car" }, "Save");
    expect(wordsOf(at.gm.prompt)).toMatch(/Scout driver Mage passenger Car vehicle/);
    await press(at.gm.prompt, "Remove Scout");
    await press(at.gm.prompt, START);
    at.has({ runners: { mage: { seat: "driver" }, car: { seat: "conveyance", aboard: "mage" } } });
  });
});

test("a running chase can be put to the book with one choice", async () => {
  await at.start({ dice: "d20", stalemate: true, everyRound: true, prey: [SCOUT], hunters: [THIEF] });
  await chooseFromMore(at.gm, "Terrain and options");
  await answer(at.gm, { "As printed": true }, "Save");
  await insist(at.gm, "End round");
  at.has({ risky: false, obstacle: null });
});

test("the board warns of the deadline, and says who is ahead unless that is veiled", async () => {
  await at.start({ die: 4, stalemate: true, prey: [SCOUT], hunters: [THIEF] });
  for (let round = 1; round < 3; round++)
    for (const command of [{ do: "options", risky: false }, { do: "endRound" }]) await at.send(at.gm, command);
  await at.send(at.gm, { do: "adjust", clock: 4 });
  expect(wordsOf(at.player.tracker)).toMatch(/Time is running out: .* The prey are ahead\./);
  await at.send(at.gm, { do: "options", veiled: true });
  expect(wordsOf(at.player.tracker)).toMatch(/wins the chase\. (?!The prey)/);
});

describe("a crew", () => {
  const CREW = [SCOUT, { ...MAGE, aboard: "scout" }];

  test("is one piece on the stage, and its passenger has buttons of their own", async () => {
    await hunt({ hunters: CREW });
    expect(at.other.tracker.querySelectorAll(".ct-racer.ct-hunters")).toHaveLength(1);
    expect(wordsOf(barOf(at.other, "Mage"))).toMatch(
      /Assist 65% .* gives your driver advantage now\. Hinder 65% .* Hold on/,
    );
  });

  test("offers a passenger nothing that would come after the last obstacle", async () => {
    await hunt({ hunters: [...CREW, { name: "Dog" }], outlast: 1 });
    const offered = () =>
      ["Assist", "Hinder", "Hold on"].map((label) => buttonsOf(barOf(at.other, "Mage"), label).length);
    expect(offered()).toEqual([1, 0, 1]);
    await play(at.player, "Scout", "Leap it");
    expect(offered()).toEqual([0, 0, 1]);
  });

  test("asks the GM who takes over from a driver who is out", async () => {
    await hunt({ hunters: CREW });
    await chooseRuling(at.gm, "Scout", "Put out");
    await click(at.gm, "Mage drives");
    await play(at.other, "Mage", "Leap it");
    at.has({ passed: 1 });
  });

  test("lets a passenger get off between obstacles", async () => {
    await hunt({ hunters: CREW });
    await at.send(at.gm, { do: "answerFor", who: "everyone", totals: [12] });
    await play(at.other, "Mage", "Get off");
    at.card("Mage gets off");
  });
});
