import { sum } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { phrase, type Phrase } from "../../basics/phrase";
import { Refusal, refuse, refuseAs } from "../../basics/refusal";
import type { Check, CustomProfile } from "../../dice/profile";

/** What the `@` paths of a formula can reach. */
export interface FormulaData {
  rollData?: object;
  system?: object;
  items?: { name: string; system: object }[];
}

/** `@a.b` or `@item[Name].a.b`. A key with spaces or signs in it is written `a.[Spot Hidden].b`. */
const PATH = /@(?:item\[([^\]]+)\]\.)?((?:[\p{L}\w.-]|(?<=\.)\[[^\]]+\])+(?<![.-]))/gu;
const FLAVOUR = /\[[^\]]*\]/g;
/** The comparison in a die's modifier, such as `cs>=5` or `r<2`. */
const CONDITION = /(c[sf]|[ds]f|ms|[rx]o?)\d*[<>=]+/gi;
const DICE = /(\d*|\))d(\d+|\()/gi;
/** A modifier that repeats on a condition can go on for ever. */
const REPEATING = /\d(x|rr)\d*[<>=]/i;

function hasDice(formula: string): boolean {
  return /(^|[^a-z])d[\d(fc]/i.test(formula.replace(FLAVOUR, ""));
}

/**
 * Refuses a formula that does not parse, or that could keep a browser busy. Its `@` paths must be filled in already,
 * and a refusal quotes `formula`, which is how it was typed.
 */
export function checkFormula(filled: string, formula = filled): void {
  const terms = [...filled.matchAll(DICE)].map(([, count = "", sides = ""]) => ({
    count: Number(count || 1),
    sides: Number(sides),
  }));
  const isEndless = REPEATING.test(filled) || /d1(x|rr)/i.test(filled);
  if (isEndless || terms.some(({ count, sides }) => Number.isNaN(count + sides)))
    refuse("formula.unbounded", { formula });
  if (sum(terms.map(({ count }) => count)) > LIMITS.dice || terms.some(({ sides }) => sides > LIMITS.faces)) {
    refuse("formula.tooManyDice", { formula, dice: LIMITS.dice, faces: LIMITS.faces });
  }
  if (filled.includes("@") || !Roll.validate(filled)) refuseAs("invalid", "formula.invalid", { formula });
}

/** An actor has no number at a path that a formula names. */
export class MissingPath extends Refusal {
  constructor(
    readonly path: string,
    reason: Phrase,
  ) {
    super(reason);
  }
}

/** A number as sheets keep it: as it is, as text such as "+2" or "55%", or alone in a list. */
export function numberIn(held: unknown): number | undefined {
  const value: unknown = Array.isArray(held) && held.length === 1 ? held[0] : held;
  const text = typeof value === "string" ? value.replace("−", "-").replace(/%\s*$/, "").trim() : "";
  const number = typeof value === "number" ? value : text ? Number(text) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** The sides of one die that is kept as text, such as "d8". */
export function sidesIn(held: unknown): number | undefined {
  return typeof held === "string" ? numberIn(/^1?d(\d+)(\s*[+-]\s*\d+)?$/i.exec(held.trim())?.[1]) : undefined;
}

/** An item's name as it can stand between square brackets. */
export function bracketed(name: string): string {
  return name.trim().replaceAll("[", "(").replaceAll("]", ")");
}

/** A number, or dice written as text. Anything else at a path is no use in a roll. */
function termAt(data: object | undefined, path: string): string | undefined {
  const at = (keys: string): unknown => foundry.utils.getProperty(data ?? {}, keys.replace(/[[\]]/g, ""));
  // Foundry's getProperty must not be led into a text, so the die is looked at before its `sides`.
  const die = path.endsWith(".sides") ? at(path.slice(0, -6)) : undefined;
  if (typeof die === "string") return sidesIn(die)?.toString();
  const value = at(path);
  const isDice = typeof value === "string" && /^\d*d\d+(\s*[+-]\s*\d+)?$/i.test(value.trim());
  return isDice ? value.trim() : numberIn(value)?.toString();
}

function fill(formula: string, termFor: (written: string, item: string | undefined, path: string) => string): string {
  return (
    formula
      .replace(PATH, termFor)
      // A minus pasted from a rulebook is not the keyboard's.
      .replace(/[−–]/g, "-")
      // "(@pool)d6" and "@pool d6" both mean a count of dice.
      .replace(/\((\d+)\)\s*d(?=\d)|\b(\d+)\s+d(?=\d)/gi, "$1$2d")
      .replace(/d\((\d+)\)/gi, "d$1")
  );
}

/** Foundry's Roll would count a missing path as 0, so paths are filled in here, and a missing one is named. */
function fillPaths(formula: string, { rollData, system, items = [] }: FormulaData): string {
  return fill(formula, (written, item, path) => {
    const wanted = item?.trim().toLowerCase();
    // Roll data comes first, since some systems have a `system` of their own in it.
    const holders = item
      ? items.filter(({ name }) => bracketed(name).toLowerCase() === wanted).map((named) => named.system)
      : [rollData, { system }];
    if (item && holders.length === 0)
      throw new MissingPath(written, phrase("formula.missingItem", { item, path: written, formula }));
    const term = holders.map((holder) => termAt(holder, path)).find(Boolean);
    if (!term) throw new MissingPath(written, phrase("formula.missingPath", { path: written, formula }));
    return /^\d+$/.test(term) ? term : `(${term})`;
  });
}

/** One check of a custom profile, worked out for an actor. It throws a Refusal that names the cause. */
export function readCheck({ id, label, formula, use }: CustomProfile["checks"][number], data: FormulaData): Check {
  const filled = fillPaths(formula, data);
  checkFormula(filled, formula);
  if (hasDice(filled) && use === "armour") refuse("formula.fixedOnly", { formula });
  if (hasDice(filled)) return { id, label, uses: [use], bonus: 0, extra: filled };
  const bonus = new Roll(filled).evaluateSync().total;
  if (!Number.isFinite(bonus)) refuseAs("invalid", "formula.invalid", { formula });
  return { id, label, uses: [use], bonus };
}

/** The same for the dice of a profile that adds them up. A comparison such as `1d100<=60` belongs to other dice. */
export function checkSum(filled: string, formula = filled): void {
  if (/[<>=≤≥]/.test(filled.replace(FLAVOUR, "").replace(CONDITION, ""))) refuse("formula.rollUnder", { formula });
  checkFormula(filled, formula);
}

/** The same for a check's formula as it was typed, whatever numbers an actor has at its paths. Only a sum can take more dice. */
export function checkTypedFormula(formula: string, isSummed: boolean): void {
  // Not 1, since a die of one side cannot explode.
  const filled = fill(formula, () => "2");
  if (!isSummed && hasDice(filled)) refuse("formula.numberOnly", { formula });
  checkSum(filled, formula);
}
