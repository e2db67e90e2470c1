import { SCHEMAS } from "../../common/schema.js";
import { game } from "../state.js";

/** World collections by document name. */
export const worldCollections = {};

function descend(start, path) {
  let document = start;
  for (let at = 0; document && at < path.length; at += 2) {
    const [type, id] = path.slice(at);
    if (document.documentName === "Token" && type === "Actor") document = document.actor;
    else document = SCHEMAS[document.documentName].embedded?.[type] && document.getEmbeddedCollection(type).get(id);
  }
  return document ?? null;
}

function inPack(parts) {
  const [, scope, name, ...rest] = parts;
  const [id, ...path] = rest[0] in SCHEMAS ? rest.slice(1) : rest;
  return { pack: game.packs.get(`${scope}.${name}`), id, path };
}

/** For a pack's document that has not been loaded, this gives only its index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (typeof uuid !== "string") return null;
  const parts = uuid.split(".");
  if (parts[0] !== "Compendium") return descend(worldCollections[parts[0]]?.get(parts[1]), parts.slice(2));
  const { pack, id, path } = inPack(parts);
  if (path.length && strict) throw new Error(`fromUuidSync cannot reach the embedded document "${uuid}".`);
  return path.length ? null : (pack?.get(id) ?? pack?.index.get(id) ?? null);
}

export async function fromUuid(uuid) {
  if (typeof uuid !== "string" || !uuid.startsWith("Compendium.")) return fromUuidSync(uuid);
  const { pack, id, path } = inPack(uuid.split("."));
  return descend(await pack?.getDocument(id), path);
}
