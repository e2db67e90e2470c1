import type { Side } from "../../basics/fields";

// Where the faces of one side stand, so that none covers another. They zigzag in two rows, away from the other side.

/** In faces: how far each stands behind its neighbour in the other row, and the room between two in the same row. */
const [STAGGER, GAP] = [0.55, 0.1];

export interface Pack {
  /** The `left` of each one's centre, as CSS, since only the browser knows how many faces long the ground is. */
  lefts: string[];
  /** In faces, if they all stood at one place. */
  width: number;
}

/** `nearestFirst` gives each one's place on the ground, and its width in faces. */
export function packOf(side: Side, nearestFirst: { at: number; width: number }[]): Pack {
  const packed: { at: number; width: number; centre: number }[] = [];
  for (const { at, width } of nearestFirst) {
    const [beside, ahead] = [packed.at(-1), packed.at(-2)];
    const edge = ahead ? ahead.centre + ahead.width / 2 + GAP : 0;
    packed.push({ at, width, centre: Math.max(edge + width / 2, beside ? beside.centre + STAGGER : 0) });
  }
  const [furthest, sign] = side === "prey" ? ["max", "+"] : ["min", "-"];
  // Each keeps its own place, unless one of those before it pushes it further off.
  const lefts = packed.map(({ centre }, rank) => {
    const pushes = packed.slice(0, rank + 1).map((other) => {
      const faces = centre - other.centre + other.width / 2;
      return `${(other.at * 100).toFixed(2)}% ${sign} ${faces.toFixed(2)} * var(--face)`;
    });
    return `${furthest}(${pushes.join(", ")})`;
  });
  return { lefts, width: Math.max(0, ...packed.map(({ centre, width }) => centre + width / 2)) };
}
