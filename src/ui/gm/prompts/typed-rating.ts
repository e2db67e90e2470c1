import type { Rating } from "../../../dice/profile";
import { readNumber, tidyNumber } from "../../parts/typed-number";

/** R8: "2d10+2", "3d10", "1d6+1" for no dice, or a bonus alone, which keeps the dice as they are. */
export function readRating(text: string, field: string): Rating | undefined {
  const [, count, sides, rest = ""] = /^(\d*)d(10|6)\s*([+-].*)?$/i.exec(tidyNumber(text)) ?? [];
  if (count === undefined || (sides === "6" && Number(count) > 1)) {
    const bonus = readNumber(text, field);
    return bonus === undefined ? undefined : { bonus };
  }
  return { dice: sides === "6" ? 0 : Number(count || 1), bonus: readNumber(rest, field) ?? 0 };
}

export function writeRating({ dice, bonus }: Rating): string {
  if (dice === undefined) return String(bonus);
  return `${dice === 0 ? "1d6" : `${dice}d10`}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}
