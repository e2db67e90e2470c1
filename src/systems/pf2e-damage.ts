import { isDamage } from "../engine/obstacles/damage";
import type { DamagePart } from "../engine/obstacles/obstacle";
import type { WrittenDamage } from "./pf2e-descriptions";
import type { DamageRollPf2e } from "./pf2e-types";

// pf2e's formulas and rolls of damage, as a chase takes them.

/** Nothing else is evaluated, since a player can write a description that a GM's client reads. */
const ARITHMETIC = /^(?:[\d(),*/+-]|\.\d|(?:abs|ceil|floor|round|min|max|ternary|eq|gte?|lte?)\()+$/;

function valueOf(count: string): number {
  if (/^\d*$/.test(count)) return Number(count || 1);
  return ARITHMETIC.test(count) ? Math.floor(Roll.safeEval(count)) : NaN;
}

/** The terms of a sum, each with its sign. Brackets around the whole are dropped. */
function termsOf(formula: string): string[] {
  const terms = [""];
  let [depth, isBracketed] = [0, formula.startsWith("(")];
  for (const [at, mark] of formula.split("").entries()) {
    depth += Number(mark === "(") - Number(mark === ")");
    if (depth === 0 && at < formula.length - 1) isBracketed = false;
    terms.push(depth === 0 && "+-".includes(mark) ? mark : `${terms.pop() ?? ""}${mark}`);
  }
  return isBracketed ? termsOf(formula.slice(1, -1)) : terms.filter((term) => !["", "+"].includes(term));
}

/** Like dice are put together, and a count such as `(ceil(5/2))d6` is worked out. */
function plainDice(formula: string): string {
  const counts = new Map<string, number>();
  for (const term of termsOf(formula.replaceAll(" ", ""))) {
    const [, minus, count = "", die = ""] = /^\+?(-?)(.*?)(d\d+)?$/.exec(term) ?? [];
    const number = valueOf(count);
    counts.set(die, (counts.get(die) ?? 0) + (minus ? -number : number));
  }
  return [...counts]
    .sort(([a], [b]) => Number(!a) - Number(!b))
    .flatMap(([die, count]) => (count === 0 ? [] : `${count}${die}`))
    .join("+")
    .replaceAll("+-", "-");
}

/** Undefined if there is none, or if any of it cannot be put as plain dice. Few formulas need the `data`. */
export function plainDamage(
  written: WrittenDamage[] = [],
  data: () => Record<string, unknown> = () => ({}),
): DamagePart[] | undefined {
  try {
    const parts = written.flatMap(({ formula, type }) => {
      const filled = formula.includes("@") ? Roll.replaceFormulaData(formula, data()) : formula;
      const dice = plainDice(filled);
      return dice ? { dice, ...(type && type !== "untyped" && { type }) } : [];
    });
    return parts.length > 0 && isDamage(parts.map(({ dice }) => dice).join("+")) ? parts : undefined;
  } catch {
    // Its brackets may not match.
    return undefined;
  }
}

/** Persistent damage is a condition, and is not dealt at once. */
export function rollsByType(rolled: DamageRollPf2e | null | undefined): { roll: Roll; type?: string }[] | null {
  const instances = rolled?.instances.filter(({ persistent }) => !persistent) ?? [];
  if (instances.length === 0) return null;
  return instances.map((roll) => ({ roll, ...(roll.type !== "untyped" && { type: roll.type }) }));
}
