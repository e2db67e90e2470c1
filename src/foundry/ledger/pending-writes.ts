import { currentAdapter } from "../../systems/registry";
import { findCondition } from "../actors/conditions";
import type { PendingWrite } from "./lines";

// Conditions, ammunition and what powers cost each need a write of their own. To the ledger each is a number.

/** Undefined for a condition without levels. */
export function levelRuleFor(id: string): "adds" | "highest" | undefined {
  return currentAdapter()?.conditionLevels?.ruleFor(id);
}

/** A condition without levels is at 1 or 0. */
export function levelOn(actor: Actor.Implementation, { id }: { id: string }): number {
  const { conditionLevels, hasCondition } = currentAdapter() ?? {};
  if (conditionLevels?.ruleFor(id)) return conditionLevels.levelOf(actor, id);
  return Number(actor.statuses.has(id) || hasCondition?.(actor, id) === true);
}

export function countOn(actor: Actor.Implementation, { kind, id }: Pick<PendingWrite, "kind" | "id">): number {
  if (kind === "condition") return levelOn(actor, { id });
  if (kind === "resource") return currentAdapter()?.resources?.countOf(actor, id) ?? 0;
  const stocks = currentAdapter()?.ammunition?.stocksOf(actor);
  return stocks?.find((stock) => stock.id === id)?.shots ?? 0;
}

/** It does nothing if the number is no longer what it was: the change has been made, or someone has made another. */
export async function makePendingWrite(actor: Actor.Implementation, pending: PendingWrite): Promise<void> {
  const { kind, id, from, to, source } = pending;
  const { ammunition, resources, conditionLevels } = currentAdapter() ?? {};
  if (countOn(actor, pending) !== from) return;
  if (kind === "resource") await resources?.setCount(actor, id, to);
  else if (kind === "ammunition")
    await ammunition?.restock(actor, { id, shots: to, source: source ? (JSON.parse(source) as object) : undefined });
  else if (conditionLevels?.ruleFor(id)) await conditionLevels.setLevel(actor, id, to);
  // Foundry throws for a status that the world has lost since, as when a module is switched off.
  else if (findCondition(id)?.id === id) await actor.toggleStatusEffect(id, { active: to > 0 });
}
