import { describe, expect, test } from "vitest";
import {
  barOf,
  cardOf,
  cast,
  click,
  closeWindows,
  expectWords,
  fixDice,
  heroes,
  landDice,
  order,
  play,
  setRollMode,
  setSetting,
  sitDown,
  startChase,
  startClock,
  startDistance,
  tacticOf,
  trackerOf,
  updateToken,
  watchTimers,
} from "../support/index.js";

const bigViewOf = (page) => page.locator("#chase-tracker-big");
const resize = (page, width) =>
  page.evaluate((width) => void foundry.applications.instances.get("chase-tracker").setPosition({ width }), width);

/** What matches, but is off the screen or cut off by anything that it lies in. */
const outOfView = (page, selector) =>
  trackerOf(page)
    .locator(selector)
    .evaluateAll((elements) => {
      if (elements.length === 0) return ["nothing matches"];
      const isWithin = (inner, outer) =>
        ["top", "left"].every((edge) => inner[edge] >= outer[edge] - 1) &&
        ["bottom", "right"].every((edge) => inner[edge] <= outer[edge] + 1);
      return elements.flatMap((element) => {
        const box = element.getBoundingClientRect();
        const frames = [{ top: 0, left: 0, bottom: innerHeight, right: innerWidth }];
        for (let outer = element.parentElement; outer !== document.body; outer = outer.parentElement)
          if (getComputedStyle(outer).overflowY !== "visible") frames.push(outer.getBoundingClientRect());
        return box.height > 0 && frames.every((frame) => isWithin(box, frame)) ? [] : element.textContent;
      });
    });

// Without a sheet to read, each button also says that its numbers are average.
describe.each(["dnd5e", "generic"])("on a small laptop, with eleven runners in %s", (system) => {
  const at = sitDown({ system, tab: { viewport: { width: 1280, height: 600 } } });
  const hunters = ["Captain", "Guard", "Cloaked Figure"].map((name) => cast(name));
  const SIDES = { prey: heroes(6), hunters: [...hunters, { name: "Hound" }, { name: "Wolf" }] };
  const canal = {
    name: "A canal with no bridge",
    text: "Black water, five strides wide, and a barge that is just pulling away from the far bank.",
    approaches: ["Leap it from the steps", "Hail the bargeman", "Swing on a crane's rope"].map((label) => ({
      label,
      check: "run",
      difficulty: 13,
    })),
  };
  const STARTS = {
    async clock(gm) {
      const id = await startClock(gm, { ...SIDES, first: "hunters", risky: true, everyRound: true, route: [canal] });
      await order(gm, id, { do: "obstacle", by: "guard", total: 15 }, { do: "endTurn" });
    },
    async distance(gm) {
      const id = await startChase(gm, { rules: "distance", ...SIDES, gambits: true, route: [canal, canal] });
      await order(gm, id, { do: "draw" });
    },
    "many-runner": (gm) =>
      startClock(gm, { ...SIDES, prey: heroes(6, { owners: ["Player1"] }), everyRound: true, route: [canal] }),
    points: (gm) => startChase(gm, { rules: "points", ...SIDES, route: [canal, canal, canal] }),
  };

  test.each(Object.keys(STARTS))("a %s chase keeps a player's buttons and the obstacle in view", async (rules) => {
    const { gm, player } = at;
    await STARTS[rules](gm);
    await expectWords(trackerOf(player)).toMatch(/A canal.*Your move/);
    for (const width of [700, 420]) {
      await resize(player, width);
      await trackerOf(player)
        .locator(".ct-scroll")
        .evaluate((list) => list.scrollTo(0, list.scrollHeight));
      expect(await outOfView(player, ".ct-bar button, .ct-standing .ct-title"), `at ${width} px`).toEqual([]);
      expect(await outOfView(player, ".ct-runner"), "the list is what scrolls").not.toEqual([]);
    }
  });

  test("a roll that a player is asked for is in view too", async () => {
    const { gm, player } = at;
    const id = await startClock(gm, { ...SIDES, risky: true, everyRound: true, route: [canal] });
    await order(gm, id, { do: "hand", by: "mage", text: "I conjure a bridge" });
    await order(gm, id, { do: "ask", action: { do: "run", by: "scout" } });
    await expectWords(trackerOf(player)).toContain("Scout is to roll");
    await resize(player, 420);
    expect(await outOfView(player, ".ct-notice button")).toEqual([]);
  });
});

describe("other views", () => {
  const at = sitDown({ players: 2 });

  test("the strip has the lead and the player's buttons in a fifth of the screen, and is remembered", async () => {
    const { gm, player } = at;
    const id = await startDistance(gm);
    await click(player, "Slim strip");
    await closeWindows(player);
    await player.keyboard.press("Alt+h");
    await expectWords(trackerOf(player)).toMatch(/A crowd.*33 ft.*Your move/);
    expect((await trackerOf(player).boundingBox()).height).toBeLessThan(180);
    await play(player, "Scout", "Run");
    await order(gm, id, { do: "hand", by: "captain" });
    expect(await trackerOf(player).locator(".ct-runner").count()).toBe(0);
    await click(player, "Whole window");
    await expectWords(trackerOf(player).locator(".ct-runner")).toContain("Scout you ran");
  });

  test("the strip shows an obstacle that must be evaded", async () => {
    const { gm, player } = at;
    const id = await startClock(gm, { everyRound: true });
    await click(player, "Slim strip");
    await order(gm, id, { do: "hazard", side: "prey", obstacle: { name: "Geese" } });
    await expectWords(trackerOf(player).locator(".ct-stage")).toMatch(/Geese.*evade it this turn/);
    await click(player, "Whole window");
  });

  test("on the GM's browser, the big view holds only what every player may see, as that changes", async () => {
    const { gm } = at;
    const hunters = [cast("Cloaked Figure", { id: "spy" }), cast("Captain")];
    const id = await startChase(gm, { rules: "distance", gap: 10, escape: 30, prey: [cast("Scout")], hunters });
    await click(gm, "Big view");
    const obstacle = { name: "A gate", secret: "It is unlocked", mishap: { text: "Bruised" } };
    await order(gm, id, { do: "draw", obstacle }, { do: "dash", by: "scout", total: 12 });
    await setRollMode(gm, "gm");
    await order(gm, id, { do: "pursue", by: "spy", total: 77 });
    await setRollMode(gm, "public");
    await expectWords(bigViewOf(gm)).toMatch(/A gate.*33 ft.*Someone unseen pursues.*Waiting for Captain/);
    expect(await bigViewOf(gm).innerHTML()).not.toMatch(/Cloaked|Morwen|portraits\/8|unlocked|Bruised|77/);
    expect(await bigViewOf(gm).locator(".window-content button").count()).toBe(1);

    await order(gm, id, { do: "options", veiled: true });
    await updateToken(gm, "Captain", { hidden: true });
    await expect.poll(() => bigViewOf(gm).innerHTML()).not.toMatch(/Captain|\d ft/);
    await updateToken(gm, "Captain", { hidden: false });
    await order(gm, id, { do: "end", outcome: "escaped" });
    await expectWords(bigViewOf(gm)).toContain("Got away: Scout.");
    await startClock(gm, { name: "The next one" });
    await expectWords(bigViewOf(gm)).toContain("The next one");
  });

  test("a table's own picture fills the stage, and an icon does not", async () => {
    const { gm, player } = at;
    const backdrop = trackerOf(player).locator(".ct-backdrop");
    const tableWith = (img) => gm.evaluate(async (img) => (await RollTable.create({ name: img, img })).uuid, img);
    const id = await startClock(gm, { terrain: "forest" });
    await expect.poll(() => backdrop.innerHTML()).toContain("backdrops/forest-mid.svg");
    await order(gm, id, { do: "options", terrain: await tableWith("portraits/1.svg") });
    await backdrop.locator('img[src="portraits/1.svg"]').waitFor({ state: "attached" });
    await order(gm, id, { do: "options", terrain: await tableWith("icons/svg/d20-grey.svg") });
    await backdrop.locator("img").waitFor({ state: "detached" });
    expect(await backdrop.innerHTML()).toContain("backdrops/open-mid.svg");
  });

  test("a hit is in the colour of good news for one player, and of bad news for its target", async () => {
    const { gm, player, other } = at;
    const id = await startClock(gm, { first: "hunters", hunters: [cast("Mage")] });
    await order(gm, id, { do: "attack", by: "mage", total: 12, against: 3 });
    const hueOf = (locator) => locator.evaluate((element) => getComputedStyle(element).getPropertyValue("--ct-hue"));
    const huesOn = async (page, name) => ({
      own: await hueOf(trackerOf(page).locator(`.ct-racer[aria-label=${name}]`)),
      hit: await hueOf(cardOf(page, "Mage hits").locator(".ct-verdict")),
      count: await hueOf(cardOf(page, "Mage hits").locator(".ct-is-effect")),
    });
    const [target, attacker] = [await huesOn(player, "Scout"), await huesOn(other, "Mage")];
    expect(attacker).toEqual({ own: target.own, hit: target.own, count: target.own });
    expect([target.hit, target.count]).not.toContain(target.own);
  });

  test("a player hears their move come, once, and not with the setting off", async () => {
    const { gm, player, other } = at;
    const played = (page) => page.evaluate(() => globalThis.practiceTable.played.splice(0));
    const id = await startClock(gm, { first: "hunters", prey: [cast("Scout", { actions: 2 })] });
    for (const page of [gm, player, other]) await trackerOf(page).locator(".window-title").click();
    await Promise.all([gm, player, other].map(played));
    await order(gm, id, { do: "run", by: "captain" });
    await play(player, "Scout", "Flee");
    expect(await played(player)).toMatchObject([{ channel: "interface", forEveryone: false }]);
    expect([await played(gm), await played(other)]).toEqual([[], []]);

    await setSetting(player, "cue", false);
    await play(player, "Scout", "Flee");
    await fixDice(gm, [6, 1]);
    await order(gm, id, { do: "endRound" });
    await expectWords(trackerOf(player)).toMatch(/Round 2.*Your move/);
    expect(await played(player)).toEqual([]);
  });
});

describe("with motion", () => {
  const at = sitDown({ diceSoNice: "stuck", tab: { reducedMotion: "no-preference" } });

  /** Lists each animation that begins on the stage, and holds it at its start. */
  const holdAnimations = (page) =>
    page.evaluate(() => {
      globalThis.begun = [];
      document.getElementById("chase-tracker").addEventListener("animationstart", ({ target, animationName }) => {
        if (!target.closest(".ct-stage")) return;
        globalThis.begun.push(animationName.replace("chase-tracker-", ""));
        for (const animation of target.getAnimations()) animation.pause();
      });
    });
  const begunOn = (page) => page.evaluate(() => [...new Set(globalThis.begun)].sort());
  const animationsOn = (page) =>
    page.evaluate(() => document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime));

  test("a highlight waits for the dice, blocks no click, and is over in about a second", async () => {
    const { gm, player } = at;
    await startClock(gm, { prey: [cast("Scout", { actions: 3 })] });
    await barOf(player, "Scout").waitFor();
    await landDice(player);
    await holdAnimations(player);
    await fixDice(player, [6, 4]);
    await tacticOf(player, "Scout", "Block the way").click();
    await player.waitForFunction(() => globalThis.practiceTable.animations.some(({ landed }) => !landed));
    expect(await begunOn(player)).toEqual([]);
    await landDice(player);
    await expect.poll(() => begunOn(player)).toEqual(["arrive", "pop"]);
    expect(Math.max(...(await animationsOn(player)))).toBeLessThanOrEqual(1300);
    await play(player, "Scout", "Flee");
    await expectWords(trackerOf(player)).toContain("1 action left");
  });

  test("nothing plays as the window opens, and nothing is left running afterwards", async () => {
    const { gm, player } = at;
    const timersDone = await watchTimers(player);
    const id = await startDistance(gm);
    await order(gm, id, { do: "answerFor", who: "everyone", totals: [15, 1, 6, 1] }, { do: "draw", roll: 1 });
    await expectWords(trackerOf(player)).toContain("Obstacle 2");
    await timersDone();
    await expect.poll(() => animationsOn(player)).toEqual([]);
    await closeWindows(player);
    await player.keyboard.press("Alt+h");
    await barOf(player, "Scout").waitFor();
    expect(await trackerOf(player).locator(".ct-arriving, .ct-moving, .ct-banner, .ct-flourish").count()).toBe(0);
  });
});
