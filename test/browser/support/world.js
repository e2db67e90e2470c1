// The module's settings and the cast's actors, read and changed from one user's page.

export const setSetting = (page, key, value) =>
  page.evaluate(([key, value]) => game.settings.set("chase-tracker", key, value).then(() => {}), [key, value]);

/** Changes the actor of a token, given by its name or id, and waits for what its system does about that. */
export const updateActor = (page, token, changes) =>
  page.evaluate(
    async ([wanted, changes]) => {
      await game.scenes.active.tokens.find(({ id, name }) => [id, name].includes(wanted)).actor.update(changes);
      await globalThis.practiceTable.aftermath;
    },
    [token, changes],
  );

/** Reads a path of the actors of all tokens with this name. */
export const readActors = (page, name, path) =>
  page.evaluate(
    ([name, path]) =>
      game.scenes.active.tokens
        .filter((token) => token.name === name)
        .map(({ actor }) => foundry.utils.getProperty(actor, path)),
    [name, path],
  );

/** Changes the first token of this name, or the one with this UUID. */
export const updateToken = (page, token, changes) =>
  page.evaluate(
    async ([wanted, changes]) =>
      void (await game.scenes.active.tokens.find(({ uuid, name }) => [uuid, name].includes(wanted)).update(changes)),
    [token, changes],
  );

export const deleteToken = (page, token) =>
  page.evaluate(
    async (wanted) =>
      void (await game.scenes.active.tokens.find(({ uuid, name }) => [uuid, name].includes(wanted)).delete()),
    token,
  );

export const tokensNamed = (page, name) =>
  page.evaluate(
    (wanted) => game.scenes.active.tokens.filter(({ name }) => name === wanted).map(({ uuid }) => uuid),
    name,
  );

/** Puts a condition on a token's actor, or takes it off. The token is given by its name or UUID. */
export const toggleStatus = (page, token, status) =>
  page.evaluate(
    ([wanted, id]) =>
      game.scenes.active.tokens.find(({ name, uuid }) => [name, uuid].includes(wanted)).actor.toggleStatusEffect(id),
    [token, status],
  );

export const giveItems = (page, token, items) =>
  page.evaluate(
    async ([name, list]) =>
      void (await game.scenes.active.tokens.getName(name).actor.createEmbeddedDocuments("Item", list)),
    [token, items],
  );

export const actorNamed = (page, name) => page.evaluate((wanted) => game.actors.getName(wanted).uuid, name);
