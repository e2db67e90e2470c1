import * as v from "valibot";
import { Id } from "../../basics/fields";
import { portrait } from "../../basics/portrait";
import { groupName, kinOf } from "../../engine/runners/groups";
import { Looks, tokensOf, type Runner } from "../../engine/runners/runner";
import { currentAdapter } from "../../systems/registry";
import { actorOf, findToken, playersOf } from "./documents";

// A runner's name, picture, secrecy and owners are read from its documents. Each is also noted beside the chase
// whenever it changes, so that deleting a document never brings back how things stood at the start.

type Token = TokenDocument.Implementation;
type Source = Pick<Runner, "token" | "actor" | "members">;

export const LastSeen = v.object({
  id: Id,
  ...Looks.entries,
  /** The UUIDs of those of its documents that were kept from the players. */
  hidden: v.array(Id),
  owners: v.array(Id),
});
export type LastSeen = v.InferOutput<typeof LastSeen>;

/** Tokens give the name and face, never the actor behind them: those may be a secret. */
export function appearanceOf(
  token: Token | undefined,
  actor: Actor.Implementation | undefined,
): Looks & { hidden: boolean } {
  const shown = token ?? actor?.prototypeToken;
  const open = (): Actor.Implementation | undefined => (actor && playersOf(actor).length > 0 ? actor : undefined);
  const img = portrait(shown?.texture.src);
  const nameless = actor && shown && currentAdapter()?.hidesName?.(actor, shown.displayName);
  return {
    name: shown?.name || (token ? open() : actor)?.name || "?",
    img: img && img !== CONST.DEFAULT_TOKEN ? img : portrait(open()?.img),
    hidden: token?.hidden === true || shown?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET || nameless === true,
  };
}

/** The UUIDs of a runner's tokens, and of its actor if that stands in for the first. */
function sourcesOf(runner: Source): string[] {
  return !runner.token && runner.actor ? [runner.actor, ...tokensOf(runner)] : tokensOf(runner);
}

function appearanceAt(uuid: string): ReturnType<typeof appearanceOf> | undefined {
  const token = findToken(uuid);
  const actor = actorOf({ token: uuid, actor: uuid });
  return (token ?? actor) && appearanceOf(token, actor);
}

/** A runner as it was when it joined. */
export function firstSeen(runner: Runner): LastSeen {
  const { id, name, img, snapshot } = runner;
  return { id, name, img, hidden: snapshot?.hidden ? sourcesOf(runner) : [], owners: snapshot?.owners ?? [] };
}

/** A runner as its documents have it now. For any that are gone, what was last seen stands. */
export function seeNow(runner: Runner, last: LastSeen = firstSeen(runner)): LastSeen {
  const sources = sourcesOf(runner).map((uuid) => ({ uuid, now: appearanceAt(uuid) }));
  const present = sources.flatMap(({ now }) => now ?? []);
  const name = present.length > 0 ? groupName(present, runner.tokenless) : last.name;
  const actor = actorOf(runner);
  return {
    id: runner.id,
    // "Guard 2" keeps its number for as long as its token is a Guard.
    name: runner.nameFollows && name !== kinOf(runner) ? name : runner.name,
    img: runner.imgFollows ? (present[0] ?? last).img : runner.img,
    hidden: sources.filter(({ uuid, now }) => now?.hidden ?? last.hidden.includes(uuid)).map(({ uuid }) => uuid),
    owners: actor ? playersOf(actor) : last.owners,
  };
}
