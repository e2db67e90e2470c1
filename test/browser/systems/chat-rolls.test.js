import { describe, expect, test } from "vitest";
import {
  answer,
  askFor,
  buttonOf,
  cardOf,
  cast,
  chatOf,
  click,
  expectView,
  expectWords,
  fixDice,
  GENERATIONS,
  menuOf,
  order,
  play,
  rollInChat,
  selectTokens,
  setRollMode,
  sitDown,
  startClock,
  trackerOf,
  viewOf,
  wordsOf,
} from "../support/index.js";

const RUN = { do: "run", by: "scout" };
const ANSWER = "Use for the chase check";
const REPLACE = "Replace the last chase roll";

describe.each(GENERATIONS)("on v%i", (generation) => {
  const at = sitDown({ generation, players: 2 });
  const offer = (page) => buttonOf(trackerOf(page), "Use my");
  const start = (input) => startClock(at.gm, { dice: "d20", prey: [cast("Scout"), cast("Mage")], ...input });

  /** Which users are shown a figure anywhere: in chat, in the tracker and its story, or by the API. */
  async function whoSees(id, figure, told) {
    const seeing = [];
    for (const name of ["gm", "player", "other"]) {
      const page = at[name];
      await cardOf(page, told).waitFor();
      await expectWords(trackerOf(page)).toContain(told);
      await click(page, "The story so far");
      await page.locator(".application.chase-tracker:not(#chase-tracker)").getByText(told).first().waitFor();
      const html = await page
        .locator("#chat, .application.chase-tracker .window-content")
        .evaluateAll((all) => all.map(({ innerHTML }) => innerHTML));
      const everything = html.join() + JSON.stringify(await viewOf(page, id));
      if (new RegExp(`(?<![\\w.-])${figure}(?![\\w%]|\\.\\d)`).test(everything)) seeing.push(name);
    }
    return seeing;
  }

  test("a /r is offered to its roller's open check, and one click accepts it", async () => {
    const { gm, player, other } = at;
    const id = await start();
    await play(player, "Scout", "How to roll");
    await answer(player, {}, "Use my next roll in chat");
    await rollInChat(other, "/r 1d20", [20]);
    await rollInChat(player, "/r 19", []);
    expect([await offer(player).count(), await offer(other).count(), await offer(gm).count()]).toEqual([0, 0, 0]);
    await rollInChat(player, "/r 1d20 + 2", [11]);
    await expectWords(offer(player)).toBe("Use my 13");
    expect((await viewOf(gm, id)).score.prey).toBe(0);
    await offer(player).click();
    await expectWords(cardOf(other, "Scout runs on")).toContain("rolled in chat 13");
  });

  test("the GM's /r is offered to an NPC's check, whichever token is selected", async () => {
    const { gm } = at;
    await askFor(gm, await start({ first: "hunters" }), { do: "run", by: "captain" });
    await selectTokens(gm, ["Scout"]);
    await rollInChat(gm, "/r 1d20", [14]);
    await expectWords(offer(gm)).toBe("Use my 14");
    await selectTokens(gm, []);
  });

  test("the context menu uses an earlier roll once, for its roller or the GM", async () => {
    const { gm, player, other } = at;
    const id = await start();
    const [first, second] = [await rollInChat(player, "/r 1d20", [4]), await rollInChat(player, "/r 1d20", [16])];
    expect(await wordsOf(await menuOf(player, first))).not.toContain(ANSWER);
    await askFor(gm, id, RUN, player);
    await order(gm, id, { do: "ask", action: { ...RUN, by: "mage" } });
    await expectWords(trackerOf(other)).toContain("Mage is to roll");
    expect(await wordsOf(await menuOf(other, first))).not.toContain(ANSWER);
    await (await menuOf(gm, first)).getByText(ANSWER).click();
    await answer(gm, {}, "Scout");
    await expectWords(cardOf(player, "stumbles")).toContain("rolled in chat 4");
    expect(await wordsOf(await menuOf(gm, first))).not.toMatch(new RegExp(`${ANSWER}|${REPLACE}`));
    await (await menuOf(player, second)).getByText(REPLACE).click();
    await click(gm, "Accept");
    await expectView(gm, id).toMatchObject({ score: { prey: 1 } });
  });

  test.each([
    { command: "/gmr", label: "Use my 77", seeing: ["gm", "player"] },
    { command: "/br", label: "Use my hidden roll", seeing: ["gm"] },
    { command: "/sr", label: "Use my 77", seeing: ["gm", "player"] },
  ])("the total of a $command stays with the GM and those who could see it", async ({ command, label, seeing }) => {
    const { gm, player } = at;
    const id = await start({ prey: [cast("Scout", { numbers: { athletics: 60 } }), cast("Mage")] });
    await askFor(gm, id, { do: "obstacle", by: "scout" }, player);
    await rollInChat(player, `${command} 1d20 + 60`, [17]);
    await expectWords(offer(player)).toBe(label);
    await offer(player).click();
    expect(await whoSees(id, 77, "Scout creates an obstacle")).toEqual(seeing);
  });

  test.each([
    { who: "player", mode: "public", seeing: ["gm", "player", "other"] },
    { who: "player", mode: "gm", seeing: ["gm", "player"] },
    { who: "player", mode: "blind", seeing: ["gm"] },
    { who: "player", mode: "self", seeing: ["player"] },
    { who: "gm", mode: "gm", seeing: ["gm"] },
    { who: "gm", mode: "blind", seeing: ["gm"] },
    { who: "gm", mode: "self", seeing: ["gm"] },
  ])("a button pressed by the $who rolls in the $mode mode", async ({ who, mode, seeing }) => {
    const page = at[who];
    const numbers = { athletics: 60 };
    const sides = { prey: [cast("Scout", { numbers })], hunters: [cast("Captain", { numbers })] };
    const id = await start({ ...sides, first: who === "gm" ? "hunters" : "prey" });
    const name = who === "gm" ? "Captain" : "Scout";
    await setRollMode(page, mode);
    await fixDice(page, [17]);
    await play(page, name, "Block the way");
    const seen = await whoSees(id, 77, `${name} creates an obstacle`);
    await setRollMode(page, "public");
    expect(seen).toEqual(seeing);
  });

  test("an NPC's automatic defence follows the GM's mode, and the attack the player's", async () => {
    const { gm, player, other } = at;
    const id = await start({ dice: "osr", hunters: [cast("Captain", { numbers: { defense: 73 } })] });
    await setRollMode(gm, "gm");
    await fixDice(gm, [4]);
    await fixDice(player, [5]);
    await play(player, "Scout", "Attack");
    const seen = await whoSees(id, 77, "Scout misses Captain");
    await setRollMode(gm, "public");
    expect(seen).toEqual(["gm"]);
    expect(await wordsOf(chatOf(other))).toMatch(/5 \+3 8 Captain.* rolled in secret/);
  });
});
