import { refuseAs, unlessRefused } from "../../basics/refusal";
import { GRADES, type Difficulty } from "../../dice/difficulty";
import { t } from "../../foundry/i18n";
import { LANGUAGES } from "../../reading/languages";
import { oneOf, pattern } from "../../reading/patterns";

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;
/** "1,000" is a thousand to some people and one to others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** Digits and signs as East Asian keyboards type them. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;

export function tidyNumber(text: string): string {
  return text
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .trim()
    .replace(/^([+-])\s+/, "$1");
}

/** A number as people type it: " 12", "+3", "−1" or "3,5". Nothing typed gives undefined. */
export function readNumber(text: string, field: string): number | undefined {
  const typed = tidyNumber(text);
  if (typed === "") return undefined;
  if (!DECIMAL.test(typed)) refuseAs("invalid", "invalid.notANumber", { field, text: text.trim().slice(0, 40) });
  if (AMBIGUOUS.test(typed)) refuseAs("invalid", "invalid.ambiguousNumber", { field, text: typed });
  return Number(typed.replace(",", "."));
}

/** Names parted by commas, semicolons or new lines. */
export function readList(text: string): string[] {
  return [...new Set(text.split(/[,;\n\t，、]/).map((item) => item.trim()))].filter(Boolean);
}

const DC_WORD = pattern`^${oneOf("dc", ...LANGUAGES.map(({ dc }) => dc))}:?`;

/** "15", "DC 15" or "Hard". Nothing typed is standard. */
export function readDifficulty(text: string, field: string): Difficulty {
  const typed = text.trim().toLowerCase();
  const grade = GRADES.find((word) => word === typed || t(`grade.${word}`).toLowerCase() === typed);
  if (grade ?? /^(|medium|moderate|normal|average)$/.test(typed)) return grade ?? "standard";
  return (
    unlessRefused(() => readNumber(typed.replace(DC_WORD, ""), field)) ??
    refuseAs("invalid", "invalid.notADifficulty", { field, text: text.trim().slice(0, 40) })
  );
}
