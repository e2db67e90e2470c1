import { named, phrase, type Phrase } from "../../../basics/phrase";
import type { DiceKind } from "../../../dice/kind";
import { diceKindOf } from "../../../dice/presets";
import { isCommand, ruleFor } from "../../../engine/commands";
import { rollsOf, specIfKnown } from "../../../engine/deciding/dry-run";
import type { Command } from "../../../engine/rules/command";
import type { RollNeed } from "../../../engine/rules/draft";
import type { Score } from "../../../engine/rules/inputs";
import { getCheck } from "../../../engine/state/chase";
import { checkLabel, say, saySentences, t } from "../../../foundry/i18n";
import type { Field, Form } from "../../parts/form";
import { confirming } from "../../parts/prompt";
import type { Tracker } from "../tracker";
import { naturalField } from "./rolling";

/** What to roll. The carry and speed are the module's to add (R10). */
function hintFor(need: RollNeed, { words }: DiceKind, under: number | undefined, edge: number): string {
  const { purpose, own, prescribed, carry, speed } = need;
  const spec = specIfKnown(need);
  const { check, label } = spec?.about ?? {};
  const isNews = check && own && prescribed && checkLabel(check, label) !== say(purposeOf(need));
  const parts = [
    isNews && t("log.sentence", { text: { check, label } }),
    purpose !== "fatigue" && purpose !== "initiative" && words && say(words.typing),
    under !== undefined && t("totals.against", { under }),
    purpose === "fatigue" && spec?.dice,
    purpose === "initiative" && t(spec?.bonus ? "totals.perceptive" : "totals.initiative"),
    edge !== 0 && t(edge > 0 ? "totals.advantage" : "totals.disadvantage"),
    carry && t("totals.carry"),
    speed && t("totals.speed"),
  ];
  return saySentences(parts);
}

function purposeOf({ purpose, name }: RollNeed): Phrase {
  return phrase(name ?? (purpose === "point" ? "roll.fate" : `purpose.${purpose}`));
}

function labelFor(need: RollNeed): Phrase {
  const { runner, slot } = need;
  const who = runner === undefined ? phrase(`sideTitle.${slot === "hunters" ? slot : "prey"}`) : named(runner);
  return phrase("totals.label", { who, what: purposeOf(need) });
}

function readsSheetFor({ perspective }: Tracker, need: RollNeed): boolean {
  const runner = perspective.runner(need.runner ?? "");
  return !!runner && perspective.readsSheet(runner);
}

/** The advantage to roll real dice with. What an NPC's own state adds is kept from players. */
export function edgeToRoll(tracker: Tracker, need: RollNeed): number {
  const spec = specIfKnown(need);
  return (readsSheetFor(tracker, need) ? spec?.netEdge : undefined) ?? spec?.about?.edge ?? 0;
}

/** Whose number a roll is read against, if this user's word for it is to be kept. A sheet's stays the sheet's. */
function scoreFor({ perspective }: Tracker, need: RollNeed): Omit<Score, "bonus"> | undefined {
  const { under, origin, about } = specIfKnown(need) ?? {};
  const runner = perspective.runner(need.runner ?? "");
  if (!runner || under === undefined || !about?.check || about.helpers || origin === "sheet") return undefined;
  return origin === "average" || perspective.plays(runner) ? { runner: runner.id, check: about.check } : undefined;
}

/** A number that was typed under How to roll is kept too. */
function keepingBonus(tracker: Tracker, { bonus, ...command }: Command): Command | undefined {
  if (bonus === undefined || command.scores) return undefined;
  const [first] = rollsOf(tracker, { ...command, total: undefined });
  const score = first?.own && scoreFor(tracker, first);
  return score ? { ...command, bonus, scores: [{ ...score, bonus }] } : undefined;
}

interface Asked {
  slot: RollNeed["slot"];
  total: Field<number | undefined>;
  under?: Field<number | undefined>;
  score?: Omit<Score, "bonus">;
}

/** The module may only know an average number, and a roll under one means nothing without the real one. */
function fieldsFor(tracker: Tracker, form: Form, need: RollNeed, place: number, asked: Asked[]): Omit<Asked, "slot"> {
  const [target, score, isMain] = [specIfKnown(need)?.under, scoreFor(tracker, need), place === 0 && need.own];
  const known = readsSheetFor(tracker, need) ? target : undefined;
  const isRepeated =
    !!score && asked.some((one) => one.score?.runner === score.runner && one.score.check === score.check);
  const isAsked = target !== undefined && (isMain || !!score);
  const hint = hintFor(need, diceKindOf(tracker.chase.dice), isAsked ? undefined : known, edgeToRoll(tracker, need));
  const total = form.number(`total-${place}`, tracker.say(labelFor(need)), { hint });
  if (!isAsked || isRepeated) return { total };
  const label = isMain ? t("totals.under") : tracker.t("totals.underFor", { who: named(need.runner ?? "") });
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
  const [rule, kind] = [ruleFor(tracker.procedure, command), diceKindOf(tracker.chase.dice)];
  if (rule.kind !== "action" && rule.kind !== "ruling") return false;
  const keeping = keepingBonus(tracker, command);
  if (keeping) return await tracker.perform(keeping, { withDialog: false });
  const needs = [...rollsOf(tracker, command)];
  if (needs.length === 0) return false;
  const waitsOn = isCommand(command, "answer") && getCheck(tracker.chase, command.id).slot;
  await tracker.ask({ id: `totals ${JSON.stringify(command)}`, title: t("totals.title") }, (prompt) => {
    const asked: Asked[] = [];
    for (const [place, need] of needs.entries())
      asked.push({
        slot: need.slot === waitsOn ? "total" : need.slot,
        ...fieldsFor(tracker, prompt.form, need, place, asked),
      });
    const [first] = needs;
    const hasDegrees = first?.difficulty !== undefined && !first.goal && kind.has.naturals;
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
