import { reasonOf, refuseAs } from "../../basics/refusal";
import { roundedLength } from "../../basics/units";
import { asTyped, say } from "../../foundry/i18n";
import { layout, type Piece, type Pieces } from "./layout";
import { readNumber } from "./typed-number";

/** What has been typed or chosen in a window since it opened, by field. A ticked box holds "on". */
export type Entered = Map<string, string>;

interface Labelled {
  id: string;
  name: string;
  label: string;
  hint?: string;
}

interface TextLooks {
  hint?: string;
  placeholder?: string;
  /** The id of a datalist of suggestions. */
  suggestions?: string;
  onType?: (text: string) => unknown;
}

interface TickLooks {
  value?: boolean;
  hint?: string;
  onTick?: (isTicked: boolean) => unknown;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  /** What the page calls it. By default, its value as text. */
  id?: string;
  hint?: string;
  group?: string;
}

interface ChoiceLooks<Value> {
  /** The id of the choice that it opens with. One that is not offered gives way to the first. */
  initial?: string | number | boolean | null;
  hint?: string;
  /** Radio buttons, in place of a list. */
  spread?: boolean;
  /** Other fields have taken its place, so that it shows no choice, and any can be made. */
  isOverridden?: boolean;
  onChoose?: (value: Value) => unknown;
}

type Option = Omit<Choice<unknown>, "value"> & { chosen: boolean; opensGroup: boolean };

const textPiece = layout<Labelled & TextLooks & { text: string; isProse: boolean; isLong?: boolean }>(
  "parts/text-field",
);
const tickPiece = layout<Labelled & { ticked: boolean }>("parts/tick");
const listPiece = layout<Labelled & { options: Option[] }>("parts/select");
const radioPiece = layout<Labelled & { options: Option[] }>("parts/radios");

/** One input. It is laid out as any piece is, and read when a button needs it. */
export interface Field<Value> extends Piece<Labelled> {
  /** It throws a Refusal for what cannot be read. */
  read(): Value;
  /** The same, and it also refuses a field that is empty. */
  require(): NonNullable<Value>;
  /** Undefined unless someone has touched it, and `empty` if they have left nothing in it. */
  ifChanged<Empty = undefined>(empty?: Empty): NonNullable<Value> | Empty | undefined;
}

/** Some fields that belong together, and their value. */
export interface Fields<Value> {
  items: Pieces;
  read(): Value;
}

/** What a box holds in `Entered`. */
export function ticked(isOn: boolean | undefined): string {
  return isOn ? "on" : "";
}

/** The fields of one repaint, over what has been entered. Foundry's form data cannot tell which were touched. */
export class Form {
  /** What follows at once from a change to a field, by its name. */
  readonly reactions = new Map<string, () => unknown>();

  /** `prefix` makes the fields' ids unique in the page. */
  constructor(
    readonly entered: Entered,
    readonly prefix: string,
  ) {}

  /** These fields go back to their usual values. */
  forget(...names: string[]): void {
    for (const name of names) this.entered.delete(name);
  }

  #labelled(name: string, label: string): Labelled {
    return { id: `${this.prefix}-${name.replace(/\W/g, "-")}`, name, label };
  }

  #field<Value>(piece: Piece<Labelled>, read: () => Value): Field<Value> {
    const { name, label } = piece.data;
    return {
      ...piece,
      read,
      require: () => read() ?? refuseAs("invalid", "invalid.empty", { field: label }),
      ifChanged: (empty) => (this.entered.has(name) ? (read() ?? empty) : undefined),
    };
  }

  /** Text that is read by a function of its own. Numbers are among these, since a browser's input would drop "3,5". */
  typed<Value>(
    name: string,
    label: string,
    reader: (text: string, label: string) => Value,
    looks: TextLooks & { value?: string; isProse?: boolean; isLong?: boolean } = {},
  ): Field<Value> {
    const { value = "", isProse = false, onType, ...rest } = looks;
    const text = (): string => this.entered.get(name) ?? value;
    if (onType) this.reactions.set(name, () => onType(text()));
    const piece = textPiece({ ...this.#labelled(name, label), ...rest, isProse, text: text() });
    return this.#field(piece, () => reader(text(), label));
  }

  text(
    name: string,
    label: string,
    looks: TextLooks & { value?: string; isLong?: boolean } = {},
  ): Field<string | undefined> {
    return this.typed(name, label, (text) => text.trim() || undefined, { ...looks, isProse: true });
  }

  /** With a `scale` it is a length in metres, which is shown and typed in that unit. */
  number(
    name: string,
    label: string,
    looks: TextLooks & { value?: number | null; scale?: { perMetre: number; decimals: number } } = {},
  ): Field<number | undefined> {
    const { value, scale, ...rest } = looks;
    const reader = (text: string): number | undefined => {
      // A length that nobody has touched keeps the decimals that its display has lost.
      if (scale && !this.entered.has(name)) return value ?? undefined;
      const number = readNumber(text, label);
      return number !== undefined && scale ? number / scale.perMetre : number;
    };
    const shown = scale && typeof value === "number" ? roundedLength(value * scale.perMetre, scale.decimals) : value;
    return this.typed(name, label, reader, { ...rest, value: typeof shown === "number" ? asTyped(shown) : "" });
  }

  tick(name: string, label: string, { value = false, hint, onTick }: TickLooks = {}): Field<boolean> {
    const read = (): boolean => (this.entered.has(name) ? this.entered.get(name) !== "" : value);
    if (onTick) this.reactions.set(name, () => onTick(read()));
    return this.#field(tickPiece({ ...this.#labelled(name, label), hint, ticked: read() }), read);
  }

  choice<const Value>(
    name: string,
    label: string,
    choices: readonly Choice<Value>[],
    looks: ChoiceLooks<Value> = {},
  ): Field<Value> {
    const { initial, hint, spread, isOverridden, onChoose } = looks;
    const idOf = ({ id, value }: Choice<Value>): string => id ?? [value].join("");
    const chosen = (): Choice<Value> | undefined => {
      const wanted = this.entered.get(name) ?? String(initial ?? "");
      return choices.find((choice) => idOf(choice) === wanted) ?? choices[0];
    };
    const read = (): Value => (chosen() ?? refuseAs("invalid", "invalid.empty", { field: label })).value;
    if (onChoose) this.reactions.set(name, () => onChoose(read()));
    const shown = isOverridden ? undefined : chosen();
    const options = choices.map((choice, place) => ({
      id: idOf(choice),
      label: choice.label,
      hint: choice.hint,
      group: choice.group,
      chosen: choice === shown,
      opensGroup: choice.group !== choices[place - 1]?.group,
    }));
    return this.#field((spread ? radioPiece : listPiece)({ ...this.#labelled(name, label), hint, options }), read);
  }
}

/** The result of some work, or else why it was refused. */
export function attempt<Value>(work: () => Value): { value?: Value; problem?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: say(reasonOf(error)) };
  }
}
