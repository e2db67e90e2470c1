import * as v from "valibot";
import { SIDES } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import type { Phrase } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import type { PresetId } from "../../dice/profile";
import type { Hazard } from "../obstacles/hazard";
import { checkCrews } from "../runners/crews";
import type { Lookups, Runner } from "../runners/runner";
import type { Setup } from "../state/facts";

/** How long a chase should be, for a procedure to choose its own numbers by. */
export const PACINGS = ["short", "medium", "long"] as const;
export type Pacing = (typeof PACINGS)[number];

/** How a procedure starts. `typical` are the rules of the terrain's obstacles, each about as often as it comes up. */
export interface StartRules {
  /** The profile that its book plays with. */
  usualDice: PresetId;
  /** What `api.start` takes for it, beyond what every chase takes. Each is optional. */
  startFields: v.ObjectEntries;
  /** Adds its own part, from those fields of the input, to the set-up that every chase has. */
  setUp(shared: Setup, input: object, lookups: Lookups, typical: Hazard[]): Setup;
  /** Refuses a set-up that cannot be played. */
  checkSetup(setup: Setup): void;
  /** How this chase is likely to go, in a few sentences. */
  forecast(setup: Setup, lookups: Lookups, typical: Hazard[]): Phrase[];
}

export function checkSides(runners: Pick<Runner, "side">[]): void {
  const empty = SIDES.find((side) => !runners.some((runner) => runner.side === side));
  if (empty) refuse(`refusal.emptySide.${empty}`);
  if (runners.length > LIMITS.runners) refuse("refusal.tooManyRunners", { limit: LIMITS.runners });
}

export function checkSetup(rules: StartRules, setup: Setup): void {
  const { runners } = setup;
  checkSides(runners);
  const repeated = runners.find(({ id }, index) => runners.findIndex((runner) => runner.id === id) !== index);
  if (repeated) refuse("refusal.repeatedId", { id: repeated.id });
  checkCrews(runners);
  rules.checkSetup(setup);
}
