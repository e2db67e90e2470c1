import type { Side } from "../../../basics/fields";
import { isInChase } from "../../../engine/state/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { t } from "../../../foundry/i18n";
import type { Fields, Form } from "../../../ui/parts/form";
import type { ActionFields, Occasion, RollAsked } from "../../../ui/procedure-ui";
import { moveFields, movesForIdea } from "../../../ui/tracker/prompts/rolling";
import type { ClockAction } from "../rules/tactic-commands";
import type { ClockTracker } from "./turn";

// The choices about one runner's tactic.

/** In a scene check, the whole side lends its skills (R7). */
export function clockRollAsked({ view, own }: ClockTracker, id: string): RollAsked {
  const side = view.runners.find((runner) => runner.id === id)?.side;
  const team = view.runners.filter((runner) => runner.side === side && isInChase(runner));
  return side && own.asOne[side] === "scene" ? { team: team.map((runner) => runner.id) } : {};
}

function helpField({ view, own }: ClockTracker, form: Form, side: Side): Fields<{ help?: boolean }> | undefined {
  if (view.runners.filter((runner) => runner.side === side && isInChase(runner)).length < 2) return undefined;
  const help = form.tick("help", t("action.help"), { value: own.asOne[side] === "group" });
  return { items: help, read: () => ({ help: help.ifChanged() }) };
}

/** The GM can grant a free action (C22), and says which tactic an idea is, or that it simply works (C19). */
export function tacticFields(
  tracker: ClockTracker,
  form: Form,
  { id, side }: RunnerView,
  occasion: Occasion,
): ActionFields<ClockAction> {
  const moves = tracker.own.everyMove(id).filter(({ command }) => occasion === "turn" || command.do !== "pass");
  const runs = moves.filter(({ command }) => command.do === "run");
  const tactic = moveFields(
    tracker,
    form,
    occasion === "idea" ? [...new Set([...movesForIdea(runs), ...moves])] : moves,
  );
  const chosen = tactic.read();
  if (chosen.do === "pass") return tactic;
  const asked = clockRollAsked(tracker, id);
  // An idea that amounts to running has a real chance of failing.
  const readIdea = (): ClockAction => ({
    ...tactic.read(),
    ...{ idea: true },
    ...(chosen.do === "run" && { risky: true }),
  });
  if (occasion === "idea") return { ...tactic, read: readIdea, roll: asked, waiver: {}, canBeFree: true };

  const isSureRun = chosen.do === "run" && !tracker.view.risky;
  const risky = tracker.isGM && isSureRun ? form.tick("risky", t("action.risky")) : undefined;
  const isOpposed = chosen.do === "attack" || chosen.do === "contest";
  const also: RollAsked["also"] = isOpposed ? { slot: "against", label: "action.against" } : undefined;
  return {
    items: [tactic.items, risky],
    read: () => ({ ...tactic.read(), ...(risky?.read() && { risky: true }) }),
    roll: !isSureRun || risky?.read() ? { ...asked, also, more: helpField(tracker, form, side) } : undefined,
    waiver: isSureRun ? undefined : {},
    canBeFree: true,
  };
}
