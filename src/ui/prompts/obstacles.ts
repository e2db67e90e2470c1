import { drawHazard, hazardOfRow } from "../../foundry/draw";
import { t } from "../../foundry/i18n";
import { labelOf } from "../../foundry/row-text";
import { findTable } from "../../foundry/terrains";
import type { ObstacleView } from "../../rules/clock/view";
import { SIDES } from "../../rules/fields";
import { refuse } from "../../rules/refusal";
import type { Hazard } from "../../rules/terrain";
import { complaintOf } from "../controls";
import type { Form } from "../fields";
import { prompt } from "../prompt";
import type { Desk, Preview } from "../tracker/desk";
import { edgeChoices } from "./action-form";
import { rowsInOrder } from "./terrain";

type Reveal = Preview["reveal"];

export async function revealObstacle(desk: Desk, reveal: Reveal, obstacle: Hazard, id?: string): Promise<void> {
  await desk.send({ ...reveal, obstacle }, id);
  if (desk.host.workings.preview) desk.change({ preview: undefined });
}

async function putForward(desk: Desk, reveal: Reveal, hazard: Hazard, id?: string): Promise<void> {
  if (desk.stored.prefs.preview) desk.change({ preview: { chase: desk.stored.id, reveal, hazard } });
  else await revealObstacle(desk, reveal, hazard, id);
}

/** `problem` says why the table could not be drawn from. */
export async function pickObstacle(desk: Desk, reveal: Reveal, problem?: string): Promise<void> {
  const { terrain, usedRows, rules } = desk.chase;
  const table = await findTable(terrain.uuid);
  const rows = (table ? rowsInOrder(table) : []).map((row) => ({
    value: row.id ?? "",
    label: labelOf(row) || t("table.unnamedRow"),
  }));
  const typed = { value: "", label: t("obstacle.typeOne") };
  const read = async (form: Form): Promise<Hazard> => {
    const row = table?.results.get(form.text("row"));
    if (table && row) return await hazardOfRow(table, row, usedRows);
    const name = form.text("name").trim() || refuse("refusal.unnamedObstacle");
    return { name, text: form.text("text").trim() || undefined, hide: form.flag("hide") };
  };
  await prompt({
    key: "obstacle",
    title: t("obstacle.pickTitle"),
    intro: problem,
    fields: (add) => {
      if (rows.length > 0 && add({ name: "row", label: terrain.name, choices: [typed, ...rows] })) return;
      add({ name: "name", label: t("obstacle.name") });
      add({ name: "text", kind: "area", label: t("obstacle.readAloud"), placeholder: t("common.optional") });
      if (rules === "distance") add({ name: "hide", kind: "check", label: t("obstacle.allowsHiding") });
    },
    buttons: [
      {
        label: t(desk.stored.prefs.preview ? "preview.preview" : "obstacle.use"),
        icon: "check",
        run: async (form) => putForward(desk, reveal, await read(form)),
      },
    ],
  });
}

/** The GM's own client draws, so that a preview reaches nobody else. A table that fails leads to typing one. */
export async function drawObstacle(desk: Desk, reveal: Reveal, avoid?: string, id?: string): Promise<void> {
  const { terrain, usedRows: used } = desk.chase;
  const drawn = await drawHazard({ terrain, used, avoid }).catch(complaintOf);
  await (typeof drawn === "string" ? pickObstacle(desk, reveal, drawn) : putForward(desk, reveal, drawn, id));
}

export async function editObstacle(desk: Desk, obstacle: ObstacleView): Promise<void> {
  const { id } = obstacle;
  const read = (form: Form): object => ({
    tn: form.isTouched("tn") ? (form.number("tn") ?? null) : undefined,
    edge: Number(form.text("edge")),
    due: form.flag("due"),
    side: form.text("side"),
  });
  await prompt({
    key: "edit-obstacle",
    title: t("obstacle.edit"),
    fields: (add) => {
      add({
        name: "side",
        label: t("obstacle.side"),
        value: obstacle.side,
        choices: SIDES.map((value) => ({ value, label: t(`sideTitle.${value}`) })),
      });
      add({ name: "tn", kind: "number", label: t("obstacle.tnLabel"), value: obstacle.tn, hint: t("obstacle.tnHint") });
      add({ name: "edge", label: t("action.edge"), value: obstacle.edge, choices: edgeChoices(1) });
      add({ name: "due", kind: "check", label: t("obstacle.dueLabel"), value: obstacle.due });
    },
    buttons: [
      { label: t("common.save"), icon: "check", run: (form) => desk.send({ do: "changeObstacle", id, ...read(form) }) },
      { label: t("obstacle.pick"), icon: "list", run: () => pickObstacle(desk, { do: "redraw", id }) },
      { label: t("common.remove"), icon: "trash", run: () => desk.send({ do: "changeObstacle", id, remove: true }) },
    ],
  });
}
