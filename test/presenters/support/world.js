// As little of Foundry as the presenters and the writer need: users, one scene and dice. There are no tokens, actors or
// tables, no network and no chat log. What needs those is tested in the browser.
import Handlebars from "handlebars";
import { vi } from "vitest";
import terrains from "../../fixtures/terrains.json";
import { applyChanges } from "../../practice-table/common/changes.js";
import * as CONST from "../../practice-table/common/constants.js";
import { randomFace } from "../../practice-table/common/dice/config.js";
import { Roll } from "../../practice-table/common/dice/roll.js";
import * as terms from "../../practice-table/common/dice/terms.js";
import * as utils from "../../practice-table/common/utils.js";
import { i18n } from "../../rules/support/phrases.js";

const collection = (...items) =>
  Object.assign(items, {
    contents: items,
    get: (id) => items.find((item) => item.id === id),
    has: (id) => items.some((item) => item.id === id),
  });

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

Object.assign(globalThis, {
  Handlebars,
  Roll,
  CONST,
  CONFIG: { statusEffects: [{ id: "prone", name: "Prone" }] },
  Actor: class {},
  TokenDocument: class {},
  foundry: { utils, dice: { terms } },
  game: {
    i18n,
    release: { generation: 14 },
    system: { id: "worldbuilding" },
    users: collection(...["Gamemaster", "Player1", "Player2"].map(user)),
    scenes: collection(scene),
    ...Object.fromEntries(["actors", "messages", "modules", "packs", "tables"].map((name) => [name, collection()])),
    settings: {
      get: (_module, key) => (["profiles", "prepared", "unsavedRoutes"].includes(key) ? [] : false),
      set: async () => {},
    },
  },
});

vi.mock("../../../src/foundry/transport/election", () => ({ isGmConnected: () => true, isWriter: () => true }));
vi.mock("../../../src/foundry/chat/cards", () => ({ postCard: () => {} }));
vi.mock("../../../src/ui/parts/panel", () => ({ showPanel: (spec) => game.seat.open(spec) }));

vi.mock("../../../src/foundry/transport/relay", () => ({
  async request(id, body) {
    const { serve } = await import("../../../src/foundry/transport/writer");
    const sender = game.user;
    return game.writer.acting(() => serve(id, utils.duplicate(body), sender, Infinity));
  },
}));

vi.mock("../../../src/foundry/tables/terrains", async (original) => ({
  ...(await original()),
  findTable: async () => undefined,
  async resolveTerrain(wanted) {
    const { id, name } = terrains.find((terrain) => wanted.includes(terrain.id));
    return { uuid: `Compendium.chase-tracker.terrains.RollTable.${`chase${id}`.padEnd(16, "0")}`, name, kind: id };
  },
}));

vi.mock("../../../src/foundry/tables/draw", () => ({
  async drawObstacle({ terrain }) {
    const { die, rows } = terrains.find(({ id }) => id === terrain.kind);
    const face = randomFace(die);
    const { name, hide } = rows.find(({ range: [low, high] }) => face >= low && face <= high);
    return { name, hide };
  },
}));
