import { say, t } from "../../foundry/i18n";
import { unsavedRoutes } from "../../foundry/storage/unsaved-routes";
import { routeChoices } from "../../foundry/tables/terrains";
import type { Controls } from "../parts/controls";
import type { Piece, Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { tableChoices } from "../parts/terrain";
import type { SetupDraft } from "./draft";
import { copyLinkButton, draggableAs } from "./link-source";

type EditTable = (uuid: string | undefined) => unknown;

/** Which route is played, if any, and the ways into the editor. */
export function routeField(controls: Controls, draft: SetupDraft, edit: EditTable): Pieces {
  const chosen = draft.route?.uuid;
  const choices = [{ value: undefined, label: t("route.none") }, ...tableChoices(routeChoices())];
  return [
    controls.form.choice("route", t("route.field"), choices, { initial: chosen, onChoose: draft.useRoute }),
    !!chosen && controls.button({ label: t("route.edit"), icon: "pen", bare: true, press: () => edit(chosen) }),
    !!chosen && draggableAs(chosen, copyLinkButton(controls, chosen, placeNames(draft)[0] ?? "")),
    controls.button({ label: t("route.write"), icon: "plus", bare: true, press: () => edit(undefined) }),
  ];
}

/** The route's name, if there is one, and the terrain's unless it came with that route. */
export function placeNames({ route, terrain }: SetupDraft): string[] {
  const terrainName = say({ terrain });
  if (!route) return [terrainName];
  const name = routeChoices().find(({ uuid }) => uuid === route.uuid)?.name ?? t("route.field");
  return route.terrain?.uuid === terrain.uuid ? [name] : [name, terrainName];
}

/** A chase plays what has been saved, so the GM is reminded of what has not. */
export function unsavedRouteNotices(controls: Controls, edit: EditTable): Piece[] {
  return unsavedRoutes().map(({ uuid, heading: { name } }) =>
    notice({
      icon: "pen-ruler",
      tone: "quiet",
      text: t("route.unsaved", { name: name.trim() || t("route.untitled") }),
      buttons: controls.button({
        label: t("route.goOn"),
        icon: "pen",
        key: `unsaved-${uuid ?? ""}`,
        press: () => edit(uuid),
      }),
    }),
  );
}
