import { named } from "../../basics/phrase";
import { t } from "../../foundry/i18n";
import { uiOf } from "../procedure-ui";
import type { Tracker } from "./tracker";

export function isYourMove(tracker: Tracker): boolean {
  const { view, isGM } = tracker;
  if (isGM || view.status !== "running") return false;
  const asked = view.runners.filter(({ id }) => view.checks.some(({ runner }) => runner === id));
  return [...asked, ...uiOf(tracker).awaited(tracker)].some(({ mine }) => mine);
}

/** Who is up, or what the chase waits for. */
export function statusOf(tracker: Tracker): string {
  const ui = uiOf(tracker);
  const own = ui.status?.(tracker);
  if (own ?? isYourMove(tracker)) return own ?? t("status.yours");
  const names = ui.awaited(tracker).map(named);
  return names.length > 0
    ? tracker.t("status.waiting", { names })
    : t(`status.roundOver.${tracker.isGM ? "gm" : "player"}`);
}
