import { offerFor } from "../../foundry/capture";
import { rollOf } from "../../foundry/chat-rolls";
import { obstacleName, obstacleTerms } from "../../rules/clock/story";
import type { ClockView } from "../../rules/clock/view";
import type { DistanceView } from "../../rules/distance/view";
import { nextNpcMove } from "../../rules/npc";
import { named } from "../../rules/phrase";
import { fatesOf } from "../../rules/story";
import { terrainContents } from "../prompts/terrain";
import { plot } from "../recap";
import type { Contents } from "../window";
import { trackerActions } from "./actions";
import { actionBars, secondThoughts } from "./bars";
import type { Desk } from "./desk";
import { tollsOf } from "./fatigue";
import { latestNews } from "./news";
import { wordingOf } from "./tactics";

/** How many more obstacles "carry on" buys before the GM is asked again (D13). */
const DRAG_REPRIEVE = 3;

function openChecks(desk: Desk): object[] {
  return desk.view.checks.map((check) => {
    const { mine = game.user.isGM, side = "" } = desk.view.runners.find(({ id }) => id === check.runner) ?? {};
    const message = offerFor(desk.stored, check.id);
    const offer = message && { id: message.id, visible: message.isContentVisible, total: rollOf(message)?.total };
    return {
      ...check,
      ...(mine && desk.assess({ do: "answer", id: check.id })),
      mine,
      offer,
      wording: wordingOf(desk, check.do, side),
    };
  });
}

function clockContents(desk: Desk, view: ClockView): object {
  return {
    obstacles: view.obstacles.map((obstacle) => ({
      ...obstacle,
      title: obstacleName(obstacle),
      terms: obstacleTerms(obstacle),
    })),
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
    lanes: runners.map((runner) => ({ ...runner, distance: { metres: Math.abs(runner.gap ?? 0) } })),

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

/** Everything in the tracker for one chase. What only a menu or the ending shows is worked out when they ask. */
export function chaseContents(desk: Desk): Required<Contents> {
  const { view, chase, sight, stored } = desk;
  const { now, undone } = stored.timeline;
  const terrains = terrainContents(chase.terrain, (terrain) => desk.send({ do: "options", terrain }));
  const waiting = view.runners.filter((runner) =>
    "awaited" in runner ? runner.awaited : view.rules === "clock" && runner.side === view.turn && runner.left > 0,
  );
  return {
    ...terrains,
    ...desk.basics(),
    ...(view.rules === "clock" ? clockContents(desk, view) : distanceContents(desk, view)),
    canUndo: !!now.earlier,
    canRedo: !!undone,
    waiting: waiting.map(named),
    yourMove: waiting.some(({ mine }) => mine),
    bars: view.status === "running" && actionBars(desk),
    checks: openChecks(desk),
    news: latestNews(desk),
    last: () =>
      secondThoughts(
        desk,
        /^of (.*)/s.exec(desk.workings.menu ?? "")?.[1] ?? now.made.entry.facts.find((fact) => "by" in fact)?.by,
      ),
    tolls: () => tollsOf(desk),
    ending: () => ({
      fates: fatesOf(chase),
      chart: plot(stored.timeline, sight),
      text: now.head.entry.facts.find((fact) => fact.is === "ended")?.text,
    }),
    actions: trackerActions(desk, terrains),
  };
}
