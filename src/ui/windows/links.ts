import { reportFailure } from "../../foundry/failures";
import { gmTools } from "../../foundry/gm-tools";
import { flagsOf, MODULE_ID } from "../../foundry/module";
import { launch } from "./launcher";

// Links to a prepared chase or a route, in a journal or wherever else Foundry enriches text. Enriched text can be stored
// and sent on, so a link is an empty element until it is on a GM's screen.

const LINK_CLASS = "chase-tracker-link";

function emptyLink(target: string): HTMLElement {
  const link = Object.assign(document.createElement("span"), { className: LINK_CLASS });
  link.dataset.target = target.trim();
  return link;
}

function fill(link: HTMLElement | null): void {
  const target = link?.dataset.target;
  if (link && target && game.user.isGM)
    gmTools()
      .then(({ showLink }) => showLink(link, target, launch))
      .catch(reportFailure);
}

export function registerLinks(): void {
  const config = {
    // The typings lack this, by which Foundry finds `onRender`.
    id: MODULE_ID,
    // A label, as other links have, is swallowed so that no player reads it.
    pattern: /@ChaseTracker\[([^\]]+)\](?:\{[^}]*\})?/gi,
    enricher: ([, target = ""]: RegExpMatchArray): HTMLElement => emptyLink(target),
    onRender: (wrapper: HTMLElement): void => fill(wrapper.querySelector(`.${LINK_CLASS}`)),
  };
  CONFIG.TextEditor.enrichers.push(config);
}

/** Foundry's own link to a route opens the table's sheet, so that leads on to the set-up. */
export function addRouteLink(table: RollTable.Implementation, sheet: HTMLElement): void {
  const content = sheet.querySelector(".window-content");
  content?.querySelector(`:scope > .${LINK_CLASS}`)?.remove();
  if (!game.user.isGM || flagsOf(table).route !== true) return;
  const link = emptyLink(table.uuid);
  content?.prepend(link);
  fill(link);
}
