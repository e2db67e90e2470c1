import { Refusal } from "../basics/refusal";
import { notify, say, t } from "./i18n";
import { MODULE_ID } from "./module";
import { Disconnected } from "./transport/connection";

// An error that nobody expected gets one notice, with a button that copies what a bug report needs.

const CAUSES_KEPT = 5;
const BUTTON = "chase-tracker-report";
/** The latest last. */
const causes = new Set<string>();
const notices = new Map<string, foundry.applications.ui.Notifications.Notification>();

/** Only some browsers begin a stack with the message. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { stack = "" } = error;
  return stack.includes(error.message) ? stack : `${String(error)}\n${stack}`;
}

/** In English, for whoever reads the report. It leaves out the server's address. */
function reportText(): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = [
    `Foundry: ${game.version}`,
    `System: ${game.system.id} ${game.system.version}`,
    `Modules: ${modules.join(", ")}`,
    `Browser: ${navigator.userAgent}`,
    `User: ${game.user.isGM ? "GM" : "player"}`,
    ...[...causes].map((cause) => `\n${cause}`),
  ];
  return lines.join("\n").replaceAll(location.origin, "");
}

function showNotice(text: string): void {
  const shown = notices.get(text);
  if (shown && ui.notifications.has(shown)) return;
  const [words, label] = [foundry.utils.escapeHTML(text), foundry.utils.escapeHTML(t("failure.copy"))];
  const html = `${words} <button type="button" class="${BUTTON}">${label}</button>`;
  notices.set(text, ui.notifications.error(html, { permanent: true, console: false }));
}

/** Shows the notice, in these words or the usual ones. While it is showing, further errors only join its report. */
export function offerReport(error: unknown, text?: string): void {
  causes.delete(describe(error));
  causes.add(describe(error));
  for (const old of [...causes].slice(0, -CAUSES_KEPT)) causes.delete(old);
  const show = (): void => showNotice(text ?? t("failure.notice"));
  // The typings take `ready` for granted, but there are no notifications before it.
  if (game.ready as boolean) show();
  else Hooks.once("ready", show);
}

export function withdrawReport(text: string): void {
  const shown = notices.get(text);
  if (shown && ui.notifications.has(shown)) ui.notifications.remove(shown);
}

/** For an error that nothing else will handle. A refusal is no bug, and only needs saying. */
export function reportFailure(error: unknown): void {
  if (error instanceof Disconnected) return;
  if (error instanceof Refusal) notify("warn", say(error.reason));
  else {
    console.error(error);
    offerReport(error);
  }
}

/** Of the packages in an error's stack, this module is the innermost. */
function isOurs(error: unknown): boolean {
  // The API's refusals are for whoever called it.
  if (!(error instanceof Error) || error.cause instanceof Refusal) return false;
  const [, id] = /\/(?:modules|systems)\/([^/\s]+)\/\S*:\d+:\d+/.exec(error.stack ?? "") ?? [];
  return id === MODULE_ID;
}

/** Catches what escapes from hooks, timers and promises. Foundry or the browser has logged it already. */
export function watchFailures(): void {
  const notice = (error: unknown): void => {
    if (isOurs(error) && !(error instanceof Disconnected)) offerReport(error);
  };
  window.addEventListener("error", ({ error }) => notice(error));
  window.addEventListener("unhandledrejection", ({ reason }) => notice(reason));
  // Foundry wraps what a hook throws, and the wrapper's stack is that of whoever called the hook.
  Hooks.on("error", (...[, error]) => notice(error.cause ?? error));
  // A click anywhere on a notification removes it, so this listener goes first.
  document.addEventListener("click", (event) => void copyReport(event).catch(reportFailure), { capture: true });
}

async function copyReport({ target }: Event): Promise<void> {
  if (!(target instanceof Element && target.matches(`.notification .${BUTTON}`))) return;
  // eslint-disable-next-line no-restricted-properties -- this is Foundry's helper, which also works without HTTPS
  await game.clipboard.copyPlainText(reportText());
  notify("info", t("failure.copied"));
}
