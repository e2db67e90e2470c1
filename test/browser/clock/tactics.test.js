import { describe, expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  chooseFromMore,
  chooseRuling,
  click,
  expectNotices,
  expectWords,
  fixDice,
  HUNTERS_FIRST,
  play,
  press,
  PREY_FIRST,
  ROLL,
  send,
  shows,
  sideOf,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE } from "./cast.js";

const at = sitDown();

/** Player1 clicks a tactic with these dice. */
async function scout(tactic, dice = []) {
  await fixDice(at.players[0], dice);
  await play(at.players[0], "Scout", tactic);
}

describe("tactics", () => {
  test("a hit costs the other side a success, and a Contest against its total cancels it", async () => {
    await at.start(CHASE, [...PREY_FIRST, 4]);
    await scout("Attack", [4]);
    await at.reaches({ score: { prey: 0, hunters: -1 } });
    await play(at.gm, "Mage", "Flee");
    await fixDice(at.gm, [3, 4]);
    await play(at.gm, "Guard", "Contest");
    await at.reaches({ score: { prey: 1, hunters: -1 } });
    await play(at.gm, "Captain", "Contest");
    await at.reaches({ score: { prey: 1, hunters: 0 }, turn: null });
  });

  test("a held action can only be a Contest, against the runner's free check", async () => {
    await at.start(CHASE, PREY_FIRST);
    await scout("Hold");
    await play(at.gm, "Mage", "Flee");
    await play(at.gm, "Guard", "Overtake");
    await fixDice(at.gm, [3]);
    await expect.poll(() => buttonOf(barOf(at.players[0], "Scout"), "Contest").isEnabled()).toBe(true);
    expect(await buttonOf(barOf(at.players[0], "Scout"), "Flee").isDisabled()).toBe(true);
    await scout("Contest", [3]);
    await at.reaches({ score: { prey: 1, hunters: 0 } });
  });

  test("a made obstacle falls due next turn, is evaded with its edge, and scores if failed or ignored", async () => {
    await at.start(CHASE, PREY_FIRST);
    await scout("Obstacle", [6, 6, 2]);
    const made = { side: "hunters", tn: 17, edge: 0, due: false };
    await at.reaches({ obstacles: [made, made] });
    await fixDice(at.gm, [4]);
    await play(at.gm, "Mage", "Obstacle");
    await at.reaches({ obstacles: [{ due: true }, { due: true }, { tn: 7, edge: 1, due: true }] });
    await fixDice(at.gm, [5, 2, 4]);
    await play(at.gm, "Guard", "Evade");
    await at.reaches({ score: { prey: 1 } });
    await play(at.gm, "Captain", "Choices");
    await at.gm.getByRole("combobox", { name: "Tactic" }).selectOption("Evade");
    await at.gm.getByRole("combobox", { name: "Against" }).selectOption({ index: 1 });
    await answer(at.gm, {}, ROLL);
    await at.reaches({ score: { prey: 2, hunters: 0 }, obstacles: [], turn: null });
  });

  test.each([
    ["Poor", [2], { score: { prey: 0, hunters: 1 }, carry: { prey: 0 }, obstacles: [{ side: "prey", due: false }] }],
    ["Average", [4], { score: { prey: 0, hunters: 0 }, carry: { prey: -2 }, obstacles: [] }],
    ["Good", [6, 2], { score: { prey: 0, hunters: 0 }, carry: { prey: 0 }, obstacles: [] }],
    ["Exceptional", [6, 4], { score: { prey: 0 }, carry: { prey: 2 } }],
    ["Extraordinary", [6, 6, 2], { score: { prey: 2 }, carry: { prey: 0 } }],
    ["Legendary", [6, 6, 6, 2], { score: { prey: 2 }, carry: { prey: 2 } }],
  ])("evading the terrain's obstacle reads the band: %s", async (band, dice, outcome) => {
    await at.start(CHASE, [...PREY_FIRST, 7]);
    await press(sideOf(trackerOf(at.gm), "Prey"), "Add obstacle");
    await scout("Evade", dice);
    await expectWords(at.card(band)).toMatch(/Scout.*Fence/);
    await at.reaches(outcome);
  });

  test("a carry shows on its side, and is spent on the next Evade", async () => {
    await at.start(CHASE, [...PREY_FIRST, 7, 15]);
    await press(sideOf(trackerOf(at.gm), "Prey"), "Add obstacle");
    await press(sideOf(trackerOf(at.gm), "Prey"), "Add obstacle");
    await scout("Evade", [6, 4]);
    await expectWords(sideOf(trackerOf(at.gm), "Prey")).toContain("+2");
    await fixDice(at.gm, [6, 1]);
    await play(at.gm, "Mage", "Evade");
    await expectWords(at.card("Street fight")).toContain("Good");
    await at.reaches({ carry: { prey: 0 } });
  });
});

describe("OSR+ dice", () => {
  test("a player picks the attribute, a skill and a tag, from numbers that the GM typed", async () => {
    await at.start(CHASE, PREY_FIRST);
    await chooseRuling(at.gm, "Scout", "Edit");
    await answer(at.gm, { Smart: 5, Skills: "Tinkering" }, "Save");
    await scout("Choices", [2]);
    const choices = { Check: "Smart", Skill: "Tinkering", Tag: "story tag (+2)", Description: "I jam the gate" };
    await answer(at.players[0], { Tactic: "Obstacle", ...choices }, ROLL);
    await at.reaches({ obstacles: [{ tn: 2 + 5 + 2 + 2 }] });
    await expectWords(at.card("I jam the gate")).toMatch(/Smart.*Tinkering/);
  });

  test("disadvantage twice keeps the worst of three dice", async () => {
    await at.start(CHASE, PREY_FIRST);
    await scout("Choices", [6, 4, 5]);
    await answer(at.players[0], { Tactic: "Obstacle", Advantage: "Disadvantage, twice" }, ROLL);
    await at.reaches({ obstacles: [{ tn: 7 }] });
  });

  test("a 1 confirmed by double 1 fails whatever its total, and counts as Poor", async () => {
    await at.start(CHASE, PREY_FIRST);
    await chooseRuling(at.gm, "Scout", "Edit");
    await answer(at.gm, { Mighty: 12, Deft: 12, Smart: 12 }, "Save");
    await expectWords(barOf(at.players[0], "Scout")).toMatch(/Obstacle (99|100|>99)/);
    await scout("Obstacle", [1, 1, 1]);
    await expectWords(at.card("critical failure")).toContain("Poor");
    await at.reaches({ obstacles: [{ side: "prey", tn: null, due: false }] });
  });

  test("a fate point adds a die to the roll just made", async () => {
    await at.start(CHASE, PREY_FIRST);
    await scout("Obstacle", [4]);
    await scout("Fate point", [4]);
    await at.reaches({ obstacles: [{ tn: 11, edge: 0 }] });
  });
});

describe("rounds", () => {
  test("initiative rolls itself, with +2 for Perception", async () => {
    const hunters = [{ id: "guard", name: "Guard", skills: ["Perception"] }];
    await at.start({ ...CHASE, hunters }, [6, 5]);
    await at.reaches({ turn: "hunters" });
    await expectWords(at.card("go first")).toMatch(/6.*7/);
  });

  test("a round waits for the GM, and the clock must pass its last face", async () => {
    await at.start({ ...CHASE, clock: 4 }, [...HUNTERS_FIRST, ...HUNTERS_FIRST]);
    for (const round of [1, 2]) {
      await play(at.gm, "Guard", "Hold");
      await click(at.gm, "End turn");
      await click(at.gm, "End turn");
      await at.reaches({ round, turn: null, score: { prey: 2, hunters: 1 }, status: "running" });
      await shows(trackerOf(at.players[0]), "Waiting for the GM");
      await click(at.gm, "End round");
    }
    await at.reaches({ status: "escaped", clock: 8 });
    await shows(trackerOf(at.players[0]), "The prey got away");
  });

  test.each([
    ["Risky running", { risky: true }],
    ["An obstacle each", { obstacles: [{ side: "prey" }, { side: "hunters" }] }],
    ["Carry on", { risky: false, obstacles: [] }],
  ])("after two ties only the GM is offered: %s", async (offer, outcome) => {
    await at.start(CHASE);
    await click(at.gm, "End round");
    expect(await buttonOf(trackerOf(at.gm), offer).count()).toBe(0);
    await click(at.gm, "End round");
    await buttonOf(trackerOf(at.gm), "End the chase").waitFor();
    await shows(trackerOf(at.players[0]), "Round 3");
    expect(await buttonOf(trackerOf(at.players[0]), offer).count()).toBe(0);
    await click(at.gm, offer);
    await at.reaches({ ...outcome, questions: [] });
  });

  test("with risky running a Flee is a check, which scores from Average", async () => {
    await at.start(CHASE, PREY_FIRST);
    await chooseFromMore(at.gm, "Terrain and options");
    await answer(at.gm, { "Risky running": true }, "Save");
    await expectWords(barOf(at.players[0], "Scout")).toContain("Flee 50%");
    await scout("Flee", [3]);
    await fixDice(at.gm, [4]);
    await play(at.gm, "Mage", "Flee");
    await at.reaches({ score: { prey: 1 }, turn: "hunters" });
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
    const [player] = at.players;
    await at.start(CHASE, dice);
    for (const earlier of first) await send(player, at.id, earlier);
    const stored = () => JSON.stringify(at.table.world.scenes);
    const before = stored();
    expect(await send(player, at.id, command)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
    expect(stored()).toBe(before);
  });

  test("a button that cannot be used says why when it is clicked", async () => {
    const [player] = at.players;
    await at.start(CHASE, PREY_FIRST);
    await buttonOf(barOf(player, "Scout"), "Evade").click({ force: true });
    await expectNotices(player).toContain("Nothing is in the way");
    await at.reaches({ runners: { scout: { left: 1 } } });
  });
});
