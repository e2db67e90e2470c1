import * as v from "valibot";
import { refuse } from "../../basics/refusal";
import type { CustomProfile } from "../../dice/profile";
import { checkProfile, idToImport } from "./profiles";

// A dice profile as a file, for another world or another GM.

const MOST_BYTES = 200_000;
const KIND = "chase-tracker-profile";
const FORMAT = 1;

const ProfileFile = v.object({ kind: v.literal(KIND), format: v.number(), profile: v.looseObject({}) });

export function exportProfile(profile: CustomProfile): void {
  const text = JSON.stringify({ kind: KIND, format: FORMAT, profile }, null, 2);
  foundry.utils.saveDataToFile(text, "application/json", `${profile.name}.json`);
}

function parsedOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** It throws a Refusal that says what is wrong. */
export async function readProfileFile(file: File): Promise<CustomProfile> {
  const data = file.size > MOST_BYTES ? undefined : parsedOrNothing(await foundry.utils.readTextFromFile(file));
  if (!v.is(ProfileFile, data)) refuse("editor.notAProfile", { file: file.name });
  if (data.format > FORMAT) refuse("editor.newerFile", { file: file.name });
  const profile = checkProfile({ ...data.profile, id: foundry.utils.randomID() });
  return { ...profile, id: idToImport(profile.name, data.profile.id) ?? profile.id };
}
