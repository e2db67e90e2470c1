import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { SCHEMAS } from "../common/schema.js";
import { isNewerVersion } from "../common/utils.js";

/** Opening a LevelDB locks and rewrites it, so a copy is read. */
async function readPack(directory, type) {
  const scratch = await mkdtemp(path.join(tmpdir(), "practice-pack-"));
  const documents = [];
  try {
    await cp(directory, path.join(scratch, "db"), { recursive: true });
    await extractPack(path.join(scratch, "db"), path.join(scratch, "out"), {
      transformEntry(entry) {
        if (entry._key.startsWith(`!${SCHEMAS[type].collection}!`)) documents.push(entry);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return documents;
}

const packsRead = new Map();

/** Every table of a process shares one reading of a pack, until it is built again. */
async function documentsOf(directory, type) {
  const key = `${directory} ${(await stat(path.join(directory, "CURRENT"))).mtimeMs}`;
  if (!packsRead.has(key)) packsRead.set(key, await readPack(directory, type));
  return packsRead.get(key);
}

/** Reads a module as Foundry does when a world is launched. `problems` become faults on every page. */
export async function readModule(moduleDir, release) {
  const manifest = JSON.parse(await readFile(path.join(moduleDir, "module.json"), "utf8"));
  for (const field of ["id", "title", "description", "version"]) {
    if (!manifest[field]) throw new Error(`module.json lacks "${field}".`);
  }
  const { minimum, maximum } = manifest.compatibility ?? {};
  const tooOld = minimum && isNewerVersion(minimum, release.version);
  const tooNew = maximum && release.generation > parseInt(maximum);
  if (tooOld || tooNew) throw new Error(`module.json does not allow Foundry ${release.version}.`);

  const problems = [];
  const packs = [];
  for (const pack of manifest.packs ?? []) {
    const directory = path.join(moduleDir, pack.path ?? `packs/${pack.name}`);
    const built = existsSync(path.join(directory, "CURRENT"));
    if (!built) problems.push(`The pack "${pack.name}" is not built.`);
    const metadata = {
      ownership: { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
      flags: {},
      ...pack,
      id: `${manifest.id}.${pack.name}`,
      packageName: manifest.id,
      packageType: "module",
    };
    packs.push({ metadata, directory, documents: built ? await documentsOf(directory, pack.type) : [] });
  }
  return { manifest, packs, problems };
}
