import { describe, expect, test } from "vitest";
import {
  answer,
  answerRollDialog,
  askFor,
  buttonOf,
  cardOf,
  cast,
  chatOf,
  expectView,
  expectWords,
  fillIn,
  fixDice,
  order,
  play,
  promptOf,
  rerollWithHeroPoint,
  rollFromSheet,
  setSetting,
  sitDown,
  startClock,
  startDistance,
  tacticOf,
  trackerOf,
  untilDecided,
  updateActor,
  viewOf,
  wordsOf,
} from "../support/index.js";

const FIFTH = { bonus: 5, never: ["Healing", "Death save"] };
const WORLDS = [
  { system: "dnd5e", generation: 13, ...FIFTH },
  { system: "dnd5e6", generation: 14, ...FIFTH },
  { system: "pf2e", generation: 14, bonus: 8, never: ["Flat check"] },
];
const RUN = { do: "run", by: "scout" };

describe.each(WORLDS)("$system on v$generation", ({ system, generation, bonus, never }) => {
  const at = sitDown({ system, generation });
  const openChecks = async (id) => (await viewOf(at.gm, id)).checks.length;
  const offer = (page = at.player) => buttonOf(trackerOf(page), "Use my");
  const useSystem = (page, on) => setSetting(page, "systemRolls", on);

  test("with the setting, a tactic opens the system's dialog, and cancelling it spends nothing", async () => {
    const { gm, player } = at;
    await useSystem(player, true);
    const id = await startClock(gm, { prey: [cast("Scout", { actions: 2 })] });
    await tacticOf(player, "Scout", "Flee").click();
    await answerRollDialog(player, "cancel");
    await fixDice(player, [3, 12, 20]);
    await tacticOf(player, "Scout", "Flee").click();
    await answerRollDialog(player, "advantage");
    await expectWords(cardOf(gm, "Scout runs on")).toContain(`rolled in chat ${12 + bonus}`);
    await tacticOf(player, "Scout", "Attack").click();
    await answerRollDialog(player);
    await expectWords(cardOf(gm, "Scout hits")).toContain(`rolled in chat ${20 + bonus}`);
    expect((await viewOf(gm, id)).score).toEqual({ prey: 1, hunters: -1 });
    await useSystem(player, false);
  });

  test("Roll with the dialog hands the chase's advantage to the dialog, and stays open on a cancel", async () => {
    const { gm, player } = at;
    await startClock(gm);
    await play(player, "Scout", "How to roll");
    await fillIn(promptOf(player), { Check: "Stealth", Advantage: "Disadvantage" });
    await buttonOf(promptOf(player), "Roll with the dialog").click();
    await answerRollDialog(player, "cancel");
    await fixDice(player, [18, 9]);
    await buttonOf(promptOf(player), "Roll with the dialog").click();
    await answerRollDialog(player);
    await expectWords(cardOf(gm, "Scout runs on")).toContain(`rolled in chat ${9 + bonus}`);
    expect(await chatOf(player).filter({ hasText: "Stealth" }).count()).toBeGreaterThan(0);
  });

  test("an open check takes the owner's fitting roll from the sheet, and no other", async () => {
    const { gm, player } = at;
    const id = await startClock(gm);
    await play(gm, "Scout", "How to roll");
    await answer(gm, {}, "Ask the player to roll");
    await expectWords(trackerOf(player)).toContain("Scout is to roll");
    await rollFromSheet(player, "Scout", "Acrobatics", "cancel");
    for (const label of ["Shortbow damage", "Saving throw", "Initiative", ...never])
      await rollFromSheet(player, "Scout", label);
    for (const token of ["Scout", "Captain"]) await rollFromSheet(gm, token, "Acrobatics");
    for (const page of [gm, player]) await untilDecided(page, id);
    expect([await openChecks(id), await offer().count(), await offer(gm).count()]).toEqual([1, 0, 0]);
    for (const [face, label] of [
      [3, "Arcana"],
      [19, "Shortbow attack"],
    ]) {
      await fixDice(player, [face]);
      await rollFromSheet(player, "Scout", label);
      await expectWords(offer()).toBe(`Use my ${label === "Arcana" ? face : face + bonus}`);
    }
    await fixDice(player, [11]);
    await rollFromSheet(player, "Scout", "Acrobatics");
    await expectWords(cardOf(gm, "Scout runs on")).toContain(`rolled in chat ${11 + bonus}`);
    expect(await openChecks(id)).toBe(0);
  });

  test("a saving throw answers an open check that names it", async () => {
    const { gm, player } = at;
    const id = await startClock(gm);
    await play(gm, "Scout", "How to roll");
    await promptOf(gm)
      .locator('select[name="check"]')
      .selectOption(system === "pf2e" ? "reflex" : "save-dex");
    await answer(gm, {}, "Ask the player to roll");
    await expectWords(trackerOf(player)).toContain("Scout is to roll");
    await rollFromSheet(player, "Scout", "Saving throw");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("rolled in chat");
    expect(await openChecks(id)).toBe(0);
  });

  test("a hunter who pursues and searches rolls both through the system", async () => {
    const { gm } = at;
    await useSystem(gm, true);
    const id = await startDistance(gm, { prey: [cast("Scout"), cast("Mage")] });
    await order(gm, id, { do: "dash", by: "scout", total: 20 }, { do: "hide", by: "mage", total: 21 });
    await fixDice(gm, [5, 20, 1]);
    await tacticOf(gm, "Captain", "Pursue and search").click();
    await answerRollDialog(gm);
    await answerRollDialog(gm);
    await expectWords(cardOf(gm, "Captain pursues")).toMatch(
      /Pursue 1d20 \+ \d+ rolled in chat \d+ Search 1d20 \+ \d+ rolled in chat \d+/,
    );
    expect((await viewOf(gm, id)).runners[1].state).toBe("found");
    await useSystem(gm, false);
  });

  if (system === "dnd5e") {
    test("a masked runner never rolls through the system, whose card would name it", async () => {
      const { gm, player } = at;
      await useSystem(gm, true);
      await startClock(gm, { hunters: [cast("Cloaked Figure")], first: "hunters" });
      await fixDice(gm, [15]);
      await play(gm, "Cloaked Figure", "Overtake");
      await cardOf(player, "Someone unseen closes in").waitFor();
      expect(await wordsOf(chatOf(player))).not.toMatch(/Cloaked|Morwen/);
      await useSystem(gm, false);
    });

    test("a d20 roll is only offered to a chase on other dice, or to a runner with no actor", async () => {
      const { gm, player } = at;
      const osr = await startClock(gm, { dice: "osr", risky: true });
      await askFor(gm, osr, RUN, player);
      await rollFromSheet(player, "Scout", "Acrobatics");
      await offer().waitFor();
      await order(gm, osr, { do: "end", outcome: "escaped" });
      const id = await startClock(gm, { hunters: [{ id: "wolf", name: "Wolf" }], first: "hunters" });
      await askFor(gm, id, { do: "attack", by: "wolf" });
      await rollFromSheet(gm, "Captain", "Longsword attack");
      await offer(gm).waitFor();
    });

    test("the check that the GM named is the one that answers", async () => {
      const { gm, player } = at;
      const id = await startClock(gm);
      await askFor(gm, id, { ...RUN, check: "arc" }, player);
      await fixDice(player, [2, 16]);
      await rollFromSheet(player, "Scout", "Acrobatics");
      await offer().waitFor();
      await rollFromSheet(player, "Scout", "Arcana");
      await expectWords(cardOf(gm, "Scout runs on")).toContain("rolled in chat 16");
    });
  }

  if (system === "pf2e") {
    async function reroll(message, face) {
      await updateActor(at.player, "Scout", { "system.resources.heroPoints.value": 1 });
      await fixDice(at.player, [face]);
      await rerollWithHeroPoint(at.player, message);
    }

    async function askAndRoll(id, label, face) {
      await askFor(at.gm, id, RUN, at.player);
      await fixDice(at.player, [face]);
      return rollFromSheet(at.player, "Scout", label);
    }

    test("a hero point replaces the total, also after a Contest has failed against it", async () => {
      const { gm, player } = at;
      const id = await startClock(gm, { prey: [cast("Scout", { actions: 3 })] });
      const failed = await askAndRoll(id, "Acrobatics", 1);
      await cardOf(player, "stumbles").waitFor();
      await reroll(failed, 17);
      await expectView(gm, id).toMatchObject({ score: { prey: 1 } });
      await expectWords(cardOf(player, "stumbles")).toContain("Replaced by a later card");

      const contested = await askAndRoll(id, "Acrobatics", 18);
      await expectView(gm, id).toMatchObject({ score: { prey: 2 } });
      await order(gm, id, { do: "contest", by: "captain", target: "scout", what: "run", total: 2, free: true });
      await reroll(contested, 1);
      await expectView(gm, id).toMatchObject({ score: { prey: 1 } });
    });

    test("the reroll of a roll that was only offered is offered in its place", async () => {
      const id = await startClock(at.gm);
      await reroll(await askAndRoll(id, "Arcana", 2), 16);
      await expectWords(offer()).toBe("Use my 16");
    });
  }
});
