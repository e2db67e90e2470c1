import type { Difficulty } from "../../dice/difficulty";
import { ABILITIES } from "../../engine/runners/usual-checks";
import { EVERYDAY_NAMES, namesASave } from "./terms";
import type { Token } from "./tokens";

/** Where a sentence asks for a roll, in tokens. A DC with no check that is known has no `names`. */
export interface Mention {
  from: number;
  to: number;
  names: string[];
  difficulty?: Difficulty;
}

/** Checks of which any one will do. `isRoll` says that the word "check" or "save", or markup, leaves no doubt of it. */
interface Choice {
  names: string[];
  to: number;
  isRoll: boolean;
}

/** The tokens of one sentence, asked by position. */
class Sentence {
  constructor(readonly tokens: Token[]) {}

  /** Whether the token here is of one of these kinds, or is one of these signs. */
  is(at: number, ...wanted: (Token["kind"] | "(" | ")" | "," | ":" | "-")[]): boolean {
    const token = this.tokens[at];
    return token !== undefined && wanted.some((one) => one === (token.kind === "sign" ? token.text : token.kind));
  }

  /** A difficulty after a check: "DC 15", "(DC 15)", ": DC 15", "vs DC 15" or "(hard)". */
  difficultyAfter(at: number): { difficulty?: Difficulty; to: number } | undefined {
    const isBracketed = this.is(at, "(") && this.is(at + 1, "dc", "grade") && this.is(at + 2, ")");
    // "Knowledge (local) DC 12".
    if (
      this.is(at + 1, "word") &&
      /^[([]$/.test(this.tokens[at]?.text ?? "") &&
      this.is(at + 3, "dc") &&
      /^(?:knowledge|craft|profession|perform)$/.test(this.tokens[at - 1]?.text ?? "")
    )
      return this.difficultyAfter(at + 3);
    if (isBracketed) return { difficulty: this.tokens[at + 1]?.difficulty, to: at + 3 };
    const dc = this.is(at, ":", "-", ",", "(", "lead") ? at + 1 : at;
    // In "Climb: DC 15 Athletics" the DC is the next check's, but not in "Athletics DC 15 Stealth DC 13".
    const isTaken = this.is(dc + 1, "check") && !(dc === at && this.is(dc + 2, "dc"));
    return this.is(dc, "dc") && !isTaken ? { difficulty: this.tokens[dc]?.difficulty, to: dc + 1 } : undefined;
  }

  /** "Athletics", "Athletics check", or "Strength (Athletics) check", which is Athletics, as a check "using" a tool is the tool's. */
  #check(at: number): Choice | undefined {
    const token = this.tokens[at];
    if (token?.kind !== "check") return undefined;
    const inner = this.is(at + 1, "(") && !this.is(at - 1, "(") ? this.choice(at + 2, { isInner: true }) : undefined;
    const named = inner && this.is(inner.to, ")") ? { names: inner.names, to: inner.to + 1 } : undefined;
    // So is "Str/Athletics".
    const skill = this.tokens[at + 2];
    const isPair = ABILITIES.has(token.text) && this.tokens[at + 1]?.text === "/" && skill?.kind === "check";
    if (isPair && !ABILITIES.has(skill.text) && token.text.length === 3) return this.#check(at + 2);
    const { names, to: nameEnd } = named ?? { names: token.markup?.names ?? [token.text], to: at + 1 };
    let to = nameEnd;
    while (this.is(to, "roll") || /^(?:save|saving|throw)$/.test(this.tokens[to]?.text ?? "")) to++;
    const tool = /^(?:using|with)$/.test(this.tokens[to]?.text ?? "") ? this.tokens[to + 1] : undefined;
    if (tool?.kind === "check" && !tool.markup && ABILITIES.has(token.text))
      return { names: [tool.text], to: to + 2, isRoll: true };
    return { names, to, isRoll: to > nameEnd || token.markup !== undefined || namesASave(token.text) };
  }

  /** "Acrobatics, Athletics or Stealth". With `hasDifficulty`, it stops before a check that has its own. */
  choice(at: number, { hasDifficulty = false, isInner = false } = {}): Choice | undefined {
    const read = (from: number): Choice | undefined => {
      const token = this.tokens[from];
      if (!isInner) return this.#check(from);
      return token?.kind === "check" ? { names: [token.text], to: from + 1, isRoll: false } : undefined;
    };
    const choice = read(at);
    if (!choice) return undefined;
    const names = [...choice.names];
    let { to, isRoll } = choice;
    for (;;) {
      let from = this.is(to, ",") ? to + 1 : to;
      if (this.is(from, "or")) from++;
      const next = from > to && this.tokens[from]?.difficulty === undefined ? read(from) : undefined;
      // "…or swim back" goes on in plain English.
      const isProse = next && !next.isRoll && this.isEveryday(from) && this.is(next.to, "word", "lead");
      const hasOwn = next && hasDifficulty && !this.is(next.to, ",") && this.difficultyAfter(next.to);
      const isApart = this.tokens[from]?.markup && this.tokens[at]?.difficulty !== undefined;
      if (!next || isProse || hasOwn || isApart) break;
      names.push(...next.names);
      [to, isRoll] = [next.to, next.isRoll];
    }
    // "Strength or Dexterity saving throw" is two saves.
    const areSaves = !choice.isRoll && namesASave(names.at(-1) ?? "");
    return { names: names.map((name) => (areSaves && ABILITIES.has(name) ? `${name} save` : name)), to, isRoll };
  }

  isEveryday(at: number): boolean {
    return EVERYDAY_NAMES.has(this.tokens[at]?.text ?? "");
  }
}

/** "DC 15 Athletics" or "hard Athletics". */
function difficultyFirst(sentence: Sentence, from: number): Mention | undefined {
  const difficulty = sentence.tokens[from]?.difficulty;
  const at = sentence.is(from + 1, ":", "-") ? from + 2 : from + 1;
  const choice = sentence.choice(at, { hasDifficulty: true });
  if (sentence.is(from, "dc")) return { from, to: choice?.to ?? from + 1, names: choice?.names ?? [], difficulty };
  if (!choice) return undefined;
  // "Hard Climb" is a roll in Call of Cthulhu, and elsewhere only with "to" after it.
  const goesOn = sentence.is(choice.to, "word");
  const isPlainEnglish = sentence.isEveryday(at)
    ? sentence.is(from - 1, "word", "lead") || (sentence.tokens[at]?.isOwn ? goesOn : !sentence.is(choice.to, "to"))
    : goesOn;
  // In "hard Athletics DC 18" the number is what counts.
  const rest = sentence.is(choice.to, ",") ? undefined : sentence.difficultyAfter(choice.to);
  return choice.isRoll || !isPlainEnglish
    ? { from, to: choice.to, names: choice.names, difficulty, ...rest }
    : undefined;
}

/** "Athletics DC 15", markup, or with no difficulty "make an Athletics check" and "Athletics to climb". */
function checkFirst(
  sentence: Sentence,
  from: number,
  { names, to, isRoll }: Choice,
  isFirst: boolean,
): Mention | undefined {
  const { markup, difficulty } = sentence.tokens[from] ?? {};
  const after = difficulty === undefined ? sentence.difficultyAfter(to) : undefined;
  if (markup ?? after) return { from, to, names, difficulty, ...after };
  const opensClause = from === 0 || sentence.is(from - 1, ":", "-", "(", ",", "or");
  const isAsked = /^(?:an?|make|roll|attempt|successful)$/.test(sentence.tokens[from - 1]?.text ?? "");
  // "Athletics: shove through" and "Athletics, Stealth" begin a line.
  const isListed = from === 0 && (sentence.is(to, ":", "-") || (names.length > 1 && to >= sentence.tokens.length - 1));
  const hasLabel = opensClause && (sentence.is(to, "to") || (!isFirst && sentence.is(to, "(")));
  const isOrdered = /^(?:rolls?|pass)$/.test(sentence.tokens[from - 1]?.text ?? "");
  const isWay = (isListed || hasLabel || isOrdered) && !sentence.isEveryday(from);
  return isWay || (isRoll && (opensClause || isAsked)) ? { from, to, names } : undefined;
}

export function mentionsIn(tokens: Token[]): Mention[] {
  const sentence = new Sentence(tokens);
  const mentions: Mention[] = [];
  for (let at = 0; at < tokens.length;) {
    const choice = sentence.choice(at, { hasDifficulty: tokens[at]?.difficulty !== undefined });
    const mention = sentence.is(at, "dc", "grade")
      ? difficultyFirst(sentence, at)
      : choice && checkFirst(sentence, at, choice, mentions.length === 0);
    // In "you limp until a Medicine check mends it", the check is a cure.
    const isCure = tokens.slice(Math.max(0, at - 5), at).findLast(({ kind }) => kind !== "lead")?.text === "until";
    if (mention && !isCure) mentions.push(mention);
    at = mention?.to ?? choice?.to ?? at + 1;
  }
  return mentions;
}
