import { tokensOf, type Runner } from "../../engine/runners/runner";
import { MODULE_ID } from "../module";
import { everyRunnerOf } from "../storage/family";
import { ownChases, readThoseNaming } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { findToken } from "./documents";

const EMBEDDED_HOOKS = [
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/** All that a chase reads of a token. Moving one changes none of them. */
export const TOKEN_FIELDS = [
  "name",
  "texture",
  "hidden",
  "disposition",
  "displayName",
  "actorId",
  "actorLink",
] as const;

/** All of an actor that still matters to a chase that has ended. */
const ACTOR_FIELDS = ["name", "img", "ownership", "prototypeToken"];

/** A GM must note the change beside the past chases that it touches, so those are read. */
function readPastChases(uuids: string[]): void {
  if (game.user.isGM) readThoseNaming(uuids);
}

function uuidsOf({ id, uuid }: Actor.Implementation): string[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === id));
  return [uuid, ...tokens.map((token) => token.uuid)];
}

/**
 * Calls back when something outside some chases' logs changes what they show: a token is hidden or renamed, or an actor's
 * numbers or owners change. `mine` says that it was this user who changed it.
 */
export function watchRunners(onChange: (chases: StoredChase[], mine: boolean) => void): void {
  const touching = (matches: (runner: Runner) => boolean, userId: unknown): void => {
    const touched = ownChases().filter((chase) => everyRunnerOf(chase).some(matches));
    if (touched.length > 0) onChange(touched, userId === game.user.id);
  };
  const onToken = ({ uuid }: TokenDocument.Implementation, userId: unknown): void => {
    readPastChases([uuid]);
    touching((runner) => tokensOf(runner).includes(uuid), userId);
  };
  const onActor = (changed: unknown, userId: unknown): void => {
    if (!(changed instanceof Actor)) return;
    // An unlinked token's actor has the id of its base actor, so a change to either is noticed.
    const isTheirs = (runner: Runner): boolean =>
      runner.actor === changed.uuid || tokensOf(runner).some((token) => findToken(token)?.actorId === changed.id);
    touching(isTheirs, userId);
  };
  Hooks.on("updateToken", (token, changed, _options, userId) => {
    if ([...TOKEN_FIELDS, "delta"].some((field) => field in changed)) onToken(token, userId);
  });
  for (const name of ["createToken", "deleteToken"] as const)
    Hooks.on(name, (token: TokenDocument.Implementation, ...rest: unknown[]) => onToken(token, rest.at(-1)));
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    if (ACTOR_FIELDS.some((field) => field in changed)) readPastChases(uuidsOf(actor));
    onActor(actor, userId);
  });
  Hooks.on("deleteActor", (actor, _options, userId) => {
    readPastChases(uuidsOf(actor));
    onActor(actor, userId);
  });
  for (const name of EMBEDDED_HOOKS)
    Hooks.on(name, ({ parent }: { parent: unknown }, ...rest: unknown[]) => onActor(parent, rest.at(-1)));
  // A game system's setting can hide its tokens' names, and ours says where damage goes.
  for (const name of ["createSetting", "updateSetting"] as const)
    Hooks.on(name, ({ key }: { key: string }, ...rest: unknown[]) => {
      if (key.startsWith(`${game.system.id}.`) || key === `${MODULE_ID}.health`) touching(() => true, rest.at(-1));
    });
}
