import type { Runner } from "../../engine/runners/runner";

// Finding a runner's token and actor in the world.

/** The UUIDs of documents that were deleted while this tab was not connected, which Foundry still holds for it. */
export const missedDeletions = new Set<string>();

export function findToken(uuid: string | undefined): TokenDocument.Implementation | undefined {
  if (uuid === undefined || missedDeletions.has(uuid)) return undefined;
  const [, scene, token] = /^Scene\.(\w+)\.Token\.(\w+)$/.exec(uuid) ?? [];
  return scene && token ? game.scenes.get(scene)?.tokens.get(token) : undefined;
}

/** A token's own actor comes first, because unlinked tokens share their base actor's id. */
export function actorOf({ token, actor }: Pick<Runner, "token" | "actor">): Actor.Implementation | undefined {
  const found =
    findToken(token)?.actor ??
    (actor?.startsWith("Actor.") ? game.actors.get(actor.slice("Actor.".length)) : undefined);
  return found?.id && !missedDeletions.has(`Actor.${found.id}`) ? found : undefined;
}

export function playersOf(actor: Actor.Implementation): string[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map(({ id }) => id);
}

/** Null for a UUID that is unknown, and also for one that is malformed, at which Foundry throws. */
export async function findDocument(uuid: string | undefined): Promise<unknown> {
  return uuid === undefined ? null : await fromUuid(uuid).catch(() => null);
}

/** The token that stands for a linked actor on this scene. */
export function linkedTokenOn(
  scene: Scene.Implementation | undefined,
  actor: string | undefined,
): TokenDocument.Implementation | undefined {
  return scene?.tokens.find(({ actorLink, actorId }) => actorLink && !!actorId && `Actor.${actorId}` === actor);
}

/** The GM keeps this token out of the players' combat tracker. */
export function isHiddenInCombat(token: TokenDocument.Implementation): boolean {
  return game.combats.some(
    ({ active, combatants }) => active && combatants.some((one) => one.hidden && one.token === token),
  );
}
