import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { keysMatching, listKeys, PREFIX, ROOT } from "./catalogue";
import { scanSource } from "./source";
import { scanTemplate } from "./template";

const LANGUAGE_FILE = "lang/en.json";

/** Lists missing keys, unused keys and bad helpers. A missing key written without the root is left to `tsc`. */
export function checkTranslations(root: string): string[] {
  const read = (file: string): string => readFileSync(path.join(root, file), "utf8");
  const keys = new Set(listKeys(JSON.parse(read(LANGUAGE_FILE)) as object));

  const filesIn = (folder: string, ending: string): string[] =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(ending))
      .map((name) => path.join(folder, name));
  const templates = filesIn("templates", ".hbs").map((file) => scanTemplate(file, read(file)));

  // What fills an open part comes from the code, so a key whose last word is nowhere in the code is unused.
  const code = [...filesIn("src", ".ts"), ...filesIn("templates", ".hbs")].map(read).join(" ");
  const words = new Set(code.match(/\w+/g));
  const inTemplates = templates
    .flatMap((template) => template.mentions)
    .flatMap(({ key, where }) => {
      const matching = keysMatching(key, keys, words);
      return (matching.length > 0 ? matching : [key]).map((found) => ({ key: found, where }));
    });
  const mentions = [...scanSource(root, keys), ...inTemplates];
  const used = new Set(mentions.map(({ key }) => key));

  return [
    ...templates.flatMap((template) => template.problems),
    ...mentions.filter(({ key }) => !keys.has(key)).map(({ key, where }) => `${where}: ${key} is missing`),
    ...[...keys]
      .filter((key) => !used.has(key))
      .map((key) => `${LANGUAGE_FILE}: ${key} is ${key.startsWith(PREFIX) ? "unused" : `outside ${ROOT}`}`),
  ];
}
