import { SIDES } from "../../../basics/fields";
import { either } from "../../../basics/phrase";
import { nameOfObstacle } from "../../../engine/story/obstacles";
import { say, t } from "../../../foundry/i18n";
import { classes, layout, type Piece, type Pieces } from "../../../ui/parts/layout";
import type { PointsView } from "../rules/view";
import type { PointsTracker } from "./turn";

// The course, as a row of posts along the stage.

/** A longer course only shows the stretches around the two sides, and its end. */
const MOST_STOPS = 12;

interface Stop {
  at: number;
  /** Its name, or that it is not known. */
  label: string;
  picture?: string | null;
  icon: string;
  classes: string;
  /** The GM's, which shows it to the players early. */
  showButton: Pieces;
}

const coursePiece = layout<{ label: string; stops: Stop[]; finish: string }>("points/course");

function placesInView({ length, place }: PointsView): number[] {
  const all = Array.from({ length }, (_, at) => at);
  const isNear = (at: number): boolean => SIDES.some((side) => Math.abs(at - 1 - (place[side] ?? -Infinity)) <= 2);
  return length <= MOST_STOPS ? all : all.filter((at) => isNear(at) || at === length - 1);
}

function stopOf(tracker: PointsTracker, place: number, isAfterGap: boolean): Omit<Stop, "at"> {
  const { view, own } = tracker;
  const stop = view.course[place];
  const here = SIDES.filter((side) => view.place[side] === place);
  const branches = stop?.names.map((name) => nameOfObstacle({ name })) ?? [];
  const names = either(branches);
  const label = t(!stop ? "points.stop.unknown" : branches.length > 1 ? "points.stop.fork" : "points.stop.known", {
    number: place + 1,
    names,
  });
  const isKept = own.isKeptFromPlayers(place);
  return {
    label,
    picture: stop?.img,
    icon: !stop ? "question" : branches.length > 1 ? "code-fork" : "road-barrier",
    classes: classes(
      "ct-stop",
      here[0] && `ct-here ct-${here[0]}`,
      place < (view.place.hunters ?? view.place.prey ?? 0) && "ct-passed",
      isAfterGap && "ct-after-gap",
      isKept && "ct-kept",
    ),
    showButton:
      isKept &&
      tracker.button({
        label: t("points.stop.show", { number: place + 1 }),
        hint: say(names),
        icon: "eye",
        bare: true,
        send: { do: "show", place },
      }),
  };
}

/** Its posts, and where on the ground a side stands that is at one of them. */
export function coursePosts(tracker: PointsTracker): {
  marks: Piece;
  placeOf: (place: number | null) => number | null;
} {
  const places = placesInView(tracker.view);
  const stops = places.map((place, at) => ({
    ...stopOf(tracker, place, place > (places[at - 1] ?? -1) + 1),
    at: at / places.length,
  }));
  return {
    marks: coursePiece({ label: t("points.course"), stops, finish: t("points.finish") }),
    placeOf: (place) => (place === null ? null : (stops[places.indexOf(place)]?.at ?? 1)),
  };
}
