import { TOOL_NAMES } from "../engine/runners/check-names";
import type { CheckTerm } from "../reading/vocabulary";
import { term } from "./checks";
import { config5e, documents5e, type Named } from "./dnd5e-types";

// The ids and names of dnd5e's checks.

const IDS: Record<string, string> = { ath: "athletics", acr: "acrobatics", ste: "stealth", prc: "perception" };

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
  return config5e().vehicleTypes[key] ?? documents5e().Trait.keyLabel(key, { trait: "tool" });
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
    ...Object.entries(skills).map(([key, skill]) => term("skill", skillId(key), skill.label, spellings(key, skill))),
    ...Object.entries(abilities).map(([key, named]) => term("ability", key, named.label, spellings(key, named))),
    ...Object.entries(abilities).map(([key, named]) =>
      term("save", saveId(key), saveLabel(key), spellings(key, named)),
    ),
    // dnd5e names a tool after its item, which a translation renames.
    ...Object.keys(toolAbilities()).map((key) =>
      term("tool", toolId(key), toolLabel(key), [key, ...(TOOL_NAMES[key] ?? [])]),
    ),
  ];
}
