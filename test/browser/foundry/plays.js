// The module itself, played by clicking.
import assert from "node:assert/strict";
import { buttonOf, promptOf, send, setupOf, startChase, trackerOf, viewOf } from "../support/chase.js";
import { click, play, pressStart } from "../support/gestures.js";
import { playClockChase, playDistanceChase, playPointsChase } from "../support/playthrough.js";
import { until } from "../support/until.js";
import { requireThat } from "./checks.js";
import { NPCS, showTab } from "./stage.js";

/** With 3D dice every roll takes seconds. */
const A_WHOLE_CHASE_MS = 20 * 60_000;

const wholeChase = (kind, playChase) => ({
  name: `A ${kind} chase`,
  assumes: "It can be played from the set-up to its end.",
  ifWrong: "See the screenshots.",
  patience: A_WHOLE_CHASE_MS,
  run: ({ gm, players }) => playChase({ gm, players, npcs: NPCS }),
});

/** A copy of one of the world's own characters, since only the game system knows how to make one with spells. */
async function copyHero({ gm, player, stage }) {
  const owner = await player.evaluate(() => game.user.id);
  return await gm.evaluate(
    async ([{ scene, flags }, owner]) => {
      const having = (kind) =>
        game.actors.find(({ type, items }) => type === "character" && items.some((item) => item.type === kind));
      const hero = having("spell") ?? having("weapon");
      if (!hero) return undefined;
      const actor = await Actor.create({
        ...hero.toObject(),
        name: "Test Hero",
        folder: null,
        ownership: { default: 0, [owner]: 3 },
        flags,
      });
      const token = {
        name: actor.name,
        actorId: actor.id,
        actorLink: true,
        x: 500,
        y: 200,
        displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      };
      return (await game.scenes.get(scene).createEmbeddedDocuments("Token", [token]))[0].uuid;
    },
    [stage, owner],
  );
}

const sheetOf = (gm, token) =>
  gm.evaluate((uuid) => {
    const { system, items } = fromUuidSync(uuid).actor.toObject();
    return [system, ...items.map((item) => item.system)];
  }, token);

async function usePower(context) {
  const { gm, player, world } = context;
  requireThat(/^(dnd5e|pf2e|sf2e|CoC7) /.test(world.system), "The module sorts no powers in this game system.");
  const token = await copyHero(context);
  requireThat(token, "Import a character with spells or a weapon into the world.");
  const before = await sheetOf(gm, token);
  const id = await startChase(gm, {
    rules: "clock",
    risky: false,
    prey: [{ name: "Test Quarry" }],
    hunters: [{ token }],
  });
  if ((await viewOf(gm, id)).turn === "prey") await send(gm, id, { do: "endTurn" });
  await play(player, "Test Hero", "From my sheet");
  const usable = promptOf(player).locator(
    ".ct-powers:not(.ct-brief) button:not([aria-disabled=true], [data-control=power-tackle])",
  );
  await promptOf(player).locator(".ct-powers").first().waitFor();
  requireThat(await usable.count(), "The first character with spells or a weapon has none that can be used.");
  // One that costs something shows most.
  const costly = usable.filter({ has: player.locator(".ct-check") });
  await ((await costly.count()) ? costly : usable).first().click();
  await player.locator("#chat .ct-card", { hasText: "Test Hero uses" }).waitFor({ state: "attached" });
  await until(player, () => !document.querySelector(".ct-prompt"));
  await click(gm, "Undo");
  assert.deepEqual(await sheetOf(gm, token), before, "Undo did not give back what the power cost.");
}

async function fightAndFlee({ gm, players, stage }) {
  const names = [players[0].runner, NPCS[0]];
  const combat = await gm.evaluate(
    async ([{ scene, flags }, names]) => {
      canvas.tokens.releaseAll();
      const made = await Combat.implementation.create({ scene, flags });
      const tokens = names.map((name) => game.scenes.get(scene).tokens.getName(name));
      await made.createEmbeddedDocuments(
        "Combatant",
        tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene, actorId, initiative: 10 })),
      );
      await made.activate();
      return made.id;
    },
    [stage, names],
  );
  await showTab(gm, "combat");
  await buttonOf(gm.locator("#combat"), "Turn into a chase").click();
  await setupOf(gm).getByText(NPCS[0]).first().waitFor();
  const id = await pressStart(gm);
  assert.deepEqual(
    (await viewOf(gm, id)).runners.map(({ name }) => name),
    names,
  );
  await showTab(gm, "chat");
  await send(gm, id, { do: "end", outcome: "caught" });
  await buttonOf(trackerOf(gm), "Back to the fight").click();
  await gm.locator("#combat .combat-tracker-header").waitFor();
  const found = await gm.evaluate(() => [
    game.combats.viewed.id,
    ...game.combats.viewed.combatants.map(({ initiative }) => initiative),
  ]);
  assert.deepEqual(found, [combat, 10, 10]);
}

export const PLAYS = [
  wholeChase("clock", playClockChase),
  wholeChase("distance", playDistanceChase),
  wholeChase("points", playPointsChase),
  {
    name: "A power",
    assumes: "A player can use one, and Undo gives its cost back.",
    ifWrong: "See the screenshots.",
    run: usePower,
  },
  {
    name: "A fight",
    assumes: "It turns into a chase, and a catch leads back to it.",
    ifWrong: "See the screenshots.",
    run: fightAndFlee,
  },
];
