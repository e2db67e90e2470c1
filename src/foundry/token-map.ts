import { sum } from "../rules/fields";
import { spotsOf, type Point } from "../rules/map";
import { tokensOf } from "../rules/runner";
import { chaseOf } from "../rules/timeline";
import { diceLanding } from "./dice-so-nice";
import { notify, t, unitOf } from "./i18n";
import { findChase, setPrefs, type StoredChase } from "./store";

type Token = TokenDocument.Implementation;

let queue: foundry.utils.Semaphore | undefined;

/** Only tokens on the chase's own scene are ever moved. */
function tokenOn({ scene }: StoredChase, uuid: string): Token[] {
  return scene.tokens.filter((token) => token.uuid === uuid);
}

function tokensIn(chase: StoredChase, side?: string): Token[] {
  const runners = chaseOf(chase.timeline).runners.filter((runner) => runner.side === (side ?? runner.side));
  return runners.flatMap(tokensOf).flatMap((uuid) => tokenOn(chase, uuid));
}

function halfOf({ scene }: StoredChase, token: Token, axis: keyof Point): number {
  return ((axis === "x" ? token.width : token.height) * scene.grid.size) / 2;
}

function pointBy(coordinate: (axis: keyof Point) => number): Point {
  return { x: coordinate("x"), y: coordinate("y") };
}

function reportFailure(name = ""): void {
  notify("warn", t("map.failed", { name }));
}

/** Walls are ignored, since the GM has drawn the way. A move that fails is reported and never stops the chase. */
function move(token: Token, { x, y }: Point): void {
  // While a token slides, its own x and y say where it is drawn, and only its source says where it is.
  if (x === token._source.x && y === token._source.y) return;
  token
    .move({ x, y }, { constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false })
    .catch(() => reportFailure(token.name));
}

/** Tokens that have no home yet get one first, so that they can be put back. */
async function follow(chaseId: string): Promise<void> {
  // Tokens that moved at once would give the result away.
  await diceLanding(findChase(chaseId)?.timeline.now.made);
  const chase = findChase(chaseId);
  const { path = [], homes = [] } = chase?.prefs ?? {};
  if (!chase || path.length < 2) return;
  const { scene, timeline } = chase;
  const homeless = tokensIn(chase).filter(({ uuid }) => !homes.some(({ token }) => token === uuid));
  if (homeless.length > 0)
    await setPrefs(chase, {
      homes: [...homes, ...homeless.map(({ uuid, _source: { x, y } }) => ({ token: uuid, x, y }))],
    });
  const { size, distance, width, height } = scene.dimensions;
  const extent = { x: width, y: height };
  const spots = spotsOf(chaseOf(timeline), path, { space: size, metre: (size / distance) * unitOf(scene).perMetre });
  for (const spot of spots) {
    for (const token of tokenOn(chase, spot.token)) {
      const cornerOn = (axis: keyof Point): number => {
        const half = halfOf(chase, token, axis);
        return Math.round(Math.max(0, Math.min(spot[axis], extent[axis] - half) - half));
      };
      move(token, pointBy(cornerOn));
    }
  }
}

export function followChase(chaseId: string): void {
  (queue ??= new foundry.utils.Semaphore(1)).add(() => follow(chaseId)).catch(() => reportFailure());
}

/** From the hunters, through the prey, to the edge of the scene. */
export function straightPath(chase: StoredChase): Point[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = chase.scene.dimensions;
  const margin = chase.scene.grid.size / 2;
  const centreOf = (side: string): Point | undefined => {
    const tokens = tokensIn(chase, side);
    const mean = (axis: keyof Point): number =>
      sum(tokens.map((token) => token._source[axis] + halfOf(chase, token, axis))) / tokens.length;
    return tokens.length > 0 ? pointBy(mean) : undefined;
  };
  const from = centreOf("hunters") ?? { x: sceneX + margin, y: sceneY + sceneHeight / 2 };
  const prey = centreOf("prey") ?? from;
  const [dx, dy] = prey.x === from.x && prey.y === from.y ? [1, 0] : [prey.x - from.x, prey.y - from.y];
  const room = (at: number, step: number, low: number, size: number): number =>
    step === 0 ? Infinity : ((step > 0 ? low + size - margin : low + margin) - at) / step;
  const reach = Math.max(1, Math.min(room(from.x, dx, sceneX, sceneWidth), room(from.y, dy, sceneY, sceneHeight)));
  return [from, { x: from.x + dx * reach, y: from.y + dy * reach }];
}

export async function returnTokens(chase: StoredChase): Promise<void> {
  const { homes = [] } = chase.prefs;
  await setPrefs(chase, { path: [], homes: [] });
  for (const home of homes) for (const token of tokenOn(chase, home.token)) move(token, home);
}
