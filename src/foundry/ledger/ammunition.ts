import type { Spent } from "../../engine/log/entry";
import type { RollNeed } from "../../engine/rules/draft";
import { currentAdapter } from "../../systems/registry";
import { actorsOf } from "../actors/standing";
import { everyRunnerOf } from "../storage/family";
import type { StoredChase } from "../storage/stored-chase";
import { whileOnline } from "../transport/connection";
import { countOn, makePendingWrite } from "./pending-writes";

// A game system takes ammunition as it rolls an attack. What it took is noted, and travels with the command.

/** Makes a roll. If it is an attack, whatever the actor then has less of is added to `spent`. */
export async function noteSpending<Result>(
  actor: Actor.Implementation | undefined,
  { runner, purpose }: Pick<RollNeed, "runner" | "purpose">,
  spent: Spent[],
  roll: () => Promise<Result>,
): Promise<Result> {
  const stocksOf = currentAdapter()?.ammunition?.stocksOf;
  if (!actor || !runner || !stocksOf || purpose !== "attack") return await roll();
  const before = stocksOf(actor);
  const result = await roll();
  const after = stocksOf(actor);
  for (const { id: item, shots, source } of result ? before : []) {
    const left = after.find(({ id }) => id === item);
    const used = shots - (left?.shots ?? 0);
    if (used > 0)
      spent.push({ runner, actor: actor.uuid, item, shots: used, source: left ? undefined : JSON.stringify(source) });
  }
  return result;
}

/** The actor that it was taken from, if that is the runner's and this user's own. */
export function spenderOf(stored: StoredChase, spent: Spent, user: User.Stored): Actor.Implementation | undefined {
  const actors = everyRunnerOf(stored).flatMap((runner) => (runner.id === spent.runner ? actorsOf(runner) : []));
  return actors.find((actor) => actor.uuid === spent.actor && actor.testUserPermission(user, "OWNER"));
}

/** A command that was refused leaves no step for the ledger to go by, so its sender puts the shots back. */
export async function putBack(stored: StoredChase, spent: Spent[]): Promise<void> {
  for (const one of spent) {
    const actor = spenderOf(stored, one, game.user);
    if (!actor) continue;
    const stock = { kind: "ammunition", id: one.item, source: one.source } as const;
    const from = countOn(actor, stock);
    await whileOnline(() => makePendingWrite(actor, { ...stock, from, to: from + one.shots }));
  }
}
