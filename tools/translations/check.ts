import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { listKeys, PREFIX, ROOT } from "./catalogue";
import { scanSource } from "./source";
import { scanTemplate } from "./template";

const LANGUAGE_FILE = "lang/en.json";

/** Lists missing keys, unused keys and bad helpers. A missing key written without the root is left to `tsc`. */
export function checkTranslations(root: string): string[] {
  const read = (file: string): string => readFileSync(path.join(root, file), "utf8");
  const keys = new Set(listKeys(JSON.parse(read(LANGUAGE_FILE)) as object));

  const templates = readdirSync(path.join(root, "templates"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".hbs"))
    .map((name) => path.join("templates", name))
    .map((file) => scanTemplate(file, read(file)));

  const mentions = [...scanSource(root, keys), ...templates.flatMap((template) => template.mentions)];
  const used = new Set(mentions.map(({ key }) => key));

  return [
    ...templates.flatMap((template) => template.problems),
    ...mentions.filter(({ key }) => !keys.has(key)).map(({ key, where }) => `${where}: ${key} is missing`),
    ...[...keys]
      .filter((key) => !used.has(key))
      .map((key) => `${LANGUAGE_FILE}: ${key} is ${key.startsWith(PREFIX) ? "unused" : `outside ${ROOT}`}`),
  ];
}
