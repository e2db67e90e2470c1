import { expect, test } from "vitest";
import {
  buttonOf,
  click,
  expectNotices,
  GENERATIONS,
  noticesOf,
  order,
  play,
  sitAlone,
  startClock,
  trackerOf,
} from "../support/index.js";

const NOTICE = "Chase Tracker ran into an unexpected error. Copy details for a bug report";

async function copyReport(page) {
  await buttonOf(page.locator("#notifications"), "Copy details").click();
  await expectNotices(page).toContain("on your clipboard");
  return page.evaluate(() => globalThis.practiceTable.copied.at(-1));
}

/** Makes a member of one of Foundry's objects throw, as a version that the module has never met might. */
const breakMember = (page, owner, member, message) =>
  page.evaluate(
    ([owner, member, message]) =>
      void Object.defineProperty(
        owner.split(".").reduce((within, name) => within[name], globalThis),
        member,
        {
          get() {
            throw new TypeError(message);
          },
        },
      ),
    [owner, member, message],
  );

test.for(GENERATIONS)(
  "a click that fails gives one notice, which copies versions and cause (v%i)",
  async (generation) => {
    const { table, gm, player } = await sitAlone({ generation });
    table.expectFault("No dice <here>");
    await startClock(gm, { risky: true });
    await breakMember(player, "Roll.prototype", "evaluate", "No dice <here>");
    await play(player, "Scout", "Flee");
    await play(player, "Scout", "Flee");
    expect(await noticesOf(player)).toEqual([NOTICE]);
    const report = await copyReport(player);
    expect(report).toMatch(
      new RegExp(`^Foundry: ${generation}\\.\\d+\nSystem: worldbuilding \\d.*\nModules: chase-tracker \\d`),
    );
    expect(report).toContain("TypeError: No dice <here>");
    expect(report).not.toContain(table.url);
    await play(player, "Scout", "Flee");
    expect((await noticesOf(player)).at(-1)).toBe(NOTICE);
  },
);

test("an error in the writer's tab gives one notice there, and one to the sender", async () => {
  const { table, gm, player } = await sitAlone();
  table.expectFault("No messages");
  await startClock(gm, { risky: false });
  await breakMember(gm, "game.messages", "contents", "No messages");
  await play(player, "Scout", "Flee");
  await click(gm, "End round");
  for (const page of [gm, player]) {
    expect(await noticesOf(page)).toEqual([NOTICE]);
    expect(await copyReport(page)).toContain("No messages");
  }
});

test("so does an error in a repaint or in a hook", async () => {
  const { table, gm, player } = await sitAlone();
  table.expectFault("No templates");
  table.expectFault("No flags");
  const id = await startClock(gm);
  await trackerOf(player).waitFor();
  await breakMember(player, "foundry.applications.api.ApplicationV2.prototype", "_updateFrame", "No templates");
  await order(gm, id, { do: "adjust", clock: 2 });
  await expectNotices(player).toBe(NOTICE);
  await breakMember(gm, "game.scenes.active", "flags", "No flags");
  await gm.evaluate(() => void Hooks.callAll("updateScene", game.scenes.active, {}));
  await expectNotices(gm).toBe(NOTICE);
  expect(await copyReport(gm)).toContain("No flags");
});

test("another package's error, and a refusal that a macro ignores, give no notice", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  table.expectFault("Not ours");
  table.expectFault(/prey/);
  await gm.addScriptTag({
    content: `Hooks.on("chaseTracker.start", () => { throw new Error("Not ours"); });
      //# sourceURL=${table.url}/modules/other/main.js`,
  });
  await startClock(gm);
  const ignored = gm.waitForEvent("pageerror");
  await gm.evaluate(() => void game.modules.get("chase-tracker").api.start({}));
  await ignored;
  expect(await noticesOf(gm)).toEqual([]);
});
