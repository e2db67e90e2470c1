import { isGmConnected } from "../../foundry/election";
import { t } from "../../foundry/i18n";
import { named } from "../../rules/phrase";
import { fatesOf, storyOf } from "../../rules/story";
import { stepsBack } from "../../rules/timeline";
import { summaryOf } from "../lines";
import { presentChart, saveJournal } from "../recap";
import { actionBars } from "./bars";
import { clockBoard } from "./clock-board";
import type { Desk } from "./desk";
import { fatigueControls } from "./fatigue";
import { flowControls, headerControls } from "./gm-controls";
import { returnControl } from "./map";
import { noticesFor } from "./notices";
import { trackBoard } from "./track";

/** Silent steps, such as masking a runner, are looked past, but not for ever. */
const STEPS_SEARCHED = 10;

/** The latest thing that happened, in words. */
export function latestNews(desk: Desk): string {
  let searched = 0;
  for (const step of stepsBack(desk.stored.timeline)) {
    const news = summaryOf(storyOf(step, desk.sight), desk.voice);
    if (news || ++searched === STEPS_SEARCHED) return news;
  }
  return "";
}

/** Whose move it is, in a sentence. */
function statusOf(desk: Desk): string {
  const { view, isGM } = desk;
  const waiting =
    view.rules === "clock"
      ? view.runners.filter(({ side, left }) => side === view.turn && left > 0)
      : view.runners.filter(({ awaited }) => awaited);
  if (!isGM && waiting.some(({ mine }) => mine)) return t("status.yours");
  if (waiting.length > 0) return desk.t("status.waiting", { names: waiting.map(named) });
  const who = isGM ? "gm" : "player";
  if (view.rules === "clock") return t(`status.${view.first === null ? "initiative" : "roundOver"}.${who}`);
  return t(`status.${view.obstacle || view.runners.some(({ state }) => state === "found") ? "ruling" : "draw"}.${who}`);
}

function ending(desk: Desk): object | null {
  const { view, stored, host } = desk;
  if (view.status === "running") return null;
  const tired = view.rules === "distance" ? view.runners.filter(({ fatigue }) => fatigue > 0) : [];
  const journal = {
    key: "journal",
    label: t("recap.save"),
    hint: t("recap.saveHint"),
    icon: "book",
    run: () => saveJournal(stored),
  };
  return {
    outcome: view.status,
    title: t(`ending.${view.status}`),
    quote: stored.timeline.now.head.entry.facts.find((fact) => fact.is === "ended")?.text,
    fates: fatesOf(desk.chase).map(({ text }) => desk.say(text)),
    chart: presentChart(stored.timeline, desk.voice),
    fatigue: tired.map(({ id, fatigue }) => ({
      icon: "heart-crack",
      text: desk.t("fatigue.taken", { name: named(id), fatigue }),
      controls: fatigueControls(desk, id),
    })),
    controls: desk.isGM
      ? [
          ...returnControl(desk),
          desk.add(journal),
          desk.add({ key: "new", label: t("more.new"), icon: "plus", primary: true, run: host.setUp }),
        ]
      : [],
  };
}

/** Everything in the tracker for one chase. */
export function chaseContents(desk: Desk): object {
  const { view } = desk;
  const stage =
    view.rules === "clock"
      ? t("recap.round", { number: view.round })
      : t("recap.obstacle", { number: Math.max(1, view.passed + (view.obstacle ? 1 : 0)) });
  const started = view.rules === "clock" || view.passed > 0 || view.obstacle;
  const header = {
    img: view.terrain.img,
    title: view.name || view.terrain.name,
    subtitle: [view.name && view.terrain.name, started ? stage : ""].filter(Boolean).join(" · "),
    ...headerControls(desk),
  };
  if (view.status !== "running") return { header, ending: ending(desk) };
  const noGm = isGmConnected()
    ? []
    : [{ icon: "plug-circle-xmark", urgent: true, text: t("refusal.noGm"), controls: [] }];
  return {
    header,
    clock: view.rules === "clock" && clockBoard(desk, view),
    track: view.rules === "distance" && trackBoard(desk, view),
    status: statusOf(desk),
    bars: actionBars(desk),
    notices: [...noGm, ...noticesFor(desk)],
    footer: { news: latestNews(desk), controls: flowControls(desk) },
  };
}
