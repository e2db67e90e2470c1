import { METRES_IN } from "../basics/units";
import type { PowerRules } from "../engine/runners/power";
import type { ActivityShape } from "./dnd5e-sorting";

const METRES: Record<string, number> = { ft: METRES_IN.feet, mi: 5280 * METRES_IN.feet, m: 1, km: 1000 };
const MELEE_METRES = 10 * METRES_IN.feet;
/** dnd5e's words for a range that has no limit, or that only the item's text gives. */
const UNMEASURED = ["any", "spec"];

function metresOf(length: number | string | null | undefined, units: string | null | undefined): number {
  return Number(((Number(length) || 0) * (METRES[units ?? ""] ?? 0)).toFixed(3));
}

/** How far a prepared activity reaches (S3). dnd5e has made a weapon's long range, or else its reach, the `value`. */
export function rangeOf({ range = {}, target, attack }: ActivityShape): PowerRules["range"] {
  if (UNMEASURED.includes(range.units ?? "")) return undefined;
  const { type, size, units } = target?.template ?? {};
  const metres = metresOf(range.value, range.units) || (type ? metresOf(size, units) : 0);
  if (metres > Math.max(MELEE_METRES, metresOf(range.reach, range.units))) return metres;
  return metres === 0 && range.units !== "touch" && attack?.type?.value === "ranged" ? undefined : "melee";
}
