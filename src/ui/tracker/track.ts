import { t } from "../../foundry/i18n";
import type { DistanceRunnerView, DistanceView } from "../../rules/distance/view";
import { SIDES } from "../../rules/fields";
import { plural } from "../../rules/phrase";
import { drawObstacle, pickObstacle } from "../prompts/obstacles";
import type { Desk } from "./desk";
import { presentRunner } from "./roster";

/** Where the sides stand on a veiled track, in percent. */
const VEILED_AT = { prey: 65, hunters: 20 };
const TREND_ICONS = ["arrow-trend-down", "", "arrow-trend-up"];

function figureOf(desk: Desk, { side, gap, state }: DistanceRunnerView): string {
  if (gap === null || state !== "running") return "";
  if (side === "prey") return desk.say({ metres: Math.max(0, gap) });
  return gap < 0 ? desk.t("track.behind", { gap: { metres: -gap } }) : "";
}

function lane(desk: Desk, runner: DistanceRunnerView, percentOf: (gap: number) => number): object {
  const { side, gap, trend, answer, awaited, mode, edge, weak, fatigue } = runner;
  const tags = [
    answer ? t(`did.${answer}`) : awaited ? t("did.awaited") : "",
    mode === "foot" ? "" : t(`mode.${mode}`),
    edge ? t(edge > 0 ? "roll.advantage" : "roll.disadvantage") : "",
    weak ? t("fatigue.weak") : "",
  ];
  const at = gap === null ? VEILED_AT[side] : percentOf(gap);
  const moved = side === "prey" && trend !== 0 && runner.state === "running";
  return {
    ...presentRunner(desk, runner, tags),
    at,
    flip: at > 55,
    awaited,
    figure: figureOf(desk, runner),
    trend: moved && {
      icon: TREND_ICONS[trend + 1],
      label: t(trend > 0 ? "story.result.veiled.gained" : "story.result.veiled.lost"),
    },
    fatigue: { value: desk.say(fatigue), label: t("fatigue.label", { fatigue }) },
  };
}

function obstacleCard(desk: Desk, view: DistanceView): object | null {
  const { obstacle, passed, runners } = view;
  if (!obstacle) return null;
  const unanswered = runners.every(({ answer }) => answer === null);
  const redraw = [
    {
      key: "redraw",
      label: t("obstacle.redraw"),
      icon: "rotate",
      run: (id: string) => drawObstacle(desk, { do: "redraw" }, obstacle.name, id),
    },
    { key: "repick", label: t("obstacle.pick"), icon: "list", run: () => pickObstacle(desk, { do: "redraw" }) },
  ];
  const hiding = (): object =>
    desk.button(
      { key: "hiding", label: t("obstacle.allowsHiding"), icon: "eye-slash", pressed: obstacle.hide },
      { do: "allowHiding", hide: !obstacle.hide },
    );
  return {
    ...obstacle,
    number: t("recap.obstacle", { number: passed + 1 }),
    hiding: t(obstacle.hide ? "obstacle.canHide" : "obstacle.cannotHide"),
    controls: desk.isGM ? [...(unanswered ? redraw.map(desk.add) : []), hiding()] : [],
  };
}

export function trackBoard(desk: Desk, view: DistanceView): object {
  const { runners, escape, outlast, passed } = view;
  const gaps = runners.filter(({ state }) => state === "running" || state === "found").map(({ gap }) => gap ?? 0);
  const low = Math.min(0, ...gaps);
  const high = Math.max(escape ?? 0, ...gaps.map((gap) => (escape === null ? gap * 1.3 : gap)), 1);
  const percentOf = (gap: number): number =>
    Math.round(Math.max(0, Math.min(1, (gap - low) / (high - low))) * 1000) / 10;
  const veiled = desk.sight.veiled;
  return {
    lanes: SIDES.flatMap((side) => runners.filter((runner) => runner.side === side)).map((runner) =>
      lane(desk, runner, percentOf),
    ),
    front: veiled ? VEILED_AT.hunters : percentOf(0),
    escape: escape === null ? null : { at: percentOf(escape) },
    goal: [
      veiled ? t("track.veiled") : "",
      escape === null ? "" : desk.t("track.escape", { gap: { metres: escape } }),
      outlast === null ? "" : desk.say(plural("track.outlast", Math.max(1, outlast - passed))),
    ]
      .filter(Boolean)
      .join(" · "),
    obstacle: obstacleCard(desk, view),
  };
}
