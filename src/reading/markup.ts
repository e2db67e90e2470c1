import { fold } from "../engine/runners/check-names";
import { ABILITIES, FULL_NAMES } from "../engine/runners/usual-checks";
import { everywhere, matchesOf, oneOf, pattern } from "./patterns";

// Each game's inline markup, for pasted notes and for rows alike.

const BODY = String.raw`(?:[^\[\]\n]|\[[^\[\]\n]{0,80}\]){0,300}`;
const INLINE = String.raw`\[\[ ?(?:\/(?<command>\w{1,20})\b)?(?<inner>${BODY})\]\]`;
const TAGGED = String.raw`(?:@|&(?:amp;)?)(?<tag>\w{1,20})\[(?<body>${BODY})\]`;
const LABEL = String.raw`\{(?<label>[^\{\}\n]{1,200})\}`;

/** `[[/kind body]]`, `@Kind[body]` or `&Kind[body]`, each with an optional `{label}`. */
export const MARKUP = `${oneOf(INLINE, TAGGED)}(?:${LABEL})?`;
const ALL_MARKUP = everywhere(pattern`${MARKUP}`);

const SPACED_PART = /(?:[^ "]|"[^"]*")+/g;
const CHECK_KINDS = new Set(["check", "skill", "tool", "save", "act"]);
export const LINK_KINDS = /^(?:uuid|embed|compendium|actor|item|scene|journalentry|rolltable|macro|cards|playlist)$/;
const MEANT_KEY = /^(?:ability|skill|tool|type|statistic|formula|distance|condition|rule|)$/i;
const SWITCHES = /^(?:average|extended|hidedc|basic|long|short|passive|immutable|@.*)$/i;

export interface Markup {
  written: string;
  kind: string;
  body: string;
  label?: string;
  isPf2e: boolean;
  /** What it is about, such as "acr" or "2d6", without its options. */
  values: string[];
}

export interface CheckMarkup {
  /** Any one of these checks will do. */
  names: string[];
  dc?: number;
  label?: string;
  isDcSecret: boolean;
  isBasicSave: boolean;
}

type Groups = Record<string, string | undefined>;

function markupOf({ command, tag, inner, body: tagged, label }: Groups, written = ""): Markup {
  const kind = (command ?? tag ?? "").toLowerCase();
  const body = (inner ?? tagged ?? "").trim();
  const isPiped = tag !== undefined && kind !== "reference";
  const values = (isPiped ? body.split("|") : (body.match(SPACED_PART) ?? [])).flatMap((part) => {
    const [, key = "", value = ""] = /^(?:([\w-]+)[:=])?(.*)$/.exec(part.trim().replaceAll('"', "")) ?? [];
    return value && MEANT_KEY.test(key) && !SWITCHES.test(value) ? [value] : [];
  });
  return { written, kind, body, label, isPf2e: isPiped || kind === "act", values };
}

/** Names of several words are not always quoted: `[[/check Animal Handling]]`. */
function namesIn(values: string[]): string[] {
  const phrase = fold(values.join(" "));
  const names = [...FULL_NAMES.values()].includes(phrase) ? [phrase] : values.flatMap((value) => value.split(/[/,|]/));
  // An ability beside a skill or a tool only says how that is rolled.
  const specific = names.filter((name) => name && !ABILITIES.has(fold(name)));
  return specific.length > 0 ? specific : names.filter(Boolean);
}

export function checkOf({ kind, body, label, isPf2e, values }: Markup): CheckMarkup | undefined {
  if (!CHECK_KINDS.has(kind)) return undefined;
  const isNumber = (value: string): boolean => /^\d+$/.test(value);
  const dc = /\bdc[:=]"?(\d{1,3})\b/i.exec(body)?.[1] ?? values.find((value) => /^\d{1,3}$/.test(value));
  const names = namesIn(values.filter((value) => !isNumber(value)));
  // pf2e keeps a DC from players unless told otherwise, and dnd5e shows it.
  const isKept = isPf2e ? !/show-?dc[:=]all/i.test(body) : /hideDC(?!=false)/i.test(body);
  return {
    // Nobody rolls a passive check, so it goes by a name that no check has.
    names: names.map((name) =>
      /\bpassive\b(?!=false)/i.test(body) ? `${name} (passive)` : kind === "save" ? `${name} save` : name,
    ),
    dc: dc ? Number(dc) : undefined,
    label,
    isDcSecret: isKept && dc !== undefined,
    isBasicSave: /\bbasic\b(?!:false)/i.test(body),
  };
}

/** The check that a match of `MARKUP` asks for, if it asks for one. */
export function checkIn(groups: Groups): CheckMarkup | undefined {
  return checkOf(markupOf(groups));
}

/** The text before, between and after its markup, and that markup. */
export function piecesOf(text: string): (string | Markup)[] {
  let done = 0;
  const pieces = matchesOf(ALL_MARKUP, text).flatMap(({ 0: written, index, groups = {} }) => {
    const before = text.slice(done, index);
    done = index + written.length;
    return [before, markupOf(groups, written)];
  });
  return [...pieces, text.slice(done)];
}

/** Text of the same length with its markup blanked, so that no punctuation is found inside it. */
export function maskMarkup(text: string): string {
  return text.replace(ALL_MARKUP, (written) => "_".repeat(written.length));
}

/** "2d6[fire]" reads as "2d6 fire". */
export function spellFormula(formula: string): string {
  return formula.replace(/\[([^\]]*)\]/g, (_, kinds: string) => ` ${kinds.replaceAll(",", " ")}`);
}
