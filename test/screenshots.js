// Retakes the pictures in docs/images on the practice table. The dice are seeded, so they change only with the module.
// With `--all`, it instead fills screenshots/ with every chase, for both kinds of user, in both themes and at two sizes.
import { fileURLToPath } from "node:url";
import { closeBrowser } from "./browser/support/browser.js";
import { barOf, cardOf, endChases, promptOf, send, setupOf, trackerOf, viewOf } from "./browser/support/chase.js";
import { click, fillIn, firstWay, insist, openSetup, play, press, pressStart } from "./browser/support/gestures.js";
import { fixDice, seedDice } from "./browser/support/page.js";
import { openTable } from "./browser/support/table.js";

const PARTY = ["Scout", "Mage", "Brawler"];
const SIZES = [
  { width: 1280, height: 600 },
  { width: 1920, height: 1080 },
];

async function capture(path, part) {
  const page = part.page?.() ?? part;
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await page.waitForTimeout(500);
  await part.screenshot({ path: fileURLToPath(new URL(`../${path}.png`, import.meta.url)) });
}

async function sitDown(looks) {
  const table = await openTable({ system: "dnd5e" });
  const tab = { reducedMotion: "reduce", ...looks };
  const [gm, player] = [await table.join("Gamemaster", tab), await table.join("Player1", tab)];
  const mage = await table.join("Player2", tab);
  await table.join("Player3", { canvas: false });
  return { table, gm, player, mage };
}

async function begin({ gm, player }, foes, choices, isHunt) {
  await endChases(gm);
  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
  for (const page of [gm, player]) await seedDice(page, 7);
  const setup = await openSetup(gm, [...PARTY, ...foes]);
  if (isHunt) await press(setup, "Swap sides");
  await fillIn(setup, choices);
  return setup;
}

/** Each leaves a chase in which it is Scout's move, and gives its id. */
const CHASES = {
  async clock(seats) {
    const { gm } = seats;
    await begin(seats, ["Guard"], { "Clock chase": true, Route: "None", Terrain: "Urban" });
    await fixDice(gm, [2, 5, 2]);
    const id = await pressStart(gm);
    await fixDice(gm, [15, 12, 14]);
    for (const name of ["Guard 1", "Guard 2"]) await play(gm, name, firstWay("run"));
    await play(gm, "Guard 3", "Block the way");
    return id;
  },
  async distance(seats) {
    const { gm } = seats;
    await begin(seats, ["Captain"], { "Distance chase": true, Route: "None", Terrain: "Forest" });
    const id = await pressStart(gm);
    await fixDice(gm, [3, 12, 15, 9, 10]);
    await click(gm, "Next obstacle");
    await insist(gm, "Roll for everyone");
    await click(gm, "Next obstacle");
    return id;
  },
  async points(seats) {
    const { gm } = seats;
    await begin(seats, ["Captain"], { "Points chase": true, Route: "The Night of a Thousand Lanterns" }, true);
    const id = await pressStart(gm);
    await send(gm, id, {
      do: "attempt",
      by: (await viewOf(gm, id)).runners.find(({ name }) => name === "Mage").id,
      total: 15,
    });
    return id;
  },
};

async function castSpell(seats) {
  const { gm, mage } = seats;
  await begin(seats, ["Captain"], { "Clock chase": true, Route: "None", Terrain: "Urban" }, true);
  await fixDice(gm, [6, 1, 2]);
  await pressStart(gm);
  await fixDice(gm, [14]);
  await click(gm, "Play NPCs");
  await fixDice(gm, [3]);
  await play(mage, "Mage", "From my sheet");
  await press(promptOf(mage), "Hold Person");
  await cardOf(mage, "Mage uses Hold Person").waitFor();
}

async function winHunt({ gm }, id) {
  for (let view = await viewOf(gm, id); view.status === "running"; view = await viewOf(gm, id)) {
    const next = view.runners.find(({ side, acted }) => side === view.turn && !acted);
    await send(gm, id, next ? { do: "attempt", by: next.id, total: view.round === 2 ? 9 : 19 } : { do: "endRound" });
  }
}

async function otherViews({ gm, player }, pathOf) {
  await click(player, "Slim strip");
  await capture(pathOf("strip"), trackerOf(player));
  await click(player, "Whole window");
  await click(gm, "Big view");
  const big = gm.locator("#chase-tracker-big");
  await capture(pathOf("big-view"), big);
  await big.locator('[data-action="close"]').click();
}

async function forDocs() {
  const seats = await sitDown({ viewport: { width: 1366, height: 860 } });
  const { gm, player } = seats;
  const pathOf = (name) => `docs/images/${name}`;
  await capture(pathOf("setup"), await begin(seats, ["Guard"], {}));
  await fillIn(setupOf(gm), { Route: "The Night of a Thousand Lanterns" });
  await press(setupOf(gm), "Edit this route");
  const editor = gm.locator("#chase-tracker-route");
  await press(editor, "Edit obstacle 2");
  await capture(pathOf("route"), editor);
  for (const window of [editor, setupOf(gm)]) await window.locator('[data-action="close"]').click();

  await CHASES.clock(seats);
  await capture(pathOf("clock"), trackerOf(gm));
  await castSpell(seats);
  await capture(pathOf("spell"), seats.mage);
  await CHASES.distance(seats);
  await capture(pathOf("distance"), trackerOf(player));
  await otherViews(seats, pathOf);
  const id = await CHASES.points(seats);
  await capture(pathOf("points"), trackerOf(player));
  await winHunt(seats, id);
  await capture(pathOf("ending"), trackerOf(player));
  await seats.table.close();
}

async function everything(theme, viewport) {
  const seats = await sitDown({ theme, viewport });
  for (const [kind, start] of Object.entries(CHASES)) {
    const pathOf = (name) => `screenshots/${viewport.width}-${theme}-${kind}-${name}`;
    await start(seats);
    await barOf(seats.player, "Scout").waitFor();
    for (const user of ["gm", "player"]) await capture(pathOf(user), seats[user]);
    await otherViews(seats, pathOf);
  }
  await seats.table.close();
}

if (!process.argv.includes("--all")) await forDocs();
else for (const theme of ["dark", "light"]) for (const size of SIZES) await everything(theme, size);
await closeBrowser();
