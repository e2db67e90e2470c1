import { parse, refuse } from "../../basics/refusal";
import { ProfileInput } from "../../dice/inputs";
import { CustomProfile, PRESET_IDS, type Dice } from "../../dice/profile";
import type { Procedure } from "../../engine/procedure";
import { currentAdapter } from "../../systems/registry";
import { t } from "../i18n";
import { checkFormula } from "../rolls/formulas";
import { StoredList } from "./stored-list";

export const customProfiles = new StoredList("profiles", CustomProfile, []);

export function profileChoices(): { id: string; name: string }[] {
  return [...PRESET_IDS.map((id) => ({ id, name: t(`profile.${id}`) })), ...customProfiles.all()];
}

export function findProfile(wanted: string): Dice["profile"] | undefined {
  const name = wanted.trim().toLowerCase();
  return (
    PRESET_IDS.find((id) => id === name) ??
    customProfiles.all().find((profile) => profile.id === wanted || profile.name.toLowerCase() === name)
  );
}

export function getProfile(wanted: string): Dice["profile"] {
  return findProfile(wanted) ?? refuse("refusal.noSuchProfile", { profile: wanted });
}

/** The dice of the procedure's own book, unless the world's system has an adapter. */
export function defaultProfile({ usualDice }: Procedure, typed: boolean): string {
  const adapter = typed ? undefined : currentAdapter();
  return adapter ? (adapter.profile ?? "d20") : usualDice;
}

export function checkProfile(input: unknown): CustomProfile {
  const profile = parse(ProfileInput, input);
  for (const formula of [profile.roll, profile.advantage, profile.disadvantage]) checkFormula(formula);
  if (profile.bands.some((band, index) => band <= (profile.bands[index - 1] ?? -Infinity)))
    refuse("formula.bandsOrder");
  return profile;
}
