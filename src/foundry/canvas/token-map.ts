import { isSameJson } from "../../basics/collections";
import { chaseOf } from "../../engine/log/timeline";
import { cornersBetween, type Point, type Spot } from "../../engine/progress/map";
import { reportFailure } from "../failures";
import { notify, t } from "../i18n";
import { diceLanding } from "../rolls/dice-so-nice";
import { forgetHomes, homesOf, type Home } from "../storage/homes";
import { findChase, getChase, runningChases } from "../storage/store";
import { setPrefs, type StoredChase } from "../storage/stored-chase";
import { whileConnected } from "../transport/connection";
import { isWriter } from "../transport/election";
import { cornerFor, layOut, pathOf, tokenOn, tokensIn, type Token } from "./token-layout";
import { displace, isAt, move } from "./token-moves";

const queue = new foundry.utils.Semaphore(1);
/** The chases whose tokens are waiting their turn to move, each as its tokens last showed it, if they did. */
const due = new Map<string, StoredChase | undefined>();
/** The chases whose tokens would not move while this tab was not viewing their scene. */
const unviewed = new Set<string>();
/** Where each token was last sent. Its lane depended on other chases' tokens, which have moved on since. */
const lastSpots = new Map<string, Spot>();

/** One round of moves at a time, so that each begins where the last one ended. */
async function inTurn(work: () => Promise<void>): Promise<void> {
  await queue.add(() => whileConnected(work()));
}

function hasSamePath(one: StoredChase, other: StoredChase): boolean {
  return isSameJson(one.prefs.path, other.prefs.path);
}

/** The runners got from one to the other by running: not by a new path, an undo, a redo, a changed roll or the veil. */
function hasRunOn(before: StoredChase, after: StoredChase): boolean {
  const { timeline } = after;
  const { entry } = timeline.now.made;
  const isNewStep = entry.id === timeline.last && !("amends" in entry);
  return isNewStep && hasSamePath(before, after) && chaseOf(before.timeline).veiled === chaseOf(timeline).veiled;
}

/** A token walks the path if it stands where the chase left it. From anywhere else it is put in its place. */
function moveTo(chase: StoredChase, token: Token, spot: Spot, from?: Spot): Promise<boolean> {
  const cornerAt = (centre: Point): Point => cornerFor(chase, token, centre);
  const isWhereLeft = [from, lastSpots.get(spot.token)].some((left) => left && isAt(token, cornerAt(left)));
  lastSpots.set(spot.token, spot);
  if (!from || !isWhereLeft || isAt(token, cornerAt(spot))) return displace(token, cornerAt(spot));
  return move(token, [...cornersBetween(pathOf(chase), from.along, spot.along), spot].map(cornerAt));
}

/** Tokens that have no home yet get one, so that they can be put back. Gives false if that could not be stored. */
async function noteHomes(chase: StoredChase): Promise<boolean> {
  const homes = homesOf(chase);
  const unnoted = tokensIn(chase).filter(({ uuid }) => !homes.some(({ token }) => token === uuid));
  const found = unnoted.map(({ uuid, _source: { x, y } }) => ({ token: uuid, x, y }));
  try {
    if (found.length > 0) await setPrefs(chase, { homes: [...(chase.prefs.homes ?? []), ...found] });
    return true;
  } catch {
    return false;
  }
}

/** A move that fails is reported, and never stops the chase. */
function reportStuck({ id, scene }: StoredChase, stuck: Token[]): void {
  if (stuck.length === 0) unviewed.delete(id);
  else if (scene.isView) notify("warn", t("map.failed", { name: stuck.map(({ name }) => name) }));
  else if (!unviewed.has(id)) {
    unviewed.add(id);
    notify("warn", t("map.unviewed", { scene: scene.name }));
  }
}

async function follow(chaseId: string): Promise<void> {
  const [before, chase] = [due.get(chaseId), findChase(chaseId)];
  due.delete(chaseId);
  // Tokens that moved at once would give the result away.
  await diceLanding(chase?.timeline.now.made);
  const latest = findChase(chaseId);
  if (!chase || !latest || !hasSamePath(chase, latest) || pathOf(chase).length < 2) return;
  // Foundry reports a write that fails. Without its home no token leaves, and the next step tries again.
  if (!(await noteHomes(latest))) return;
  const left = before && hasRunOn(before, chase) ? layOut(before) : [];
  const stuck: Token[] = [];
  const moves = layOut(chase).flatMap((spot) =>
    tokenOn(chase, spot.token).map(async (token) => {
      const from = left.find((old) => old.token === spot.token);
      if (!(await moveTo(chase, token, spot, from))) stuck.push(token);
    }),
  );
  await Promise.all(moves);
  reportStuck(chase, stuck);
}

/** Moves the tokens on from where they stood `before`. Without that, it puts them straight where they belong. */
export function followChase(chaseId: string, before?: StoredChase): void {
  const chase = findChase(chaseId);
  const isUnmoved = before && chase?.timeline === before.timeline && hasSamePath(before, chase);
  if (isUnmoved || due.has(chaseId)) return;
  due.set(chaseId, before);
  inTurn(() => follow(chaseId)).catch(reportFailure);
}

/** Puts the tokens of a scene's chases where they belong again, as after a change of scale. */
export function followOnScene(scene: Scene.Implementation): void {
  if (isWriter()) for (const chase of runningChases()) if (chase.scene === scene) followChase(chase.id);
}

/** Foundry may only move the tokens of the scene that is on the canvas, so they catch up when theirs is. */
export function watchViewing(): void {
  Hooks.on("canvasReady", () => {
    for (const id of unviewed) if (findChase(id)?.scene.isView && unviewed.delete(id) && isWriter()) followChase(id);
  });
}

/** The tokens that the chase has moved, and that are not back where they stood. */
export function tokensAway(chase: StoredChase): { token: Token; home: Home }[] {
  const homes = homesOf(chase).flatMap((home) => tokenOn(chase, home.token).map((token) => ({ token, home })));
  return homes.filter(({ token, home }) => !isAt(token, home));
}

/** A token's home is only forgotten once it is back, so that the GM can try again for those that are not. */
export async function returnTokens(chaseId: string): Promise<void> {
  await setPrefs(getChase(chaseId), { path: [] });
  await inTurn(async () => {
    const chase = getChase(chaseId);
    const { scene } = chase;
    await Promise.all(tokensAway(chase).map(({ token, home }) => displace(token, home)));
    const stuck = tokensAway(chase);
    const back = homesOf(chase).filter(({ token }) => !stuck.some(({ home }) => home.token === token));
    await forgetHomes(chase, back);
    if (stuck.length === 0) return;
    const name = stuck.map(({ token }) => token.name);
    notify("warn", scene.isView ? t("map.failed", { name }) : t("map.viewToReturn", { scene: scene.name }));
  });
}
