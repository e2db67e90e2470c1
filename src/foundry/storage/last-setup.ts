import * as v from "valibot";
import { MODULE_ID } from "../module";
import { knownProcedures } from "../procedures";
import { whileOnline } from "../transport/connection";

/** What the GM entered in some of the set-up's fields, the last time that a chase was started from it. */
const Remembered = v.fallback(v.record(v.string(), v.optional(v.string())), {});

export function lastSetup(): Partial<Record<string, string>> {
  return v.parse(Remembered, game.settings.get(MODULE_ID, "lastSetup"));
}

export async function rememberSetup(entries: Record<string, unknown>): Promise<void> {
  await whileOnline(() => game.settings.set(MODULE_ID, "lastSetup", { ...lastSetup(), ...entries }));
}

/** Each kind of chase remembers its own dice. This sets them all. */
export async function preferDice(profile: string): Promise<void> {
  await rememberSetup(Object.fromEntries(knownProcedures().map(({ id }) => [id, profile])));
}
