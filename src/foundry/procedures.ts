import * as v from "valibot";
import { refuse } from "../basics/refusal";
import { getProcedure } from "../engine/log/reader";
import type { Procedure } from "../engine/rules/procedure";

let known: readonly Procedure[] = [];

/** Called once, as the module loads. The first is the one that a chase has unless it names another. */
export function useProcedures(procedures: readonly Procedure[]): void {
  known = procedures;
}

export function knownProcedures(): readonly Procedure[] {
  return known;
}

export function usualProcedure(): Procedure {
  return known[0] ?? refuse("damage.newerProcedure");
}

export function procedureNamed(id: string | undefined): Procedure {
  return id === undefined ? usualProcedure() : getProcedure(known, id);
}

/** A runner can be given those of any procedure, so that one line-up serves them all. */
export function ownTraits(): v.ObjectEntries {
  return Object.fromEntries(known.flatMap(({ traits = {} }) => Object.entries<v.GenericSchema>(traits)));
}
