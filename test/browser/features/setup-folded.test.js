import { expect, onTestFinished, test } from "vitest";
import {
  answer,
  buttonOf,
  closeWindows,
  drop,
  expectWords,
  fieldOf,
  fillIn,
  HEROES,
  openSetup,
  press,
  pressStart,
  setSetting,
  shows,
  sitDown,
  tickOf,
  unfold,
  viewOf,
} from "../support/index.js";

const at = sitDown({ players: 0, metres: true, tab: { viewport: { width: 1280, height: 600 } } });
const KINDS = ["Clock chase", "Distance chase", "Points chase"];
const PAIR = ["Scout", "Captain"];

const summaryOf = (setup) => setup.locator(".ct-unfolder .ct-notes");
const fold = (setup) => press(setup, "More options");
const lengthsChosen = (setup) =>
  setup.locator("[name=length]:checked").evaluateAll((radios) => radios.map(({ value }) => value));

/** Whether a click on its middle would reach it, with nothing scrolled first. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height, bottom } = element.getBoundingClientRect();
    return bottom <= innerHeight && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test.each(KINDS)("folded, a %s asks only who, what kind and how long", async (kind) => {
  const setup = await openSetup(at.gm, PAIR);
  await fillIn(setup, { [kind]: true });
  const names = await setup.locator(":is(input, select):visible").evaluateAll((all) => all.map(({ name }) => name));
  expect([...new Set(names)]).toEqual(["rules", "length", "prey", "hunters"]);
  expect(await lengthsChosen(setup)).toEqual(["medium"]);
  await expectWords(summaryOf(setup)).toMatch(/^Urban /);
  expect(await summaryOf(setup).locator("strong").count()).toBe(0);
});

test.each([640, 420])("Start, More and the length are in view with 11 runners, %i px wide", async (width) => {
  const setup = await openSetup(at.gm, [...HEROES, "Guard", "Captain"]);
  await fillIn(setup, { "Distance chase": true });
  await press(setup, "Split Guard");
  await expect.poll(() => setup.locator(".ct-runner").count()).toBe(11);
  await setup.evaluate(({ id }, width) => void foundry.applications.instances.get(id).setPosition({ width }), width);
  await setup.locator(".ct-scroll").evaluate((list) => list.scrollTo(0, 0));
  const start = buttonOf(setup, "Start the chase");
  for (const part of [start, summaryOf(setup), setup.locator(".ct-pacing"), tickOf(setup, "Long")])
    expect(await isInView(part), String(part)).toBe(true);
  await unfold(setup);
  for (const part of [start, buttonOf(setup, "More options"), fieldOf(setup, "Terrain")])
    await expect.poll(() => isInView(part)).toBe(true);
});

test("the question about a scene's scale is not folded away", async () => {
  const measureIn = (units) =>
    at.gm.evaluate((units) => game.scenes.active.update({ "grid.units": units }).then(() => {}), units);
  const setup = await openSetup(at.gm, PAIR);
  onTestFinished(() => measureIn("m"));
  await measureIn("hex");
  await fillIn(setup, { "Distance chase": true });
  await expect.poll(() => isInView(fieldOf(setup, "How long is one grid space"))).toBe(true);
  expect(await fieldOf(setup, "Starting gap").count()).toBe(0);
});

test("a clock's length and its die follow each other", async () => {
  const setup = await openSetup(at.gm, PAIR);
  await fillIn(setup, { Clock: "d4" });
  await expect.poll(() => lengthsChosen(setup)).toEqual(["short"]);
  await fillIn(setup, { Clock: "d8" });
  await expectWords(summaryOf(setup)).toContain("A d8 clock, from 4");
  expect(await lengthsChosen(setup)).toEqual([]);
  await fillIn(setup, { Long: true });
  await expectWords(summaryOf(setup)).not.toContain("clock");
  expect(await viewOf(at.gm, await pressStart(at.gm))).toMatchObject({ die: 10, clock: 5 });
});

test("the line beside More names what is out of the ordinary, also when it is only remembered", async () => {
  const setup = await openSetup(at.gm, PAIR);
  await fillIn(setup, { "Speed counts": false, "Veil the lead": true });
  await expectWords(summaryOf(setup)).toMatch(/Speed counts: off.*Veil the lead/);
  await fillIn(setup, { Terrain: "Forest", Dice: "d20", "We roll real dice": true, "As printed": true });
  await pressStart(at.gm);
  await at.gm.evaluate(() =>
    game.modules.get("chase-tracker").api.list()[0].send({ do: "end", outcome: "interrupted" }),
  );
  await closeWindows(at.gm);
  await expectWords(summaryOf(await openSetup(at.gm, PAIR))).toMatch(/^Forest.*d20.*Real dice.*As printed in OSR\+$/);
});

test("a field that blocks the start unfolds More, which stays so while it is mended", async () => {
  const setup = await openSetup(at.gm, ["Scout"]);
  await fillIn(setup, { "Distance chase": true, "Starting gap": "far" });
  await fold(setup);
  await fieldOf(setup, "Starting gap").waitFor({ state: "hidden" });
  await fieldOf(setup, "Add to the hunters").fill("Wolf");
  await at.gm.keyboard.press("Enter");
  await fieldOf(setup, "Starting gap").fill("3");
  await expectWords(summaryOf(setup)).toContain("Starting gap (m): 3");
  expect(await fieldOf(setup, "Starting gap").isVisible()).toBe(true);
  expect(await buttonOf(setup, "Start the chase").isEnabled()).toBe(true);
});

test("a dropped table shows beside More, and a route takes the place of the length", async () => {
  const setup = await openSetup(at.gm, PAIR);
  await fillIn(setup, { "Points chase": true });
  const [route, table] = await at.gm.evaluate(() => [
    game.packs.contents.flatMap(({ index }) => index.contents).find(({ _id }) => _id.startsWith("routecity")).uuid,
    game.tables.getName("Market Mishaps").uuid,
  ]);
  await drop(summaryOf(setup), "RollTable", route);
  await shows(setup, "The route sets the length: 8 obstacles.");
  expect(await tickOf(setup, "Medium").count()).toBe(0);
  await expectWords(summaryOf(setup)).toMatch(/^The Night of a Thousand Lanterns (?!.*Urban)/);
  await drop(summaryOf(setup), "RollTable", table);
  await expectWords(summaryOf(setup)).toMatch(/Lanterns.*Market Mishaps/);
});

test("a prepared chase shows the gap that was typed for it, until a length is chosen", async () => {
  const before = await at.gm.evaluate(() => game.settings.get("chase-tracker", "prepared"));
  onTestFinished(() => setSetting(at.gm, "prepared", before));
  let setup = await openSetup(at.gm, PAIR);
  await fillIn(setup, { "Distance chase": true, Long: true });
  await fillIn(setup, { "Starting gap": "2" });
  await press(setup, "Save for later");
  await answer(at.gm, { Name: "Ambush" }, "Save");
  await closeWindows(at.gm);
  setup = await openSetup(at.gm, []);
  await press(setup, "Change Ambush");
  await expectWords(summaryOf(setup)).toMatch(/Starting gap \(m\): 2$/);
  expect(await lengthsChosen(setup)).toEqual([]);
  await fillIn(setup, { Medium: true });
  await expectWords(summaryOf(setup)).not.toContain("Starting gap");
});
