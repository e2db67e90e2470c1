import { titleOf } from "../../engine/state/chase";
import { say, t } from "../../foundry/i18n";
import { layout, type Piece, type Pieces } from "../parts/layout";
import type { Tracker } from "../tracker/tracker";

const headPiece = layout<{ title: string; notes: string[]; buttons: Pieces }>("stage/head");

function notesOf(tracker: Tracker): string[] {
  const { chase, procedure, isGM, stored } = tracker;
  const { passed, isUnderWay } = procedure.phaseOf(chase);
  const isRunning = chase.status === "running";
  const phase = isUnderWay ? passed + 1 : isRunning ? passed : 0;
  return [
    chase.name && say({ terrain: chase.terrain }),
    phase > 0 && tracker.say(procedure.phaseName(phase)),
    isRunning && isGM && stored.prefs.autoplay && t("switch.autoplay.label"),
    isRunning && isGM && chase.veiled && t("switch.veiled.on"),
  ].flatMap((note) => note || []);
}

/** The chase's name and how far it has come, beside a window's own buttons. */
export function headOf(tracker: Tracker, buttons: Pieces): Piece {
  return headPiece({ title: say(titleOf(tracker.chase)), notes: notesOf(tracker), buttons });
}
