import type { RunnerView } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import { listedName } from "../parts/face";
import { layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import { barOf, pickOf, runnersWithBars, switcherOf } from "../tracker/bars";
import type { GmTracker, LocalState } from "../tracker/tracker";
import { isAttended } from "./override";
import { runnerMenu } from "./runner-menu";

// The one runner whose own buttons the GM sees.

const menuPiece = layout<{ id: string; entries: Pieces }>("tracker/runner-menu");

/** Those whom the chase waits for, and whom no player who is here plays. */
export function gmsToPlay(tracker: GmTracker): RunnerView[] {
  return uiOf(tracker)
    .awaited(tracker)
    .filter((runner) => !isAttended(tracker, runner));
}

/** Play NPCs does not see to an absent player, or to real dice. A lone NPC crowds nothing. */
function playedByHand(tracker: GmTracker): RunnerView[] {
  const able = runnersWithBars(tracker);
  const isLone = able.filter(({ npc }) => npc).length === 1;
  return gmsToPlay(tracker).filter((runner) => able.includes(runner) && (!runner.npc || tracker.dice.typed || isLone));
}

/** The one that the GM has picked, until it has acted. Then the next of its side, or whoever must be played by hand. */
export function shownToGm(tracker: GmTracker): RunnerView | undefined {
  const {
    view,
    entry,
    phase,
    local: { playing, menu },
  } = tracker;
  const picked = view.runners.find(({ id }) => id === playing?.runner);
  if (picked && (playing?.at === entry.id || menu?.runner === picked.id)) return picked;
  const goesOn = picked && playing?.phase === phase.passed;
  if (goesOn && uiOf(tracker).awaited(tracker).includes(picked)) return picked;
  const next = goesOn && picked.npc ? gmsToPlay(tracker).find(({ side }) => side === picked.side) : undefined;
  return next ?? playedByHand(tracker)[0];
}

/** In a runner's row of the list. One that cannot act now unfolds its rulings at once. */
export function pickRunnerButton(tracker: GmTracker, runner: RunnerView, shown: RunnerView | undefined): Piece {
  const isPicked = runner === shown;
  const pick = (): LocalState => ({
    playing: pickOf(tracker, runner),
    menu: uiOf(tracker).awaited(tracker).includes(runner) ? undefined : { runner: runner.id },
  });
  return tracker.button({
    label: t("runner.pick", { name: listedName(tracker.view, runner) }),
    icon: "ellipsis-vertical",
    bare: true,
    pressed: isPicked,
    key: `play-${runner.id}`,
    press: () => tracker.change(isPicked ? { playing: undefined, menu: undefined } : pick()),
  });
}

/** The strip has no list to pick from. */
export function barForGm(tracker: GmTracker, isSlim: boolean): Piece[] {
  const runner = shownToGm(tracker);
  if (!runner || tracker.view.status !== "running") return [];
  const { id, name } = runner;
  const isOpen = tracker.local.menu?.runner === id;
  const rulings = tracker.button({
    label: t("runner.menu", { name }),
    icon: "gavel",
    bare: true,
    pressed: isOpen,
    key: `menu-${id}`,
    press: () =>
      tracker.change(isOpen ? { menu: undefined } : { menu: { runner: id }, playing: pickOf(tracker, runner) }),
  });
  return piecesIn([
    isSlim && switcherOf(tracker, playedByHand(tracker), runner),
    barOf(tracker, runner, false, rulings),
    isOpen && menuPiece({ id, entries: runnerMenu(tracker, runner) }),
  ]);
}
