import { plural } from "../../basics/phrase";
import { diceKindOf } from "../../dice/presets";
import type { Route } from "../../engine/obstacles/obstacle";
import type { Procedure } from "../../engine/rules/procedure";
import { PACINGS, type Pacing } from "../../engine/rules/setup";
import { say, t } from "../../foundry/i18n";
import type { Addition } from "../gm/rule-options";
import { ticked, type Field, type Form } from "../parts/form";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import type { FieldValues, SetupChoices } from "./procedure-setup";

// What every procedure's part of the set-up is made of.

/** Short, Medium or Long. Choosing one gives the fields that it `sets` their usual values again. */
export function lengthField(
  form: Form,
  hintOf: (length: Pacing) => string,
  sets: string[],
  { initial = "medium", isOverridden }: { initial?: Pacing; isOverridden: boolean },
): Field<Pacing> {
  const lengths = PACINGS.map((value) => ({ value, label: t(`length.${value}`), hint: hintOf(value) }));
  const onChoose = (): void => form.forget(...sets);
  return form.choice("length", t("setup.length"), lengths, { initial, spread: true, isOverridden, onChoose });
}

/** Stands in for that choice where a route leaves none. */
export function routeLength({ length }: Route): Piece | false {
  return length > 0 && notice({ icon: "route", tone: "quiet", text: say(plural("setup.routeLength", length)) });
}

export function noteOn({ data: { label } }: Field<unknown>, value: string): string {
  return t("setup.note", { label, value });
}

/** A note on each of these fields that holds what was typed or saved, and so follows nothing else. */
export function typedNotes(form: Form, fields: (Field<unknown> | false | undefined)[]): string[] {
  return fields.flatMap((field) => {
    const text = field && form.entered.get(field.data.name)?.trim();
    return field && text ? noteOn(field, text) : [];
  });
}

/** A note on a box that is not as it usually is. */
export function tickNote(box: Field<boolean>, isUsuallyOn = false): string | false {
  const { label } = box.data;
  return box.read() !== isUsuallyOn && (isUsuallyOn ? t("setup.off", { label }) : label);
}

/** A GM who has chosen a route wants its ways past, whatever the last chase was like. */
export function wasPrinted({ chosen, route }: SetupChoices): boolean {
  return route.length === 0 && !!chosen("asPrinted");
}

/** What those boxes and "As printed" must hold. A chase that was saved as printed says nothing of the rest. */
export function additionValues<Name extends Addition>(
  names: readonly Name[],
  input: Partial<Record<Name | "asPrinted", boolean>>,
): FieldValues {
  const saved = input.asPrinted ? [] : names;
  return {
    asPrinted: ticked(input.asPrinted),
    ...Object.fromEntries(saved.map((name) => [name, ticked(input[name])])),
  };
}

const bookPiece = layout<{ title: string; isOpen: boolean; key: string; items: Pieces }>("setup/book");

/** The options of one book are folded away, unless its dice are played or one of them `isUsed`. */
export function bookOptions(
  { dice }: SetupChoices,
  { usualDice }: Pick<Procedure, "usualDice">,
  book: string,
  { items, isUsed }: { items: Pieces; isUsed: boolean },
): Piece {
  const isPlayed = diceKindOf(dice).id === usualDice;
  return bookPiece({
    title: t("setup.book", { book }),
    isOpen: isPlayed || isUsed,
    key: `${book} ${String(isPlayed)}`,
    items,
  });
}
