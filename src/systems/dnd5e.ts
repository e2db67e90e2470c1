import { LIMITS } from "../basics/limits";
import type { Adapter, RollKind } from "./adapter";
import { armour, attackId, rollMethodsOf, type SystemCheck } from "./checks";
import { attacksOf } from "./dnd5e-attacks";
import { abilityChecksOf } from "./dnd5e-checks";
import { stoppedBy } from "./dnd5e-conditions";
import { harm5e } from "./dnd5e-harm";
import { powers5e } from "./dnd5e-powers";
import { resources5e } from "./dnd5e-resources";
import { speedOf } from "./dnd5e-speed";
import { checkTerms, saveId, skillId, toolId } from "./dnd5e-terms";
import { as5e, type Message5e, type Quantity } from "./dnd5e-types";

function systemChecksOf(given: Actor.Implementation): SystemCheck[] {
  const actor = as5e(given);
  return [...abilityChecksOf(actor), ...attacksOf(actor), armour(actor.system.attributes?.ac?.value)];
}

/** Version 5 posts one as any other Constitution save. But it always has a DC, which a save from the sheet never has. */
function mayBeConcentration(message: Message5e): boolean {
  const { ability } = message.flags.dnd5e?.roll ?? {};
  const hasDc = typeof message.rolls[0]?.options.target === "number";
  return ability === "con" && hasDc && message.speakerActor?.statuses.has("concentrating") === true;
}

function classify(message: Message5e): RollKind | null {
  const { type: subtype, system, flags } = message;
  const { roll, item, activity } = flags.dnd5e ?? {};
  const about = subtype === "base" ? { ...roll, item, activity, skill: roll?.skillId, tool: roll?.toolId } : system;
  const type = subtype === "base" ? roll?.type : subtype;
  if (flags.core?.initiativeRoll || about.type === "initiative") return { kind: "other" };
  // A type with a dot is another module's.
  if (!type || type === "generic" || type.includes(".")) return null;
  if (type === "attack") return { kind: "attack", check: attackId(about.item?.id, about.activity?.id) };
  if (type === "save") {
    // Version 6 gives death and concentration saves this type too.
    const isPlain = subtype === "base" ? !mayBeConcentration(message) : about.type === "ability";
    return isPlain && about.ability ? { kind: "check", check: saveId(about.ability) } : { kind: "other" };
  }
  if (!["check", "skill", "tool", "ability"].includes(type)) return { kind: "other" };
  if (about.skill) return { kind: "check", check: skillId(about.skill) };
  return { kind: "check", check: about.tool ? toolId(about.tool) : about.ability };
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
      checks: systemChecksOf(actor).map(({ check }) => check),
      perceptive: (skills?.prc?.value ?? 0) >= 1,
      swims: Boolean(speeds?.swim),
      // Most vehicles have no speeds at all.
      flies: Boolean(speeds?.fly) || (type === "vehicle" && details?.type === "air"),
      vehicle: type === "vehicle",
      speed: speedOf(as5e(actor)),
    };
  },
  checkTerms,
  health: { value: "attributes.hp.value", max: "attributes.hp.effectiveMax", temp: "attributes.hp.temp" },
  fatigueOptions: { dnd5e: { concentrationCheck: false } },
  ...harm5e,
  powers: powers5e,
  resources: resources5e,
  stoppedBy,
  naturals: "decide",
  heroPoints: "attributes.inspiration",
  heroPointName: "inspiration",
  members: async (actor) => {
    const members = await as5e(actor).system.getMembers?.();
    const copies = members?.map(async (each) => Array.from({ length: await countOf(each.quantity) }, () => each.actor));
    return copies ? (await Promise.all(copies)).flat() : null;
  },
  ...rollMethodsOf(systemChecksOf),
  // Foundry's typings know nothing of a system's own messages.
  classify: (message) => classify(message as unknown as Message5e),
};
