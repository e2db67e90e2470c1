import type { Point } from "../../engine/progress/map";
import { atMost, Disconnected, whileConnected } from "../transport/connection";
import type { Token } from "./token-layout";

/** On v14 a move that a region has paused stays pending, and must not hold up the next ones. */
const LONGEST_MOVE_MS = 10_000;
/** The GM has drawn the way, so nothing bars it. `ignoreTokens` is dnd5e's, which otherwise stops at an opponent. */
const UNHINDERED = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };

/** While a token slides, its own x and y say where it is drawn, and only its source says where it is. */
export function isAt({ _source: source }: Token, { x, y }: Point): boolean {
  return source.x === x && source.y === y;
}

/** It reveals what it passes and sets off regions. Gives false if the move was stopped, prevented or refused. */
export async function move(token: Token, waypoints: (Point & { action?: "displace" })[]): Promise<boolean> {
  try {
    const moved = token.move(waypoints, { constrainOptions: UNHINDERED, showRuler: false });
    return (await whileConnected(atMost(LONGEST_MOVE_MS, moved))) ?? true;
  } catch (error) {
    if (error instanceof Disconnected) throw error;
    return false;
  }
}

/** Puts a token somewhere without passing anything. */
export async function displace(token: Token, { x, y }: Point): Promise<boolean> {
  return isAt(token, { x, y }) || (await move(token, [{ x, y, action: "displace" }]));
}
