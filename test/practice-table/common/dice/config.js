/** `CONFIG.Dice` in the browser. All randomness comes from `randomUniform`, which is told the die's faces. */
export const diceConfig = {
  randomUniform: () => Math.random(),
  /** A game system's own dice, by their letter. They can be stored, but not typed in a formula. */
  terms: {},
};

/** Set `wait` to a promise to imitate a user who is being asked for their real dice. One who `isChosen` is not asked yet. */
export const manualEntry = { wait: undefined, isChosen: false };

export const randomFace = (faces) => Math.ceil((1 - diceConfig.randomUniform(faces)) * faces);

/** Makes the next dice show these faces, in order. Later dice roll as before. */
export function fixDice(faces) {
  const queue = [...faces];
  const before = diceConfig.randomUniform;
  diceConfig.randomUniform = (sides) => {
    if (!queue.length || !sides) return before(sides);
    const face = queue.shift();
    if (!(face >= 1 && face <= sides)) throw new Error(`A d${sides} cannot show the fixed face ${face}.`);
    return 1 - (face - 0.5) / sides;
  };
}

/** Makes every later die follow from the seed, and forgets fixed faces. */
export function seedDice(seed) {
  let state = BigInt(seed);
  diceConfig.randomUniform = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    const mixed = BigInt.asUintN(64, (state ^ (state >> 32n)) * 6364136223846793005n);
    return Number(mixed >> 11n) / 2 ** 53;
  };
}
