import { sum } from "../../basics/fields";
import { metresOf } from "../../basics/units";
import { chaseOf, stepsBack } from "../../engine/log/timeline";
import {
  nearestWithin,
  positionsOnMap,
  spotsOf,
  stayingTokens,
  type Bounds,
  type Point,
  type Spot,
  type StillToken,
} from "../../engine/progress/map";
import { tokensOf } from "../../engine/runners/runner";
import type { Chase } from "../../engine/state/chase";
import { standingOf } from "../actors/standing";
import { familyOf } from "../storage/family";
import { isAsleep, runningChases } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { spaceOf } from "./scene-scale";

// Where a chase's tokens belong on its scene.

export type Token = TokenDocument.Implementation;

/** Only tokens on the chase's own scene are ever moved. */
export function tokenOn({ scene }: StoredChase, uuid: string): Token[] {
  return scene.tokens.filter((token) => token.uuid === uuid);
}

export function tokensIn(chase: StoredChase, side?: string): Token[] {
  const runners = chaseOf(chase.timeline).runners.filter((runner) => runner.side === (side ?? runner.side));
  return runners.flatMap(tokensOf).flatMap((uuid) => tokenOn(chase, uuid));
}

/** Where a token is, even while it slides. */
function centreOf({ scene }: StoredChase, { _source: { x, y }, width, height }: Token): Point {
  return { x: x + (width * scene.grid.size) / 2, y: y + (height * scene.grid.size) / 2 };
}

/** Where the centre of something this many spaces across stays on the map, and out of the padding around it. */
function boundsOf({ scene }: StoredChase, { width, height } = { width: 1, height: 1 }): Bounds {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const [x, y] = [(width * size) / 2, (height * size) / 2];
  return { from: { x: sceneX + x, y: sceneY + y }, to: { x: sceneX + sceneWidth - x, y: sceneY + sceneHeight - y } };
}

/** A token is placed by its top left corner, in whole pixels. */
export function cornerFor(chase: StoredChase, token: Token, centre: Point): Point {
  const { x, y } = nearestWithin(boundsOf(chase, token), centre);
  const { size } = chase.scene.grid;
  return { x: Math.round(x - (token.width * size) / 2), y: Math.round(y - (token.height * size) / 2) };
}

export function pathOf(chase: StoredChase): Point[] {
  return (chase.prefs.path ?? []).map((point) => nearestWithin(boundsOf(chase), point));
}

function girthOf({ width, height }: Token): number {
  return Math.max(1, width, height);
}

/** Those of a group who have fallen stay where they fell. */
function girthsOf(stored: StoredChase): Map<string, number> {
  const { runners, dice } = chaseOf(stored.timeline);
  const moving = runners.flatMap((runner) => {
    const standing = standingOf(runner, dice);
    const tokens = tokensOf(runner).flatMap((uuid) => tokenOn(stored, uuid));
    return tokens.filter(({ actor }) => !actor || standing.includes(actor));
  });
  return new Map(moving.map((token) => [token.uuid, girthOf(token)]));
}

/** The tokens of the other half of a split, and of any other chase that is running on the scene. */
function neighboursOf(chase: StoredChase): Token[] {
  const others = [...familyOf(chase).filter((one) => !isAsleep(one)), ...runningChases()];
  const own = tokensIn(chase);
  const near = others.filter(({ scene }) => scene === chase.scene).flatMap((one) => tokensIn(one));
  return near.filter((token) => !own.includes(token));
}

export function layOut(stored: StoredChase): Spot[] {
  const { scene, procedure, timeline, prefs } = stored;
  const scale = { space: scene.grid.size, metre: scene.grid.size / metresOf(spaceOf(scene)) };
  const girths = girthsOf(stored);
  const spotsIn = (chase: Chase, staying: string[], inTheWay: StillToken[] = []): Spot[] =>
    spotsOf(
      positionsOnMap(procedure, chase, prefs.origin),
      pathOf(stored),
      scale,
      boundsOf(stored),
      (token) => (staying.includes(token) ? 0 : (girths.get(token) ?? 0)),
      inTheWay,
    );
  const staying = stayingTokens(stepsBack(timeline), spotsIn);
  const still = [...staying.flatMap((uuid) => tokenOn(stored, uuid)), ...neighboursOf(stored)];
  const inTheWay = still.map((token) => ({ ...centreOf(stored, token), girth: girthOf(token) }));
  return spotsIn(chaseOf(timeline), staying, inTheWay);
}

/** From the hunters, through the prey, to the edge of the scene. */
export function straightPath(chase: StoredChase): Point[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = chase.scene.dimensions;
  const margin = chase.scene.grid.size / 2;
  const middleOf = (side: string): Point | undefined => {
    const centres = tokensIn(chase, side).map((token) => centreOf(chase, token));
    const mean = (axis: keyof Point): number => sum(centres.map((centre) => centre[axis])) / centres.length;
    return centres.length > 0 ? { x: mean("x"), y: mean("y") } : undefined;
  };
  const from = middleOf("hunters") ?? { x: sceneX + margin, y: sceneY + sceneHeight / 2 };
  const prey = middleOf("prey") ?? from;
  const [dx, dy] = prey.x === from.x && prey.y === from.y ? [1, 0] : [prey.x - from.x, prey.y - from.y];
  const room = (at: number, step: number, low: number, size: number): number =>
    step === 0 ? Infinity : ((step > 0 ? low + size - margin : low + margin) - at) / step;
  const reach = Math.max(1, Math.min(room(from.x, dx, sceneX, sceneWidth), room(from.y, dy, sceneY, sceneHeight)));
  return [from, { x: from.x + dx * reach, y: from.y + dy * reach }];
}
