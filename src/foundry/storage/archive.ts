import { parse } from "../../basics/refusal";
import { asSettled, FORMAT } from "../../engine/log/entry";
import { DisplayFields } from "../../engine/runners/runner";
import { MODULE_ID } from "../module";
import { whileOnline } from "../transport/connection";
import { everyRunnerOf, latestOf, rootIdOf } from "./family";
import { handOverHomes } from "./homes";
import { childrenOf, isAsleep, parentOf } from "./store";
import { Header, isSound, rawChases, writeChases, type AnyChase, type StoredChase } from "./stored-chase";

/** A split that was undone goes with its parent, or it would wake up without one. */
export async function deleteChase(chase: AnyChase): Promise<void> {
  const undoneSplits = isSound(chase) ? childrenOf(chase).filter(isAsleep) : [];
  if (isSound(chase)) await keepDisplayFields(chase);
  if (isSound(chase)) await handOverHomes(chase);
  // The typings allow only top-level flag keys, though Foundry takes a path.
  for (const { id } of [...undoneSplits, chase])
    await whileOnline(() => chase.scene.unsetFlag(MODULE_ID, (id ? `chases.${id}` : "chases") as "chases"));
}

function displayFieldsIn(chase: StoredChase): DisplayFields[] {
  return everyRunnerOf(chase).map((runner) => parse(DisplayFields, latestOf(chase, runner)));
}

/** The cards of the chase that it split from must go on keeping its secrets. */
async function keepDisplayFields(chase: StoredChase): Promise<void> {
  const parent = parentOf(chase);
  if (!parent || isAsleep(chase)) return;
  await writeChases(chase.scene, { [parent.id]: { keptGuises: [...parent.keptGuises, ...displayFieldsIn(chase)] } });
}

/** Makes a copied chase this scene's own, with this scene's tokens. A copied scene keeps its tokens' ids. */
export async function adoptChase(chase: StoredChase): Promise<string> {
  const { scene } = chase;
  const { log: copied, latest, scene: copiedFrom } = parse(Header, rawChases(scene)[chase.id]);
  const entries = Object.entries(copied);
  const withOwnTokens = (text: string): string =>
    text.replaceAll(`Scene.${copiedFrom}.Token.`, `Scene.${scene.id}.Token.`);
  // What its steps have cost so far is on the original's account.
  const log = Object.fromEntries(entries.map(([key, text]) => [key, asSettled(withOwnTokens(String(text)))]));
  const lastSeen = chase.lastSeen.map((seen) => ({ ...seen, hidden: seen.hidden.map(withOwnTokens) }));
  const keptGuises = displayFieldsIn(chase);
  const id = foundry.utils.randomID();
  const prefs = { preview: chase.prefs.preview };
  const originals = [...new Set([...chase.originals, chase.id, rootIdOf(chase)])];
  await writeChases(scene, {
    [id]: { format: FORMAT, scene: scene.id, log, latest, prefs, lastSeen, keptGuises, originals },
  });
  await deleteChase(chase);
  return id;
}
