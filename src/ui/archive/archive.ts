import { plural, type Key } from "../../basics/phrase";
import { chaseOf } from "../../engine/log/timeline";
import { titleOf } from "../../engine/state/chase";
import { say, t } from "../../foundry/i18n";
import { adoptChase, downloadChase, salvageChase, soundLength } from "../../foundry/storage/archive";
import { everyRead, everyStored, isAsleep, unreadChases } from "../../foundry/storage/store";
import {
  isSound,
  rawChases,
  type AnyChase,
  type DamagedChase,
  type StoredChase,
} from "../../foundry/storage/stored-chase";
import type { Controls } from "../parts/controls";
import { layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { showPanel } from "../parts/panel";
import { asShown } from "../windows/shown";
import { askToDelete } from "./deleting";

// Everything stored that is not being played. Every client downloads it all, so the GM should know of it.

type Open = (chaseId: string) => unknown;

const archivePiece = layout<{ label: string; intro: string; rows: Piece[]; buttons: Pieces }>("archive/window");

/** A copy on another scene has the id of its original. */
function keyOf(action: string, { scene, id }: AnyChase): string {
  return `${action}-${scene.id}-${id}`;
}

function storageButtons(controls: Controls, chase: AnyChase): Pieces {
  const button = (action: "download" | "delete", icon: string, press: () => unknown): Piece =>
    controls.button({ label: t(`archive.${action}`), icon, key: keyOf(action, chase), press });
  return [
    button("download", "download", () => downloadChase(chase)),
    button("delete", "trash", () => askToDelete([chase])),
  ];
}

function damagedRow(controls: Controls, chase: DamagedChase, open: Open): Piece {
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
      key: keyOf("salvage", chase),
      press: () => salvageChase(chase).then(open),
    });
  return notice({
    icon: "triangle-exclamation",
    tone: "urgent",
    text: t("damage.report", { scene, cause: chase.problem }),
    buttons: [salvage, storage],
  });
}

/** Why a chase is not being played, if it is not. */
function whyArchived(chase: StoredChase): Key | undefined {
  const { status } = chaseOf(asShown(chase).timeline);
  if (chase.copiedFrom) return "archive.copied";
  return isAsleep(chase) ? "archive.asleep" : status === "running" ? undefined : `ending.${status}`;
}

function soundRow(controls: Controls, chase: StoredChase, open: Open): Piece | undefined {
  const { id, scene, timeline, copiedFrom } = chase;
  const why = whyArchived(chase);
  if (!why) return undefined;
  const date = new Date(timeline.now.head.entry.at).toLocaleDateString(game.i18n.lang);
  const size = Math.ceil(JSON.stringify(rawChases(scene)[id]).length / 1000);
  const key = keyOf("open", chase);
  const opener = copiedFrom
    ? controls.button({ label: t("archive.adopt"), icon: "play", key, press: () => adoptChase(chase).then(open) })
    : !isAsleep(chase) && controls.button({ label: t("archive.open"), icon: "eye", key, press: () => open(id) });
  return notice({
    icon: copiedFrom ? "clone" : "flag-checkered",
    text: t("archive.row", { name: titleOf(chaseOf(timeline)), scene: scene.name, date, size }),
    afterword: t(why),
    buttons: [opener, storageButtons(controls, chase)],
  });
}

/** Those that the GM has yet to see to. */
export function damagedChases(): DamagedChase[] {
  return everyRead().flatMap((chase) => (isSound(chase) || chase.setAside ? [] : chase));
}

export function damageNotices(controls: Controls, open: Open): Piece[] {
  return damagedChases().map((chase) => damagedRow(controls, chase, open));
}

/** How many rows the window would have. It reads and measures none of them. */
export function archiveLength(): number {
  return unreadChases().length + everyRead().filter((chase) => !isSound(chase) || whyArchived(chase)).length;
}

export async function showArchive(open: Open): Promise<void> {
  const present = (controls: Controls): Piece => {
    const chases = everyStored();
    const rows = piecesIn(
      chases.map((chase) => (isSound(chase) ? soundRow(controls, chase, open) : damagedRow(controls, chase, open))),
    );
    const ended = chases.filter((chase) => isSound(chase) && chaseOf(chase.timeline).status !== "running");
    return archivePiece({
      label: t("contents"),
      intro: t(rows.length > 0 ? "archive.intro" : "archive.empty"),
      rows,
      buttons:
        ended.length > 1 &&
        controls.button({ label: t("archive.deleteEnded"), icon: "trash", press: () => askToDelete(ended) }),
    });
  };
  await showPanel({ id: "archive", title: t("archive.title"), lasting: true, present });
}
