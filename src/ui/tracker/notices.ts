import { offerFor } from "../../foundry/capture";
import { rollOf } from "../../foundry/chat-rolls";
import { t } from "../../foundry/i18n";
import type { Command } from "../../rules/commands";
import { named } from "../../rules/phrase";
import type { Question, View } from "../../rules/view";
import type { Notice, Shown } from "../controls";
import { chooseAnswer, ruleOnIdea } from "../prompts/actions";
import { drawObstacle, pickObstacle, revealObstacle } from "../prompts/obstacles";
import { endChase, resumeCloser } from "../prompts/rulings";
import type { Desk } from "./desk";
import { markingNotice } from "./map";
import { offer } from "./tactics";

const DRAG_REPRIEVE = 3;
const QUESTION_ICONS = {
  ties: "scale-balanced",
  falling: "person-falling",
  found: "magnifying-glass",
  exhausted: "heart-crack",
  dragging: "hourglass-end",
};

function answersTo(desk: Desk, { about, runner = "" }: Question): Shown[] {
  const { view } = desk;
  const reply = (label: string, command: Command): Shown =>
    desk.button({ key: `${about}-${runner}-${label}`, label }, command);
  const end = (label: string): Shown => desk.add({ key: `${about}-end`, label, run: () => endChase(desk) });
  if (view.rules === "clock") {
    const shake = (how: "risky" | "obstacles" | "nothing"): Shown =>
      reply(t(`question.ties.${how}`), { do: "shakeUp", how });
    return [...(view.risky ? [] : [shake("risky")]), shake("obstacles"), end(t("more.end")), shake("nothing")];
  }
  if (about === "falling")
    return [true, false].map((falls) =>
      reply(t(falls ? "question.falling.falls" : "question.falling.holds"), { do: "fall", runner, falls }),
    );
  if (about === "exhausted")
    return [
      reply(t("question.exhausted.out"), { do: "out", runner }),
      reply(t("question.exhausted.on"), { do: "pressOn", runner }),
    ];
  const found = view.runners.find(({ id }) => id === runner);
  if (about === "found" && found) {
    const rule = (then: "caught" | "resume"): Shown =>
      reply(t(`question.found.${then}`), { do: "found", runner, then });
    return [
      rule("caught"),
      rule("resume"),
      desk.add({ key: `closer-${runner}`, label: t("question.found.closer"), run: () => resumeCloser(desk, found) }),
    ];
  }
  const dragAt = view.passed + (view.obstacle ? 1 : 0) + DRAG_REPRIEVE;
  return [
    reply(t("question.dragging.interrupt"), { do: "end", outcome: "interrupted" }),
    reply(t("question.ties.nothing"), { do: "options", dragAt }),
  ];
}

function questions(desk: Desk): Notice[] {
  return desk.view.questions.map((question) => ({
    icon: QUESTION_ICONS[question.about],
    urgent: true,
    text: desk.t(`question.${question.about}.ask`, { name: named(question.runner ?? "") }),
    controls: answersTo(desk, question),
  }));
}

function hands(desk: Desk): Notice[] {
  return desk.view.runners.flatMap((runner): Notice[] => {
    const { id, hand } = runner;
    if (hand === null) return [];
    const controls = (): Shown[] => [
      desk.add({
        key: `rule-${id}`,
        label: t("hand.rule"),
        icon: "gavel",
        primary: true,
        run: () => ruleOnIdea(desk, runner),
      }),
      desk.button({ key: `lower-${id}`, label: t("hand.dismiss") }, { do: "lower", by: id }),
    ];
    return [
      {
        icon: "hand-point-up",
        urgent: desk.isGM,
        text: desk.t("story.hand", { name: named(id) }),
        quote: hand,
        controls: desk.isGM ? controls() : [],
      },
    ];
  });
}

function checkControls(desk: Desk, check: View["checks"][number]): Shown[] {
  const { id, slot } = check;
  const message = offerFor(desk.stored, id);
  const total = message?.isContentVisible ? rollOf(message)?.total : undefined;
  const taking = total === undefined ? t("openCheck.useSecret") : t("openCheck.use", { total });
  return [
    ...(message
      ? [
          desk.button(
            { key: `take-${id}`, label: taking, icon: "comment", primary: true },
            { do: "answer", id, from: { total: message.id } },
          ),
        ]
      : []),
    desk.action(
      {
        key: `answer-${id}`,
        label: t(desk.chase.dice.typed ? "openCheck.type" : "action.roll"),
        icon: "dice",
        primary: !message,
      },
      { do: "answer", id },
    ),
    desk.add({
      key: `answer-choices-${id}`,
      label: t("action.choices"),
      icon: "sliders",
      bare: true,
      run: () => chooseAnswer(desk, check),
    }),
    ...(desk.isGM || slot !== "against"
      ? [desk.button({ key: `withdraw-${id}`, label: t("common.cancel") }, { do: "withdraw", id })]
      : []),
  ];
}

function openChecks(desk: Desk): Notice[] {
  return desk.view.checks.map((check) => {
    const runner = desk.view.runners.find(({ id }) => id === check.runner);
    const tactic = runner ? offer(desk, check.do, runner).label : "";
    const key =
      check.slot !== "against" ? "openCheck.own" : check.do === "attack" ? "openCheck.defence" : "openCheck.contested";
    const mine = runner?.mine ?? desk.isGM;
    const text = desk.t(key, { name: named(check.runner), rival: named(check.by), tactic });
    return {
      icon: "dice",
      urgent: mine,
      text: mine && !desk.chase.dice.typed ? `${text} ${t("openCheck.fromChat")}` : text,
      controls: mine ? checkControls(desk, check) : [],
    };
  });
}

function preview(desk: Desk): Notice[] {
  const { hazard, reveal, chase } = desk.host.workings.preview ?? {};
  if (!hazard || !reveal || chase !== desk.stored.id) return [];
  const hiding =
    desk.view.rules === "distance"
      ? t(hazard.hide || desk.chase.terrain.kind === "sea" ? "obstacle.canHide" : "obstacle.cannotHide")
      : "";
  const controls = [
    {
      key: "reveal",
      label: t("preview.reveal"),
      icon: "eye",
      primary: true,
      run: (id: string) => revealObstacle(desk, reveal, hazard, id),
    },
    {
      key: "preview-redraw",
      label: t("obstacle.redraw"),
      icon: "rotate",
      run: () => drawObstacle(desk, reveal, hazard.name),
    },
    { key: "preview-pick", label: t("obstacle.pick"), icon: "list", run: () => pickObstacle(desk, reveal) },
    { key: "preview-cancel", label: t("common.cancel"), run: () => desk.change({ preview: undefined }) },
  ];
  return [
    {
      icon: "user-secret",
      urgent: true,
      text: `${t("preview.onlyYou", { obstacle: hazard.name })} ${hiding}`,
      quote: hazard.text,
      controls: controls.map(desk.add),
    },
  ];
}

/** Everything that waits for someone's word. */
export function noticesFor(desk: Desk): Notice[] {
  return [...markingNotice(desk), ...preview(desk), ...questions(desk), ...hands(desk), ...openChecks(desk)];
}
