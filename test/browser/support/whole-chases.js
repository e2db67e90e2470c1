import { expect, test } from "vitest";
import { seedDice } from "./page.js";
import { playClockChase, playDistanceChase, playPointsChase } from "./playthrough.js";

/** Declares a test for each kind of chase, played from set-up to ending at a sitting of two players. */
export function testWholeChases(at) {
  test.each([
    ["clock", playClockChase],
    ["distance", playDistanceChase],
    ["points", playPointsChase],
  ])("a GM and two players play a whole %s chase by clicking", async (rules, playChase) => {
    const players = ["Scout", "Mage"].map((runner, index) => ({ runner, page: at.players[index] }));
    await Promise.all(at.players.map((page, index) => seedDice(page, index + 2)));
    const { view } = await playChase({ gm: at.gm, players, npcs: ["Guard", "Captain"] });
    expect(view.rules).toBe(rules);
    expect(view.status).not.toBe("running");
    expect(view.round ?? view.passed).toBeGreaterThan(1);
  });
}
