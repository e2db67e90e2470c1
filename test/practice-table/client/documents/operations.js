// Writes go to the server; documents change only when its answer comes, on this tab as on every other.
import { diffChanges, fieldOf } from "../../common/changes.js";
import { embeddedOf, isField, SCHEMAS } from "../../common/schema.js";
import { duplicate, isEmpty } from "../../common/utils.js";
import { onAnswer, request } from "../connection.js";
import { Hooks, tellNews } from "../hooks.js";
import { documentClasses, game, ui } from "../state.js";
import { refuse, strict } from "../strict.js";
import { fromUuidSync, worldCollections } from "./uuid.js";
import { toWire } from "./wire.js";

function collectionOf(type, parent) {
  if (!parent) return worldCollections[type];
  if (type === "Actor") return new Map([[parent.actor.id, parent.actor]]);
  return parent.getEmbeddedCollection(type);
}

function existing(type, parent, id) {
  const document = collectionOf(type, parent).get(id);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

async function send(action, type, items, { parent, pack, ...options }) {
  if (pack || parent?.pack)
    throw new Error(`You may not ${action} documents in the locked compendium "${pack ?? parent.pack}".`);
  if (!parent && !SCHEMAS[type].collection) throw new Error(`A ${type} needs a parent document.`);
  if (!items.length) return [];
  try {
    return await request("modifyDocument", {
      action,
      type,
      parentUuid: parent?.uuid,
      items,
      options: duplicate(options),
    });
  } catch (error) {
    ui.notifications.error(error.message, { console: false });
    throw error;
  }
}

export async function createDocuments(Class, list, options) {
  const type = Class.documentName;
  const items = [];
  for (const data of list) {
    const wire = toWire(type, data);
    const draft = new Class({ ...wire, _id: options.keepId ? wire._id : null }, { parent: options.parent });
    draft._prepareCreation(wire, options);
    if (Hooks.call(`preCreate${type}`, draft, wire, options, game.userId)) items.push(draft.toObject());
  }
  return send("create", type, items, options);
}

/** An embedded list in an update changes the children that it names and adds the others. */
async function updateChildren(document, wire) {
  for (const [type, field] of embeddedOf(document.documentName)) {
    if (!Array.isArray(wire[field])) continue;
    const known = (child) => document[field].has(child._id);
    const added = wire[field].filter((child) => !known(child));
    await document.updateEmbeddedDocuments(type, wire[field].filter(known));
    await document.createEmbeddedDocuments(type, added, { keepId: true });
  }
}

export async function updateDocuments(Class, list, given) {
  const type = Class.documentName;
  const options = { diff: true, recursive: true, ...given };
  const items = [];
  for (const data of list) {
    const wire = toWire(type, data);
    const document = options.pack ? undefined : existing(type, options.parent, wire._id);
    if (!document) break;
    if (embeddedOf(type).some(([, field]) => field in wire)) await updateChildren(document, wire);
    if (!Hooks.call(`preUpdate${type}`, document, wire, options, game.userId)) continue;
    const fields = Object.entries(wire).filter(([key]) => isField(type, fieldOf(key)));
    const changes = Object.fromEntries(
      fields.map(([key, value]) => [options.recursive ? key : `==${fieldOf(key)}`, value]),
    );
    const diff = options.diff ? diffChanges(document._source, changes) : changes;
    if (!isEmpty(diff)) items.push({ ...diff, _id: document.id });
  }
  return send("update", type, items, options);
}

export async function deleteDocuments(Class, ids, options) {
  const type = Class.documentName;
  const all = options.deleteAll ? [...collectionOf(type, options.parent).keys()] : ids;
  const allowed = (id) => Hooks.call(`preDelete${type}`, existing(type, options.parent, id), options, game.userId);
  return send("delete", type, options.pack ? all : all.filter(allowed), options);
}

onAnswer("readWorld", ({ result }) => result);

export const database = strict("Document.database", {
  /** Fresh copies from the server. The world's collections are left as they are. */
  async get(Class, { query = {}, ...others }) {
    if (!isEmpty(others)) refuse("The practice table's database reads whole documents of the world, by a query alone.");
    const sources = await request("readWorld", { type: Class.documentName });
    const fits = (source) => Object.entries(query).every(([field, value]) => source[field] === value);
    return sources.filter(fits).map((source) => new Class(source));
  },
});

function receive({ action, type, parentUuid, result, options, userId }) {
  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  if (parentUuid && !parent) return [];
  const collection = collectionOf(type, parent);
  const touched = result.flatMap((item) => {
    const document =
      action === "create" ? new documentClasses[type](item, { parent }) : collection.get(item._id ?? item);
    if (!document) return [];
    if (action === "create") collection.set(document.id, document);
    else if (action === "delete") collection.delete(document.id);
    else document._receive(item);
    return [{ document, changes: action === "update" ? item : undefined }];
  });
  for (const { document, changes } of touched) {
    const context = { ...options, action, parent };
    tellNews(type, action, document, changes, context, userId);
    Hooks.callAll(action + type, document, ...(changes ? [changes] : []), context, userId);
  }
  return touched.map(({ document }) => document);
}

export const listenForChanges = () => onAnswer("modifyDocument", receive);
