import { announce, createApi } from "./foundry/api";
import { captureRoll } from "./foundry/capture";
import { hideRollCount, setCardRenderer, tidyCards, watchCards } from "./foundry/chat";
import { isCurrent, watchConnection } from "./foundry/connection";
import { claimWriting, heardFrom } from "./foundry/election";
import { notify, t } from "./foundry/i18n";
import { MODULE_ID } from "./foundry/module";
import { askWhoIsHere, openRelay } from "./foundry/relay";
import { registerSettings } from "./foundry/settings";
import { everyStored, isSound, onStoreChange, refreshScene, runningChases, type StoreChange } from "./foundry/store";
import { afterChange, afterElection } from "./foundry/upkeep";
import { watchRunners } from "./foundry/world-watch";
import { serve } from "./foundry/writer";
import { bindCard, renderCard } from "./ui/card";
import { chatMenuEntries } from "./ui/chat-menu";
import { addSidebarButton, addTokenTool, launch, registerKeybinding, repaintWindows, tracker } from "./ui/launcher";
import { repaintLists } from "./ui/panel";
import { ProfileEditor } from "./ui/profile-editor";

function refreshScenes(): void {
  for (const scene of game.scenes) refreshScene(scene);
}

function reportDamage({ after }: StoreChange): void {
  if (game.user.isGM && after && !isSound(after))
    notify("warn", t("damage.report", { scene: after.scene.name, cause: after.problem }));
}

Hooks.once("init", () => {
  registerSettings();
  registerKeybinding();
  game.settings.registerMenu(MODULE_ID, "profileEditor", {
    name: "CHASE_TRACKER.settings.profiles.name",
    label: "CHASE_TRACKER.settings.profiles.label",
    hint: "CHASE_TRACKER.settings.profiles.hint",
    icon: "fa-solid fa-dice",
    type: ProfileEditor,
    restricted: true,
  });
  setCardRenderer(renderCard);
  game.modules.get(MODULE_ID).api = createApi(launch);
});

function afterGmChange(): void {
  afterElection();
  tracker().repaint();
}

// Read before `ready`, so that other modules find the chases when theirs runs.
Hooks.once("setup", refreshScenes);

Hooks.once("ready", () => {
  refreshScenes();
  for (const name of ["createScene", "updateScene", "deleteScene"] as const)
    Hooks.on(name, (scene: Scene.Implementation) => {
      // Until a tab has caught up after a dropped connection, its log has holes that would pass for damage.
      if (isCurrent()) refreshScene(scene as Scene.Stored);
    });
  for (const listener of [afterChange, announce, reportDamage, repaintLists]) onStoreChange(listener);
  onStoreChange((change) => tracker().follow(change));
  for (const after of everyStored()) reportDamage({ after });
  watchCards();
  watchRunners(({ id }) => {
    tidyCards(id);
    repaintLists();
    tracker().repaint();
  });
  watchConnection(() => {
    refreshScenes();
    askWhoIsHere();
  });
  Hooks.on("updateUser", afterElection);
  Hooks.on("userConnected", ({ id, isGM }) => {
    heardFrom.delete(id ?? "");
    if (isGM) afterGmChange();
  });
  Hooks.on("createChatMessage", (message) => {
    if (captureRoll(message as ChatMessage.Stored)) tracker().repaint();
  });
  openRelay(serve, afterGmChange);
  claimWriting();
  if (runningChases().length > 0) void tracker().open();
});

Hooks.on("getSceneControlButtons", addTokenTool);
Hooks.on("renderSceneDirectory", (_directory, html) => addSidebarButton(html));
Hooks.on("renderChatMessageHTML", (message, html) => {
  bindCard(message, html, launch);
  hideRollCount(message, html);
});
for (const name of ["createScene", "deleteScene"] as const) Hooks.on(name, repaintWindows);
Hooks.on("getChatMessageContextOptions", (_log, entries) => void entries.push(...chatMenuEntries()));
