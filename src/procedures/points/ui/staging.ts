import { bySide, type Side } from "../../../basics/fields";
import { either, named, phrase, plural } from "../../../basics/phrase";
import { nameOfObstacle } from "../../../engine/story/obstacles";
import { say, t } from "../../../foundry/i18n";
import { modulePath } from "../../../foundry/module";
import { replaceButtons } from "../../../ui/gm/prompts/obstacles";
import type { Ahead } from "../../../ui/procedure-ui";
import {
  racersBySide,
  staged,
  VEILED_AT,
  type SideScore,
  type StagedObstacle,
  type Staging,
} from "../../../ui/stage/staging";
import { notesOnObstacle } from "../../../ui/tracker/ahead";
import type { Placing } from "../../../ui/tracker/tracker";
import type { PointsCommand } from "../rules/commands";
import type { PointsView } from "../rules/view";
import { coursePosts } from "./course";
import { forkChoice } from "./fork";
import type { PointsTracker } from "./turn";

// A points chase on the stage: each side stands at its own obstacle of the course.

function obstacleOf(tracker: PointsTracker): StagedObstacle | undefined {
  const { obstacle, facing, place, length, fork } = tracker.view;
  const captionFor = (side: Side): string =>
    t("points.caption", { side: phrase(`sideTitle.${side}`), number: (place[side] ?? 0) + 1, length });
  if (!obstacle) {
    if (!fork) return undefined;
    const text = say(either(fork.map(nameOfObstacle)));
    return { name: t("points.fork"), text, img: modulePath("assets/obstacles/fork.svg"), caption: captionFor("prey") };
  }
  const placing: Placing<PointsCommand> = { ways: [{ do: "redraw", place: place[facing] ?? 0 }], avoid: obstacle.name };
  return staged(obstacle, {
    caption: captionFor(facing),
    buttons: tracker.gm && replaceButtons(tracker.gm, placing, obstacle),
  });
}

function scoreOf({ points, needed, steady, movesDue, escape, turn }: PointsView, side: Side): SideScore {
  const count = needed[side];
  const due = movesDue === null ? [] : say(movesDue === 0 ? phrase("points.noneDue") : plural("points.due", movesDue));
  return {
    score: count === null ? undefined : { figure: say(points[side] ?? 0), unit: say(plural("points.tally", count)) },
    aims: [
      side === steady ? [t("points.steady"), due].flat() : t(`points.aim.${side}`),
      side === "prey" && escape !== null ? t("points.escapeAt", { escape }) : [],
    ].flat(),
    isUp: turn === side,
  };
}

/** The next turn ends the chase, or could. */
function warningOf(tracker: PointsTracker, lead: number): string | undefined {
  const {
    view: { steady, movesDue, place, points, length, runners },
    force,
    isGM,
  } = tracker;
  const moves = movesDue ?? 0;
  if (steady === "prey" && (place.prey ?? 0) + moves >= length) return t("points.danger.away");
  if (steady !== "hunters") return lead === 1 && points.hunters ? t("points.danger.close") : undefined;
  if (moves < lead) return undefined;
  const whom = !isGM && runners.some(({ mine, side }) => mine && side === "prey") ? "you" : "prey";
  return force ? tracker.t(`force.reaches.${whom}`, { name: named(force) }) : t(`points.danger.${whom}`);
}

export function pointsStaging(tracker: PointsTracker): Staging {
  const { view } = tracker;
  const { prey, hunters } = view.place;
  const lead = prey === null || hunters === null ? null : prey - hunters;
  const isBlind = prey === null && hunters === null;
  const { marks, placeOf } = coursePosts(tracker);
  return {
    racers: racersBySide(view, isBlind ? VEILED_AT : bySide(placeOf)),
    // Between neighbouring posts there is room for nothing but faces.
    lead: { value: lead, label: lead !== null && lead > 1 ? t("points.ahead", { lead }) : "" },
    marks: !isBlind && marks,
    obstacle: obstacleOf(tracker),
    rule: t(lead === null ? "points.veiled" : "points.rule"),
    warning: lead === null ? undefined : warningOf(tracker, lead),
    scores: bySide((side) => scoreOf(view, side)),
  };
}

export function pointsAhead(tracker: PointsTracker): Ahead {
  return { fork: forkChoice(tracker), notes: notesOnObstacle(tracker, tracker.view.obstacle) };
}
