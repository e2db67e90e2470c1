import { announce, createApi } from "./foundry/api";
import { watchAppeals } from "./foundry/appeals";
import { watchRolls } from "./foundry/capture";
import { adviseReload, fetchMissed, withdrawReloadAdvice } from "./foundry/catch-up";
import { hideRollCount, setCardRenderer, watchCards } from "./foundry/chat";
import { isCurrent, watchConnection } from "./foundry/connection";
import { watchDeletions } from "./foundry/deleted-cards";
import { showOneGhost } from "./foundry/dice-so-nice";
import { claimWriting, heardFrom } from "./foundry/election";
import { reportFailure, watchFailures } from "./foundry/failures";
import { notify, t } from "./foundry/i18n";
import { flagsOf, MODULE_ID } from "./foundry/module";
import { watchPrepared } from "./foundry/prepared";
import { askWhoIsHere, openRelay } from "./foundry/relay";
import { watchScale } from "./foundry/scene-scale";
import { registerSettings } from "./foundry/settings";
import { everyStored, isSound, onStoreChange, refreshScene, runningChases, type StoreChange } from "./foundry/store";
import { followOnScene, watchViewing } from "./foundry/token-map";
import { afterChange, afterElection, afterWorldChange } from "./foundry/upkeep";
import { watchRunners } from "./foundry/world-watch";
import { serve } from "./foundry/writer";
import { bindCard, renderCard } from "./ui/card";
import { chatMenuEntries } from "./ui/chat-menu";
import { addSidebarButton, addTokenTool, launch, registerKeybinding, repaintWindows, tracker } from "./ui/launcher";
import { repaintLists } from "./ui/panel";
import { ProfileEditor } from "./ui/profile-editor";
import { dropTwinCard } from "./ui/twin-cards";

function refreshScenes(): void {
  for (const scene of game.scenes) refreshScene(scene);
}

function reportDamage({ after }: StoreChange): void {
  if (game.user.isGM && after && !isSound(after) && !after.setAside)
    notify("warn", t("damage.report", { scene: after.scene.name, cause: after.problem }));
}

watchFailures();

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

function showAppeal(lodgedIn?: string): void {
  if (lodgedIn && game.user.isGM) tracker().summon(lodgedIn, t("appeal.summons"));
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
  for (const listener of [afterChange, announce, reportDamage]) onStoreChange(listener);
  onStoreChange((change) => tracker().follow(change));
  for (const after of everyStored()) reportDamage({ after });
  watchCards();
  watchDeletions();
  watchPrepared();
  watchRunners((chases, mine) => {
    afterWorldChange(chases, mine);
    repaintLists();
    tracker().repaint();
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
  watchRolls(tracker().repaint);
  watchAppeals(showAppeal, () => notify("info", t("appeal.declined")));
  Hooks.on("updateUser", (_user, changed) => {
    if ("role" in changed || "writer" in flagsOf(changed as { flags?: object })) afterElection();
  });
  Hooks.on("userConnected", ({ id, isGM }) => {
    heardFrom.delete(id ?? "");
    if (isGM) afterGmChange();
  });
  openRelay(serve, afterGmChange);
  claimWriting();
  if (runningChases().length > 0) tracker().open().catch(reportFailure);
});

Hooks.on("diceSoNiceRollStart", showOneGhost);
Hooks.on("getSceneControlButtons", addTokenTool);
Hooks.on("renderSceneDirectory", (_directory, html) => addSidebarButton(html));
Hooks.on("renderChatMessageHTML", (message, html) => {
  bindCard(message, html, launch);
  hideRollCount(message, html);
  dropTwinCard(message, html);
});
for (const name of ["createScene", "deleteScene"] as const) Hooks.on(name, repaintWindows);
Hooks.on("getChatMessageContextOptions", (_log, entries) => void entries.push(...chatMenuEntries()));
