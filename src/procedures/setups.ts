import type { ProcedureSetup } from "../ui/setup/procedure-setup";
import { CLOCK_SETUP } from "./clock/ui/setup";
import { DISTANCE_SETUP } from "./distance/ui/setup";
import { POINTS_SETUP } from "./points/ui/setup";

/** The part of each procedure that only a GM's tab loads, in the order in which the set-up offers them. */
// As in the list of procedures, each is only ever given its own input.
export const SETUPS = [CLOCK_SETUP, DISTANCE_SETUP, POINTS_SETUP] as unknown as ProcedureSetup[];
