// `npm run test:foundry`: plays a clock chase and a distance chase, by clicking, in a world that is already running.
import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { closeBrowser } from "../support/browser.js";
import { playClockChase, playDistanceChase } from "../support/playthrough.js";
import { join, Unready } from "./join.js";
import { build, isDrawn, strike, survey } from "./stage.js";

const USAGE = `FOUNDRY_URL is not set, so nothing was tested.
These tests need your own licensed Foundry, with a world launched and Chase Tracker enabled in it:

  FOUNDRY_URL=http://localhost:30000 npm run test:foundry

  FOUNDRY_GM, FOUNDRY_GM_PASSWORD      The GM to join as. Default: Gamemaster, with no password.
  FOUNDRY_PLAYER1, FOUNDRY_PLAYER2     The players. Default: the first two who are not logged in.
  FOUNDRY_PLAYER1_PASSWORD, FOUNDRY_PLAYER2_PASSWORD
  FOUNDRY_ACTOR_TYPE                   The type of the actors to make. Default: character.`;

const { env } = process;
const NPCS = ["Test Hound", "Test Warden"];
const RUNNERS = ["Test Hare", "Test Fox"];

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

async function photograph(pages) {
  const folder = mkdtempSync(path.join(tmpdir(), "chase-tracker-"));
  await Promise.allSettled(pages.map((page, index) => page.screenshot({ path: path.join(folder, `${index}.png`) })));
  console.error(`Screenshots of the failure are in ${folder}.`);
}

async function run(url) {
  const faults = [];
  const gm = await join(url, { name: env.FOUNDRY_GM ?? "Gamemaster", password: env.FOUNDRY_GM_PASSWORD }, faults);
  const world = await gm.evaluate(survey);
  const users = playersFor(world);
  const players = [];
  for (const [index, user] of users.entries())
    players.push({ page: await join(url, user, faults), runner: RUNNERS[index] });
  console.log(`Joined ${url} (version ${world.version}, ${world.system}).`);

  const cast = [...RUNNERS, ...NPCS].map((name, index) => ({ name, player: users[index]?.name }));
  const stage = {
    run: randomUUID(),
    cast,
    actorType: env.FOUNDRY_ACTOR_TYPE ?? "character",
    lastSetup: world.lastSetup,
  };
  try {
    await gm.evaluate(build, stage);
    await gm.waitForFunction(isDrawn, stage);
    for (const [kind, playChase] of Object.entries({ clock: playClockChase, distance: playDistanceChase })) {
      const { view } = await playChase({ gm, players, npcs: NPCS });
      console.log(`A ${kind} chase was played to its end: ${view.status}.`);
    }
    if (faults.length > 0) throw new Error(`The module reported errors:\n${faults.join("\n")}`);
  } catch (error) {
    await photograph([gm, ...players.map(({ page }) => page)]);
    throw error;
  } finally {
    await gm.evaluate(strike, stage).then(
      () => console.log("The test's scene, actors and chat cards are deleted."),
      (error) => {
        console.error(`Delete the scene "Chase Tracker test" and its actors yourself. ${error.message}`);
        process.exitCode = 1;
      },
    );
  }
}

try {
  if (!env.FOUNDRY_URL) throw new Unready(USAGE);
  await run(env.FOUNDRY_URL);
} catch (error) {
  console.error(error instanceof Unready ? error.message : error);
  process.exitCode = 1;
} finally {
  await closeBrowser();
}
