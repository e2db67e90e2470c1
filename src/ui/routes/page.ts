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
import { explained, explainedTick, type Controls } from "../parts/controls";
import { attempt, type Form } from "../parts/form";
import { classes, layout, type Piece, type Pieces } from "../parts/layout";
import { difficultyLabel, mishapLine, waysLine } from "../parts/obstacle-words";
import { confirmDeletion, confirming } from "../parts/prompt";
import { proceduresOffered, setupOf } from "../setup/procedure-setup";
import { isUntouched, obstacleOfFields } from "./checking";
import { numbersOf, type RouteDraft } from "./draft";
import { RouteOutlook } from "./outlook";
import { boundText, GRADE_LIST, unfoldedRow } from "./row-fields";

/** What the editor's buttons do outside the route. */
interface EditorExits {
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

function orderButtons(controls: Controls, draft: RouteDraft, { written: row, number }: ReadRow): Pieces {
  const { rows } = draft.route;
  const button = (key: "up" | "down" | "remove", icon: string, press: () => void, isPossible = true): Piece =>
    controls.button({
      label: t(`route.row.${key}`, { number }),
      icon,
      bare: true,
      key: `${key}-${row.id}`,
      blocked: isPossible ? undefined : t("route.row.atEnd"),
      press,
    });
  return [
    controls.button({
      ...explained("route.row.fork", { number }),
      icon: "code-fork",
      bare: true,
      pressed: row.isBranch,
      blocked: row === rows[0] ? t("route.row.firstIsNoBranch") : undefined,
      key: `fork-${row.id}`,
      press: () => draft.switchFork(row),
    }),
    button("up", "arrow-up", () => draft.move(row, -1), row !== rows[0]),
    button("down", "arrow-down", () => draft.move(row, 1), row !== rows.at(-1)),
    button("remove", "trash", () => draft.remove(row)),
  ];
}

function routeRow(
  controls: Controls,
  draft: RouteDraft,
  row: ReadRow,
  outlook: RouteOutlook,
  exits: EditorExits,
): Piece {
  const { id, number, fields, obstacle, problem, unread, written } = row;
  const isUnfolded = draft.route.unfolded === id;
  const chance = obstacle ? outlook.chanceAt(obstacle) : null;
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
    buttons: [
      controls.button({
        label: t("route.row.edit", { number }),
        icon: "pen",
        bare: true,
        pressed: isUnfolded,
        key: `edit-${id}`,
        press: () => (draft.route.unfolded = isUnfolded ? undefined : id),
      }),
      draft.route.heading.isRoute && orderButtons(controls, draft, row),
    ],
    fields: isUnfolded ? unfoldedRow(controls, written, draft.vocabulary, exits.changed) : undefined,
  });
}

const pastePiece = layout<{ field: Piece; buttons: Pieces }>("routes/paste");

/** It is part of the editor, so that its text is kept as all the rest is. */
function pasteBox(controls: Controls, draft: RouteDraft): Piece {
  const { route } = draft;
  const looks = {
    value: route.pasted,
    isLong: true,
    placeholder: t("route.paste.example"),
    hint: t("route.paste.intro"),
  };
  return pastePiece({
    field: boundText(controls.form, "pasted", t("route.paste.text"), (text) => (route.pasted = text), looks),
    buttons: [
      controls.button({ label: t("common.cancel"), press: () => (route.pasted = undefined) }),
      controls.button({ ...confirming("route.paste.read"), press: () => draft.addPasted() }),
    ],
  });
}

function headingFields(form: Form, { heading }: WrittenRoute): Pieces {
  const terrains = terrainChoices().map(({ uuid, name, group }) => ({
    value: shippedIdOf(uuid) ?? uuid,
    label: name,
    group,
  }));
  return [
    boundText(form, "name", t("route.name"), (text) => (heading.name = text), {
      value: heading.name,
      placeholder: t("route.untitled"),
    }),
    heading.isRoute && [
      form.choice("terrain", t("setup.terrain"), terrains, {
        initial: heading.terrain || USUAL_TERRAIN,
        onChoose: (chosen) => (heading.terrain = chosen),
      }),
      boundText(form, "hunter", t("route.hunter"), (text) => (heading.hunter = text), {
        value: heading.hunter,
        placeholder: t("route.hunterExample"),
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
  exits: EditorExits,
): Piece {
  const { form } = controls;
  const { route } = draft;
  const { isRoute } = route.heading;
  const kinds = proceduresOffered().map((value) => ({ id: value.id, value, label: setupOf(value).about().label }));
  const kind = form.choice("kind", t("route.forecastAs"), kinds, { initial: setting.procedure.id });
  const outlook = new RouteOutlook(kind.read(), setting, party);
  const numbers = numbersOf(route.rows);
  const rows = route.rows.map((row, at): ReadRow => {
    const { value: obstacle, problem } = isUntouched(row) ? {} : attempt(() => obstacleOfFields(row.fields));
    return { ...row, written: row, number: numbers[at] ?? "", obstacle, problem };
  });
  const places = placesIn(rows)
    .map((branches) => branches.flatMap(({ obstacle }) => obstacle ?? []))
    .filter(({ length }) => length > 0);
  form.reactions.set("isRoute", () => (route.heading.isRoute = !!form.entered.get("isRoute")));
  const discard = (): Promise<void> => confirmDeletion(t("route.discardQuestion"), exits.discard);
  return pagePiece({
    heading: headingFields(form, route),
    // Only a table that was a terrain has the question.
    inOrder: route.savedHeading?.isRoute === false && explainedTick(form, "isRoute", "route.inOrder", isRoute),
    gradeList: GRADE_LIST,
    grades: GRADES.map(difficultyLabel),
    rows: rows.map((row) => routeRow(controls, draft, row, outlook, exits)),
    paste: route.pasted === undefined ? undefined : pasteBox(controls, draft),
    adders: isRoute && adderButtons(controls, draft, setting.dice),
    dropHint: isRoute ? t("route.dropHint") : undefined,
    kind,
    forecast: isRoute && places.length > 0 ? outlook.forecast(places) : undefined,
    warnings: places.length > 0 ? outlook.warnings(places.flat()) : [],
    buttons: [
      hasUnsavedWork(route) && controls.button({ label: t("route.discard"), icon: "trash", press: discard }),
      controls.button({ ...confirming(), press: exits.save }),
    ],
  });
}
