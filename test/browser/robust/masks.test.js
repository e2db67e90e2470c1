import { describe, expect, test } from "vitest";
import {
  act,
  answer,
  buttonOf,
  cardOf,
  cast,
  chooseFromMore,
  chooseRuling,
  click,
  deleteToken,
  expectView,
  expectWords,
  findBar,
  GENERATIONS,
  heroes,
  joinAsWriter,
  openSetup,
  order,
  press,
  pressStart,
  publicCardsOf,
  reload,
  runningChases,
  setRollMode,
  setSetting,
  sitAlone,
  startClock,
  startDistance,
  tokensNamed,
  trackerOf,
  trackerTextOf,
  untilDecided,
  updateActor,
  updateToken,
  viewOf,
  windowOf,
} from "../support/index.js";

/** The tracker and every card, as a player's page has them. */
const shownTo = async (page) =>
  (await page.locator("#chase-tracker, #chat").evaluateAll((all) => all.map(({ innerHTML }) => innerHTML))).join();
const expectShown = (page) => expect.poll(() => shownTo(page));
const START = /^\W*Start$/;

describe("a name that players have not been shown stays hidden", () => {
  test("when its hidden token is deleted, also after a reload, while one that was in sight keeps its name", async () => {
    const { gm, player } = await sitAlone();
    const id = await startClock(gm, { hunters: [cast("Captain"), cast("Guard")] });
    await updateToken(gm, "Captain", { hidden: true });
    await updateToken(gm, "Guard", { name: "Sergeant" });
    for (const name of ["Captain", "Sergeant"]) await deleteToken(gm, name);
    for (const page of [gm, player]) await reload(page);
    await order(gm, id, { do: "endTurn" }, { do: "endTurn" });
    await cardOf(player, "Sergeant closes in").waitFor();
    await expectShown(player).not.toMatch(/Captain|portraits\/7/);
    await chooseRuling(gm, "Captain", "Mask Captain");
    await expectShown(player).toContain("Captain closes in");
  });

  test("when only one token of a merged group is revealed", async () => {
    const { gm, player } = await sitAlone();
    const [guard, ...others] = await tokensNamed(gm, "Guard");
    for (const token of others) await deleteToken(gm, token);
    await updateToken(gm, guard, { hidden: true });
    await openSetup(gm, ["Scout", "Guard", "Cloaked Figure"]);
    const id = await pressStart(gm);
    expect((await viewOf(gm, id)).runners[1].name).toBe("Guard & Cloaked Figure");
    await updateToken(gm, guard, { hidden: false });
    await untilDecided(gm, id);
    await cardOf(player, "has an idea").waitFor();
    expect(await shownTo(player)).not.toContain("Cloaked");
    await updateToken(gm, "Cloaked Figure", { hidden: false });
    await expectShown(player).toContain("Guard &amp; Cloaked Figure");
  });

  test("when its group has a member with no token, in a saved set-up and in play", async () => {
    const { gm, player } = await sitAlone();
    const setup = await openSetup(gm, ["Scout", "Captain"]);
    await setup.locator('input[name="hunters"]').fill("Wolf");
    await gm.keyboard.press("Enter");
    await setup.getByText("Captain & Wolf").first().waitFor();
    await press(setup, "Save for later");
    await answer(gm, { Name: "Ambush" }, "Save");
    await updateToken(gm, "Captain", { name: "Beggar" });
    await pressStart(gm, START);
    await expectShown(player).toContain("Beggar &amp; Wolf");
    expect(await shownTo(player)).not.toContain("Captain");
    await updateToken(gm, "Beggar", { name: "Cat" });
    await expectShown(player).toContain("Cat &amp; Wolf");
  });

  test("when it was given another in a split chase that is then deleted", async () => {
    const { gm, player } = await sitAlone();
    const first = await startClock(gm, { prey: heroes(2), hunters: [cast("Guard"), cast("Cloaked Figure")] });
    await order(gm, first, { do: "split", runners: ["mage", "cloaked figure"] });
    const second = (await runningChases(gm)).find((id) => id !== first);
    await order(gm, second, { do: "edit", runner: "cloaked figure", name: "Beggar" });
    await updateToken(gm, "Cloaked Figure", { hidden: false });
    await order(gm, second, { do: "end", outcome: "escaped" });
    await chooseFromMore(gm, "Past chases");
    await press(windowOf(gm, "Past chases").locator(".ct-notice", { hasText: "got away" }), "Delete");
    await answer(gm, {}, "Delete");
    await reload(gm);
    await order(gm, first, { do: "options", veiled: true }, { do: "run", by: "scout" });
    await cardOf(player, "Scout runs on").waitFor();
    expect(await shownTo(player)).not.toContain("Cloaked");
  });

  test("on the first chase's cards when it is masked after a split, whatever becomes of the second chase", async () => {
    const { gm, player } = await sitAlone();
    const first = await startClock(gm, { prey: heroes(2), hunters: [cast("Guard"), cast("Captain")] });
    const splitAndMask = async () => {
      await order(gm, first, { do: "split", runners: ["mage", "captain"], name: "Sewers" });
      const second = (await runningChases(gm)).find((id) => id !== first);
      await order(gm, second, { do: "edit", runner: "captain", masked: true });
      await expectShown(player).not.toContain("Captain");
      return second;
    };
    await order(gm, await splitAndMask(), { do: "undo" });
    await order(gm, first, { do: "undo" });
    await expectView(player, first).toMatchObject({ runners: [{}, {}, {}, { name: "Someone unseen" }] });
    await order(gm, first, { do: "edit", runner: "captain", masked: false });
    await expectShown(player).toContain("Captain");

    await order(gm, await splitAndMask(), { do: "end", outcome: "escaped" });
    await chooseFromMore(gm, "Past chases");
    await press(windowOf(gm, "Past chases").locator(".ct-notice", { hasText: "got away" }), "Delete");
    await answer(gm, {}, "Delete");
    await order(gm, first, { do: "options", veiled: true }, { do: "run", by: "scout" });
    await cardOf(player, "Scout runs on").waitFor();
    expect(await shownTo(player)).not.toContain("Captain");
  });

  test("when undo takes back the joining of a runner who was masked afterwards", async () => {
    const { gm, player } = await sitAlone();
    const id = await startClock(gm);
    await order(gm, id, { do: "add", side: "hunters", runner: { id: "wolf", name: "Werewolf" } });
    await chooseRuling(gm, "Werewolf", "Mask Werewolf");
    expect(await buttonOf(trackerOf(gm), "Undo").getAttribute("data-tooltip-text")).toContain("stays so");
    for (let count = 0; count < 2; count++) await click(gm, "Undo");
    await expectWords(cardOf(player, "joins the hunters")).toContain("Undone");
    expect(await shownTo(player)).not.toContain("Werewolf");
  });

  test("while pf2e keeps the token's name from players", async () => {
    const { gm, player } = await sitAlone({ system: "pf2e" });
    await updateToken(gm, "Captain", { displayName: 20 });
    await startClock(gm);
    await expectShown(player).toContain("Captain");
    await gm.evaluate(() => game.settings.set("pf2e", "metagame_tokenSetsNameVisibility", true));
    await expectShown(player).not.toContain("Captain");
    await updateToken(gm, "Captain", { displayName: 30 });
    await expectShown(player).toContain("Captain");
  });
});

test("a name and a picture follow their token, unless the GM typed the name", async () => {
  const { gm, player } = await sitAlone();
  await updateToken(gm, "Cloaked Figure", { name: "Duchess" });
  await openSetup(gm, ["Scout", "Duchess"]);
  await pressStart(gm);
  await updateToken(gm, "Duchess", { name: "Beggar", "texture.src": "portraits/3.svg" });
  await updateToken(gm, "Beggar", { hidden: false });
  await expectWords(cardOf(player, "The chase is on")).toContain("Chasing: Beggar");
  expect(await shownTo(player)).not.toMatch(/Duchess|portraits\/8/);
  await chooseRuling(gm, "Beggar", "Edit");
  await answer(gm, { Name: "The stranger" }, "Save");
  await updateToken(gm, "Beggar", { name: "Wolf", "texture.src": "portraits/4.svg" });
  await expectShown(player).toContain("portraits/4.svg");
  expect(await trackerTextOf(player)).toContain("The stranger");
  expect(await shownTo(player)).not.toContain("Wolf");
});

test("a masked runner has no tag for how it travels, and secret fatigue is on no card or track", async () => {
  const { gm, player } = await sitAlone();
  const id = await startDistance(gm, { hunters: [cast("Cloaked Figure", { id: "figure", mode: "flying" })] });
  await order(gm, id, { do: "dash", by: "scout", total: 9, fatigue: 1 });
  await setRollMode(gm, "blind");
  await order(gm, id, { do: "pursue", by: "figure", total: 9, fatigue: 777 });
  await expectWords(trackerOf(gm)).toMatch(/Flying.*777/);
  await cardOf(player, "After").waitFor();
  await order(gm, id, { do: "options", name: "Onward" });
  await expectWords(trackerOf(player)).toContain("Onward");
  expect(await shownTo(player)).not.toMatch(/Flying|777/);
});

test("the ending has its own unmask and unveil", async () => {
  const { gm, player } = await sitAlone();
  const id = await startClock(gm, { veiled: true, hunters: [cast("Cloaked Figure")] });
  await order(gm, id, { do: "end", outcome: "caught", text: "At last" });
  await click(gm, "Unmask Cloaked Figure");
  await click(gm, "Unveil the lead");
  await expectWords(cardOf(player, "The chase is on")).toMatch(/Chasing: Cloaked Figure.*moves the clock/);
  expect(await trackerTextOf(player)).toMatch(/The prey are caught![^]*At last/);
});

test("a saved set-up's label is in no title, and it keeps up with its tokens", async () => {
  const { table, gm, player } = await sitAlone();
  await press(await openSetup(gm, ["Scout", "Mage", "Captain", "Cloaked Figure"]), "Save for later");
  await answer(gm, { Name: "The Duchess betrays them" }, "Save");
  await updateToken(gm, "Cloaked Figure", { name: "Beggar", hidden: false });
  await updateToken(gm, "Captain", { hidden: true });
  await deleteToken(gm, "Captain");
  const id = await pressStart(gm, START);
  await expectWords(cardOf(player, "The chase is on")).toContain("Chasing: Someone unseen and Beggar");
  await order(gm, id, { do: "end", outcome: "caught" });
  await click(gm, "Save to the journal");
  await player.waitForFunction(() => game.journal.size === 1);
  expect((await shownTo(player)) + JSON.stringify(table.world.journal)).not.toMatch(/Duchess|Cloaked|Captain/);
});

test("a set-up saved by 0.1.0 starts without its label, and masks a name that its token has lost", async () => {
  const { gm, player } = await sitAlone();
  const [[scout], [figure]] = await Promise.all(["Scout", "Cloaked Figure"].map((name) => tokensNamed(gm, name)));
  const name = "The Duchess betrays them";
  const sides = {
    prey: [{ token: scout, name: "Scout" }],
    hunters: [{ token: figure, name: "Duchess", masked: true }],
  };
  await setSetting(gm, "prepared", [{ id: "old", name, input: { rules: "clock", terrain: "forest", name, ...sides } }]);
  await updateToken(gm, figure, { hidden: false });
  await openSetup(gm, []);
  await pressStart(gm, START);
  await expectWords(trackerOf(player)).toMatch(/Forest.*Scout.*Someone unseen/);
  expect(await shownTo(player)).not.toContain("Duchess");
});

test("a player who has lost a runner does not get it back when its actor is deleted", async () => {
  const { table, gm, player } = await sitAlone();
  const id = await startClock(gm);
  await updateActor(gm, "Scout", { ownership: { [table.userId("Player1")]: 0 } });
  await gm.evaluate(async () => void (await game.actors.getName("Scout").delete()));
  await reload(player);
  expect(await act(player, id, { do: "run", by: "scout" })).toEqual({
    ok: false,
    reason: "Scout is not yours to play.",
  });
});

test.for(GENERATIONS)(
  "a tab that reconnects learns of hidden and deleted tokens, and of owners (v%i)",
  async (generation) => {
    const { table, gm, player } = await sitAlone({ generation });
    const playerId = table.userId("Player1");
    await gm.evaluate(
      (user) =>
        game.actors
          .getName("Guard")
          .update({ ownership: { [user]: 3 } })
          .then(Boolean),
      playerId,
    );
    const id = await startClock(gm, {
      prey: [cast("Scout"), cast("Guard")],
      hunters: [cast("Captain"), cast("Driver")],
    });
    await (await findBar(player, "Guard")).waitFor();
    for (const user of ["Gamemaster", "Player1"]) table.disconnect(user);
    const assistant = await joinAsWriter(table, "Assistant");
    for (const name of ["Captain", "Driver"]) await updateToken(assistant, name, { hidden: true });
    await deleteToken(assistant, "Driver");
    await assistant.evaluate(async () => {
      for (const name of ["Scout", "Guard"])
        await game.actors.getName(name).update({ ownership: { default: 0 } }, { recursive: false, diff: false });
    });
    await assistant.close();
    for (const user of ["Gamemaster", "Player1"]) table.reconnect(user);
    for (const page of [gm, player])
      await expectView(page, id).toMatchObject({
        runners: [{ npc: true }, { npc: true }, { masked: true }, { masked: true }],
      });
    await order(gm, id, { do: "endRound" });
    expect(
      publicCardsOf(table, id)
        .map(({ content }) => content)
        .join(),
    ).not.toMatch(/Captain|Driver/);
    expect(await trackerTextOf(player)).not.toMatch(/Captain|Driver/);
  },
);
