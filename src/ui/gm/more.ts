import { notesIn } from "../../engine/log/timeline";
import type { Terrain } from "../../engine/obstacles/terrain";
import { t } from "../../foundry/i18n";
import { allRulings } from "../../foundry/storage/rulings";
import { setPrefs } from "../../foundry/storage/stored-chase";
import { explained, type ButtonLooks } from "../parts/controls";
import { attempt } from "../parts/form";
import { layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { tableButtons } from "../parts/terrain";
import { uiOf } from "../procedure-ui";
import { newChaseButton, type Navigation } from "../tracker/navigation";
import { correctButton } from "../tracker/prompts/corrections";
import { rollChangeButtons } from "../tracker/roll-changes";
import type { GmTracker } from "../tracker/tracker";
import { gmDialogs } from "./dialogs";
import { returnButton } from "./map";
import { askEnding } from "./prompts/end-chase";

// The GM's menu.

/** An entry of More that unfolds into others. */
interface Group {
  id: "add" | "secrets" | "corrections" | "options" | "chases";
  icon: string;
  entries: Pieces;
}

const menuPiece = layout<{ entries: Pieces; unfolded?: Pieces }>("tracker/more");

function switchLooks(name: "preview" | "veiled" | "autoplay", isOn = false): ButtonLooks {
  return { ...explained(`switch.${name}`), icon: isOn ? "toggle-on" : "toggle-off", pressed: isOn };
}

function prefSwitch(tracker: GmTracker, name: "preview" | "autoplay", blocked?: string): Piece {
  const { stored } = tracker;
  const isOn = stored.prefs[name];
  return tracker.button({ ...switchLooks(name, isOn), blocked, press: () => setPrefs(stored, { [name]: !isOn }) });
}

function secretSwitches(tracker: GmTracker): Pieces {
  const { veiled } = tracker.chase;
  return [
    prefSwitch(tracker, "preview"),
    tracker.button({ ...switchLooks("veiled", veiled), key: "veil", send: { do: "options", veiled: !veiled } }),
  ];
}

function optionButtons(tracker: GmTracker, { editTable }: Navigation): Pieces {
  const { chase, procedure, lookups } = tracker;
  const use = (terrain: Terrain): Promise<void> => tracker.send({ do: "options", terrain });
  const edit = (uuid: string): unknown => editTable(uuid, () => ({ ...chase, procedure, lookups }));
  const blocked = attempt(() => procedure.requireLull?.(chase)).problem;
  return [
    tracker.button({
      label: t("more.options"),
      icon: "gear",
      press: async () => (await gmDialogs()).askOptions(tracker),
    }),
    tableButtons(tracker, chase.terrain, { use, edit }, { blocked }),
    tracker.button({
      label: t("more.map"),
      icon: "route",
      press: async () => (await gmDialogs()).askAboutMap(tracker),
    }),
    returnButton(tracker),
    allRulings().length > 0 &&
      tracker.button({
        label: t("power.remembered"),
        icon: "gavel",
        press: async () => (await gmDialogs()).askAboutRulings(tracker),
      }),
  ];
}

function rollCorrections(tracker: GmTracker): Pieces {
  const by = notesIn(tracker.stored.timeline.now.made).find(({ action }) => action)?.action?.by;
  return [rollChangeButtons(tracker, by), correctButton(tracker)];
}

function otherChases(tracker: GmTracker, navigation: Navigation): Pieces {
  return [
    newChaseButton(tracker, navigation, false),
    tracker.button({
      label: t("archive.title"),
      icon: "box-archive",
      press: async () => (await gmDialogs()).showArchive(navigation.open),
    }),
  ];
}

function addButton(tracker: GmTracker): Piece {
  return tracker.button({
    label: t("more.add"),
    icon: "user-plus",
    press: async () => (await gmDialogs()).askNewRunners(tracker),
  });
}

function groupsOf(tracker: GmTracker, navigation: Navigation): Group[] {
  const [own, obstacles] = [uiOf(tracker).corrections?.(tracker), uiOf(tracker).obstacles?.(tracker)];
  const split = tracker.button({
    label: t("more.split"),
    icon: "code-fork",
    press: async () => (await gmDialogs()).askSplit(tracker),
  });
  const groups: Group[] = [
    { id: "add", icon: "plus", entries: obstacles && [addButton(tracker), obstacles] },
    { id: "secrets", icon: "mask", entries: [secretSwitches(tracker), uiOf(tracker).secrets?.(tracker)] },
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
    return menuPiece({ entries: [rollCorrections(tracker), otherChases(tracker, navigation)] });
  const groups = groupsOf(tracker, navigation);
  const open = groups.find(({ id }) => id === tracker.local.menu?.group);
  const groupButton = ({ id, icon }: Group): Piece =>
    tracker.button({
      ...explained(`more.group.${id}`),
      icon,
      pressed: id === open?.id,
      key: `group-${id}`,
      press: () => tracker.change({ menu: { group: id === open?.id ? undefined : id } }),
    });
  return menuPiece({
    entries: [
      prefSwitch(tracker, "autoplay", tracker.dice.typed ? t("more.notTyped") : undefined),
      !groups.some(({ id }) => id === "add") && addButton(tracker),
      groups.map(groupButton),
      tracker.button({ label: t("more.end"), icon: "flag-checkered", press: () => askEnding(tracker) }),
    ],
    unfolded: open?.entries,
  });
}
