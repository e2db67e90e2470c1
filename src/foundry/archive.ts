import { FORMAT } from "../rules/log";
import { isRecord, MODULE_ID } from "./module";
import { everyStored, isAsleep, isSound, rawChases, writeChases, type DamagedChase, type StoredChase } from "./store";

type AnyChase = StoredChase | DamagedChase;

export function downloadChase({ id, scene }: AnyChase): void {
  foundry.utils.saveDataToFile(JSON.stringify(rawChases(scene)[id], null, 2), "application/json", `chase-${id}.json`);
}

/** A split that was undone goes with its parent, or it would wake up without one. */
export async function deleteChase({ id, scene }: AnyChase): Promise<void> {
  const sleepers = everyStored().filter(
    (chase) => isSound(chase) && chase.scene === scene && chase.parent?.chase === id && isAsleep(chase),
  );
  // The typings allow only top-level flag keys, though Foundry takes a path.
  for (const key of [...sleepers.map((chase) => chase.id), id])
    await scene.unsetFlag(MODULE_ID, (key ? `chases.${key}` : "chases") as "chases");
}

/** Makes a copied chase this scene's own, with this scene's tokens. A copied scene keeps its tokens' ids. */
export async function adoptChase(chase: StoredChase): Promise<string> {
  const { scene, copiedFrom = "" } = chase;
  const raw = rawChases(scene)[chase.id];
  const entries = Object.entries(isRecord(raw) && isRecord(raw.log) ? raw.log : {});
  const log = Object.fromEntries(
    entries.map(([key, text]) => [
      key,
      String(text).replaceAll(`"Scene.${copiedFrom}.Token.`, `"Scene.${scene.id}.Token.`),
    ]),
  );
  const id = foundry.utils.randomID();
  await writeChases(scene, { [id]: { format: FORMAT, scene: scene.id, log, prefs: { preview: chase.prefs.preview } } });
  await deleteChase(chase);
  return id;
}
