import type { Side } from "../../../basics/fields";
import { phrase, plural, prose } from "../../../basics/phrase";
import { nameOfObstacle } from "../../../engine/story/obstacles";
import type { RunnerView } from "../../../engine/visibility/view";
import { say, t } from "../../../foundry/i18n";
import { drawButton, pickButton, redrawButton } from "../../../ui/gm/prompts/obstacles";
import { explained } from "../../../ui/parts/controls";
import { layout, type Piece, type Pieces } from "../../../ui/parts/layout";
import type { RunnerDetails, Tag } from "../../../ui/procedure-ui";
import { notesOnObstacle } from "../../../ui/tracker/ahead";
import { crowdOf } from "../../../ui/tracker/crowd";
import { askAboutAction } from "../../../ui/tracker/prompts/action";
import type { GmTracker, Placing } from "../../../ui/tracker/tracker";
import type { ClockTypes } from "../rules";
import type { ClockCommand } from "../rules/commands";
import { DEEDS } from "../rules/facts";
import { hasRoundObstacles } from "../rules/round-obstacles";
import { carryWords, obstacleTerms } from "../rules/story";
import type { ClockRunnerView, ClockView, SideObstacleView } from "../rules/view";
import { askAboutObstacle, replacing } from "./ruling-prompts";
import type { ClockTracker } from "./turn";

// What a clock chase adds to the list of runners.

const obstaclePiece = layout<{
  name: string;
  text: string;
  terms: string;
  picture: string | null;
  forGm: Pieces;
  due: boolean;
  buttons: Pieces;
}>("clock/obstacle");

function obstacleRow(tracker: ClockTracker, obstacle: SideObstacleView): Piece {
  const { id, name, text, due, environmental } = obstacle;
  const { gm } = tracker;
  return obstaclePiece({
    name: tracker.say(nameOfObstacle(obstacle)),
    text: say(prose(text)),
    due,
    terms: tracker.say(obstacleTerms(obstacle, tracker.dice)),
    picture: obstacle.img,
    forGm: notesOnObstacle(tracker, obstacle),
    buttons: gm && [
      environmental && redrawButton(gm, replacing(obstacle), name, { bare: true, key: `redraw-${id}` }),
      tracker.button({
        label: t("obstacle.edit"),
        icon: "pen",
        bare: true,
        key: `change-${id}`,
        press: () => askAboutObstacle(gm, obstacle),
      }),
    ],
  });
}

export function addingButtons(tracker: GmTracker<ClockTypes>, side: Side): Pieces {
  const send: ClockCommand = { do: "hazard", side };
  const placing: Placing<ClockCommand> = { ways: [send] };
  const data = { side: phrase(`side.${side}`) };
  const adding = { label: t("obstacle.add", data), icon: "plus", key: `hazard-${side}` };
  const isFromRoute = !hasRoundObstacles(tracker.chase) && !!tracker.view.route?.left;
  return [
    isFromRoute
      ? tracker.button({ ...adding, hint: t("obstacle.addNextHint", data), blocked: tracker.objection(send), send })
      : drawButton(tracker, placing, { ...adding, hint: t("obstacle.addHint", data) }),
    pickButton(tracker, placing, { label: t("obstacle.pickFor", data) }),
  ];
}

export function clockSide(tracker: ClockTracker, side: Side): { terms: string; more: Pieces } {
  const { view } = tracker;
  const carry = view.carry[side];
  const actions = plural("clock.actionsARound", view.actions[side]);
  return {
    terms: say([actions, carry ? phrase("clock.carry", { carry: carryWords(tracker, carry) }) : ""]),
    more: crowdOf(
      tracker,
      `obstacles-${side}`,
      view.obstacles.filter((obstacle) => obstacle.side === side),
      (obstacle) => obstacleRow(tracker, obstacle),
    ),
  };
}

/** How often a runner has done each thing this round. */
function deedTags({ deeds }: ClockView, { id, side }: RunnerView): Tag[] {
  return DEEDS.flatMap((what) => {
    const count = deeds.filter((deed) => deed.by === id && deed.what === what).length;
    if (count === 0) return [];
    const deed = t(`did.${what === "run" ? side : what}`);
    return { text: count > 1 ? t("did.often", { deed, times: count }) : deed };
  });
}

export function clockDetails(tracker: ClockTracker, runner: ClockRunnerView): RunnerDetails {
  const { id, side, held, stalled, lost, left, state } = runner;
  const isUp = side === tracker.view.turn && state === "running";
  return {
    tags: [
      deedTags(tracker.view, runner),
      held > 0 ? { text: t("did.held") } : [],
      stalled || lost > 0 ? { text: t("did.stalled") } : [],
      isUp && left > 0 ? { text: say(plural("runner.actionsLeft", left)), style: "ct-yours" } : [],
    ].flat(),
    rulings: () => [
      tracker.button({ label: t("ruling.free"), icon: "bolt", press: () => askAboutAction(tracker, runner, "free") }),
      tracker.button({ ...explained("ruling.stall"), icon: "anchor", send: { do: "stall", runner: id } }),
    ],
  };
}
