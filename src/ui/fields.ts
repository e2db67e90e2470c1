import { readNumber } from "../rules/typed-number";

export interface Choice {
  value: string;
  label: string;
  group?: string;
  hint?: string;
}

/** One input of a form. Numbers are text inputs, since a browser's own would drop "3,5" without a word. */
export interface Field {
  name: string;
  label: string;
  kind?: "text" | "number" | "area" | "select" | "check" | "radio";
  value?: string | number | boolean | null;
  choices?: Choice[];
  placeholder?: string | number;
  hint?: string;
}

/** What has been entered in a form, over the values that its fields began with. */
export class Form {
  readonly #entered = new Map<string, string>();
  readonly #fields = new Map<string, Field>();

  constructor(readonly prefix: string) {}

  enter({ name, type, checked, value }: HTMLInputElement): void {
    this.set(name, type === "checkbox" && !checked ? "" : value);
  }

  set(name: string, value: string): void {
    this.#entered.set(name, value);
  }

  reset(...names: string[]): void {
    for (const name of names) this.#entered.delete(name);
  }

  isTouched(name: string): boolean {
    return this.#entered.has(name);
  }

  /** Makes a field known, and gives its present value. */
  declare(field: Field): string {
    this.#fields.set(field.name, field);
    return this.text(field.name);
  }

  forgetFields(): void {
    this.#fields.clear();
  }

  /** Empty for a field that is not on the form. A choice that is no longer offered gives way to the first. */
  text(name: string): string {
    const field = this.#fields.get(name);
    if (!field) return "";
    const value =
      this.#entered.get(name) ?? (field.value === true ? "on" : field.value === false ? "" : String(field.value ?? ""));
    return field.choices && !field.choices.some((choice) => choice.value === value)
      ? (field.choices[0]?.value ?? "")
      : value;
  }

  flag(name: string): boolean {
    return this.text(name) !== "";
  }

  number(name: string): number | undefined {
    return readNumber(this.text(name), this.#fields.get(name)?.label ?? name);
  }

  /** The field as its template wants it. */
  show = (field: Field): object => {
    const value = this.declare(field);
    const { kind = field.choices ? "select" : "text", choices = [] } = field;
    const id = `${this.prefix}-${field.name.replace(/\W/g, (character) => `_${character.charCodeAt(0)}_`)}`;
    const marked = choices.map((choice) => ({ ...choice, selected: choice.value === value }));
    const groups = [...new Set(choices.map(({ group }) => group))].map((label) => ({
      label,
      choices: marked.filter(({ group }) => group === label),
    }));
    return { ...field, id, kind, value, choices: marked, groups };
  };
}
