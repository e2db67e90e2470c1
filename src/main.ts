import { watchRunners } from "./foundry/actors/world-watch";
import { announce, createApi } from "./foundry/api";
import { watchScale } from "./foundry/canvas/scene-scale";
import { followOnScene, watchViewing } from "./foundry/canvas/token-map";
import { watchRolls } from "./foundry/chat/capture";
import { setCardRenderer } from "./foundry/chat/card-writes";
import { hideRollCount, watchCards } from "./foundry/chat/cards";
import { watchDeletions } from "./foundry/chat/deleted-cards";
import { reportFailure, watchFailures } from "./foundry/failures";
import { loadGmToolsWith } from "./foundry/gm-tools";
import { notify, t } from "./foundry/i18n";
import { flagsOf, MODULE_ID } from "./foundry/module";
import { showOneGhost } from "./foundry/rolls/dice-so-nice";
import { watchPrepared } from "./foundry/storage/prepared";
import { registerSettings } from "./foundry/storage/settings";
import { everyRead, onStoreChange, refreshScene, type StoreChange } from "./foundry/storage/store";
import { isSound } from "./foundry/storage/stored-chase";
import { watchAppeals } from "./foundry/transport/appeals";
import { adviseReload, fetchMissed, withdrawReloadAdvice } from "./foundry/transport/catch-up";
import { isCurrent, watchConnection } from "./foundry/transport/connection";
import { claimWriting, heardFrom } from "./foundry/transport/election";
import { askWhoIsHere, openRelay } from "./foundry/transport/relay";
import { serve } from "./foundry/transport/writer";
import { afterChange, afterElection, afterWorldChange } from "./foundry/transport/writer-duties";
import { PROCEDURES } from "./procedures";
import { prepareAdapters } from "./systems/registry";
import { chatMenuEntries } from "./ui/chat/chat-menu";
import { bindCard, renderCard, translateSender } from "./ui/chat/shown-card";
import { dropTwinCard } from "./ui/chat/twin-cards";
import { installProcedures } from "./ui/procedure-ui";
import {
  addCombatButton,
  addSidebarButton,
  addTokenTool,
  launch,
  ProfilesMenu,
  registerKeybinding,
  repaintWindows,
  trackerWindow,
} from "./ui/windows/launcher";
import { addRouteLink, registerLinks } from "./ui/windows/links";
import { repaintOthers } from "./ui/windows/tracker";
import "../styles/index.css";

function refreshScenes(options?: { isFirstLook: boolean }): void {
  for (const scene of game.scenes) refreshScene(scene, options);
}

function reportDamage({ after }: StoreChange): void {
  if (game.user.isGM && after && !isSound(after) && !after.setAside)
    notify("warn", t("damage.report", { scene: after.scene.name, cause: after.problem }));
}

watchFailures();
installProcedures(PROCEDURES);
loadGmToolsWith(async (failures) => {
  // A browser remembers that a script failed, so another try needs another address. The build gives the file this name.
  const again = `./gm-tools.js?try=${failures}`;
  const loading =
    failures === 0 ? import("./gm-tools") : (import(/* @vite-ignore */ again) as Promise<typeof import("./gm-tools")>);
  return (await loading).GM_TOOLS;
});

Hooks.once("init", () => {
  prepareAdapters();
  registerSettings();
  registerKeybinding();
  registerLinks();
  game.settings.registerMenu(MODULE_ID, "profileEditor", {
    name: "CHASE_TRACKER.settings.profiles.name",
    label: "CHASE_TRACKER.settings.profiles.label",
    hint: "CHASE_TRACKER.settings.profiles.hint",
    icon: "fa-solid fa-dice",
    type: ProfilesMenu,
    restricted: true,
  });
  setCardRenderer(renderCard);
  game.modules.get(MODULE_ID).api = createApi(launch);
});

function afterGmChange(): void {
  afterElection();
  trackerWindow().repaint();
}

function showAppeal(lodgedIn?: string): void {
  if (lodgedIn && game.user.isGM) trackerWindow().summon(lodgedIn, t("appeal.summons"));
  trackerWindow().repaint();
}

// Read before `ready`, so that other modules find the chases when theirs runs.
Hooks.once("setup", () => refreshScenes({ isFirstLook: true }));

Hooks.once("ready", () => {
  refreshScenes();
  for (const name of ["createScene", "updateScene", "deleteScene"] as const)
    Hooks.on(name, (scene: Scene.Implementation) => {
      // Until a tab has caught up after a dropped connection, its log has holes that would pass for damage.
      if (isCurrent()) refreshScene(scene as Scene.Stored);
    });
  for (const listener of [afterChange, announce, reportDamage]) onStoreChange(listener);
  onStoreChange((change) => trackerWindow().follow(change));
  for (const after of everyRead()) reportDamage({ after });
  watchCards();
  watchDeletions();
  watchPrepared();
  watchRunners((chases, mine) => {
    afterWorldChange(chases, mine);
    repaintOthers();
    trackerWindow().repaint();
  });
  watchConnection({
    fetchMissed,
    onCaughtUp: () => {
      withdrawReloadAdvice();
      refreshScenes();
      askWhoIsHere();
      repaintWindows();
    },
    onStuck: adviseReload,
  });
  watchScale((scene) => {
    followOnScene(scene);
    repaintWindows();
  });
  watchViewing();
  watchRolls(trackerWindow().repaint);
  watchAppeals(showAppeal, () => notify("info", t("appeal.declined")));
  Hooks.on("updateUser", (_user, changed) => {
    if ("role" in changed || "writer" in flagsOf(changed as { flags?: object })) afterElection();
  });
  Hooks.on("userConnected", ({ id, isGM }) => {
    if (id) heardFrom.delete(id);
    if (isGM) afterGmChange();
    else if (game.user.isGM) trackerWindow().repaint();
  });
  openRelay(serve, afterGmChange);
  claimWriting();
  trackerWindow().reopen().catch(reportFailure);
});

Hooks.on("diceSoNiceRollStart", showOneGhost);

Hooks.on("getSceneControlButtons", addTokenTool);
Hooks.on("renderSceneDirectory", (_directory, html) => addSidebarButton(html));
Hooks.on("renderCombatTracker", (_tracker, html) => addCombatButton(html));
Hooks.on("renderRollTableSheet", ({ document }, html) => addRouteLink(document, html));
Hooks.on("renderChatMessageHTML", (message, html) => {
  bindCard(message, html, launch);
  hideRollCount(message, html);
  dropTwinCard(message, html);
});
// dnd5e builds the sender anew after Foundry's hook.
Hooks.on("dnd5e.renderChatMessage", translateSender);
for (const name of ["createScene", "deleteScene"] as const) Hooks.on(name, repaintWindows);
Hooks.on("getChatMessageContextOptions", (_log, entries) => void entries.push(...chatMenuEntries()));
