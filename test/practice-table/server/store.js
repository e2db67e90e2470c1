import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/allowed-html.js";
import { applyChanges } from "../common/changes.js";
import { completeSource, embeddedOf, SCHEMAS, validateSource } from "../common/schema.js";
import { randomID } from "../common/utils.js";
import { isAllowed } from "./permissions.js";

const ALLOWED = { allowedTags: ALLOWED_TAGS, allowedAttributes: ALLOWED_ATTRIBUTES, allowedSchemes: ALLOWED_SCHEMES };

export function tidy(type, data) {
  for (const field of SCHEMAS[type].html ?? []) if (field in data) data[field] = sanitizeHtml(data[field], ALLOWED);
  if (type === "Token")
    for (const axis of ["x", "y"]) if (Number.isFinite(data[axis])) data[axis] = Math.round(data[axis]);
}

function checkNew(type, source, messageTypes) {
  tidy(type, source);
  validateSource(type, source, messageTypes);
  for (const [childType, field] of embeddedOf(type)) for (const child of source[field]) checkNew(childType, child);
}

function find(list, type, id) {
  const source = list.find((one) => one._id === id);
  if (!source) throw new Error(`${type} "${id}" does not exist!`);
  return source;
}

/** Applies one request to the world, wholly or not at all, and returns what every client is told. */
export function modifyWorld(world, user, { action, type, parentUuid, items, options }, messageTypes, { takenId }) {
  const actorOf = (token) => world.actors.find((actor) => actor._id === token.actorId);

  /** The list that holds documents of this type under the parent, and the document whose ownership governs them. */
  function locate() {
    if (!parentUuid) return { list: world[SCHEMAS[type].collection] };
    const [parentType, parentId, , tokenId] = parentUuid.split(".");
    const parent = find(world[SCHEMAS[parentType].collection], parentType, parentId);
    if (!tokenId) return { list: parent[SCHEMAS[parentType].embedded[type]], root: parent };
    const token = find(parent.tokens, "Token", tokenId);
    const root = actorOf(token);
    if (type === "Actor") return { list: [root], root, token };
    const field = SCHEMAS.Actor.embedded[type];
    return { list: (token.delta[field] ??= structuredClone(root[field])), root };
  }

  const { list, root, token } = locate();
  const stamp = { modifiedTime: Date.now(), lastModifiedBy: user._id };
  const stamped = "_stats" in SCHEMAS[type].fields && !token;

  function permit(source, changes) {
    const governing = type === "Token" ? actorOf(source) : (root ?? source);
    if (isAllowed({ user, action, type, source, changes, root: governing, embedded: Boolean(parentUuid) })) return;
    throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${source._id}]`);
  }

  if (action === "create") {
    const taken = new Set(list.map((source) => source._id));
    const sources = items.map((data) => {
      const source = completeSource(type, { ...data, _id: (options.keepId && data._id) || randomID() });
      permit(source);
      checkNew(type, source, messageTypes);
      if (taken.has(source._id) && takenId === "refused")
        throw new Error(`The _id [${source._id}] already exists within the ${type} collection.`);
      taken.add(source._id);
      if (stamped) Object.assign(source._stats, stamp, { createdTime: stamp.modifiedTime });
      return source;
    });
    for (const source of sources) {
      const index = list.findIndex(({ _id }) => _id === source._id);
      list[index < 0 ? list.length : index] = source;
    }
    return sources;
  }

  if (action === "delete") {
    const sources = items.map((id) => find(list, type, id));
    for (const source of sources) permit(source);
    for (const source of new Set(sources)) list.splice(list.indexOf(source), 1);
    return items;
  }

  const updates = items.map((changes) => {
    const source = find(list, type, changes._id);
    permit(source, changes);
    tidy(type, changes);
    if (stamped) changes._stats = { ...changes._stats, ...stamp };
    const next = applyChanges({ ...source }, changes);
    validateSource(type, next, messageTypes);
    return { source, changes, next };
  });
  for (const { source, changes, next } of updates) {
    if (token) applyChanges(token.delta, changes);
    else list[list.indexOf(source)] = next;
  }
  return items;
}
