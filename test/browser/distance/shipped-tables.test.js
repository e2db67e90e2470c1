import { expect, test } from "vitest";
import ownTerrains from "../../fixtures/own-terrains.json" with { type: "json" };
import bookTerrains from "../../fixtures/terrains.json" with { type: "json" };
import { setHiding } from "../routes/support.js";
import {
  buttonOf,
  chooseFromMore,
  click,
  expectWords,
  fixDice,
  openSidebarTab,
  shows,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE, FENCE } from "./cast.js";

const terrains = [...bookTerrains, ...ownTerrains];

const at = sitDown({ players: 0 });

test("each table rolls by itself from the compendium", async () => {
  await openSidebarTab(at.gm, "compendium");
  for (const terrain of terrains) {
    await fixDice(at.gm, [1]);
    await buttonOf(at.gm.locator("#sidebar"), `Roll ${terrain.name}`).click();
    await expect.poll(() => at.table.world.messages.at(-1)?.flavor).toContain(terrain.name);
    const { name, hide } = terrain.rows[0];
    expect(at.table.world.messages.at(-1).content).toContain(name);
    expect(at.table.world.messages.at(-1).content).toContain(hide ? "You can hide here" : "nowhere to hide");
  }
  await openSidebarTab(at.gm, "chat");
});

test("Customise copies a table into the world, whose edited rows and hiding places are then drawn", async () => {
  const { gm } = at;
  await at.start(CHASE);
  await chooseFromMore(gm, "Customise");
  const sheet = gm.locator(".application.sheet");
  await shows(sheet, "Street fight");
  await buttonOf(sheet, "Close Window").click();
  await at.reaches({ terrain: { name: "Urban (customised)" } });

  await chooseFromMore(gm, "Edit its ways past");
  await setHiding(gm, { Fence: true, "Street fight": false });
  const row = (name) => at.table.world.tables.at(-1).results.find((result) => result.name === name);
  expect(row("Fence").description).toContain("You can hide here");
  expect(row("Street fight").description).toContain("nowhere to hide");
  await gm.evaluate(async () => {
    await game.tables.getName("Urban (customised)").results.getName("Fence").update({ name: "Hedge" });
  });
  await fixDice(gm, [FENCE, 15]);
  await click(gm, "Next obstacle");
  await expectWords(trackerOf(gm)).toMatch(/Hedge.*You can hide here/);
  await click(gm, "Redraw");
  await at.reaches({ obstacle: { name: "Street fight", hide: false } });
});
