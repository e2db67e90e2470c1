import type { Runner } from "../rules/runner";
import { chaseOf } from "../rules/timeline";
import { actorOf } from "./lookups";
import { playableChases, type StoredChase } from "./store";

const EMBEDDED_HOOKS = [
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/** Calls back when something outside a chase's log changes what it shows: a token is hidden, or an actor's numbers change. */
export function watchRunners(onChange: (chase: StoredChase) => void): void {
  const touching = (matches: (runner: Runner) => boolean): void => {
    for (const chase of playableChases()) {
      const { runners, departed } = chaseOf(chase.timeline);
      if (runners.some(matches) || departed.some(matches)) onChange(chase);
    }
  };
  const onToken = ({ uuid }: TokenDocument.Implementation): void => touching(({ token }) => token === uuid);
  const onActor = (changed: unknown): void => {
    if (!(changed instanceof Actor)) return;
    touching((runner) => {
      const actor = actorOf(runner);
      return runner.actor === changed.uuid || actor?.uuid === changed.uuid || actor?.token?.baseActor === changed;
    });
  };
  Hooks.on("updateToken", (token, changed) => {
    if ("hidden" in changed || "disposition" in changed || "delta" in changed) onToken(token);
  });
  Hooks.on("deleteToken", onToken);
  Hooks.on("updateActor", onActor);
  Hooks.on("deleteActor", onActor);
  for (const name of EMBEDDED_HOOKS) Hooks.on(name, ({ parent }: { parent: unknown }) => onActor(parent));
}
