import { currentAdapter } from "../../systems/registry";

// The points that each buy a reroll (R11). dnd5e's Heroic Inspiration is one that an actor has or has not (S8).

function onSheet(actor: Actor.Implementation): unknown {
  const path = currentAdapter()?.heroPoints;
  return path && foundry.utils.getProperty(actor.system, path);
}

export function heroPointsOf(actor: Actor.Implementation): number | undefined {
  const points = onSheet(actor);
  return typeof points === "number" || typeof points === "boolean" ? Number(points) : undefined;
}

/** A number of points as this actor's sheet keeps it. */
export function asHeroPoints(actor: Actor.Implementation, points: number): number | boolean {
  return typeof onSheet(actor) === "boolean" ? points > 0 : points;
}

export function heroPointName(): "heroPoint" | "inspiration" {
  return currentAdapter()?.heroPointName ?? "heroPoint";
}
