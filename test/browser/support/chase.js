// The module's windows and API, as a test reaches them on one user's page.

export const trackerOf = (page) => page.locator("#chase-tracker");
export const setupOf = (page) => page.locator("#chase-tracker-setup");
export const promptOf = (page) => page.locator(".ct-prompt").last();
export const cardsOf = (page) => page.locator(".chat-message .ct-card");

/** A runner's row of tactic buttons. */
export const barOf = (page, name) => trackerOf(page).getByRole("group", { name, exact: true });

/** A button by how its name begins, since odds may follow the label. Playwright counts an icon's glyph as part of the name. */
export function buttonOf(within, label) {
  const name = label instanceof RegExp ? label : new RegExp(`^\\W*${label.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}`);
  return within.getByRole("button", { name });
}

/** Starts a chase through the API, and gives its id. `owners` may hold user names, and `token` a token's name. */
export function startChase(page, input) {
  return page.evaluate(async ({ prey = [], hunters = [], ...rest }) => {
    const resolve = ({ owners, token, ...runner }) => ({
      ...runner,
      ...(owners && { owners: owners.map((name) => game.users.getName(name)?.id ?? name) }),
      ...(token && { token: game.scenes.active.tokens.getName(token)?.uuid ?? token }),
    });
    const { api } = game.modules.get("chase-tracker");
    return (await api.start({ ...rest, prey: prey.map(resolve), hunters: hunters.map(resolve) })).id;
  }, input);
}

const call = (page, id, method, argument) =>
  page.evaluate(
    ([id, method, argument]) => game.modules.get("chase-tracker").api.get(id)[method](argument),
    [id, method, argument],
  );

export const send = (page, id, command) => call(page, id, "send", command);
export const viewOf = (page, id) => call(page, id, "view");
export const oddsOf = (page, id, command) => call(page, id, "odds", command);

export const runningChases = (page) =>
  page.evaluate(() =>
    game.modules
      .get("chase-tracker")
      .api.list()
      .map(({ id }) => id),
  );
