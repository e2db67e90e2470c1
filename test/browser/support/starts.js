// Ready-made chases among the practice table's cast.
import { startChase } from "./chase.js";
import { order } from "./commands.js";
import { fixDice } from "./page.js";

export const HEROES = ["Scout", "Mage", "Brawler", "Driver", "Healer", "Minstrel"];
export const PLAYERS = HEROES.map((_, index) => `Player${index + 1}`);

/** Initiative dice. */
export const PREY_FIRST = [6, 1];
export const HUNTERS_FIRST = [1, 6];

export const fixInitiative = (gm, first) => fixDice(gm, first === "prey" ? PREY_FIRST : HUNTERS_FIRST);

/** A runner for `startChase`: the token of this name, with the name in lower case as its id. */
export const cast = (name, more) => ({ id: name.toLowerCase(), token: name, ...more });

/** The first few heroes, as runners. */
export const heroes = (count, traits) => HEROES.slice(0, count).map((name) => cast(name, traits));

/** Starts a clock chase of Scout against the Captain, in which the side `first` has won the initiative. */
export async function startClock(gm, { first = "prey", ...input } = {}) {
  await fixInitiative(gm, first);
  return startChase(gm, { rules: "clock", prey: [cast("Scout")], hunters: [cast("Captain")], ...input });
}

/** Starts a clock chase with room for many commands: a d12, and five actions for Scout against a Hound with no token. */
export function startLongClock(gm, input) {
  const sides = { prey: heroes(1, { actions: 5 }), hunters: [{ id: "hound", name: "Hound" }] };
  return startClock(gm, { die: 12, risky: false, ...sides, ...input });
}

/** Starts a distance chase of Scout against the Captain, at an obstacle that allows hiding. */
export async function startDistance(gm, input) {
  const sides = { prey: [cast("Scout")], hunters: [cast("Captain")] };
  const id = await startChase(gm, { rules: "distance", gap: 10, escape: 30, ...sides, ...input });
  await order(gm, id, { do: "draw", obstacle: { name: "A crowd", hide: true } });
  return id;
}
