import { registerInputs } from "./helpers/inputs";
import { registerLogic } from "./helpers/logic";
import { handlebars } from "./helpers/register";
import { registerWording } from "./helpers/wording";

const SOURCES = import.meta.glob<string>("./**/*.hbs", {
  base: "../../templates",
  query: "?raw",
  import: "default",
  eager: true,
});

/** Each is compiled when it is first used. An indented partial must not indent the text that it shows. */
const templates = new Map(
  Object.entries(SOURCES).map(([path, source]) => [
    path.slice("./".length, -".hbs".length),
    handlebars.compile(source, { preventIndent: true }),
  ]),
);

for (const registerHelpers of [registerLogic, registerWording, registerInputs]) registerHelpers();
for (const [name, template] of templates)
  if (name.startsWith("partials/")) handlebars.registerPartial(name.replace("partials/", "chase-tracker-"), template);

/** `name` is a path under `templates`, without its ending. */
export function renderHtml(name: string, data: object): string {
  const template = templates.get(name);
  if (!template) throw new Error(`There is no template "${name}".`);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
