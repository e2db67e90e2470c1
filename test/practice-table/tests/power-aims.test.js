import { beforeAll, expect, test } from "vitest";
import { openTable } from "../../browser/support/index.js";
import { defaultSetup, momentsIn, playPlan } from "../../rules/support/power-plans.js";
import { buildProbe } from "./probe.js";

// What powers are worth to the practice table's dnd5e heroes. `SWEEP=1 npx vitest run power-aims` prints the figures.

const IS_SWEEP = !!process.env.SWEEP;
const COUNT = IS_SWEEP ? 500 : 100;
const moduleDir = await buildProbe();
const [sheets, powers] = [{}, {}];

beforeAll(async () => {
  const table = await openTable({ moduleDir, system: "dnd5e" });
  const gm = await table.join("Gamemaster");
  for (const name of ["Scout", "Mage", "Brawler", "Healer", "Captain"])
    [sheets[name], powers[name]] = await gm.evaluate((wanted) => {
      const [{ sheetOf, currentAdapter }, actor] = [globalThis.probe, game.actors.getName(wanted)];
      return [sheetOf(actor, { profile: "d20" }), currentAdapter().powers.listOf(actor)];
    }, name);
  await table.close();
});

const PARTY = ["Scout", "Mage", "Brawler", "Healer"];
const SIDES = IS_SWEEP
  ? [
      ["prey", PARTY],
      ["hunters", PARTY],
      ["prey", ["Mage"]],
      ["hunters", ["Mage"]],
    ]
  : [["hunters", ["Mage"]]];
const LINEUPS = ["clock", "distance", "points"].flatMap((rules) =>
  SIDES.map(([side, heroes]) => [rules, heroes.length, side, heroes]),
);

test.each(LINEUPS)(
  "powers seldom settle a %s chase with %i as the %s",
  (rules, size, side, heroes) => {
    const runnerOf = (id) => ({ id, sheet: sheets[id], owners: id === "Captain" ? [] : ["ann"] });
    const setup = defaultSetup(rules, {
      [side]: heroes.map(runnerOf),
      [side === "prey" ? "hunters" : "prey"]: [runnerOf("Captain")],
    });
    const play = (plan) => playPlan(setup, powers, plan, COUNT);
    const { won: running, atOnce } = play({});

    const figures = {};
    for (const label of ["Hold Person", "Misty Step"]) {
      const { id } = powers.Mage.find((power) => power.label === label);
      const timed = Object.values(momentsIn(rules)).map((isTime) =>
        play({ once: true, wanted: (chase, hero) => (hero.id === "Mage" && isTime(chase, side) ? [id] : []) }),
      );
      figures[label] = { worth: Math.max(...timed.map(({ won }) => won)) - running, atOnce: timed[0].atOnce };
    }
    const weaponsOf = ({ id }) =>
      powers[id].flatMap(({ id: power, kind, costs }) => (kind === "strike" && !costs?.length ? power : []));
    const shooting = play({ wanted: (_, hero) => weaponsOf(hero) }).won - running;
    const tackling = side === "hunters" ? play({ wanted: () => ["tackle"] }).won - running : 0;
    if (IS_SWEEP)
      console.log(
        rules,
        size,
        side,
        JSON.stringify({ running, atOnce, ...figures, shooting, tackling }, (_, n) => n?.toFixed?.(0) ?? n),
      );
    expect(Math.max(shooting, tackling)).toBeLessThanOrEqual(10);
    // A party that hunts in a points chase misses this aim, as docs/figures.md says.
    if (size === 1) for (const figure of Object.values(figures)) expect(figure.atOnce).toBeLessThanOrEqual(20);
  },
  600_000,
);
