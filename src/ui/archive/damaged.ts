import { plural } from "../../basics/phrase";
import { say, t } from "../../foundry/i18n";
import { downloadChase, salvageChase, soundLength } from "../../foundry/storage/salvage";
import { everyRead } from "../../foundry/storage/store";
import { isSound, type AnyChase, type DamagedChase } from "../../foundry/storage/stored-chase";
import { gmDialogs } from "../gm/dialogs";
import type { Controls } from "../parts/controls";
import type { Piece, Pieces } from "../parts/layout";
import { notice } from "../parts/notice";

// The notices of stored chases that cannot be read.

export type Open = (chaseId: string) => unknown;

/** A copy on another scene has the id of its original. */
export function keyOfChase(action: string, { scene, id }: AnyChase): string {
  return `${action}-${scene.id}-${id}`;
}

export function storageButtons(controls: Controls, chase: AnyChase): Pieces {
  const button = (action: "download" | "delete", icon: string, press: () => unknown): Piece =>
    controls.button({ label: t(`archive.${action}`), icon, key: keyOfChase(action, chase), press });
  return [
    button("download", "download", () => downloadChase(chase)),
    button("delete", "trash", async () => (await gmDialogs()).askToDelete([chase])),
  ];
}

export function damagedRow(controls: Controls, chase: DamagedChase, open: Open): Piece {
  const scene = chase.scene.name;
  const storage = storageButtons(controls, chase);
  if (chase.setAside)
    return notice({ icon: "flag-checkered", text: t("damage.setAside", { scene }), buttons: storage });
  const sound = soundLength(chase);
  const salvage =
    sound > 0 &&
    controls.button({
      label: t("damage.salvage"),
      hint: say(plural("damage.salvageHint", sound)),
      icon: "play",
      key: keyOfChase("salvage", chase),
      press: () => salvageChase(chase).then(open),
    });
  return notice({
    icon: "triangle-exclamation",
    tone: "urgent",
    text: t("damage.report", { scene, cause: chase.problem }),
    buttons: [salvage, storage],
  });
}

/** Those that the GM has yet to see to. */
export function damagedChases(): DamagedChase[] {
  return everyRead().flatMap((chase) => (isSound(chase) || chase.setAside ? [] : chase));
}

export function damageNotices(controls: Controls, open: Open): Piece[] {
  return damagedChases().map((chase) => damagedRow(controls, chase, open));
}
