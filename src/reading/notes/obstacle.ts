import { runsOf } from "../../basics/collections";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import { maskMarkup } from "../markup";
import { plainWords } from "../markup-words";
import { sentenceCase, trimJoints, withoutFullStop } from "../patterns";
import { cutShort } from "../rows/prose";
import { hintsAtARule, isNoScenery, shorthandAt } from "../rules/hints";
import type { Lexicon } from "../rules/lexicon";
import { mentionsIn } from "../rules/mentions";
import { isHarmful } from "../rules/mishap";
import type { Paragraph } from "../rules/paragraph";
import { RuleReader } from "../rules/rule-reader";
import { sentencesIn, statementsOf } from "../rules/statements";
import { rulesIn } from "./lines";

/** Its line and its note have a paragraph to a line, and may be longer than a chase takes. Its name may be empty. */
export interface NotedObstacle extends Partial<Obstacle> {
  name: string;
  /** What looks like a rule and could not be read. It is in the note too. */
  unread: string[];
}

const LONGEST_NAME = 80;
/** "Strength test" and "Success Street" are names where they stand first. */
const ONLY_A_NAME = /^\p{L}[\p{L} ]{0,24}$/u;
const NAME_LABEL = /^\W*(?:name|(?:chase )?(?:obstacle|hazard|barrier|complication))(?::| -) (.+)/i;
const NAME_END = /:(?!\d)| - | \| |\((?=[^()]+$)|[([](?=[^()[\]]+[)\]]\W*(?:$|:|- |DC|_))/;
/** A level, a kind or a remark, after a name. */
const ASIDE = /^([([][^()[\]]+[)\]])[ :.-]*(.*)/;

/** A name ends at a colon, a dash, a full stop or the first rule. A long one is cut short, and is read out in full. */
function splitName(written: string, lexicon: Lexicon): [name: string, rest: string] {
  const line = written.replace(NAME_LABEL, (label, rest: string) =>
    rulesIn(rest, lexicon).opensWithRule ? label : rest,
  );
  if (ONLY_A_NAME.test(line) && !/ to | check$/i.test(line)) return [sentenceCase(line), ""];
  if (rulesIn(line, lexicon).opensWithRule) return ["", line];
  const [sentence = ""] = sentencesIn(statementsOf(line)[0]?.text ?? "");
  const tokens = lexicon.tokenise(sentence);
  const mention = tokens[mentionsIn(tokens)[0]?.from ?? -1]?.start ?? Infinity;
  const rule = Math.min(mention, shorthandAt(sentence, lexicon) ?? Infinity);
  const sign = maskMarkup(sentence).search(NAME_END);
  const end = line.indexOf(sentence) + Math.min(sentence.length, rule, sign < 0 ? Infinity : sign);
  const name = sentenceCase(withoutFullStop(trimJoints(plainWords(line.slice(0, end)))));
  // In "The wall takes a DC 15 Athletics check", the words before the check are no name.
  const before = tokens.filter((token) => token.end <= rule);
  const runsIntoRule =
    end === rule && (before.at(-1)?.kind === "lead" || (before.length > 3 && sentence.endsWith(".")));
  if (name.length > LONGEST_NAME || runsIntoRule)
    return [cutShort(`${name}…`, Math.min(name.length, LONGEST_NAME / 2)), line];
  return [name, line.slice(end).replace(/^[ :|-]+/, "")];
}

/** What is left in a name may still be a rule, as in "Tower Piloting 15" or "Oil slick or fall prone". */
function hidesRule(name: string, lexicon: Lexicon): boolean {
  if (name.includes(",") && isNoScenery(name, lexicon)) return true;
  return hintsAtARule(name, lexicon) || (/ or /i.test(name) && isHarmful(name, lexicon));
}

/** One obstacle, from its paragraphs. The first begins with its name. */
export function obstacleOf(all: Paragraph[], lexicon: Lexicon, usualDc?: number): NotedObstacle {
  // "Obstacle:" or "Stage 2" alone stands over the name.
  const [first = { text: "" }, ...others] = all.slice(
    Number(/^\W*(?:(?:chase )?obstacle:)?$/i.test(all[0]?.text ?? "")),
  );
  const [name, rest] = first.voice === "secret" ? ["", first.text] : splitName(first.text, lexicon);
  const [, aside = "", after = ""] = ASIDE.exec(rest) ?? [];
  const isAside = aside !== "" && !rulesIn(aside, lexicon).hasRule;
  const paragraphs: Paragraph[] = [{ ...first, text: isAside ? after : rest }, ...others];
  if (isAside) paragraphs.push({ text: aside, voice: "secret" });
  const reader = new RuleReader(lexicon, "notes").read(paragraphs, usualDc);
  const { ways, mishap, points, hide, words } = reader;
  if (hidesRule(name, lexicon)) words.unshift({ text: name, kind: "unread", paragraph: -1 });
  const kept = runsOf(words, (one, before) => one.paragraph === before.paragraph && one.kind === before.kind).map(
    (run) => {
      const kind = run[0]?.kind;
      const text = trimJoints(plainWords(run.map((one) => one.text).join(" "), { showsSecrets: kind !== "scenery" }));
      return { kind, text: kind === "unread" ? text : sentenceCase(text) };
    },
  );
  const textsOf = (...kinds: (typeof words)[number]["kind"][]): string[] =>
    kept.flatMap(({ kind, text }) => (kind && kinds.includes(kind) ? text : []));
  const [text, secret] = [textsOf("scenery").join("\n"), textsOf("note", "unread").join("\n")];
  return {
    name,
    ...(text && { text }),
    ...(secret && { secret }),
    approaches: ways.labelled(),
    ...(mishap && { mishap }),
    ...(points !== undefined && { points }),
    ...(hide && { hide }),
    unread: textsOf("unread"),
  };
}
