import { refuse } from "./refusal";

/** The first step turns format 1 into format 2, the second 2 into 3, and so on. A released step never changes. */
export type Migrations<Stored> = readonly ((older: Stored) => Stored)[];

export function newestFormat({ length }: { length: number }): number {
  return length + 1;
}

/** Brings what was stored in some format up to the newest, step by step. It refuses a format that is newer still. */
export function migrate<Stored>(stored: Stored, format: number, steps: Migrations<Stored>): Stored {
  if (format > newestFormat(steps)) refuse("damage.newer", { format });
  return steps.slice(format - 1).reduce((older, step) => step(older), stored);
}
