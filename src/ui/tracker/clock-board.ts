import { t } from "../../foundry/i18n";
import { obstacleName, obstacleTerms } from "../../rules/clock/story";
import type { ClockRunnerView, ClockView, ObstacleView } from "../../rules/clock/view";
import { SIDES, type Side } from "../../rules/fields";
import { plural, signed } from "../../rules/phrase";
import { dialOf } from "../lines";
import { drawObstacle, editObstacle, pickObstacle } from "../prompts/obstacles";
import type { Desk } from "./desk";
import { presentRunner } from "./roster";

const MOST_PIPS = 5;

function runnerRow(desk: Desk, view: ClockView, runner: ClockRunnerView): object {
  const { id, side, actions, left, held, stalled, state } = runner;
  const deeds = view.deeds
    .filter(({ by }) => by === id)
    .map(({ what }) => t(what === "run" ? `did.${side}` : `did.${what}`));
  const pips = actions > MOST_PIPS ? [] : Array.from({ length: actions }, (_, index) => index < left);
  return {
    ...presentRunner(desk, runner, [...new Set(deeds), held > 0 ? t("did.held") : "", stalled ? t("did.stalled") : ""]),
    actions: state === "running" && {
      pips,
      count: actions > MOST_PIPS ? `${left}/${actions}` : "",
      label: t("runner.actionsLeft", { left, actions }),
    },
  };
}

function obstacleRow(desk: Desk, obstacle: ObstacleView): object {
  const { id, name, text, due, environmental } = obstacle;
  const redraw = {
    key: `redraw-${id}`,
    label: t(name ? "obstacle.redraw" : "obstacle.draw"),
    icon: "rotate",
    bare: true,
    run: (request: string) => drawObstacle(desk, { do: "redraw", id }, name, request),
  };
  const edit = {
    key: `obstacle-${id}`,
    label: t("obstacle.edit"),
    icon: "pen",
    bare: true,
    run: () => editObstacle(desk, obstacle),
  };
  return {
    name: desk.say(obstacleName(obstacle)),
    text,
    due,
    terms: [t(due ? "obstacle.due" : "obstacle.nextTurn"), ...obstacleTerms(obstacle).map(desk.say)].join(" · "),
    controls: desk.isGM ? [...(environmental ? [redraw] : []), edit].map(desk.add) : [],
  };
}

function sidePanel(desk: Desk, view: ClockView, side: Side): object {
  const hazard = { do: "hazard", side } as const;
  const data = { side: t(`side.${side}`) };
  const controls = [
    {
      key: `hazard-${side}`,
      label: t("obstacle.add"),
      hint: t("obstacle.addHint", data),
      icon: "plus",
      run: (id: string) => drawObstacle(desk, hazard, undefined, id),
    },
    {
      key: `pick-${side}`,
      label: t("obstacle.pickFor", data),
      icon: "list",
      bare: true,
      run: () => pickObstacle(desk, hazard),
    },
  ];
  return {
    side,
    title: t(`sideTitle.${side}`),
    active: view.turn === side,
    score: desk.say(view.score[side]),
    carry: view.carry[side] ? t("clock.carry", { carry: signed(view.carry[side]) }) : "",
    actions: desk.say(plural("clock.actions", view.actions[side])),
    runners: view.runners.filter((runner) => runner.side === side).map((runner) => runnerRow(desk, view, runner)),
    obstacles: view.obstacles
      .filter((obstacle) => obstacle.side === side)
      .map((obstacle) => obstacleRow(desk, obstacle)),
    controls: desk.isGM ? controls.map(desk.add) : [],
  };
}

export function clockBoard(desk: Desk, view: ClockView): object {
  const { die, clock, winsNeeded } = view;
  const needs = (side: Side): string => (winsNeeded ? desk.say(plural(`clock.needs.${side}`, winsNeeded[side])) : "");
  return {
    dial: die === null || clock === null ? null : dialOf({ die, clock }),
    needs: { prey: needs("prey"), hunters: needs("hunters") },
    sides: SIDES.map((side) => sidePanel(desk, view, side)),
  };
}
