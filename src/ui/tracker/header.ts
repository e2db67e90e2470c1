import { titleOf } from "../../engine/chase";
import { chaseOf, notesIn } from "../../engine/log/timeline";
import { t } from "../../foundry/i18n";
import { runningChases } from "../../foundry/storage/store";
import { setPrefs } from "../../foundry/storage/stored-chase";
import { showArchive } from "../archive/archive";
import { attempt } from "../parts/complaint";
import { explained, switched, type Controls } from "../parts/controls";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { tableButtons } from "../parts/terrain";
import { uiOf } from "../procedure-ui";
import type { RouteSetting } from "../routes/outlook";
import { showStory } from "../story/story-window";
import { undoButtons } from "./history";
import { askAboutMap, returnButton } from "./map";
import { correctButton } from "./prompts/corrections";
import { askNewRunners } from "./prompts/newcomers";
import { askEnding, askOptions, askSplit } from "./prompts/whole-chase";
import { secondThoughts } from "./second-thoughts";
import type { Tracker } from "./tracker";

/** The ways out of the chase that is showing. */
export interface Navigation {
  open: (chaseId: string) => unknown;
  setUp: () => unknown;
  editTable: (uuid: string, choices: () => RouteSetting) => unknown;
}

const headerPiece = layout<{
  tabs: Piece[];
  picture?: string;
  title: string;
  notes: string[];
  buttons: Pieces;
  menu: Pieces;
}>("tracker/header");

export function newChaseButton(controls: Pick<Controls, "button">, { setUp }: Navigation, primary: boolean): Piece {
  return controls.button({
    label: t("more.new"),
    icon: "plus",
    primary,
    key: primary ? "new" : "another",
    press: setUp,
  });
}

function tabsOf(tracker: Tracker, { open }: Navigation): Piece[] {
  const { stored } = tracker;
  const running = runningChases();
  const chases = running.some(({ id }) => id === stored.id) ? running : [...running, stored];
  if (chases.length < 2) return [];
  return chases.map(({ id, timeline }) =>
    tracker.button({
      label: titleOf(chaseOf(timeline)),
      pressed: id === stored.id,
      key: `tab-${id}`,
      press: () => open(id),
    }),
  );
}

function notesOf(tracker: Tracker): string[] {
  const { chase, procedure, isGM, stored } = tracker;
  const { passed, isUnderWay } = procedure.stageOf(chase);
  const isRunning = chase.status === "running";
  const stage = isUnderWay ? passed + 1 : isRunning ? passed : 0;
  return [
    chase.name && chase.terrain.name,
    stage > 0 && tracker.say(procedure.stageName(stage)),
    isRunning && isGM && stored.prefs.autoplay && t("switch.autoplay.label"),
    isRunning && isGM && chase.veiled && t("switch.veiled.on"),
  ].flatMap((note) => note || []);
}

function switchesOf(tracker: Tracker): Pieces {
  const { stored, chase } = tracker;
  const { preview, autoplay } = stored.prefs;
  return [
    tracker.button({
      ...explained("switch.preview"),
      ...switched(preview),
      press: () => setPrefs(stored, { preview: !preview }),
    }),
    tracker.button({
      ...explained("switch.autoplay"),
      ...switched(autoplay),
      blocked: chase.dice.typed ? t("more.notTyped") : undefined,
      press: () => setPrefs(stored, { autoplay: !autoplay }),
    }),
    tracker.button({
      ...explained("switch.veiled"),
      ...switched(chase.veiled),
      key: "veil",
      send: { do: "options", veiled: !chase.veiled },
    }),
  ];
}

function menuWhileRunning(tracker: Tracker, { editTable }: Navigation, own: Pieces): Pieces {
  const { chase, procedure } = tracker;
  const blocked = attempt(() => procedure.requireLull?.(chase)).problem;
  return [
    switchesOf(tracker),
    own,
    tracker.button({ label: t("more.options"), icon: "gear", press: () => askOptions(tracker) }),
    tableButtons(
      tracker,
      chase.terrain,
      {
        use: (terrain) => tracker.send({ do: "options", terrain }),
        edit: (uuid) => editTable(uuid, () => ({ ...chase, procedure, lookups: tracker.lookups })),
      },
      { blocked },
    ),
    tracker.button({ label: t("more.add"), icon: "user-plus", press: () => askNewRunners(tracker) }),
    tracker.button({ label: t("more.split"), icon: "code-fork", press: () => askSplit(tracker) }),
    tracker.button({ label: t("more.map"), icon: "route", press: () => askAboutMap(tracker) }),
    returnButton(tracker),
  ];
}

function moreMenu(tracker: Tracker, navigation: Navigation): Pieces {
  const { chase, procedure, stored } = tracker;
  const isRunning = chase.status === "running";
  const own = isRunning ? uiOf(procedure).menu?.(tracker) : undefined;
  return [
    isRunning && menuWhileRunning(tracker, navigation, own?.buttons),
    secondThoughts(tracker, notesIn(stored.timeline.now.made).find(({ action }) => action)?.action?.by),
    correctButton(tracker),
    newChaseButton(tracker, navigation, false),
    tracker.button({ label: t("archive.title"), icon: "box-archive", press: () => showArchive(navigation.open) }),
    isRunning && tracker.button({ label: t("more.end"), icon: "flag-checkered", press: () => askEnding(tracker) }),
    own?.notices,
  ];
}

export function trackerHeader(tracker: Tracker, navigation: Navigation): Piece {
  const { chase, local, isGM, stored } = tracker;
  const isOpen = (): boolean => local.menu !== undefined && local.menu.runner === undefined;
  return headerPiece({
    tabs: tabsOf(tracker, navigation),
    picture: chase.terrain.img,
    title: titleOf(chase),
    notes: notesOf(tracker),
    buttons: [
      isGM && undoButtons(tracker),
      tracker.button({ label: t("recap.story"), icon: "scroll", bare: true, press: () => showStory(stored.id) }),
      isGM &&
        tracker.button({
          label: t("more.label"),
          icon: "ellipsis",
          pressed: isOpen(),
          press: () => tracker.change({ menu: isOpen() ? undefined : {} }),
        }),
    ],
    menu: isOpen() && moreMenu(tracker, navigation),
  });
}
