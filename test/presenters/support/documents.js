// Tables and chat messages for the presenters' world. They are stored by the practice table's server, so that their
// HTML is cleaned as it is in a browser test.
import { fileURLToPath } from "node:url";
import { applyChanges } from "../../practice-table/common/changes.js";
import { completeSource } from "../../practice-table/common/schema.js";
import { duplicate, randomID } from "../../practice-table/common/utils.js";
import { readModule } from "../../practice-table/server/package.js";
import { modifyWorld, tidy } from "../../practice-table/server/store.js";

export const collection = (...items) =>
  Object.defineProperties(items, {
    contents: { value: items },
    size: { get: () => items.length },
    get: { value: (id) => items.find((item) => item.id === id) },
    has: { value: (id) => items.some((item) => item.id === id) },
  });

const stored = { tables: [] };
const GM = { _id: "Gamemaster", role: 4 };

function store(type, items, parentUuid) {
  const request = { action: "create", type, parentUuid, items: duplicate(items), options: {} };
  return modifyWorld(stored, GM, request, [], {});
}

export class RollTable {
  results = collection();

  constructor({ results, ...source }, pack) {
    const uuid = `${pack ? `Compendium.${pack}.` : ""}RollTable.${source._id}`;
    Object.assign(this, source, { id: source._id, uuid, pack });
    this.#adopt(results);
  }

  #adopt(rows) {
    this.results.push(...rows.map((row) => ({ ...row, id: row._id, parent: this })));
  }

  static async create(data) {
    const table = new RollTable(store("RollTable", [data])[0]);
    game.tables.push(table);
    return table;
  }

  async createEmbeddedDocuments(type, rows) {
    this.#adopt(store(type, rows, this.uuid));
  }
}

/** The module's packs of tables, as they were last built. */
export async function readPacks() {
  const { packs } = await readModule(fileURLToPath(new URL("../../..", import.meta.url)), { version: "14.366" });
  const packOf = ({ metadata: { id, type, label }, documents }) => {
    const index = collection(...documents.map((source) => new RollTable(completeSource(type, source), id)));
    return { id, collection: id, documentName: type, title: label, visible: true, index };
  };
  return collection(...packs.filter(({ metadata }) => metadata.type === "RollTable").map(packOf));
}

export function fromUuidSync(uuid) {
  const [, pack, id] = /^(?:Compendium\.([^.]+\.[^.]+)\.)?(?:RollTable\.)?(\w+)$/.exec(uuid) ?? [];
  return (pack ? game.packs.get(pack)?.index : game.tables)?.get(id) ?? null;
}

export class ChatMessage {
  static async createDocuments(messages) {
    for (const data of duplicate(messages)) {
      const id = data._id ?? randomID();
      tidy("ChatMessage", data);
      game.messages.push(Object.assign(new ChatMessage(), completeSource("ChatMessage", data), { id }));
    }
  }

  static async updateDocuments(updates) {
    for (const changes of duplicate(updates)) {
      tidy("ChatMessage", changes);
      applyChanges(game.messages.get(changes._id), changes);
    }
  }

  toObject() {
    return duplicate(this);
  }
}
