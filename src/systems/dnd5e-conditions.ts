import { HOLDING } from "./dnd5e-sorting";
import { as5e, config5e } from "./dnd5e-types";

// The conditions under which a dnd5e actor cannot run (S6).

/** With those that the world's rules or a module add. dnd5e lists a level of exhaustion as "exhaustion-5". */
export function holdingConditions(): string[] {
  const listed = [...config5e().conditionEffects.noMovement].filter((id) => !/-\d+$/.test(id));
  return [...new Set([...HOLDING, ...listed])];
}

export function stoppedBy(given: Actor.Implementation): string[] {
  const actor = as5e(given);
  const effects = actor.appliedEffects.map(({ statuses }) => [...statuses]);
  if (effects.length === 0) return [];
  const { traits, attributes } = actor.system;
  const isImmune = (id: string): boolean => traits?.ci?.value.has(id) ?? false;
  const holding = holdingConditions();
  // Paralysis brings incapacity with it, which is left on an actor who is immune to paralysis.
  const felt = effects.filter((statuses) => !statuses.some((id) => holding.includes(id) && isImmune(id))).flat();
  const held = holding.filter((id) => given.statuses.has(id) && (id !== "incapacitated" || felt.includes(id)));
  if (held.length > 0) return held.length > 1 ? held.filter((id) => id !== "incapacitated") : held;
  const level = isImmune("exhaustion") ? 0 : (attributes?.exhaustion ?? 0);
  const isFatal = level >= (config5e().conditionTypes.exhaustion?.levels ?? Infinity);
  return isFatal || (level > 0 && actor.hasConditionEffect("noMovement")) ? ["exhaustion"] : [];
}
