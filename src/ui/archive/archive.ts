import type { Key } from "../../basics/phrase";
import { chaseOf } from "../../engine/log/timeline";
import { titleOf } from "../../engine/state/chase";
import { t } from "../../foundry/i18n";
import { adoptChase } from "../../foundry/storage/archive";
import { perspectiveFor } from "../../foundry/storage/situation";
import { everyRead, everyStored, isAsleep, unreadChases } from "../../foundry/storage/store";
import { isSound, rawChases, type StoredChase } from "../../foundry/storage/stored-chase";
import type { Controls } from "../parts/controls";
import { layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { showPanel } from "../parts/panel";
import { asShown } from "../windows/shown";
import { damagedRow, keyOfChase, storageButtons, type Open } from "./damaged";
import { askToDelete } from "./deleting";
import { castOf, dateOf } from "./names";

// Everything stored that is not being played. Every client downloads it all, so the GM should know of it.

const archivePiece = layout<{ label: string; intro: string; rows: Piece[]; buttons: Pieces }>("archive/window");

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
  const [cast, date] = [castOf(perspectiveFor(chase, game.user)), dateOf(chase)];
  const size = Math.ceil(JSON.stringify(rawChases(scene)[id]).length / 1000);
  const key = keyOfChase("open", chase);
  const opener = copiedFrom
    ? controls.button({ label: t("archive.adopt"), icon: "play", key, press: () => adoptChase(chase).then(open) })
    : !isAsleep(chase) && controls.button({ label: t("archive.open"), icon: "eye", key, press: () => open(id) });
  return notice({
    icon: copiedFrom ? "clone" : "flag-checkered",
    text: t("archive.row", { name: titleOf(chaseOf(timeline)), cast, scene: scene.name, date, size }),
    afterword: t(why),
    buttons: [opener, storageButtons(controls, chase)],
  });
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
