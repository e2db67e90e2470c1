import { named } from "../../basics/phrase";
import { atTheCatch } from "../../engine/story/fates";
import { gmTools } from "../../foundry/gm-tools";
import { t } from "../../foundry/i18n";
import { latestOf } from "../../foundry/storage/family";
import { explained } from "../parts/controls";
import type { Pieces } from "../parts/layout";
import { newChaseButton, type Navigation } from "../tracker/navigation";
import type { GmTracker } from "../tracker/tracker";
import { gmDialogs } from "./dialogs";
import { returnButton } from "./map";
import { applyAllAtEnd, takeOffButton } from "./mishaps";
import { maskCommand } from "./runner-menu";

// The GM's buttons once a chase has ended.

/** Those who split off are unmasked in their own chase. */
export function secretButtons(tracker: GmTracker): Pieces {
  const { chase, perspective, stored } = tracker;
  const own = [...chase.runners, ...chase.departed].filter((runner) => latestOf(stored, runner) === runner);
  const masked = own.filter((runner) => perspective.isMasked(runner));
  return [
    masked.map(({ id }) =>
      tracker.button({
        label: tracker.t("ending.unmask", { name: named(id) }),
        icon: "eye",
        key: `unmask-${id}`,
        press: (request) => tracker.send(maskCommand(tracker, id, false), request),
      }),
    ),
    chase.veiled && tracker.button({ label: t("ending.unveil"), icon: "eye", send: { do: "options", veiled: false } }),
  ];
}

/** In the order in which a GM wants them. */
export function buttonsAfterEnd(tracker: GmTracker, navigation: Navigation): Pieces {
  const isFightNext = atTheCatch(tracker.procedure, tracker.chase).length > 0;
  return [
    isFightNext &&
      tracker.button({
        ...explained("combat.start"),
        ...(game.combats.has(tracker.stored.prefs.combat ?? "") && { label: t("combat.resume") }),
        icon: "shield-halved",
        primary: true,
        press: async () => (await gmTools()).startCombat(tracker.stored),
      }),
    applyAllAtEnd(tracker),
    takeOffButton(tracker),
    returnButton(tracker),
    tracker.button({
      label: t("recap.save"),
      hint: t("recap.saveHint"),
      icon: "book",
      press: async () => (await gmDialogs()).saveJournal(tracker.stored),
    }),
    newChaseButton(tracker, navigation, !isFightNext),
  ];
}
