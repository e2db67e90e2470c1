import type { Check, Purpose } from "../dice/profile";
import { checkOf, type SystemCheck } from "./checks";
import { checkRoller, circumstancesOf } from "./dnd5e-rolls";
import { saveId, saveLabel, skillId, toolAbilities, toolId, toolLabel } from "./dnd5e-terms";
import { config5e, type Ability, type Actor5e, type RollSettings, type RollType, type Skill } from "./dnd5e-types";

// An actor's skills, tools, ability checks and saving throws.

const SKILL_USES: Record<string, Purpose[]> = {
  slt: ["obstacle"],
  dec: ["charm"],
  itm: ["charm"],
  per: ["charm"],
  prf: ["charm"],
  arc: ["lore"],
  his: ["lore"],
  inv: ["lore"],
  rel: ["lore"],
  ani: ["nature", "ride"],
  nat: ["nature"],
  sur: ["nature"],
};
/** A vehicle has no skills. Its Dexterity is how well it handles, and its Strength how hard it rams. */
const VEHICLE_USES: Record<string, Purpose[]> = { dex: ["run", "boat", "drive"], str: ["force"] };
const TOOL_USES: Record<string, Purpose[]> = { land: ["drive"], air: ["drive"], space: ["drive"] };

function isVersion6(): boolean {
  return Number.parseInt(game.system.version) >= 6;
}

/** The actor's settings for all its rolls of these types, and the formulas that version 5 keeps apart from those. */
function circumstancesFor(
  actor: Actor5e,
  types: RollType[],
  own: (RollSettings | undefined)[],
  oldBonuses: () => (string | undefined)[],
): Pick<Check, "edge" | "inexact"> {
  const { system } = actor;
  return isVersion6()
    ? circumstancesOf(actor, [...own, ...types.map((type) => system.rolls?.ability?.[type])], [])
    : circumstancesOf(actor, own, [...oldBonuses(), ...types.map((type) => system.bonuses?.abilities?.[type])]);
}

/** Version 6 has this in its totals. Version 5 adds it to a check only as the check is rolled. */
function exhaustionOf(actor: Actor5e): number {
  const data = { exhaustion: 0 };
  if (!isVersion6()) actor.addRollExhaustion([], data);
  return data.exhaustion;
}

function totalOf(actor: Actor5e, ability: Ability): number {
  return ability.check?.value ?? ability.mod + ability.checkBonus + ability.checkProf.flat + exhaustionOf(actor);
}

function proficiencyDie(proficiency: Skill["prof"]): Pick<Check, "extra"> {
  return proficiency?.term.includes("d") ? { extra: proficiency.term } : {};
}

function circumstances(actor: Actor5e, key: string, skill?: Skill): Pick<Check, "edge" | "inexact" | "extra"> {
  const ability = actor.system.abilities?.[key];
  return {
    ...proficiencyDie(skill?.prof),
    ...circumstancesFor(actor, skill ? ["check", "skill"] : ["check"], [ability?.check?.roll, skill?.roll], () => [
      ability?.bonuses?.check,
      skill?.bonuses?.check,
    ]),
  };
}

/** A route that is written for dnd5e may call Athletics "ath", as dnd5e does. */
function aliasesOf(key: string): string[] | undefined {
  return skillId(key) === key ? undefined : [key];
}

function skillsOf(actor: Actor5e): SystemCheck[] {
  return Object.entries(actor.system.skills ?? {}).map(([key, skill]) => ({
    check: checkOf(
      {
        id: skillId(key),
        label: config5e().skills[key]?.label ?? key,
        uses: SKILL_USES[key],
        standsFor: aliasesOf(key),
        ...circumstances(actor, skill.ability, skill),
      },
      skill.total + exhaustionOf(actor),
      `skills.${key}.total`,
    ),
    roller: checkRoller(actor, "rollSkill", { skill: key }),
  }));
}

/** Every creature can try to steer a boat. A tool that dnd5e does not list is one that it cannot roll. */
function toolsOf(actor: Actor5e): SystemCheck[] {
  const { abilities, skills, tools } = actor.system;
  const known = Object.entries(toolAbilities()).filter(([key]) => (key === "water" ? skills : tools?.[key]));
  return known.map(([key, untrained]) => {
    const tool = tools?.[key];
    const ability = tool?.ability ?? untrained;
    const bare = abilities?.[ability];
    return {
      check: checkOf(
        { id: toolId(key), label: toolLabel(key), uses: TOOL_USES[key], ...circumstances(actor, ability, tool) },
        tool ? tool.total + exhaustionOf(actor) : bare && totalOf(actor, bare),
        `tools.${key}.total`,
      ),
      roller: checkRoller(actor, "rollToolCheck", { tool: key, ability }),
    };
  });
}

/** An ability stands for each of its tools that is not `listed`, and for a vehicle's skills. */
function abilitiesOf(actor: Actor5e, listed: SystemCheck[]): SystemCheck[] {
  const { abilities = {}, skills } = actor.system;
  const lacking: { id: string; also?: string[]; ability: string }[] = [
    ...Object.entries(config5e().skills).map(([key, { ability }]) => ({
      id: skillId(key),
      also: aliasesOf(key),
      ability,
    })),
    ...Object.entries(toolAbilities()).map(([key, ability]) => ({
      id: toolId(key),
      ability: !skills && key in config5e().vehicleTypes ? "dex" : ability,
    })),
  ].filter(({ id }) => !listed.some(({ check }) => check.id === id));
  // Anyone can try to drive. Wisdom stands for all three tools already, so no list gains a check.
  const untrained: Record<string, Purpose[]> = listed.some(({ check }) => check.uses.includes("drive"))
    ? {}
    : { wis: ["drive"] };
  return Object.entries(abilities).map(([id, ability]) => ({
    check: checkOf(
      {
        id,
        label: config5e().abilities[id]?.label ?? id,
        uses: (skills ? untrained : VEHICLE_USES)[id],
        standsFor: lacking.flatMap((check) => (check.ability === id ? [check.id, ...(check.also ?? [])] : [])),
        ...circumstances(actor, id),
      },
      totalOf(actor, ability),
      `abilities.${id}.mod`,
    ),
    roller: checkRoller(actor, "rollAbilityCheck", { ability: id }),
  }));
}

function savesOf(actor: Actor5e): SystemCheck[] {
  return Object.entries(actor.system.abilities ?? {}).map(([key, ability]) => ({
    check: checkOf(
      {
        id: saveId(key),
        label: saveLabel(key),
        ...proficiencyDie(isVersion6() ? ability.save?.prof : ability.saveProf),
        ...circumstancesFor(actor, ["save"], [ability.save?.roll], () => [ability.bonuses?.save]),
      },
      ability.save && ability.save.value + exhaustionOf(actor),
      `abilities.${key}.save.value`,
    ),
    roller: checkRoller(actor, "rollSavingThrow", { ability: key }),
  }));
}

export function abilityChecksOf(actor: Actor5e): SystemCheck[] {
  const trained = [...skillsOf(actor), ...toolsOf(actor)];
  return [...trained, ...abilitiesOf(actor, trained), ...savesOf(actor)];
}
