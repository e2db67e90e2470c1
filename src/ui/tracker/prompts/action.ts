import { filledIn } from "../../../basics/fields";
import type { Action } from "../../../engine/rules/command";
import type { PowerKind } from "../../../engine/runners/power";
import type { RunnerView } from "../../../engine/visibility/view";
import { t } from "../../../foundry/i18n";
import { kindChoices } from "../../gm/prompts/ruling-fields";
import { likeliestKind, powerRulingFields, unruledOf } from "../../gm/rulings";
import type { Form } from "../../parts/form";
import type { Piece, Pieces } from "../../parts/layout";
import { paragraph } from "../../parts/notice";
import { confirming } from "../../parts/prompt";
import { uiOf, type ActionFields, type NoAction, type Occasion } from "../../procedure-ui";
import type { GmTracker, PromptControls, Tracker } from "../tracker";
import { moveFields, rollButtons, rollFields } from "./rolling";

// The one prompt for the choices about a runner's action, and for the GM's ruling on its idea.

function usualFields(tracker: Tracker, form: Form, { id }: RunnerView): ActionFields<Action> {
  return { ...moveFields(tracker, form, tracker.moves(id)), roll: uiOf(tracker).rollAsked?.(tracker, id) ?? {} };
}

/** An idea is left as an open check, for its player to roll. Any other action can also be rolled at once. */
function waysToRoll(
  tracker: Tracker,
  prompt: PromptControls,
  { npc }: RunnerView,
  action: () => Action,
  isIdea: boolean,
): Pieces {
  const press = (): Promise<void> => tracker.send({ do: "ask", action: action() });
  if (isIdea) return prompt.button({ ...confirming("action.askPlayer"), icon: "dice", press });
  return [
    rollButtons(tracker, prompt, action, tracker.dice.typed ? t("common.confirm") : undefined),
    prompt.button({
      label: t(tracker.isGM && !npc ? "action.askPlayer" : "action.waitForChat"),
      icon: "comment",
      press,
    }),
  ];
}

/** An idea can be a boost, a strike or a snare, in place of one of the procedure's own moves. */
function powerOrNot(
  tracker: GmTracker,
  form: Form,
  runner: RunnerView,
): { kind: Piece; fields?: NoAction } | undefined {
  if (tracker.chase.asPrinted || !tracker.procedure.sheets) return undefined;
  const item = unruledOf(tracker, runner.id);
  const choices = [{ value: undefined, label: t("power.kind.move") }, ...kindChoices()];
  const initial = item && likeliestKind(tracker, runner.id, item.power);
  const kind = form.choice<PowerKind | undefined>("kind", t("power.field.kind"), choices, { initial });
  const chosen = kind.read();
  return { kind, fields: chosen && powerRulingFields(tracker, form, runner, chosen, item) };
}

export async function askAboutAction(tracker: Tracker, runner: RunnerView, occasion: Occasion = "turn"): Promise<void> {
  const { id, name, hand } = runner;
  const [isIdea, isFree] = [occasion === "idea", occasion === "free"];
  const title = t(isIdea ? "hand.ruleTitle" : isFree ? "action.freeTitle" : "action.title", { name });
  await tracker.ask({ id: `${isIdea ? "idea" : "action"} ${id}`, title }, (prompt) => {
    const { form } = prompt;
    const ruling = isIdea && tracker.gm ? powerOrNot(tracker.gm, form, runner) : undefined;
    const own = ruling?.fields ?? (uiOf(tracker).actionFields ?? usualFields)(tracker, form, runner, occasion);
    const opening = [isIdea && !!hand && paragraph(hand, "quote"), ruling?.kind, own.items];
    if ("press" in own)
      return { items: opening, buttons: prompt.button({ ...confirming("common.confirm"), press: own.press }) };

    const waive = tracker.isGM && own.waiver ? form.tick("waive", t("action.waive"), own.waiver) : undefined;
    const free = tracker.isGM && own.canBeFree ? form.tick("free", t("action.free"), { value: isFree }) : undefined;
    const roll = waive?.read() ? undefined : own.roll;
    const how = roll && rollFields(tracker, form, id, roll, isIdea);
    const text = isIdea ? undefined : form.text("text", t("action.text"), { placeholder: t("action.textHint") });
    const action = (): Action => ({
      ...own.read(),
      ...filledIn({
        waive: waive?.read() || undefined,
        free: (free?.read() ?? isFree) || undefined,
        text: text ? text.read() : (hand ?? undefined),
        ...how?.read(),
        ...roll?.more?.read(),
      }),
    });
    const confirm = (): Promise<boolean> => tracker.perform(action(), { withDialog: false });
    return {
      items: [opening, waive, !isIdea && free, how?.items, roll?.more?.items, text ?? free],
      buttons: how
        ? waysToRoll(tracker, prompt, runner, action, isIdea)
        : prompt.button({ ...confirming("common.confirm"), key: "do", press: confirm }),
    };
  });
}
