import type { RouteSetting } from "../../engine/rules/setup";
import { say, t } from "../../foundry/i18n";
import { explained, type Controls } from "../parts/controls";
import type { Piece, Pieces } from "../parts/layout";
import type { Tracker } from "./tracker";

/** The ways out of the chase that is showing. */
export interface Navigation {
  open: (chaseId: string) => unknown;
  setUp: () => unknown;
  setSlim: (isSlim: boolean) => unknown;
  showStory: (chaseId: string) => unknown;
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
  const chases = tracker.tabs();
  if (chases.length < 2) return [];
  return chases.map(({ id, title }) =>
    tracker.button({
      label: say(title),
      pressed: id === tracker.id,
      key: `tab-${id}`,
      press: () => open(id),
    }),
  );
}

/** The other ways to look at this chase. The strip only leads back to the whole window. */
export function viewButtons(tracker: Tracker, { setSlim, showBig, showStory }: Navigation, isSlim: boolean): Pieces {
  const { id } = tracker;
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
