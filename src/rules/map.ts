import { activeOn, type Chase } from "./chase";
import { SIDES, sum } from "./fields";
import { tokensOf, type Runner } from "./runner";

export interface Point {
  x: number;
  y: number;
}

/** How many pixels make a grid space and a metre on the scene. */
export interface Scale {
  space: number;
  metre: number;
}

const SPACES_A_ROUND = 2;
/** How many spaces the prey keep ahead while the true lead is veiled. */
const VEILED_LEAD = 3;

/** How far each token has come, in pixels. A clock chase has no distances, so one face counts as one space. */
function distancesOf(chase: Chase, scale: Scale): { token: string; distance: number }[] {
  const place = (runner: Runner, distance: number): { token: string; distance: number }[] =>
    tokensOf(runner).map((token) => ({ token, distance }));
  if (chase.rules === "distance" && !chase.veiled) {
    return chase.runners
      .filter(({ state }) => state !== "out")
      .flatMap((runner) => place(runner, (runner.position / 3) * scale.metre));
  }
  const rounds = chase.rules === "clock" ? chase.round - 1 : chase.passed;
  const lead = { hunters: 0, prey: chase.rules === "clock" && !chase.veiled ? Math.max(0, chase.clock) : VEILED_LEAD };
  return SIDES.flatMap((side) =>
    activeOn(chase, side).flatMap((runner) => place(runner, (rounds * SPACES_A_ROUND + lead[side]) * scale.space)),
  );
}

/** Each leg, with how far along the path it begins. */
function legsOf(path: Point[]): { from: Point; to: Point; begins: number; length: number }[] {
  let travelled = 0;
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    travelled += length;
    return length > 0 ? [{ from, to, begins: travelled - length, length }] : [];
  });
}

/** Where each token's centre belongs. When the path runs out the gaps are kept, or shrunk together if they must be. */
export function spotsOf(chase: Chase, path: Point[], scale: Scale): (Point & { token: string })[] {
  const legs = legsOf(path);
  const length = sum(legs.map((leg) => leg.length));
  const tokens = distancesOf(chase, scale);
  const first = Math.max(...tokens.map(({ distance }) => distance));
  const last = Math.min(...tokens.map(({ distance }) => distance));
  const shrink = Math.min(1, length / (first - last));
  const start = Math.max(0, Math.min(last, length - (first - last) * shrink));
  const placed: number[] = [];
  return tokens.flatMap(({ token, distance }) => {
    const along = start + (distance - last) * shrink;
    // Tokens that would overlap run abreast, to the left and right in turn.
    const crowd = placed.filter((earlier) => Math.abs(earlier - along) < scale.space * 0.99).length;
    const aside = Math.ceil(crowd / 2) * (crowd % 2 ? 1 : -1) * scale.space;
    placed.push(along);
    const leg = legs.findLast(({ begins }) => begins <= along);
    if (!leg) return [];
    const [dx, dy] = [(leg.to.x - leg.from.x) / leg.length, (leg.to.y - leg.from.y) / leg.length];
    const ahead = along - leg.begins;
    return [{ token, x: leg.from.x + dx * ahead - dy * aside, y: leg.from.y + dy * ahead + dx * aside }];
  });
}
