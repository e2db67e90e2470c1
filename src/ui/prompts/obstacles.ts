import { drawHazard, hazardOfRow } from "../../foundry/draw";
import { t } from "../../foundry/i18n";
import { findTable } from "../../foundry/terrains";
import { Command } from "../../rules/commands";
import { parse } from "../../rules/refusal";
import { Hazard } from "../../rules/terrain";
import { complaintOf } from "../complaint";
import type { Values } from "../form";
import type { Desk, Preview } from "../tracker/desk";
import { rowsOf } from "./terrain";

// `reveal` is the command that puts an obstacle into play: `draw`, `redraw` or `hazard`.

async function putForward(desk: Desk, preview: Preview, id?: string): Promise<void> {
  const { chase } = desk;
  const replaced =
    chase.rules === "clock" && chase.obstacles.find(({ id }) => "id" in preview.reveal && preview.reveal.id === id);
  if (desk.stored.prefs.preview) desk.change({ preview: { ...preview, side: replaced ? replaced.side : undefined } });
  else await revealObstacle(desk, preview, id);
}

/** Play can overtake a preview. It is then put in as a new obstacle, and `waits` until there is room for one. */
export function previewOf(desk: Desk): (Preview & { waits?: boolean }) | undefined {
  const { preview } = desk.workings;
  if (!preview || desk.chase.status !== "running") return undefined;
  const anew = desk.chase.rules === "clock" ? { do: "hazard", side: preview.side ?? "prey" } : { do: "draw" };
  const reveal = [preview.reveal, anew].find(
    (command) => !desk.objection(parse(Command, { ...command, obstacle: preview.obstacle })),
  );
  return reveal ? { ...preview, reveal } : { ...preview, waits: true };
}

export async function revealObstacle(desk: Desk, { reveal, obstacle }: Preview, id?: string): Promise<void> {
  await desk.send({ ...reveal, obstacle }, id);
  if (desk.workings.preview) desk.change({ preview: undefined });
}

/** `cause` says why the table could not be drawn from. */
export async function pickObstacle(desk: Desk, reveal: object, cause?: string): Promise<void> {
  const { terrain, usedRows } = desk.chase;
  const table = await findTable(terrain.uuid);
  const use = async (_: unknown, values: () => Values): Promise<void> => {
    const row = table?.results.get(String(values().row));
    const obstacle = table && row ? await hazardOfRow(table, row, usedRows) : parse(Hazard, values());
    await putForward(desk, { reveal, obstacle });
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
  await (typeof drawn === "string"
    ? pickObstacle(desk, reveal, drawn)
    : putForward(desk, { reveal, obstacle: drawn }, id));
}
