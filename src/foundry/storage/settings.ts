import { MODULE_ID } from "../module";

export function registerSettings(): void {
  const choice = { config: true, type: Boolean, default: false } as const;
  game.settings.register(MODULE_ID, "askDefence", {
    ...choice,
    scope: "world",
    name: "CHASE_TRACKER.settings.askDefence.name",
    hint: "CHASE_TRACKER.settings.askDefence.hint",
  });
  game.settings.register(MODULE_ID, "playersType", {
    ...choice,
    scope: "world",
    name: "CHASE_TRACKER.settings.playersType.name",
    hint: "CHASE_TRACKER.settings.playersType.hint",
  });
  game.settings.register(MODULE_ID, "systemRolls", {
    ...choice,
    scope: "client",
    name: "CHASE_TRACKER.settings.systemRolls.name",
    hint: "CHASE_TRACKER.settings.systemRolls.hint",
  });
  game.settings.register(MODULE_ID, "cue", {
    ...choice,
    scope: "client",
    default: true,
    name: "CHASE_TRACKER.settings.cue.name",
    hint: "CHASE_TRACKER.settings.cue.hint",
  });
  game.settings.register(MODULE_ID, "slim", { ...choice, scope: "client", config: false });
  for (const record of ["lastSetup", "health"] as const)
    game.settings.register(MODULE_ID, record, { scope: "world", config: false, type: Object, default: {} });
  game.settings.register(MODULE_ID, "unsavedRoutes", { scope: "client", config: false, type: Array, default: [] });
  for (const list of ["profiles", "deletedProfiles", "prepared", "deletedCards"] as const)
    game.settings.register(MODULE_ID, list, { scope: "world", config: false, type: Array, default: [] });
}
