import * as v from "valibot";
import { SIDES } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import type { Phrase } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import type { Obstacle } from "../obstacles/obstacle";
import { checkCrews } from "../runners/crews";
import type { Lookups, Runner } from "../runners/runner";
import type { Options, Setup } from "../state/facts";
import type { ChaseTypes, Procedure } from "./procedure";

/** How long a chase should be, for a procedure to choose its own numbers by. */
export const PACINGS = ["short", "medium", "long"] as const;
export type Pacing = (typeof PACINGS)[number];

/** How a procedure starts. `typical` are the rules of the terrain's obstacles, each about as often as it comes up. */
export interface StartRules<T extends ChaseTypes = ChaseTypes> {
  rules: Procedure<T>;
  /** What `api.start` takes for it, beyond what every chase takes. Each field is optional. */
  input: v.GenericSchema<unknown, T["input"]> & { entries: v.ObjectEntries };
  /** Adds its own part, from that input, to the set-up that every chase has. */
  setUp: (shared: SharedSetup<T["traits"]>, input: T["input"], lookups: Lookups, typical: Obstacle[]) => T["setup"];
  /** How this chase is likely to go, in a few sentences. */
  forecast: (setup: T["setup"], lookups: Lookups, typical: Obstacle[]) => Phrase[];
}

export interface SharedSetup<OwnTraits> extends Setup {
  runners: (Runner & OwnTraits)[];
}

export function checkSides(runners: Pick<Runner, "side">[]): void {
  const empty = SIDES.find((side) => !runners.some((runner) => runner.side === side));
  if (empty) refuse(`refusal.emptySide.${empty}`);
  if (runners.length > LIMITS.runners) refuse("refusal.tooManyRunners", { limit: LIMITS.runners });
}

export function checkSetup(rules: Procedure, setup: Setup): void {
  const { runners } = setup;
  checkSides(runners);
  const repeated = runners.find(({ id }, index) => runners.findIndex((runner) => runner.id === id) !== index);
  if (repeated) refuse("refusal.repeatedId", { id: repeated.id });
  checkCrews(runners);
  rules.checkSetup?.(setup);
}

/** The chase that a route is written for. */
export interface RouteSetting extends Pick<Options, "terrain" | "dice" | "grading"> {
  procedure: Procedure;
  runners: Runner[];
  lookups: Lookups;
}
