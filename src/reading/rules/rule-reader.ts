import type { Mishap } from "../../engine/obstacles/obstacle";
import { innerLabelAt, isRunInHeading, startsWithLabel } from "../labels";
import { maskMarkup } from "../markup";
import { plainWords } from "../markup-words";
import { hasWords, oneOf, pattern, sentenceCase, trimJoints, withoutFullStop } from "../patterns";
import { waysIn, type ReadWay } from "./approaches";
import { failingIn } from "./failing";
import { hintsAtARule, isNoScenery, looksLikeARule } from "./hints";
import type { Lexicon } from "./lexicon";
import { beforeProviso, isHarmful, mishapOf } from "./mishap";
import type { Paragraph } from "./paragraph";
import { sentencesIn, statementsOf, type Statement } from "./statements";
import { WayList, type NamedWay } from "./way-list";

const OTHER_OUTCOME = oneOf(
  String.raw`^(?:on an? |on )(?:critical|success|natural)`,
  String.raw`^if (?:you|they|it) succeeds?`,
  String.raw`\bcritical(?:ly)? (?:fail|succe)`,
  String.raw`\bfail\p{L}{0,3}(?: \p{L}{1,8}){0,2} by \d`,
);
const IS_OTHER_OUTCOME = pattern`${OTHER_OUTCOME}`;
const COST_WORDS = pattern`\b${oneOf(String.raw`\d*d\d+|\d+w\d+`, "fail(?:s|ed|ure)?", String.raw`loses? (?:\d+|a turn|a round)`)}\b`;
/** "And cold." and "You drop your torch." go on with a cost, though they harm no actor. */
const MORE_COST = pattern`^(?:(?:and|plus) \S+(?: \S+)?$|(?:you )?(?:also )?${oneOf("lose", "drop", "fall", "land")} )`;
const LONGEST_HEADING = 60;
/** A longer one takes no more harm, since it is read again with each. */
const LONGEST_COST = 200;
const OVERCOME = /(?:^|; ?)overcome\b/i;
/** These have the shape of a label, but begin a rule. */
const RULE_WORDS = pattern`^${oneOf("damage|conditions?|otherwise|else|nat(?:ural)? ?\\d{1,2}")}\b|${OTHER_OUTCOME}`;

/** Pathfinder follows an obstacle with its like for a higher level: "…; Thorn Maze (9th) DC 26 Athletics". */
const HIGHER_LEVEL = pattern`(?<=^|; ?|[.,] )(?:[^;.\(\):\d@]{2,40} \((?:\d{1,2}(?:st|nd|rd|th|-\p{L}|[.eº])|level \d{1,2})\)|(?:levels|(?:sub)?tier) \d)`;
const ONLY_A_DC = /^\W*(?:DC|difficulty):? ?(?:DC )?(\d{1,3})(?: \(\p{L}+\))?\W*$/iu;
/** This only counts the ways. */
const NO_LABEL = /^(?:option|alternative|approach|choice|check|primary|secondary|hazard|barrier)s?(?: \w)?$/i;
/** Scenery does not speak of the game. */
const OF_THE_TABLE =
  /^if (?!you)|\b(?:the players?|PCs?|[GD]M|(?:AC|HP) \d+|skill challenge|initiative|secretly|unbeknownst)\b/i;
/** "Notice that it is a mimic" would tell players what there is to find. */
const GIVES_AWAY =
  /^(?:notice|reali[sz]e|recogni[sz]e|spot|see|discover|learn|sense|tell|find)\b.*\b(?:that|is|are|was|has|it's|secret|hidden)\b/i;
/** A remark in brackets, which holds no number. */
const REMARK = / ?[([](?:\p{L}[\p{L}']* ){2,20}\p{L}+[)\]]/u;
const ANOTHER_WAY = /^(?:alternat|or\b|instead|also\b)/i;

/** What may be read aloud, what is for the GM, or what looks like a rule but could not be read. */
interface SortedWords {
  text: string;
  kind: "scenery" | "note" | "unread";
  paragraph: number;
}

/** Sorts one obstacle's paragraphs into its rules, its scenery, and what is neither. */
export class RuleReader {
  readonly ways = new WayList();
  mishap?: Mishap;
  points?: number;
  hide = false;
  areDifficultiesSecret = false;
  words: SortedWords[] = [];

  #paragraph = 0;

  #voice: Paragraph["voice"];
  #hasScenery = false;
  #hasAsked = false;
  /** A check that comes later in the paragraph, as for getting free again, is part of what failing costs. */
  #isPastOutcome = false;
  /** A note may go on for several lines. In doubt they are kept from players, until a rule or a heading ends it. */
  #isInNote = false;
  /** What follows a pasted obstacle's rules is for the GM, unless it is known for a description. */
  #isPastRules = false;
  #isDescription = false;
  /** Once some words have been set apart to be read out, the others are the GM's. */
  #isPastBox = false;
  /** The rules of a callout count, but its words stay private, unless it holds the whole obstacle. */
  #isPrivate = false;
  #cost = "";
  /** A heading that stood alone on its line, and so belongs to the next. */
  #waiting?: Statement;

  /** In a table's row, "Canal: DC 15 Athletics" begins with a name and not a label, and a note holds rules too. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly source: "row" | "notes",
  ) {}

  /** `usualDc` is one that has been given for the whole chase. */
  read(paragraphs: Paragraph[], usualDc?: number): this {
    let hasOvercome = false;
    for (const [at, { text, voice, isOutside }] of paragraphs.entries()) {
      this.#isPastBox ||= (this.#voice === "quote" || this.#isDescription) && this.#hasScenery;
      this.#isInNote &&= !voice && this.#voice !== "aside";
      [this.#paragraph, this.#voice, this.#isPastOutcome] = [at, voice, false];
      this.#isPrivate = voice === "aside" && paragraphs[0]?.voice !== "aside";
      const variant = text.search(HIGHER_LEVEL);
      const end =
        voice === "secret" || isOutside ? 0 : variant > 0 || (variant === 0 && this.#hasAsked) ? variant : text.length;
      // One paragraph of description closes a Pathfinder stat block.
      hasOvercome ||= OVERCOME.test(text);
      const closesBlock = hasOvercome && !this.#hasScenery;
      for (const statement of statementsOf(text.slice(0, end))) this.#take(statement, closesBlock);
      this.#keep("note", text.slice(end));
    }
    // A DC that stands alone is for the checks that have none.
    const alone = this.words.find(({ text, kind }) => kind === "unread" && ONLY_A_DC.test(text));
    const dc = Number(ONLY_A_DC.exec(alone?.text ?? "")?.[1] ?? usualDc);
    if (dc && this.ways.shareDc(dc)) this.words = this.words.filter((words) => words !== alone);
    return this;
  }

  #keep(kind: SortedWords["kind"], text: string): void {
    if (hasWords(text)) this.words.push({ kind, text, paragraph: this.#paragraph });
    this.#hasScenery ||= kind === "scenery";
  }

  #take(statement: Statement, closesBlock: boolean): void {
    const waiting = statement.heading ? undefined : this.#waiting;
    const { heading, text } = { ...statement, heading: statement.heading ?? waiting?.heading };
    const written = trimJoints(`${waiting?.written ?? ""} ${statement.written}`);
    this.#waiting = heading !== "hide" && !hasWords(text) ? statement : undefined;
    if (heading) this.#isInNote = (heading === "note" || heading === "aside") && this.source === "notes";
    this.#isPastRules ||= heading === "outcome";
    this.#isPastOutcome ||= heading === "outcome";
    this.#isDescription = heading === "scene" || this.#voice === "aloud" || (closesBlock && this.points !== undefined);
    if (this.#waiting) return;

    const sentences = sentencesIn(text.replace(/^[ ,;:)|]+/, ""));
    if (heading === "hide") this.hide = true;
    else if (heading === "needed" && this.points === undefined) this.points = Number(text);
    else if (heading === "needed" || heading === "outcome")
      this.#keep(heading === "needed" || /^(?:on a )?crit/i.test(written) ? "unread" : "note", written);
    else if (heading === "harm") this.#takeHarm(text, written);
    else if (heading && this.#isInNote) this.#keep("note", trimJoints(heading === "aside" ? written : text));
    else this.#readUpToLabel(sentences, heading ?? (this.#voice === "aloud" ? "scene" : undefined));
  }

  /** From a label that is not ours, the rest of a line is a note. One that comes before a way past may be that way's. */
  #readUpToLabel(sentences: string[], heading: Statement["heading"]): void {
    const lastWay = sentences.findLastIndex((sentence) => waysIn(sentence, this.lexicon).length > 0);
    const labels = sentences.map((sentence, at) => {
      if (at > lastWay && this.#isLabelled(sentences, at, heading)) return 0;
      const inner = at >= lastWay ? innerLabelAt(maskMarkup(sentence)) : -1;
      return inner >= 0 && waysIn(sentence.slice(inner), this.lexicon).length === 0 ? inner : -1;
    });
    const at = labels.findIndex((start) => start >= 0);
    const [cut, start] = [sentences[at], labels[at]];
    if (cut === undefined) {
      this.#readSentences(sentences, heading);
      return;
    }
    this.#readSentences([...sentences.slice(0, at), cut.slice(0, start).trim()].filter(hasWords), heading);
    this.#isInNote = true;
    this.#takeScenery(trimJoints([cut.slice(start), ...sentences.slice(at + 1)].join(" ")));
  }

  /** What follows one of our own headings is that heading's, whatever its shape. */
  #isLabelled(sentences: string[], at: number, heading: Statement["heading"]): boolean {
    const [sentence = "", next] = [sentences[at], sentences[at + 1]];
    if ((heading && at === 0) || RULE_WORDS.test(sentence)) return false;
    const isRunIn = at === 0 && next !== undefined && isRunInHeading(sentence, this.#hasScenery);
    return startsWithLabel(maskMarkup(sentence)) || (isRunIn && waysIn(next, this.lexicon).length === 0);
  }

  #readSentences(sentences: string[], heading: Statement["heading"]): void {
    const isHeaded = heading === "failure";
    let cost: string[] = [];
    for (const [at, sentence] of sentences.entries()) {
      const ways = waysIn(sentence, this.lexicon);
      const isInProse = ways[0] && (ways[0].hasWordsBefore || !ways[0].isWhole) && !/[^,]$/.test(ways[0].heading);
      const isAftermath = (this.#isPastOutcome || cost.length > 0) && ways.length > 0 && (isHeaded || isInProse);
      if (isAftermath && !ANOTHER_WAY.test(sentence) && !(isHeaded && at === 0)) {
        this.#keep("unread", sentence);
        continue;
      }
      this.#isInNote ||= this.#isLabelled(sentences, at, heading);
      const isOutcome = IS_OTHER_OUTCOME.test(maskMarkup(sentence));
      const goesOn = cost.length > 0 && (isHeaded || cost.at(-1)?.endsWith(";"));
      if ((isHeaded && at === 0) || (goesOn && ways.length === 0 && !isOutcome)) {
        // Players read a mishap's words, so a further sentence is among them only if it costs something.
        if (at === 0 || MORE_COST.test(sentence) || this.#soundsLikeACost(sentence)) cost.push(sentence);
        else this.#keep(looksLikeARule(sentence) ? "unread" : "note", sentence);
        continue;
      }
      this.#takeCost(cost.join(" "));
      const failing = isOutcome ? undefined : failingIn(sentence, this.lexicon, this.#hasAsked);
      cost = failing ? [failing.cost] : [];
      if (isOutcome) this.#takeOutcome(sentence);
      else if (failing) this.#takeWays(failing.rest);
      else if (ways.length === 0 && heading === "ways" && this.lexicon.findCheck(sentence))
        this.#takeWays(`${sentence} check`);
      else if (ways.length === 0 && heading === "ways") this.#keep("unread", trimJoints(sentence));
      else this.#takeWays(sentence);
    }
    this.#takeCost(cost.join(" "));
  }

  /** No rule holds another outcome than failing, but a check and a plain miss that come before it still count. */
  #takeOutcome(sentence: string): void {
    const before = sentence.slice(0, maskMarkup(sentence).search(IS_OTHER_OUTCOME));
    const failing = failingIn(beforeProviso(sentence), this.lexicon, this.#hasAsked);
    if (failing && isHarmful(plainWords(failing.cost), this.lexicon)) this.#takeCost(failing.cost);
    const ways = waysIn(failing?.rest ?? (/\bfail/i.test(before) ? "" : before), this.lexicon);
    for (const approach of ways.flatMap(({ approaches }) => approaches)) this.ways.add(approach);
    this.areDifficultiesSecret ||= ways.some(({ isDcSecret }) => isDcSecret);
    this.#keep("unread", trimJoints(sentence));
    this.#isPastRules = true;
  }

  #takeWays(words: string): void {
    const ways = waysIn(words, this.lexicon);
    for (const way of ways) this.#takeWay(way);
    if (ways.length === 0 && hasWords(words)) this.#takeScenery(words);
  }

  #takeScenery(words: string): void {
    // After the check, "You are also knocked prone" goes on with the cost.
    const isRule = this.#isInNote
      ? looksLikeARule(words)
      : isNoScenery(words, this.lexicon) || (this.#hasAsked && this.#soundsLikeACost(words));
    this.#isInNote ||= !this.#isDescription && this.#voice !== "quote" && OF_THE_TABLE.test(words);
    const isLate = this.#isPastRules || (this.#isPastBox && this.#voice !== "quote");
    const isKept = this.#isInNote || this.#voice === "aside" || (isLate && !this.#isDescription);
    if (isRule) this.#keep("unread", trimJoints(words));
    else this.#keep(isKept ? "note" : "scenery", words);
    this.#isPastRules ||= looksLikeARule(words);
  }

  #soundsLikeACost(words: string): boolean {
    return COST_WORDS.test(words) || isHarmful(plainWords(words), this.lexicon);
  }

  /** "Damage:" and "Condition:" add to the mishap. */
  #takeHarm(text: string, written: string): void {
    if (this.#cost.length > LONGEST_COST || !isHarmful(plainWords(text.trim()), this.lexicon))
      this.#keep(looksLikeARule(written) ? "unread" : "note", written);
    else {
      this.mishap = undefined;
      this.#takeCost([withoutFullStop(this.#cost), text.trim()].filter(Boolean).join(", "));
    }
  }

  #takeCost(written: string): void {
    if (!hasWords(written)) return;
    [this.#isPastRules, this.#isPastOutcome] = [true, true];
    const [bracket = ""] = REMARK.exec(written) ?? [];
    const isRemark = !this.#soundsLikeACost(bracket) && beforeProviso(bracket) === bracket && !/half/.test(bracket);
    const remark = isRemark ? bracket : "";
    const cost = written.replace(remark, "");
    const { mishap, isWhole } = mishapOf(cost, this.lexicon);
    if (this.mishap ?? !isWhole) this.#keep("unread", trimJoints(written));
    else this.#keep("note", this.#isPrivate ? written : remark);
    if (this.mishap) return;
    this.#cost = cost;
    const hasHarm = mishap.damage ?? mishap.condition;
    this.mishap = this.#isPrivate ? (hasHarm ? { ...mishap, text: "" } : undefined) : mishap;
  }

  #takeWay({ written, approaches, heading, isSure, isWhole, isDcSecret, hasDifficulty }: ReadWay): void {
    this.#hasAsked = true;
    this.areDifficultiesSecret ||= isDcSecret;
    const isClause = heading.length > LONGEST_HEADING || heading.endsWith(",");
    const isLabel = this.source === "notes" && !isClause && !approaches[0]?.label;
    const label = isLabel ? sentenceCase(heading.replace(NO_LABEL, "")) : (approaches[0]?.label ?? "");
    // What follows "to avoid" has already become the mishap.
    const hidesRule = !/^avoid /i.test(label) && (this.#soundsLikeACost(label) || hintsAtARule(label, this.lexicon));
    const isWithheld =
      label !== "" && (this.#isPrivate || (this.source === "notes" && (hidesRule || GIVES_AWAY.test(label))));
    // "A Perception check shows where it is" only speaks of a way that has been given.
    const isNew = (way: NamedWay): boolean => hasDifficulty || !this.ways.hasDifficultyFor(way);
    const ways = approaches.filter(isNew).map((way) => ({ ...way, label: isWithheld ? "" : label }));
    const haveRoom = ways.map((way) => this.ways.add(way)).every(Boolean);
    if (!hasDifficulty) this.ways.awaitDc(ways);

    if (!isSure || hidesRule || !haveRoom) this.#keep("unread", written);
    else if (!isWhole || isWithheld || ways.length < approaches.length) this.#keep("note", written);
    else if (!isLabel && hasWords(heading.replace(NO_LABEL, ""))) this.#takeScenery(heading);
    [this.#isPastRules, this.#isInNote] = [true, false];
  }
}
