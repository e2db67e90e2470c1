import { duplicate } from "../common/utils.js";
import { worldCollections } from "./documents/uuid.js";
import { Hooks, onNews } from "./hooks.js";
import { config, documentClasses, game } from "./state.js";
import { refuse, strict } from "./strict.js";

const registered = new Map();
const menus = new Map();

/** World and user settings can be read in `init`, before any document exists. Later, only the documents count. */
let firstSources = [];
const stored = () => worldCollections.Setting?.map((setting) => setting._source) ?? firstSources;

// Each user has a browser of their own, even when two of them share a page.
const localKey = (id) => `${config.userId}:${id}`;
const ownerOf = (setting) => (setting.scope === "user" ? config.userId : null);
const recordOf = (setting) => stored().find((one) => one.key === setting.id && one.user === ownerOf(setting));

function lookUp(namespace, key) {
  return registered.get(`${namespace}.${key}`) ?? refuse(`"${namespace}.${key}" is not a registered game setting`);
}

function read(setting) {
  const json = setting.scope === "client" ? localStorage.getItem(localKey(setting.id)) : recordOf(setting)?.value;
  const value = json ? JSON.parse(json) : (setting.default ?? null);
  return value !== null && [String, Number, Boolean].includes(setting.type) ? setting.type(value) : value;
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  storage: strict("game.settings.storage", {
    get: (scope) => (scope === "world" ? worldCollections.Setting : refuse("Only the world's storage is imitated.")),
  }),

  register(namespace, key, data) {
    const id = `${namespace}.${key}`;
    const scope = ["world", "user"].includes(data.scope) ? data.scope : "client";
    registered.set(id, { ...data, id, namespace, key, scope });
  },

  registerMenu(namespace, key, data) {
    if (typeof data.type?.prototype?.render !== "function") refuse("A settings menu needs an ApplicationV2 class.");
    menus.set(`${namespace}.${key}`, { ...data, namespace, key: `${namespace}.${key}` });
  },

  get: (namespace, key) => read(lookUp(namespace, key)),

  async set(namespace, key, value) {
    const setting = lookUp(namespace, key);
    const json = JSON.stringify(value ?? setting.default ?? null);
    if (setting.scope === "client") {
      if (localStorage.getItem(localKey(setting.id)) === json) return read(setting);
      localStorage.setItem(localKey(setting.id), json);
      setting.onChange?.(read(setting), {});
      Hooks.callAll("clientSettingChanged", setting.id, read(setting), {});
      return read(setting);
    }
    if (!game.ready) refuse(`The setting ${setting.id} cannot be saved before the game is ready.`);
    const { Setting } = documentClasses;
    const record = recordOf(setting);
    if (record) await Setting.updateDocuments([{ _id: record._id, value: json }]);
    else await Setting.create({ key: setting.id, user: ownerOf(setting), value: json });
    return read(setting);
  },
});

export function loadSettings(sources) {
  firstSources = duplicate(sources);
}

onNews("Setting", (action, document, changes, options, userId) => {
  if (action === "delete") return;
  const setting = registered.get(document.key);
  if (setting && document.user === ownerOf(setting)) setting.onChange?.(read(setting), options, userId);
});
