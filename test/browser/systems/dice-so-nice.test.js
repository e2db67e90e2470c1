import { describe, expect, test } from "vitest";
import {
  animationsOf,
  answer,
  answerRollDialog,
  askFor,
  barOf,
  cardOf,
  cast,
  chooseFromMore,
  click,
  expectWords,
  fixDice,
  landDice,
  order,
  rollInChat,
  setRollMode,
  setSetting,
  sitDown,
  startClock,
  startDistance,
  tacticOf,
  trackerOf,
  viewOf,
  windowOf,
  wordsOf,
} from "../support/index.js";

const RESULT = "Scout creates an obstacle";
const flying = async (page) => (await animationsOf(page)).filter(({ landed }) => !landed);
const expectFlying = (page) => expect.poll(() => flying(page));

/** Notes, in the page, how long after the chase changes the tracker tells the result, and whether dice are still in the air. */
const watchForResult = (page) =>
  page.evaluate((text) => {
    globalThis.shown = new Promise((resolve) => {
      Hooks.once("chaseTracker.change", () => {
        const changed = performance.now();
        const observer = new MutationObserver(() => {
          if (!document.getElementById("chase-tracker").textContent.includes(text)) return;
          observer.disconnect();
          resolve({
            after: performance.now() - changed,
            early: globalThis.practiceTable.animations.some(({ landed }) => !landed),
          });
        });
        observer.observe(document.body, { childList: true, subtree: true });
      });
    });
  }, RESULT);

async function makeObstacle({ gm, player }) {
  const id = await startClock(gm);
  await barOf(player, "Scout").waitFor();
  for (const page of [gm, player]) {
    await cardOf(page, "The chase is on").waitFor({ state: "attached" });
    await page.evaluate(() => globalThis.practiceTable.landDice?.());
    await watchForResult(page);
  }
  await fixDice(player, [5]);
  await tacticOf(player, "Scout", "Block the way").click();
  return id;
}

const shownOn = (page) => page.evaluate(() => globalThis.shown);

describe("switched on", () => {
  const at = sitDown({ diceSoNice: "on" });

  test("the dice fly once, in the roller's colours, and the tracker waits for them", async () => {
    await makeObstacle(at);
    for (const page of [at.gm, at.player]) {
      expect((await shownOn(page)).early).toBe(false);
      const thrown = (await animationsOf(page)).map(({ user, faces }) => [user, faces]);
      expect(thrown).toEqual([
        ["Gamemaster", page === at.gm ? [6, 1] : [6]],
        ["Player1", [5]],
      ]);
    }
  });
});

describe.each(["off", undefined])("switched off or absent (%s)", (diceSoNice) => {
  const at = sitDown({ diceSoNice });

  test("the result does not wait", async () => {
    await makeObstacle(at);
    expect((await shownOn(at.player)).after).toBeLessThan(2500);
  });
});

describe("with dice that only land when told to", () => {
  const at = sitDown({ diceSoNice: "stuck", system: "dnd5e" });
  const clearTheAir = async (told) => {
    for (const page of [at.gm, at.player]) {
      await cardOf(page, told).waitFor({ state: "attached" });
      await landDice(page);
    }
  };

  test("the result appears within 5 seconds anyway, and view() has it at once", async () => {
    const { gm, player } = at;
    const id = await startClock(gm);
    await clearTheAir("The chase is on");
    await watchForResult(player);
    await fixDice(player, [15]);
    const viewed = player.evaluate(
      () => new Promise((resolve) => Hooks.once("chaseTracker.change", (chase) => resolve(chase.view().obstacles))),
    );
    await tacticOf(player, "Scout", "Block the way").click();
    expect(await viewed).toHaveLength(1);
    const { after } = await shownOn(player);
    expect(after).toBeGreaterThan(3000);
    expect(after).toBeLessThan(5000);
    expect((await viewOf(gm, id)).turn).toBe("hunters");
  });

  test("the system's own roll flies once, and the tracker waits for it too", async () => {
    const { gm, player } = at;
    await setSetting(player, "systemRolls", true);
    await startClock(gm);
    await clearTheAir("The chase is on");
    await fixDice(player, [15]);
    await tacticOf(player, "Scout", "Block the way").click();
    await answerRollDialog(player);
    await cardOf(player, RESULT).waitFor({ state: "attached" });
    expect(await wordsOf(trackerOf(player))).not.toContain(RESULT);
    expect(await cardOf(player, RESULT).isVisible()).toBe(false);
    expect(await flying(player)).toMatchObject([{ user: "Player1", faces: [15] }]);
    await landDice(player);
    await expectWords(trackerOf(player)).toContain(RESULT);
    await cardOf(player, RESULT).waitFor();
    await setSetting(player, "systemRolls", false);
  });

  test("an open story window, and the offer of a roll from chat, wait for the dice", async () => {
    const { gm, player } = at;
    const id = await startClock(gm, { prey: [cast("Scout", { actions: 2 })] });
    await clearTheAir("The chase is on");
    await click(player, "The story so far");
    const story = windowOf(player, "The story so far");
    await fixDice(player, [15]);
    await tacticOf(player, "Scout", "Block the way").press("Enter");
    await cardOf(player, RESULT).waitFor({ state: "attached" });
    expect(await wordsOf(story)).not.toContain(RESULT);
    await landDice(player);
    await expectWords(story).toContain(RESULT);

    await askFor(gm, id, { do: "run", by: "scout" }, player);
    await rollInChat(player, "/r 1d20 + 5", [17]);
    await expectFlying(player).toHaveLength(1);
    expect(await wordsOf(trackerOf(player))).not.toContain("Use my");
    await landDice(player);
    await expectWords(trackerOf(player)).toContain("Use my 22");
  });

  test("secret dice fly only for those who may see them", async () => {
    const { gm, player } = at;
    await startClock(gm, { first: "hunters" });
    await clearTheAir("The chase is on");
    await setRollMode(gm, "gm");
    await fixDice(gm, [15]);
    await tacticOf(gm, "Captain", "Overtake").click();
    await expectFlying(gm).toMatchObject([{ faces: [15] }]);
    await cardOf(player, "Captain closes in").waitFor();
    expect(await flying(player)).toEqual([]);
    await setRollMode(gm, "public");
  });

  test("tokens that follow the chase wait for the dice", async () => {
    const { gm } = at;
    const place = () => gm.evaluate(() => game.scenes.active.tokens.getName("Scout").x);
    const home = await place();
    const id = await startDistance(gm);
    await chooseFromMore(gm, "Move tokens");
    await answer(gm, {}, "Along a straight line");
    await expect.poll(place).not.toBe(home);
    const start = await place();
    await order(gm, id, { do: "dash", by: "scout", total: 9, fatigue: 1 }, { do: "pursue", by: "captain" });
    expect(await place()).toBe(start);
    await landDice(gm);
    await expect.poll(place).not.toBe(start);
  });
});
