import { named, phrase, type Phrase } from "../../basics/phrase";
import type { SharedCommand } from "../../engine/commands";
import { prospectOf, specIfKnown } from "../../engine/deciding/dry-run";
import { getCheck, getRunner } from "../../engine/state/chase";
import type { CheckView } from "../../engine/visibility/view";
import { offerFor } from "../../foundry/chat/capture";
import { rollOf } from "../../foundry/chat/chat-rolls";
import { checkLabel, t } from "../../foundry/i18n";
import type { Piece, Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { uiOf } from "../procedure-ui";
import { assess } from "./bars";
import { readingOf } from "./chat-reading";
import { idOfMove, rollButtons, rollFields } from "./prompts/rolling";
import { edgeToRoll } from "./prompts/totals";
import type { Tracker } from "./tracker";

/** The check and the advantage that an open check is to be rolled with. */
function termsOf(tracker: Tracker, id: string): Phrase | undefined {
  const { chase } = tracker;
  const answer: SharedCommand = { do: "answer", id };
  const { roll } = prospectOf(tracker, answer);
  const { check, label, edge: given = 0 } = (roll && specIfKnown(roll)?.about) ?? {};
  // A sheet adds the actor's own state by itself.
  const edge = roll && chase.dice.typed ? edgeToRoll(tracker, roll) : given;
  const { action } = getCheck(chase, id);
  // With real dice the module only knows which check it is if the GM or an approach has named one.
  const isKnown = check && (!chase.dice.typed || action.check !== undefined || action.approach !== undefined);
  const how = edge > 0 ? "advantage" : edge < 0 ? "disadvantage" : "plain";
  if (isKnown) return phrase(`openCheck.terms.${how}`, { check: checkLabel(check, label) });
  return how === "plain" ? undefined : phrase(`totals.${how}`);
}

function requestOf(tracker: Tracker, check: CheckView): Phrase {
  const { procedure, chase, perspective } = tracker;
  const name = named(check.runner);
  const opposed = check.slot === "against" && uiOf(procedure).opposedCheck?.(check);
  if (opposed) return phrase(opposed, { name, rival: named(check.by) });
  const tactic = uiOf(procedure).nameOfCheck?.(tracker, getCheck(chase, check.id));
  if (tactic) return phrase("openCheck.own", { name, tactic });
  const moves = procedure.moves(chase, getRunner(chase, check.by), perspective);
  const move =
    moves.find((one) => idOfMove(one) === idOfMove({ command: check })) ??
    moves.find(({ command }) => command.do === check.do);
  // An idea takes none of the obstacle's ways.
  if (move?.way && check.approach === undefined) return phrase("openCheck.plain", { name });
  return phrase(move?.way ? "openCheck.way" : "openCheck.own", { name, tactic: move?.label ?? "" });
}

async function askHowToAnswer(tracker: Tracker, { id, runner }: CheckView): Promise<void> {
  const heading = { id: `answer ${runner}`, title: tracker.t("action.title", { name: named(runner) }) };
  await tracker.ask(heading, (prompt) => {
    const how = rollFields(tracker, prompt.form, runner, uiOf(tracker.procedure).rollAsked(tracker, runner));
    const command = (): SharedCommand => ({ do: "answer", id, ...how.read() });
    return { items: how.items, buttons: rollButtons(tracker, prompt, command) };
  });
}

function labelOfOffer(tracker: Tracker, answer: SharedCommand, offered: ChatMessage.Stored): string {
  const made = rollOf(offered);
  if (!made || !offered.isContentVisible) return t("openCheck.useSecret");
  const result = readingOf(tracker, answer, made);
  return typeof result === "number" ? t("openCheck.use", { total: result }) : t("openCheck.useResult", { result });
}

function buttonsOf(tracker: Tracker, check: CheckView): Pieces {
  const { id, slot } = check;
  const offered = offerFor(tracker.stored, id);
  const answer: SharedCommand = { do: "answer", id };
  return [
    offered &&
      tracker.button({
        label: labelOfOffer(tracker, answer, offered),
        icon: "comment",
        primary: true,
        send: { do: "answer", id, from: { total: offered.id } },
      }),
    tracker.button({
      label: t(tracker.chase.dice.typed ? "openCheck.type" : "action.roll"),
      icon: "dice",
      primary: !offered,
      ...assess(tracker, answer),
      send: answer,
    }),
    tracker.button({
      label: t("action.choices"),
      icon: "sliders",
      bare: true,
      key: `answer-${id}`,
      press: () => askHowToAnswer(tracker, check),
    }),
    (tracker.isGM || slot !== "against") && tracker.button({ label: t("common.cancel"), send: { do: "withdraw", id } }),
  ];
}

export function checkNotices(tracker: Tracker): Piece[] {
  const { view, isGM, chase } = tracker;
  return view.checks.map((check) => {
    const text = tracker.say(requestOf(tracker, check));
    const mine = view.runners.find(({ id }) => id === check.runner)?.mine ?? isGM;
    if (!mine) return notice({ icon: "dice", text, isNews: true });
    return notice({
      icon: "dice",
      tone: "urgent",
      text,
      emphasis: tracker.say(termsOf(tracker, check.id) ?? ""),
      afterword: chase.dice.typed ? undefined : t("openCheck.fromChat"),
      isNews: true,
      buttons: buttonsOf(tracker, check),
    });
  });
}
