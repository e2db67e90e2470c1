import { fixDice, manualEntry, seedDice } from "../common/dice/config.js";
import { audio } from "./audio.js";
import { clipboard } from "./clipboard.js";
import { gameSocket, socket } from "./connection.js";
import { installDiceSoNice } from "./dice-so-nice.js";
import { Collection } from "./documents/collection.js";
import { openWorld } from "./documents/world.js";
import { installGlobals } from "./globals.js";
import { Hooks } from "./hooks.js";
import { i18n, loadTranslations } from "./i18n.js";
import { keybindings, listenForKeys } from "./keybindings.js";
import { installMidiQol } from "./midi-qol.js";
import { MODE_KEY, modeName } from "./modes.js";
import { loadSettings, settings } from "./settings.js";
import { CONFIG, config, documentClasses, game, practiceTable, query, system } from "./state.js";
import { fault, strict } from "./strict.js";
import { modeSelect } from "./ui/chat.js";
import { buildInterface } from "./ui/interface.js";
import { tooltip } from "./ui/tooltip.js";

const { manifest, release, userId } = config;

/** What `init` may use. There is no user and there are no documents yet. */
function prepareGame() {
  const { id, title, version, primaryTokenAttribute } = system;
  const module = strict(`game.modules.get("${manifest.id}")`, { flags: {}, ...manifest, active: true }, ["api"]);
  Object.assign(game, {
    ...{ userId, user: null, i18n, settings, keybindings, audio, tooltip, clipboard, socket: gameSocket },
    version: release.version,
    release: strict("game.release", release),
    system: strict("game.system", { id, title, version, primaryTokenAttribute }),
    world: strict("game.world", { id: "practice", title: "Practice table" }),
    modules: new Collection([[manifest.id, module]]),
  });
  const onChange = (mode) => (modeSelect.value = mode);
  settings.register("core", MODE_KEY, { type: String, default: modeName("public"), onChange });
  settings.register("core", "diceConfiguration", {
    type: Object,
    default: {},
    onChange: ({ d20 }) => (manualEntry.isChosen = d20 === "manual"),
  });
  settings.register("core", "noCanvas", { type: Boolean, default: query.get("canvas") === "off" });
}

/** Connects, and keeps the server's news waiting until `replay` is called. */
async function connect() {
  const held = [];
  const hold = (...message) => message[0] !== "world" && held.push(message);
  socket.onAny(hold);
  const snapshot = await new Promise((resolve) => socket.once("world", resolve).connect());
  return {
    snapshot,
    replay() {
      socket.offAny(hold);
      const news = held.filter(([event]) => !event.startsWith("module."));
      for (const [event, ...args] of news) for (const listener of socket.listeners(event)) listener(...args);
    },
  };
}

globalThis.practiceTable = Object.assign(practiceTable, {
  fixDice,
  seedDice,
  holdDice: () => void (manualEntry.wait = new Promise((resolve) => (practiceTable.releaseDice = resolve))),
});

config.problems.forEach(fault);
installGlobals();
await system.init();
for (const name of Object.keys(documentClasses)) documentClasses[name] = CONFIG[name].documentClass;
for (const script of manifest.esmodules ?? []) {
  await import(/* @vite-ignore */ new URL(`modules/${manifest.id}/${script}`, document.baseURI).href).catch((error) =>
    fault(`Cannot load ${script}: ${error.stack}`),
  );
}
if (config.diceSoNice) installDiceSoNice(config.diceSoNice);
if (config.midiQol) installMidiQol();

const { snapshot, replay } = await connect();
prepareGame();
loadSettings(snapshot.world.settings);
Hooks.callAll("init");
listenForKeys();
await loadTranslations();
Hooks.callAll("i18nInit");
openWorld(snapshot);
replay();
Hooks.callAll("setup");
await buildInterface();
game.ready = true;
Hooks.callAll("ready");
