import { best, sum } from "../../basics/fields";
import type { Step } from "../log/timeline";
import { tokensOf } from "../runners/runner";
import type { Chase } from "../state/chase";
import { positionsBySide, type Position, type Progress, type ProgressRules } from "./progress";

export interface Point {
  x: number;
  y: number;
}

/** How many pixels make a grid space and a metre on the scene. */
interface Scale {
  space: number;
  metre: number;
}

/** The part of the scene in which a token's centre can be. */
export interface Bounds {
  from: Point;
  to: Point;
}

/** Where a token's centre belongs, and how far along the path that is. */
export interface Spot extends Point {
  token: string;
  along: number;
}

/** A token that is not being moved, by its centre and how many spaces it is across. */
export interface StillToken extends Point {
  girth: number;
}

type Positions = Pick<Progress, "unit" | "positions">;

/** How many spaces the prey keep ahead while the true lead is veiled. */
const VEILED_LEAD = 3;

/** How far along the path a chase that was split off began: in its own unit, and in spaces for when it is veiled. */
interface PathStart {
  open: number;
  veiled: number;
}

/** The runners' positions as the map may show them to everyone. */
export function positionsOnMap(rules: ProgressRules, chase: Chase, origin?: PathStart): Positions {
  const { unit, positions } = chase.veiled
    ? { unit: "spaces" as const, positions: positionsBySide(chase, rules.phaseOf(chase).passed, VEILED_LEAD) }
    : rules.progressOf(chase);
  const start = origin?.[chase.veiled ? "veiled" : "open"] ?? 0;
  return { unit, positions: positions.map(({ runner, at }) => ({ runner, at: start + at })) };
}

/** A chase that is split off counts from nothing again, and its foremost hunter must stay where it stood. */
export function originOf(rules: ProgressRules, child: Chase, parent: Chase, parentsOrigin?: PathStart): PathStart {
  const isLeaver = ({ runner }: Position): boolean =>
    runner.side === "hunters" && child.runners.some(({ id }) => id === runner.id);
  const frontIn = (chase: Chase, origin?: PathStart): number =>
    best(positionsOnMap(rules, chase, origin).positions.filter(isLeaver), ({ at }) => at)?.at ?? 0;
  const lost = (veiled: boolean): number =>
    frontIn({ ...parent, veiled }, parentsOrigin) - frontIn({ ...child, veiled });
  return { open: lost(false), veiled: lost(true) };
}

function finishedIn({ runners }: Chase): string[] {
  return runners.filter(({ state }) => state === "caught" || state === "escaped").flatMap(tokensOf);
}

function finishedBy({ before, after }: Step): string[] {
  return finishedIn(after).filter((token) => finishedIn(before).includes(token));
}

/**
 * The tokens that stay where they are: those whose chase was already over, and those that a catch would take backwards.
 * Both would slide back once the path has run out. `steps` are newest first.
 */
export function stayingTokens(steps: Iterable<Step>, spotsIn: (chase: Chase, staying: string[]) => Spot[]): string[] {
  for (const step of steps) {
    const { before, after, previous } = step;
    if (before.status !== "running") continue;
    const finished = finishedBy(step);
    const caught = after.runners
      .filter(({ side, state }) => state === "caught" || (side === "prey" && after.status === "caught"))
      .flatMap(tokensOf);
    if (caught.length === 0 || before.veiled !== after.veiled) return finished;
    const left = spotsIn(before, previous ? finishedBy(previous) : []);
    const isBack = ({ token, along }: Spot): boolean =>
      caught.includes(token) && left.some((old) => old.token === token && old.along > along + 1);
    const held = spotsIn(after, finished).filter(isBack);
    return [...finished, ...held.map(({ token }) => token)];
  }
  return [];
}

function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Each leg, with how far along the path it begins. */
function legsOf(path: Point[]): { from: Point; to: Point; begins: number; length: number }[] {
  let travelled = 0;
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const length = distanceBetween(from, to);
    travelled += length;
    return length > 0 ? [{ from, to, begins: travelled - length, length }] : [];
  });
}

export function nearestWithin({ from, to }: Bounds, { x, y }: Point): Point {
  return { x: Math.max(from.x, Math.min(x, to.x)), y: Math.max(from.y, Math.min(y, to.y)) };
}

/** The corners between two positions on the path, in the order in which a token passes them. */
export function cornersBetween(path: Point[], from: number, to: number): Point[] {
  const corners = legsOf(path)
    .filter(({ begins }) => begins > Math.min(from, to) && begins < Math.max(from, to))
    .map((leg) => leg.from);
  return from < to ? corners : corners.reverse();
}

/** Where each token's centre belongs. When the path runs out the gaps are kept, or shrunk together if they must be. */
export function spotsOf(
  { unit, positions }: Positions,
  path: Point[],
  scale: Scale,
  bounds: Bounds,
  /** How many spaces a token is across, or 0 for one that stays where it is. */
  girthOf: (token: string) => number = () => 1,
  inTheWay: StillToken[] = [],
): Spot[] {
  const legs = legsOf(path);
  const length = sum(legs.map((leg) => leg.length));
  const pixels = unit === "metres" ? scale.metre : scale.space;
  const tokens = positions
    .flatMap(({ runner, at }) => tokensOf(runner).map((token) => ({ token, distance: at * pixels })))
    .filter(({ token }) => girthOf(token) > 0);
  const first = Math.max(...tokens.map(({ distance }) => distance));
  const last = Math.min(...tokens.map(({ distance }) => distance));
  const shrink = Math.min(1, length / (first - last));
  const start = Math.max(0, Math.min(last, length - (first - last) * shrink));
  // Tokens that would overlap run abreast, to the left and right in turn, wherever the map has room.
  const width = Math.ceil(sum([...tokens.map(({ token }) => girthOf(token)), ...inTheWay.map(({ girth }) => girth)]));
  const lanes = Array.from({ length: 2 * width }, (_, lane) => Math.ceil(lane / 2) * (lane % 2 ? 1 : -1));
  const spots: Spot[] = [];
  const taken = [...inTheWay];
  const isFree = (token: string, point: Point): boolean =>
    distanceBetween(point, nearestWithin(bounds, point)) < 1 &&
    taken.every((other) => distanceBetween(other, point) >= ((girthOf(token) + other.girth) / 2) * scale.space * 0.99);
  for (const { token, distance } of tokens) {
    const along = start + (distance - last) * shrink;
    const leg = legs.findLast(({ begins }) => begins <= along);
    if (!leg) continue;
    const [dx, dy] = [(leg.to.x - leg.from.x) / leg.length, (leg.to.y - leg.from.y) / leg.length];
    const ahead = along - leg.begins;
    const inLane = (lane: number): Point => ({
      x: leg.from.x + dx * ahead - dy * lane * scale.space,
      y: leg.from.y + dy * ahead + dx * lane * scale.space,
    });
    const point = inLane(lanes.find((lane) => isFree(token, inLane(lane))) ?? 0);
    spots.push({ token, along, ...point });
    taken.push({ ...point, girth: girthOf(token) });
  }
  return spots;
}
