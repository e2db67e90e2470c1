import { expect, test } from "vitest";
import {
  answer,
  buttonOf,
  chooseFromMore,
  chooseRuling,
  drop,
  expectNotices,
  expectWords,
  findBar,
  play,
  press,
  PREY_FIRST,
  ROLL,
  sideOf,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE } from "./cast.js";

const at = sitDown();
const side = (title) => sideOf(trackerOf(at.gm), title);

test("the Roll button stays under the pointer while it is pressed, 420 pixels wide", async ({ onTestFinished }) => {
  const narrow = await at.table.join("Player2", { viewport: { width: 420, height: 800 } });
  onTestFinished(() => narrow.close());
  await at.start(CHASE, PREY_FIRST);
  await play(at.gm, "Mage", "How to roll");
  await answer(at.gm, { Tactic: "Attack" }, "Ask the player");
  const roll = buttonOf(trackerOf(narrow), ROLL);
  await roll.hover();
  const box = await roll.boundingBox();
  await narrow.mouse.down();
  expect(await roll.boundingBox()).toEqual(box);
  await narrow.mouse.up();
  await at.reaches({ checks: [], runners: { mage: { left: 0 } } });
});

test("draws, redraws, picks and types obstacles", async () => {
  await at.start(CHASE, [...PREY_FIRST, 11, 7]);
  await chooseFromMore(at.gm, "Add an obstacle for the prey");
  await expectWords(at.card("Open manhole")).toMatch(/\w+ \w+ \w+ \w+\.$/);
  await press(side("Prey"), "Redraw");
  await chooseFromMore(at.gm, "Pick or type an obstacle for the hunters");
  await answer(at.gm, { Urban: "Street fight" }, "Use it");
  await chooseFromMore(at.gm, "Pick or type an obstacle for the hunters");
  await answer(at.gm, { Obstacle: "Loose geese" }, "Use it");
  const obstacles = [
    { side: "prey", name: "Fence", due: true },
    { side: "hunters", name: "Street fight", due: false },
    { side: "hunters", name: "Loose geese", tn: null },
  ];
  await at.reaches({ obstacles }, at.players[0]);
});

test("adds runners by name and by dropping, changes one, and removes one", async () => {
  await at.start(CHASE, PREY_FIRST);
  await chooseFromMore(at.gm, "Add a runner");
  await answer(at.gm, { Name: "Hound" }, "Add to the hunters");
  await drop(side("Prey"), "Actor", await at.gm.evaluate(() => game.actors.getName("Brawler").uuid));
  await chooseRuling(at.gm, "Brawler", "Edit");
  await answer(at.gm, { Name: "Bruiser", "Played by": "Player1", "Actions a round": 2 }, "Save");
  await (await findBar(at.players[0], "Bruiser")).waitFor();
  await chooseRuling(at.gm, "Captain", "Remove");
  const { runners, actions } = await at.view();
  expect(runners.map(({ name }) => name).toSorted()).toEqual(["Bruiser", "Guard", "Hound", "Mage", "Scout"]);
  expect(actions).toEqual({ prey: 4, hunters: 2 });
});

test("a button that cannot be used says why when it is clicked", async () => {
  await at.start(CHASE, PREY_FIRST);
  await buttonOf(trackerOf(at.gm), "Redo").click({ force: true });
  await expectNotices(at.gm).toMatch(/nothing to redo/i);
});
