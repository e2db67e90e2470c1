import { expect, test } from "vitest";
import {
  askFor,
  barOf,
  buttonOf,
  cast,
  expectWords,
  findBar,
  oddsOf,
  order,
  setRollMode,
  sitDown,
  startClock,
  startDistance,
  trackerOf,
  wordsOf,
} from "../support/index.js";

const at = sitDown();

async function shown(page, name, tactic) {
  const button = buttonOf(await findBar(page, name), tactic);
  return /\d+%/.exec(await button.innerText())?.[0] ?? null;
}

async function tooltipOf(page, button) {
  await page.mouse.move(0, 0);
  await button.hover();
  return page.locator("#tooltip");
}

test("a button shows its exact chance, and its tooltip each band's", async () => {
  const { gm, player } = at;
  const id = await startClock(gm, { first: "hunters" });
  await order(gm, id, { do: "obstacle", by: "captain", total: 12 });
  await expectWords(trackerOf(player)).toContain("Your move");
  expect(await Promise.all(["Flee", "Evade", "Block the way"].map((tactic) => shown(player, "Scout", tactic)))).toEqual(
    [null, "11%", "50%"],
  );
  expect(await oddsOf(player, id, { do: "evade", by: "scout" })).toBeCloseTo(1 / 9, 9);
  expect(await oddsOf(player, id, { do: "obstacle", by: "scout" })).toBeCloseTo(1 / 2, 9);
  await expectWords(await tooltipOf(player, buttonOf(barOf(player, "Scout"), "Block the way"))).toMatch(
    /Poor 50%.*Average 36%.*Good 6%.*Exceptional 6%.*Extraordinary 2%.*Legendary <1%/,
  );
  await askFor(gm, id, { do: "evade", by: "scout", edge: 1 }, player);
  await expectWords(buttonOf(trackerOf(player), /^\W*Roll/)).toBe("Roll 20% average stats Needs 12.");
});

test("a player sees no odds against an NPC's numbers, and the GM does", async () => {
  const { gm, player } = at;
  const id = await startClock(gm, { dice: "d20" });
  await expectWords(trackerOf(player)).toContain("Your move");
  expect([await shown(player, "Scout", "Attack"), await shown(gm, "Scout", "Attack")]).toEqual([null, "55%"]);
  expect(await shown(player, "Scout", "Flee")).toBe("65%");
  expect(await buttonOf(barOf(player, "Scout"), "Attack").evaluate(({ outerHTML }) => outerHTML)).not.toContain("%");
  for (const command of [
    { do: "attack", by: "scout" },
    { do: "run", by: "captain" },
  ])
    expect(await oddsOf(player, id, command)).toBeNull();
});

test("a secret total gives no odds away", async () => {
  const { gm, player } = at;
  const id = await startClock(gm, { first: "hunters" });
  await setRollMode(gm, "gm");
  await order(gm, id, { do: "obstacle", by: "captain", total: 12 });
  await setRollMode(gm, "public");
  await expectWords(trackerOf(player)).toContain("Your move");
  expect([await shown(player, "Scout", "Evade"), await shown(gm, "Scout", "Evade")]).toEqual([null, "11%"]);
});

test("in a distance chase the odds are against the other side's roll", async () => {
  const { gm, player } = at;
  const id = await startDistance(gm, { dice: "d20" });
  await expectWords(trackerOf(player)).toContain("Your move");
  expect(await wordsOf(barOf(player, "Scout"))).not.toContain("%");
  // A tie keeps the gap, but finds the hider: 210 and 190 of 400.
  expect(await oddsOf(gm, id, { do: "dash", by: "scout" })).toBeCloseTo(0.525, 9);
  expect(await shown(gm, "Scout", "Hide")).toMatch(/^4[78]%$/);
  await order(gm, id, { do: "dash", by: "scout", total: 18 });
  expect(await shown(gm, "Captain", "Pursue")).toBe("25%");
});

test("each tactic explains itself in a line", async () => {
  const { gm, player } = at;
  await startClock(gm, { prey: [cast("Scout")] });
  await expectWords(buttonOf(barOf(player, "Scout"), "Attack")).toContain("A hit costs the other side a success.");

  await expectWords(await tooltipOf(gm, buttonOf(await findBar(gm, "Scout"), "Flee"))).toContain(
    "a sure success for your side",
  );
});
