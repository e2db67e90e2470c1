import { applyChanges } from "./changes.js";
import { DEFAULT_TOKEN } from "./constants.js";
import { randomID } from "./utils.js";

const IMAGE_PATH = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

const filed = { folder: null, sort: 0, ownership: { default: 0 }, _stats: {} };
const tokenLooks = {
  name: "",
  displayName: 0,
  actorLink: false,
  width: 1,
  height: 1,
  texture: { src: DEFAULT_TOKEN },
  disposition: -1,
  rotation: 0,
};

/** For each kind of document: its world collection, its fields with their defaults, and what it embeds. */
export const SCHEMAS = {
  User: {
    collection: "users",
    fields: { name: "", role: 1, color: "#888888", avatar: DEFAULT_TOKEN, character: null, _stats: {} },
  },
  Folder: {
    collection: "folders",
    fields: { name: "", type: "", folder: null, color: null, sort: 0, sorting: "a", _stats: {} },
  },
  Actor: {
    collection: "actors",
    fields: { name: "", type: "", img: DEFAULT_TOKEN, system: {}, prototypeToken: tokenLooks, ...filed },
    embedded: { Item: "items", ActiveEffect: "effects" },
  },
  ActiveEffect: { fields: { name: "", disabled: false, statuses: [], changes: [], system: {}, _stats: {} } },
  Item: { collection: "items", fields: { name: "", type: "", img: "icons/svg/item-bag.svg", system: {}, ...filed } },
  Scene: {
    collection: "scenes",
    fields: {
      name: "",
      active: false,
      navigation: true,
      navName: "",
      width: 4000,
      height: 3000,
      padding: 0.25,
      grid: { type: 1, size: 100, distance: 5, units: "ft" },
      ...filed,
    },
    embedded: { Token: "tokens" },
  },
  Token: {
    fields: {
      ...tokenLooks,
      actorId: null,
      delta: {},
      x: 0,
      y: 0,
      elevation: 0,
      sort: 0,
      hidden: false,
      locked: false,
    },
    unnamed: true,
  },
  Combat: {
    collection: "combats",
    fields: { type: "base", system: {}, scene: null, active: false, round: 0, turn: null, sort: 0, _stats: {} },
    embedded: { Combatant: "combatants" },
    unnamed: true,
  },
  Combatant: {
    fields: {
      type: "base",
      system: {},
      actorId: null,
      tokenId: null,
      sceneId: null,
      name: "",
      img: null,
      initiative: null,
      hidden: false,
      defeated: false,
      group: null,
      _stats: {},
    },
    unnamed: true,
  },
  RollTable: {
    collection: "tables",
    fields: {
      name: "",
      img: "icons/svg/d20-grey.svg",
      description: "",
      formula: "",
      replacement: true,
      displayRoll: true,
      ...filed,
    },
    embedded: { TableResult: "results" },
    html: ["description"],
  },
  TableResult: {
    fields: {
      type: "text",
      name: "",
      description: "",
      img: null,
      documentUuid: null,
      weight: 1,
      range: [],
      drawn: false,
      _stats: {},
    },
    html: ["description"],
    retired: ["text", "documentId", "documentCollection"],
    unnamed: true,
  },
  JournalEntry: {
    collection: "journal",
    fields: { name: "", ...filed },
    embedded: { JournalEntryPage: "pages" },
  },
  JournalEntryPage: {
    fields: {
      name: "",
      type: "text",
      title: { show: true, level: 1 },
      text: { format: 1, content: "" },
      src: null,
      sort: 0,
      ownership: { default: -1 },
      _stats: {},
    },
  },
  Macro: {
    collection: "macros",
    fields: { name: "", type: "chat", scope: "global", command: "", img: "icons/svg/dice-target.svg", ...filed },
  },
  ChatMessage: {
    collection: "messages",
    fields: {
      type: "base",
      system: {},
      style: 0,
      author: null,
      timestamp: null,
      title: "",
      flavor: "",
      content: "",
      speaker: { scene: null, actor: null, token: null },
      whisper: [],
      blind: false,
      rolls: [],
      sound: null,
      _stats: {},
    },
    html: ["content", "flavor"],
    retired: ["user"],
    unnamed: true,
  },
  Setting: { collection: "settings", fields: { key: "", value: "null", user: null, _stats: {} }, unnamed: true },
};

export const embeddedOf = (type) => Object.entries(SCHEMAS[type].embedded ?? {});
export const isField = (type, field) => field === "flags" || Object.hasOwn(SCHEMAS[type].fields, field);

/** A whole source: defaults filled in, unknown fields dropped, and an id for every embedded document. */
export function completeSource(type, data) {
  const known = Object.fromEntries(Object.entries(data).filter(([key, v]) => isField(type, key) && v !== undefined));
  const source = applyChanges({ _id: data._id ?? null, ...structuredClone(SCHEMAS[type].fields), flags: {} }, known);
  for (const [childType, field] of embeddedOf(type)) {
    source[field] = (data[field] ?? []).map((child) =>
      completeSource(childType, { ...child, _id: child._id ?? randomID() }),
    );
  }
  return source;
}

export function validateSource(type, source, messageTypes = []) {
  const refuse = (why) => {
    throw new Error(`${type} validation errors: ${why}`);
  };
  const isId = (id) => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
  if (!isId(source._id)) refuse(`_id "${source._id}" must be 16 letters or digits`);
  if (!SCHEMAS[type].unnamed && !String(source.name ?? "").trim()) refuse("name may not be blank");
  if (type === "ChatMessage") {
    if (!["base", ...messageTypes].includes(source.type)) refuse(`"${source.type}" is not a valid type`);
    if (![0, 1, 2, 3].includes(source.style)) refuse(`"${source.style}" is not a valid style`);
    const { scene, actor, token } = source.speaker;
    const ids = [source.author, ...source.whisper, ...[scene, actor, token].filter(Boolean)];
    if (!ids.every(isId)) refuse("author, whisper and speaker hold ids");
    if (!source.rolls.every((roll) => JSON.parse(roll).evaluated)) refuse("rolls must be evaluated");
  }
  if (type === "Combat" && source.scene !== null && !isId(source.scene)) refuse("scene holds an id");
  if (type === "Combatant" && ![source.actorId, source.tokenId, source.sceneId].filter(Boolean).every(isId))
    refuse("actorId, tokenId and sceneId hold ids");
  if (type === "Token" && ![source.x, source.y].every(Number.isFinite)) refuse("x and y must be numbers");
  if (["RollTable", "TableResult"].includes(type) && source.img && !IMAGE_PATH.test(source.img))
    refuse("img does not have a valid file extension");
  if (type === "TableResult") {
    if (typeof source.name !== "string") refuse("name must be a string");
    const [low, high] = source.range;
    if (source.range.length !== 2 || !source.range.every(Number.isInteger) || low > high)
      refuse("range must be two ascending integers");
    if (!["text", "document"].includes(source.type)) refuse(`"${source.type}" is not a valid type`);
    if (!(Number.isInteger(source.weight) && source.weight > 0)) refuse("weight must be a positive integer");
  }
}
