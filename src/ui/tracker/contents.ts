import { latestOf } from "../../foundry/family";
import { obstacleName, obstacleTerms } from "../../rules/clock/story";
import type { ClockView } from "../../rules/clock/view";
import { DEEDS } from "../../rules/commands";
import type { DistanceView } from "../../rules/distance/view";
import { nextNpcMove } from "../../rules/npc";
import { named, phrase } from "../../rules/phrase";
import { requireBetweenObstacles } from "../../rules/rulings";
import { fatesOf } from "../../rules/story";
import { stepsBack } from "../../rules/timeline";
import { attempt } from "../complaint";
import { previewOf } from "../prompts/obstacles";
import { terrainContents } from "../prompts/terrain";
import { plot } from "../recap";
import type { Contents } from "../window";
import { trackerActions } from "./actions";
import { actionBars } from "./bars";
import type { Desk } from "./desk";
import { tollsOf } from "./fatigue";
import { undoButtons } from "./history";
import { latestNews } from "./news";
import { appealsFor, openChecks } from "./requests";
import { correctableRolls, secondThoughts } from "./second-thoughts";
import { waitingFor } from "./waiting";

/** How many more obstacles "carry on" buys before the GM is asked again (D13). */
const DRAG_REPRIEVE = 3;

/** How often a runner has done each thing this round. */
function deedsOf({ deeds }: ClockView, id: string): object[] {
  const own = deeds.filter(({ by }) => by === id);
  return DEEDS.map((what) => ({ what, count: own.filter((deed) => deed.what === what).length })).filter(
    ({ count }) => count,
  );
}

function clockContents(desk: Desk, view: ClockView): object {
  return {
    runners: view.runners.map((runner) => ({ ...runner, deeds: deedsOf(view, runner.id) })),
    obstacles: view.obstacles.map((obstacle) => ({
      ...obstacle,
      title: obstacleName(obstacle),
      terms: obstacleTerms(obstacle),
    })),
    contestsOnly: view.turn === null && desk.view.checks.length === 0,
    npcsCanAct: game.user.isGM && nextNpcMove(desk.chase, desk.sight.lookups),
  };
}

function distanceContents(desk: Desk, { runners, escape, outlast, passed, obstacle }: DistanceView): object {
  const gaps = runners.filter(({ state }) => state === "running" || state === "found").map(({ gap }) => gap ?? 0);
  // With no line to reach, the track leaves the prey some room ahead.
  const [low, high] = [Math.min(0, ...gaps), Math.max(1, escape ?? Math.max(...gaps) * 1.3, ...gaps)];
  const unanswered = runners.filter(({ state, answer }) => state === "running" && !answer);
  const number = passed + (obstacle ? 1 : 0);
  return {
    number,
    lanes: runners.map((runner) => ({
      ...runner,
      mode: desk.sight.identify(runner.id).unknown ? null : runner.mode,
      distance: { metres: Math.abs(runner.gap ?? 0) },
      fatigueLabel: phrase("fatigue.label", { fatigue: runner.fatigue ?? phrase("roll.secret") }),
    })),
    span: { low, high, middle: (low + high) / 2 },
    toOutlast: outlast && Math.max(1, outlast - passed),
    dragAt: number + DRAG_REPRIEVE,
    answered: runners.some(({ answer }) => answer),
    playersLeft: unanswered.some(({ npc }) => !npc),
    npcsLeft: unanswered.some(({ npc }) => npc) && { blocked: desk.objection({ do: "answerFor", who: "npcs" }) },
    cannotDraw: !obstacle && desk.objection({ do: "draw" }),
    veiled: desk.sight.veiled,
  };
}

function lastWordOf({ stored }: Desk): string | undefined {
  for (const { entry } of stepsBack(stored.timeline)) {
    const ended = entry.facts.find((fact) => fact.is === "ended");
    if (ended) return ended.text;
  }
  return undefined;
}

function endingOf(desk: Desk): object {
  const { chase, sight, stored } = desk;
  const own = [...chase.runners, ...chase.departed].filter((runner) => latestOf(stored, runner) === runner);
  return {
    fates: fatesOf(chase),
    chart: plot(stored.timeline, sight),
    text: lastWordOf(desk),
    masked: own.filter((runner) => sight.isMasked(runner)).map(({ id }) => ({ id, name: sight.identify(id).name })),
  };
}

/** Everything in the tracker for one chase. What only a menu or the ending shows is worked out when they ask. */
export function chaseContents(desk: Desk): Required<Contents> {
  const { view, chase, stored } = desk;
  const { isGM } = game.user;
  const terrains = terrainContents(chase.terrain, (terrain) => desk.send({ do: "options", terrain }));
  const waiting = waitingFor(view);
  const bars = view.status === "running" ? actionBars(desk) : [];
  const barless = view.runners.filter(({ id, mine }) => !isGM && mine && !bars.some((bar) => bar.id === id));
  return {
    ...terrains,
    ...desk.basics(),
    ...(view.rules === "clock" ? clockContents(desk, view) : distanceContents(desk, view)),
    ...(isGM && undoButtons(desk)),
    cannotChangeTerrain: attempt(() => requireBetweenObstacles(chase)).problem,
    waiting: waiting.map(named),
    yourMove: waiting.some(({ mine }) => mine),
    bars,
    checks: openChecks(desk),
    appeals: appealsFor(desk),
    preview: previewOf(desk),
    news: latestNews(desk),
    afterthoughts: barless.flatMap(({ id }) => secondThoughts(desk, id) ?? []),
    mayCorrect: (!isGM || !!desk.workings.menu) && correctableRolls(desk).length > 0,
    last: () =>
      secondThoughts(
        desk,
        /^of (.*)/s.exec(desk.workings.menu ?? "")?.[1] ??
          stored.timeline.now.made.entry.facts.find((fact) => "by" in fact)?.by,
      ),
    tolls: () => tollsOf(desk),
    ending: () => endingOf(desk),
    actions: trackerActions(desk, terrains),
  };
}
