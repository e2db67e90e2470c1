import { readdirSync } from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { validateTables } from "./validate";

/** Compiles each folder of `packs/_source` to the pack of the same name, and lists what stood in the way. */
export async function buildPacks(root: string): Promise<string[]> {
  const names = readdirSync(path.join(root, "packs/_source"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);

  const problems = names.flatMap((name) => validateTables(root, `packs/_source/${name}`));
  if (problems.length > 0) return problems;

  for (const name of names) {
    try {
      await compilePack(path.join(root, "packs/_source", name), path.join(root, "packs", name));
    } catch (error) {
      // The CLI drops LevelDB's own reason, and gives this code for any pack that would not open.
      if ((error as NodeJS.ErrnoException).code !== "LEVEL_ITERATOR_NOT_OPEN") throw error;
      problems.push(
        `packs/${name} cannot be opened. Foundry locks it while a world is running: choose "Return to Setup" there, ` +
          `then build again. If Foundry is not running, delete packs/${name} first.`,
      );
    }
  }
  return problems;
}
