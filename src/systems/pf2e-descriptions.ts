import { METRES_IN } from "../basics/units";
import { checkOf, piecesOf, type Markup } from "../reading/markup";

// What pf2e says only in an item's description. Links and buttons are read in any language, and plain words in English.

/** The conditions that keep a creature from moving, by their ids in the pack. Each comes before any that it brings. */
export const HOLDING_CONDITIONS = {
  petrified: "dTwPJuKgBQCMxixg",
  unconscious: "fBnFDH2MTzgFijKf",
  paralyzed: "6uEgoh53GbXuHpTF",
  restrained: "VcDeM8A5oI6VqhbM",
  grabbed: "kWc1fhmv9LBiTuei",
  immobilized: "eIcWbB5o3pP6OIMe",
};

const SAVES = ["fortitude", "reflex", "will"];

/** Damage as pf2e writes it, which may refer to the actor's numbers. */
export interface WrittenDamage {
  formula: string;
  type?: string;
}

export interface WrittenSave {
  save: string;
  isBasic: boolean;
  dc?: number;
  /** The user's statistic that gives the DC, such as "class-spell". */
  against?: string;
}

function markupIn(html: string, wanted: string): Markup[] {
  return piecesOf(html).flatMap((piece) => (typeof piece !== "string" && piece.kind === wanted ? piece : []));
}

export function wordsOf(html: string): string {
  return html.replace(/<[^<>]*>/g, " ").replace(/\s+/g, " ");
}

/** Without what it does at higher ranks or levels. */
export function mainPartOf(html: string): string {
  return html.split(/<strong>(?:Heightened|Level \(|Special)/)[0] ?? "";
}

export function saveIn(html: string): WrittenSave | undefined {
  for (const markup of markupIn(html, "check")) {
    const check = checkOf(markup);
    const save = check?.names.find((name) => SAVES.includes(name));
    const against = /\bagainst:([\w-]+)/.exec(markup.body)?.[1];
    if (check && save) return { save, isBasic: check.isBasicSave, dc: check.dc, against };
  }
  return undefined;
}

/** The first damage that it deals at once. */
export function damageIn(html: string): WrittenDamage[] {
  const [parts = ""] = markupIn(html, "damage")[0]?.body.split("|") ?? [];
  return [...parts.matchAll(/,?([^[\]]{1,200})\[([^[\]]{1,80})\]/g)].flatMap(([, formula = "", tags = ""]) =>
    /persistent|bleed|healing|splash/.test(tags) ? [] : { formula, type: /^[a-z]+$/.exec(tags)?.[0] },
  );
}

/** The size of its area in feet. */
export function areaIn(html: string): number | undefined {
  const feet = /\bdistance:(\d+)/.exec(markupIn(html, "template")[0]?.body ?? "")?.[1];
  return feet ? Number(feet) : undefined;
}

/** In feet. */
export function distanceIn(html: string): number | undefined {
  const feet = /\bwithin (\d{1,4}) feet/.exec(html)?.[1];
  return feet ? Number(feet) : undefined;
}

/** A spell's range in metres. It is free text, in which a bare number is feet. */
export function metresIn(range: string): number | undefined {
  const [, number, unit = ""] = /(\d{1,6})[ -]?(\p{L}*)/u.exec(range.replace(/(?<=\d)[,.](?=\d{3})/g, "")) ?? [];
  if (!number) return undefined;
  if (/^(?:mi|meile)/i.test(unit)) return Number(number) * 5280 * METRES_IN.feet;
  return Number(number) * (/^m/i.test(unit) ? 1 : METRES_IN.feet);
}

/** What a plain failure does: its own paragraph, or else the sentences that speak of failing. */
function failureIn(html: string): string {
  const paragraph = /<strong>Failure:?<\/strong>(.{0,1500}?)<\/p>/s.exec(html)?.[1];
  const sentences = wordsOf(paragraph ?? html).split(/(?<=\.) /);
  // The later sentences of a paragraph are mostly about what may come of it in time.
  if (paragraph)
    return sentences
      .slice(0, 2)
      .filter((sentence) => !/^ ?If\b/.test(sentence))
      .join(" ");
  return sentences
    .map((sentence) => sentence.split(/\bcritical/i)[0] ?? "")
    .flatMap((sentence) => /\b(?:fail|save\b.{0,60} or (?:be|becomes?|falls?)\b).*/.exec(sentence)?.[0] ?? [])
    .join(" ");
}

/** The condition with which a failed save holds its target. A link has its name in pf2e's source, and its id in a world. */
export function holdIn(html: string): string | undefined {
  const failure = failureIn(html);
  const isGiven = ([slug, id]: [string, string]): boolean =>
    failure.includes(id) || failure.toLowerCase().includes(slug);
  return Object.entries(HOLDING_CONDITIONS).find(isGiven)?.[0];
}

/** A save that is not called basic often spells out the same four degrees. */
export function halvesOnSuccess(html: string): boolean {
  return /<strong>Success<\/strong>[^<]{0,80}\bhalf/.test(html);
}
