import { isInChase } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import { explained } from "../parts/controls";
import { faceOf, listedName, sizeLabel } from "../parts/face";
import { classes, layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { paragraph } from "../parts/notice";
import { confirming, headingOf } from "../parts/prompt";
import { uiOf, type Bar } from "../procedure-ui";
import { assessMove, moveButton } from "./move-buttons";
import { askAboutAction } from "./prompts/action";
import { powersButton } from "./prompts/powers";
import { rollChangeButtons } from "./roll-changes";
import type { LocalState, Tracker } from "./tracker";

// The rows of buttons with which runners act.

const switcherPiece = layout<{ label: string; runners: Piece[] }>("tracker/switcher");

const barPiece = layout<{
  id: string;
  name: string;
  size?: string;
  face: string;
  classes: string;
  moves: Piece[];
  reason?: string;
  beside?: Piece;
  extras: Pieces;
}>("tracker/bar");

async function askForIdea(tracker: Tracker, by: string): Promise<void> {
  await tracker.ask({ ...headingOf("hand.label"), id: `hand ${by}` }, (prompt) => {
    const text = prompt.form.text("text", t("hand.idea"), { placeholder: t("common.optional") });
    const press = (): Promise<boolean> => prompt.submit({ do: "hand", by, text: text.read() });
    return {
      items: [paragraph(t("hand.intro")), text],
      buttons: prompt.button({ ...confirming("hand.raise"), icon: "hand-point-up", press }),
    };
  });
}

function handButton(tracker: Tracker, { id: by, hand }: RunnerView, bare: boolean): Piece {
  const looks = { icon: "hand-point-up", bare, key: `hand-${by}` };
  if (hand !== null)
    return tracker.button({ ...looks, label: t("hand.lower"), pressed: true, send: { do: "lower", by } });
  return tracker.button({ ...looks, ...explained("hand"), press: () => askForIdea(tracker, by) });
}

/** A runner's row. Only what it can do now is in it, and for the GM also `more`. */
export function barOf(tracker: Tracker, runner: RunnerView, isExplained: boolean, more?: Pieces): Piece {
  const { isGM } = tracker;
  const { id, side } = runner;
  const name = listedName(tracker.view, runner);
  const ui = uiOf(tracker);
  const bar: Bar = runnersWithBars(tracker).includes(runner)
    ? (ui.barOf?.(tracker, runner, isExplained) ?? { moves: tracker.moves(id) })
    : { moves: [] };
  const assessed = bar.moves.map((move) => ({ move, ...assessMove(tracker, move) }));
  const moves = assessed.filter(({ blocked, lacksNumber }) => !blocked || lacksNumber);
  const canAct = moves.length > 0;
  const choices = tracker.button({
    label: isExplained ? t("action.choices") : t("action.choicesFor", { name }),
    hint: t("action.choicesHint"),
    icon: "sliders",
    bare: !isExplained,
    key: `choices-${id}`,
    press: () => askAboutAction(tracker, runner),
  });
  const hasWays = moves.some(({ move }) => move.way);
  return barPiece({
    id,
    name,
    size: sizeLabel(runner.size),
    face: faceOf(tracker.identify(id)),
    classes: classes("ct-bar", `ct-${side}`, isExplained && "ct-explained", hasWays && "ct-has-ways"),
    moves: moves.map(({ move, ...assessment }) => moveButton(tracker, move, assessment, isExplained)),
    // The status says why anyone else cannot act.
    reason: !canAct && ui.awaited(tracker).includes(runner) ? assessed[0]?.blocked : undefined,
    beside: canAct ? bar.beside : undefined,
    extras: [
      bar.extras,
      !isGM && [
        rollChangeButtons(tracker, id),
        canAct && powersButton(tracker, runner, { bare: !isExplained }),
        isInChase(runner) && handButton(tracker, runner, !isExplained),
      ],
      canAct && choices,
      more,
    ],
  });
}

/** Those who have a row of buttons. A player who has been asked for a roll sees only that. */
export function runnersWithBars(tracker: Tracker): RunnerView[] {
  const { view, isGM } = tracker;
  if (view.status !== "running") return [];
  const isAsked = ({ id }: RunnerView): boolean =>
    !isGM && view.checks.some(({ runner, slot }) => runner === id && slot !== "against");
  const { playing, awaited } = uiOf(tracker);
  const runners = playing?.(tracker) ?? (isGM ? awaited(tracker) : view.runners.filter(isInChase));
  return runners.filter((runner) => runner.mine && !isAsked(runner));
}

export function switcherOf(tracker: Tracker, runners: RunnerView[], shown: RunnerView | undefined): Pieces {
  const awaited = uiOf(tracker).awaited(tracker);
  const switchTo = (runner: RunnerView): Piece =>
    tracker.button({
      label: listedName(tracker.view, runner),
      hint: awaited.includes(runner) ? t("status.yours") : undefined,
      icon: awaited.includes(runner) ? "person-running" : undefined,
      pressed: runner === shown,
      key: `play-${runner.id}`,
      press: () => tracker.change({ playing: pickOf(tracker, runner) }),
    });
  return runners.length > 1 && switcherPiece({ label: t("runner.yours"), runners: runners.map(switchTo) });
}

export function pickOf({ entry, phase }: Tracker, { id }: RunnerView): LocalState["playing"] {
  return { runner: id, at: entry.id, phase: phase.passed };
}

/** A player with several runners sees one at a time: the one that they have picked, until it has acted, or else the next to act. */
export function barsForPlayer(tracker: Tracker, runners: RunnerView[], isSlim: boolean): Piece[] {
  const { local, entry } = tracker;
  const awaited = uiOf(tracker).awaited(tracker);
  const waiting = runners.filter((runner) => awaited.includes(runner));
  const picked = runners.find(({ id }) => id === local.playing?.runner);
  const isStillPicked = picked && (waiting.includes(picked) || waiting.length === 0 || local.playing?.at === entry.id);
  const shown = isStillPicked ? picked : (waiting[0] ?? runners[0]);
  return piecesIn([switcherOf(tracker, runners, shown), shown && barOf(tracker, shown, !isSlim)]);
}
