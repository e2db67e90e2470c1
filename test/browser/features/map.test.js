import { describe, expect, test } from "vitest";
import {
  answer,
  buttonOf,
  cast,
  chooseFromMore,
  click,
  expectNotices,
  expectWords,
  heroes,
  noticesOf,
  sitAlone,
  order,
  promptOf,
  sitDown,
  startClock,
  startDistance,
  trackerOf,
  viewOf,
} from "../support/index.js";
import { expectLead, followLine, followPath, METRE, placesOn, race, takeMoves } from "../support/map.js";

const actionsIn = (moves) => moves.map(({ token, waypoints }) => `${token} ${waypoints.map(({ action }) => action)}`);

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

test("a run follows the path round its corner; placing, undoing and returning pass nothing", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const homes = await placesOn(gm);
  const id = await startDistance(gm, { gap: 3 });
  const displaced = ["Scout displace", "Captain displace"];
  await followPath(gm, id, [450, 450], [450, 850], [1750, 850]);
  await expectLead(gm, 3 * METRE);
  const start = await placesOn(gm);
  await race(gm, id, 30, 27);
  await expectLead(gm, 4 * METRE);
  const moves = await takeMoves(gm);
  expect(actionsIn(moves)).toEqual([...displaced, "Scout walk,walk", "Captain walk,walk"]);
  for (const { waypoints } of moves.slice(2)) expect(waypoints[0]).toMatchObject({ x: 400, y: 800 });
  await click(gm, "Undo");
  await expect.poll(() => placesOn(gm)).toEqual(start);
  await chooseFromMore(gm, "Return the tokens");
  // The menu closes at the click, so there is no busy button to wait for.
  await expect.poll(() => placesOn(gm)).toEqual(homes);
  expect(actionsIn(await takeMoves(gm))).toEqual([...displaced, ...displaced]);
});

test("tokens abreast on a path along the edge stay on the map, each on a space of its own", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const id = await startClock(gm, { prey: heroes(4) });
  const { sceneX, sceneY } = await gm.evaluate(() => ({ ...game.scenes.active.dimensions }));
  await followPath(gm, id, [sceneX + 50, sceneY - 20], [sceneX + 1250, sceneY - 20]);
  const [Scout, Mage, Brawler, Driver] = [0, 100, 200, 300].map((y) => ({ x: sceneX + 300, y: sceneY + y }));
  await expect.poll(() => placesOn(gm)).toMatchObject({ Scout, Mage, Brawler, Driver });
});

test("in dnd5e a hunter runs through the square that the prey is leaving", async () => {
  const { gm } = await sitAlone({ system: "dnd5e", players: 0 });
  const id = await startDistance(gm, { gap: 3 });
  await followPath(gm, id, [450, 1250], [1750, 1250]);
  await expectLead(gm, 3 * METRE);
  await race(gm, id, 15, 15);
  await expect.poll(async () => (await placesOn(gm)).Captain.x).toBe(Math.round(400 + 5 * METRE));
  expect(await noticesOf(gm)).toEqual([]);
});

test("a move that is prevented is reported, and that token's home is kept until it is back", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const homes = await placesOn(gm);
  const id = await startClock(gm);
  await followLine(gm);
  await expectLead(gm, 300);
  const veto = await gm.evaluate(() => Hooks.on("preUpdateToken", ({ name }) => name !== "Scout"));
  await order(gm, id, { do: "adjust", clock: 5 });
  await expectNotices(gm).toBe("A token could not be moved. Scout");
  await chooseFromMore(gm, "Return the tokens");
  await expect.poll(() => noticesOf(gm)).toHaveLength(2);
  await gm.evaluate((hook) => Hooks.off("preUpdateToken", hook), veto);
  await chooseFromMore(gm, "Return the tokens");
  await expect.poll(() => placesOn(gm)).toEqual(homes);
});
