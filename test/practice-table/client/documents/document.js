import { applyChanges, diffChanges } from "../../common/changes.js";
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.js";
import { completeSource, embeddedOf, SCHEMAS } from "../../common/schema.js";
import { deepClone, getProperty } from "../../common/utils.js";
import { sheetFor } from "../applications/sheets.js";
import { config, documentClasses, game, isV14 } from "../state.js";
import { refuse, strictClass } from "../strict.js";
import { saveDataToFile } from "../html.js";
import { Collection } from "./collection.js";
import { createDocuments, database, deleteDocuments, updateDocuments } from "./operations.js";
import { fromUuid } from "./uuid.js";
import { ForcedDeletion, toWire } from "./wire.js";

function checkScope(scope) {
  if (["core", "world", config.system].includes(scope) || game.modules.get(scope)?.active) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export class Document {
  #children = {};
  #parent;
  #pack;
  #sheet;

  constructor(data = {}, { parent = null, pack = null } = {}) {
    this.#parent = parent;
    this.#pack = pack ?? parent?.pack ?? null;
    for (const [type] of embeddedOf(this.documentName)) this.#children[type] = new Collection();
    this._reset(toWire(this.documentName, data));
  }

  static get implementation() {
    return documentClasses[this.documentName];
  }

  static get database() {
    return database;
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(list = [], options = {}) {
    return createDocuments(this.implementation, list, { ...options });
  }

  static updateDocuments(list = [], options = {}) {
    return updateDocuments(this.implementation, list, options);
  }

  static deleteDocuments(ids = [], options = {}) {
    return deleteDocuments(this.implementation, ids, options);
  }

  static async fromDropData({ data, uuid }) {
    const document = data ? new this(data) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    if (document.documentName !== this.documentName)
      throw new Error(`Invalid Document type '${document.documentName}'.`);
    return document;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get id() {
    return this._source._id;
  }

  get parent() {
    return this.#parent;
  }

  get pack() {
    return this.#pack;
  }

  get inCompendium() {
    return Boolean(this.#pack);
  }

  get isEmbedded() {
    return Boolean(this.#parent);
  }

  get uuid() {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${holder ? `${holder}.` : ""}${this.documentName}.${this.id}`;
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet() {
    return (this.#sheet ??= sheetFor(this));
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user = game.user) {
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    const { ownership } = this._source;
    const level = ownership?.[user.id] ?? ownership?.default ?? LEVELS.INHERIT;
    const inherits = level === LEVELS.INHERIT || ["Item", "ActiveEffect"].includes(this.documentName);
    return inherits && this.parent ? this.parent.getUserLevel(user) : Math.max(level, LEVELS.NONE);
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const needed = LEVELS[permission] ?? permission;
    return exact ? level === needed : level >= needed;
  }

  canUserModify(user, action) {
    return action === "update" ? this.testUserPermission(user, "OWNER") : user.isGM;
  }

  async update(data = {}, options = {}) {
    const { parent, pack } = this;
    return (await this.constructor.updateDocuments([{ ...data, _id: this.id }], { ...options, parent, pack }))[0];
  }

  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  updateSource(data = {}, { recursive = true } = {}) {
    const wire = toWire(this.documentName, data);
    for (const [type, field] of embeddedOf(this.documentName)) {
      if (!(field in wire)) continue;
      if (recursive) refuse(`The practice table can only replace a source's ${field}, and not merge into them.`);
      this.#fill(type, wire[field]);
      delete wire[field];
    }
    const fields = Object.entries(wire);
    const changes = Object.fromEntries(fields.map(([key, value]) => [recursive ? key : `==${key}`, value]));
    const diff = diffChanges(this._source, changes);
    applyChanges(this._source, diff);
    return diff;
  }

  clone(data = {}, { save = false, keepId = false, ...options } = {}) {
    const source = applyChanges(this.toObject(), toWire(this.documentName, data));
    if (!keepId) source._id = null;
    const context = { parent: this.parent, pack: this.pack };
    return save
      ? this.constructor.create(source, { ...options, ...context, keepId })
      : new this.constructor(source, context);
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(isV14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]*$/, "-=$&")]: null });
  }

  getEmbeddedCollection(type) {
    return this.#children[type] ?? refuse(`${type} is not embedded in a ${this.documentName} on the practice table.`);
  }

  getEmbeddedDocument(type, id, options) {
    return this.getEmbeddedCollection(type).get(id, options);
  }

  #childClass(type) {
    this.getEmbeddedCollection(type);
    return documentClasses[type];
  }

  async createEmbeddedDocuments(type, list, options) {
    return this.#childClass(type).createDocuments(list, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(type, list, options) {
    return this.#childClass(type).updateDocuments(list, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(type, ids, options) {
    return this.#childClass(type).deleteDocuments(ids, { ...options, parent: this });
  }

  toObject() {
    const source = deepClone(this._source);
    for (const [type, field] of embeddedOf(this.documentName)) source[field] = this.#children[type].toJSON();
    return source;
  }

  toJSON() {
    return this.toObject();
  }

  /** A file for another world, without what only this one knows. */
  exportToJSON() {
    const { _id, folder, sort, ownership, ...data } = this.toObject();
    saveDataToFile(JSON.stringify(data, null, 2), "text/json", `fvtt-${this.documentName}.json`);
  }

  /** This document keeps its id, and takes all else from the file. */
  async importFromJSON(json) {
    const data = JSON.parse(json);
    for (const [type] of embeddedOf(this.documentName))
      await this.deleteEmbeddedDocuments(type, [], { deleteAll: true });
    await this.update(data, { diff: false, recursive: false });
    return this;
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  /** Replaces the whole source and all embedded documents. */
  _reset(data) {
    this._source = completeSource(this.documentName, data);
    for (const [type, field] of embeddedOf(this.documentName)) {
      this.#fill(type, this._source[field]);
      delete this._source[field];
    }
  }

  #fill(type, sources) {
    const children = this.#children[type];
    children.clear();
    for (const child of sources) children.set(child._id, new documentClasses[type](child, { parent: this }));
  }

  _receive(changes) {
    applyChanges(this._source, changes);
  }

  /** Fills in what a new document takes from its creator. */
  _prepareCreation() {}
}

strictClass(Document);

/** Gives a class its name and a read-only property for each field that it does not read in its own way. */
export function defineDocument(documentName, Class) {
  Class.documentName = documentName;
  documentClasses[documentName] = Class;
  const define = (name, get) => name in Class.prototype || Object.defineProperty(Class.prototype, name, { get });
  for (const field of ["_id", "flags", ...Object.keys(SCHEMAS[documentName].fields)]) {
    define(field, function () {
      const value = this._source?.[field];
      return field === "folder" ? (game.folders.get(value) ?? null) : value;
    });
  }
  for (const [type, field] of embeddedOf(documentName)) {
    define(field, function () {
      return this.getEmbeddedCollection(type);
    });
  }
}
