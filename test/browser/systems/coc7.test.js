import { describe, expect, test } from "vitest";
import {
  answer,
  buttonOf,
  cardOf,
  expectWords,
  firstWay,
  fixDice,
  fixInitiative,
  openSetup,
  play,
  pressStart,
  rollFromSheet,
  rollInChat,
  sitDown,
  startClock,
  trackerOf,
  wordsOf,
} from "../support/index.js";

describe.each([
  { system: "CoC7", generation: 14 },
  { system: "CoC7v7", generation: 13 },
])("$system on v$generation", (world) => {
  const at = sitDown(world);

  test("three gestures start a chase on percentile dice, which the player sees and plays from the sheet", async () => {
    const { gm, player } = at;
    // Selecting the tokens, the chase button, and Start.
    const setup = await openSetup(gm, ["Scout", "Captain"]);
    expect(await wordsOf(setup.getByLabel("Dice", { exact: true }).locator("option:checked"))).toBe("Call of Cthulhu");
    await fixInitiative(gm, "prey");
    await pressStart(gm);
    await expectWords(trackerOf(player)).toMatch(/Your move.*Captain.*Scout/);

    await fixDice(player, [23]);
    await play(player, "Scout", firstWay("run"));
    // DEX 60, and 5 for a MOV of 9.
    await expectWords(cardOf(player, "Scout")).toContain("23 under 65: a hard success");
  });

  const awaitRoll = async (fields = {}) => {
    await startClock(at.gm, { speed: true });
    await play(at.player, "Scout", "How to roll");
    await answer(at.player, fields, "Use my next roll in chat");
  };
  const rollOnSheet = async (label, faces, choices = {}) => {
    await at.player.evaluate((next) => void (globalThis.practiceTable.nextCheck = next), choices);
    await fixDice(at.player, faces);
    await rollFromSheet(at.player, "Scout", label);
  };

  test.each([
    ["Dexterity", [2, 10], "20 under 65: a hard success"],
    // Her CON is 50, though the tracker would have taken her DEX.
    ["Constitution", [6, 1], "61 over 55: a failure"],
    ["Dexterity", [10, 10], "100 over 65: a fumble"],
  ])("%s from the sheet, with %j, answers the check by itself", async (label, faces, result) => {
    await awaitRoll();
    await rollOnSheet(label, faces);
    await expectWords(cardOf(at.gm, "Scout")).toContain(result);
  });

  test("advantage that was asked for takes a bonus die", async () => {
    const { gm, player } = at;
    await awaitRoll({ Advantage: "Advantage" });
    await rollOnSheet("Dexterity", [4, 10]);
    await expectWords(buttonOf(trackerOf(player), "Use my")).toBe("Use my 40");
    await rollOnSheet("Dexterity", world.system === "CoC7" ? [7, 3, 2] : [7, 2, 3], { modifier: 1 });
    await expectWords(cardOf(gm, "Scout runs on")).toMatch(/advantage.*23 under 65: a hard success/);
  });

  test("another skill is only offered, and a plain d100 answers the check", async () => {
    const { gm, player } = at;
    await awaitRoll();
    await rollOnSheet("Library Use", [1, 10]);
    const offer = buttonOf(trackerOf(player), "Use my");
    await expectWords(offer).toBe("Use my 10");

    await rollInChat(player, "/r 1d100", [23]);
    await expectWords(offer).toBe("Use my 23");
    await offer.click();
    await expectWords(cardOf(gm, "Scout runs on")).toContain("23 under 65: a hard success");
  });
});
