import { TOOL_NAMES } from "../engine/runners/check-names";
import type { CheckTerm } from "../reading/vocabulary";
import type { Config5e, Game5e, Named } from "./dnd5e-types";

// The ids and names of dnd5e's checks.

const IDS: Record<string, string> = { ath: "athletics", acr: "acrobatics", ste: "stealth", prc: "perception" };

/** The typings lack what a system adds to CONFIG. */
export function config5e(): Config5e {
  return (CONFIG as unknown as { DND5E: Config5e }).DND5E;
}

export function skillId(key: string): string {
  return IDS[key] ?? key;
}

export function saveId(ability: string): string {
  return `save-${ability}`;
}

export function toolId(key: string): string {
  return key === "water" ? "vehicle" : `tool-${key}`;
}

/** The shorter wording belongs to one of dnd5e's windows, so it is the likelier to be moved. */
export function saveLabel(key: string): string {
  const short = "DND5E.ABILITY.Configure.SaveLabel";
  const ability = config5e().abilities[key]?.label ?? key;
  return game.i18n.format(game.i18n.has(short) ? short : "DND5E.SavePromptTitle", { ability });
}

export function toolLabel(key: string): string {
  // The typings lack what a system adds to `game`.
  return (
    config5e().vehicleTypes[key] ?? (game as unknown as Game5e).dnd5e.documents.Trait.keyLabel(key, { trait: "tool" })
  );
}

/** Every tool and kind of vehicle, with the ability of someone untrained in it. dnd5e names none for vehicles. */
export function toolAbilities(): Record<string, string> {
  const { tools, vehicleTypes } = config5e();
  return {
    ...Object.fromEntries(Object.entries(tools).map(([key, { ability }]) => [key, ability])),
    ...Object.fromEntries(Object.keys(vehicleTypes).map((key) => [key, "wis"])),
  };
}

/** Markup takes "slt" or "sleightOfHand", and text has "Sleight of Hand". */
function spellings(key: string, { fullKey = key }: Named): string[] {
  return [...new Set([key, fullKey, fullKey.replace(/\B[A-Z]/g, " $&")].map((word) => word.toLowerCase()))];
}

export function checkTerms(): CheckTerm[] {
  const { skills, abilities } = config5e();
  return [
    ...Object.entries(skills).map(([key, skill]): CheckTerm => ({
      id: skillId(key),
      label: skill.label,
      kind: "skill",
      also: spellings(key, skill),
    })),
    ...Object.entries(abilities).map(([key, ability]): CheckTerm => ({
      id: key,
      label: ability.label,
      kind: "ability",
      also: spellings(key, ability),
    })),
    ...Object.entries(abilities).map(([key, ability]): CheckTerm => ({
      id: saveId(key),
      label: saveLabel(key),
      kind: "save",
      also: spellings(key, ability),
    })),
    ...Object.keys(toolAbilities()).map((key): CheckTerm => ({
      id: toolId(key),
      label: toolLabel(key),
      kind: "tool",
      // dnd5e names a tool after its item, which a translation renames.
      also: [key, ...(TOOL_NAMES[key] ?? [])],
    })),
  ];
}
