import { named, plural } from "../../../basics/phrase";
import { saySentences, t } from "../../../foundry/i18n";
import { overrideButton } from "../../../ui/gm/override";
import { explained } from "../../../ui/parts/controls";
import { layout, type Piece } from "../../../ui/parts/layout";
import type { Notice } from "../../../ui/parts/notice";
import type { Bar } from "../../../ui/procedure-ui";
import type { GmTracker, Tracker } from "../../../ui/tracker/tracker";
import type { DistanceTypes } from "../rules";
import { TABLE_CHOICES } from "../rules/facts";

// A hero who is caught, and the question that the table is then asked (D21).

export const STRUGGLE_ICON = "hand-fist";
const CHOICE_ICONS = { fight: "shield-halved", run: "person-running" };

const choicesPiece = layout<{ choices: Piece[] }>("distance/choices");

export function struggleBar(tracker: Tracker<DistanceTypes>, by: string): Bar {
  return {
    moves: tracker.moves(by),
    extras: tracker.button({ ...explained("catch.giveIn"), icon: "flag", send: { do: "giveIn", by } }),
  };
}

/** The GM can answer for a player who is away, and for an NPC who drives. */
export function struggleQuestion(tracker: GmTracker<DistanceTypes>, by: string): Notice {
  const rolling = { ...explained("catch.breakFree"), icon: STRUGGLE_ICON, key: `break-${by}` };
  return {
    icon: STRUGGLE_ICON,
    text: tracker.t("question.struggling.ask", { name: named(by) }),
    buttons: [
      overrideButton(tracker, rolling, { do: "breakFree", by }, [{ id: by }]),
      tracker.button({ label: t("question.struggling.stays"), key: `stay-${by}`, send: { do: "giveIn", by } }),
    ],
  };
}

export function tableStatus({ isGM, side }: Tracker<DistanceTypes>): string {
  return t(`status.friendCaught.${isGM ? "gm" : side}`);
}

/** Everyone sees the question and what each answer means, and the GM presses one. */
export function tableQuestion(tracker: Tracker<DistanceTypes>): Notice {
  const names = tracker.view.friendsCaught.map(named);
  const hints = { fight: t("catch.fight.hint"), run: t(`catch.run.${tracker.own.huntersWhoWouldStay()}`) };
  const question = { icon: "people-group", text: tracker.say(plural("catch.ask", names.length, { names })) };
  if (!tracker.isGM) {
    const answers = TABLE_CHOICES.map((then) =>
      t("setup.note", { label: t(`catch.${then}.label`), value: hints[then] }),
    );
    return { ...question, afterword: saySentences(answers) };
  }
  const choices = TABLE_CHOICES.map((then) =>
    tracker.button({
      label: t(`catch.${then}.label`),
      hint: hints[then],
      explanation: hints[then],
      icon: CHOICE_ICONS[then],

      send: { do: "friendCaught", then },
    }),
  );
  return { ...question, buttons: choicesPiece({ choices }) };
}
