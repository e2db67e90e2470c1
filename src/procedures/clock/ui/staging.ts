import { bySide, SIDES, type Side } from "../../../basics/fields";
import { plural } from "../../../basics/phrase";
import { say, saySentences, t } from "../../../foundry/i18n";
import { replaceButtons } from "../../../ui/gm/prompts/obstacles";
import { classes, layout, type Piece } from "../../../ui/parts/layout";
import type { Ahead } from "../../../ui/procedure-ui";
import {
  racersBySide,
  staged,
  VEILED_AT,
  type SideScore,
  type StagedObstacle,
  type Staging,
} from "../../../ui/stage/staging";
import { notesOnObstacle, routeAhead } from "../../../ui/tracker/ahead";
import type { Placing } from "../../../ui/tracker/tracker";
import type { ClockCommand } from "../rules/commands";
import { CLOCK_STEP } from "../rules/rounds";
import { obstacleTerms, type Dial } from "../rules/story";
import type { ClockView, SideObstacleView } from "../rules/view";
import { facesOf, MOST_NUMBERED } from "./dial";
import type { ClockTracker } from "./turn";

// A clock chase on the stage: the hunters stand at the clock's foot, and the prey on its face.

const marksPiece = layout<{
  description: string;
  marks: { at: number; label: string; classes: string }[];
}>("clock/marks");

/** From 0, where the prey are caught, to one past the last face, where they get away. */
function marksOf({ die, clock }: Dial): Piece {
  const faces = facesOf(die).map((face) => ({
    at: face / (die + 1),
    label: face === clock ? t("clock.at", { clock }) : die > MOST_NUMBERED ? "" : say(face),
    classes: classes("ct-milestone", face === clock && "ct-reached"),
  }));
  return marksPiece({
    description: t("clock.label", { clock, die }),
    marks: [
      { at: 0, label: t("clock.end.hunters"), classes: "ct-milestone ct-goal ct-hunters" },
      ...faces,
      { at: 1, label: t("clock.end.prey"), classes: "ct-milestone ct-goal ct-prey ct-finish" },
    ],
  });
}

/** The obstacle that both sides run through in this round (O11). */
function roundObstacle(tracker: ClockTracker): StagedObstacle | undefined {
  const { obstacle } = tracker.view;
  if (!obstacle) return undefined;
  const placing: Placing<ClockCommand> = { ways: [{ do: "redraw", id: obstacle.id }], avoid: obstacle.name };
  return staged(obstacle, {
    caption: t("clock.thisRound"),
    buttons: tracker.gm && replaceButtons(tracker.gm, placing, obstacle),
  });
}

/** The first that an Evade would now meet: for the viewer's own side, or else for the side that is up. */
function hindranceOf(tracker: ClockTracker): StagedObstacle | undefined {
  const { view, dice, isGM } = tracker;
  const urgency = ({ side, due }: SideObstacleView): number => Number(due) + (!isGM && side === tracker.side ? 2 : 0);
  const [first] = view.obstacles.toSorted((a, b) => urgency(b) - urgency(a));
  if (!first) return undefined;
  const count = view.obstacles.filter(({ side }) => side === first.side).length;
  return staged(first, {
    caption: say(plural(`clock.inTheWay.${first.side}`, count)),
    terms: tracker.say(obstacleTerms(first, dice)),
  });
}

/** It says who is ahead, since the clock does not show where it began, and in the last stretch what this round can change. */
function deadlineWarning({ clock, start }: ClockView, deadline: "now" | "next"): string {
  const warning = t(`clock.deadline.${deadline}`);
  if (clock === null || start === null) return warning;
  const ahead = clock === start ? "nobody" : clock > start ? "prey" : "hunters";
  if (deadline === "next") return saySentences([warning, t(`clock.ahead.${ahead}`)]);
  const isSure = ahead !== "nobody" && Math.abs(clock - start) > CLOCK_STEP;
  return t(isSure ? `clock.stakes.sure.${ahead}` : `clock.stakes.${ahead}`);
}

function matchPoint({ winsNeeded }: ClockView): string | undefined {
  const [side, another] = SIDES.filter((one) => winsNeeded?.[one] === 1);
  return side && t(`clock.matchPoint.${another ? "both" : side}`);
}

function scoreOf({ score, winsNeeded, deadline, turn }: ClockView, side: Side): SideScore {
  return {
    score: { figure: say(score[side]), unit: say(plural("clock.score", score[side])) },
    aims: winsNeeded && deadline !== "now" ? [say(plural(`clock.needs.${side}`, winsNeeded[side]))] : [],
    isUp: turn === side,
  };
}

export function clockStaging(tracker: ClockTracker): Staging {
  const { view } = tracker;
  const { die, clock, deadline } = view;
  const dial = die === null || clock === null ? undefined : { die, clock };
  const [obstacle, hindrance] = [roundObstacle(tracker), hindranceOf(tracker)];
  return {
    racers: racersBySide(view, dial ? { hunters: 0, prey: dial.clock / (dial.die + 1) } : VEILED_AT),
    lead: { value: clock, label: dial ? "" : t("clock.veiled") },
    marks: dial && marksOf(dial),
    obstacle: obstacle ?? hindrance,
    hindrance: obstacle && hindrance,
    rule: t("clock.rule"),
    warning: deadline ? deadlineWarning(view, deadline) : matchPoint(view),
    scores: bySide((side) => scoreOf(view, side)),
  };
}

export function clockAhead(tracker: ClockTracker): Ahead {
  const { obstacle, risky, route } = tracker.view;
  const { fork, notes } = routeAhead(tracker, route, tracker.own.waitsAtFork);
  // Where running takes no roll, its ways past and its mishap never come into play.
  const inPlay = obstacle && !risky ? { ...obstacle, approaches: [], mishap: null } : obstacle;
  return { fork, notes: [notesOnObstacle(tracker, inPlay), notes] };
}
