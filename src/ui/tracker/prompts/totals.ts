import { phrase, type Phrase } from "../../../basics/phrase";
import type { DiceKind } from "../../../dice/kind";
import { diceKindOf } from "../../../dice/presets";
import { isCommand } from "../../../engine/commands";
import { rollerName } from "../../../engine/queries/past-rolls";
import type { TypedRoll } from "../../../engine/queries/typed-rolls";
import type { Command } from "../../../engine/rules/command";
import type { Score } from "../../../engine/rules/inputs";
import { say, saySentences, t } from "../../../foundry/i18n";
import type { Field, Form } from "../../parts/form";
import { confirming } from "../../parts/prompt";
import type { Tracker } from "../tracker";
import { naturalField } from "./rolling";

/** What to roll. The carry and speed are the module's to add (R10). */
function hintFor(roll: TypedRoll, { words }: DiceKind, under: number | undefined): string {
  const { purpose, check, edge, carry, speed } = roll;
  return saySentences([
    check && say(check) !== say(purposeOf(roll)) && t("log.sentence", { text: check }),
    purpose !== "damage" && purpose !== "initiative" && words && say(words.typing),
    under !== undefined && t("totals.against", { under }),
    roll.dice,
    purpose === "initiative" && t(roll.hasBonus ? "totals.perceptive" : "totals.initiative"),
    edge !== 0 && t(edge > 0 ? "totals.advantage" : "totals.disadvantage"),
    carry && t("totals.carry"),
    speed && t("totals.speed"),
  ]);
}

function purposeOf({ purpose, name }: TypedRoll): Phrase {
  return phrase(name ?? (purpose === "point" ? "roll.fate" : `purpose.${purpose}`));
}

/** A number that was typed under How to roll is kept too. */
function keepingBonus(tracker: Tracker, { bonus, ...command }: Command): Command | undefined {
  if (bonus === undefined || command.scores) return undefined;
  const [first] = tracker.query.rollsToType({ ...command, total: undefined });
  const score = first?.own && first.score;
  return score ? { ...command, bonus, scores: [{ ...score, bonus }] } : undefined;
}

/** The fields for one roll. */
interface Asked {
  slot: string;
  total: Field<number | undefined>;
  under?: Field<number | undefined>;
  score?: Omit<Score, "bonus">;
}

/** The module may only know an average number, and a roll under one means nothing without the real one. */
function fieldsFor(tracker: Tracker, form: Form, need: TypedRoll, earlier: Asked[]): Omit<Asked, "slot"> {
  const { target, score } = need;
  const [place, who] = [earlier.length, rollerName(need)];
  const [known, isMain] = [target?.under, place === 0 && need.own];
  const isRepeated =
    !!score && earlier.some((one) => one.score?.runner === score.runner && one.score.check === score.check);
  const isAsked = target !== undefined && (isMain || !!score);
  const hint = hintFor(need, diceKindOf(tracker.dice), isAsked ? undefined : known);
  const total = form.number(`total-${place}`, tracker.t("totals.label", { who, what: purposeOf(need) }), { hint });
  if (!isAsked || isRepeated) return { total };
  const label = isMain ? t("totals.under") : tracker.t("totals.underFor", { who });
  const looks = known === undefined ? { hint: t("totals.askGm") } : { value: known };
  return { total, score, under: form.number(`under-${place}`, label, looks) };
}

function withTyped(command: Command, { slot, total, under, score }: Asked): Command {
  const bonus = under?.ifChanged();
  return {
    ...command,
    ...(slot === "totals" ? { totals: [...(command.totals ?? []), total.require()] } : { [slot]: total.require() }),
    ...(bonus !== undefined && (score ? { scores: [...(command.scores ?? []), { ...score, bonus }] } : { bonus })),
  };
}

/** With typed dice: asks for the totals that a command lacks, and sends it. Gives false if it lacks none. */
export async function askTotals(tracker: Tracker, command: Command): Promise<boolean> {
  const keeping = keepingBonus(tracker, command);
  if (keeping) return await tracker.perform(keeping, { withDialog: false });
  const needs = tracker.query.rollsToType(command);
  if (needs.length === 0) return false;
  const waitsOn = isCommand(command, "answer") && tracker.view.checks.find(({ id }) => id === command.id)?.slot;
  await tracker.ask({ id: `totals ${JSON.stringify(command)}`, title: t("totals.title") }, (prompt) => {
    const asked: Asked[] = [];
    for (const need of needs)
      asked.push({
        slot: need.slot === waitsOn ? "total" : need.slot,
        ...fieldsFor(tracker, prompt.form, need, asked),
      });
    const hasDegrees = needs[0]?.isGraded && diceKindOf(tracker.dice).has.naturals;
    const natural = hasDegrees ? naturalField(prompt.form) : undefined;
    const withTotals = (): Command =>
      asked.reduce(withTyped, { ...command, natural: natural?.read() ?? command.natural });
    // These totals may call for another roll, which is then asked for in its turn.
    const press = (): Promise<boolean> => tracker.perform(withTotals(), { withDialog: false });
    return {
      items: [asked.map(({ total, under }) => [total, under]), natural],
      buttons: prompt.button({ ...confirming("common.confirm"), press }),
    };
  });
  return true;
}
