import { describe, expect, test } from "vitest";
import { CHASE } from "../browser/clock/cast.js";
import {
  answer,
  barOf,
  buttonsOf,
  chooseFromMore,
  chooseRuling,
  click,
  fillIn,
  HUNTERS_FIRST,
  insist,
  isBlocked,
  play,
  PREY_FIRST,
  ROLL,
  sideOf,
  sitDown,
  wordsOf,
} from "./support/index.js";
import { bareUrban } from "./support/tables.js";

const at = sitDown();

/** Player1 clicks a tactic with these dice. */
async function scout(tactic, dice = []) {
  at.player.fixDice(dice);
  await play(at.player, "Scout", tactic);
}

describe("tactics", () => {
  test("a hit costs the other side a success, and a Contest against its total cancels it", async () => {
    await at.start(CHASE, [...PREY_FIRST, 4]);
    await scout("Attack", [4]);
    at.has({ score: { prey: 0, hunters: -1 } });
    await play(at.gm, "Mage", "Flee");
    at.gm.fixDice([3, 4]);
    await play(at.gm, "Guard", "Contest");
    at.has({ score: { prey: 1, hunters: -1 } });
    await play(at.gm, "Captain", "Contest");
    at.has({ score: { prey: 1, hunters: 0 }, turn: null });
  });

  test("a held action can only be a Contest, against the runner's free check", async () => {
    await at.start(CHASE, PREY_FIRST);
    await scout("Hold");
    await play(at.gm, "Mage", "Flee");
    await play(at.gm, "Guard", "Overtake");
    at.gm.fixDice([3]);
    expect(isBlocked(barOf(at.player, "Scout"), "Contest")).toBe(false);
    expect(buttonsOf(barOf(at.player, "Scout"), "Flee")).toEqual([]);
    await scout("Contest", [3]);
    at.has({ score: { prey: 1, hunters: 0 } });
  });

  test("a made obstacle falls due next turn, is evaded with its edge, and scores if failed or ignored", async () => {
    await at.start(CHASE, PREY_FIRST);
    await scout("Block the way", [6, 6, 2]);
    const made = { side: "hunters", tn: 17, edge: 0, due: false };
    at.has({ obstacles: [made, made] });
    at.gm.fixDice([4]);
    await play(at.gm, "Mage", "Block the way");
    at.has({ obstacles: [{ due: true }, { due: true }, { tn: 7, edge: 1, due: true }] });
    at.gm.fixDice([5, 2, 4]);
    await play(at.gm, "Guard", "Evade");
    at.has({ score: { prey: 1 } });
    await play(at.gm, "Captain", "How to roll");
    fillIn(at.gm, { Tactic: "Evade" });
    const [, second] = at.gm.prompt.querySelectorAll("[name=aim] option");
    await answer(at.gm, { Against: wordsOf(second) }, ROLL);
    at.has({ score: { prey: 2, hunters: 0 }, obstacles: [], turn: null });
  });

  test.each([
    ["Poor", [2], { score: { prey: 0, hunters: 1 }, carry: { prey: 0 }, obstacles: [{ side: "prey", due: false }] }],
    ["Average", [4], { score: { prey: 0, hunters: 0 }, carry: { prey: -2 }, obstacles: [] }],
    ["Good", [6, 2], { score: { prey: 0, hunters: 0 }, carry: { prey: 0 }, obstacles: [] }],
    ["Exceptional", [6, 4], { score: { prey: 0 }, carry: { prey: 2 } }],
    ["Extraordinary", [6, 6, 2], { score: { prey: 2 }, carry: { prey: 0 } }],
    ["Legendary", [6, 6, 6, 2], { score: { prey: 2 }, carry: { prey: 2 } }],
  ])("evading the terrain's obstacle reads the band: %s", async (band, dice, outcome) => {
    await at.start({ ...CHASE, terrain: await bareUrban() }, [...PREY_FIRST, 7]);
    await chooseFromMore(at.gm, "Add an obstacle for the prey");
    await scout("Evade", dice);
    expect(at.card(band)).toMatch(/Scout.*Fence/);
    at.has(outcome);
  });

  test("a carry shows on its side, and is spent on the next Evade", async () => {
    await at.start({ ...CHASE, terrain: await bareUrban() }, [...PREY_FIRST, 7, 15]);
    await chooseFromMore(at.gm, "Add an obstacle for the prey");
    await chooseFromMore(at.gm, "Add an obstacle for the prey");
    await scout("Evade", [6, 4]);
    expect(wordsOf(sideOf(at.gm, "Prey"))).toContain("+2");
    at.gm.fixDice([6, 1]);
    await play(at.gm, "Mage", "Evade");
    expect(at.card("Street fight")).toContain("Good");
    at.has({ carry: { prey: 0 } });
  });
});

describe("OSR+ dice", () => {
  test("a player picks the attribute, a skill and a tag, from numbers that the GM typed", async () => {
    await at.start(CHASE, PREY_FIRST);
    await chooseRuling(at.gm, "Scout", "Edit");
    await answer(at.gm, { Smart: 5, Skills: "Tinkering" }, "Save");
    await scout("How to roll", [2]);
    const choices = { Check: "Smart", Skill: "Tinkering", Tag: "story tag (+2)", Description: "I jam the gate" };
    await answer(at.player, { Tactic: "Block the way", ...choices }, ROLL);
    at.has({ obstacles: [{ tn: 2 + 5 + 2 + 2 }] });
    expect(at.card("I jam the gate")).toMatch(/Smart.*Tinkering/);
  });

  test("disadvantage twice keeps the worst of three dice", async () => {
    await at.start(CHASE, PREY_FIRST);
    await scout("How to roll", [6, 4, 5]);
    await answer(at.player, { Tactic: "Block the way", Advantage: "Disadvantage, twice" }, ROLL);
    at.has({ obstacles: [{ tn: 7 }] });
  });

  test("a 1 confirmed by double 1 fails whatever its total, and counts as Poor", async () => {
    await at.start(CHASE, PREY_FIRST);
    await chooseRuling(at.gm, "Scout", "Edit");
    await answer(at.gm, { Mighty: 12, Deft: 12, Smart: 12 }, "Save");
    expect(wordsOf(barOf(at.player, "Scout"))).toMatch(/Block the way (99|100|>99)/);
    await scout("Block the way", [1, 1, 1]);
    expect(at.card("critical failure")).toContain("Poor");
    at.has({ obstacles: [{ side: "prey", tn: null, due: false }] });
  });

  test("a fate point adds a die to the roll just made", async () => {
    await at.start(CHASE, PREY_FIRST);
    await scout("Block the way", [4]);
    await scout("Fate point", [4]);
    at.has({ obstacles: [{ tn: 11, edge: 0 }] });
  });
});

describe("rounds", () => {
  test("initiative rolls itself, with +2 for Perception", async () => {
    const hunters = [{ id: "guard", name: "Guard", skills: ["Perception"] }];
    await at.start({ ...CHASE, hunters }, [6, 5]);
    at.has({ turn: "hunters" });
    expect(at.card("go first")).toMatch(/6.*7/);
  });

  test("a round waits for the GM, and the clock must pass its last face", async () => {
    await at.start({ ...CHASE, clock: 4 }, [...HUNTERS_FIRST, ...HUNTERS_FIRST]);
    for (const round of [1, 2]) {
      await play(at.gm, "Guard", "Hold");
      await click(at.gm, "End turn");
      await insist(at.gm, "End turn");
      at.has({ round, turn: null, score: { prey: 2, hunters: 1 }, status: "running" });
      expect(wordsOf(at.player.tracker)).toContain("Waiting for the GM");
      await click(at.gm, "End round");
    }
    at.has({ status: "escaped", clock: 8 });
    expect(wordsOf(at.player.tracker)).toContain("The prey got away");
  });

  test.each([
    ["Risky running", { risky: true }],
    ["An obstacle each", { obstacles: [{ side: "prey" }, { side: "hunters" }] }],
    ["Carry on", { risky: false, obstacles: [] }],
  ])("after two ties only the GM is offered: %s", async (offer, outcome) => {
    await at.start(CHASE);
    await insist(at.gm, "End round");
    expect(buttonsOf(at.gm.tracker, offer)).toHaveLength(0);
    await insist(at.gm, "End round");
    expect(buttonsOf(at.gm.tracker, "End the chase")).toHaveLength(1);
    expect(wordsOf(at.player.tracker)).toContain("Round 3");
    expect(buttonsOf(at.player.tracker, offer)).toHaveLength(0);
    await click(at.gm, offer);
    at.has({ ...outcome, questions: [] });
  });

  test("with risky running a Flee is a check, which scores from Average", async () => {
    await at.start(CHASE, PREY_FIRST);
    await chooseFromMore(at.gm, "Terrain and options");
    await answer(at.gm, { "Risky running": true }, "Save");
    expect(wordsOf(barOf(at.player, "Scout"))).toContain("Flee 50%");
    await scout("Flee", [3]);
    at.gm.fixDice([4]);
    await play(at.gm, "Mage", "Flee");
    at.has({ score: { prey: 1 }, turn: "hunters" });
  });
});

describe("refusals", () => {
  test.each([
    ["out of turn", HUNTERS_FIRST, [], { do: "run", by: "scout" }, /hunters are taking their turn/],
    ["unaffordable", PREY_FIRST, [{ do: "run", by: "scout" }], { do: "run", by: "scout" }, /no action left/],
    ["someone else's", PREY_FIRST, [], { do: "run", by: "mage" }, /Mage is not yours/],
    ["the GM's", PREY_FIRST, [], { do: "endRound" }, /Only the GM/],
    ["malformed", PREY_FIRST, [], { do: "fly", by: "scout" }, /"do".*fly/],
    ["incomplete", PREY_FIRST, [], { do: "run" }, /"by" is missing/],
  ])("a command that is %s says why, and changes nothing", async (_kind, dice, first, command, reason) => {
    const { player } = at;
    await at.start(CHASE, dice);
    for (const earlier of first) await at.send(player, earlier);
    const stored = () => JSON.stringify(game.scenes);
    const before = stored();
    expect(await at.send(player, command)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
    expect(stored()).toBe(before);
  });
});
