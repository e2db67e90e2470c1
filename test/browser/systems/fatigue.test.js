import { describe, expect, test } from "vitest";
import {
  buttonOf,
  cast,
  chooseRuling,
  click,
  expectWords,
  order,
  readActors,
  sitDown,
  startDistance,
  trackerOf,
  updateActor,
  viewOf,
} from "../support/index.js";

const TAKE = /Take \d+ off health/;

async function tire(gm, name, fatigue, input) {
  const id = await startDistance(gm, { prey: [cast(name)], ...input });
  const [, hunter] = (await viewOf(gm, id)).runners;
  await order(
    gm,
    id,
    { do: "dash", by: name.toLowerCase(), total: 9, fatigue },
    { do: "pursue", by: hunter.id, total: 9, fatigue: 0 },
  );
  return id;
}

describe.each(["dnd5e", "pf2e"])("in %s", (system) => {
  const at = sitDown({ system, players: 0, assistant: true });
  const expectHealth = () => expect.poll(async () => (await readActors(at.gm, "Brawler", "system.attributes.hp"))[0]);

  test("two GMs who click at once apply it once, temporary health first, and can take it back", async () => {
    const { gm, assistant, table } = at;
    await order(gm, await tire(gm, "Brawler", 5), { do: "end", outcome: "escaped" });
    const buttons = [gm, assistant].map((page) => buttonOf(trackerOf(page), TAKE));
    for (const button of buttons) await button.waitFor();
    await expectHealth().toMatchObject({ value: 18, temp: 3 });
    table.delay("Assistant", 400);
    await Promise.all(buttons.map((button) => button.dispatchEvent("click")));
    await buttonOf(trackerOf(assistant), "Give 5 back").waitFor();
    table.delay("Assistant", 0);
    await updateActor(assistant, "Brawler", { name: "Brawler the Tired" });
    await expectHealth().toMatchObject({ value: 16, temp: 0 });
    expect(await buttons[0].count()).toBe(0);
    await click(assistant, "Give 5 back");
    await expectHealth().toMatchObject({ value: 18, temp: 3 });
    await buttons[0].waitFor();
  });
});

describe("in a generic world", () => {
  const at = sitDown();
  const expectHealth = (name) => expect.poll(() => readActors(at.gm, name, "system.health.value"));

  test("applied mid-chase, only what is new comes off later, and wounds in between stay", async () => {
    const { gm, player } = at;
    const id = await tire(gm, "Scout", 3);
    await chooseRuling(gm, "Scout", TAKE);
    await expectHealth("Scout").toEqual([9]);
    await updateActor(gm, "Scout", { "system.health.value": 7 });
    await order(gm, id, { do: "place", runner: "scout", fatigue: 5 }, { do: "end", outcome: "caught" });
    await expectWords(trackerOf(player)).toContain("Scout took 5 fatigue");
    expect(await buttonOf(trackerOf(player), TAKE).count()).toBe(0);
    await expectWords(trackerOf(gm)).toContain("Scout took 5 fatigue");
    await click(gm, TAKE);
    await expectHealth("Scout").toEqual([5]);
    await click(gm, "Give 5 back");
    await expectHealth("Scout").toEqual([10]);
  });

  test("health stops at 0, and only what was taken comes back", async () => {
    const { gm } = at;
    await updateActor(gm, "Mage", { "system.health.value": 2 });
    const id = await tire(gm, "Mage", 6);
    await expectWords(trackerOf(gm)).toContain("Mage's fatigue has reached their health");
    await order(gm, id, { do: "end", outcome: "caught" });
    await click(gm, TAKE);
    await expectHealth("Mage").toEqual([0]);
    await click(gm, /Give \d back/);
    await expectHealth("Mage").toEqual([2]);
  });

  test("each member of a group bears it, and no other token of that actor", async () => {
    const { gm } = at;
    const guards = await gm.evaluate(() =>
      game.scenes.active.tokens.filter(({ name }) => name === "Guard").map(({ uuid }) => uuid),
    );
    const id = await startDistance(gm, { hunters: [cast("Guard", { size: 2, members: [guards[2]] })] });
    await order(gm, id, { do: "place", runner: "guard", fatigue: 4 }, { do: "end", outcome: "escaped" });
    await click(gm, TAKE);
    await expectHealth("Guard").toEqual([5, 9, 5, 9]);
  });
});
