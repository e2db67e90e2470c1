import type { Check, Purpose } from "../dice/profile";
import type { CheckTerm } from "../reading/vocabulary";
import { term } from "./checks";
import type { ActorCoC7, ItemCoC7, Score, SheetNumber } from "./coc7-types";

/** The characteristics, and Luck. */
export const ABILITIES = {
  str: "Strength",
  con: "Constitution",
  siz: "Size",
  dex: "Dexterity",
  app: "Appearance",
  int: "Intelligence",
  pow: "Power",
  edu: "Education",
  lck: "Luck",
};

/** The skills that a route can name, by the end of their CoCID, with what anyone has in them. Dodge goes by DEX. */
const BASES: Record<string, number> = {
  charm: 15,
  climb: 20,
  disguise: 5,
  dodge: 0,
  "drive-auto": 20,
  "electrical-repair": 10,
  "fast-talk": 5,
  "fighting-brawl": 25,
  "first-aid": 30,
  history: 5,
  intimidate: 15,
  jump: 20,
  listen: 20,
  locksmith: 1,
  "mechanical-repair": 10,
  "natural-world": 10,
  navigate: 10,
  occult: 5,
  "operate-heavy-machinery": 1,
  persuade: 10,
  psychology: 10,
  ride: 5,
  "sleight-of-hand": 10,
  "spot-hidden": 25,
  stealth: 20,
  swim: 20,
  throw: 20,
  track: 10,
};

/** The ids that serve each purpose. Climb and Jump do not run, or a good climber would win every level street. */
const USES: [Purpose, RegExp][] = [
  ["run", /^(dex|con)$/],
  ["force", /^str$/],
  ["obstacle", /^(str|locksmith|mechanical-repair|sleight-of-hand)$/],
  ["attack", /^(fighting|firearms)\b/],
  ["defend", /^dodge$/],
  ["hide", /^stealth$/],
  ["search", /^spot-hidden$/],
  ["swim", /^swim$/],
  ["boat", /^(navigate$|pilot.*(boat|\bship))/],
  ["drive", /^(drive|pilot(?!.*(boat|\bship)))/],
  ["ride", /^ride$/],
  ["charm", /^(charm|fast-talk|intimidate|persuade)$/],
  ["lore", /^(history|occult|lore\b.*)$/],
  ["nature", /^(animal-handling|natural-world|navigate|track|survival\b.*)$/],
];

/** NaN for a blank, so that every comparison with it fails. */
export function numberOf(stored: SheetNumber): number {
  return Number.parseInt(String(stored));
}

function slugOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

/** Version 7 translates only a few skills' names. */
export function skillTerms(): CheckTerm[] {
  return Object.keys(BASES).map((id) => {
    const key = `CoC7.CoCIDFlag.keys.i.skill.${id}`;
    const english = id.replace(/\b(?!of)\w/g, (letter) => letter.toUpperCase()).replaceAll("-", " ");
    return { id, label: game.i18n.has(key) ? game.i18n.localize(key) : english, kind: "skill" };
  });
}

export function abilityTerms(): CheckTerm[] {
  return Object.entries(ABILITIES).map(([id, name]) =>
    term("ability", id, game.i18n.localize(`${id === "lck" ? "CoC7" : "CHARAC"}.${name}`), [name]),
  );
}

export function checkOf(id: string, label: string, { value, bonusDice }: Score, alsoFor?: Purpose | false): Check {
  const dice = numberOf(bonusDice);
  return {
    id,
    label,
    uses: USES.flatMap(([use, ids]) => (use === alsoFor || ids.test(id) ? use : [])),
    bonus: numberOf(value),
    ...(Math.abs(dice) > 0 && { edge: dice > 0 ? 1 : -1 }),
  };
}

/** A CoCID is the same in every language, but a speciality can keep that of the "(Any)" which it was made from. */
function idOf({ flags, name }: ItemCoC7, terms: CheckTerm[]): string {
  const [, cocid] = /^i\.skill\.(.+)(?<!-any)$/.exec(flags.CoC7?.cocidFlag?.id ?? "") ?? [];
  return cocid ?? terms.find(({ label }) => label === name)?.id ?? slugOf(name);
}

/** A skill that is not on the sheet has its base value, or the untrained would get the dice's average of 50. */
export function skillsOf({ items, system }: ActorCoC7, covered: string[] = []): Check[] {
  const terms = skillTerms();
  const isOld = Number.parseInt(game.system.version) < 8;
  const skills = new Map<string, Check>();
  for (const item of items.contents.filter(({ type }) => type === "skill")) {
    const { fighting, firearm, ranged } = item.system.properties ?? {};
    const score = (isOld && system.skills?.[item.name]) || item.system;
    const check = checkOf(idOf(item, terms), item.name, score, [fighting, firearm, ranged].includes(true) && "attack");
    // A copy of a skill keeps its CoCID, whatever it is renamed to.
    const id = !check.id || skills.has(check.id) ? item.id : check.id;
    if (check.bonus >= 0) skills.set(id, { ...check, id });
  }
  for (const { id, label } of terms) {
    const value = id === "dodge" ? numberOf(system.characteristics?.dex?.value) / 2 : BASES[id];
    if (value && !skills.has(id) && !covered.includes(id)) skills.set(id, checkOf(id, label, { value }));
  }
  return [...skills.values()].sort((a, b) => (a.label ?? "").localeCompare(b.label ?? ""));
}
