// Six against five on a laptop: what is in view, and where the keyboard is.
import { describe, expect, test } from "vitest";
import {
  buttonOf,
  cast,
  chooseFromMore,
  chooseRuling,
  click,
  closeWindows,
  expectNotices,
  expectWords,
  findRuling,
  forgetNotices,
  heroes,
  noticesOf,
  openSetup,
  order,
  play,
  PREY_FIRST,
  promptOf,
  reload,
  sitDown,
  startClock,
  startDistance,
  startLongClock,
  trackerOf,
} from "../support/index.js";

const at = sitDown({ system: "dnd5e", tab: { viewport: { width: 1366, height: 768 } } });
const prey = heroes(6);
const hunters = [cast("Captain"), ...[1, 2, 3, 4].map((number) => ({ id: `guard${number}`, name: `Guard ${number}` }))];
const canal = {
  name: "A canal",
  text: "Black water, and a barge that is just pulling away.",
  points: 9,
  approaches: ["Leap it", "Hail the barge", "Swing across"].map((label) => ({ label, check: "run", difficulty: 12 })),
  mishap: { text: "Soaked.", damage: "1d6" },
};
const OPTIONS = {
  clock: { risky: true, everyRound: true },
  distance: { gap: 30, gambits: true },
  points: { steady: null, lead: 2 },
};
const DEEDS = { clock: "run", distance: "dash", points: "attempt" };
const bigViewOf = (page) => page.locator("#chase-tracker-big");

/** Those that match and have nothing over their centre. */
const uncovered = (window, selector) =>
  window.locator(selector).evaluateAll(
    (elements) =>
      elements.filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).length,
  );

async function start(rules, places = 6) {
  const route = Array(places).fill(canal);
  await at.start({ rules, prey, hunters, route, ...OPTIONS[rules] }, rules === "clock" ? PREY_FIRST : []);
  if (rules === "distance") await order(at.gm, at.id, { do: "draw" });
}

test.for(Object.keys(OPTIONS))("in a %s chase the GM has at most 30 buttons in view", async (rules) => {
  const { gm } = at;
  const count = () => uncovered(trackerOf(gm), ".ct-body button");
  await start(rules, 12);
  await expectWords(trackerOf(gm)).toContain("Yours to play: Mage");
  const counts = [await count()];
  await order(gm, at.id, ...prey.map(({ id: by }) => ({ do: DEEDS[rules], by, approach: 0, total: 11 })));
  await expectWords(trackerOf(gm)).toContain("Yours to play: Captain");
  counts.push(await count());
  await click(gm, "Act or rule for Captain");
  counts.push(await count());
  expect(Math.max(...counts), String(counts)).toBeLessThanOrEqual(30);
});

test.for(Object.keys(OPTIONS))("in a %s chase no face is covered, in any view", async (rules) => {
  const { player } = at;
  await start(rules);
  await expectWords(trackerOf(player)).toContain("Your move");
  const counts = [await uncovered(trackerOf(player), ".ct-racer .ct-face")];
  await click(player, "Slim strip");
  counts.push(await uncovered(trackerOf(player), ".ct-racer .ct-face"));
  await click(player, "Whole window");
  await click(player, "Big view");
  counts.push(await uncovered(bigViewOf(player), ".ct-racer .ct-face"));
  expect(counts).toEqual([11, 11, 11]);
});

test("five raised hands leave a player's buttons in view", async () => {
  const { gm, player } = at;
  await start("clock");
  await order(
    gm,
    at.id,
    ...prey.slice(1).map(({ id: by }) => ({ do: "hand", by, text: "I have a plan. ".repeat(30) })),
  );
  await expectWords(trackerOf(player)).toContain("Minstrel has an idea");
  expect(await uncovered(trackerOf(player), ".ct-bar button")).toBe(
    await trackerOf(player).locator(".ct-bar button").count(),
  );
});

test("a long idea leaves its obstacle's number in view", async () => {
  const { gm, player } = at;
  const id = await startClock(gm, { first: "hunters", everyRound: true });
  await order(gm, id, {
    do: "obstacle",
    by: "captain",
    total: 16,
    text: "I tip over every barrel in the street. ".repeat(20),
  });
  await expectWords(trackerOf(player).locator(".ct-terms")).toContain("needs 16");
  expect(await uncovered(trackerOf(player), ".ct-hindrance .ct-terms")).toBe(1);
});

test.for([300, 900, 2000])("the big view cuts off neither its news nor %i characters to read aloud", async (length) => {
  const { gm } = at;
  const text = "The bridge groans under the carts. ".repeat(60).slice(0, length);
  await at.start({ rules: "distance", prey, hunters, gap: 40 });
  await click(gm, "Big view");
  const cutOff = () =>
    bigViewOf(gm)
      .locator(".ct-body")
      .evaluate((body) =>
        [body, ...body.querySelectorAll(".ct-scenery, .ct-wording, .ct-ticker")].flatMap((one) =>
          one.scrollHeight > one.clientHeight + 2 ? one.className : [],
        ),
      );
  await order(gm, at.id, { do: "draw", obstacle: { name: "The old bridge", text } });
  await expectWords(bigViewOf(gm)).toContain("The bridge groans");
  expect(await cutOff()).toEqual([]);
  await order(gm, at.id, { do: "answerFor", who: "everyone" });
  await expectWords(bigViewOf(gm).locator(".ct-ticker")).toMatch(/Minstrel (gains|loses|keeps)/);
  expect(await cutOff()).toEqual([]);
});

test.for([1, 6])("the chart of %i prey has clear labels, and a legend that fits its lines", async (count) => {
  const { gm } = at;
  const runners = heroes(count);
  await at.start({ rules: "distance", prey: runners, hunters: [cast("Captain")], gap: 6, escape: 12, tiring: false });
  for (const totals of [
    [19, 1, 12, 9, 30, 14],
    [2, 9, 9, 4, 9, 10],
    [22, 9, 30, 9, 9, 9],
  ]) {
    const running = (await at.view()).runners.filter(({ state }) => state === "running");
    await order(gm, at.id, { do: "draw", obstacle: { name: "A lane" } });
    for (const { id: by, side } of running)
      await order(
        gm,
        at.id,
        side === "prey"
          ? { do: "dash", by, total: totals[runners.findIndex(({ id }) => id === by)] }
          : { do: "pursue", by, total: 10 },
      );
  }
  await order(gm, at.id, { do: "end", outcome: "caught" });
  const faults = await trackerOf(gm)
    .locator(".ct-chart")
    .evaluate((chart) => {
      const meets = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const [whole, labels] = [chart.getBoundingClientRect(), [...chart.querySelectorAll("text")]];
      return labels.flatMap((label) => {
        const box = label.getBoundingClientRect();
        const isClipped =
          box.left < whole.left || box.right > whole.right || box.top < whole.top || box.bottom > whole.bottom;
        const others = [...chart.querySelectorAll("text, line, polyline, circle")].filter((one) => one !== label);
        return isClipped || others.some((one) => meets(box, one.getBoundingClientRect())) ? label.textContent : [];
      });
    });
  expect(faults).toEqual([]);
  const strokesOf = (lines) =>
    trackerOf(gm)
      .locator(`${lines} polyline`)
      .evaluateAll((all) => all.map((one) => getComputedStyle(one)).map((one) => one.stroke + one.strokeDasharray));
  const strokes = await strokesOf(".ct-chart");
  expect(new Set(strokes).size).toBe(count);
  expect(await strokesOf(".ct-legend")).toEqual(count > 1 ? strokes : []);
});

describe("the strip", () => {
  test("has the obstacles left, and the buttons of an absent player", async () => {
    const { gm } = at;
    await start("distance");
    await click(gm, "Slim strip");
    await expectWords(trackerOf(gm)).toContain("6 more obstacles");
    await play(gm, "Healer", "Leap it");
    await click(gm, "Whole window");
    await at.reaches({ runners: { healer: { answer: "dash" } } });
  });

  test("stays where it was put, after the whole window and a reload", async () => {
    const { gm, player } = at;
    await startDistance(gm);
    await click(player, "Slim strip");
    const placeOf = async () => {
      const { x, y } = await trackerOf(player).boundingBox();
      return [Math.round(x), Math.round(y)];
    };
    const [x, y] = await placeOf();
    await player.mouse.move(x + 200, y + 10);
    await player.mouse.down();
    await player.mouse.move(260, 560, { steps: 3 });
    await player.mouse.up();
    await click(player, "Whole window");
    expect((await placeOf())[1]).toBeLessThan(550);
    await click(player, "Slim strip");
    expect(await placeOf()).toEqual([60, 550]);
    await reload(player);
    await expect.poll(placeOf).toEqual([60, 550]);
    await click(player, "Whole window");
  });
});

test("a player whose tracker is closed is told of their move, once, and it stays closed", async () => {
  const { gm, player } = at;
  const id = await startClock(gm, { first: "hunters", prey: heroes(2) });
  await trackerOf(player).waitFor();
  await closeWindows(player);
  await forgetNotices(player);
  await order(gm, id, { do: "endTurn" }, { do: "pass", by: "mage" });
  await expectNotices(player).toContain("It is your move in the chase");
  await player.getByText("Mage passes").first().waitFor();
  expect([(await noticesOf(player)).length, await trackerOf(player).count()]).toEqual([1, 0]);
});

test("three quick clicks on Undo take back three steps, and say so", async () => {
  const { gm } = at;
  const id = await startLongClock(gm);
  await order(gm, id, ...Array(4).fill({ do: "run", by: "scout" }));
  await buttonOf(trackerOf(gm), "Undo").click({ clickCount: 3 });
  await expectWords(trackerOf(gm)).toContain("3 steps undone");
  await at.reaches({ score: { prey: 1 } });
});

test("a tooltip keeps its lines apart", async () => {
  const { gm } = at;
  await startClock(gm);
  await buttonOf(trackerOf(gm), "Slim strip").hover();
  await expect.poll(() => gm.locator("#tooltip.active").innerText()).toMatch(/^Slim strip\n\w/);
});

test("prompts close when their chase ends", async () => {
  const { gm, player } = at;
  const id = await startClock(gm);
  await play(player, "Scout", "How to roll");
  await chooseRuling(gm, "Captain", "Edit");
  for (const page of [gm, player]) await promptOf(page).waitFor();
  await order(gm, id, { do: "end", outcome: "escaped" });
  for (const page of [gm, player]) await promptOf(page).waitFor({ state: "detached" });
});

describe("the keyboard is in a window, with a ring around it", () => {
  /** The window that has the focus, if that can be seen. */
  const focusOf = (page) =>
    page.evaluate(() => {
      const focused = document.activeElement;
      const { outlineStyle } = getComputedStyle(focused);
      const hasRing = outlineStyle !== "none" || getComputedStyle(focused, "::after").borderTopWidth === "2px";
      return hasRing && focused.checkVisibility() && focused.closest(".chase-tracker")?.id;
    });
  const expectFocus = (page, id = "chase-tracker") => expect.poll(() => focusOf(page)).toBe(id);
  const enter = (within, label) => buttonOf(within, label).press("Enter");

  test("after Start, Alt+H, and the big view", async () => {
    const { gm } = at;
    await enter(await openSetup(gm, ["Scout", "Captain"]), "Start the chase");
    await expectFocus(gm);
    await closeWindows(gm);
    await gm.mouse.click(150, 400);
    await gm.keyboard.press("Alt+h");
    await expectFocus(gm);
    await enter(trackerOf(gm), "Big view");
    await expectFocus(gm, "chase-tracker-big");
    await bigViewOf(gm).locator("[data-action=close]").press("Enter");
    await expectFocus(gm);
  });

  test("after a ruling, a requested roll, a prompt from a menu, and the ending", async () => {
    const { gm, player } = at;
    const id = await startLongClock(gm);
    await order(gm, id, { do: "hand", by: "scout", text: "I climb" });
    await enter(trackerOf(gm), "Rule on it");
    await enter(promptOf(gm), "Ask the player");
    await expectFocus(gm);
    await enter(trackerOf(player), /^\W*Roll/);
    await at.reaches({ checks: [] });
    await expectFocus(player);
    await (await findRuling(gm, "Hound", "Edit")).press("Enter");
    await promptOf(gm).getByRole("textbox").first().press("Escape");
    await expectFocus(gm);
    await chooseFromMore(gm, "End the chase");
    await enter(promptOf(gm), "The prey get away");
    await expectWords(trackerOf(gm)).toContain("The prey got away");
    await expectFocus(gm);
  });

  test("after a fork", async () => {
    const { player } = at;
    await at.start({
      rules: "points",
      prey: heroes(1),
      hunters: [cast("Captain")],
      lead: 1,
      behind: true,
      route: [[canal, { ...canal, name: "A roof" }], canal],
    });
    await enter(trackerOf(player), "A roof");
    await buttonOf(trackerOf(player), "Leap it").waitFor();
    await expectFocus(player);
  });
});
