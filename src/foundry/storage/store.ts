import * as v from "valibot";
import { refuse } from "../../basics/refusal";
import { FORMAT } from "../../engine/log/entry";
import { plainEndOf, type Log } from "../../engine/log/reader";
import { chaseOf, stepsBack } from "../../engine/log/timeline";
import { isRecord } from "../module";
import { Header, isSound, rawChases, readChase, type AnyChase, type Located, type StoredChase } from "./stored-chase";

// All the world's chases, as this tab has them. One that had ended when the tab opened is only read when it is wanted.

interface UnreadChase extends Located {
  /** A copy of its log, which tells what came afterwards. */
  log: Log;
  latest?: string;
  parent?: string;
  endedAt: number;
}

/** `before` is absent for a new chase, and `after` for one that is gone. */
export interface StoreChange {
  before?: StoredChase;
  after?: AnyChase;
}

const byScene = new Map<string, Map<string, AnyChase | UnreadChase>>();
const listeners: ((change: StoreChange) => void)[] = [];

export function onStoreChange(listener: (change: StoreChange) => void): void {
  listeners.push(listener);
}

function isUnread(chase: AnyChase | UnreadChase | undefined): chase is UnreadChase {
  return chase !== undefined && "endedAt" in chase;
}

function unreadIfOver(located: Located, raw: unknown): UnreadChase | undefined {
  const { success, output } = v.safeParse(Header, raw);
  if (!success || output.format > FORMAT || output.setAside) return undefined;
  const { log, latest, parent } = output;
  const endedAt = plainEndOf(log, latest);
  return endedAt === undefined ? undefined : { ...located, log: { ...log }, latest, parent: parent?.chase, endedAt };
}

function hasSameLog({ log, latest }: UnreadChase, raw: unknown): boolean {
  if (!isRecord(raw) || !isRecord(raw.log) || raw.latest !== latest) return false;
  return Object.keys(raw.log).length === Object.keys(log).length;
}

function startOf(chase: AnyChase | UnreadChase): number {
  const [start] = isSound(chase) ? chase.reader.steps.values() : [];
  return start?.entry.at ?? 0;
}

/** Whatever the order of the flags' keys. */
function oldestFirst<Some extends AnyChase | UnreadChase>(chases: Some[]): Some[] {
  return chases.sort((a, b) => startOf(a) - startOf(b));
}

/** Takes a scene's chases as they are now, and tells the listeners of those that differ. */
export function refreshScene(scene: Scene.Stored, { isFirstLook = false } = {}): void {
  const before = byScene.get(scene.id) ?? new Map<string, AnyChase | UnreadChase>();
  const stored = game.scenes.has(scene.id) ? Object.entries(rawChases(scene)) : [];
  const chases = stored.map(([id, raw]) => {
    const known = before.get(id);
    if (!isUnread(known)) {
      const unread = isFirstLook && !known ? unreadIfOver({ id, scene }, raw) : undefined;
      return unread ?? readChase({ id, scene }, raw, known);
    }
    if (hasSameLog(known, raw)) return known;
    // Listeners are told what it was, as well as what it has become.
    const was = readChase(known, { ...(Object(raw) as object), log: known.log, latest: known.latest });
    before.set(id, was);
    return readChase(known, raw, isSound(was) ? was : undefined);
  });
  const after = new Map(oldestFirst(chases).map((chase) => [chase.id, chase]));
  byScene.set(scene.id, after);
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(id), after.get(id)];
    if (old !== now && !isUnread(now))
      for (const listener of listeners) listener({ before: isSound(old) ? old : undefined, after: now });
  }
}

/** Damage that only shows now is news. */
function read(chase: AnyChase | UnreadChase): AnyChase {
  const chases = byScene.get(chase.scene.id);
  const held = chases?.get(chase.id) ?? chase;
  if (!isUnread(held)) return held;
  const found = readChase(held, rawChases(held.scene)[held.id]);
  chases?.set(held.id, found);
  if (!isSound(found)) for (const listener of listeners) listener({ after: found });
  return found;
}

function everyHeld(): (AnyChase | UnreadChase)[] {
  return [...byScene.values()].flatMap((chases) => [...chases.values()]);
}

/** Every chase of the world. It reads them all. */
export function everyStored(): AnyChase[] {
  return [...byScene.values()].flatMap((chases) => oldestFirst([...chases.values()].map(read)));
}

/** The chases that have been read, which includes all that are running. */
export function everyRead(): AnyChase[] {
  return everyHeld().filter((chase): chase is AnyChase => !isUnread(chase));
}

/** Some scene has this chase, or one that split off from it or was copied from it. It need not be readable. */
export function isStored(id: string): boolean {
  const isChild = (raw: unknown): boolean =>
    isRecord(raw) && [isRecord(raw.parent) && raw.parent.chase, raw.originals].flat().includes(id);
  return game.scenes.contents.map(rawChases).some((chases) => id in chases || Object.values(chases).some(isChild));
}

export function unreadChases(): { id: string; endedAt: number }[] {
  return everyHeld().filter(isUnread);
}

/** Reads the past chases whose logs hold any of these ids. */
export function readThoseNaming(ids: string[]): void {
  const names = (text: unknown): boolean => ids.some((id) => String(text).includes(id));
  for (const chase of everyHeld()) if (isUnread(chase) && Object.values(chase.log).some(names)) read(chase);
}

/** A chase that was split off sleeps while that split is undone. */
export function isAsleep(chase: StoredChase): boolean {
  const source = parentOf(chase);
  if (!source) return false;
  for (const { entry } of stepsBack(source.timeline)) if (entry.id === chase.parent?.entry) return false;
  return true;
}

function isOwn(chase: AnyChase): chase is StoredChase {
  return isSound(chase) && !chase.copiedFrom;
}

/** Of those that have been read, the chases that this world's cards tell of. That includes a split that was undone. */
export function ownChases(): StoredChase[] {
  return everyRead().filter(isOwn);
}

export function playableChases(): StoredChase[] {
  return ownChases().filter((chase) => !isAsleep(chase));
}

export function runningChases(): StoredChase[] {
  return ownChases().filter((chase) => chaseOf(chase.timeline).status === "running" && !isAsleep(chase));
}

export function parentOf({ parent, scene }: StoredChase): StoredChase | undefined {
  const held = parent && byScene.get(scene.id)?.get(parent.chase);
  const found = held && read(held);
  return isSound(found) ? found : undefined;
}

/** The chases that split off from this one, whether or not that has been undone. */
export function childrenOf({ id, scene }: StoredChase): StoredChase[] {
  const isChild = (chase: AnyChase | UnreadChase): boolean =>
    (isUnread(chase) ? chase.parent : isSound(chase) && chase.parent?.chase) === id;
  return [...(byScene.get(scene.id)?.values() ?? [])].filter(isChild).map(read).filter(isSound);
}

/** A copied scene's chases have the ids of the originals. */
function withId(id: string): AnyChase[] {
  return [...byScene.values()].flatMap((chases) => chases.get(id) ?? []).map(read);
}

export function findOwnChase(id: string): StoredChase | undefined {
  return withId(id).find(isOwn);
}

export function findChase(id: string | undefined): StoredChase | undefined {
  const found = id === undefined ? undefined : findOwnChase(id);
  return found && !isAsleep(found) ? found : undefined;
}

export function getChase(id: string): StoredChase {
  const found = findChase(id);
  if (found) return found;
  const [damaged] = withId(id);
  return damaged && !isSound(damaged)
    ? refuse("damage.report", { scene: damaged.scene.name, cause: damaged.problem })
    : refuse("refusal.noSuchChase");
}
