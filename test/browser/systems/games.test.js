import { test } from "vitest";
import {
  answer,
  buttonOf,
  cardOf,
  click,
  expectWords,
  fillIn,
  firstWay,
  fixDice,
  fixInitiative,
  openSetup,
  play,
  press,
  pressStart,
  rollInChat,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { FENCE } from "../distance/cast.js";

const at = sitDown();

async function begin(kind, dice, number, fields = {}) {
  const setup = await openSetup(at.gm, ["Scout", "Captain"]);
  await fillIn(setup, { [kind]: true });
  await fillIn(setup, { Dice: dice, ...fields });
  await press(setup, "Edit Scout");
  await answer(at.gm, { Running: number }, "Save");
  // The first way past must be by running.
  await (kind === "Points chase" ? fixDice(at.gm, [FENCE]) : fixInitiative(at.gm, "prey"));
  at.id = await pressStart(at.gm);
}

test.each([
  ["Percentile (d100, roll under)", 60, [23], "60%", "23 under 60: a hard success"],
  ["d20, roll under", 13, [1], "65%", "1 under 13: a critical success"],
  ["Pool of d6, counting sixes", 5, [6, 2, 6, 3, 1], "60%", "two sixes"],
  ["Pool of d6, highest die", 2, [3, 5], "75%", "a partial success"],
  ["Step dice with a wild die", 8, [8, 1, 2], "81%", "a raise"],
  ["2d6", 1, [4, 5], "72%", "a strong hit"],
])("a clock chase on %s is played by clicking, in its game's words", async (dice, number, faces, chance, words) => {
  const { gm, player } = at;
  await begin("Clock chase", dice, number);
  await expectWords(buttonOf(trackerOf(player), firstWay("run"))).toContain(chance);
  await fixDice(player, faces);
  await play(player, "Scout", firstWay("run"));
  await expectWords(cardOf(player, "Scout runs on")).toContain(words);
  await click(gm, "End round");
  await at.reaches({ round: 2 });
});

test("a player's own /r 1d100 is read as rolling under", async () => {
  const { gm, player } = at;
  await begin("Points chase", "Percentile (d100, roll under)", 61);
  await play(player, "Scout", "How to roll");
  await answer(player, {}, "Use my next roll in chat");
  await rollInChat(player, "/r 1d100", [9]);
  await click(player, "Use my 9");
  await expectWords(cardOf(gm, "rolled in chat")).toMatch(/9 under 61: an extreme success.*Critical success/);
});

test("with real dice a player types the d100, and can give their own skill", async () => {
  const { gm, player } = at;
  await begin("Distance chase", "Percentile (d100, roll under)", 62, { "We roll real dice": true });
  await click(gm, "Next obstacle");
  await play(player, "Scout", firstWay("dash"));
  await answer(player, { Scout: 68, "It must be at or under": 70 }, "Confirm");
  await expectWords(cardOf(gm, "Scout runs")).toMatch(
    /68 under 70: a regular success.*Moves \d+ ft \(a regular success\)/,
  );
});
