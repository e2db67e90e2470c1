import { SIDES } from "../../basics/fields";
import { phrase, type Phrase } from "../../basics/phrase";
import { tokensOf } from "../../engine/runners/runner";
import { actorOf, findToken } from "../actors/documents";
import type { RunnerInput } from "../actors/runners";
import { findTable, resolveTerrain, USUAL_TERRAIN } from "../tables/terrains";
import type { StartInput } from "../transport/start";
import { homeScene } from "./home-scene";
import { asNowSeen, mayNameTheHidden, withRunners, type Prepared } from "./prepared";
import { findProfile } from "./profiles";

// A prepared chase as it can be started today, when some of what it names may be gone.

/** A copied scene keeps its tokens' ids, so on such a scene the runner is its own copy. */
function onHomeScene(runner: RunnerInput): RunnerInput {
  const here = (uuid: string): string => homeScene()?.tokens.get(uuid.slice(uuid.lastIndexOf(".") + 1))?.uuid ?? uuid;
  return { ...runner, token: runner.token && here(runner.token), members: runner.members?.map(here) };
}

/** The tokens that are left carry on. With none, the runner plays on by name, on its actor's numbers if that remains. */
function withoutDeleted(saved: RunnerInput): RunnerInput {
  const runner = asNowSeen(saved);
  const uuids = tokensOf(runner);
  const left = uuids.filter((uuid) => findToken(uuid));
  if (left.length === 0)
    return uuids.length > 0 ? { ...runner, members: undefined, nameFollows: false, imgFollows: false } : runner;
  // A hidden token masks its runner by itself, for as long as it is hidden.
  const masked = mayNameTheHidden(runner) ? runner.masked : null;
  const size = runner.size && runner.size - (uuids.length - left.length);
  return runner.token
    ? { ...runner, masked, size, token: left[0], members: left.slice(1) }
    : { ...runner, masked, size, members: left };
}

function lossOf(runner: RunnerInput): Phrase[] {
  const uuids = tokensOf(runner);
  const gone = uuids.filter((uuid) => !findToken(uuid)).length;
  const name = runner.name ?? "";
  if (gone > 0 && gone < uuids.length) return [phrase("prepared.lost.member", { name })];
  const hasActor = actorOf(runner) !== undefined;
  const isOrphan = !hasActor && (gone > 0 || runner.actor?.startsWith("Actor."));
  if (isOrphan) return [phrase("prepared.lost.numbers", { name })];
  return gone > 0 ? [phrase("prepared.lost.token", { name })] : [];
}

/** A saved set-up as it can be played in the world of today, and what it has lost since it was saved. */
export async function restorePrepared(saved: Prepared): Promise<{ input: StartInput; losses: Phrase[] }> {
  const local = withRunners(saved.input, onHomeScene);
  const input = withRunners(local, withoutDeleted);
  const losses = SIDES.flatMap((side) => local[side].flatMap(lossOf));
  if (typeof input.route === "string" && !(await findTable(input.route))) {
    input.route = undefined;
    losses.push(phrase("prepared.lost.route"));
  }
  if (!(await resolveTerrain(input.terrain ?? USUAL_TERRAIN).catch(() => null))) {
    input.terrain = USUAL_TERRAIN;
    losses.push(phrase("prepared.lost.table"));
  }
  if (input.profile !== undefined && !findProfile(input.profile)) {
    input.profile = undefined;
    losses.push(phrase("prepared.lost.profile"));
  }
  return { input, losses };
}
