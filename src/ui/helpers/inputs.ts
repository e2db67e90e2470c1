import type { Choice, Field } from "../form";
import { handlebars, register, word, type Button } from "./register";

function partial(name: string, data: object): Handlebars.SafeString {
  return new Handlebars.SafeString((handlebars.partials[`chase-tracker-${name}`] as Handlebars.TemplateDelegate)(data));
}

export function registerInputs(): void {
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
      let key = hash.key ?? `${labelKey ?? run}${JSON.stringify(send ?? hash.with ?? "")}`;
      // Keys are made of ids that anyone can choose, and two buttons must never share one.
      while (data.root.buttons.has(key)) key += "+";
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
