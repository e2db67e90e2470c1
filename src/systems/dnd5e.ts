import { LIMITS } from "../basics/limits";
import type { Check, Purpose } from "../dice/profile";
import type { Adapter, RollKind } from "./adapter";
import { armour, checkOf, rollersOf, type Offer } from "./checks";
import { attackId, attacksOf } from "./dnd5e-attacks";
import { circumstancesOf, waysOf } from "./dnd5e-rolls";
import type { Ability, Actor5e, Config5e, Message5e, Quantity, Skill } from "./dnd5e-types";

const IDS: Record<string, string> = {
  ath: "athletics",
  acr: "acrobatics",
  ste: "stealth",
  prc: "perception",
  water: "vehicle",
};
/** A vehicle has no skills, and its Dexterity is how well it handles. */
const VEHICLE_USES: Record<string, Purpose[]> = { dex: ["run", "boat"] };

/** Foundry's typings know nothing of a system's own actors and messages, hence the casts in this file. */
function as5e(actor: Actor.Implementation): Actor5e {
  return actor as unknown as Actor5e;
}

/** Version 6 has this in its totals. Version 5 adds it to a check only as the check is rolled. */
function exhaustionOf(actor: Actor5e): number {
  const data = { exhaustion: 0 };
  if (!("conditionRollReduction" in actor)) actor.addRollExhaustion([], data);
  return data.exhaustion;
}

function checksOf(actor: Actor5e): Offer[] {
  const { abilities = {}, skills, tools, bonuses } = actor.system;
  // The typings lack what a system adds to CONFIG.
  const labels = (CONFIG as unknown as { DND5E: Config5e }).DND5E;
  const exhaustion = exhaustionOf(actor);
  const totalOf = (ability: Ability): number =>
    ability.check?.value ?? ability.mod + ability.checkBonus + ability.checkProf.flat + exhaustion;
  const circumstances = (ability: Ability | undefined, skill?: Skill): Pick<Check, "edge" | "inexact" | "extra"> => ({
    ...(skill?.prof?.term.includes("d") && { extra: skill.prof.term }),
    ...circumstancesOf(
      actor,
      [ability?.check?.roll, skill?.roll],
      [ability?.bonuses?.check, skill?.bonuses?.check, bonuses?.abilities?.check, skill && bonuses?.abilities?.skill],
    ),
  });
  const skilled = Object.entries(skills ?? {}).map(([key, skill]) => ({
    check: checkOf(
      {
        id: IDS[key] ?? key,
        label: labels.skills[key]?.label ?? key,
        uses: key === "slt" ? ["obstacle"] : undefined,
        ...circumstances(abilities[skill.ability], skill),
      },
      skill.total + exhaustion,
      `skills.${key}.total`,
    ),
    ways: waysOf(actor.rollSkill.bind(actor), { skill: key }),
  }));
  const raw = Object.entries(abilities).map(([id, ability]) => ({
    check: checkOf(
      { id, label: labels.abilities[id]?.label ?? id, uses: skills ? [] : VEHICLE_USES[id], ...circumstances(ability) },
      totalOf(ability),
      `abilities.${id}.mod`,
    ),
    ways: waysOf(actor.rollAbilityCheck.bind(actor), { ability: id }),
  }));
  const steersWith = tools?.water?.ability ?? "wis";
  const boat = {
    check: checkOf(
      { id: "vehicle", label: labels.vehicleTypes.water, ...circumstances(abilities[steersWith], tools?.water) },
      tools?.water ? tools.water.total + exhaustion : abilities.wis && totalOf(abilities.wis),
      "tools.water.total",
    ),
    ways: waysOf(actor.rollToolCheck.bind(actor), { tool: "water", ability: steersWith }),
  };
  return skills ? [...skilled, boat, ...raw] : raw;
}

function offersOf(given: Actor.Implementation): Offer[] {
  const actor = as5e(given);
  return [...checksOf(actor), ...attacksOf(actor), armour(actor.system.attributes?.ac?.value)];
}

function classify({ type: subtype, system, flags }: Message5e): RollKind | null {
  const { roll, item, activity } = flags.dnd5e ?? {};
  const about = subtype === "base" ? { ...roll, item, activity, skill: roll?.skillId, tool: roll?.toolId } : system;
  const type = subtype === "base" ? roll?.type : subtype;
  if (flags.core?.initiativeRoll || about.type === "initiative") return { kind: "other" };
  // A type with a dot is another module's.
  if (!type || type === "generic" || type.includes(".")) return null;
  if (type === "attack") return { kind: "attack", check: attackId(about.item?.id, about.activity?.id) };
  if (!["check", "skill", "tool", "ability"].includes(type)) return { kind: "other" };
  const key = about.skill ?? about.tool ?? about.ability;
  return { kind: "check", check: key && (IDS[key] ?? key) };
}

/** An encounter says how many there are of each, or leaves that to a roll. */
async function countOf(quantity: Quantity | undefined): Promise<number> {
  const { value, formula } = quantity ?? {};
  const count = value ?? (formula ? (await new Roll(formula).evaluate({ allowInteractive: false })).total : 1);
  return Math.min(count, LIMITS.runners + 1);
}

export const dnd5e: Adapter = {
  read: (actor) => {
    const { type, system } = as5e(actor);
    const { abilities, skills, attributes, details } = system;
    if (!abilities) return null;
    const speeds = attributes?.movement?.speeds ?? attributes?.movement;
    return {
      checks: offersOf(actor).map(({ check }) => check),
      perceptive: (skills?.prc?.value ?? 0) >= 1,
      swims: Boolean(speeds?.swim),
      // Most vehicles have no speeds at all.
      flies: Boolean(speeds?.fly) || (type === "vehicle" && details?.type === "air"),
      vehicle: type === "vehicle",
    };
  },
  health: { value: "attributes.hp.value", max: "attributes.hp.effectiveMax", temp: "attributes.hp.temp" },
  fatigueOptions: { dnd5e: { concentrationCheck: false } },
  naturals: "decide",
  members: async (actor) => {
    const members = await as5e(actor).system.getMembers?.();
    const copies = members?.map(async (each) => Array.from({ length: await countOf(each.quantity) }, () => each.actor));
    return copies ? (await Promise.all(copies)).flat() : null;
  },
  ...rollersOf(offersOf),
  classify: (message) => classify(message as unknown as Message5e),
};
