import { returnTokens } from "../../foundry/canvas/token-map";
import { t } from "../../foundry/i18n";
import { homesOf } from "../../foundry/storage/homes";
import { setPrefs } from "../../foundry/storage/stored-chase";
import type { Piece } from "../parts/layout";
import { notice } from "../parts/notice";
import { confirming } from "../parts/prompt";
import type { GmTracker } from "../tracker/tracker";

export function markingNotice(tracker: GmTracker): Piece | undefined {
  const { marking } = tracker.local;
  if (!marking) return undefined;
  const { points, stop } = marking;
  const finish = (): Promise<void> => setPrefs(tracker.stored, { path: points }).then(stop);
  const blocked = points.length < 2 ? t("map.twoPoints") : undefined;
  return notice({
    icon: "route",
    tone: "urgent",
    text: t("map.marking", { points: points.length }),
    buttons: [
      tracker.button({ ...confirming("map.done"), blocked, press: finish }),
      tracker.button({ label: t("common.cancel"), key: "no-path", press: stop }),
    ],
  });
}

export function returnButton(tracker: GmTracker): Piece | undefined {
  const { stored } = tracker;
  if (homesOf(stored).length === 0) return undefined;
  return tracker.button({ label: t("map.return"), icon: "house", press: () => returnTokens(stored.id) });
}
