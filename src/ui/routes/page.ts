import { prose } from "../../basics/phrase";
import { GRADES } from "../../dice/difficulty";
import type { Dice } from "../../dice/profile";
import type { RouteSetting } from "../../engine/rules/setup";
import type { Runner } from "../../engine/runners/runner";
import { say, t } from "../../foundry/i18n";
import { shippedIdOf } from "../../foundry/shipped";
import { terrainChoices, USUAL_TERRAIN } from "../../foundry/tables/terrains";
import { hasUnsavedWork, placesIn, type WrittenRoute } from "../../foundry/tables/written-route";
import { explained, type Controls } from "../parts/controls";
import { attempt, type Form } from "../parts/form";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { difficultyLabel } from "../parts/obstacle-words";
import { confirmDeletion, confirming } from "../parts/prompt";
import { tableChoices } from "../parts/terrain";
import { proceduresOffered, setupOf } from "../setup/procedure-setup";
import { isUntouched, obstacleOfFields } from "./checking";
import { numbersOf, type RouteDraft } from "./draft";
import { RouteForecast } from "./forecast";
import { routeRow, type ReadRow } from "./row";
import { GRADE_LIST } from "./row-fields";

/** What the editor's buttons do outside the route. */
interface EditorActions {
  save: () => Promise<void>;
  discard: () => Promise<void>;
  /** For a change that no button of the window itself has made. */
  changed: () => void;
}

const pagePiece = layout<{
  heading: Pieces;
  inOrder: Pieces;
  gradeList: string;
  grades: string[];
  rows: Piece[];
  paste?: Piece;
  adders: Pieces;
  dropHint?: string;
  kind: Piece;
  forecast?: string;
  warnings: string[];
  buttons: Pieces;
}>("routes/page");

const pastePiece = layout<{ field: Piece; buttons: Pieces }>("routes/paste");

/** It is part of the editor, so that its text is kept as all the rest is. */
function pasteBox(controls: Controls, draft: RouteDraft): Piece {
  const { route } = draft;
  return pastePiece({
    field: controls.form.text("pasted", t("route.paste.text"), {
      value: route.pasted,
      isLong: true,
      placeholder: t("route.paste.example"),
      hint: t(
        draft.copies.some(({ text }) => route.pasted?.includes(text)) ? "route.paste.copied" : "route.paste.intro",
      ),
      onType: (text) => (route.pasted = text),
    }),
    buttons: [
      controls.button({ label: t("common.cancel"), press: () => draft.closePasteBox() }),
      controls.button({ ...confirming("route.paste.read"), press: () => draft.addPasted() }),
    ],
  });
}

function headingFields(form: Form, { heading }: WrittenRoute): Pieces {
  const terrains = tableChoices(terrainChoices()).map((one) => ({
    ...one,
    value: shippedIdOf(one.value) ?? one.value,
  }));
  return [
    form.text("name", t("route.name"), {
      value: heading.name,
      placeholder: t("route.untitled"),
      onType: (text) => (heading.name = text),
    }),
    heading.isRoute && [
      form.text("title", t("route.playersTitle"), {
        value: heading.title,
        placeholder: t("common.optional"),
        onType: (text) => (heading.title = text),
      }),
      form.choice("terrain", t("setup.terrain"), terrains, {
        initial: heading.terrain || USUAL_TERRAIN,
        onChoose: (chosen) => (heading.terrain = chosen),
      }),
      form.text("hunter", t("route.hunter"), {
        value: heading.hunter,
        placeholder: t("route.hunterExample"),
        onType: (text) => (heading.hunter = text),
      }),
    ],
  ];
}

function adderButtons(controls: Controls, draft: RouteDraft, dice: Dice): Pieces {
  const removed = draft.removed.at(-1);
  return [
    controls.button({ label: t("route.add"), icon: "plus", press: () => draft.addBlank() }),
    controls.button({ label: t("route.draw"), icon: "dice", press: () => draft.addDrawn(dice) }),
    controls.button({ label: t("route.paste.open"), icon: "paste", press: () => (draft.route.pasted ??= "") }),
    removed &&
      controls.button({
        label: t("route.putBack"),
        hint: say(prose(removed.row.fields.name)),
        icon: "rotate-left",
        press: () => draft.putBack(),
      }),
  ];
}

export function routePage(
  controls: Controls,
  draft: RouteDraft,
  setting: RouteSetting,
  party: Runner[],
  actions: EditorActions,
): Piece {
  const { form } = controls;
  const { route } = draft;
  const { isRoute } = route.heading;
  const kinds = proceduresOffered().map((value) => ({ id: value.id, value, label: setupOf(value).about().label }));

  const numbers = numbersOf(route.rows);
  const rows = route.rows.map((row, at): ReadRow => {
    const { value: obstacle, problem } = isUntouched(row) ? {} : attempt(() => obstacleOfFields(row.fields));
    return { ...row, written: row, number: numbers[at] ?? "", obstacle, problem };
  });
  const places = placesIn(rows)
    .map((branches) => branches.flatMap(({ obstacle }) => obstacle ?? []))
    .filter(({ length }) => length > 0);
  const written = places.flat();
  const usual = kinds.find(({ value }) => isRoute && setupOf(value).isMeantBy?.(written))?.id ?? setting.procedure.id;
  const kind = form.choice("kind", t(isRoute ? "setup.rules" : "route.forecastAs"), kinds, {
    initial: route.heading.rules || usual,
    onChoose: ({ id }) => (route.heading.rules = id),
  });
  const forecast = new RouteForecast(kind.read(), setting, party);
  const save = (): Promise<void> => {
    route.heading.rules ||= kind.read().id;
    return actions.save();
  };
  const { label, hint } = explained("route.inOrder");
  const onTick = (isOn: boolean): boolean => (route.heading.isRoute = isOn);
  const discard = (): Promise<void> => confirmDeletion(t("route.discardQuestion"), actions.discard);
  return pagePiece({
    heading: headingFields(form, route),
    // Only a table that was a terrain has the question.
    inOrder: route.savedHeading?.isRoute === false && form.tick("isRoute", label, { hint, value: isRoute, onTick }),
    gradeList: GRADE_LIST,
    grades: GRADES.map(difficultyLabel),
    rows: rows.map((row) => routeRow(controls, draft, row, forecast, actions.changed)),
    paste: route.pasted === undefined ? undefined : pasteBox(controls, draft),
    adders: isRoute && adderButtons(controls, draft, setting.dice),
    dropHint: isRoute ? t("route.dropHint") : undefined,
    kind,
    forecast: isRoute && places.length > 0 ? forecast.summary(places) : undefined,
    warnings: places.length > 0 ? forecast.warnings(written) : [],
    buttons: [
      hasUnsavedWork(route) && controls.button({ label: t("route.discard"), icon: "trash", press: discard }),
      controls.button({ ...confirming(), press: save }),
    ],
  });
}
