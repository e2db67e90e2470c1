import { reportFailure } from "../../foundry/failures";
import { gmTools, type SetupSource } from "../../foundry/gm-tools";
import { t } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { runningChases } from "../../foundry/storage/store";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import { showFocusRing } from "../parts/focus";
import { ChaseWindow } from "../parts/window";
import { ChaseTracker } from "./tracker";

const ICON = "fa-solid fa-person-running";
// The typings brand the modifier keys, which are plain strings.
const ALT = "Alt" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
let onlyTracker: ChaseTracker | undefined;

async function setUp(source?: SetupSource): Promise<void> {
  await gmTools().then(({ showSetup }) => showSetup(launch, source), reportFailure);
}

/** Foundry's settings want a window's class from the start, so this stands in for the editor until it is opened. */
export class ProfilesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await gmTools().then(({ editProfiles }) => editProfiles(), reportFailure);
    return this;
  }
}

export function trackerWindow(): ChaseTracker {
  return (onlyTracker ??= new ChaseTracker(() => setUp()));
}

/** At a user's own request: the tracker, or for a GM with no chase running, the set-up. */
export async function launch(chaseId?: string): Promise<void> {
  const tracker = trackerWindow();
  if (chaseId === undefined && game.user.isGM && runningChases().length === 0) {
    await tracker.close();
    await setUp();
  } else {
    await tracker.open(chaseId);
    tracker.takeFocus();
  }
}

function launchByHand(): void {
  launch().catch(reportFailure);
}

/** Those that are running, and one whose ending the tracker shows. */
export function chasesInView(): StoredChase[] {
  return [...new Set([...runningChases(), trackerWindow().showing].flatMap((chase) => chase ?? []))];
}

export function repaintWindows(): void {
  for (const window of foundry.applications.instances.values()) if (window instanceof ChaseWindow) window.repaint();
}

export function registerKeybinding(): void {
  const onDown = (): boolean => {
    launch().then(showFocusRing, reportFailure);
    return true;
  };
  game.keybindings.register(MODULE_ID, "open", {
    name: "CHASE_TRACKER.open",
    editable: [{ key: "KeyH", modifiers: [ALT] }],
    onDown,
  });
}

export function addTokenTool({ tokens }: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  if (!tokens) return;
  const order = Object.keys(tokens.tools).length;
  tokens.tools[MODULE_ID] = {
    name: MODULE_ID,
    title: "CHASE_TRACKER.open",
    icon: ICON,
    order,
    button: true,
    onChange: launchByHand,
  };
}

/** A sidebar tab can render in parts and keep its header, so the button may be there already. */
function addButton(header: Element | null, label: string, press: () => void): void {
  if (!header || header.querySelector(".chase-tracker-launch")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "chase-tracker-launch" });
  button.append(Object.assign(document.createElement("i"), { className: ICON, inert: true }), label);
  button.addEventListener("click", press);
  header.append(button);
}

export function addSidebarButton(directory: HTMLElement): void {
  addButton(directory.querySelector(".header-actions"), t("title"), launchByHand);
}

export function addCombatButton(tracker: HTMLElement): void {
  const combat = game.combats.viewed;
  tracker.querySelector(".chase-tracker-launch")?.remove();
  if (game.user.isGM && combat?.combatants.size)
    addButton(tracker.querySelector(".combat-tracker-header"), t("combat.flee"), () => void setUp({ combat }));
}
