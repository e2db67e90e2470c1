// Notices when a test does something to a browser context or its tabs that would outlast the game in them.

const SCRIPTS = ["addInitScript", "exposeBinding", "exposeFunction"];
const NETWORK = ["route", "routeFromHAR", "routeWebSocket", "setExtraHTTPHeaders"];
const ON_BOTH = [...SCRIPTS, ...NETWORK, "setDefaultNavigationTimeout"];
const ON_PAGE = [...ON_BOTH, "addLocatorHandler", "emulateMedia", "setViewportSize"];
const ON_CONTEXT = [...ON_BOTH, "on", "once", "newCDPSession", "addCookies", "grantPermissions", "setOffline"];
const ON_CLOCK = ["install", "fastForward", "pauseAt", "resume", "runFor", "setFixedTime", "setSystemTime"];

const altered = new WeakSet();

export const isAltered = (context) => altered.has(context);

/** Gives the same context. */
export function watchForAlterations(context) {
  function watch(owner, names) {
    for (const name of names) {
      const method = owner[name].bind(owner);
      owner[name] = (...args) => (altered.add(context), method(...args));
    }
  }
  context.on("page", (page) => {
    watch(page, ON_PAGE);
    for (const device of [page.keyboard, page.mouse]) watch(device, ["down"]);
  });
  watch(context, ON_CONTEXT);
  watch(context.clock, ON_CLOCK);
  return context;
}
