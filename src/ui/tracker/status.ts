import { named, phrase, type Part } from "../../basics/phrase";
import type { RunnerView } from "../../engine/visibility/view";
import { saySentences, t } from "../../foundry/i18n";
import { gmsToPlay } from "../gm/picked";
import { uiOf } from "../procedure-ui";
import type { Tracker } from "./tracker";

const MOST_NAMED = 6;

export function isYourMove(tracker: Tracker): boolean {
  const { view, isGM } = tracker;
  if (isGM || view.status !== "running") return false;
  const asked = view.runners.filter(({ id }) => view.checks.some(({ runner }) => runner === id));
  return [...asked, ...uiOf(tracker).awaited(tracker)].some(({ mine }) => mine);
}

function namesOf(runners: RunnerView[]): Part {
  if (runners.length <= MOST_NAMED) return runners.map(named);
  const first = runners.slice(0, MOST_NAMED - 1);
  return { all: [...first.map(named), phrase("status.more", { number: runners.length - first.length })] };
}

/** Who is up, or what the chase waits for. */
export function statusOf(tracker: Tracker): string {
  const ui = uiOf(tracker);
  const own = ui.status?.(tracker);
  if (own ?? isYourMove(tracker)) return own ?? t("status.yours");
  const awaited = ui.awaited(tracker);
  if (awaited.length === 0) return t(`status.roundOver.${tracker.isGM ? "gm" : "player"}`);
  const gms = tracker.gm ? gmsToPlay(tracker.gm) : [];
  const others = awaited.filter((runner) => !gms.includes(runner));
  return saySentences(
    [
      gms.length > 0 && phrase("status.toPlay", { names: namesOf(gms) }),
      others.length > 0 && phrase("status.waiting", { names: namesOf(others) }),
    ],
    tracker,
  );
}
