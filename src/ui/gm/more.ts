import { notesIn } from "../../engine/log/timeline";
import { t } from "../../foundry/i18n";
import { setPrefs } from "../../foundry/storage/stored-chase";
import { showArchive } from "../archive/archive";
import { explained, switched } from "../parts/controls";
import { attempt } from "../parts/form";
import { layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { tableButtons } from "../parts/terrain";
import { uiOf } from "../procedure-ui";
import { newChaseButton, type Navigation } from "../tracker/navigation";
import { correctButton } from "../tracker/prompts/corrections";
import { secondThoughts } from "../tracker/second-thoughts";
import type { GmTracker } from "../tracker/tracker";
import { askAboutMap, returnButton } from "./map";
import { askNewRunners } from "./prompts/newcomers";
import { askEnding, askOptions, askSplit } from "./prompts/whole-chase";

// The GM's menu.

/** An entry of More that unfolds into others. */
interface Group {
  id: "secrets" | "corrections" | "options" | "chases";
  icon: string;
  entries: Pieces;
}

const menuPiece = layout<{ entries: Pieces; unfolded: Pieces }>("tracker/more");

function secretSwitches(tracker: GmTracker): Pieces {
  const { stored, chase } = tracker;
  const { preview } = stored.prefs;
  return [
    tracker.button({
      ...explained("switch.preview"),
      ...switched(preview),
      press: () => setPrefs(stored, { preview: !preview }),
    }),
    tracker.button({
      ...explained("switch.veiled"),
      ...switched(chase.veiled),
      key: "veil",
      send: { do: "options", veiled: !chase.veiled },
    }),
  ];
}

function autoplaySwitch(tracker: GmTracker): Piece {
  const { stored, chase } = tracker;
  const { autoplay } = stored.prefs;
  return tracker.button({
    ...explained("switch.autoplay"),
    ...switched(autoplay),
    blocked: chase.dice.typed ? t("more.notTyped") : undefined,
    press: () => setPrefs(stored, { autoplay: !autoplay }),
  });
}

function optionButtons(tracker: GmTracker, { editTable }: Navigation): Pieces {
  const { chase, procedure } = tracker;
  const blocked = attempt(() => procedure.requireLull?.(chase)).problem;
  return [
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
    tracker.button({ label: t("more.map"), icon: "route", press: () => askAboutMap(tracker) }),
    returnButton(tracker),
  ];
}

function rollCorrections(tracker: GmTracker): Pieces {
  const by = notesIn(tracker.stored.timeline.now.made).find(({ action }) => action)?.action?.by;
  return [secondThoughts(tracker, by), correctButton(tracker)];
}

function otherChases(tracker: GmTracker, navigation: Navigation): Pieces {
  return [
    newChaseButton(tracker, navigation, false),
    tracker.button({ label: t("archive.title"), icon: "box-archive", press: () => showArchive(navigation.open) }),
  ];
}

function groupsOf(tracker: GmTracker, navigation: Navigation): Group[] {
  const own = uiOf(tracker).corrections?.(tracker);
  const split = tracker.button({ label: t("more.split"), icon: "code-fork", press: () => askSplit(tracker) });
  const groups: Group[] = [
    { id: "secrets", icon: "mask", entries: secretSwitches(tracker) },
    { id: "corrections", icon: "pen", entries: [rollCorrections(tracker), own] },
    { id: "options", icon: "gear", entries: optionButtons(tracker, navigation) },
    { id: "chases", icon: "code-fork", entries: [split, otherChases(tracker, navigation)] },
  ];
  return groups.filter(({ entries }) => piecesIn(entries).length > 0);
}

function isMoreOpen({ local: { menu } }: GmTracker): boolean {
  return menu !== undefined && menu.runner === undefined;
}

export function moreButton(tracker: GmTracker): Piece {
  return tracker.button({
    label: t("more.label"),
    icon: "ellipsis",
    pressed: isMoreOpen(tracker),
    press: () => tracker.change({ menu: isMoreOpen(tracker) ? undefined : {} }),
  });
}

export function moreMenu(tracker: GmTracker, navigation: Navigation): Piece | undefined {
  if (!isMoreOpen(tracker)) return undefined;
  if (tracker.view.status !== "running")
    return menuPiece({ entries: [rollCorrections(tracker), otherChases(tracker, navigation)], unfolded: undefined });
  const groups = groupsOf(tracker, navigation);
  const open = groups.find(({ id }) => id === tracker.local.menu?.group);
  const unfolder = ({ id, icon }: Group): Piece =>
    tracker.button({
      ...explained(`more.group.${id}`),
      icon,
      pressed: id === open?.id,
      key: `group-${id}`,
      press: () => tracker.change({ menu: { group: id === open?.id ? undefined : id } }),
    });
  return menuPiece({
    entries: [
      autoplaySwitch(tracker),
      tracker.button({ label: t("more.add"), icon: "user-plus", press: () => askNewRunners(tracker) }),
      groups.map(unfolder),
      tracker.button({ label: t("more.end"), icon: "flag-checkered", press: () => askEnding(tracker) }),
    ],
    unfolded: open?.entries,
  });
}
