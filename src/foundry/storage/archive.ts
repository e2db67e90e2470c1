import * as v from "valibot";
import { parse } from "../../basics/refusal";
import { asSettled, FORMAT, WITHDRAWN } from "../../engine/log/entry";
import { soundEntries } from "../../engine/log/reader";
import { DisplayFields } from "../../engine/runners/runner";
import { MODULE_ID } from "../module";
import { knownProcedures } from "../procedures";
import { whileOnline } from "../transport/connection";
import { everyRunnerOf, latestOf, rootIdOf } from "./family";
import { handOverHomes } from "./homes";
import { childrenOf, isAsleep, parentOf } from "./store";
import {
  Header,
  isSound,
  rawChases,
  writeChases,
  type AnyChase,
  type DamagedChase,
  type StoredChase,
} from "./stored-chase";

export function downloadChase({ id, scene }: AnyChase): void {
  foundry.utils.saveDataToFile(JSON.stringify(rawChases(scene)[id], null, 2), "application/json", `chase-${id}.json`);
}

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

/** How many steps of a damaged chase can be saved, counting its start. None if the damage is not in its log. */
export function soundLength({ id, scene, setAside }: DamagedChase): number {
  const { success, output } = v.safeParse(Header, rawChases(scene)[id]);
  return success && !setAside && output.format <= FORMAT
    ? soundEntries(knownProcedures(), output.log, output.latest).length
    : 0;
}

/** The chase goes on from its last sound entry, under its own id. The damaged data is kept whole beside it. */
export async function salvageChase({ id, scene }: DamagedChase): Promise<string> {
  const raw = rawChases(scene)[id];
  const { log, latest } = parse(Header, raw);
  const sound = new Set(soundEntries(knownProcedures(), log, latest));
  const withdrawn = Object.keys(log).flatMap((entry) => (sound.has(entry) ? [] : [[entry, WITHDRAWN] as const]));
  await writeChases(scene, {
    [foundry.utils.randomID()]: { ...(Object(raw) as object), setAside: true },
    [id]: { log: Object.fromEntries(withdrawn) },
  });
  return id;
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
