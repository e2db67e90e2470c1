import { spotsOf, type Point } from "../rules/map";
import { chaseOf } from "../rules/timeline";
import { notify, t, unitOf } from "./i18n";
import { findToken } from "./lookups";
import { findChase, setPrefs, type StoredChase } from "./store";

type Token = TokenDocument.Implementation;

let queue: foundry.utils.Semaphore | undefined;

/** Only tokens on the chase's own scene are ever moved. */
function tokenOn({ scene }: StoredChase, uuid: string): Token | undefined {
  const token = findToken(uuid);
  return token?.parent === scene ? token : undefined;
}

function tokensOf(chase: StoredChase, side?: string): Token[] {
  const runners = chaseOf(chase.timeline).runners.filter((runner) => runner.side === (side ?? runner.side));
  return runners.flatMap(({ token = "", members = [] }) =>
    [token, ...members].flatMap((uuid) => tokenOn(chase, uuid) ?? []),
  );
}

function halfOf(chase: StoredChase, { width, height }: Token): Point {
  return { x: (width * chase.scene.grid.size) / 2, y: (height * chase.scene.grid.size) / 2 };
}

/** Walls are ignored, since the GM has drawn the way. A move that fails is reported and never stops the chase. */
function moveAll(moves: (Point & { token: Token })[]): void {
  for (const { token, x, y } of moves.filter((move) => move.x !== move.token.x || move.y !== move.token.y)) {
    token
      .move({ x, y }, { constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false })
      .catch(() => notify("warn", t("map.failed", { name: token.name })));
  }
}

/** Tokens that have no home yet get one first, so that they can be put back. */
async function follow(chase: StoredChase): Promise<void> {
  const {
    scene,
    timeline,
    prefs: { path = [], homes = [] },
  } = chase;
  if (path.length < 2) return;
  const homeless = tokensOf(chase).filter(({ uuid }) => !homes.some(({ token }) => token === uuid));
  if (homeless.length > 0)
    await setPrefs(chase, { homes: [...homes, ...homeless.map(({ uuid, x, y }) => ({ token: uuid, x, y }))] });
  const { size, distance } = scene.grid;
  const { width, height } = scene.dimensions;
  const spots = spotsOf(chaseOf(timeline), path, { space: size, metre: (size / distance) * unitOf(scene).perMetre });
  moveAll(
    spots.flatMap((spot) => {
      const token = tokenOn(chase, spot.token);
      if (!token) return [];
      const half = halfOf(chase, token);
      const within = (centre: number, margin: number, extent: number): number =>
        Math.round(Math.max(0, Math.min(centre - margin, extent - 2 * margin)));
      return [{ token, x: within(spot.x, half.x, width), y: within(spot.y, half.y, height) }];
    }),
  );
}

export function followChase(chaseId: string): void {
  const work = async (): Promise<void> => {
    const chase = findChase(chaseId);
    if (chase) await follow(chase);
  };
  (queue ??= new foundry.utils.Semaphore(1)).add(work).catch(() => notify("warn", t("map.failed", { name: "" })));
}

/** From the hunters, through the prey, to the edge of the scene. */
export function straightPath(chase: StoredChase): Point[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = chase.scene.dimensions;
  const margin = chase.scene.grid.size / 2;
  const centreOf = (tokens: Token[]): Point | undefined => {
    const mean = (axis: "x" | "y"): number =>
      tokens.reduce((total, token) => total + token[axis] + halfOf(chase, token)[axis], 0) / tokens.length;
    return tokens.length > 0 ? { x: mean("x"), y: mean("y") } : undefined;
  };
  const from = centreOf(tokensOf(chase, "hunters")) ?? { x: sceneX + margin, y: sceneY + sceneHeight / 2 };
  const prey = centreOf(tokensOf(chase, "prey")) ?? from;
  const [dx, dy] = prey.x === from.x && prey.y === from.y ? [1, 0] : [prey.x - from.x, prey.y - from.y];
  const room = (at: number, step: number, low: number, size: number): number =>
    step === 0 ? Infinity : ((step > 0 ? low + size - margin : low + margin) - at) / step;
  const reach = Math.max(1, Math.min(room(from.x, dx, sceneX, sceneWidth), room(from.y, dy, sceneY, sceneHeight)));
  return [from, { x: from.x + dx * reach, y: from.y + dy * reach }];
}

export async function returnTokens(chase: StoredChase): Promise<void> {
  const { homes = [] } = chase.prefs;
  await setPrefs(chase, { path: [], homes: [] });
  moveAll(
    homes.flatMap(({ token: uuid, x, y }) => {
      const token = tokenOn(chase, uuid);
      return token ? [{ token, x, y }] : [];
    }),
  );
}
