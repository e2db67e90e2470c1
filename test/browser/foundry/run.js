// `npm run test:foundry`: probes what the module assumes of Foundry, and plays it, in a world that is already running.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { closeBrowser } from "../support/browser.js";
import { isFault, reportOf, runChecks, within } from "./checks.js";
import { join, Unready } from "./join.js";
import { PLAYS } from "./plays.js";
import { watchInit } from "./probes/dice.js";
import { PROBES } from "./probes/index.js";
import { build, newFlags, RUNNERS, strike, survey, tidy } from "./stage.js";

const USAGE = `FOUNDRY_URL is not set, so nothing was tested.
These tests need your own licensed Foundry, with a world launched and Chase Tracker enabled in it:

  FOUNDRY_URL=http://localhost:30000 npm run test:foundry

  FOUNDRY_GM, FOUNDRY_GM_PASSWORD      The GM to join as. Default: Gamemaster, with no password.
  FOUNDRY_PLAYER1, FOUNDRY_PLAYER2     The players. Default: the first two who are not logged in.
  FOUNDRY_PLAYER1_PASSWORD, FOUNDRY_PLAYER2_PASSWORD
  FOUNDRY_ACTOR_TYPE                   The type of the actors to make. Default: character.
  FOUNDRY_ONLY                         Only the checks whose names fit this pattern.`;

const { env } = process;
const TIDYING_MS = 60_000;

function playersFor(world) {
  const named = [env.FOUNDRY_PLAYER1, env.FOUNDRY_PLAYER2];
  const spare = world.absentPlayers.filter((name) => !named.includes(name));
  const names = named.map((name) => name ?? spare.shift());
  if (!world.isGM) throw new Unready("FOUNDRY_GM must name a GM.");
  if (!world.enabled) throw new Unready("Chase Tracker is not enabled in this world.");
  if (world.running > 0) throw new Unready("A chase is running in this world. End it first.");
  if (new Set(names.filter((name) => world.absentPlayers.includes(name))).size < 2)
    throw new Unready("The world needs two players who are not logged in.");
  return names.map((name, index) => ({ name, password: env[`FOUNDRY_PLAYER${index + 1}_PASSWORD`] }));
}

let pictures;

async function photograph(pages, { name }) {
  pictures ??= mkdtempSync(path.join(tmpdir(), "chase-tracker-"));
  await Promise.allSettled(
    pages.map((page, index) => page.screenshot({ path: path.join(pictures, `${name} ${index}.png`) })),
  );
}

function checksFor(faults) {
  const noErrors = {
    name: "No errors",
    assumes: "The module logs no error.",
    ifWrong: "It has a bug.",
    run: async () => {
      if (faults.length > 0) throw new Error(faults.join(" "));
    },
  };
  const wanted = new RegExp(env.FOUNDRY_ONLY ?? "", "i");
  return [...PROBES, ...PLAYS, noErrors].filter(({ name }) => wanted.test(name));
}

async function run(url) {
  const faults = [];
  const gm = await join(
    url,
    { name: env.FOUNDRY_GM ?? "Gamemaster", password: env.FOUNDRY_GM_PASSWORD },
    faults,
    watchInit,
  );
  const world = await survey(gm);
  const users = playersFor(world);
  const players = [];
  for (const [index, user] of users.entries())
    players.push({ page: await join(url, user, faults), runner: RUNNERS[index] });
  const [pages, flags] = [[gm, ...players.map(({ page }) => page)], newFlags()];
  try {
    const stage = await build(
      gm,
      flags,
      users.map(({ name }) => name),
      env.FOUNDRY_ACTOR_TYPE ?? "character",
    );
    const context = { gm, player: players[0].page, players, stage, world };
    const results = await runChecks(checksFor(faults), context, async (check, hasFailed) => {
      if (hasFailed) await photograph(pages, check);
      await within(TIDYING_MS, tidy(gm, pages)).catch(({ message }) => console.error(`Could not tidy up: ${message}`));
    });
    if (results.some(isFault)) process.exitCode = 1;
    return reportOf(world, results);
  } finally {
    await within(TIDYING_MS, strike(gm, flags, world)).catch(({ message }) => {
      console.error(
        `Delete the scenes "Chase Tracker test", and whatever else is named "Test …", yourself. ${message}`,
      );
      process.exitCode = 1;
    });
    if (pictures) console.error(`Screenshots of the failures are in ${pictures}.`);
  }
}

try {
  if (!env.FOUNDRY_URL) throw new Unready(USAGE);
  console.log(`\n${await run(env.FOUNDRY_URL)}`);
} catch (error) {
  console.error(error instanceof Unready ? error.message : error);
  process.exitCode = 1;
} finally {
  await closeBrowser();
}
