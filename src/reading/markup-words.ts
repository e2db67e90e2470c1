import { fold } from "../engine/runners/check-names";
import { FULL_NAMES } from "../engine/runners/usual-checks";
import { checkOf, LINK_KINDS, piecesOf, spellFormula, type CheckMarkup, type Markup } from "./markup";
import { sentenceCase } from "./patterns";

// Markup put into the words that it shows.

function wordCheck({ names, dc, isDcSecret }: CheckMarkup, showsSecrets: boolean): string {
  const spelt = names.map((name) => sentenceCase(fold(name).replace(/^\w+/, (key) => FULL_NAMES.get(key) ?? key)));
  return (dc !== undefined && (showsSecrets || !isDcSecret) ? `DC ${dc} ` : "") + spelt.join(" or ");
}

/** Older links end in a name. An id says nothing without the document. */
function wordLink(uuid: string): string {
  const last = uuid.slice(uuid.lastIndexOf(".") + 1);
  return /^\w{16}\b/.test(last) ? "…" : last;
}

function wordMarkup(markup: Markup, after: string, showsSecrets: boolean): string {
  const { kind, body, label, values } = markup;
  const check = checkOf(markup);
  if (check) return label ?? wordCheck(check, showsSecrets);
  if (LINK_KINDS.test(kind)) return label ?? wordLink(body);
  const spelt = spellFormula(values.join(" ").replace(/ ?#.*/, "")).replace(/^\(([^()]*)\)/, "$1");
  // A label must not hide the dice from the search for damage.
  const isHidingDice = /\dd\d/i.test(spelt) && !/d\d/i.test(label ?? "");
  const words = label ? label + (isHidingDice ? ` (${spelt})` : "") : spelt;
  return kind === "damage" && !/damage/i.test(words + after) ? `${words} damage` : words;
}

/** Text with its markup put into words. A DC that the markup keeps from players is left out unless asked for. */
export function plainWords(text: string, { showsSecrets = false } = {}): string {
  const pieces = piecesOf(text);
  const after = (next?: string | Markup): string => (typeof next === "string" ? next.slice(0, 24) : "");
  return pieces
    .map((piece, at) => (typeof piece === "string" ? piece : wordMarkup(piece, after(pieces[at + 1]), showsSecrets)))
    .join("");
}

/** Obsidian's `[[Page#Heading|words]]`, which is no roll, since it has a word and no dice. */
const WIKI_LINK = /(!?)\[\[(?![ /@]|[^\]]{0,60}(?:\dd\d|\bd\d|@))(?=[^\]]{0,60}\p{L})([^[\]]{1,200})\]\]/gu;

const FIVE_E_TOOLS_TAG = /\{@(\w{1,20}) ?([^{}]{0,300})\}/g;

/** Org's links, wiki links and 5etools' tags as the words that they show. Nothing in Foundry knows them. */
export function withoutNoteMarkup(text: string): string {
  const tagged = (_: string, kind: string, body: string): string => {
    const [name = "", , shown = ""] = body.split("|");
    return kind === "dc" ? `DC ${name}` : kind === "chance" ? `${name}%` : shown || name;
  };
  // One tag can stand inside another.
  return text
    .replace(/\[\[[^[\]]{1,300}\]\[([^[\]]{1,200})\]\]/g, "$1")
    .replace(WIKI_LINK, (_, isEmbed: string, target: string) => (isEmbed ? "" : (target.split(/[|#/]/).at(-1) ?? "")))
    .replace(FIVE_E_TOOLS_TAG, tagged)
    .replace(FIVE_E_TOOLS_TAG, tagged);
}
