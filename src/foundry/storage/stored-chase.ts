import * as v from "valibot";
import { isSameJson } from "../../basics/collections";
import { Id } from "../../basics/fields";
import type { Part } from "../../basics/phrase";
import { parse, reasonOf, refuse } from "../../basics/refusal";
import { FORMAT } from "../../engine/log/entry";
import { LogReader } from "../../engine/log/reader";
import { chaseOf, type Timeline } from "../../engine/log/timeline";
import { originOf } from "../../engine/progress/map";
import type { Procedure } from "../../engine/rules/procedure";
import { DisplayFields } from "../../engine/runners/runner";
import type { Setup } from "../../engine/state/facts";
import { LastSeen } from "../actors/appearance";
import { flagsOf, isRecord, MODULE_ID } from "../module";
import { knownProcedures } from "../procedures";
import { whileOnline } from "../transport/connection";

// One chase in a scene's flags: its shape, and how it is read and written.

const MapPoint = v.object({ x: v.number(), y: v.number() });

/** How the GM likes to run a chase. These are kept beside the log, so that undo leaves them alone. */
export const Prefs = v.object({
  preview: v.optional(v.boolean()),
  autoplay: v.optional(v.boolean()),
  /** The path that tokens follow, and where each stood before. An empty path moves nothing. */
  path: v.optional(v.array(MapPoint)),
  homes: v.optional(v.array(v.object({ token: Id, ...MapPoint.entries }))),
  /** How far along that path it began, if it was split off. */
  origin: v.optional(v.object({ open: v.number(), veiled: v.number() })),
  /** The ids of the combat that it came out of, and of the prepared chase that it was started from. */
  combat: v.optional(Id),
  prepared: v.optional(Id),
  /** Those whom its ending took out of a combat, in case an undo brings them back. */
  initiatives: v.optional(v.array(v.object({ token: Id, initiative: v.nullable(v.number()) }))),
});
export type Prefs = v.InferOutput<typeof Prefs>;

/** What a chase that splits off takes over. */
export function inheritedPrefs({ prefs, procedure, timeline }: StoredChase, setup: Setup): Prefs {
  const { preview, autoplay, path, origin, combat } = prefs;
  return {
    preview,
    autoplay,
    path,
    combat,
    origin: originOf(procedure, procedure.begin(setup), chaseOf(timeline), origin),
  };
}

export const Header = v.object({
  /** The newest format of any of its entries. */
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** The scene that it was started in. A duplicated or imported scene has another id. */
  scene: Id,
  /** The entry that split this chase off from another. */
  parent: v.optional(v.object({ chase: Id, entry: Id })),
  prefs: v.optional(Prefs, {}),
  /** Those of its runners whose documents have changed since they joined. */
  lastSeen: v.optional(v.array(LastSeen), []),
  /** How runners were last shown in a chase that split off from this one, and has since been deleted. */
  keptGuises: v.optional(v.array(DisplayFields), []),
  /** The chases that it is an adopted copy of, to which its actors' earlier harm is booked. */
  originals: v.optional(v.array(Id), []),
  /** This is damaged data, kept for download after the chase went on without it. */
  setAside: v.optional(v.boolean()),
  /** The entry that reached the server last. Each write of an entry sets it, so after a race it names the loser. */
  latest: v.optional(Id),
  log: v.custom<Record<string, unknown>>(isRecord),
});
export type Header = v.InferInput<typeof Header>;

export interface Located {
  id: string;
  scene: Scene.Stored;
}

export interface StoredChase
  extends Located, Pick<v.InferOutput<typeof Header>, "parent" | "lastSeen" | "keptGuises" | "originals"> {
  procedure: Procedure;
  reader: LogReader<Procedure>;
  timeline: Timeline;
  prefs: Prefs;
  /** The scene it was copied from. A copy cannot be played until the GM adopts it. */
  copiedFrom?: string;
}

export interface DamagedChase extends Located {
  problem: Part;
  setAside: boolean;
}

export type AnyChase = StoredChase | DamagedChase;

export function isSound(chase: object | undefined): chase is StoredChase {
  return chase !== undefined && "timeline" in chase;
}

export function rawChases(scene: Scene.Implementation): Record<string, unknown> {
  const { chases } = flagsOf(scene);
  // Whatever else stands in place of the chases is shown as one damaged chase.
  return isRecord(chases) ? chases : chases == null ? {} : { "": chases };
}

/** With what is `known` of it, only what is new is read, and a chase that has not changed is given back as it is. */
export function readChase({ id, scene }: Located, raw: unknown, known?: AnyChase): AnyChase {
  try {
    if (isRecord(raw) && typeof raw.format === "number" && raw.format > FORMAT)
      refuse("damage.newer", { format: raw.format });
    const { log, latest, prefs, parent, lastSeen, keptGuises, originals, scene: origin } = parse(Header, raw);
    const reader = isSound(known) ? known.reader : new LogReader(knownProcedures());
    const timeline = reader.read(log, latest);
    const notes = { prefs, lastSeen, keptGuises };
    const isSame = (old: StoredChase): boolean =>
      old.timeline === timeline && isSameJson([old.prefs, old.lastSeen, old.keptGuises], Object.values(notes));
    if (isSound(known) && isSame(known)) return known;
    const copiedFrom = origin === scene.id ? undefined : origin;
    return { id, scene, procedure: reader.procedure, reader, timeline, parent, originals, ...notes, copiedFrom };
  } catch (error) {
    const setAside = isRecord(raw) && raw.setAside === true;
    return known && !isSound(known) ? known : { id, scene, problem: reasonOf(error), setAside };
  }
}

/** Merges into the scene's chases, in one write. An open scene sheet must not redraw and lose its edits each time. */
export async function writeChases(scene: Scene.Stored, chases: Record<string, Partial<Header>>): Promise<void> {
  await whileOnline(() => scene.update({ flags: { [MODULE_ID]: { chases } } }, { render: false }));
}

export async function setPrefs({ id, scene }: StoredChase, prefs: Prefs): Promise<void> {
  await writeChases(scene, { [id]: { prefs } });
}
