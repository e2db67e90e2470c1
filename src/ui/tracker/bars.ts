import { t } from "../../foundry/i18n";
import { findAmendable } from "../../rules/amend";
import { isInChase } from "../../rules/chase";
import type { Command } from "../../rules/commands";
import { named } from "../../rules/phrase";
import type { RunnerView } from "../../rules/view";
import type { Shown } from "../controls";
import { faceOf } from "../lines";
import { chooseAction, raiseHand } from "../prompts/actions";
import type { Desk } from "./desk";
import { offer, tacticsOf } from "./tactics";

/** With more runners than this to play, buttons keep their explanations in their tooltips. */
const MOST_EXPLAINED = 2;

/** A player always sees their own. The GM sees the side that is up, all turn long, so that rows stay where they are. */
function playing({ view, isGM }: Desk): RunnerView[] {
  if (view.rules === "clock") {
    return view.runners.filter(
      ({ mine, state, actions, side, held }) =>
        mine &&
        state === "running" &&
        actions > 0 &&
        (!isGM || side === view.turn || (held > 0 && view.deeds.some((deed) => deed.side !== side))),
    );
  }
  const up = view.runners.find(({ awaited }) => awaited)?.side;
  return view.runners.filter((runner) => runner.mine && isInChase(runner) && (!isGM || runner.side === up));
}

/** R6: offered while the roll can still change. */
export function fateControl(desk: Desk, by: string): Shown[] {
  const { profile, typed } = desk.chase.dice;
  const outcome = profile === "osr" && !typed ? findAmendable(desk.stored.timeline, by)?.outcome : undefined;
  if (!outcome || outcome.fumble || outcome.source === "waived" || !desk.sight.sees(outcome)) return [];
  const command: Command = { do: "fate", by };
  return [
    desk.button(
      { key: `fate-${by}`, label: t("fate.label"), hint: t("fate.hint", { total: outcome.total }), icon: "star" },
      command,
    ),
  ];
}

function bar(desk: Desk, runner: RunnerView, explained: boolean): object {
  const { id, side, hand } = runner;
  const tactics = tacticsOf(desk, runner).map((tactic) => {
    const { command, ...looks } = offer(desk, tactic, runner);
    return desk.action({ ...looks, key: `${tactic}-${id}`, bare: tactic === "pass" && !explained }, command);
  });
  const idea =
    hand === null
      ? desk.add({
          key: `hand-${id}`,
          label: t("hand.label"),
          hint: t("hand.hint"),
          icon: "hand-point-up",
          bare: !explained,
          run: () => raiseHand(desk, runner),
        })
      : desk.button(
          { key: `hand-${id}`, label: t("hand.lower"), icon: "hand-point-up", bare: !explained, pressed: true },
          { do: "lower", by: id },
        );
  const idle = tactics.every(({ blocked }) => blocked) ? tactics[0]?.blocked : undefined;
  const label = explained ? t("action.choices") : desk.t("action.choicesFor", { name: named(id) });
  const choices = desk.add({
    key: `choices-${id}`,
    label,
    hint: t("action.choicesHint"),
    icon: "sliders",
    bare: !explained,
    blocked: desk.isGM ? undefined : idle,
    run: () => chooseAction(desk, runner),
  });
  const extras = [...(desk.isGM ? [] : [...fateControl(desk, id), idea]), choices];
  return { id, side, name: runner.name, img: faceOf(desk.sight, id), tactics, extras, explained, idle };
}

export function actionBars(desk: Desk): object[] {
  const runners = playing(desk);
  return runners.map((runner) => bar(desk, runner, !desk.isGM && runners.length <= MOST_EXPLAINED));
}
