import { SCHEMAS } from "../../common/schema.js";
import { mergeObject } from "../../common/utils.js";
import { socket } from "../connection.js";
import { Hooks, tellNews } from "../hooks.js";
import { canvas, documentClasses, game } from "../state.js";
import "./actor.js";
import "./chat-message.js";
import { Collection } from "./collection.js";
import { listenForChanges } from "./operations.js";
import "./combat.js";
import "./others.js";
import { CompendiumCollection } from "./packs.js";
import "./roll-table.js";
import "./scene.js";
import { activeUserIds } from "./user.js";
import { worldCollections } from "./uuid.js";

class WorldCollection extends Collection {
  constructor(documentName, sources) {
    super();
    this.documentName = documentName;
    for (const source of sources) this.set(source._id, new this.documentClass(source));
  }

  get documentClass() {
    return documentClasses[this.documentName];
  }

  fromCompendium(document, { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {}) {
    const data = document.toObject?.() ?? structuredClone(document);
    if (document.pack) data._stats = { ...data._stats, compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(mergeObject(data, changes), options);
  }
}

class Users extends WorldCollection {
  get current() {
    return game.user;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return canvas.ready ? this.viewed : this.active;
  }
}

class Combats extends WorldCollection {
  /** Those of the current scene, and those of none. */
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active() {
    return this.combats.find((combat) => combat.active);
  }

  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}

/** Builds the world's documents, and follows the server's changes from then on. */
export function openWorld({ world, packs, activeUserIds: present }) {
  for (const [type, { collection }] of Object.entries(SCHEMAS)) {
    if (!collection) continue;
    worldCollections[type] = new ({ User: Users, Scene: Scenes, Combat: Combats }[type] ?? WorldCollection)(
      type,
      world[collection],
    );
    if (type !== "Setting") game[collection] = worldCollections[type];
  }
  game.user = game.users.get(game.userId);
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  game.packs = new Collection(packs.map((pack) => [pack.metadata.id, new CompendiumCollection(pack)]));
  for (const id of present) activeUserIds.add(id);

  listenForChanges();
  socket.on("userActivity", (userId, active) => {
    if (userId === game.userId) return;
    activeUserIds[active ? "add" : "delete"](userId);
    tellNews("presence");
    Hooks.callAll("userConnected", game.users.get(userId), active);
  });
}
