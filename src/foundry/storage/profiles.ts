import * as v from "valibot";
import { parse, refuse } from "../../basics/refusal";
import { checkGame } from "../../dice/check-game";
import { ProfileInput } from "../../dice/inputs";
import { diceKindOf } from "../../dice/presets";
import { CustomProfile, GAME_IDS, PRESET_IDS, type Dice, type PresetId } from "../../dice/profile";
import { baseOf } from "../../dice/variants";
import type { Procedure } from "../../engine/rules/procedure";
import { PRESET_OF_SYSTEM, VARIANT_OF_SYSTEM } from "../../systems/presets";
import { currentAdapter } from "../../systems/registry";
import { t } from "../i18n";
import { checkSum, checkTypedFormula } from "../rolls/formulas";
import { StoredList } from "./stored-list";

export const customProfiles = new StoredList("profiles", CustomProfile);

/** Prepared chases and typed numbers go on naming a profile that has been deleted, in case it comes back. */
const deletedProfiles = new StoredList("deletedProfiles", v.object({ id: v.string(), name: v.string() }));

/** No preset or game system has an id like those that the editor gives. */
const OwnId = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));

/** Marks a preset's id where a saved profile has taken that as its name. */
const PRESET_MARK = "preset:";

function savedProfile(wanted: string): CustomProfile | undefined {
  return customProfiles.all().find(({ id, name }) => id === wanted || isSameName(name, wanted));
}

function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

/** A saved profile's name wins over a game's preset id (R12), since macros may have used it before there were such presets. */
function isShadowed(id: PresetId): boolean {
  return GAME_IDS.some((game) => game === baseOf(id)) && savedProfile(id) !== undefined;
}

/** What `findProfile` finds these very dice by. */
export function choiceOf(profile: Dice["profile"]): string {
  if (typeof profile !== "string") return profile.id;
  return isShadowed(profile) ? PRESET_MARK + profile : profile;
}

/** Of the games that have degrees of their own, only the world's is offered. */
function presetsOffered(): PresetId[] {
  const own = VARIANT_OF_SYSTEM[game.system.id];
  return own ? [...PRESET_IDS, own] : [...PRESET_IDS];
}

export function profileChoices(): { id: string; name: string }[] {
  return [...presetsOffered().map((id) => ({ id: choiceOf(id), name: t(`profile.${id}`) })), ...customProfiles.all()];
}

export function findProfile(wanted: string | undefined): Dice["profile"] | undefined {
  if (wanted === undefined) return undefined;
  return (
    presetsOffered().find((id) => isSameName(choiceOf(id), wanted) || wanted === PRESET_MARK + id) ??
    savedProfile(wanted)
  );
}

export function getProfile(wanted: string): Dice["profile"] {
  return findProfile(wanted) ?? refuse("refusal.noSuchProfile", { profile: wanted });
}

/** The dice of the world's game system, if they are known. */
export function systemDice(): string | undefined {
  const adapter = currentAdapter();
  const known = adapter ? (adapter.profile ?? "d20") : PRESET_OF_SYSTEM[game.system.id];
  const preset = presetsOffered().findLast((id) => baseOf(id) === known);
  return preset ? choiceOf(preset) : known;
}

/** The system's dice, or else the procedure's usual ones. Typed dice only follow a system with its own degrees (R12). */
export function defaultProfile({ usualDice }: Procedure, typed: boolean): string {
  const own = systemDice();
  const profile = own === undefined ? undefined : findProfile(own);
  return own !== undefined && (!typed || (profile && diceKindOf({ profile }).words)) ? own : usualDice;
}

/** It throws a Refusal that says what is wrong. */
export function checkProfile(input: unknown): CustomProfile {
  const profile = parse(ProfileInput, input);
  const thrown = "game" in profile ? profile.game.throw : profile;
  if ("roll" in thrown) for (const formula of [thrown.roll, thrown.advantage, thrown.disadvantage]) checkSum(formula);
  for (const { formula } of profile.checks) checkTypedFormula(formula, "roll" in thrown);
  if ("game" in profile) checkGame(profile.game);
  else if (profile.bands.some((band, index) => band <= (profile.bands[index - 1] ?? -Infinity)))
    refuse("formula.bandsOrder");
  return profile;
}

/** Macros find a profile by its name, so no two may share one. */
export async function saveProfile(input: CustomProfile): Promise<void> {
  const profile = checkProfile(input);
  const twin = customProfiles.all().find(({ id, name }) => id !== profile.id && isSameName(name, profile.name));
  if (twin) refuse("editor.nameTaken", { name: twin.name });
  await customProfiles.put(profile.id, profile);
}

export async function deleteProfile(id: string): Promise<void> {
  const name = customProfiles.all().find((profile) => profile.id === id)?.name;
  if (name !== undefined) await deletedProfiles.put(id, { id, name });
  await customProfiles.put(id);
}

/** The id that this world last knew a profile by, or else the one in its file. Never one that is in use. */
export function idToImport(name: string, inFile: unknown): string | undefined {
  const former = deletedProfiles.all().filter((deleted) => isSameName(deleted.name, name));
  const ids = [...(v.is(OwnId, inFile) ? [inFile] : []), ...former.map(({ id }) => id)];
  return ids.findLast((id) => !customProfiles.all().some((saved) => saved.id === id));
}
