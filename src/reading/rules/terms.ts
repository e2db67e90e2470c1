import { PURPOSES } from "../../dice/profile";
import { fold } from "../../engine/runners/check-names";
import { FULL_NAMES, USUAL_PURPOSES } from "../../engine/runners/usual-checks";
import type { CheckTerm, Term, Vocabulary } from "../vocabulary";

/** Finds the id of a check or a purpose by its name. */
export type CheckFinder = (words: string) => string | undefined;

const SAVE = / (?:saving throw|saving|save)$/;
const AROUND_A_NAME = /^basic | (?:(?:ability |skill )?check|roll|test)$/g;

/** Terms by all their names. An id beats a label, a label beats another name, and the first term beats a later one. */
export function termsByName<Kind extends Term>(terms: Kind[]): Map<string, Kind> {
  const names = [
    ...terms.map((term) => [term.id, term] as const),
    ...terms.map((term) => [term.label, term] as const),
    ...terms.flatMap((term) => (term.also ?? []).map((name) => [name, term] as const)),
  ];
  return new Map(names.flatMap(([name, term]) => (fold(name) ? [[fold(name), term] as const] : [])).reverse());
}

export function namesASave(words: string): boolean {
  return SAVE.test(fold(words));
}

/** Finds the id of the world's check by a name, or else the purpose that such a check serves in other games. */
export function checkFinder({ checks }: Vocabulary): CheckFinder {
  const saves = termsByName(checks.filter(({ kind }) => kind === "save"));
  const others = termsByName(checks.filter(({ kind }) => kind !== "save"));
  // Only pf2e has this save, and there each actor has lores of its own, which no vocabulary can list.
  const hasLores = checks.some(({ id }) => id === "reflex");

  // In a translated world "Stärke" only names the ability, whose save goes by the same key.
  const saveOf = (term?: CheckTerm): CheckTerm | undefined =>
    (term?.kind === "ability" ? saves.get(fold(term.also?.[0] ?? term.id)) : undefined) ?? term;

  return (words) => {
    const whole = fold(words).replace(AROUND_A_NAME, "");
    const short = whole.replace(SAVE, "");
    const name = FULL_NAMES.get(short) ?? short;
    const among = (terms: Map<string, CheckTerm>): CheckTerm | undefined =>
      terms.get(whole) ?? terms.get(short) ?? terms.get(name);
    const term = whole === short ? (among(others) ?? among(saves)) : (among(saves) ?? saveOf(among(others)));
    if (term) return term.id;
    if (name.endsWith(" lore"))
      return hasLores && !/^(?:any|an?|appropriate|relevant) /.test(name) ? name.replaceAll(" ", "-") : "lore";
    return PURPOSES.find((purpose) => purpose === name) ?? USUAL_PURPOSES.get(name);
  };
}

/** Names of checks that are as often plain English: "a hard climb", "its history". */
export const EVERYDAY_NAMES = new Set([
  ...PURPOSES,
  ...(
    "climb jump dodge might will sneak notice bluff disguise history society performance knowledge swimming sailing " +
    "thief fort persuade intimidate"
  ).split(" "),
]);
