import { templatePath } from "../foundry/module";
import type { Control } from "./controls";
import { Form, type Field } from "./fields";
import { ChaseWindow } from "./window";

export interface PromptButton extends Omit<Control, "key" | "run"> {
  /** The prompt closes afterwards, unless this throws a refusal or gives false. */
  run: (form: Form) => unknown;
}

export interface PromptSpec {
  /** Opening a prompt with the same key replaces the one that is open. */
  key: string;
  title: string;
  intro?: string;
  quote?: string;
  /** Called again whenever a choice changes, so later fields can depend on earlier ones. */
  fields?: (add: (field: Field) => string) => void;
  /** The first is what Enter presses. */
  buttons: PromptButton[] | ((form: Form) => PromptButton[]);
}

const open = new Map<string, Prompt>();

/** A small form. Unlike Foundry's dialogs it stays open on a refusal, so nothing typed is lost. */
class Prompt extends ChaseWindow {
  static override DEFAULT_OPTIONS = { classes: ["ct-prompt"], position: { width: 420 } };
  static override PARTS = { prompt: { template: templatePath("prompt"), scrollable: [".ct-scroll"] } };

  readonly #form = new Form(this.id);
  readonly #opener = document.activeElement?.id;
  #problem = "";

  constructor(readonly spec: PromptSpec) {
    super({ id: `chase-tracker-prompt-${foundry.utils.randomID()}`, window: { title: spec.title } });
  }

  protected override contents(): object {
    const { intro, quote, buttons } = this.spec;
    const form = this.#form;
    const fields: object[] = [];
    form.forgetFields();
    this.spec.fields?.((field) => {
      fields.push(form.show(field));
      return form.text(field.name);
    });
    const controls = (Array.isArray(buttons) ? buttons : buttons(form)).map((button, index) => {
      const run = async (): Promise<void> => {
        if ((await button.run(form)) !== false) await this.close();
      };
      return this.controls.add({ ...button, key: `button-${index}`, primary: index === 0, run });
    });
    return { intro, quote, fields, controls, problem: this.#problem };
  }

  protected override edited(field: HTMLInputElement, final: boolean): void {
    this.#form.enter(field);
    if (final && field.matches("select, [type=checkbox], [type=radio]")) this.repaint();
  }

  protected override complain(text: string): void {
    this.#problem = text;
    this.repaint();
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    if (open.get(this.spec.key) === this) open.delete(this.spec.key);
    if (this.#opener) document.getElementById(this.#opener)?.focus();
  }
}

export async function prompt(spec: PromptSpec): Promise<void> {
  const window = new Prompt(spec);
  await open.get(spec.key)?.close();
  open.set(spec.key, window);
  await window.render({ force: true });
  window.element.querySelector<HTMLElement>(".ct-body :is(input, select, textarea, button)")?.focus();
}
