import type { ChaseTypes } from "../engine/rules/procedure";
import type { ProcedureDefinition } from "../ui/procedure-ui";
import { CLOCK_RULES } from "./clock/rules";
import { CLOCK_UI } from "./clock/ui";
import { DISTANCE_RULES } from "./distance/rules";
import { DISTANCE_UI } from "./distance/ui";
import { POINTS_RULES } from "./points/rules";
import { POINTS_UI } from "./points/ui";

/** The engine only ever gives a procedure its own chases, facts and commands, which the type of a list cannot say. */
function listed<T extends ChaseTypes>(procedure: ProcedureDefinition<T>): ProcedureDefinition {
  return procedure as unknown as ProcedureDefinition;
}

/** Every kind of chase. The first is the usual one. */
export const PROCEDURES = [
  listed({ rules: CLOCK_RULES, ui: CLOCK_UI }),
  listed({ rules: DISTANCE_RULES, ui: DISTANCE_UI }),
  listed({ rules: POINTS_RULES, ui: POINTS_UI }),
];
