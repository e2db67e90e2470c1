import { LIMITS } from "../rules/limits";
import { reasonOf } from "../rules/refusal";
import { checkFormula } from "./formulas";

/** Marks the words in a shipped row that say whether one can hide. The flag is what counts. */
export const HIDE_NOTE = "chase-tracker-hide-note";
const BARE_DICE = /\b\d+d\d+(?:\s?[+-]\s?\d+)?\b/gi;
const BLOCKS = "p, div, li, br, tr, h1, h2, h3, h4, h5, h6";

/** The paragraphs of some HTML, as plain text. A parsed document runs no script and loads no image. */
function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const unread of body.querySelectorAll(`.${HIDE_NOTE}, .secret:not(.revealed), script, style`)) unread.remove();
  for (const block of body.querySelectorAll(BLOCKS)) {
    block.before("\u2029");
    block.after("\u2029");
  }
  return body.textContent
    .split("\u2029")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

async function rollBareDice(text: string): Promise<string> {
  let rolled = text;
  for (const { 0: formula, index } of [...text.matchAll(BARE_DICE)].reverse()) {
    try {
      checkFormula(formula);
      const { total } = await new Roll(formula).evaluate({ allowInteractive: false });
      rolled = rolled.slice(0, index) + String(total) + rolled.slice(index + formula.length);
    } catch (error) {
      // Dice past the limit stay as they were written.
      reasonOf(error);
    }
  }
  return rolled;
}

/** Links become their names, and rolls their results. */
async function read(html: string): Promise<string[]> {
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: false });
  return await Promise.all(paragraphsOf(enriched).map(rollBareDice));
}

/** A row with no name is named by the first paragraph of its description. */
export async function readRow(row: TableResult.Implementation): Promise<{ name: string; text: string }> {
  const [name = "", ...rest] = [...(await read(foundry.utils.escapeHTML(row.name))), ...(await read(row.description))];
  return { name: name.slice(0, LIMITS.text), text: rest.join(" ").slice(0, LIMITS.text) };
}

/** A row in a list, with nothing rolled. */
export function labelOf(row: TableResult.Implementation): string {
  const text = row.name || (paragraphsOf(row.description)[0] ?? "");
  return text.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").slice(0, 120);
}
