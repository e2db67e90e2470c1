import type { Key } from "../../basics/phrase";
import { explained, explainedTick } from "../parts/controls";
import type { Field, Fields, Form } from "../parts/form";

// The options about which rules are played, in the set-up and in a running chase.

export function secrecyField(form: Form, value?: boolean): Field<boolean> {
  return explainedTick(form, "secretDifficulties", "switch.secret", value);
}

/** For a procedure that has a book of its own. */
export function printedField(form: Form, book: string, value?: boolean): Field<boolean> {
  const { label, hint } = explained("switch.printed", { book });
  return form.tick("asPrinted", label, { hint, value });
}

/** The name of an optional rule that has words for its switch. */
export type Addition<Some = Key> = Some extends `switch.${infer Name}.label` ? Name : never;

/** A box for each of some optional rules. `changed` gives only those that someone has touched. */
export function additionFields<Name extends Addition>(
  form: Form,
  names: readonly Name[],
  isOn: (name: Name) => boolean,
): Fields<Partial<Record<Name, boolean>>> & {
  boxes: { name: Name; box: Field<boolean> }[];
  changed: () => Partial<Record<Name, boolean>>;
} {
  const boxes = names.map((name) => ({ name, box: explainedTick(form, name, `switch.${name}`, isOn(name)) }));
  const values = (valueOf: (box: Field<boolean>) => boolean | undefined): Partial<Record<Name, boolean>> =>
    boxes.reduce((all, { name, box }) => ({ ...all, [name]: valueOf(box) }), {});
  return {
    boxes,
    items: boxes.map(({ box }) => box),
    read: () => values((box) => box.read()),
    changed: () => values((box) => box.ifChanged()),
  };
}
