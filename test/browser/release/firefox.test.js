import { expect, onTestFinished, test } from "vitest";
import { runningChases, viewOf } from "../support/chase.js";
import { findFirefox } from "../support/find-firefox.js";
import { clickOn, openFirefoxTable } from "../support/firefox.js";
import { seedDice } from "../support/page.js";

const MOST_MOVES = 100;
const TRACKER = "#chase-tracker";

const standing = ({ status, round, turn, clock, score, runners }) => ({
  ...{ status, round, turn, clock, score },
  left: runners.map(({ left }) => left),
});

test.skipIf(!findFirefox())("in Firefox, a GM and a player click a chase from its set-up to its ending", async () => {
  const table = await openFirefoxTable({ painted: false });
  onTestFinished(table.close);
  const gm = await table.join("Gamemaster", { select: ["Scout", "Captain"] });
  const player = await table.join("Player1");
  await Promise.all([seedDice(gm, 1), seedDice(player, 2)]);
  expect(await player.evaluate(() => navigator.userAgent)).toContain("Firefox");

  await clickOn(gm, '#scene-controls [data-tool="chase-tracker"]');
  await clickOn(gm, "#chase-tracker-setup [name=rules][value=clock]");
  await clickOn(gm, "#chase-tracker-setup .ct-foot .ct-primary");
  await Promise.all([gm, player].map((page) => page.waitForSelector(TRACKER)));
  const [id] = await runningChases(gm);

  const clicks = [];
  let view = await viewOf(gm, id);
  while (view.status === "running" && clicks.length < MOST_MOVES) {
    const runner = view.runners.find(({ side, left }) => side === view.turn && left > 0);
    const move = view.obstacles.some(({ side, due }) => side === view.turn && due) ? "evade" : "run";
    const page = runner && !runner.npc ? player : gm;
    const button = runner ? `[data-control^="${move}-"][data-control$="-${runner.id}"]` : "[data-control*=endRound]";
    const before = standing(view);
    await clickOn(page, `${TRACKER} ${button}`);
    clicks.push(page === gm ? "gm" : "player");
    await expect.poll(async () => standing((view = await viewOf(gm, id)))).not.toEqual(before);
    await expect.poll(async () => standing(await viewOf(player, id))).toEqual(standing(view));
  }

  expect(["escaped", "caught"]).toContain(view.status);
  expect(new Set(clicks)).toEqual(new Set(["gm", "player"]));
  for (const page of [gm, player]) {
    await page.waitForSelector(`${TRACKER} [data-key=finale]`, { visible: true });
    await expect.poll(() => page.$$eval("#chat .ct-card", (cards) => cards.length)).toBeGreaterThan(view.round);
  }
  expect(table.faults).toEqual([]);

  // An empty list only means something if Firefox's errors do reach it.
  await player.evaluate(() => {
    console.error("logged");
    setTimeout(() => JSON.parse("thrown"));
  });
  await expect.poll(() => table.faults).toHaveLength(2);
});
