import { isSameJson } from "../../basics/collections";
import { tokensOf } from "../../engine/runners/runner";
import { findToken, missedDeletions } from "../actors/documents";
import { TOKEN_FIELDS } from "../actors/world-watch";
import { offerReport, withdrawReport } from "../failures";
import { t } from "../i18n";
import { flagsOf, MODULE_ID } from "../module";
import { everyRunnerOf } from "../storage/family";
import { ownChases } from "../storage/store";

// What a tab fetches again after its connection was down: all that a chase depends on, and nothing else.

type Kind = typeof Scene | typeof User | typeof ChatMessage | typeof Actor | typeof RollTable | typeof Setting;

interface Flagged {
  id: string;
  flags: object;
  toObject(): object;
  updateSource(changes: object, options: object): unknown;
}

async function fetchAll<Fresh>(kind: Kind, query: Record<string, string> = {}): Promise<Fresh[]> {
  // The typings take the promise of an array for an array of promises.
  return await (kind.database.get(kind.implementation, { query }) as unknown as Promise<Fresh[]>);
}

/** Brings the module's flags on one kind of document up to date. The flags are replaced, so that deletions count. */
function takeFlags(fetched: Flagged[], collection: object): void {
  // The typings have no type that fits all collections.
  const held = collection as Map<string, Flagged>;
  for (const fresh of fetched) {
    const known = held.get(fresh.id);
    if (!known) held.set(fresh.id, fresh);
    else if (!isSameJson(flagsOf(known), flagsOf(fresh))) {
      const blank = Object.fromEntries(Object.keys(flagsOf(known)).map((key) => [key, null]));
      for (const flags of [blank, flagsOf(fresh)]) known.updateSource({ flags: { [MODULE_ID]: flags } }, {});
    }
  }
}

/** Makes a document's copy the same as the server's, its items, effects or rows too. Gives false if it was already. */
function takeWhole(fresh: Flagged, collection: object): boolean {
  const held = collection as Map<string, Flagged>;
  const [known, source] = [held.get(fresh.id), fresh.toObject()];
  if (known && isSameJson(known.toObject(), source)) return false;
  // Merged, whatever has been taken away would stay.
  if (known) known.updateSource(source, { recursive: false });
  else held.set(fresh.id, fresh);
  return true;
}

function takeTokens(scenes: Scene.Stored[], uuids: Set<string>): void {
  const fetched = new Map(scenes.flatMap(({ tokens }) => tokens.map((token) => [token.uuid, token] as const)));
  for (const uuid of uuids) {
    const fresh = fetched.get(uuid)?.toObject();
    if (!fresh) missedDeletions.add(uuid);
    else findToken(uuid)?.updateSource(Object.fromEntries(TOKEN_FIELDS.map((field) => [field, fresh[field]])));
  }
}

/** An unlinked token's actor is made of its base actor and its own changes, and must be made again if either differs. */
function takeUnlinked(scenes: Scene.Stored[], changedActors: Set<string | null>): void {
  for (const fresh of scenes.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink))) {
    const [token, { delta }] = [findToken(fresh.uuid), fresh.toObject()];
    const differs = !isSameJson(token?.toObject().delta, delta);
    if (differs) token?.updateSource({ delta }, { recursive: false });
    if (differs || changedActors.has(fresh.actorId)) token?.delta?.updateSyntheticActor();
  }
}

/** Gives the ids of those that have changed. A GM may bring any actor into a chase, and write to it. */
async function takeActors(inPlay: Set<string>): Promise<Set<string>> {
  const queries = game.user.isGM ? [{}] : [...inPlay].map((_id) => ({ _id }));
  const fetched = (await Promise.all(queries.map((query) => fetchAll<Flagged>(Actor, query)))).flat();
  for (const id of inPlay) if (!fetched.some((fresh) => fresh.id === id)) missedDeletions.add(`Actor.${id}`);
  return new Set(fetched.filter((fresh) => takeWhole(fresh, game.actors)).map(({ id }) => id));
}

/** A list is saved whole, so a GM who had an old one would write over what others have added. */
async function takeSettings(): Promise<void> {
  const [fetched, held] = [await fetchAll<Flagged & { key: string }>(Setting), game.settings.storage.get("world")];
  for (const setting of fetched) if (held && setting.key.startsWith(`${MODULE_ID}.`)) takeWhole(setting, held);
}

export async function fetchMissed(): Promise<void> {
  const scenes = await fetchAll<Scene.Stored>(Scene);
  // Taken at its word, an empty answer would mean that every token has been deleted.
  if (scenes.length === 0 && game.scenes.size > 0) throw new Error("The server sent no scenes.");
  takeFlags(scenes, game.scenes);
  // A runner who joined meanwhile is not known yet, so all the tokens on a chase's scene count.
  const everyToken = game.scenes.contents.flatMap((scene) => (flagsOf(scene).chases ? scene.tokens.contents : []));
  const runners = ownChases().flatMap(everyRunnerOf);
  const uuids = new Set([...everyToken.map(({ uuid }) => uuid), ...runners.flatMap(tokensOf)]);
  takeTokens(scenes, uuids);
  const tokens = [...uuids].flatMap((uuid) => findToken(uuid) ?? []);
  const actors = [
    ...tokens.map(({ actorId }) => actorId),
    ...runners.map(({ actor }) => actor?.replace(/^Actor\./, "")),
  ];
  const [users, messages, tables, changedActors] = await Promise.all([
    fetchAll<Flagged>(User),
    // A writer must know of every card and roll, or it would post one twice or leave a name on it.
    game.user.isGM ? fetchAll<Flagged>(ChatMessage) : [],
    // A route's Save may have landed unanswered.
    game.user.isGM ? fetchAll<Flagged>(RollTable) : [],
    takeActors(new Set(actors.flatMap((id) => (id && game.actors.has(id) ? id : [])))),
    takeSettings(),
  ]);
  takeUnlinked(scenes, changedActors);
  for (const table of tables) takeWhole(table, game.tables);
  takeFlags(users, game.users);
  takeFlags(messages, game.messages);
}

export function adviseReload(cause: unknown): void {
  offerReport(cause ?? "The server did not answer a read after a reconnection.", t("failure.behind"));
}

export function withdrawReloadAdvice(): void {
  withdrawReport(t("failure.behind"));
}
