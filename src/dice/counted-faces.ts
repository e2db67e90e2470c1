import { sum } from "../basics/fields";
import type { Face } from "./outcome";

// Foundry leaves a die active when a pool discards it, and a plain handful in chat discards none.

/** Each die with its explosions. */
function throwsIn(faces: Face[]): Face[][] {
  const throws: Face[][] = [];
  for (const [place, face] of faces.entries()) {
    const [sides, value] = faces[place - 1] ?? [];
    if (sides === face[0] && value === sides) throws.at(-1)?.push(face);
    else throws.push([face]);
  }
  return throws;
}

function markCounted(faces: Face[], counts: (face: Face, place: number) => boolean): Face[] {
  return faces.map((face, place) => [face[0], face[1], counts(face, place) ? 1 : 0]);
}

/** Of exploding dice, only the highest counts. */
export function bestThrow(faces: Face[]): Face[] {
  const totalOf = (thrown: Face[]): number => sum(thrown.map(([, value]) => value));
  const [kept = []] = throwsIn(faces).toSorted((a, b) => totalOf(b) - totalOf(a));
  return markCounted(faces, (face) => kept.includes(face));
}

/** Those that show at least this much count. */
export function facesFrom(faces: Face[], least: number): Face[] {
  return markCounted(faces, ([, value]) => value >= least);
}

/** So many of those that show this value count. */
export function facesShowing(faces: Face[], shown: number, many: number): Face[] {
  const places = faces.flatMap(([, value], place) => (value === shown ? place : [])).slice(0, many);
  return places.length > 0 ? markCounted(faces, (_, place) => places.includes(place)) : faces;
}
