import { baseOf } from "../dice/variants";
import type { Adapter } from "./adapter";
import { coc7 } from "./coc7";
import { dnd5e } from "./dnd5e";
import { noteOwnRollMethods } from "./dnd5e-rolls";
import { pf2e } from "./pf2e";

// sf2e is built from the source of pf2e.
const adapters = new Map<string, Adapter>(Object.entries({ CoC7: coc7, dnd5e, pf2e, sf2e: pf2e }));

/** What the built-in adapters must do at `init`. */
export function prepareAdapters(): void {
  if (game.system.id === "dnd5e") noteOwnRollMethods();
}

/** A later adapter for a system replaces an earlier one, the module's own included. */
export function registerAdapter(system: string, adapter: Adapter): void {
  // Macros are not type-checked.
  if (typeof (adapter as Partial<Adapter> | undefined)?.read !== "function") {
    throw new TypeError("An adapter needs a read(actor) function.");
  }
  adapters.set(system, adapter);
}

export function currentAdapter(): Adapter | undefined {
  return adapters.get(game.system.id);
}

/** The adapter, if its numbers and rolls go with these dice. */
export function adapterFor(profile: unknown): Adapter | undefined {
  const adapter = currentAdapter();
  return baseOf(profile) === (adapter?.profile ?? "d20") ? adapter : undefined;
}
