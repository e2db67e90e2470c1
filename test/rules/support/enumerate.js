// The dice rules stated again, by listing every way that the dice can fall. It shares nothing with the module.

const DEEPEST_EXPLOSION = 16;

function throwsOf(count, sides) {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return count === 0 ? [[]] : throwsOf(count - 1, sides).flatMap((dice) => faces.map((face) => [...dice, face]));
}

/** Every throw's sum of the best dice, or of the worst for a negative edge. */
function kept(count, sides, keep, edge) {
  return throwsOf(count, sides).map((dice) => {
    const sorted = dice.toSorted((a, b) => (edge < 0 ? a - b : b - a));
    return { total: sorted.slice(0, keep).reduce((a, b) => a + b), chance: sides ** -count };
  });
}

function explode({ total, chance }, depth = 0) {
  return [1, 2, 3, 4, 5, 6].flatMap((face) => {
    const next = { total: total + face, chance: chance / 6 };
    return face === 6 && depth < DEEPEST_EXPLOSION ? explode(next, depth + 1) : [next];
  });
}

function confirm(result) {
  return throwsOf(2, 6).map(([a, b]) => ({ ...result, chance: result.chance / 36, fumble: a === 1 && b === 1 }));
}

const DICE = {
  osr: (edge) =>
    merged(kept(1 + Math.min(2, Math.abs(edge)), 6, 1, edge)).flatMap((result) =>
      result.total === 6 ? explode(result) : result.total === 1 ? confirm(result) : [result],
    ),
  aether: (edge) => kept(edge === 0 ? 2 : 3, 10, 2, edge),
  d20: (edge) => kept(edge === 0 ? 1 : 2, 20, 1, edge),
};

function merged(results) {
  const alike = new Map();
  for (const result of results) {
    const key = `${result.total} ${result.fumble === true}`;
    alike.set(key, { ...result, chance: result.chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}

export function resultsOf(profile, bonus, edge = 0) {
  return merged(DICE[profile](edge)).map((result) => ({ ...result, total: result.total + bonus }));
}

/** The chance that the test holds, given one result from each list. */
export function chanceThat([first, ...others], holds, ...earlier) {
  if (!first) return holds(...earlier) ? 1 : 0;
  return first.reduce((sum, result) => sum + result.chance * chanceThat(others, holds, ...earlier, result), 0);
}
