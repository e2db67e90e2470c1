import { chaseOf } from "../../engine/log/timeline";
import { tokensOf } from "../../engine/runners/runner";
import { castOf, familyOf } from "./family";
import { isAsleep, childrenOf } from "./store";
import { writeChases, type Prefs, type StoredChase } from "./stored-chase";

// Where tokens stood before a chase moved them. After a split, a home belongs to the half that has its runner.

export type Home = NonNullable<Prefs["homes"]>[number];

function presentIn({ timeline }: StoredChase): string[] {
  return chaseOf(timeline).runners.flatMap(tokensOf);
}

/** The homes of the tokens that are this chase's to return. Of several for one token, the eldest chase's counts. */
export function homesOf(chase: StoredChase): Home[] {
  const family = familyOf(chase);
  const others = family.filter((one) => one.id !== chase.id && !isAsleep(one));
  const gone = childrenOf(chase).filter((one) => !isAsleep(one));
  const theirs = new Set([...others.flatMap(presentIn), ...gone.flatMap(castOf).flatMap(tokensOf)]);
  const known = [...castOf(chase).flatMap(tokensOf), ...(chase.prefs.homes ?? []).map(({ token }) => token)];
  const own = new Set([...presentIn(chase), ...known.filter((token) => !theirs.has(token))]);
  const homes = family.flatMap(({ prefs }) => prefs.homes ?? []);
  return [...own].flatMap((token) => homes.find((home) => home.token === token) ?? []);
}

async function setHomes({ scene }: StoredChase, homes: [StoredChase, Home[]][]): Promise<void> {
  const changed = homes.filter(([{ prefs }, list]) => JSON.stringify(prefs.homes ?? []) !== JSON.stringify(list));
  if (changed.length > 0)
    await writeChases(scene, Object.fromEntries(changed.map(([{ id }, list]) => [id, { prefs: { homes: list } }])));
}

/** These tokens are back, so no half of the chase may move them there again. */
export async function forgetHomes(chase: StoredChase, tokens: string[]): Promise<void> {
  const left = ({ prefs }: StoredChase): Home[] => (prefs.homes ?? []).filter(({ token }) => !tokens.includes(token));
  await setHomes(
    chase,
    familyOf(chase).map((one) => [one, left(one)]),
  );
}

/** Before a chase is deleted, the rest of its family take over the homes that it kept for them. */
export async function bequeathHomes(chase: StoredChase): Promise<void> {
  const heirs = familyOf(chase).filter((one) => one.id !== chase.id && !isAsleep(one));
  await setHomes(
    chase,
    heirs.map((heir) => [heir, homesOf(heir)]),
  );
}
