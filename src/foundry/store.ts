import * as v from "valibot";
import { Id } from "../rules/fields";
import { FORMAT, LogReader } from "../rules/log";
import type { Phrase } from "../rules/phrase";
import { parse, reasonOf, refuse } from "../rules/refusal";
import { chaseOf, stepsBack, type Timeline } from "../rules/timeline";
import { Guise } from "../rules/runner";
import { LastSeen } from "./appearance";
import { flagsOf, isRecord, MODULE_ID } from "./module";

const Point = v.object({ x: v.number(), y: v.number() });

/** How the GM likes to run a chase. These are kept beside the log, so that undo leaves them alone. */
export const Prefs = v.object({
  preview: v.optional(v.boolean()),
  autoplay: v.optional(v.boolean()),
  /** The path that tokens follow, and where each stood before. An empty path moves nothing. */
  path: v.optional(v.array(Point)),
  homes: v.optional(v.array(v.object({ token: Id, ...Point.entries }))),
});
export type Prefs = v.InferOutput<typeof Prefs>;

export const Header = v.object({
  format: v.literal(FORMAT),
  /** The scene that it was started in. A duplicated or imported scene has another id. */
  scene: Id,
  /** The entry that split this chase off from another. */
  parent: v.optional(v.object({ chase: Id, entry: Id })),
  prefs: v.optional(Prefs, {}),
  /** Those of its runners whose documents have changed since they joined. */
  lastSeen: v.optional(v.array(LastSeen), []),
  /** How runners were last shown in a chase that split off from this one, and has since been deleted. */
  keptGuises: v.optional(v.array(Guise), []),
  /** This is damaged data, kept for download after the chase went on without it. */
  setAside: v.optional(v.boolean()),
  /** The entry that reached the server last. Each write of an entry sets it, so after a race it names the loser. */
  latest: v.optional(Id),
  log: v.custom<Record<string, unknown>>(isRecord),
});
export type Header = v.InferInput<typeof Header>;

interface Located {
  id: string;
  scene: Scene.Stored;
}

export interface StoredChase extends Located, Pick<v.InferOutput<typeof Header>, "parent" | "lastSeen" | "keptGuises"> {
  reader: LogReader;
  timeline: Timeline;
  prefs: Prefs;
  /** The scene it was copied from. A copy cannot be played until the GM adopts it. */
  copiedFrom?: string;
}

export interface DamagedChase extends Located {
  problem: Phrase;
  setAside: boolean;
}

/** `before` is absent for a new chase, and `after` for one that is gone. */
export interface StoreChange {
  before?: StoredChase;
  after?: StoredChase | DamagedChase;
}

const byScene = new Map<string, Map<string, StoredChase | DamagedChase>>();
const listeners: ((change: StoreChange) => void)[] = [];

export function onStoreChange(listener: (change: StoreChange) => void): void {
  listeners.push(listener);
}

export function isSound(chase: StoredChase | DamagedChase | undefined): chase is StoredChase {
  return chase !== undefined && "timeline" in chase;
}

export function rawChases(scene: Scene.Implementation): Record<string, unknown> {
  const { chases } = flagsOf(scene);
  // Whatever else stands in place of the chases is shown as one damaged chase.
  return isRecord(chases) ? chases : chases == null ? {} : { "": chases };
}

function read({ id, scene }: Located, raw: unknown, known?: StoredChase | DamagedChase): StoredChase | DamagedChase {
  try {
    if (isRecord(raw) && typeof raw.format === "number" && raw.format > FORMAT)
      refuse("damage.newer", { format: raw.format });
    const { log, latest, prefs, parent, lastSeen, keptGuises, scene: origin } = parse(Header, raw);
    const reader = isSound(known) ? known.reader : new LogReader();
    const timeline = reader.read(log, latest);
    const beside = { prefs, lastSeen, keptGuises };
    const isSame = (old: StoredChase): boolean =>
      old.timeline === timeline &&
      JSON.stringify([old.prefs, old.lastSeen, old.keptGuises]) === JSON.stringify(Object.values(beside));
    if (isSound(known) && isSame(known)) return known;
    return { id, scene, reader, timeline, parent, ...beside, copiedFrom: origin === scene.id ? undefined : origin };
  } catch (error) {
    const setAside = isRecord(raw) && raw.setAside === true;
    return known && !isSound(known) ? known : { id, scene, problem: reasonOf(error), setAside };
  }
}

function startOf(chase: StoredChase | DamagedChase): number {
  const [start] = isSound(chase) ? chase.reader.steps.values() : [];
  return start?.entry.at ?? 0;
}

/** Reads a scene's chases again, and tells the listeners of those that differ. */
export function refreshScene(scene: Scene.Stored): void {
  const before = byScene.get(scene.id) ?? new Map<string, StoredChase | DamagedChase>();
  const stored = game.scenes.has(scene.id) ? Object.entries(rawChases(scene)) : [];
  const chases = stored.map(([id, raw]) => read({ id, scene }, raw, before.get(id)));
  // Oldest first, whatever the order of the flags' keys.
  const after = new Map(chases.sort((a, b) => startOf(a) - startOf(b)).map((chase) => [chase.id, chase]));
  byScene.set(scene.id, after);
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const old = before.get(id);
    if (old !== after.get(id))
      for (const listener of listeners) listener({ before: isSound(old) ? old : undefined, after: after.get(id) });
  }
}

export function everyStored(): (StoredChase | DamagedChase)[] {
  return [...byScene.values()].flatMap((chases) => [...chases.values()]);
}

/** A chase that was split off sleeps while that split is undone. */
export function isAsleep(chase: StoredChase): boolean {
  const source = parentOf(chase);
  if (!source) return false;
  for (const { entry } of stepsBack(source.timeline)) if (entry.id === chase.parent?.entry) return false;
  return true;
}

/** The chases that this world's cards tell of, which includes a split that was undone. */
export function ownChases(): StoredChase[] {
  return everyStored()
    .filter(isSound)
    .filter(({ copiedFrom }) => !copiedFrom);
}

export function playableChases(): StoredChase[] {
  return ownChases().filter((chase) => !isAsleep(chase));
}

export function parentOf({ parent, scene }: StoredChase): StoredChase | undefined {
  const found = parent && byScene.get(scene.id)?.get(parent.chase);
  return isSound(found) ? found : undefined;
}

/** The chases that split off from this one, whether or not that has been undone. */
export function offshootsOf({ id, scene }: StoredChase): StoredChase[] {
  return [...(byScene.get(scene.id)?.values() ?? [])].filter(isSound).filter(({ parent }) => parent?.chase === id);
}

export function runningChases(): StoredChase[] {
  return playableChases().filter(({ timeline }) => chaseOf(timeline).status === "running");
}

export function findChase(id: string): StoredChase | undefined {
  return ownChases().find((chase) => chase.id === id && !isAsleep(chase));
}

export function getChase(id: string): StoredChase {
  const found = findChase(id);
  if (found) return found;
  const damaged = everyStored().find((chase) => chase.id === id);
  return damaged && !isSound(damaged)
    ? refuse("damage.report", { scene: damaged.scene.name, cause: damaged.problem })
    : refuse("refusal.noSuchChase");
}

/** Merges into the scene's chases, in one write. An open scene sheet must not redraw and lose its edits each time. */
export async function writeChases(scene: Scene.Stored, chases: Record<string, Partial<Header>>): Promise<void> {
  await scene.update({ flags: { [MODULE_ID]: { chases } } }, { render: false });
}

export async function setPrefs({ id, scene }: StoredChase, prefs: Prefs): Promise<void> {
  await writeChases(scene, { [id]: { prefs } });
}
