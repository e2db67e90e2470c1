import { playNpcs } from "../../foundry/autoplay";
import { t } from "../../foundry/i18n";
import { setPrefs } from "../../foundry/store";
import { findAmendable } from "../../rules/amend";
import type { ClockView } from "../../rules/clock/view";
import type { Command } from "../../rules/commands";
import type { DistanceView } from "../../rules/distance/view";
import { nextNpcMove } from "../../rules/npc";
import { named } from "../../rules/phrase";
import { showArchive } from "../archive";
import type { Shown } from "../controls";
import { drawObstacle, pickObstacle } from "../prompts/obstacles";
import { editOptions } from "../prompts/options";
import { adjustClock, askNewRunners, endChase, setAside, splitChase, unlessWaiting } from "../prompts/rulings";
import { terrainControls } from "../prompts/terrain";
import { showStory } from "../recap";
import { fateControl } from "./bars";
import type { Desk } from "./desk";
import { chooseMap, returnControl } from "./map";

/** What can still be done about the latest roll. */
function secondThoughts(desk: Desk): Shown[] {
  const { timeline } = desk.stored;
  const by = timeline.now.made.entry.facts.find((fact) => fact.is === "acted" || fact.is === "answered")?.by;
  const fact = by === undefined ? undefined : findAmendable(timeline, by)?.fact;
  if (by === undefined || !fact) return [];
  const banded = fact.is === "acted" && fact.band && fact.tactic !== "run";
  return [
    ...fateControl(desk, by),
    ...(banded
      ? [
          desk.add({
            key: "aside",
            label: t("aside.title"),
            hint: desk.t("aside.hint", { name: named(by) }),
            icon: "feather",
            run: () => setAside(desk, by),
          }),
        ]
      : []),
  ];
}

function moreControls(desk: Desk): Shown[] {
  const { view, stored, host } = desk;
  const open = (
    name: "options" | "adjust" | "add" | "split" | "map" | "new" | "archive" | "end",
    icon: string,
    run: () => unknown,
  ): Shown => desk.add({ key: `more-${name}`, label: t(`more.${name}`), icon, run });
  const pref = (name: "preview" | "autoplay", icon: string): Shown => {
    const pressed = stored.prefs[name] ?? false;
    const blocked = name === "autoplay" && view.dice.typed ? t("more.notTyped") : undefined;
    return desk.add({
      key: `more-${name}`,
      label: t(`switch.${name}.label`),
      hint: t(`switch.${name}.hint`),
      icon,
      pressed,
      blocked,
      run: () => setPrefs(stored, { [name]: !pressed }),
    });
  };
  const always = [open("new", "plus", host.setUp), open("archive", "box-archive", () => showArchive(host.open))];
  if (view.status !== "running") return always;
  return [
    pref("preview", "user-secret"),
    pref("autoplay", "robot"),
    desk.button(
      {
        key: "more-veil",
        label: t("switch.veiled.label"),
        hint: t("switch.veiled.hint"),
        icon: "mask",
        pressed: view.veiled,
      },
      { do: "options", veiled: !view.veiled },
    ),
    ...secondThoughts(desk),
    ...(view.rules === "clock" ? [open("adjust", "clock", () => adjustClock(desk, view))] : []),
    open("options", "gear", () => editOptions(desk)),
    ...terrainControls(desk.chase.terrain, (terrain) => desk.send({ do: "options", terrain })).map(desk.add),
    open("add", "user-plus", () => askNewRunners(desk)),
    open("split", "code-fork", () => splitChase(desk)),
    open("map", "route", () => chooseMap(desk)),
    ...returnControl(desk),
    ...always,
    open("end", "flag-checkered", () => endChase(desk)),
  ];
}

export function headerControls(desk: Desk): { controls: Shown[]; menu: Shown[] } {
  const story = desk.add({
    key: "story",
    label: t("recap.story"),
    icon: "scroll",
    bare: true,
    run: () => showStory(desk.stored.id),
  });
  if (!desk.isGM) return { controls: [story], menu: [] };
  const { now, undone } = desk.stored.timeline;
  const undo = desk.button(
    {
      key: "undo",
      label: t("flow.undo"),
      icon: "rotate-left",
      bare: true,
      blocked: now.earlier ? undefined : t("refusal.nothingToUndo"),
    },
    { do: "undo" },
  );
  const redo = desk.button(
    {
      key: "redo",
      label: t("flow.redo"),
      icon: "rotate-right",
      bare: true,
      blocked: undone ? undefined : t("refusal.nothingToRedo"),
    },
    { do: "redo" },
  );
  const more = desk.menu({ key: "more", label: t("more.label"), icon: "ellipsis" }, () => moreControls(desk));
  return { controls: [undo, redo, story, more.toggle], menu: more.controls };
}

/** A button that goes past the players, and so asks first if one of them is waiting. */
function overriding(
  desk: Desk,
  name: "endTurn" | "endRound" | "everyone",
  icon: string,
  primary: boolean,
  command: Command,
): Shown {
  const label = t(`flow.${name}.label`);
  return desk.add({
    key: name,
    label,
    hint: t(`flow.${name}.hint`),
    icon,
    primary,
    run: (id) => unlessWaiting(desk, label, () => desk.perform(command, id)),
  });
}

function clockFlow(desk: Desk, view: ClockView): Shown[] {
  if (view.first === null)
    return [
      desk.button(
        { key: "initiative", label: t("flow.initiative"), icon: "dice", primary: true },
        { do: "initiative" },
      ),
    ];
  const npcs = nextNpcMove(desk.chase, desk.sight.lookups) && !desk.chase.dice.typed;
  return [
    ...(npcs
      ? [
          desk.add({
            key: "npcs",
            label: t("flow.playNpcs.label"),
            hint: t("flow.playNpcs.hint"),
            icon: "robot",
            run: () => playNpcs(desk.stored.id),
          }),
        ]
      : []),
    ...(view.turn ? [overriding(desk, "endTurn", "forward-step", false, { do: "endTurn" })] : []),
    overriding(desk, "endRound", "forward-fast", view.turn === null, { do: "endRound" }),
  ];
}

function distanceFlow(desk: Desk, view: DistanceView): Shown[] {
  const draw = { do: "draw" } as const;
  if (!view.obstacle) {
    const blocked = desk.objection(draw);
    return [
      desk.add({ key: "pick", label: t("obstacle.pick"), icon: "list", blocked, run: () => pickObstacle(desk, draw) }),
      desk.add({
        key: "draw",
        label: t("flow.draw"),
        icon: "dice",
        primary: true,
        blocked,
        run: (id) => drawObstacle(desk, draw, undefined, id),
      }),
    ];
  }
  const npcs = { do: "answerFor", who: "npcs" } as const;
  const waiting = view.runners.filter(({ state, answer }) => state === "running" && answer === null);
  return [
    ...(waiting.some(({ npc }) => !npc)
      ? [overriding(desk, "everyone", "users", false, { do: "answerFor", who: "everyone" })]
      : []),
    ...(waiting.some(({ npc }) => npc)
      ? [
          desk.button(
            {
              key: "npcs",
              label: t("flow.answerNpcs.label"),
              hint: t("flow.answerNpcs.hint"),
              icon: "robot",
              primary: true,
              blocked: desk.objection(npcs),
            },
            npcs,
          ),
        ]
      : []),
  ];
}

/** The buttons that move the chase along. */
export function flowControls(desk: Desk): Shown[] {
  const { view } = desk;
  if (!desk.isGM) return [];
  return view.rules === "clock" ? clockFlow(desk, view) : distanceFlow(desk, view);
}
