import type { Purpose } from "../rules/dice/profile";
import type { Adapter, RollKind } from "./adapter";
import { armour, checkOf, rollerOf, type Offer } from "./checks";
import type { Ability, Actor5e, Config5e, Item5e, Message5e, RollMethod } from "./dnd5e-types";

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

/** Only the edge that applies is passed, since a `false` would wipe out the one that an effect gives. */
function rolling(method: RollMethod, config: object = {}): Offer["roll"] {
  return async (edge) => {
    const rolls = await method({ ...config, ...(edge !== 0 && { [edge > 0 ? "advantage" : "disadvantage"]: true }) });
    return rolls?.[0]?.parent?.id ?? null;
  };
}

/** Version 6 has this in its totals. Version 5 adds it to a check only as the check is rolled. */
function exhaustionOf(actor: Actor5e): number {
  const data = { exhaustion: 0 };
  if (!("conditionRollReduction" in actor)) actor.addRollExhaustion([], data);
  return data.exhaustion;
}

function checksOf(actor: Actor5e): Offer[] {
  const { abilities = {}, skills, tools } = actor.system;
  // The typings lack what a system adds to CONFIG.
  const labels = (CONFIG as unknown as { DND5E: Config5e }).DND5E;
  const exhaustion = exhaustionOf(actor);
  const totalOf = (ability: Ability): number =>
    ability.check?.value ?? ability.mod + ability.checkBonus + ability.checkProf.flat + exhaustion;
  const skilled = Object.entries(skills ?? {}).map(([skill, { total }]) => ({
    check: checkOf(
      {
        id: IDS[skill] ?? skill,
        label: labels.skills[skill]?.label ?? skill,
        uses: skill === "slt" ? ["obstacle"] : undefined,
      },
      total + exhaustion,
      `skills.${skill}.total`,
    ),
    roll: rolling(actor.rollSkill.bind(actor), { skill }),
  }));
  const raw = Object.entries(abilities).map(([id, ability]) => ({
    check: checkOf(
      { id, label: labels.abilities[id]?.label ?? id, uses: skills ? [] : VEHICLE_USES[id] },
      totalOf(ability),
      `abilities.${id}.mod`,
    ),
    roll: rolling(actor.rollAbilityCheck.bind(actor), { ability: id }),
  }));
  const boat = {
    check: checkOf(
      { id: "vehicle", label: labels.vehicleTypes.water },
      tools?.water ? tools.water.total + exhaustion : abilities.wis && totalOf(abilities.wis),
      "tools.water.total",
    ),
    roll: rolling(actor.rollToolCheck.bind(actor), { tool: "water", ability: tools?.water?.ability ?? "wis" }),
  };
  return skills ? [...skilled, boat, ...raw] : raw;
}

function attackId(item = "", activity = ""): string {
  return `attack-${item}-${activity}`;
}

function attacksOf(actor: Actor5e): Offer[] {
  // Only a player character's weapons are reliably marked as equipped.
  const isAtHand = ({ type, system }: Item5e): boolean =>
    type === "weapon" &&
    system.quantity !== 0 &&
    (system.equipped || system.type.value === "natural" || actor.type !== "character");
  return actor.items.contents.filter(isAtHand).flatMap((item) => {
    const attacks = item.system.activities.getByType("attack").filter(({ canUse }) => canUse);
    return attacks.map((attack) => {
      const label = attacks.length > 1 ? `${item.name} (${attack.name})` : item.name;
      return {
        check: checkOf(
          { id: attackId(item.id, attack.id), label, uses: ["attack"] },
          Number(attack.labels.modifier),
          "labels.modifier",
        ),
        roll: rolling(attack.rollAttack.bind(attack)),
      };
    });
  });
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

export const dnd5e: Adapter = {
  read: (actor) => {
    const { abilities, skills, attributes } = as5e(actor).system;
    if (!abilities) return null;
    const speeds = attributes?.movement?.speeds ?? attributes?.movement;
    return {
      checks: offersOf(actor).map(({ check }) => check),
      perceptive: (skills?.prc?.value ?? 0) >= 1,
      swims: Boolean(speeds?.swim),
      flies: Boolean(speeds?.fly),
    };
  },
  health: { value: "attributes.hp.value", max: "attributes.hp.effectiveMax", temp: "attributes.hp.temp" },
  roll: rollerOf(offersOf),
  classify: (message) => classify(message as unknown as Message5e),
};
