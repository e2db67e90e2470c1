import { describe, expect, onTestFinished, test } from "vitest";
import { answer, buttonsOf, click, PREY_FIRST, sitDown, wordsOf } from "./support/index.js";

// What the tracker and its cards say must be what then happens.

const at = sitDown();
const SCOUT = { id: "scout", name: "Scout", owners: ["Player1"] };
const MAGE = { id: "mage", name: "Mage", owners: ["Player2"] };
const GUARD = { id: "guard", name: "Guard" };
const CROWD = { do: "draw", obstacle: { name: "Crowd", hide: true } };

async function order(...commands) {
  for (const command of commands) expect(await at.send(at.gm, command), command.do).toEqual({ ok: true });
}

describe("the last stretch of a clock chase", () => {
  const pass = (by) => ({ do: "pass", by });
  const ROUNDS = {
    prey: [{ do: "run", by: "scout", total: 20 }, pass("guard")],
    hunters: [pass("scout"), { do: "run", by: "guard", total: 20 }],
    tie: [pass("scout"), pass("guard")],
  };
  const playRound = (winner) => order({ do: "initiative", prey: 6, hunters: 1 }, ...ROUNDS[winner], { do: "endRound" });

  test.each([
    [6, "whoever wins this round wins the chase", { prey: "escaped", hunters: "caught", tie: "running" }],
    [8, "the prey get away unless the hunters win this round", { prey: "escaped", hunters: "running", tie: "escaped" }],
    [4, "the prey are caught unless they win this round", { prey: "running", hunters: "caught", tie: "caught" }],
    [10, "so far ahead that they get away", { prey: "escaped", hunters: "escaped", tie: "escaped" }],
    [2, "so close that they catch the prey", { prey: "caught", hunters: "caught", tie: "caught" }],
  ])("with the clock at %i says: %s", async (clock, words, endings) => {
    await at.start({ rules: "clock", dice: "typed", die: 12, stalemate: true, prey: [SCOUT], hunters: [GUARD] });
    while (at.view().deadline !== "now") await playRound("tie");
    if (clock !== at.view().start) await order({ do: "adjust", clock });
    expect(wordsOf(at.player.tracker)).toContain(words);
    for (const [winner, status] of Object.entries(endings)) {
      await playRound(winner);
      expect(at.view().status, winner).toBe(status);
      expect(wordsOf(at.cards.at(-1)).includes("the chase goes on")).toBe(status === "running");
      for (let step = 0; step < 4; step++) await order({ do: "undo" });
    }
  });
});

test("in feet, each lead is the last one and its change, and the moves above them say that they are rounded", async () => {
  const [scene] = game.scenes;
  const { grid } = scene;
  onTestFinished(() => void (scene.grid = grid));
  scene.grid = { distance: 5, units: "ft" };
  await at.start({ rules: "distance", dice: "typed", gap: 10, escape: 90, prey: [SCOUT], hunters: [GUARD] });
  let lead = 33;
  for (const total of [17, 17, 9, 17, 17, 8, 17, 17]) {
    await order(CROWD, { do: "dash", by: "scout", total, fatigue: 0 });
    expect(wordsOf(at.cards.at(-1))).toContain("Moves");
    await order({ do: "pursue", by: "guard", total: 13, fatigue: 0 });
    const card = wordsOf(at.cards.at(-1));
    const [, way, change, now] = /(gains|loses) (\d+)\sft, and leads by (\d+)\sft/.exec(card);
    lead += way === "gains" ? Number(change) : -change;
    expect([Number(now), wordsOf(at.cards.at(-1).querySelector(".ct-gain"))]).toEqual([lead, "≈14 ft"]);
  }
});

test("of two hiders at one gap, the chart gives each their own fate", async () => {
  await at.start({ rules: "distance", dice: "typed", gap: 10, prey: [SCOUT, MAGE], hunters: [GUARD] });
  await order(
    CROWD,
    { do: "hide", by: "scout", total: 5 },
    { do: "hide", by: "mage", total: 25 },
    { do: "pursue", by: "guard", search: 15, fatigue: 0 },
    { do: "found", runner: "scout", then: "caught" },
  );
  const marks = [...at.gm.tracker.querySelectorAll(".ct-fate:has(text)")];
  expect(marks.map((mark) => `${mark.getAttribute("class")} ${mark.textContent.trim()}`)).toEqual([
    "ct-fate ct-hunters caught",
    "ct-fate ct-prey hid",
  ]);
  expect(new Set(marks.map((mark) => mark.querySelector("text").getAttribute("y"))).size).toBe(2);
});

describe("the GM is asked before a player's turn is ended", () => {
  const FLEEING = { prey: [SCOUT, MAGE], hunters: [GUARD] };
  const HUNTING = { prey: [GUARD], hunters: [SCOUT, MAGE] };
  const ROUTE = Array(4).fill({ name: "Wall", points: 9 });

  test.each([
    ["End turn", { rules: "clock", ...FLEEING }],
    ["End round", { rules: "clock", ...FLEEING }],
    ["End round", { rules: "clock", ...HUNTING }],
    ["End turn", { rules: "points", route: ROUTE, ...FLEEING }],
    ["End round", { rules: "points", route: ROUTE, ...HUNTING }],
    ["Roll for everyone", { rules: "distance", ...FLEEING }],
  ])("by %s, in case %#", async (label, input) => {
    await at.start(input, input.rules === "clock" ? PREY_FIRST : []);
    if (input.rules === "distance") await order(CROWD);
    const steps = at.cards.length;
    await click(at.gm, label);
    expect([wordsOf(at.gm.prompt).includes("Not done yet: Scout and Mage."), at.cards.length]).toEqual([true, steps]);
    await answer(at.gm, {}, `${label} anyway`);
    expect(at.cards.length).toBe(steps + 1);
  });

  test.each([
    ["clock", ["Play NPCs", "End turn", "End round"]],
    ["points", ["Play NPCs", "End round"]],
  ])("but not in a %s chase where only NPCs are left", async (rules, buttons) => {
    await at.start({ rules, route: ROUTE, ...FLEEING }, rules === "clock" ? PREY_FIRST : []);
    await order({ do: "endTurn" });
    const flow = () => buttonsOf(at.gm.tracker.querySelector(".ct-next"), /./).map(wordsOf);
    expect(flow()).toEqual(buttons);
    await click(at.gm, "End round");
    expect([at.gm.prompts.length, at.view().round]).toEqual([0, 2]);
  });
});
