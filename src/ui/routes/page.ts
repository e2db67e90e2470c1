import { prose } from "../../basics/phrase";
import { GRADES } from "../../dice/difficulty";
import type { Dice } from "../../dice/profile";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import type { RouteSetting } from "../../engine/rules/setup";
import type { Runner } from "../../engine/runners/runner";
import { percent, say, t } from "../../foundry/i18n";
import { shippedIdOf } from "../../foundry/shipped";
import { lineForPlayers } from "../../foundry/tables/row-text";
import { terrainChoices, USUAL_TERRAIN } from "../../foundry/tables/terrains";
import { hasUnsavedWork, placesIn, type WrittenRoute, type WrittenRow } from "../../foundry/tables/written-route";
import { explained, type Button, type Controls } from "../parts/controls";
import { attempt, type Form } from "../parts/form";
import { classes, layout, type Piece, type Pieces } from "../parts/layout";
import { difficultyLabel, mishapLine, waysLine } from "../parts/obstacle-words";
import { confirmDeletion, confirming } from "../parts/prompt";
import { tableChoices } from "../parts/terrain";
import { proceduresOffered, setupOf } from "../setup/procedure-setup";
import { isUntouched, obstacleOfFields } from "./checking";
import { numbersOf, type RouteDraft } from "./draft";
import { RouteForecast } from "./forecast";
import { GRADE_LIST, unfoldedRow } from "./row-fields";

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

const rowPiece = layout<{
  id: string;
  number: string;
  classes: string;
  picture?: string;
  name: string;
  /** What players will read. */
  lines: { text: string; label: string }[];
  ways?: string;
  problem?: string;
  chance?: { text: string; hint: string };
  buttons: Pieces;
  fields?: Piece;
}>("routes/row");

interface ReadRow extends WrittenRow {
  written: WrittenRow;
  number: string;
  obstacle?: Obstacle;
  problem?: string;
}

/** A terrain's rows have no order, so they can only be edited. */
function rowButtons(controls: Controls, draft: RouteDraft, { written: row, number }: ReadRow): Pieces {
  const { rows, heading, unfolded } = draft.route;
  const isUnfolded = unfolded === row.id;
  const button = (key: "edit" | "up" | "down" | "remove", looks: Omit<Button, "label">): Piece =>
    controls.button({ label: t(`route.row.${key}`, { number }), bare: true, key: `${key}-${row.id}`, ...looks });
  const blockedAt = (end: number): string | undefined => (row === rows.at(end) ? t("route.row.atEnd") : undefined);
  const toggle = (): unknown => (draft.route.unfolded = isUnfolded ? undefined : row.id);
  return [
    button("edit", { icon: "pen", pressed: isUnfolded, press: toggle }),
    heading.isRoute && [
      controls.button({
        ...explained("route.row.fork", { number }),
        icon: "code-fork",
        bare: true,
        pressed: row.isBranch,
        blocked: row === rows[0] ? t("route.row.firstIsNoBranch") : undefined,
        key: `fork-${row.id}`,
        press: () => draft.switchFork(row),
      }),
      button("up", { icon: "arrow-up", blocked: blockedAt(0), press: () => draft.move(row, -1) }),
      button("down", { icon: "arrow-down", blocked: blockedAt(-1), press: () => draft.move(row, 1) }),
      button("remove", { icon: "trash", press: () => draft.remove(row) }),
    ],
  ];
}

function routeRow(
  controls: Controls,
  draft: RouteDraft,
  row: ReadRow,
  forecast: RouteForecast,
  actions: EditorActions,
): Piece {
  const { id, number, fields, obstacle, problem, unread, written } = row;
  const isUnfolded = draft.route.unfolded === id;
  const chance = obstacle ? forecast.chanceAt(obstacle) : null;
  const lines = [
    { text: lineForPlayers(obstacle?.text ?? fields.line, fields.name), label: t("obstacle.readAloud") },
    { text: mishapLine(obstacle?.mishap) ?? "", label: t("route.row.readOnMiss") },
  ];
  return rowPiece({
    id,
    number,
    classes: classes("ct-route-row", row.isBranch && "ct-branch", isUnfolded && "ct-unfolded"),
    picture: obstacle?.img,
    name: say(prose(fields.name.trim() || fields.line.trim())) || t("route.row.unnamed"),
    lines: isUnfolded ? [] : lines.filter(({ text }) => text),
    ways: isUnfolded ? undefined : waysLine(obstacle?.approaches ?? []),
    problem: problem ?? (unread?.length && !isUnfolded ? t("route.paste.hasUnread") : undefined),
    chance: chance === null ? undefined : { text: percent(chance), hint: t("route.row.chanceHint") },
    buttons: rowButtons(controls, draft, row),
    fields: isUnfolded ? unfoldedRow(controls, written, draft.vocabulary, actions.changed) : undefined,
  });
}

const pastePiece = layout<{ field: Piece; buttons: Pieces }>("routes/paste");

/** It is part of the editor, so that its text is kept as all the rest is. */
function pasteBox(controls: Controls, draft: RouteDraft): Piece {
  const { route } = draft;
  return pastePiece({
    field: controls.form.text("pasted", t("route.paste.text"), {
      value: route.pasted,
      isLong: true,
      placeholder: t("route.paste.example"),
      hint: t("route.paste.intro"),
      onType: (text) => (route.pasted = text),
    }),
    buttons: [
      controls.button({ label: t("common.cancel"), press: () => (route.pasted = undefined) }),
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
  const kind = form.choice("kind", t("route.forecastAs"), kinds, { initial: setting.procedure.id });
  const forecast = new RouteForecast(kind.read(), setting, party);
  const numbers = numbersOf(route.rows);
  const rows = route.rows.map((row, at): ReadRow => {
    const { value: obstacle, problem } = isUntouched(row) ? {} : attempt(() => obstacleOfFields(row.fields));
    return { ...row, written: row, number: numbers[at] ?? "", obstacle, problem };
  });
  const places = placesIn(rows)
    .map((branches) => branches.flatMap(({ obstacle }) => obstacle ?? []))
    .filter(({ length }) => length > 0);
  const { label, hint } = explained("route.inOrder");
  const onTick = (isOn: boolean): boolean => (route.heading.isRoute = isOn);
  const discard = (): Promise<void> => confirmDeletion(t("route.discardQuestion"), actions.discard);
  return pagePiece({
    heading: headingFields(form, route),
    // Only a table that was a terrain has the question.
    inOrder: route.savedHeading?.isRoute === false && form.tick("isRoute", label, { hint, value: isRoute, onTick }),
    gradeList: GRADE_LIST,
    grades: GRADES.map(difficultyLabel),
    rows: rows.map((row) => routeRow(controls, draft, row, forecast, actions)),
    paste: route.pasted === undefined ? undefined : pasteBox(controls, draft),
    adders: isRoute && adderButtons(controls, draft, setting.dice),
    dropHint: isRoute ? t("route.dropHint") : undefined,
    kind,
    forecast: isRoute && places.length > 0 ? forecast.summary(places) : undefined,
    warnings: places.length > 0 ? forecast.warnings(places.flat()) : [],
    buttons: [
      hasUnsavedWork(route) && controls.button({ label: t("route.discard"), icon: "trash", press: discard }),
      controls.button({ ...confirming(), press: actions.save }),
    ],
  });
}
