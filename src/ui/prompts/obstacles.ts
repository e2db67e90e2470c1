import { drawHazard, hazardOfRow } from "../../foundry/draw";
import { t } from "../../foundry/i18n";
import { findTable } from "../../foundry/terrains";
import { parse } from "../../rules/refusal";
import { Hazard } from "../../rules/terrain";
import { complaintOf } from "../complaint";
import type { Values } from "../form";
import type { Desk } from "../tracker/desk";
import { rowsOf } from "./terrain";

// `reveal` is the command that puts an obstacle into play: `draw`, `redraw` or `hazard`.

async function putForward(desk: Desk, reveal: object, obstacle: Hazard, id?: string): Promise<void> {
  if (desk.stored.prefs.preview) desk.change({ preview: { reveal, obstacle } });
  else await revealObstacle(desk, { reveal, obstacle }, id);
}

export async function revealObstacle(
  desk: Desk,
  { reveal, obstacle }: { reveal: object; obstacle: Hazard },
  id?: string,
): Promise<void> {
  await desk.send({ ...reveal, obstacle }, id);
  if (desk.workings.preview) desk.change({ preview: undefined });
}

/** `cause` says why the table could not be drawn from. */
export async function pickObstacle(desk: Desk, reveal: object, cause?: string): Promise<void> {
  const { terrain, usedRows } = desk.chase;
  const table = await findTable(terrain.uuid);
  const use = async (_: unknown, values: () => Values): Promise<void> => {
    const row = table?.results.get(String(values().row));
    await putForward(desk, reveal, table && row ? await hazardOfRow(table, row, usedRows) : parse(Hazard, values()));
  };
  await desk.ask({ form: "pick-obstacle", title: t("obstacle.pickTitle"), cause }, () => ({
    rows: rowsOf(table),
    actions: { use },
  }));
}

/** The GM's own client draws, so that a preview reaches nobody else. A table that fails leads to typing one. */
export async function drawObstacle(
  desk: Desk,
  { reveal, avoid }: { reveal: object; avoid?: string },
  id?: string,
): Promise<void> {
  const { terrain, usedRows: used } = desk.chase;
  const drawn = await drawHazard({ terrain, used, avoid }).catch(complaintOf);
  await (typeof drawn === "string" ? pickObstacle(desk, reveal, drawn) : putForward(desk, reveal, drawn, id));
}
