// How a token moves. The table has no walls or regions, so it notes each move for tests to judge.
import { config, practiceTable } from "../state.js";
import { refuse } from "../strict.js";

const ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];

/** A game system's limits. Each is given the token, its path and the `constrainOptions`, and may give a shorter path. */
export const movementConstraints = [];

/** Gives false for a move that was prevented or stopped short. */
export async function moveToken(token, waypoints, { constrainOptions = {} } = {}) {
  const origin = { x: token._source.x, y: token._source.y, action: "walk" };
  let last = origin;
  const wanted = [waypoints].flat().map((waypoint) => (last = { ...last, ...waypoint }));
  for (const { x, y, action } of wanted)
    if (!Number.isInteger(x) || !Number.isInteger(y) || !ACTIONS.includes(action))
      refuse(`A waypoint needs whole pixels and a known action, not ${x}, ${y} and "${action}".`);
  practiceTable.moves.push({ token: token.name, waypoints: wanted });
  if (config.unknowns.unviewedMoves === "refused" && !token.parent.isView) return false;
  const path = movementConstraints.reduce(
    (left, constrain) => constrain(token, left, constrainOptions) ?? left,
    [origin, ...wanted],
  );
  const { x, y, elevation } = path.at(-1);
  return Boolean(await token.update({ x, y, elevation })) && path.at(-1) === last;
}
