import { MODULE_ID } from "../module";

const CHECKBOXES = [
  { key: "askDefence", scope: "world", default: false },
  { key: "playersType", scope: "world", default: false },
  { key: "systemRolls", scope: "client", default: false },
  { key: "cue", scope: "client", default: true },
] as const;

export function registerSettings(): void {
  for (const { key, ...options } of CHECKBOXES) {
    const words = { name: `CHASE_TRACKER.settings.${key}.name`, hint: `CHASE_TRACKER.settings.${key}.hint` };
    game.settings.register(MODULE_ID, key, { ...options, ...words, config: true, type: Boolean });
  }
  game.settings.register(MODULE_ID, "slim", { scope: "client", config: false, type: Boolean, default: false });
  for (const record of ["stripAt", "unsavedProfiles"] as const)
    game.settings.register(MODULE_ID, record, { scope: "client", config: false, type: Object, default: {} });
  game.settings.register(MODULE_ID, "openEnding", { scope: "client", config: false, type: String, default: "" });
  for (const record of ["lastSetup", "health"] as const)
    game.settings.register(MODULE_ID, record, { scope: "world", config: false, type: Object, default: {} });
  game.settings.register(MODULE_ID, "unsavedRoutes", { scope: "client", config: false, type: Array, default: [] });
  for (const list of ["profiles", "deletedProfiles", "prepared", "rulings", "deletedCards"] as const)
    game.settings.register(MODULE_ID, list, { scope: "world", config: false, type: Array, default: [] });
}
