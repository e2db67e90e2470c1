import { percent, say, t, type Voice } from "../foundry/i18n";
import { modulePath, templatePath } from "../foundry/module";
import type { BuiltInCheckId } from "../rules/dice/profile";
import type { SIDES } from "../rules/fields";
import { signed, type Key, type Part, type Phrase } from "../rules/phrase";
import type { Choice, Field, Form, Values } from "./form";

// Templates hold the layout, the words and the icons, and declare their own buttons and fields through these helpers.
// docs/architecture.md lists the helpers' options.

const PARTIALS = `
  bars button chart clock-board clock-setup dial distance-setup edge ending field flow header
  line lineup notices pacing rolling runner second-thoughts shelved style table-buttons tactic terrain toll track`;

/** What a button does. `never` lets each action name the argument that its own templates give it. */
export type Action = (argument: never, values: () => Values, requestId: string) => unknown;

export interface Button {
  /** The name of one of the window's actions, and what it is given. `send` and `ask` are short for both. */
  run: string;
  with?: unknown;
  /** Why it cannot be used now. */
  blocked?: string;
  isSwitch: boolean;
}

/** What every window's template is rendered with, besides its own data. */
export interface Root {
  voice?: Voice;
  form: Form;
  buttons: Map<string, Button>;
  /** Makes the ids of fields unique in the page. */
  prefix: string;
  sides: typeof SIDES;
  /** Why no command can be sent now. */
  noGm?: string;
}

interface Options<Hash> {
  hash: Hash;
  data: { root: Root; choices?: (Record<string, unknown> & Choice)[] };
  fn?: (context: unknown, options: object) => string;
}

/** What all of these helpers take: a key or the `text` itself, and a `hint` key or the `help` itself. The rest fills the key's blanks. */
type Worded = Record<string, Part> & { text?: string; hint?: Key; help?: string };

/** Options that hold objects, and are no blanks. */
const OPTIONS = ["send", "with", "odds", "empty"];
let loading: Promise<unknown> | undefined;

/** Handlebars passes its options last, after however many arguments the template gave. */
function register<Hash>(
  name: string,
  helper: (given: never[], options: Options<Hash & Worded>, context: unknown) => unknown,
): void {
  Handlebars.registerHelper(`chase${name}`, function (this: unknown, ...given: unknown[]) {
    const options = given.pop() as Options<Hash & Worded>;
    return helper(given as never[], options, this);
  });
}

/** The keys in templates are checked by `npm run lint`, where the compiler cannot see them. */
function word(key: string | undefined, { hash, data }: Options<Worded>): string {
  const blanks = Object.entries<unknown>(hash).filter(
    ([name, value]) => !OPTIONS.includes(name) && typeof value !== "boolean",
  );
  const phrase = {
    key,
    data: Object.fromEntries(blanks.map(([name, value]) => [name, value ?? ""])),
    ...("count" in hash && { count: hash.count }),
  } as Phrase;
  return key ? say(phrase, data.root.voice) : "";
}

function partial(name: string, data: object): Handlebars.SafeString {
  return new Handlebars.SafeString((Handlebars.partials[`chase-tracker-${name}`] as Handlebars.TemplateDelegate)(data));
}

export function checkLabel({ id, label }: { id: string; label?: string }): string {
  // Only a built-in check, or a careless adapter's, comes without a label.
  const key = `check.${id as BuiltInCheckId}` as const;
  return label ?? (game.i18n.has(`CHASE_TRACKER.${key}`) ? t(key) : id);
}

function registerWording(): void {
  register("T", (keys, options) => word(keys.join("."), options));
  register("Say", ([part = ""], { data }) => say(part, data.root.voice));
  // Foundry turns `[[1d6]]` and `@UUID[…]` into live things wherever one text node holds them.
  register(
    "Text",
    ([part = ""], { data }) =>
      new Handlebars.SafeString(
        Handlebars.escapeExpression(say(part, data.root.voice)).replaceAll("[", "<span>[</span>"),
      ),
  );
  register("Percent", ([chance = 0]) => percent(chance));
  register("Signed", ([value = 0]) => signed(value));
  register("Check", ([id = "", label]: string[]) => checkLabel({ id, label }));
  // Foundry's own concat gives HTML, which is neither escaped nor equal to any string.
  register("Join", (texts) => texts.join(""));
  register("Range", ([length = 0]) => Array.from({ length }, (_, index) => index + 1));
  register<{ img?: string }>("Face", ([id = ""], { data, hash }) => {
    const { img, unknown } = data.root.voice?.sight?.identify(id) ?? { img: hash.img };
    return img ?? modulePath(`assets/${unknown ? "masked" : "runner"}.svg`);
  });
}

function registerInputs(): void {
  register<Partial<Button> & { key?: string; send?: object; ask?: string }>(
    "Button",
    ([labelKey]: (string | undefined)[], options) => {
      const { hash, data } = options;
      const { send, ask, run = ask ? "ask" : "send" } = hash;
      const label = hash.text ?? word(labelKey, options);
      const argument = ask
        ? { form: ask, title: hash.title ?? label.replace("…", ""), ...(Object(hash.with) as object) }
        : (send ?? hash.with);
      // The key stays the same across repaints, which is how focus and the waiting state find the button again.
      const key = hash.key ?? `${labelKey ?? run}${JSON.stringify(send ?? hash.with ?? "")}`;
      const blocked = hash.blocked || (send && data.root.noGm) || undefined;
      data.root.buttons.set(key, { run, with: argument, blocked, isSwitch: "pressed" in hash });
      return partial("button", {
        ...hash,
        key,
        label,
        blocked,
        hint: hash.help ?? word(hash.hint, options),
        switch: "pressed" in hash,
      });
    },
  );
  register<{ id?: string; group?: string }>("Option", ([value, labelKey]: (string | undefined)[], options) => {
    const { hash, data } = options;
    const opens = hash.group !== data.choices?.at(-1)?.group;
    data.choices?.push({
      ...hash,
      opens,
      value,
      id: hash.id ?? [value].join(""),
      label: hash.text ?? word(labelKey, options),
      hint: word(hash.hint, options),
    });
  });
  register<Partial<Field>>("Field", ([name = "", labelKey], options, context) => {
    const { hash, data, fn } = options;
    const { form, prefix } = data.root;
    const choices: Choice[] = [];
    fn?.(context, { data: { ...data, choices } });
    const field: Field = { ...hash, name, label: hash.text ?? word(labelKey, options), choices };
    form.fields.set(name, field);
    return partial("field", {
      ...field,
      id: `${prefix}-${name.replace(/\W/g, "-")}`,
      text: form.text(field),
      hint: hash.help ?? word(hash.hint, options),
    });
  });
  register("Value", ([name = ""], { data }) => data.root.form.get(name));
}

export async function loadPartials(): Promise<void> {
  if (!loading) for (const registerHelpers of [registerWording, registerInputs]) registerHelpers();
  const paths = Object.fromEntries(
    PARTIALS.trim()
      .split(/\s+/)
      .map((name) => [`chase-tracker-${name}`, templatePath(`partials/${name}`)]),
  );
  await (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function renderHtml(name: string, data: object): Promise<string> {
  await loadPartials();
  return await foundry.applications.handlebars.renderTemplate(templatePath(name), { ...data });
}
