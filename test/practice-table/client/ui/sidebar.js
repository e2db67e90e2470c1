import { Hooks, onNews } from "../hooks.js";
import { button, element } from "../html.js";
import { game, ui } from "../state.js";
import { strict } from "../strict.js";
import { chat, chatPanel } from "./chat.js";
import { combatTracker } from "./combat-tracker.js";
import {
  actorDirectory,
  compendiumDirectory,
  journalDirectory,
  sceneDirectory,
  tableDirectory,
} from "./directories.js";
import { settingsTab } from "./settings-tab.js";

const TABS = [
  { id: "chat", label: "Chat", glyph: "fa-comments" },
  {
    id: "combat",
    label: "Combat",
    glyph: "fa-shield-halved",
    draw: combatTracker,
    hook: "CombatTracker",
    always: ["Combat", "Combatant", "view"],
  },
  {
    id: "scenes",
    label: "Scenes",
    glyph: "fa-map",
    draw: sceneDirectory,
    hook: "SceneDirectory",
    type: "Scene",
    gm: true,
  },
  { id: "actors", label: "Actors", glyph: "fa-user", draw: actorDirectory, hook: "ActorDirectory", type: "Actor" },
  {
    id: "journal",
    label: "Journal",
    glyph: "fa-book-open",
    draw: journalDirectory,
    hook: "JournalDirectory",
    type: "JournalEntry",
  },
  {
    id: "tables",
    label: "Tables",
    glyph: "fa-table-list",
    draw: tableDirectory,
    hook: "RollTableDirectory",
    type: "RollTable",
  },
  {
    id: "compendium",
    label: "Compendium",
    glyph: "fa-book-atlas",
    draw: compendiumDirectory,
    hook: "CompendiumDirectory",
  },
  { id: "settings", label: "Settings", glyph: "fa-gears", draw: settingsTab, hook: "Settings" },
];

const LISTED = ["name", "img", "folder", "ownership", "active"];

function directoryApp({ id, draw, hook, type, always = [] }, panel) {
  let isFirstRender = true;
  const app = strict(`ui.${id}`, {
    element: panel,
    activate: () => ui.sidebar.changeTab(id),
    async render() {
      panel.replaceChildren(...draw());
      Hooks.callAll(`render${hook}`, app, panel, {}, { isFirstRender });
      isFirstRender = false;
      return app;
    },
  });
  // A change to flags alone does not redraw a directory.
  const follow = (action, document, changes) => (!changes || LISTED.some((key) => key in changes)) && app.render();
  if (type) for (const topic of [type, "Folder"]) onNews(topic, follow);
  for (const topic of always) onNews(topic, app.render);
  return app;
}

export function buildSidebar() {
  const tabs = TABS.filter((tab) => game.user.isGM || !tab.gm).map((tab) => ({
    ...tab,
    panel: element("section", { id: tab.id, class: "sidebar-tab", "aria-label": tab.label }),
    opener: button({
      class: `ui-control icon fa-solid ${tab.glyph}`,
      "data-tab": tab.id,
      "aria-label": tab.label,
      "data-tooltip-text": tab.label,
      onclick: () => changeTab(tab.id),
    }),
  }));

  function changeTab(wanted) {
    for (const { id, panel, opener } of tabs) {
      panel.hidden = id !== wanted;
      opener.ariaPressed = String(id === wanted);
    }
    if (wanted === "settings") ui.settings.render();
    if (wanted === "chat") chat.scrollBottom();
  }

  ui.sidebar = strict("ui.sidebar", { changeTab, expand() {} });
  for (const tab of tabs) {
    if (tab.draw) (ui[tab.id] = directoryApp(tab, tab.panel)).render();
    else tab.panel.append(...chatPanel);
  }
  changeTab("chat");
  const openers = element(
    "nav",
    { id: "sidebar-tabs", "aria-label": "Sidebar tabs" },
    tabs.map((tab) => tab.opener),
  );
  return element(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    openers,
    tabs.map((tab) => tab.panel),
  );
}
