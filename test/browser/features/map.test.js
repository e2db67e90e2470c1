import { describe, expect, test } from "vitest";
import {
  answer,
  buttonOf,
  cast,
  chooseFromMore,
  click,
  expectNotices,
  expectWords,
  order,
  promptOf,
  sitDown,
  startClock,
  startDistance,
  trackerOf,
  viewOf,
} from "../support/index.js";

/** A grid space is 100 pixels and 5 feet. */
const METRE = 100 / 5 / 0.3048;

const placesOn = (page) =>
  page.evaluate(() => Object.fromEntries(game.scenes.active.tokens.map(({ name, x, y }) => [name, { x, y }])));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const expectLead = (page, pixels) =>
  expect
    .poll(() => placesOn(page).then(({ Scout, Captain }) => Math.abs(apart(Scout, Captain) - pixels)))
    .toBeLessThan(2);

async function followLine(gm) {
  await chooseFromMore(gm, "Move tokens");
  await answer(gm, {}, "Along a straight line");
}

const race = (gm, id, prey, hunter) =>
  order(gm, id, { do: "dash", by: "scout", total: prey }, { do: "pursue", by: "captain", total: hunter });

describe("with a canvas", () => {
  const at = sitDown();

  test("tokens stay until asked, follow the clock, go back on undo, and return at the end", async () => {
    const { gm, player } = at;
    const homes = await placesOn(gm);
    const id = await startClock(gm, { die: 8, clock: 3 });
    await order(gm, id, { do: "adjust", clock: 4 });
    expect(await placesOn(gm)).toEqual(homes);
    await followLine(gm);
    await expectLead(player, 400);
    const start = await placesOn(player);
    await order(gm, id, { do: "run", by: "scout" }, { do: "pass", by: "captain" }, { do: "endRound" });
    await expectLead(player, 600);
    const moved = await placesOn(player);
    expect(moved.Captain.x).toBeGreaterThan(start.Captain.x);
    expect(moved.Mage).toEqual(homes.Mage);
    await click(gm, "Undo");
    await expect.poll(() => placesOn(player)).toEqual(start);
    await order(gm, id, { do: "end", outcome: "escaped" });
    await click(gm, "Return the tokens");
    await expect.poll(() => placesOn(player)).toEqual(homes);
    await buttonOf(trackerOf(gm), "Return the tokens").waitFor({ state: "detached" });
  });

  test("tokens keep the gap to scale along a marked path, round its corner", async () => {
    const { gm } = at;
    const id = await startDistance(gm, { gap: 3 });
    await chooseFromMore(gm, "Move tokens");
    await answer(gm, {}, "Mark a path");
    expect(await buttonOf(trackerOf(gm), "Use this path").getAttribute("aria-disabled")).toBe("true");
    const points = [];
    for (const [x, y] of [
      [80, 130],
      [80, 720],
      [1050, 720],
    ]) {
      await gm.mouse.click(x, y);
      points.push(
        await gm.evaluate(() => ({
          x: Math.round(canvas.mousePosition.x) - 50,
          y: Math.round(canvas.mousePosition.y) - 50,
        })),
      );
    }
    await expectWords(trackerOf(gm)).toContain("Points so far: 3");
    await click(gm, "Use this path");
    await expectLead(gm, 3 * METRE);
    expect(await placesOn(gm)).toMatchObject({ Captain: points[0], Scout: { x: points[0].x } });
    await race(gm, id, 42, 39);
    await expectLead(gm, 4 * METRE);
    expect(await placesOn(gm)).toMatchObject({ Captain: { y: points[2].y }, Scout: { y: points[2].y } });

    const stopped = await placesOn(gm);
    await chooseFromMore(gm, "Move tokens");
    await answer(gm, {}, "Stop moving them");
    await order(gm, id, { do: "draw" });
    await race(gm, id, 9, 3);
    expect(await placesOn(gm)).toEqual(stopped);
  });

  test("a token that is deleted or will not move never blocks the chase", async () => {
    const { gm, table } = at;
    const id = await startDistance(gm, { prey: [cast("Scout"), cast("Mage"), { id: "cat", name: "Cat" }], gap: 3 });
    await followLine(gm);
    await expectLead(gm, 3 * METRE);
    await gm.evaluate(() =>
      game.scenes.active.tokens
        .getName("Mage")
        .delete()
        .then(() => {}),
    );
    table.failNext("Token");
    await order(gm, id, { do: "answerFor", who: "everyone", totals: [9, 1, 9, 1, 9, 1, 6, 1] });
    await expectNotices(gm).toContain("A token could not be moved");
    await order(gm, id, { do: "draw" });
    await expectLead(gm, 4 * METRE);
    expect((await viewOf(gm, id)).passed).toBe(1);
  });
});

describe("without a canvas", () => {
  const at = sitDown({ generation: 13, players: 0, tab: { canvas: false } });

  test("a line still moves the tokens, and marking a path says what it needs", async () => {
    const { gm } = at;
    await startClock(gm);
    await chooseFromMore(gm, "Move tokens");
    await buttonOf(promptOf(gm), "Mark a path").click({ force: true });
    await expectWords(promptOf(gm)).toContain('View the scene "Market Street"');
    await answer(gm, {}, "Along a straight line");
    await expectLead(gm, 300);
  });
});
