import { asRefusal, parse, Refusal } from "../../../basics/refusal";
import { ObstacleInput } from "../../../engine/obstacles/inputs";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { drawFrom } from "../../../engine/rules/rolling";
import { gmTools } from "../../../foundry/gm-tools";
import { say, t } from "../../../foundry/i18n";
import { findTable } from "../../../foundry/tables/terrains";
import type { ButtonLooks } from "../../parts/controls";
import type { Fields, Form } from "../../parts/form";
import type { Piece, Pieces } from "../../parts/layout";
import { paragraph } from "../../parts/notice";
import { confirming } from "../../parts/prompt";
import type { GmTracker, Placing, Preview } from "../../tracker/tracker";

// How the GM draws, picks and previews an obstacle.

export async function revealObstacle(
  tracker: GmTracker,
  { placing, obstacle }: Preview,
  request?: string,
): Promise<void> {
  const command = { ...placing.ways[0], obstacle };
  await tracker.forward(command, { request });
  if (tracker.local.preview) tracker.change({ preview: undefined });
}

async function previewOrReveal(tracker: GmTracker, preview: Preview, request?: string): Promise<void> {
  if (tracker.stored.prefs.preview) tracker.change({ preview });
  else await revealObstacle(tracker, preview, request);
}

function ownObstacleFields(form: Form, { hiding }: Placing): Fields<Obstacle> {
  const name = form.text("name", t("obstacle.name"));
  const text = form.text("text", t("obstacle.readAloud"), { isLong: true, placeholder: t("common.optional") });
  const hide = hiding && form.tick("hide", t("obstacle.allowsHiding"));
  return {
    items: [name, text, hide],
    read: () => parse(ObstacleInput, { name: name.require(), text: text.read(), hide: hide?.read() }),
  };
}

/** `cause` says why the table could not be drawn from. */
export async function pickObstacle(tracker: GmTracker, placing: Placing, cause?: string): Promise<void> {
  const { terrain, dice, usedRows } = tracker.chase;
  const table = await findTable(terrain.uuid);
  // Without the reader, the GM can still type one.
  const reader = await gmTools().catch(() => undefined);
  await tracker.ask({ id: "pick-obstacle", title: t("obstacle.pickTitle") }, (prompt) => {
    const rows = (reader?.rowsOf(table) ?? []).map(({ id, row, label }) => ({ id, value: row, label }));
    const choices = [{ value: undefined, label: t("obstacle.typeOne") }, ...rows];
    const row = prompt.form.choice<TableResult.Implementation | undefined>("row", say({ terrain }), choices);
    const own = ownObstacleFields(prompt.form, placing);
    const press = async (): Promise<void> => {
      const chosen = row.read();
      const obstacle =
        reader && table && chosen ? await reader.obstacleOfRow(table, chosen, usedRows, dice) : own.read();
      await previewOrReveal(tracker, { placing, obstacle });
    };
    return {
      items: [!!cause && paragraph(cause, "problem"), rows.length > 0 && row, !row.read() && own.items],
      buttons: prompt.button({
        ...confirming(tracker.stored.prefs.preview ? "preview.preview" : "obstacle.use"),
        press,
      }),
    };
  });
}

/** The GM's own client draws, so that a preview reaches nobody else. A table that fails leads to typing one. */
async function drawAndPlace(tracker: GmTracker, placing: Placing, request: string): Promise<void> {
  const need = { ...drawFrom(tracker.chase), avoid: placing.avoid ? [placing.avoid] : [] };
  const drawn = await gmTools()
    .then(({ drawObstacle }) => drawObstacle(need))
    .catch(asRefusal);
  await (drawn instanceof Refusal
    ? pickObstacle(tracker, placing, say(drawn.reason))
    : previewOrReveal(tracker, { placing, obstacle: drawn }, request));
}

export function drawButton(tracker: GmTracker, placing: Placing, looks: ButtonLooks): Piece {
  return tracker.button({ ...looks, press: (request) => drawAndPlace(tracker, placing, request) });
}

/** An obstacle without a name waits for the GM to draw it. */
export function redrawButton(
  tracker: GmTracker,
  placing: Placing,
  name: string,
  looks: Pick<ButtonLooks, "bare" | "key">,
): Piece {
  return drawButton(tracker, placing, {
    label: t(name ? "obstacle.redraw" : "obstacle.draw"),
    icon: "rotate",
    ...looks,
  });
}

/** For the obstacle on the stage. */
export function replaceButtons(tracker: GmTracker, placing: Placing, { name }: Pick<Obstacle, "name">): Pieces {
  return [
    redrawButton(tracker, placing, name, { bare: !!name, key: "redraw" }),
    pickButton(tracker, placing, { bare: true, key: "pick-staged" }),
  ];
}

export function pickButton(tracker: GmTracker, placing: Placing, looks: Partial<ButtonLooks> = {}): Piece {
  return tracker.button({
    label: t("obstacle.pick"),
    icon: "list",
    ...looks,
    press: () => pickObstacle(tracker, placing),
  });
}
