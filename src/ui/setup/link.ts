import { reportFailure } from "../../foundry/failures";
import type { OpenChase } from "../../foundry/gm-tools";
import { t } from "../../foundry/i18n";
import { translated } from "../../foundry/shipped";
import { prepared } from "../../foundry/storage/prepared";
import { runningChases } from "../../foundry/storage/store";
import { findTable } from "../../foundry/tables/terrains";
import { inOwnTurn } from "../../foundry/transport/turns";
import { layout } from "../parts/layout";
import { renderHtml } from "../parts/render";
import { startPrepared } from "./prepared";
import { ChaseSetup } from "./window";

// What a GM sees of a link to a prepared chase or a route.

interface LinkButton {
  label: string;
  icon: string;
  hint: string;
  bare?: boolean;
  press: () => unknown;
}

const linkPiece = layout<{ buttons: LinkButton[]; broken: string }>("setup/link");

/** A link can be clicked again before its chase has started. */
const busy = new Set<string>();

/** A GM who comes back to the page wants the chase that is under way, and not a second one. */
async function play(id: string, open: OpenChase): Promise<void> {
  const running = (): string | undefined => runningChases().find(({ prefs }) => prefs.prepared === id)?.id;
  await open(await inOwnTurn(async () => running() ?? (await startPrepared(id))));
}

function preparedButtons(id: string, open: OpenChase): LinkButton[] {
  const name = prepared.all().find((saved) => saved.id === id)?.name;
  if (name === undefined) return [];
  const change = t("prepared.edit", { name });
  return [
    { label: name, icon: "play", hint: t("setup.start"), press: () => play(id, open) },
    { label: change, icon: "pen", hint: change, bare: true, press: () => ChaseSetup.show(open, { prepared: id }) },
  ];
}

async function routeButtons(uuid: string, open: OpenChase): Promise<LinkButton[]> {
  const table = await findTable(uuid);
  const press = (): Promise<void> => ChaseSetup.show(open, { route: uuid });
  return table
    ? [{ label: t("link.route", { name: translated(table.name) }), icon: "route", hint: t("setup.title"), press }]
    : [];
}

export async function showLink(element: HTMLElement, target: string, open: OpenChase): Promise<void> {
  const isRoute = target.includes(".");
  const buttons = isRoute ? await routeButtons(target, open) : preparedButtons(target, open);
  element.innerHTML = renderHtml(linkPiece({ buttons, broken: t(isRoute ? "link.noRoute" : "prepared.gone") }));

  async function act({ press }: LinkButton): Promise<void> {
    busy.add(target);
    try {
      await press();
    } finally {
      busy.delete(target);
    }
  }

  for (const [place, button] of buttons.entries())
    element.children[place]?.addEventListener("click", () => {
      if (!busy.has(target)) act(button).catch(reportFailure);
    });
}
