import * as v from "valibot";
import { POWER_KINDS, PowerRules, type Power } from "../../engine/runners/power";
import { StoredList } from "./stored-list";

// What the GM has ruled for items that no adapter sorts, by their names (S1).

export const RulingRules = v.object({
  ...v.pick(PowerRules, ["range", "check", "save", "stops", "isArea", "hasOwnCost"]).entries,
  kind: v.picklist(POWER_KINDS),
});
export type RulingRules = v.InferOutput<typeof RulingRules>;

const Ruling = v.object({ id: v.string(), name: v.string(), rules: RulingRules });
export type Ruling = v.InferOutput<typeof Ruling>;

const rulings = new StoredList("rulings", Ruling);

function idOf(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}

export function allRulings(): Ruling[] {
  return rulings.all().sort((a, b) => a.name.localeCompare(b.name));
}

/** Without `rules`, items of this name go to the GM again. */
export async function rememberRuling(name: string, rules?: RulingRules): Promise<void> {
  await rulings.put(idOf(name), rules && { id: idOf(name), name, rules });
}

export function withRuling(power: Power, known: Ruling[]): Power {
  return power.kind ? power : { ...power, ...known.find(({ id }) => id === idOf(power.label))?.rules };
}
