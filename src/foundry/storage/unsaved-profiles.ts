import * as v from "valibot";
import { CustomProfile, PURPOSES } from "../../dice/profile";
import { MODULE_ID } from "../module";

// Half-written dice profiles are kept in this browser at every keystroke, as routes are.

const UnsavedProfile = v.object({
  id: v.string(),
  source: v.optional(CustomProfile),
  start: v.optional(v.string()),
  typed: v.array(v.tuple([v.string(), v.string()])),
  successCounts: v.array(v.tuple([v.string(), v.number()])),
  suggested: v.array(v.tuple([v.string(), v.object({ label: v.string(), formula: v.string() })])),
  added: v.array(v.object({ id: v.string(), use: v.picklist(PURPOSES) })),
});
export type UnsavedProfile = v.InferOutput<typeof UnsavedProfile>;

/** A browser's settings are shared by all the worlds that it visits, so they are kept by the world's id. */
export function unsavedProfiles(): UnsavedProfile[] {
  const kept = game.settings.get(MODULE_ID, "unsavedProfiles")[game.world.id];
  return v.is(v.array(UnsavedProfile), kept) ? kept : [];
}

export async function keepUnsavedProfiles(profiles: UnsavedProfile[]): Promise<void> {
  const all = game.settings.get(MODULE_ID, "unsavedProfiles");
  await game.settings.set(MODULE_ID, "unsavedProfiles", { ...all, [game.world.id]: profiles });
}
