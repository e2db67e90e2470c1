import { t } from "../../foundry/i18n";
import { homeScene } from "../../foundry/storage/home-scene";
import { isGmConnected } from "../../foundry/transport/election";
import { damagedChases, damageNotices } from "../archive/damaged";
import type { Controls } from "../parts/controls";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { newChaseButton, type Navigation } from "../tracker/navigation";

const emptyPiece = layout<{ notices: Pieces }>("tracker/empty");

/** `lost` is the id of the chase that was showing, which a player is told of if it has been damaged. */
export function emptyPage(controls: Controls, navigation: Navigation, lost: string | undefined): Piece {
  const { isGM } = game.user;
  const isLost = damagedChases().some(({ id }) => id === lost);
  const text = !homeScene()
    ? t("refusal.noScene")
    : t(!isGmConnected() ? "empty.noGm" : isGM ? "empty.gm" : "empty.player");
  return emptyPiece({
    notices: [
      isGM
        ? damageNotices(controls, navigation.open)
        : isLost && notice({ icon: "triangle-exclamation", tone: "urgent", text: t("empty.damaged") }),
      notice({ icon: "person-running", text, buttons: isGM && newChaseButton(controls, navigation, true) }),
    ],
  });
}
