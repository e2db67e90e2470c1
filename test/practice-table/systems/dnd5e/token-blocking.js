import { movementConstraints } from "../../client/documents/movement.js";

/** dnd5e stops a token before a square that an opponent holds. Selected and hidden tokens are in nobody's way. */
function stopBeforeOpponents(token, path, { ignoreTokens }) {
  if (ignoreTokens || !token.object) return undefined;
  const { size } = token.parent.grid;
  const opponents = token.parent.tokens.filter(
    (other) => other.disposition !== token.disposition && !other.hidden && !other.object.controlled,
  );
  const isHeld = ({ x, y }) => opponents.some((other) => Math.abs(other.x - x) < size && Math.abs(other.y - y) < size);
  const passed = [path[0]];
  for (const to of path.slice(1)) {
    const from = passed.at(-1);
    const steps = to.action === "displace" ? 1 : Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / size);
    for (let step = 1; step <= steps; step++) {
      const [x, y] = ["x", "y"].map((axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps));
      if (isHeld({ x, y })) return passed;
      passed.push({ ...to, x, y });
    }
  }
  return undefined;
}

export const installTokenBlocking = () => movementConstraints.push(stopBeforeOpponents);
