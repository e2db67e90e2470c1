import { sum } from "../fields";
import { memo } from "../memo";
import type { Mark } from "./outcome";
import type { Spec } from "./roll";

/** The chance of each total. */
type Totals = Map<number, number>;
export type Chances = readonly (Mark & { chance: number })[];

/** An exploding die is followed until less than this chance is left, far below what any figure shows. */
const NEGLIGIBLE = 1e-15;
/** Past this many steps a formula counts as one that cannot be worked out, so that no window waits for it. */
const MAX_WORK = 3_000_000;
const TERM = /^([+-]?)(?:(\d*)d(\d+)(x|k[hl]?|d[hl]?)?(\d*)|(\d*\.?\d+))$/;

function add(totals: Totals, total: number, chance: number): void {
  totals.set(total, (totals.get(total) ?? 0) + chance);
}

function combine(left: Totals, right: Totals, sign = 1): Totals {
  const totals: Totals = new Map();
  for (const [a, p] of left) for (const [b, q] of right) add(totals, a + sign * b, p * q);
  return totals;
}

function certain(total: number): Totals {
  return new Map([[total, 1]]);
}

function explodingDie(sides: number): Totals {
  const totals: Totals = new Map();
  for (let base = 0, chance = 1 / sides; chance > NEGLIGIBLE; base += sides, chance /= sides) {
    for (let face = 1; face < sides; face++) totals.set(base + face, chance);
  }
  return totals;
}

/** The sum of the `keep` best or worst dice. Faces are dealt out from the preferred end, by binomial counts. */
function keptDice(count: number, sides: number, keep: number, highest: boolean): Totals {
  let byDealt: Totals[] = [certain(0)];
  for (let step = 0; step < sides; step++) {
    const face = highest ? sides - step : step + 1;
    const next: Totals[] = Array.from({ length: count + 1 }, (): Totals => new Map());
    byDealt.forEach((totals, dealt) => {
      let weight = 1;
      next.slice(dealt).forEach((into, showing) => {
        const counted = Math.max(0, Math.min(showing, keep - dealt));
        for (const [total, chance] of totals) add(into, total + counted * face, chance * weight);
        weight *= (count - dealt - showing) / (showing + 1) / sides;
      });
    });
    byDealt = next;
  }
  return byDealt[count] ?? certain(0);
}

function diceTotals(count: number, sides: number, modifier = "", amount = ""): Totals | null {
  if (sides < 1 || (modifier === "x" && (amount !== "" || sides === 1))) return null;
  if (count ** 3 * sides ** 2 > MAX_WORK) return null;
  if (modifier === "x")
    return Array<Totals>(count)
      .fill(explodingDie(sides))
      .reduce(
        (totals, die) => new Map([...combine(totals, die)].filter(([, chance]) => chance > NEGLIGIBLE)),
        certain(0),
      );
  const named = modifier === "" ? count : Number(amount || 1);
  const keep = modifier.startsWith("d") ? count - named : named;
  return keptDice(count, sides, keep, modifier !== "kl" && modifier !== "dh");
}

/** Sums of numbers and dice that keep, drop or explode. Any other formula gives null. */
function formulaTotals(formula: string): Totals | null {
  const bare = formula
    .replace(/\[[^\]]*\]|\s/g, "")
    .toLowerCase()
    .replaceAll("+-", "-");
  let totals = certain(0);
  for (const term of bare.split(/(?=[+-])/)) {
    const [match, sign, count, sides, modifier, amount, number] = TERM.exec(term) ?? [];
    if (match === undefined) return null;
    const part = number
      ? certain(Number(number))
      : diceTotals(count ? Number(count) : 1, Number(sides), modifier, amount);
    if (!part || part.size * totals.size > MAX_WORK) return null;
    totals = combine(totals, part, sign === "-" ? -1 : 1);
  }
  return totals;
}

function diceChances({ dice, explodes }: Spec): Chances | null {
  const totals = formulaTotals(dice);
  if (!totals) return null;
  return [...totals].flatMap(([total, chance]): Chances => {
    if (explodes && total === 6)
      return [...explodingDie(6)].map(([more, p]) => ({ total: 6 + more, chance: chance * p }));
    if (explodes && total === 1)
      return [
        { total, chance: (chance * 35) / 36 },
        { total, chance: chance / 36, fumble: true },
      ];
    return [{ total, chance }];
  });
}

const ofDice = memo<Chances | null>();
const ofRolls = memo<Chances | null>();
const means = memo<number>();

function keyOf({ dice, explodes, bonus }: Spec): string {
  return `${explodes ? "!" : ""}${dice} ${bonus}`;
}

/** Every result that a roll can have, with its exact chance, or null if the formula cannot be worked out. */
export function chancesOf(spec: Spec): Chances | null {
  return ofRolls(keyOf(spec), () => {
    const bare = ofDice(keyOf({ ...spec, bonus: 0 }), () => diceChances(spec));
    return bare?.map((result) => ({ ...result, total: result.total + spec.bonus })) ?? null;
  });
}

export function meanOf(spec: Spec): number {
  return means(keyOf(spec), () => {
    const chances = chancesOf(spec);
    return chances ? sum(chances.map(({ total, chance }) => total * chance)) : spec.bonus;
  });
}
