import type { PowerCommand } from "../../engine/rules/powers";
import { IDEA, POWER_KINDS, type Power, type PowerKind } from "../../engine/runners/power";
import { getRunner } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { leadOf } from "../../foundry/actors/standing";
import { saySentences, t } from "../../foundry/i18n";
import { rememberRuling, type RulingRules } from "../../foundry/storage/rulings";
import type { Form } from "../parts/form";
import { paragraph, type Notice } from "../parts/notice";
import { confirming } from "../parts/prompt";
import type { NoAction } from "../procedure-ui";
import type { GmTracker } from "../tracker/tracker";
import { kindChoices, rulingFields, rulingWords } from "./prompts/ruling-fields";
import { guessedKind, usualRuling } from "./ruling-guess";

// The GM's ruling that an item, or an idea, is a boost, a strike or a snare (S1).

/** An item that waits for a ruling. */
export interface Unruled {
  power: Power;
  paid?: boolean;
}

/** The item that a runner's hand is up for, if it is still on the sheet. */
export function unruledOf({ chase, lookups }: GmTracker, id: string): Unruled | undefined {
  const { power: wanted, paid } = chase.hands.find(({ runner }) => runner === id) ?? {};
  const power = wanted === undefined ? undefined : lookups.power(getRunner(chase, id), chase.dice, wanted);
  return power && { power, paid };
}

export function likeliestKind({ chase }: GmTracker, runner: string, { id, label }: Power): PowerKind {
  return guessedKind(label, leadOf(getRunner(chase, runner), chase.dice)?.items.get(id));
}

function ruledCommand(
  { id: by, hand }: RunnerView,
  rules: RulingRules,
  item?: Unruled,
): PowerCommand & { as: Power & RulingRules } {
  if (item) return { do: "power", by, as: { ...item.power, ...rules }, paid: item.paid };
  return { do: "power", by, as: { id: IDEA, label: "", ...rules }, text: hand || undefined };
}

/** An item takes effect at once, as it will from now on. An idea is left for its player to roll, as any is. */
async function carryOutRuling(
  tracker: GmTracker,
  command: PowerCommand,
  rules: RulingRules,
  item?: Unruled,
): Promise<void> {
  if (item) await rememberRuling(item.power.label, rules);
  if (!item && rules.check) await tracker.send({ do: "ask", action: command });
  else await tracker.perform(command, { withDialog: false });
}

/** The fields of a ruling of one kind, with its target. */
export function powerRulingFields(
  tracker: GmTracker,
  form: Form,
  runner: RunnerView,
  kind: PowerKind,
  item?: Unruled,
): NoAction {
  const fields = rulingFields(tracker, form, usualRuling(kind, item?.power.label ?? runner.hand ?? ""));
  const command = ruledCommand(runner, fields.read(), item);
  const aims = tracker.query.powerAims({ power: command.as, command });
  const choices = aims.map((aim) => ({
    id: aim.target,
    value: aim,
    label: tracker.identify(aim.target ?? runner.id).name,
  }));
  const aim = form.choice("target", t("action.aim"), choices);
  const { objection, effect, command: aimed } = aim.read();
  return {
    items: [
      fields.items,
      kind !== "boost" && aim,
      objection ? paragraph(tracker.say(objection), "problem") : paragraph(saySentences(effect, tracker)),
    ],
    press: () => carryOutRuling(tracker, aimed, fields.read(), item),
  };
}

/** For an item that the GM picks from a runner's sheet. */
export async function askForRuling(tracker: GmTracker, runner: RunnerView, item: Unruled): Promise<void> {
  await tracker.ask({ id: `powers ${runner.id}`, title: item.power.label }, (prompt) => {
    const initial = likeliestKind(tracker, runner.id, item.power);
    const kind = prompt.form.choice("kind", t("power.field.kind"), kindChoices(), { initial });
    const { items, press } = powerRulingFields(tracker, prompt.form, runner, kind.read(), item);
    return { items: [kind, items], buttons: prompt.button({ ...confirming("common.confirm"), press }) };
  });
}

/** The likeliest ruling in words, and a button for each kind, so that any of them is one click. */
export function readyRulings(
  tracker: GmTracker,
  runner: RunnerView,
  item: Unruled,
): Pick<Notice, "afterword" | "buttons"> {
  const likeliest = likeliestKind(tracker, runner.id, item.power);
  const rulings = [likeliest, ...POWER_KINDS.filter((kind) => kind !== likeliest)].map((kind) => {
    const rules = usualRuling(kind, item.power.label);
    const command = ruledCommand(runner, rules, item);
    const [aim] = tracker.query.powerAims({ power: command.as, command });
    const hint = saySentences([...rulingWords(command.as), ...(aim?.effect ?? [])], tracker);
    const button = tracker.button({
      label: t(`power.allow.${kind}`),
      hint,
      blocked: aim?.objection && tracker.say(aim.objection),
      primary: kind === likeliest,
      key: `${kind}-${runner.id}`,
      press: () => carryOutRuling(tracker, command, rules, item),
    });
    return { hint, button };
  });
  return { afterword: rulings[0]?.hint, buttons: rulings.map(({ button }) => button) };
}
