import { readdirSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { rowFlags, tableFlags } from "../packs/flags";
import type { TableSource } from "../packs/notes";
import { readJson } from "./catalogue";
import retired from "./retired.json";

// The words of the shipped tables, and a language's pairs for them.

const SOURCES = "packs/_source";
const Pairs = v.object({
  CHASE_TRACKER_TABLES: v.record(v.pipe(v.string(), v.excludes(".")), v.pipe(v.string(), v.nonEmpty())),
});
const DICE = /\d+d\d+(?:\+\d+)?/g;

/** All that a user can read of them in the module. A terrain's own name is in the main language file. */
function shippedWords(root: string): Set<string> {
  const files = readdirSync(path.join(root, SOURCES), { recursive: true, encoding: "utf8" });
  const words = files
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) => {
      const table = readJson(root, path.join(SOURCES, file)) as TableSource;
      const { route, hunter } = v.parse(tableFlags, table.flags)["chase-tracker"] ?? {};
      const rows = table.results.flatMap(({ name, description, flags }) => {
        const { approaches = [], mishap, secret } = v.parse(rowFlags, flags)["chase-tracker"] ?? {};
        const line = description.replace(/<\/?p>/g, "").replaceAll("&amp;", "&");
        return [name, line, ...approaches.map(({ label }) => label), mishap?.text, secret];
      });
      return [route && table.name, hunter, ...rows];
    });
  return new Set(words.flatMap((text) => text || []));
}

export function checkTables(root: string, file: string): string[] {
  const read = v.safeParse(Pairs, readJson(root, file));
  if (!read.success)
    return ["CHASE_TRACKER_TABLES must have each translation under its English, with _ for a full stop"];
  const english = shippedWords(root);
  const pairs = new Map(
    Object.entries(read.output.CHASE_TRACKER_TABLES).map(([key, own]) => [key.replaceAll("_", "."), own]),
  );
  return [
    ...[...english].filter((text) => !pairs.has(text)).map((text) => `"${text}" is missing`),
    ...[...pairs].flatMap(([text, own]) => {
      // Stored chases, and copies of the tables, still hold the words that earlier releases shipped.
      if (!english.has(text) && !retired.includes(text)) return `"${text}" is unused`;
      return String(text.match(DICE)) === String(own.match(DICE)) ? [] : `"${text}" must keep its dice`;
    }),
  ];
}
