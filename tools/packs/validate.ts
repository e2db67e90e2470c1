import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { NOTE_CLASS } from "./notes";
import { type Table, tableSchema } from "./schema";

const IMAGE_PREFIX = "modules/chase-tracker/";

const sourceSchema = v.pipe(v.string(), v.parseJson(), tableSchema);

/** Lists what is wrong with a folder of RollTable sources. The Foundry CLI checks nothing, and skips files quietly. */
export function validateTables(root: string, folder: string): string[] {
  const fileOfId = new Map<string, string>();

  function fileProblems(file: string): string[] {
    if (!file.endsWith(".json")) return ["Only .json files are packed"];
    const parsed = v.safeParse(sourceSchema, readFileSync(path.join(root, folder, file), "utf8"));
    if (!parsed.success) return parsed.issues.map((issue) => `${v.getDotPath(issue) ?? "file"}: ${issue.message}`);

    const table = parsed.output;
    const twin = fileOfId.get(table._id);
    fileOfId.set(table._id, file);
    return [
      ...(twin ? [`The id ${table._id} is also used by ${twin}`] : []),
      ...keyProblems(table),
      ...rangeProblems(table),
      ...descriptionProblems(table),
      ...imageProblems(table, root),
    ];
  }

  return readdirSync(path.join(root, folder))
    .filter((file) => !file.startsWith("."))
    .flatMap((file) => fileProblems(file).map((problem) => `${folder}/${file}: ${problem}`));
}

function keyProblems(table: Table): string[] {
  const problems: string[] = [];
  if (table._key !== `!tables!${table._id}`) problems.push(`The table's _key must be "!tables!${table._id}"`);
  const ids = new Set<string>();
  for (const row of table.results) {
    const key = `!tables.results!${table._id}.${row._id}`;
    if (row._key !== key) problems.push(`The _key of "${row.name}" must be "${key}"`);
    if (ids.has(row._id)) problems.push(`Two rows have the id ${row._id}`);
    ids.add(row._id);
  }
  return problems;
}

function rangeProblems({ formula, results, flags }: Table): string[] {
  const isRoute = flags["chase-tracker"]?.route;
  const problems: string[] = [];
  const faces = Number(formula.slice("1d".length));
  for (let face = 1; face <= faces; face++) {
    const rows = results.filter(({ range: [low, high] }) => low <= face && face <= high);
    const isFork = isRoute && new Set(rows.map(({ range }) => range.join())).size === 1;
    if (rows.length !== 1 && !isFork) problems.push(`A roll of ${face} falls in ${rows.length} rows`);
  }
  for (const { name, range, weight } of results) {
    const [low, high] = range;
    if (high > faces) problems.push(`The range of "${name}" goes beyond ${formula}`);
    // Foundry's "normalize" button rewrites the ranges from the weights.
    if (weight !== high - low + 1) problems.push(`The weight of "${name}" must be the width of its range`);
  }
  return problems;
}

function descriptionProblems({ results }: Table): string[] {
  const problems: string[] = [];
  for (const { name, description, flags } of results) {
    const secret = flags["chase-tracker"]?.secret;
    if (secret && description.includes(secret)) problems.push(`The description of "${name}" gives away its secret`);
    if (description.includes(NOTE_CLASS))
      problems.push(`The description of "${name}" must hold only its line: the build adds the rules from its flags`);
  }
  return problems;
}

function imageProblems(table: Table, root: string): string[] {
  const images = new Set([table, ...table.results].map(({ img }) => img));
  return [...images]
    .filter((img) => !img.startsWith(IMAGE_PREFIX) || !existsSync(path.join(root, img.slice(IMAGE_PREFIX.length))))
    .map((img) => `The image "${img}" is not a file under ${IMAGE_PREFIX}`);
}
