import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.js";
import { getProperty, setProperty } from "../../common/utils.js";
import { onAnswer, request } from "../connection.js";
import { documentClasses, game } from "../state.js";
import { Collection } from "./collection.js";

onAnswer("readPack", (message) => message.result);

/** A locked pack. It holds only the documents that have been asked for. */
export class CompendiumCollection extends Collection {
  index = new Collection();
  locked = true;

  constructor({ metadata, index }) {
    super();
    this.metadata = metadata;
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  get collection() {
    return this.metadata.id;
  }

  get documentName() {
    return this.metadata.type;
  }

  get documentClass() {
    return documentClasses[this.documentName];
  }

  get title() {
    return this.metadata.label;
  }

  get visible() {
    return this.getUserLevel(game.user) >= LEVELS.OBSERVER;
  }

  getUserLevel(user = game.user) {
    const granted = Object.entries(this.metadata.ownership).filter(([role]) => user.hasRole(role));
    return Math.max(LEVELS.NONE, ...granted.map(([, level]) => LEVELS[level]));
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] } = {}) {
    for (const source of await this.#read()) {
      for (const field of fields) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(this.index.get(source._id), field, value);
      }
    }
    return this.index;
  }

  async getDocument(id) {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query = {}) {
    const fits = (source) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? wanted.includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return (await this.#read()).filter(fits).map((source) => {
      if (!this.has(source._id)) this.set(source._id, new this.documentClass(source, { pack: this.collection }));
      return this.get(source._id);
    });
  }

  #read() {
    return request("readPack", { pack: this.collection });
  }
}
