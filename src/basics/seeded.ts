const MODULUS = 2 ** 31 - 1;

/** Numbers from 0 up to 1, by a Lehmer generator with a fixed seed, so that a set-up always gets the same estimate. */
export function seededNumbers(): () => number {
  let state = 20260101;
  return () => {
    state *= 48271;
    state -= Math.floor(state / MODULUS) * MODULUS;
    return state / MODULUS;
  };
}
