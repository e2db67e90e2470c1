import { say, t } from "../../foundry/i18n";
import { layout, type Piece, type Pieces } from "../parts/layout";
import type { Tracker } from "../tracker/tracker";

const headPiece = layout<{ title: string; notes: string[]; buttons: Pieces }>("stage/head");

function notesOf({ view, terrain, phase, gm }: Tracker): string[] {
  const isRunning = view.status === "running";
  return [
    view.name && say({ terrain }),
    phase.name && say(phase.name),
    isRunning && gm?.stored.prefs.autoplay && t("switch.autoplay.label"),
    isRunning && gm && view.veiled && t("switch.veiled.on"),
  ].flatMap((note) => note || []);
}

/** The chase's name and how far it has come, beside a window's own buttons. */
export function headOf(tracker: Tracker, buttons: Pieces): Piece {
  return headPiece({ title: say(tracker.title), notes: notesOf(tracker), buttons });
}
