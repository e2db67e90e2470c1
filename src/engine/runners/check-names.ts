import { memo } from "../../basics/memo";
import { PURPOSES, type Check, type Purpose } from "../../dice/profile";
import { FULL_NAMES, USUAL_PURPOSES } from "./usual-checks";

// What an approach's word means, even if it was written for another game (O4).

/** Before a word that is also a purpose, it asks for the game's own check. */
const OWN = "skill:";
/** What pf2e's runners roll for a lore that they lack. */
export const UNTRAINED_LORE = "untrained-lore";

/** By dnd5e's keys, in English. */
export const TOOL_NAMES: Record<string, string[]> = {
  ...namesLike("'s supplies", ["alchemist", "brewer", "calligrapher", "painter"]),
  ...namesLike("'s tools", ["carpenter", "cartographer", "cobbler", "glassblower", "jeweler", "leatherworker"]),
  ...namesLike("'s tools", ["mason", "potter", "smith", "tinker", "weaver", "woodcarver"]),
  card: ["playing cards"],
  cook: ["cook's utensils"],
  disg: ["disguise kit"],
  forg: ["forgery kit"],
  herb: ["herbalism kit"],
  navg: ["navigator's tools"],
  panflute: ["pan flute"],
  pois: ["poisoner's kit"],
  thief: ["thieves' tools", "thieves tools"],
  land: ["land vehicles", "vehicles (land)"],
  water: ["water vehicles", "vehicles (water)"],
};

const OTHER_NAMES = new Map(
  Object.entries({
    app: "appearance",
    edu: "education",
    lck: "luck",
    pow: "power",
    siz: "size",
    "tool-air": "air vehicles",
    "tool-space": "space vehicles",
    vehicle: "water vehicles",
  }),
);

/**
 * Checks that are much the same in different games, the likeliest first, and their purpose in a game that has none of
 * them. Those after ">" are broader: they stand in for the others, but not the other way round.
 */
const SIMILAR_CHECKS: [Purpose, string][] = [
  ["run", "dexterity save, reflex, dodge"],
  ["run", "dexterity, acrobatics, deft, agility"],
  ["run", "climb, jump > athletics"],
  ["force", "constitution save, fortitude, constitution"],
  ["force", "strength, strength save, mighty, size, throw > athletics"],
  ["search", "wisdom save, will, power, charisma save, intelligence save"],
  ["search", "insight, psychology"],
  ["search", "listen > perception"],
  ["charm", "persuasion, diplomacy, persuade"],
  ["charm", "deception, fast talk"],
  ["charm", "intimidation, intimidate"],
  ["charm", "charisma, appearance"],
  ["charm", "bagpipes, drum, dulcimer, flute, horn, lute, lyre, pan flute, shawm, viol > performance"],
  ["hide", "disguise, disguise kit > deception"],
  ["lore", "occultism, arcana, occult, religion"],
  ["lore", "history, society"],
  ["lore", "medicine, first aid, herbalism kit"],
  ["lore", "intelligence, education, smart"],
  ["lore", "library use, computers > investigation"],
  ["nature", "nature, natural world, animal handling"],
  ["nature", "navigate, navigators tools, track > survival"],
  ["obstacle", "thieves tools, locksmith > thievery"],
  ["obstacle", "thievery, sleight of hand"],
  ["obstacle", "crafting, mechanical repair, electrical repair, operate heavy machinery"],
  ["boat", "water vehicles, sailing lore"],
  ["drive", "land vehicles, driving lore, driving, drive auto"],
  ["drive", "piloting, piloting lore, air vehicles, space vehicles"],
  ["attack", "fighting brawl"],
  ["defend", "defense"],
];

function namesLike(ending: string, keys: string[]): Record<string, string[]> {
  return Object.fromEntries(keys.map((key) => [key, [key + ending]]));
}

export function asPurpose(word: string | undefined): Purpose | undefined {
  return PURPOSES.find((purpose) => purpose === word?.toLowerCase());
}

/** The word by which an approach asks for this very check. */
export function wordFor(id: string): string {
  return asPurpose(id) ? OWN + id : id;
}

export function idIn(word: string): string {
  return word.startsWith(OWN) ? word.slice(OWN.length) : word;
}

/** What an id stands for in the game that it comes from, in lower case. */
function englishName(word: string): string {
  const id = idIn(word).toLowerCase();
  const [, kind, key = id] = /^(save|tool)-(.+)$/.exec(id) ?? [];
  const name = OTHER_NAMES.get(id) ?? (kind === "tool" && Object.hasOwn(TOOL_NAMES, key) ? TOOL_NAMES[key]?.[0] : null);
  return name ?? `${FULL_NAMES.get(key) ?? key.replaceAll("-", " ")}${kind === "save" ? " save" : ""}`;
}

/** For a check that this world has no label for. What someone has written with capitals stays as it is. */
export function titleOfCheck(word: string): string {
  const id = idIn(word);
  return id === id.toLowerCase() ? englishName(id).replace(/(?<=^| )(?!of )./g, (first) => first.toUpperCase()) : id;
}

/** Every roll asks, and so do its odds. */
const [namesOfIds, namesOfLabels] = [memo<string>(), memo<string>()];

function nameOf(word: string): string {
  return namesOfIds(word, () => fold(englishName(word)));
}

type Named = Pick<Check, "id" | "label" | "standsFor">;

/** The checks that a word names, or else those that stand for it, or else those that another game calls so. */
export function namedBy<Some extends Named>(word: string, checks: Some[]): Some[] {
  const [id, name] = [idIn(word).toLowerCase(), nameOf(word)];
  const isIt = (own?: string): boolean => own?.toLowerCase() === id;
  const tests: ((check: Named) => boolean | undefined)[] = [
    (check) => isIt(check.id) || isIt(check.label),
    ({ standsFor }) => standsFor?.some(isIt),
    ({ id: own, label = "" }) => nameOf(own) === name || namesOfLabels(label, () => fold(label)) === name,
  ];
  const test = tests.find((one) => checks.some(one));
  return test ? checks.filter(test) : [];
}

function similarTo(word: string): { names: string[]; purpose?: Purpose } {
  const name = nameOf(word);
  const [purpose, similar] =
    SIMILAR_CHECKS.find(([, names]) => names.split(" > ")[0]?.split(", ").includes(name)) ?? [];
  const names = similar?.split(/, | > /) ?? [];
  if (name.endsWith(" lore")) return { names: [UNTRAINED_LORE, ...names], purpose: purpose ?? "lore" };
  const usual = asPurpose(name) ?? asPurpose(USUAL_PURPOSES.get(name.replace(/ save$/, ""))) ?? purpose;
  return !usual && word.startsWith("tool-") ? { names: ["crafting"], purpose: "obstacle" } : { names, purpose: usual };
}

/** The word itself if these checks can serve it. Otherwise the nearest of them, or the nearest purpose, or nothing. */
export function nearestTo(word: string, checks: Named[]): string | undefined {
  if (asPurpose(word)) return word;
  // A preset's check that is named for its purpose is no game's skill.
  const own = checks.filter(({ id, label }) => label !== undefined || !asPurpose(id));
  if (namedBy(word, own).length > 0) return word;
  const { names, purpose } = similarTo(word);
  const near = names.map((name) => namedBy(name, own)[0]).find(Boolean);
  return near ? wordFor(near.id) : purpose;
}

const PLAIN_WORDS = /^[a-z\d]+(?: [a-z\d]+)*$/i;

/** Words in the form in which they are compared. Markup writes "sleight-of-hand", and few agree on "thieves' tools". */
export function fold(words: string): string {
  // Most words need only this, and it is much quicker.
  if (PLAIN_WORDS.test(words)) return words.toLowerCase();
  return words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[\s_-]+/g, " ")
    .trim();
}
