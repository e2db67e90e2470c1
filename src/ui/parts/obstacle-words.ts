import { phrase, prose, type Part } from "../../basics/phrase";
import type { Difficulty } from "../../dice/difficulty";
import { diceKindOf, markWords } from "../../dice/presets";
import type { Dice } from "../../dice/profile";
import { writeDamage } from "../../engine/obstacles/damage";
import type { DamagePart, Mishap } from "../../engine/obstacles/obstacle";
import { asPurpose } from "../../engine/runners/check-names";
import { purposeLabel, say, t } from "../../foundry/i18n";
import { currentAdapter } from "../../systems/registry";

// An obstacle's rules in a line each, for the GM, for a fork, and for a row's description.

interface ShownWay {
  label: string;
  check: string;
  difficulty: Difficulty | null;
}

export function difficultyLabel(difficulty: Difficulty): string {
  return typeof difficulty === "number" ? say(difficulty) : t(`grade.${difficulty}`);
}

/** A way's label can be its check's name, or end in it. Beside that name, it is not said again. */
export function besideCheck(label: string, check: string): string {
  return label === check ? "" : label.replace(` (${check})`, "");
}

/** "Leap it (Athletics, 15)", or with no words of its own "Athletics (15)". */
export function wayPhrase(label: string, check: string, term: Part): Part {
  const own = besideCheck(label, check);
  if (!own && term === "") return check;
  return phrase("way.labelled", { label: own ? prose(own) : check, terms: own ? [check, term] : term });
}

export function wayWords({ label, check, difficulty }: ShownWay, dice: Dice | undefined): Part {
  const purpose = asPurpose(check);
  const isWorthSaying = difficulty !== null && difficulty !== "standard";
  const needs =
    dice && typeof difficulty === "number" ? markWords(dice, difficulty) : isWorthSaying && difficultyLabel(difficulty);
  return wayPhrase(label, purpose ? purposeLabel(purpose) : say({ check }), needs === false ? "" : needs);
}

/** With `dice`, the difficulties are a chase's own, and are given in its game's words. */
export function waysLine(approaches: ShownWay[], dice?: Dice): string | undefined {
  return approaches.length > 0 ? t("way.list", { ways: approaches.map((way) => wayWords(way, dice)) }) : undefined;
}

/** Its damage and its condition. */
export function harmWords({ damage, damageParts, condition, level }: Omit<Mishap, "text">): Part[] {
  const parts = (damageParts ?? (damage ? [{ dice: damage }] : [])).map(damageWords);
  return [...(parts.length > 0 ? [parts] : []), ...(condition ? [{ condition, level }] : [])];
}

/** The game system translates a type. Its English label only adds a capital. */
function damageWords({ dice: damage, type }: DamagePart): Part {
  if (!type) return phrase("mishap.damage", { damage });
  const label = new Map(Object.entries(currentAdapter()?.damageTypes?.() ?? {})).get(type) ?? type;
  return phrase("mishap.damageOfType", { damage, type: label.toLowerCase() === type ? type : label });
}

/** Whether a text has these very words, and not a longer formula that holds them. */
function mentions(text: string, words: string): boolean {
  const spaced = (some: string): string =>
    ` ${some
      .toLowerCase()
      .replace(/ ?([+-]) ?(?=\d)/g, "$1")
      .replace(/[\s.,;:!()]+/g, " ")} `;
  return spaced(text).includes(spaced(words));
}

/** Its words, and whatever harm they do not already name. */
export function mishapLine(mishap: Mishap | null | undefined): string | undefined {
  if (!mishap) return undefined;
  const [text, damage] = [say(prose(mishap.text)), writeDamage(mishap)];
  const harm = harmWords(mishap).filter((part, at) => !mentions(text, damage && at === 0 ? damage : say(part)));
  return t(harm.length > 0 ? "mishap.lineWithHarm" : "mishap.line", { text: prose(mishap.text), harm });
}

/** What a row tells the GM alone. */
export function secretLine(secret: string | undefined): string | undefined {
  return secret && t("obstacle.secret", { secret: prose(secret) });
}

export function hidingLine(canHide: boolean): string {
  return t(canHide ? "obstacle.canHide" : "obstacle.cannotHide");
}

/** What a typed difficulty means, with dice for which that is not plain. */
export function difficultyHint(dice: Pick<Dice, "profile">): string | undefined {
  const { words } = diceKindOf(dice);
  return words && t(words.difficulty);
}
