// Three whole chases, played by clicking only, that hold for any dice. The browser tests and `npm run test:foundry` share them.
// A party is `{ gm, players: [{ page, runner }], npcs }`: pages, and the names of tokens on the scene that the GM views.
import assert from "node:assert/strict";
import { barOf, buttonOf, runningChases, trackerOf, viewOf } from "./chase.js";
import { click, fillIn, firstWay, openSetup, play, press, ROLL, shows } from "./gestures.js";

/** Even sides that are still running after this many moves mean that the chase is stuck. */
const MOST_MOVES = 600;
const RUN = firstWay("run");
const TACTICS = [RUN, "Block the way", RUN, "Attack", RUN, "Contest"];
const ENDINGS = {
  escaped: "The prey got away!",
  caught: "The prey are caught!",
  mixed: "Some got away, and some did not.",
};

async function begin({ gm, players, npcs }, choices) {
  const setup = await openSetup(gm, [...players.map(({ runner }) => runner), ...npcs]);
  await fillIn(setup, { ...choices, Terrain: "Urban", "We roll real dice": false });
  await press(setup, "Start the chase");
  for (const { page, runner } of players) {
    await barOf(page, runner).waitFor();
    for (const name of npcs) assert.equal(await barOf(page, name).count(), 0, `A player can play ${name}.`);
  }
  const [id, ...others] = await runningChases(gm);
  assert.deepEqual(others, []);
  return id;
}

/** What every user sees alike. */
const publicPart = ({ status, round, turn, clock, score, obstacle, passed, runners }) => ({
  ...{ status, round, turn, clock, score, obstacle, passed },
  runners: runners.map(({ id, state, left, gap, fatigue, answer }) => ({ id, state, left, gap, fatigue, answer })),
});

/** The GM's view, once every player's agrees with it. */
async function agreedView({ gm, players }, id) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    const [view, ...theirs] = await Promise.all(
      [gm, ...players.map(({ page }) => page)].map((page) => viewOf(page, id)),
    );
    try {
      for (const one of theirs) assert.deepEqual(publicPart(one), publicPart(view));
      return view;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function playOut(party, id, move) {
  let view = await agreedView(party, id);
  for (let count = 0; view.status === "running"; count++) {
    assert.ok(count < MOST_MOVES, "The chase does not end.");
    const before = view;
    await move(view, count);
    view = await agreedView(party, id);
    assert.notDeepEqual(view, before, "A click changed nothing.");
  }
  for (const page of [party.gm, ...party.players.map(({ page }) => page)]) {
    await shows(trackerOf(page), ENDINGS[view.status]);
    await page.locator(".chat-message", { hasText: ENDINGS[view.status] }).last().waitFor({ state: "attached" });
  }
  return { id, view };
}

const pageOf = ({ gm, players }, { name }) => players.find(({ runner }) => runner === name)?.page ?? gm;

/** Gives the chase's id and its last view. */
export async function playClockChase(party) {
  const { gm } = party;
  const id = await begin(party, { "Clock chase": true, Dice: "OSR+ (exploding d6)", "Risky running": true });
  const ended = await playOut(party, id, async (view, count) => {
    // A world may have players roll their own defence.
    const [check] = view.checks;
    if (check)
      return click(
        pageOf(
          party,
          view.runners.find(({ id }) => id === check.runner),
        ),
        ROLL,
      );
    const runner = view.runners.find(({ side, left }) => side === view.turn && left > 0);
    if (!runner) {
      await click(gm, "End round");
      const { prey, hunters } = view.score;
      assert.equal((await viewOf(gm, id)).clock, view.clock + 2 * Math.sign(prey - hunters));
      return;
    }
    const blocked = view.obstacles.some(({ side, due }) => side === runner.side && due);
    const wanted = runner.npc ? RUN : TACTICS[count % TACTICS.length];
    const idle = wanted === "Contest" && !view.deeds.some(({ side }) => side !== runner.side);
    await play(pageOf(party, runner), runner.name, blocked ? firstWay("evade") : idle ? RUN : wanted);
  });
  assert.ok(ended.view.status === "escaped" ? ended.view.clock > 3 : ended.view.clock < 3);
  return ended;
}

/** Gives the chase's id and its last view. */
export async function playDistanceChase(party) {
  const { gm } = party;
  const id = await begin(party, { "Distance chase": true, Dice: "Iron & Aether (d10s)" });
  const ended = await playOut(party, id, async (view) => {
    if (view.runners.some(({ state }) => state === "found")) {
      await buttonOf(trackerOf(gm), "The chase resumes").first().click();
      return gm.waitForFunction(
        ([id, before]) => JSON.stringify(game.modules.get("chase-tracker").api.get(id).view()) !== before,
        [id, JSON.stringify(view)],
      );
    }
    const runner = view.runners.find(({ awaited }) => awaited);
    if (runner?.struggling) return play(pageOf(party, runner), runner.name, "Break free");
    if (view.friendsCaught.length > 0) return click(gm, "Run on");
    if (!view.obstacle) return click(gm, "Next obstacle");
    if (runner.npc) return click(gm, "Play NPCs");
    await shows(trackerOf(pageOf(party, runner)), view.obstacle.text);
    await play(pageOf(party, runner), runner.name, view.obstacle.hide && runner.trend < 0 ? "Hide" : firstWay("dash"));
  });
  const prey = ended.view.runners.filter(({ side }) => side === "prey");
  assert.ok(prey.every(({ state }) => state === "escaped" || state === "caught"));
  return ended;
}

/** Gives the chase's id and its last view. */
export async function playPointsChase(party) {
  const { gm } = party;
  const id = await begin(party, { "Points chase": true });
  return await playOut(party, id, async (view) => {
    const runner = view.runners.find(({ side, acted }) => side === view.turn && side !== view.steady && !acted);
    await (runner ? play(pageOf(party, runner), runner.name, firstWay("attempt")) : click(gm, "End round"));
  });
}
