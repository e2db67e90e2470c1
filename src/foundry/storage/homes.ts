import { isSameJson } from "../../basics/collections";
import { chaseOf } from "../../engine/log/timeline";
import { tokensOf } from "../../engine/runners/runner";
import { everyRunnerOf, familyOf } from "./family";
import { childrenOf, isAsleep } from "./store";
import { writeChases, type Prefs, type StoredChase } from "./stored-chase";

// Where tokens stood before a chase moved them. After a split, a home belongs to the half that has its runner.

export type Home = NonNullable<Prefs["homes"]>[number];

/** The rest of its family, but for splits that have been undone. */
function relativesOf(chase: StoredChase): StoredChase[] {
  return familyOf(chase).filter((one) => one.id !== chase.id && !isAsleep(one));
}

function presentIn({ timeline }: StoredChase): string[] {
  return chaseOf(timeline).runners.flatMap(tokensOf);
}

/** The homes of the tokens that are this chase's to return. Of several for one token, the oldest chase's counts. */
export function homesOf(chase: StoredChase): Home[] {
  const gone = childrenOf(chase).filter((one) => !isAsleep(one));
  const theirs = new Set([...relativesOf(chase).flatMap(presentIn), ...gone.flatMap(everyRunnerOf).flatMap(tokensOf)]);
  const known = [...everyRunnerOf(chase).flatMap(tokensOf), ...(chase.prefs.homes ?? []).map(({ token }) => token)];
  const own = new Set([...presentIn(chase), ...known.filter((token) => !theirs.has(token))]);
  const homes = familyOf(chase).flatMap(({ prefs }) => prefs.homes ?? []);
  return [...own].flatMap((token) => homes.find((home) => home.token === token) ?? []);
}

async function setHomes(
  scene: Scene.Stored,
  chases: StoredChase[],
  homesFor: (chase: StoredChase) => Home[],
): Promise<void> {
  const changed = chases.flatMap((chase) => {
    const homes = homesFor(chase);
    return isSameJson(chase.prefs.homes ?? [], homes) ? [] : [[chase.id, { prefs: { homes } }] as const];
  });
  if (changed.length > 0) await writeChases(scene, Object.fromEntries(changed));
}

/** These tokens are back, so no half of the chase may move them there again. */
export async function forgetHomes(chase: StoredChase, back: Home[]): Promise<void> {
  const isAway = ({ token }: Home): boolean => !back.some((home) => home.token === token);
  await setHomes(chase.scene, familyOf(chase), ({ prefs }) => (prefs.homes ?? []).filter(isAway));
}

/** Before a chase is deleted, the rest of its family take over the homes that it kept for them. */
export async function handOverHomes(chase: StoredChase): Promise<void> {
  await setHomes(chase.scene, relativesOf(chase), homesOf);
}
