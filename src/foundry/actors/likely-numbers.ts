import type { Purpose, Throw } from "../../dice/profile";
import { depthOfThing, FACETS, MISLEADING, NAMES, PLAIN, SKILL_TYPE, UNTRAINED } from "./number-names";

export interface FoundNumber {
  formula: string;
  label: string;
  where: string;
  value: number;
}

/** An attribute above this is a score, such as 14, and no modifier. An armour class is above it too. */
const LARGEST_MODIFIER = 5;

/** What a found number's formula and label say about it. */
interface Clues {
  number: FoundNumber;
  names: string[];
  thing: string;
  facet: string;
  isOwn: boolean;
  isSkill: boolean;
}

/** Makes "Swimming" and "swim" the same. */
function stem(name: string): string {
  return name
    .toLowerCase()
    .replace(/\band\b|\P{L}/gu, "")
    .replace(/(?<=...)(ing|e)$/, "")
    .replace(/(.)\1$/, "$1");
}

function cluesOf(number: FoundNumber): Clues[] {
  const { formula, label, where } = number;
  // A pool is known by its skill, which comes last.
  const terms = formula.split(/ \+ (?=@)/);
  const [, item, path = ""] = /^@(?:item\[(.*?)\]|system)\.(.*)/.exec(terms.at(-1) ?? "") ?? [];
  const keys = path.split(".");
  const depth = item ? 0 : depthOfThing(keys);
  const thing = item ?? keys.slice(0, depth).join(".");
  if (item ? !SKILL_TYPE.test(where) : MISLEADING.test(thing)) return [];
  const name = item ?? label.replace(/^.* \+ |:.*/g, "");
  const isSkill = /skill/i.test(item ? where : keys.slice(0, depth - 1).join());
  // Outside a list of skills, Move is a speed.
  const names = [name, name.replace(/[(:].*/, ""), keys[depth - 1] ?? ""]
    .map(stem)
    .filter((one) => isSkill || one !== "mov");
  const facet = terms.length > 1 ? "pool" : keys.slice(depth).join(".");
  return [{ number, names, thing, facet, isOwn: !item, isSkill }];
}

/** Whether a number of this size can be what these dice roll with. */
const FITS: Record<Throw["family"], (value: number) => boolean> = {
  sum: (value) => Math.abs(value) < 40,
  under: (value) => value > 0,
  count: (value) => value >= 0 && value <= 20,
  highest: (value) => value >= 0 && value <= 10,
  step: (value) => [4, 6, 8, 10, 12, 20].includes(value),
};

/** The likeliest first, by name; empty if nothing is likely. */
export function likelyFor(wanted: Purpose | "health", found: FoundNumber[], family: Throw["family"]): FoundNumber[] {
  const all = found.flatMap(cluesOf);
  const [skills, attributes = ""] = NAMES[wanted];
  const isFixed = wanted === "health" || wanted === "armour";
  const facets = isFixed ? [...PLAIN, "total"] : FACETS[family];

  const fits = ({ number: { value }, names, thing, facet, isOwn, isSkill }: Clues, isAttribute: boolean): boolean => {
    if (isFixed && (!isOwn || isSkill)) return false;
    // A track that counts up is at 0 on a fresh sheet.
    if (wanted === "health") return value > 0 && facet !== "total";
    // A low armour takes off damage. Only sums and step dice are rolled against a fixed defence.
    if (wanted === "armour")
      return family === "step" ? names.includes("parry") : family === "sum" && value > LARGEST_MODIFIER;
    if (family !== "sum") return FITS[family](value);
    if (facet.startsWith("mod")) {
      // Beside a small number, a modifier of 0 is an adjustment to it, since a score that low would have a negative one.
      const own = all.find((other) => other.thing === thing && other.facet === "value")?.number.value;
      return !(value === 0 && own && own <= LARGEST_MODIFIER);
    }
    return isAttribute ? value <= LARGEST_MODIFIER && !/total|bonus/.test(facet) : FITS.sum(value);
  };

  /** For each thing with one of these names, the best of its numbers. */
  const named = (words: string, isAttribute: boolean): FoundNumber[] =>
    (words.match(/\w+/g) ?? []).map(stem).flatMap((word) =>
      all
        .filter((clues) => clues.names.includes(word) && facets.includes(clues.facet) && fits(clues, isAttribute))
        .sort((a, b) => Number(b.isSkill) - Number(a.isSkill) || facets.indexOf(a.facet) - facets.indexOf(b.facet))
        .filter(({ thing }, place, list) => list.findIndex((other) => other.thing === thing) === place)
        .map(({ number }) => number),
    );

  const trained = named(skills, false);
  // In a game with skills, one that this actor lacks or that has an odd name is better picked by hand.
  const isGuess = trained.length === 0 && !UNTRAINED.includes(wanted) && all.some(({ isSkill }) => isSkill);
  return isGuess ? [] : [...new Set([...trained, ...named(attributes, true)])];
}
