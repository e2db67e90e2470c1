import { percent, say, t } from "../../foundry/i18n";
import { modulePath } from "../../foundry/module";
import type { BuiltInCheckId } from "../../rules/dice/profile";
import { signed } from "../../rules/phrase";
import { portrait } from "../../rules/portrait";
import { register, word } from "./register";

export function checkLabel(id: string, label?: string): string {
  // Only a built-in check, or a careless adapter's, comes without a label.
  const key = `check.${id as BuiltInCheckId}` as const;
  return label ?? (game.i18n.has(`CHASE_TRACKER.${key}`) ? t(key) : id);
}

export function registerWording(): void {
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
  register("Check", ([id = "", label]: string[]) => checkLabel(id, label));
  register("Join", (texts) => texts.join(""));
  register("Range", ([length = 0]) => Array.from({ length }, (_, index) => index + 1));
  register<{ img?: string }>("Face", ([id = ""], { data, hash }) => {
    const { img, unknown } = data.root.voice?.sight?.identify(id) ?? { img: hash.img };
    return portrait(img) ?? modulePath(`assets/${unknown ? "masked" : "runner"}.svg`);
  });
}
