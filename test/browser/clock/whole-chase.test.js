import { describe, expect, test } from "vitest";
import { GENERATIONS, seedDice } from "../support/index.js";
import { playClockChase, playDistanceChase } from "../support/playthrough.js";
import { sitDown } from "../support/sitting.js";

describe.each(GENERATIONS)("on v%i, a GM and two players in their own tabs", (generation) => {
  const at = sitDown({ generation, players: 2 });

  test.each([
    ["clock", playClockChase],
    ["distance", playDistanceChase],
  ])("play a whole %s chase by clicking", async (rules, playChase) => {
    const players = ["Scout", "Mage"].map((runner, index) => ({ runner, page: at.players[index] }));
    await Promise.all(at.players.map((page, index) => seedDice(page, index + 2)));
    const { view } = await playChase({ gm: at.gm, players, npcs: ["Guard", "Captain"] });
    expect(view.rules).toBe(rules);
    expect(view.round ?? view.passed).toBeGreaterThan(1);
  });
});
