import { expect, test } from "vitest";
import {
  answer,
  buttonOf,
  cast,
  chooseFromMore,
  click,
  heroes,
  order,
  runningChases,
  sitAlone,
  startClock,
  startDistance,
  trackerOf,
  viewOf,
  windowOf,
} from "../support/index.js";
import { followPath, METRE, placesOn, takeMoves } from "../support/map.js";

// Tokens after a split, and at a catch.

const SIDES = { prey: heroes(2), hunters: [cast("Captain"), cast("Brawler")] };
const CAST = ["Scout", "Captain", "Mage", "Brawler"];
const PATH = [
  [450, 1250],
  [1750, 1250],
];

const xsOn = (page) => placesOn(page).then((places) => CAST.map((name) => places[name].x));
const pick = (places, ...names) => Object.fromEntries(names.map((name) => [name, places[name]]));
const show = (gm, id) => gm.evaluate((id) => game.modules.get("chase-tracker").api.open(id), id);

async function split(gm, id) {
  await order(gm, id, { do: "split", runners: ["mage", "brawler"], name: "Sewers" });
  return (await runningChases(gm)).find((other) => other !== id);
}

async function tieRound(gm, id) {
  if (!(await viewOf(gm, id)).first) await order(gm, id, { do: "initiative" });
  await order(gm, id, { do: "endRound" });
}

/** A clock chase that splits after one round, and whose second half has then run another. */
async function runApart(input) {
  const { gm } = await sitAlone({ players: 0 });
  const homes = await placesOn(gm);
  const id = await startClock(gm, { ...SIDES, die: 12, clock: 3, asPrinted: true, ...input });
  await followPath(gm, id, ...PATH);
  await tieRound(gm, id);
  await expect.poll(() => xsOn(gm)).toEqual([900, 600, 900, 600]);
  const second = await split(gm, id);
  await tieRound(gm, second);
  await expect.poll(() => xsOn(gm)).toEqual([900, 600, 1100, 800]);
  return { gm, homes, id, second };
}

test.each([false, true])("both halves run on, and neither lands on the other (veiled: %s)", async (veiled) => {
  const { gm, id, second } = await runApart({ veiled });
  await takeMoves(gm);
  await tieRound(gm, id);
  await expect.poll(() => xsOn(gm)).toEqual([1100, 800, 1100, 800]);
  const places = await placesOn(gm);
  expect(new Set(CAST.map((name) => JSON.stringify(places[name]))).size).toBe(4);
  await tieRound(gm, second);
  await expect.poll(() => xsOn(gm)).toEqual([1100, 800, 1300, 1000]);
  await tieRound(gm, id);
  await expect.poll(() => xsOn(gm)).toEqual([1300, 1000, 1300, 1000]);
  const actions = (await takeMoves(gm)).flatMap(({ waypoints }) => waypoints.map(({ action }) => action));
  expect(actions).toEqual(Array(6).fill("walk"));
});

test("each half returns its own tokens, to where they stood before the chase", async () => {
  const { gm, homes, id, second } = await runApart();
  const away = await placesOn(gm);
  await show(gm, id);
  await chooseFromMore(gm, "Return the tokens");
  await expect.poll(() => placesOn(gm)).toEqual({ ...homes, ...pick(away, "Mage", "Brawler") });
  await order(gm, second, { do: "end", outcome: "escaped" });
  await show(gm, second);
  await click(gm, "Return the tokens");
  await expect.poll(() => placesOn(gm)).toEqual(homes);
  await buttonOf(trackerOf(gm), "Return the tokens").waitFor({ state: "detached" });
});

test("a half keeps its homes when the chase that it came from is deleted", async () => {
  const { gm, homes, id, second } = await runApart();
  await order(gm, id, { do: "end", outcome: "escaped" });
  await show(gm, second);
  await chooseFromMore(gm, "Past chases");
  await buttonOf(windowOf(gm, "Past chases"), "Delete").first().click();
  await answer(gm, {}, "Delete");
  await windowOf(gm, "Past chases").locator("[data-action=close]").click();
  await chooseFromMore(gm, "Return the tokens");
  await expect.poll(() => placesOn(gm)).toMatchObject(pick(homes, "Mage", "Brawler"));
});

test("in a distance chase the second half follows too, and a split that is undone gives its tokens back", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const homes = await placesOn(gm);
  const id = await startDistance(gm, { ...SIDES, gap: 3 });
  await followPath(gm, id, ...PATH);
  const runs = (total) => ({ do: "answerFor", who: "everyone", totals: Array(4).fill([total, 1]).flat() });
  await order(gm, id, runs(6));
  const at = (metres) => [metres + 3, metres].map((along) => Math.round(400 + along * METRE));
  await expect.poll(() => xsOn(gm)).toEqual([...at(2), ...at(2)]);
  const second = await split(gm, id);
  await order(gm, second, { do: "draw" }, runs(3));
  await expect.poll(() => xsOn(gm)).toEqual([...at(2), ...at(3)]);
  await order(gm, second, { do: "undo" }, { do: "undo" });
  await order(gm, id, { do: "undo" });
  await show(gm, id);
  await chooseFromMore(gm, "Return the tokens");
  await expect.poll(() => placesOn(gm)).toEqual(homes);
});

test("a caught token stays where it was caught, while the others run on to the end of the path", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const id = await startDistance(gm, { ...SIDES, gap: 3, gambits: false });
  await followPath(gm, id, ...PATH);
  const dash = (by, total) => ({ do: "dash", by, total });
  const pursuit = (total) => ["captain", "brawler"].map((by) => ({ do: "pursue", by, total }));
  await order(gm, id, dash("scout", 30), dash("mage", 3), ...pursuit(12));
  const [ahead, caught, behind] = [400 + 13 * METRE, 400 + 4 * METRE, 1700 - 10 * METRE].map(Math.round);
  await expect.poll(() => xsOn(gm)).toEqual([ahead, caught, caught, caught]);
  await order(gm, id, { do: "draw" }, dash("scout", 63), ...pursuit(60));
  await expect.poll(() => xsOn(gm)).toEqual([1700, behind, caught, behind]);
});
