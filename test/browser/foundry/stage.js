// The runner's own scene and cast. Each function runs in the GM's page.

/** What the run needs to know of the world, and what it must put back. */
export function survey() {
  const api = game.modules.get("chase-tracker")?.active && game.modules.get("chase-tracker").api;
  return {
    version: game.version,
    system: game.system.id,
    isGM: game.user.isGM,
    enabled: Boolean(api),
    running: api ? api.list().length : 0,
    absentPlayers: game.users.filter(({ isGM, active }) => !isGM && !active).map(({ name }) => name),
    lastSetup: api && game.settings.get("chase-tracker", "lastSetup"),
  };
}

/** Everything is flagged with the run's id, so that it can be found again even if building stops halfway. */
export async function build({ run, cast, actorType }) {
  const flags = { "chase-tracker": { testRun: run } };
  const scene = await Scene.create({ name: "Chase Tracker test", width: 1400, height: 1000, padding: 0, flags });
  const tokens = [];
  for (const [index, { name, player }] of cast.entries()) {
    const ownership = { default: 0, ...(player && { [game.users.getName(player).id]: 3 }) };
    const actor = await Actor.create({ name, type: actorType, ownership, flags });
    if (!actor) throw new Error(`An actor of type "${actorType}" could not be made. Set FOUNDRY_ACTOR_TYPE.`);
    const displayName = CONST.TOKEN_DISPLAY_MODES.ALWAYS;
    tokens.push({ name, displayName, actorId: actor.id, actorLink: true, x: player ? 800 : 300, y: 200 + 100 * index });
  }
  await scene.createEmbeddedDocuments("Token", tokens);
  await scene.view();
}

/** True once the canvas shows the run's tokens. */
export const isDrawn = ({ run, cast }) =>
  canvas.ready &&
  canvas.scene.flags["chase-tracker"]?.testRun === run &&
  canvas.tokens.placeables.length === cast.length;

/** Deletes the scene with its chases, their cards and the cast, and nothing else. */
export async function strike({ run, lastSetup }) {
  const own = (document) => document.flags["chase-tracker"] ?? {};
  const [scenes, actors] = [game.scenes, game.actors].map((all) => all.filter((one) => own(one).testRun === run));
  const chases = scenes.flatMap((scene) => Object.keys(own(scene).chases ?? {}));
  for (const document of [...scenes, ...actors]) await document.delete();
  await ChatMessage.deleteDocuments(
    game.messages.filter((card) => chases.includes(own(card).chase)).map(({ id }) => id),
  );
  await game.settings.set("chase-tracker", "lastSetup", lastSetup);
}
