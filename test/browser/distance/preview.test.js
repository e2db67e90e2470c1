import { expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  chooseFromMore,
  click,
  expectWords,
  firstWay,
  fixDice,
  play,
  shows,
  sideOf,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE, CROWD, FENCE, MANHOLE } from "./cast.js";

const at = sitDown();

/** The footer has a button of this name too. */
const pickInstead = () => buttonOf(trackerOf(at.gm), "Pick or type").first().click();

test("a preview can be redrawn, picked or typed, and nothing leaves the GM's browser until it is revealed", async () => {
  const [player] = at.players;
  await at.start(CHASE, [MANHOLE, FENCE]);
  await chooseFromMore(at.gm, "Preview obstacles");
  await at.card("The chase is on").waitFor();
  const traffic = () => [at.table.writes.length, at.table.relayed.length];
  const before = traffic();

  await click(at.gm, "Next obstacle");
  await shows(trackerOf(at.gm), "Open manhole");
  await click(at.gm, "Redraw");
  await shows(trackerOf(at.gm), "Fence");
  await pickInstead();
  await answer(at.gm, { Urban: "Street fight" }, "Preview it");
  await shows(trackerOf(at.gm), "Street fight");
  await pickInstead();
  await answer(
    at.gm,
    { Obstacle: "A runaway piano", "Read aloud": "It plays as it rolls.", "Allow hiding": true },
    "Preview it",
  );
  await shows(trackerOf(at.gm), "A runaway piano");
  expect(traffic()).toEqual(before);
  expect(await player.content()).not.toMatch(/manhole|Fence|Street fight|piano/);

  await click(at.gm, "Reveal");
  await at.reaches({ obstacle: { name: "A runaway piano", text: "It plays as it rolls.", hide: true } }, player);
  await at.card("A runaway piano").waitFor();
  expect(JSON.stringify(at.table.world)).not.toMatch(/manhole|Fence|Street fight/);
});

test("the clock chase's obstacles are previewed too", async () => {
  await at.start({ ...CHASE, rules: "clock", preview: true }, [5, 2, MANHOLE, CROWD]);
  await chooseFromMore(at.gm, "Add an obstacle for the prey");
  await shows(trackerOf(at.gm), "Open manhole");
  await click(at.gm, "Redraw");
  await at.reaches({ obstacles: [] });
  await click(at.gm, "Reveal");
  await expectWords(sideOf(trackerOf(at.players[0]), "Prey")).toContain("Crowded parade");
  expect(JSON.stringify(at.table.world)).not.toMatch(/manhole/);
});

test("without a preview, one click redraws an obstacle until someone answers it", async () => {
  await at.start(CHASE, [MANHOLE, MANHOLE, FENCE]);
  await click(at.gm, "Next obstacle");
  await shows(trackerOf(at.players[0]), "Open manhole");
  await click(at.gm, "Redraw");
  await at.reaches({ obstacle: { name: "Fence" }, passed: 0 }, at.players[0]);
  await play(at.players[0], "Scout", firstWay("dash"));
  await expect.poll(() => buttonOf(trackerOf(at.gm), "Redraw").count()).toBe(0);
});

test("the GM allows hiding at the open obstacle", async () => {
  const [player] = at.players;
  await at.start(CHASE, [FENCE]);
  await click(at.gm, "Next obstacle");
  await shows(trackerOf(player), "There is nowhere to hide");
  await buttonOf(barOf(player, "Scout"), firstWay("dash")).waitFor();
  expect(await buttonOf(barOf(player, "Scout"), "Hide").count()).toBe(0);
  await click(at.gm, "Allow hiding");
  await fixDice(player, [10, 10]);
  await play(player, "Scout", "Hide");
  await fixDice(at.gm, [2, 2, 1]);
  await click(at.gm, "Play NPCs");
  await at.reaches({ status: "escaped" });
});
