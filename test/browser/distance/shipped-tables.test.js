import { expect, test } from "vitest";
import german from "../../../lang/tables/de.json" with { type: "json" };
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
const TRANSLATED = Object.keys(german.CHASE_TRACKER_TABLES).map((key) =>
  key.replaceAll("_", ".").replace(/1d\d\+1/, "3"),
);

const way = (check) => ({ label: expect.stringMatching(/\w/), check, difficulty: 13 });
const RULES = {
  img: expect.stringContaining("assets/obstacles"),
  approaches: [way("run"), way(expect.stringMatching(/^(?!run)/))],
  mishap: expect.objectContaining({ text: expect.stringMatching(/\.$|!$/) }),
};

const at = sitDown({ players: 0 });

const facesOf = ({ rows }) =>
  rows.flatMap(({ range: [low, high], name, hide }) => Array.from({ length: high - low + 1 }, () => ({ name, hide })));

test("each table rolls by itself from the compendium", async () => {
  await openSidebarTab(at.gm, "compendium");
  for (const terrain of terrains) {
    await fixDice(at.gm, [1]);
    await buttonOf(at.gm.locator("#sidebar"), `Roll ${terrain.name}`).click();
    await expect.poll(() => at.table.world.messages.at(-1)?.flavor).toContain(terrain.name);
    const { name, hide } = facesOf(terrain)[0];
    expect(at.table.world.messages.at(-1).content).toContain(name);
    expect(at.table.world.messages.at(-1).content).toContain(hide ? "You can hide here" : "nowhere to hide");
  }
  await openSidebarTab(at.gm, "chat");
});

test.each(terrains)("every face of $name draws its row in a chase", async (terrain) => {
  await at.start({ ...CHASE, terrain: terrain.id });
  await buttonOf(trackerOf(at.gm), "Close Window").click();
  const drawn = await at.gm.evaluate(
    async ([id, die]) => {
      const chase = game.modules.get("chase-tracker").api.get(id);
      const obstacles = [];
      for (let face = 1; face <= die; face++) {
        globalThis.practiceTable.seedDice(1);
        globalThis.practiceTable.fixDice([face, 2]);
        await chase.send({ do: "draw" });
        obstacles.push(chase.view().obstacle);
        await chase.send({ do: "undo" });
      }
      return obstacles;
    },
    [at.id, terrain.die],
  );
  const text = expect.stringMatching(/^.{30,}$/);
  const expected = facesOf(terrain).map(({ name, hide }) => ({
    name: name.replace(/1d\d\+1/, "3"),
    hide,
    text,
    ...RULES,
  }));
  expect(drawn).toEqual(expected);

  // A translation is found by the very words that a draw gives.
  const words = drawn.flatMap(({ name, text, approaches, mishap }) => [
    name,
    text,
    mishap.text,
    ...approaches.map(({ label }) => label),
  ]);
  expect(words.filter((one) => !TRANSLATED.includes(one))).toEqual([]);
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
