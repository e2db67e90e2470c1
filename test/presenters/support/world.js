// As little of Foundry as the presenters and the writer need: users, one scene, dice, tables and chat messages.
// There are no tokens, actors or game systems, and no network. What needs those is tested in the browser.
import Handlebars from "handlebars";
import { vi } from "vitest";
import { applyChanges } from "../../practice-table/common/changes.js";
import * as CONST from "../../practice-table/common/constants.js";
import { diceConfig } from "../../practice-table/common/dice/config.js";
import { Roll } from "../../practice-table/common/dice/roll.js";
import * as terms from "../../practice-table/common/dice/terms.js";
import * as utils from "../../practice-table/common/utils.js";
import { i18n } from "../../rules/support/phrases.js";
import { ChatMessage, collection, fromUuidSync, readPacks, RollTable } from "./documents.js";
import { DOM } from "./dom.js";

const user = (name) => ({ id: name, name, isGM: name === "Gamemaster", active: true });

const scene = {
  id: "scene",
  name: "Market",
  grid: { distance: 1, units: "m" },
  flags: {},
  tokens: collection(),
  async update(changes) {
    applyChanges(this, utils.duplicate(changes));
    (await import("../../../src/foundry/storage/store")).refreshScene(this);
  },
};

/** With no game system, no markup but a link is known, and the module reads those itself. */
const enrichHTML = async (html) => html;

const notify = (key, { format }) => void game.seat.notices.push(i18n.format(key, format));

Object.assign(globalThis, {
  ...DOM,
  Handlebars,
  Roll,
  CONST,
  CONFIG: { Dice: diceConfig, statusEffects: [{ id: "prone", name: "Prone" }] },
  Actor: class {},
  TokenDocument: class {},
  ChatMessage,
  RollTable,
  fromUuidSync,
  fromUuid: async (uuid) => fromUuidSync(uuid),
  foundry: { utils, dice: { terms }, applications: { ux: { TextEditor: { implementation: { enrichHTML } } } } },
  ui: { notifications: { info: notify, warn: notify, error: notify } },
  game: {
    i18n,
    release: { generation: 14 },
    system: { id: "worldbuilding" },
    users: collection(...["Gamemaster", "Player1", "Player2"].map(user)),
    scenes: collection(scene),
    packs: await readPacks(),
    ...Object.fromEntries(["actors", "combats", "messages", "modules", "tables"].map((name) => [name, collection()])),
    settings: {
      settings: new Map(),
      get: (_module, key) => (["profiles", "prepared", "rulings", "unsavedRoutes"].includes(key) ? [] : false),
      set: async () => {},
    },
  },
});

vi.mock("../../../src/foundry/transport/election", () => ({ isGmConnected: () => true, isWriter: () => true }));
vi.mock("../../../src/ui/parts/panel", () => ({ showPanel: (spec) => game.seat.open(spec) }));

vi.mock("../../../src/foundry/transport/relay", () => ({
  async request(id, body) {
    const { serve } = await import("../../../src/foundry/transport/writer");
    const sender = game.user;
    return game.writer.acting(() => serve(id, utils.duplicate(body), sender, Infinity));
  },
}));
