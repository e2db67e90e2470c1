import { recentCheckOf } from "../../engine/queries/past-rolls";
import { heroPointName } from "../../foundry/actors/hero-points";
import { explained } from "../parts/controls";
import type { Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import type { Tracker } from "./tracker";

/** What can still be done about a runner's last check: a fate point (R6), a hero point (R11), or the procedure's own. */
export function rollChangeButtons(tracker: Tracker, by: string | undefined): Pieces {
  if (by === undefined) return [];
  const { gm } = tracker;
  const [offer, roll] = [tracker.query.pointToSpend(by), gm && recentCheckOf(gm, by)];
  return [
    offer &&
      tracker.button({
        ...explained(
          `point.${offer.point === "fate" ? offer.point : heroPointName()}.${offer.isLate ? "late" : "now"}`,
          { total: offer.total },
        ),
        icon: "star",
        key: `point-${by}`,
        send: { do: offer.point, by, roll: offer.roll },
      }),
    gm && roll && uiOf(gm).afterRoll?.(gm, roll, by),
  ];
}
