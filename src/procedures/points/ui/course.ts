import { SIDES, type Side } from "../../../basics/fields";
import { phrase, plural, signed, type Phrase } from "../../../basics/phrase";
import { isInChase } from "../../../engine/chase";
import { say, t } from "../../../foundry/i18n";
import { voiceFor } from "../../../foundry/storage/situation";
import { faceOf } from "../../../ui/parts/face";
import { classes, layout, type Piece, type Pieces } from "../../../ui/parts/layout";
import { knowledgeOf } from "../rules/knowledge";
import { nameOfHazard } from "../rules/story";
import type { PointsView } from "../rules/view";
import type { PointsTracker } from "./turn";

// The course, with both sides on it.

/** A longer course only shows the stretches around the two sides, and its end. */
const MOST_STOPS = 12;
const MOST_FACES = 3;

interface Party {
  side: Side;
  label: string;
  faces: string[];
  more?: string;
}

interface Stop {
  number: string;
  /** Its name, or that it is not known. */
  label: string;
  picture?: string | null;
  icon: string;
  classes: string;
  parties: Party[];
  /** The GM's, which shows it to the players early. */
  shower: Pieces;
}

const coursePiece = layout<{ label: string; stops: Stop[]; finish: string; notes: string[] }>("points/course");

function placesInView({ length, place }: PointsView): number[] {
  const all = Array.from({ length }, (_, at) => at);
  const isNear = (at: number): boolean => SIDES.some((side) => Math.abs(at - 1 - (place[side] ?? -Infinity)) <= 2);
  return length <= MOST_STOPS ? all : all.filter((at) => isNear(at) || at === length - 1);
}

function partyOf({ view, perspective }: PointsTracker, side: Side): Party {
  const runners = view.runners.filter((runner) => runner.side === side && isInChase(runner));
  return {
    side,
    label: t(`sideTitle.${side}`),
    faces: runners.slice(0, MOST_FACES).map(({ id }) => faceOf(perspective.identify(id))),
    more: runners.length > MOST_FACES ? signed(runners.length - MOST_FACES) : undefined,
  };
}

function stopOf(
  tracker: PointsTracker,
  place: number,
  isAfterGap: boolean,
  playersKnow: (place: number) => boolean,
): Stop {
  const { view, isGM } = tracker;
  const stop = view.course[place];
  const here = SIDES.filter((side) => view.place[side] === place);
  const names = stop?.names.map((name) => nameOfHazard({ name })) ?? [];
  const label = t(!stop ? "points.stop.unknown" : names.length > 1 ? "points.stop.fork" : "points.stop.known", {
    number: place + 1,
    names,
  });
  const isKept = isGM && !!stop && !playersKnow(place);
  return {
    number: say(place + 1),
    label,
    picture: stop?.img,
    icon: !stop ? "question" : names.length > 1 ? "code-fork" : "road-barrier",
    classes: classes(
      "ct-stop",
      here[0] && `ct-here ct-${here[0]}`,
      place < (view.place.hunters ?? view.place.prey ?? 0) && "ct-passed",
      isAfterGap && "ct-after-gap",
      isKept && "ct-kept",
    ),
    parties: here.map((side) => partyOf(tracker, side)),
    shower:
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

function dueWords(steady: Side, moves: number): Phrase {
  const data = { side: phrase(`side.${steady}`) };
  return moves === 0 ? phrase("points.noneDue", data) : plural("points.due", moves, data);
}

function notesOnCourse({ view }: PointsTracker): string[] {
  const { place, steady, movesDue, escape } = view;
  if (place.prey === null || place.hunters === null) return [t("points.veiled")];
  return [
    say(plural("points.story.lead", place.prey - place.hunters)),
    steady && movesDue !== null ? say(dueWords(steady, movesDue)) : [],
    escape === null ? [] : t("points.escapeAt", { escape }),
  ].flat();
}

export function coursePicture(tracker: PointsTracker): Piece {
  const { view, chase, stored } = tracker;
  const places = placesInView(view);
  const playersKnow = knowledgeOf(chase, voiceFor(stored, null).perspective);
  return coursePiece({
    label: t("points.course"),
    stops: places.map((place, at) => stopOf(tracker, place, place > (places[at - 1] ?? -1) + 1, playersKnow)),
    finish: t("points.finish"),
    notes: notesOnCourse(tracker),
  });
}
