// Chases that hurt, and what their actors then bear.
import { expect } from "vitest";
import { startChase, trackerOf } from "./chase.js";
import { order } from "./commands.js";
import { fixDice } from "./page.js";
import { cast } from "./starts.js";

/** A points chase of Scout against the Captain, in which every obstacle has this mishap. */
export function startHazardous(gm, mishap, input) {
  const row = { name: "Vat", points: 9, approaches: [{ check: "run", difficulty: 15 }] };
  const route = Array(4).fill({ ...row, mishap: { text: "Scalded.", ...mishap } });
  return startChase(gm, { rules: "points", prey: [cast("Scout")], hunters: [cast("Captain")], route, ...input });
}

/** A runner misses its obstacle, and its damage dice show these faces. */
export async function miss(gm, id, by, faces = []) {
  await fixDice(gm, faces);
  await order(gm, id, { do: "attempt", by, total: 12 });
}

export const mishapsOf = (gm) => trackerOf(gm).getByRole("group", { name: "Mishaps" });

/** The health of a token's actor, and then its conditions, each with any level above 1. */
export const expectBorne = (page, name) =>
  expect.poll(() =>
    page.evaluate((wanted) => {
      const { actor } = game.scenes.active.tokens.getName(wanted);
      const { health, hitPoints, attributes } = actor.system;
      const named = (id, level) => (level > 1 ? `${id} ${level}` : id);
      const items = actor.items.filter(({ type }) => type === "condition");
      return [
        (health ?? hitPoints ?? attributes.hp).value,
        ...actor.effects.map(({ statuses, flags }) => named([...statuses][0], flags.dnd5e?.exhaustionLevel)),
        ...items.map(({ system }) => named(system.slug, system.value.value)),
      ];
    }, name),
  );
