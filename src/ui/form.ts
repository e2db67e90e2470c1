import { refuse } from "../rules/refusal";
import { readList, readNumber, readRating } from "../rules/typed-number";

export interface Choice {
  /** The option's value in the page. */
  id: string;
  value: unknown;
}

/** One input, as a template declares it with `chaseField`. */
export interface Field {
  /** Where its value goes in what `read` gives. Dots nest. */
  name: string;
  label: string;
  /** Numbers are text inputs, since a browser's own would drop "3,5" without a word. */
  kind?: "number" | "rating" | "list" | "area" | "check" | "radio";
  value?: string | number | boolean | null;
  choices: Choice[];
  /** The number is shown multiplied by this, as a length is in feet. */
  scale?: number;
  /** What an empty field reads as. Without it, the field is left out. */
  empty?: unknown;
  required?: boolean;
  /** Left out unless someone has touched it. */
  changed?: boolean;
  /** Only steers the form, and is never read. */
  local?: boolean;
  /** Its value is an object whose fields count as the form's own. */
  spread?: boolean;
}

/** What a form has been given, by field. Each window knows the shape that its own templates declare. */
export type Values = Record<string, unknown>;

const READERS = {
  number: readNumber,
  rating: readRating,
  list: readList,
  check: (text: string) => text !== "" || undefined,
};

/** The fields of one repaint, over what has been entered in the window since it opened. */
export class Form {
  readonly fields = new Map<string, Field>();

  constructor(readonly entered: Map<string, string>) {}

  /** The text in a field. A choice that is no longer offered gives way to the first. */
  text({ name, kind, value, choices, scale }: Field): string {
    const shown = scale && typeof value === "number" ? Math.round(value * scale * 10) / 10 : value;
    const text = this.entered.get(name) ?? (kind === "check" ? (value ? "on" : "") : String(shown ?? ""));
    return (choices.find(({ id }) => id === text) ?? choices[0])?.id ?? text;
  }

  /** It throws a Refusal for what cannot be read. A field that is not on the form is undefined. */
  get(name: string): unknown {
    const field = this.fields.get(name);
    if (!field) return undefined;
    const { kind, label, choices, scale } = field;
    const text = this.text(field);
    if (choices.length > 0) return choices.find(({ id }) => id === text)?.value;
    // A length that nobody has touched keeps the decimals that its display has lost.
    if (scale && !this.entered.has(name)) return field.value;
    const value = kind && kind !== "area" && kind !== "radio" ? READERS[kind](text, label) : text.trim() || undefined;
    if (value === undefined) return field.required ? refuse("invalid.empty", { field: label }) : field.empty;
    return scale ? Number(value) / scale : value;
  }

  read(): Values {
    const values: Values = {};
    for (const { name, local, changed, spread } of this.fields.values()) {
      const value = local || (changed && !this.entered.has(name)) ? undefined : this.get(name);
      if (spread) Object.assign(values, value);
      else if (value !== undefined) foundry.utils.setProperty(values, name, value);
    }
    return values;
  }
}
