import { SIDES, type Side } from "../../../basics/fields";
import { either } from "../../../basics/phrase";
import { nameOfObstacle } from "../../../engine/story/obstacles";
import { t } from "../../../foundry/i18n";
import { classes, layout, type Piece } from "../../../ui/parts/layout";
import type { PointsTracker } from "./turn";

// The course, as a row of posts along the stage.

/** A longer course only shows the stretches around the two sides, and its end. */
const MOST_STOPS = 12;
const MOST_RUN_UP = 3;
const STOP_ICONS = { unknown: "question", fork: "code-fork", known: "circle-exclamation" };

interface Stop {
  at: number;
  /** Its name, or that it is not known. */
  label: string;
  picture?: string | null;
  icon: string;
  classes: string;
}

const coursePiece = layout<{ label: string; stops: Stop[]; finish: string }>("points/course");

/** Those before the course have no post, and only leave room for the hunters. */
function placesInView({ view: { length, place }, own }: PointsTracker): number[] {
  const runUp = Math.min(own.runUp, MOST_RUN_UP);
  const all = Array.from({ length: runUp + length }, (_, at) => at - runUp);
  const isNear = (at: number): boolean => SIDES.some((side) => Math.abs(at - 1 - (place[side] ?? -Infinity)) <= 2);
  return length <= MOST_STOPS ? all : all.filter((at) => isNear(at) || at === length - 1);
}

export function looksOfPlace({ view }: PointsTracker, place: number): Pick<Stop, "label" | "picture" | "icon"> {
  const stop = view.course[place];
  const branches = stop?.names.map((name) => nameOfObstacle({ name })) ?? [];
  const kind = !stop ? "unknown" : branches.length > 1 ? "fork" : "known";
  return {
    label: t(`points.stop.${kind}`, { number: place + 1, names: either(branches) }),
    picture: stop?.img,
    icon: STOP_ICONS[kind],
  };
}

function stopOf(tracker: PointsTracker, place: number, isAfterGap: boolean): Omit<Stop, "at"> {
  const { view, own } = tracker;
  const here = SIDES.filter((side) => view.place[side] === place);
  return {
    ...looksOfPlace(tracker, place),
    classes: classes(
      "ct-stop",
      here[0] && `ct-here ct-${here[0]}`,
      place < (view.place.hunters ?? view.place.prey ?? 0) && "ct-passed",
      isAfterGap && "ct-after-gap",
      own.isHiddenFromPlayers(place) && "ct-kept",
    ),
  };
}

/** Its posts, and where on the ground a side stands that is at one of them. */
export function coursePosts(tracker: PointsTracker): { marks: Piece; placeOf: (side: Side) => number | null } {
  const places = placesInView(tracker);
  const stops = places.flatMap((place, at) =>
    place < 0
      ? []
      : { ...stopOf(tracker, place, place > Math.max(places[at - 1] ?? -1, -1) + 1), at: at / places.length },
  );
  return {
    marks: coursePiece({ label: t("points.course"), stops, finish: t("points.finish") }),
    placeOf(side) {
      const place = tracker.view.place[side];
      if (place === null) return null;
      const at = places.findIndex((shown) => shown >= place);
      return at < 0 ? 1 : at / places.length;
    },
  };
}
