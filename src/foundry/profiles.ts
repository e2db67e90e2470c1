import type { Chase } from "../rules/chase";
import { BUILT_IN_IDS, CustomProfile, type Dice } from "../rules/dice/profile";
import { parse, refuse } from "../rules/refusal";
import { currentAdapter } from "../systems/registry";
import { checkFormula } from "./formulas";
import { t } from "./i18n";
import { StoredList } from "./settings";

export const customProfiles = new StoredList("profiles", CustomProfile);

export function profileChoices(): { id: string; name: string }[] {
  return [...BUILT_IN_IDS.map((id) => ({ id, name: t(`profile.${id}`) })), ...customProfiles.all()];
}

export function findProfile(wanted: string): Dice["profile"] | undefined {
  const name = wanted.trim().toLowerCase();
  return (
    BUILT_IN_IDS.find((id) => id === name) ??
    customProfiles.all().find((profile) => profile.id === wanted || profile.name.toLowerCase() === name)
  );
}

export function getProfile(wanted: string): Dice["profile"] {
  return findProfile(wanted) ?? refuse("refusal.noSuchProfile", { profile: wanted });
}

/** The game's own dice, unless the world's system has an adapter. */
export function defaultProfile(rules: Chase["rules"], typed: boolean): string {
  const adapter = typed ? undefined : currentAdapter();
  return adapter ? (adapter.profile ?? "d20") : rules === "clock" ? "osr" : "aether";
}

export function checkProfile(input: unknown): CustomProfile {
  const profile = parse(CustomProfile, input);
  for (const formula of [profile.roll, profile.advantage, profile.disadvantage]) checkFormula(formula);
  if (profile.bands.some((band, index) => band <= (profile.bands[index - 1] ?? -Infinity)))
    refuse("formula.bandsOrder");
  return profile;
}
