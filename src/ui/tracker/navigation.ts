import { chaseOf } from "../../engine/log/timeline";
import { titleOf } from "../../engine/state/chase";
import { say, t } from "../../foundry/i18n";
import { runningChases } from "../../foundry/storage/store";
import { explained, type Controls } from "../parts/controls";
import type { Piece, Pieces } from "../parts/layout";
import type { RouteSetting } from "../routes/outlook";
import { showStory } from "../story/story-window";
import type { Tracker } from "./tracker";

/** The ways out of the chase that is showing. */
export interface Navigation {
  open: (chaseId: string) => unknown;
  setUp: () => unknown;
  setSlim: (isSlim: boolean) => unknown;
  showBig: (chaseId: string) => unknown;
  editTable: (uuid: string, choices: () => RouteSetting) => unknown;
}

export function newChaseButton(controls: Pick<Controls, "button">, { setUp }: Navigation, primary: boolean): Piece {
  return controls.button({
    label: t("more.new"),
    icon: "plus",
    primary,
    key: primary ? "new" : "another",
    press: setUp,
  });
}

/** With several chases, there is a tab for each. */
export function tabsOf(tracker: Tracker, { open }: Navigation): Piece[] {
  const { stored } = tracker;
  const running = runningChases();
  const chases = running.some(({ id }) => id === stored.id) ? running : [...running, stored];
  if (chases.length < 2) return [];
  return chases.map(({ id, timeline }) =>
    tracker.button({
      label: say(titleOf(chaseOf(timeline))),
      pressed: id === stored.id,
      key: `tab-${id}`,
      press: () => open(id),
    }),
  );
}

/** The other ways to look at this chase. The strip only leads back to the whole window. */
export function viewButtons(tracker: Tracker, { setSlim, showBig }: Navigation, isSlim: boolean): Pieces {
  const { id } = tracker.stored;
  return [
    !isSlim && [
      tracker.button({ label: t("recap.story"), icon: "scroll", bare: true, press: () => showStory(id) }),
      tracker.button({ ...explained("stage.big"), icon: "tv", bare: true, press: () => showBig(id) }),
    ],
    tracker.button({
      ...explained(isSlim ? "stage.whole" : "stage.slim"),
      icon: isSlim ? "up-right-and-down-left-from-center" : "down-left-and-up-right-to-center",
      bare: true,
      key: "slim",
      press: () => setSlim(!isSlim),
    }),
  ];
}
