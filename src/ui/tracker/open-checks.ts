import { named, phrase, type Phrase } from "../../basics/phrase";
import type { SharedCommand } from "../../engine/commands";
import { awaitsDefence } from "../../engine/state/chase";
import type { CheckView } from "../../engine/visibility/view";
import { rollOf } from "../../foundry/chat/chat-rolls";
import { t } from "../../foundry/i18n";
import { readRoll } from "../../foundry/rolls/dice";
import type { Piece, Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { uiOf } from "../procedure-ui";
import { assessMove, needsLine } from "./move-buttons";
import { idOfMove, rollButtons, rollFields } from "./prompts/rolling";
import type { Tracker } from "./tracker";

function termsOf(tracker: Tracker, id: string): Phrase | undefined {
  const { check, edge } = tracker.query.termsOfCheck(id);
  const how = edge > 0 ? "advantage" : edge < 0 ? "disadvantage" : "plain";
  if (check) return phrase(`openCheck.terms.${how}`, { check });
  return how === "plain" ? undefined : phrase(`totals.${how}`);
}

function requestOf(tracker: Tracker, check: CheckView): Phrase {
  if (check.do === "power")
    return phrase(awaitsDefence(check) ? "power.toResist" : "openCheck.plain", {
      name: named(check.runner),
      rival: named(check.by),
    });
  const own = uiOf(tracker).requestOf?.(tracker, check);
  if (own) return own;
  const [name, moves] = [named(check.runner), tracker.moves(check.by)];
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
    const how = rollFields(tracker, prompt.form, runner, uiOf(tracker).rollAsked?.(tracker, runner));
    const command = (): SharedCommand => ({ do: "answer", id, ...how.read() });
    return { items: how.items, buttons: rollButtons(tracker, prompt, command) };
  });
}

function labelOfOffer(tracker: Tracker, answer: SharedCommand, offered: ChatMessage.Stored): string {
  const made = rollOf(offered);
  if (!made || !offered.isContentVisible) return t("openCheck.useSecret");
  const result = tracker.query.readingOf(answer, { ...readRoll(made), formula: made.formula });
  return typeof result === "number" ? t("openCheck.use", { total: result }) : t("openCheck.useResult", { result });
}

function buttonsOf(tracker: Tracker, check: CheckView): Pieces {
  const { id, slot } = check;
  const offered = tracker.offerFor(id);
  const answer: SharedCommand = { do: "answer", id };
  const assessment = assessMove(tracker, { command: answer });
  return [
    offered &&
      tracker.button({
        label: labelOfOffer(tracker, answer, offered),
        icon: "comment",
        primary: true,
        send: { do: "answer", id, from: { total: offered.id } },
      }),
    tracker.button({
      label: t(tracker.dice.typed ? "openCheck.type" : "action.roll"),
      icon: "dice",
      primary: !offered,
      ...assessment,
      needs: needsLine(tracker, assessment),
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

/** The rolls that this user can make, or else those that they can only wait for. */
export function checkNotices(tracker: Tracker, areOwn: boolean): Piece[] {
  const { view, isGM, dice } = tracker;
  const isOwn = ({ runner }: CheckView): boolean => view.runners.find(({ id }) => id === runner)?.mine ?? isGM;
  return view.checks
    .filter((check) => isOwn(check) === areOwn)
    .map((check) => {
      const text = tracker.say(requestOf(tracker, check));
      if (!areOwn) return notice({ icon: "dice", text, isNews: true });
      return notice({
        icon: "dice",
        tone: "urgent",
        text,
        emphasis: tracker.say(termsOf(tracker, check.id) ?? ""),
        afterword: dice.typed ? undefined : t("openCheck.fromChat"),
        isNews: true,
        buttons: buttonsOf(tracker, check),
      });
    });
}
