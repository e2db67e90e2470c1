import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { listTexts } from "../../../tools/translations/catalogue";
import {
  barOf,
  cardsOf,
  cast,
  closeWindows,
  endChases,
  expectWords,
  fixDice,
  joinAsWriter,
  openTable,
  order,
  press,
  promptOf,
  reload,
  runningChases,
  selectTokens,
  setRollMode,
  setupOf,
  sitDown,
  startChase,
  startClock,
  trackerOf,
  updateToken,
  wordsOf,
} from "../support/index.js";

const read = (file) => JSON.parse(readFileSync(new URL(`../../../lang/${file}.json`, import.meta.url), "utf8"));
const wordsIn = (lang) => Object.fromEntries(listTexts(read(lang).CHASE_TRACKER));
const pairsIn = (lang) =>
  Object.entries(read(`tables/${lang}`).CHASE_TRACKER_TABLES).map(([key, own]) => [key.replaceAll("_", "."), own]);
const [EN, DE, FR] = ["en", "de", "fr"].map(wordsIn);
const filled = (text, data) => text.replace(/\{(\w+)\}/g, (_, name) => data[name]).replace(/\s/g, " ");

/** All that this user could read in the module's windows and cards, tooltips and folded parts included. */
const everythingOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".chase-tracker, .chase-tracker *")]
      .flatMap((element) => [
        element.matches(".chase-tracker") && element.textContent,
        element.dataset.tooltipText,
        element.ariaLabel,
      ])
      .join("\n"),
  );

/** The English that is left, of words that are long enough to be told from the language's own. */
function englishIn(text, lang) {
  const own = wordsIn(lang);
  const sentences = Object.entries(EN).flatMap(([key, words]) => (words === own[key] ? [] : words.split(/\{\w+\}/)));
  const rows = pairsIn(lang).flatMap(([english, translation]) => (translation.includes(english) ? [] : english));
  return [...sentences.filter(({ length }) => length > 14), ...rows.filter(({ length }) => length > 8)].filter(
    (words) => text.includes(words),
  );
}

describe("at a table with a French GM, a German player and an English one", () => {
  const at = {};
  beforeAll(async () => {
    at.table = await openTable({ system: "dnd5e" });
    at.gm = await joinAsWriter(at.table, "Gamemaster", { lang: "fr" });
    at.german = await at.table.join("Player1", { lang: "de" });
    at.english = await at.table.join("Player2");
  });
  afterEach(() => endChases(at.gm));
  afterAll(() => at.table.close());

  test("each reads a card in their own language, and it is stored readable in the GM's", async () => {
    const { gm, german, english } = at;
    const id = await startClock(gm, { risky: false });
    await order(gm, id, { do: "run", by: "scout" });
    for (const [page, words] of [
      [gm, FR],
      [german, DE],
      [english, EN],
    ])
      await expectWords(cardsOf(page).last()).toContain(filled(words["story.run.prey.success"], { name: "Scout" }));
    await expectWords(german.locator("#chat .message-sender").last()).toBe(DE["card.speaker"]);
    expect(at.table.world.messages.at(-1).content).toContain(filled(FR["story.run.prey.success"], { name: "Scout" }));

    await order(gm, id, { do: "undo" }, { do: "end", outcome: "escaped" });
    await expectWords(cardsOf(german)).toContain(DE["card.mark.undone"]);
    await reload(german);
    await expectWords(cardsOf(german)).toContain(DE["ending.escaped"]);
    expect(englishIn(await everythingOn(german), "de")).toEqual([]);
    expect(englishIn(await everythingOn(english), "de")).toContain(EN["ending.escaped"]);
    expect(await wordsOf(cardsOf(german))).not.toContain(FR["card.mark.undone"]);
  });

  test("a card that is told again keeps its secrets, as they change", async () => {
    const { gm, german } = at;
    const hunters = [cast("Cloaked Figure", { id: "spy" }), cast("Captain")];
    const id = await startClock(gm, { first: "hunters", hunters, veiled: true });
    await setRollMode(gm, "gm");
    await order(gm, id, { do: "obstacle", by: "spy", total: 77 });
    await setRollMode(gm, "public");
    await order(gm, id, { do: "pass", by: "captain" });
    await expectWords(cardsOf(german)).toContain(DE["roll.secret"]);
    await updateToken(gm, "Captain", { hidden: true });
    await expectWords(cardsOf(german).last()).not.toContain("Captain");
    await updateToken(gm, "Captain", { hidden: false });
    expect(await everythingOn(german)).not.toMatch(/Cloaked|Morwen|77/);
  });

  test("a ready route's hunter and a split's usual title reach each in their own language", async () => {
    const { gm, german, english } = at;
    const route = await gm.evaluate(async () => {
      const tables = (
        await Promise.all(
          game.packs.filter(({ documentName }) => documentName === "RollTable").map((pack) => pack.getDocuments()),
        )
      ).flat();
      return tables.find(({ flags }) => flags["chase-tracker"]?.hunter).uuid;
    });
    await startChase(gm, { rules: "points", route, prey: [cast("Scout")] });
    await expectWords(trackerOf(german)).toContain("Der stürzende Himmel");
    await expectWords(trackerOf(english)).toContain("The Falling Sky");
    await expectWords(trackerOf(gm)).toContain("Le Ciel qui tombe");
    await endChases(gm);
    const id = await startClock(gm, { prey: [cast("Scout"), cast("Mage")], hunters: [cast("Captain"), cast("Guard")] });
    await order(gm, id, { do: "split", runners: ["mage", "guard"] });
    for (const [page, words] of [
      [gm, FR],
      [german, DE],
      [english, EN],
    ])
      await expectWords(trackerOf(page)).toContain(words["split.defaultName"]);
  });

  test("so do the results of a profile, but for one that the GM has renamed", async () => {
    const { gm, german } = at;
    await selectTokens(gm, ["Scout", "Captain"]);
    await gm.locator('[data-tool="chase-tracker"]').click();
    await press(setupOf(gm), FR["settings.profiles.name"]);
    const editor = gm.locator("#chase-tracker-profiles");
    await editor.locator("[name$='.name']").first().fill("Maison");
    await editor.locator("[name$='.failure']").fill("un bide");
    await press(editor, FR["common.save"]);
    await closeWindows(gm);
    const id = await startClock(gm, { dice: "Maison", risky: true, prey: [cast("Scout", { actions: 2 })] });
    await order(gm, id, { do: "run", by: "scout", total: 15 }, { do: "run", by: "scout", total: 2 });
    await expectWords(cardsOf(german)).toMatch(new RegExp(`15 ${DE["dice.success"]}.*2 un bide`));
  });

  test("a row's dice are rolled once for all, and a GM's own words stay as they are", async () => {
    const { gm, german, english } = at;
    const id = await startChase(gm, { rules: "distance", prey: [cast("Scout")], hunters: [cast("Captain")] });
    const roll = await gm.evaluate(async () => {
      const table = await fromUuid("Compendium.chase-tracker.terrains.RollTable.chaseurban000000");
      return table.results.find(({ name }) => name.startsWith("The road splits")).range[0];
    });
    await fixDice(gm, [2]);
    await order(gm, id, { do: "draw", roll });
    const [, inGerman] = pairsIn("de").find(([words]) => words.startsWith("The road splits"));
    await expectWords(trackerOf(english)).toContain("The road splits 3 times");
    await expectWords(trackerOf(german)).toContain(inGerman.replace("1d3+1", "3"));
    await order(gm, id, { do: "redraw", obstacle: { name: "Un chat sur 2 toits", text: "Il dort." } });
    await expectWords(trackerOf(german)).toMatch(/Un chat sur 2 toits.*Il dort\./);
  });

  test("a copy of a ready route is edited in the GM's language, and what was left alone is still read in each", async () => {
    const { gm, german } = at;
    const [inFrench, inGerman] = ["fr", "de"].map((lang) => Object.fromEntries(pairsIn(lang)));
    const setup = setupOf(gm);
    await selectTokens(gm, ["Scout", "Captain"]);
    await gm.locator('[data-tool="chase-tracker"]').click();
    await press(setup, FR["setup.more"]);
    await setup.locator("[name=route]").selectOption({ label: inFrench["The Night of a Thousand Lanterns"] });
    await press(setup, FR["route.edit"]);
    const editor = gm.locator("#chase-tracker-route");
    await expectWords(editor).toContain(inFrench["Dumpling Row"].replace(/\s/g, " "));
    await editor.locator(".ct-foot .ct-primary").click();
    await gm.waitForFunction(() => game.tables.some(({ flags }) => flags["chase-tracker"]?.route));
    await closeWindows(gm);
    const route = await gm.evaluate(() => game.tables.find(({ flags }) => flags["chase-tracker"]?.route).uuid);
    await startClock(gm, { route, everyRound: true });
    await expectWords(trackerOf(german)).toContain(inGerman["Dumpling Row"]);
    await expectWords(barOf(german, "Scout")).toContain(inGerman["Vault the steamer baskets"]);
  });

  test("lengths and lists are written as the language writes them", async () => {
    const { gm, german } = at;
    await gm.evaluate(() => game.scenes.active.update({ "grid.units": "m" }).then(() => {}));
    await startChase(gm, {
      rules: "distance",
      gap: 4.5,
      prey: [cast("Scout"), cast("Mage")],
      hunters: [cast("Guard")],
    });
    await expectWords(cardsOf(german).last()).toMatch(/Scout und Mage.*4,5 m/);
  });

  test("a key that a language lacks falls back to English", async () => {
    const { german } = at;
    await german.evaluate(() => delete game.i18n.translations.CHASE_TRACKER.status.yours);
    await startClock(at.gm);
    await expectWords(trackerOf(german)).toContain(EN["status.yours"]);
  });
});

/** The words of elements that are wider than their box, or than their window. Some lines are meant to end in an ellipsis. */
const overflowing = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(".chase-tracker :is(button, label, p, small, strong), .chase-tracker .ct-scroll"),
    ].flatMap((element) => {
      const frame = element.closest(".window-content, .chat-message")?.getBoundingClientRect();
      const { width, left, right } = element.getBoundingClientRect();
      if (!frame || width <= 1 || element.closest(".ct-lead, .ct-head .ct-grow, .ct-who")) return [];
      const isOut = left < frame.left - 1 || right > frame.right + 1;
      return isOut || element.scrollWidth > Math.ceil(width) + 1 ? element.textContent.trim().slice(0, 60) : [];
    }),
  );

describe.each(["de", "fr"])("nothing overflows in %s", (lang) => {
  const words = wordsIn(lang);
  const at = sitDown({ system: "dnd5e", tab: { lang, viewport: { width: 1280, height: 600 } } });
  const pressKey = (page, key) => page.locator(`.chase-tracker [data-control="${key}"]`).last().click();
  async function expectToFit(page, id, widths) {
    for (const width of widths) {
      await page.evaluate(
        ([id, width]) => void foundry.applications.instances.get(id).setPosition({ width }),
        [id, width],
      );
      expect(await overflowing(page), `${id} at ${width} px`).toEqual([]);
    }
  }

  test.each(["clock", "distance", "points"])("in a %s chase, from its set-up to its ending", async (rules) => {
    const { gm, player } = at;
    await selectTokens(gm, ["Scout", "Mage", "Guard"]);
    await gm.keyboard.press("Alt+h");
    await setupOf(gm).getByText(words[`rules.${rules}.label`], { exact: true }).click();
    await pressKey(gm, "more");
    await setupOf(gm).getByText(words["setup.groups.dice"], { exact: true }).waitFor();
    await expectToFit(gm, "chase-tracker-setup", [420, 640]);
    await pressKey(gm, words["setup.start"]);
    await setupOf(gm).waitFor({ state: "detached" });
    const [id] = await runningChases(gm);
    if (rules === "distance") await order(gm, id, { do: "draw" });
    await pressKey(gm, words["more.label"]);
    await pressKey(gm, "group-options");
    await trackerOf(player).locator(".ct-standing").waitFor();
    for (const page of [gm, player]) await expectToFit(page, "chase-tracker", [420, 700]);
    await pressKey(gm, words["more.options"]);
    await promptOf(gm).waitFor();
    await order(gm, id, { do: "end", outcome: "caught" });
    await trackerOf(player).locator(".ct-finale").waitFor();
    for (const page of [gm, player]) await expectToFit(page, "chase-tracker", [420, 700]);
  });
});

describe.each(["de", "es", "fr", "pt-BR"])("in %s", (lang) => {
  const at = {};
  beforeAll(async () => {
    at.table = await openTable();
    at.gm = await joinAsWriter(at.table, "Gamemaster", { lang });
  });
  afterEach(() => endChases(at.gm));
  afterAll(() => at.table.close());

  test("only that language is loaded, beside the English that Foundry falls back on", async () => {
    const fetched = await at.gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const files = fetched.flatMap((address) => /chase-tracker\/lang\/(.*)\.json/.exec(address)?.[1] ?? []);
    expect(files.sort()).toEqual([lang, "en", `tables/${lang}`].sort());
  });

  test.each(["clock", "distance", "points"])("a %s chase on a ready route leaves no English", async (rules) => {
    const { gm } = at;
    const routes = await gm.evaluate(() =>
      game.packs.get("chase-tracker.routes").index.contents.map(({ uuid }) => uuid),
    );
    const route = routes[["clock", "distance", "points"].indexOf(rules)];
    const sides = { prey: [cast("Scout")], hunters: [cast("Captain")] };
    const own = {
      clock: { everyRound: true, risky: true, die: 20 },
      distance: { gap: 90 },
      points: { steady: "hunters", pace: 0.1 },
    };
    const id = await startChase(gm, { rules, route, ...sides, ...own[rules] });
    const commands = {
      clock: [{ do: "endRound" }, { do: "hazard", side: "prey" }],
      distance: [{ do: "draw" }, { do: "answerFor", who: "everyone", approaches: true }, { do: "draw" }],
      points: [
        { do: "attempt", by: "scout", total: 1 },
        { do: "show", place: 3 },
      ],
    };
    await order(gm, id, ...commands[rules]);
    await trackerOf(gm).locator(".ct-standing").first().waitFor();
    await trackerOf(gm)
      .getByRole("button", { name: wordsIn(lang)["recap.story"] })
      .click();
    await gm.locator(".ct-list .ct-card").first().waitFor();
    expect(englishIn(await everythingOn(gm), lang)).toEqual([]);
    await gm.locator('.ct-list [data-action="close"]').click();
  });
});
