// The run's own scenes and cast, and their removal.
import { randomUUID } from "node:crypto";

export const RUNNERS = ["Test Hare", "Test Fox"];
export const NPCS = ["Test Hound", "Test Warden"];

/** What the run needs to know of the world, and what it must put back. */
export const survey = (gm) =>
  gm.evaluate(() => {
    const api = game.modules.get("chase-tracker")?.active && game.modules.get("chase-tracker").api;
    return {
      version: game.version,
      generation: game.release.generation,
      system: `${game.system.id} ${game.system.version}`,
      modules: game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`),
      isGM: game.user.isGM,
      enabled: Boolean(api),
      running: api ? api.list().length : 0,
      absentPlayers: game.users.filter(({ isGM, active }) => !isGM && !active).map(({ name }) => name),
      lastSetup: api && game.settings.get("chase-tracker", "lastSetup"),
    };
  });

/** Everything that the run makes has these, so that it can be found again even if making it stops halfway. */
export const newFlags = () => ({ "chase-tracker": { testRun: randomUUID() } });

/** Gives the `flags`, the id of the `scene` that the GM now views, and that of one `elsewhere`. */
export async function build(gm, flags, players, actorType) {
  const cast = [...RUNNERS, ...NPCS].map((name, index) => ({ name, player: players[index] }));
  const stage = await gm.evaluate(
    async ({ flags, cast, actorType }) => {
      const [scene, elsewhere] = await Scene.createDocuments(
        ["Chase Tracker test", "Chase Tracker test, elsewhere"].map((name) => ({
          name,
          width: 1400,
          height: 1000,
          padding: 0,
          flags,
        })),
      );
      const tokens = [];
      for (const [index, { name, player }] of cast.entries()) {
        const ownership = { default: 0, ...(player && { [game.users.getName(player).id]: 3 }) };
        const actor = await Actor.create({ name, type: actorType, ownership, flags });
        if (!actor) throw new Error(`An actor of type "${actorType}" could not be made. Set FOUNDRY_ACTOR_TYPE.`);
        const displayName = CONST.TOKEN_DISPLAY_MODES.ALWAYS;
        tokens.push({
          name,
          displayName,
          actorId: actor.id,
          actorLink: true,
          x: player ? 800 : 300,
          y: 200 + 100 * index,
        });
      }
      const unlinked = { ...tokens.at(-1), name: "Test Shade", actorLink: false, x: 100, y: 200 };
      await scene.createEmbeddedDocuments("Token", [...tokens, unlinked]);
      await elsewhere.createEmbeddedDocuments("Token", [unlinked]);
      await scene.view();
      return { flags, scene: scene.id, elsewhere: elsewhere.id };
    },
    { flags, cast, actorType },
  );
  await gm.waitForFunction(
    ([id, count]) => canvas.ready && canvas.scene.id === id && canvas.tokens.placeables.length === count,
    [stage.scene, cast.length + 1],
  );
  return stage;
}

/** Foundry's sidebar starts folded. */
export const showTab = (page, tab) =>
  page.evaluate((tab) => void (ui.sidebar.expand(), ui.sidebar.changeTab(tab, "primary")), tab);

/** Leaves no chase running and no window or notification open, whatever the last check did. */
export async function tidy(gm, pages) {
  await gm.evaluate(async () => {
    for (const chase of game.modules.get("chase-tracker").api.list())
      await chase.send({ do: "end", outcome: "interrupted" });
  });
  for (const page of pages)
    await page.evaluate(async () => {
      // The sidebar and its like are applications too, but have no frame.
      for (const app of [...foundry.applications.instances.values()])
        if (app.hasFrame) await app.close({ animate: false });
      ui.notifications.clear();
    });
}

/** Deletes what the run has made, with the cards of its chases, and nothing else. */
export function strike(gm, flags, { lastSetup }) {
  return gm.evaluate(
    async ([run, lastSetup]) => {
      const own = (document) => document.flags["chase-tracker"] ?? {};
      const isOurs = (document) => own(document).testRun === run;
      const chases = game.scenes.filter(isOurs).flatMap((scene) => Object.keys(own(scene).chases ?? {}));
      for (const all of [game.combats, game.journal, game.tables, game.scenes, game.actors])
        for (const document of all.filter(isOurs)) await document.delete();
      const cards = game.messages.filter((card) => isOurs(card) || chases.includes(own(card).chase));
      await ChatMessage.deleteDocuments(cards.map(({ id }) => id));
      await game.settings.set("chase-tracker", "lastSetup", lastSetup);
    },
    [flags["chase-tracker"].testRun, lastSetup],
  );
}
