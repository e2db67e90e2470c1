import type { WholeProcedure } from "../ui/procedure-ui";
import { CLOCK_RULES } from "./clock/rules";
import { CLOCK_UI } from "./clock/ui";
import { DISTANCE_RULES } from "./distance/rules";
import { DISTANCE_UI } from "./distance/ui";
import { POINTS_RULES } from "./points/rules";
import { POINTS_UI } from "./points/ui";

/** Every kind of chase, in the order in which the set-up offers them. The first is the usual one. */
export const PROCEDURES: WholeProcedure[] = [
  { rules: CLOCK_RULES, ui: CLOCK_UI },
  { rules: DISTANCE_RULES, ui: DISTANCE_UI },
  { rules: POINTS_RULES, ui: POINTS_UI },
];
