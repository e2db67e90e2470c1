import { named } from "../../basics/phrase";
import type { Command } from "../../engine/rules/command";
import { getRunner } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import type { ButtonLooks } from "../parts/controls";
import type { Piece } from "../parts/layout";
import { paragraph } from "../parts/notice";
import type { GmTracker } from "../tracker/tracker";

/** One of its players is connected. Otherwise it is the GM's to play. */
export function isAttended({ chase, lookups }: GmTracker, { id }: { id: string }): boolean {
  return lookups.owners(getRunner(chase, id)).some((owner) => game.users.get(owner)?.active);
}

/**
 * A button whose command goes past the players. It asks first if one of them is waiting: with a raised hand, with a roll
 * to make, or because they play one of `alsoWait`, whose turns it would end.
 */
export function overrideButton(
  tracker: GmTracker,
  looks: ButtonLooks,
  command: Command,
  alsoWait: { id: string }[],
): Piece {
  const { runners, checks } = tracker.view;
  const present = alsoWait.filter((runner) => isAttended(tracker, runner)).map(({ id }) => id);
  const isWaiting = ({ id, hand }: RunnerView): boolean =>
    hand !== null || checks.some(({ runner }) => runner === id) || present.includes(id);
  const names = runners.filter(isWaiting).map(named);
  const askFirst = (): Promise<void> =>
    tracker.ask({ id: "still-waiting", title: looks.label }, (prompt) => ({
      items: paragraph(tracker.t("hand.stillUp", { names })),
      buttons: [
        prompt.button({ label: t("hand.wait"), primary: true, press: () => true }),
        prompt.button({ label: t("hand.anyway", { action: looks.label }), forward: command }),
      ],
    }));
  return tracker.button({
    key: command.do,
    ...looks,
    press: (request) => (names.length > 0 ? askFirst() : tracker.perform(command, { request })),
  });
}
