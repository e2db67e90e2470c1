import { LIMITS } from "../../basics/limits";
import { damageFrom, isDamage, NOT_HEALTH } from "../../engine/obstacles/damage";
import type { DamagePart, Mishap } from "../../engine/obstacles/obstacle";
import { fold } from "../../engine/runners/check-names";
import { maskMarkup } from "../markup";
import { plainWords } from "../markup-words";
import { everywhere, matchesOf, oneOf, pattern, sentenceCase, trimJoints } from "../patterns";
import { cutShort } from "../rows/prose";
import type { Lexicon } from "./lexicon";

const DIE = String.raw`\d{0,6}d\d{1,6}`;
const FORMULA = String.raw`${oneOf(DIE, String.raw`\d{1,6}`)}(?: ?[+\-−] ?${oneOf(DIE, String.raw`\d{1,6}`)}){0,9}`;
const AMOUNT = everywhere(pattern`(?<!\d|(?<!\d)\p{L})${FORMULA}(?!\d|(?!dmg|x ?\d)\p{L})`);
const KIND = oneOf(
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder",
  "electricity|sonic|mental|bleed|void|spirit|falling",
);
const HARM = oneOf("damage", "dmg", "hp", "hit points?");
const NOT_A_KIND = oneOf("and|or|of|to|for|feet|ft|rounds?|turns?|takes?|taking|half|no|persistent");
const NAMED_AS_DAMAGE = pattern`^\)?(?: points? of)?(?: (?!${NOT_A_KIND} )\p{L}{1,16}){0,2}\)? ?${HARM}\b`;
const ENDS_THERE = String.raw`(?:$|[.,;\)]| ?[+&] ?(?=\d)| (?:and|plus|or|from|on)\b)`;
const KIND_ALONE = pattern`^\)? \(?${KIND}${ENDS_THERE}`;
const TYPE_AFTER = pattern`^\)?(?: points? of)?(?: (?:non-?)?magical)? \(?(?<type>${KIND})\b|^\)? ?${HARM} \((?<bracketed>${KIND})\)`;
const AMOUNT_ALONE = pattern`^${ENDS_THERE}`;
const TAKEN = pattern`(?:^|\b(?:tak(?:es?|ing)|suffers?|deals?|damage:?) )$`;
/** "Fall 20 feet (2d6)". */
const FALLEN = pattern`\b(?:(?:fall|drop|plunge)\p{L}{0,4} (?:\d{1,3} ?(?:feet|ft\.?|') )?)(?:\(|for )$`;
const RUNNER = oneOf(
  "runner|character|creature|pc|player|hero|target|victim|party|group|climber|swimmer|rider|pursuer",
);
/** "The guard falls" and "your horse takes": what follows befalls someone else. */
const OF_ANOTHER = pattern`\b(?:the|your|their) (?!${RUNNER}(?:e?s)? )\p{L}{1,16} ${oneOf("falls?|is|are|becomes?|gets?|takes?|suffers?")}(?: knocked)? $`;
/** Healing, a product, so much for each stretch of a fall, or harm to something else. */
const NO_DAMAGE_BEFORE = pattern`(?:\b(?:(?:re)?gain|heal|recover)s? (?:\d+ \()?|[\d\)] ?[x×*] ?)$`;
const NO_DAMAGE_AFTER = pattern`^\)?(?: \p{L}{1,16}){0,3} (?:per|each|every) \d+ ?(?:feet|ft)|^\)? ?[x×*] ?\d|^\)?(?: \p{L}{1,16}){1,2} to (?:the|their) |^\)?(?: points? of)? ${oneOf(NOT_HEALTH)}\b`;
/** How far the words around an amount are read. */
const REACH = 60;
/** In words, as in "off-guard". */
const LONGEST_CONDITION = 3;
const NO_CONDITION_AFTER = /^(?:an?|the|no|longer|of|stops?|\d*d?\d+)$/;
/** "Two levels of exhaustion" is read as "exhaustion 2". */
const LEVELS_OF = /\b([1-9]|an?|one|two|three) levels? of (\p{L}+)/gu;
const NUMBER_WORDS: Partial<Record<string, number>> = { a: 1, an: 1, one: 1, two: 2, three: 3 };
/** A number before one of these is no level. */
const UNIT = /^(?:rounds?|turns?|minutes?|hours?|days?|feet|ft|squares?|times|damage|hp)$/;
const DENIAL = /^(?:not|never|(?:is|are|do|does|wo)nt|avoids?|without)$/;

/** The words before these, back to the start of their clause, hold only in some cases. */
const PROVISO = pattern`\b${oneOf(
  String.raw`crit(?:ical(?:ly)?|s)?|fumbles?|nat(?:ural)? ?(?:1|20|one)|success(?:ful)?|succeeds?|unless|chance of`,
  String.raw`(?:fail|miss)\p{L}{0,3}(?: \p{L}{1,8}){0,3} by (?:\d+|five|ten|more)`,
  String.raw`(?<!as )if(?! (?:\p{L}{1,8} ){0,2}fail)`,
  "(?:per|each|every) (?:round|turn)",
)}\b`;
/** The words after these are another case: a success, or a second roll. */
const SECOND_CASE = pattern`\b${oneOf(String.raw`half(?= (?:as|on|if|damage|that|with)\b|[.\)]|$)`, String.raw`dc ?\d+`, "(?<!failed )(?:save|saving throw|check) or", "modifier")}\b`;
const CLAUSE_BREAK = everywhere(pattern`[,;.\(]| (?:or|but|-) `);
const ONLY_A_PROVISO = pattern`^\W*(?:but )?(?:only )?(?:on|if) [^,:]*$`;
const OR = pattern` or (?<verb>(?:else|takes?|suffers?|be)\b)?`;

/** Dice, or a number that may be damage. */
interface Amount {
  formula: string;
  type?: string;
  isDamage: boolean;
  start: number;
  end: number;
}

function amountsIn(words: string): Amount[] {
  return matchesOf(AMOUNT, words).flatMap(({ 0: written, index: start }) => {
    const end = start + written.length;
    const [before, after] = [words.slice(Math.max(0, start - REACH), start), words.slice(end, end + REACH)];
    const formula = written.toLowerCase().replaceAll(" ", "").replaceAll("−", "-");
    const isDice = formula.includes("d");
    const isNamed = NAMED_AS_DAMAGE.test(after) || KIND_ALONE.test(after);
    const isBare = (TAKEN.test(before) || FALLEN.test(before)) && AMOUNT_ALONE.test(after);
    if (!isDice && !isNamed && !isBare) return [];
    const isOwn = !NO_DAMAGE_BEFORE.test(before) && !OF_ANOTHER.test(before);
    // "1-6 damage" is a range, and not a sum.
    const isPlain = isOwn && !NO_DAMAGE_AFTER.test(after) && !/^\d+-\d+$/.test(formula);
    const { type, bracketed } = TYPE_AFTER.exec(after)?.groups ?? {};
    return [
      {
        formula,
        type: (type ?? bracketed)?.toLowerCase(),
        isDamage: isPlain && (isNamed || (isDice && isBare)),
        start,
        end,
      },
    ];
  });
}

/** The amounts that plain words deal together. */
function dealtIn(words: string): Amount[] {
  const dealt = amountsIn(words).filter((amount) => amount.isDamage);
  // What follows "or" or a full stop is another case, such as a success or a later round.
  const other = dealt.findIndex(
    ({ start }, at) => at > 0 && /\bor\b|[.;]/i.test(words.slice(dealt[at - 1]?.end, start)),
  );
  return other < 0 ? dealt : dealt.slice(0, other);
}

/** All the damage that plain words deal together: "1d6 piercing damage plus 1d4 poison damage". */
export function damageIn(words: string): string | undefined {
  return (
    dealtIn(words)
      .map(({ formula }) => formula)
      .join("+") || undefined
  );
}

/** Each condition that is named. "A dead end" and "not prone" are not given, and "frightened 2" has a level. */
function conditionsIn(text: string, { conditions }: Lexicon): { id: string; isGiven: boolean; level?: number }[] {
  const words =
    fold(text)
      .replace(LEVELS_OF, (_, count: string, name: string) => `${name} ${NUMBER_WORDS[count] ?? count}`)
      .match(/[\p{L}\d]+|[^ ]/gu) ?? [];
  return words.flatMap((_, at) => {
    for (let count = LONGEST_CONDITION; count > 0; count--) {
      const term = conditions.get(words.slice(at, at + count).join(" "));
      const next = words[at + count] ?? "";
      // In "1d4 poison" it is a type of damage.
      if (!term || next === "damage" || /\dd\d+ poison$/.test(words.slice(Math.max(0, at - 1), at + 1).join(" ")))
        continue;
      const isNoun = NO_CONDITION_AFTER.test(words[at - 1] ?? "") && next !== "condition";
      const isDenied = words.slice(Math.max(0, at - 2), at).some((word) => DENIAL.test(word));
      const isAnothers = OF_ANOTHER.test(`${words.slice(Math.max(0, at - 4), at).join(" ")} `);
      const level = /^[2-9]$/.test(next) && !UNIT.test(words[at + count + 1] ?? "") ? Number(next) : undefined;
      return [{ id: term.id, isGiven: !isNoun && !isDenied && !isAnothers, level }];
    }
    return [];
  });
}

function conditionIn(words: string, lexicon: Lexicon): { id: string; level?: number } | undefined {
  return conditionsIn(words, lexicon).find(({ isGiven }) => isGiven);
}

/** Whether plain words deal damage or give a condition. */
export function isHarmful(words: string, lexicon: Lexicon): boolean {
  return (damageIn(words) ?? conditionIn(words, lexicon)) !== undefined;
}

/** Words up to the first clause that holds only in some cases. */
export function beforeProviso(words: string): string {
  const masked = maskMarkup(words);
  const proviso = masked.search(PROVISO);
  if (proviso < 0) return words;
  const starts = matchesOf(CLAUSE_BREAK, masked.slice(0, proviso)).map(({ index }) => index);
  // In "prone (on a critical failure)" the proviso is for the clause before its own.
  if (ONLY_A_PROVISO.test(masked.slice(starts.at(-1)))) starts.pop();
  return words.slice(0, starts.at(-1) ?? 0);
}

/** The words that hold for every miss, which end at a proviso, a second case or a choice. */
function certainPart(words: string, lexicon: Lexicon): string {
  const part = beforeProviso(words.split(SECOND_CASE, 1).join());
  const or = OR.exec(part);
  const isChoice = or && (or.groups?.verb !== undefined || isHarmful(part.slice(0, or.index), lexicon));
  return isChoice ? part.slice(0, or.index) : part;
}

/** The mishap that some words for failing describe. `isWhole` is false if it does not hold all that they say. */
export function mishapOf(written: string, lexicon: Lexicon): { mishap: Mishap; isWhole: boolean } {
  const words = trimJoints(plainWords(written));
  const certain = certainPart(words, lexicon);
  const { id: condition, level } = conditionIn(certain, lexicon) ?? {};
  const parts = dealtIn(certain).map(({ formula: dice, type }): DamagePart => (type ? { dice, type } : { dice }));
  const dealt = damageFrom(parts);
  const { damage } = dealt;
  const isRollable = !!damage && damage.length <= LIMITS.text && isDamage(damage);
  const text = sentenceCase(words);
  const hasSecret = plainWords(written) !== plainWords(written, { showsSecrets: true });
  const hasMore =
    PROVISO.test(words) ||
    SECOND_CASE.test(words) ||
    amountsIn(words).length > (isRollable ? parts.length : 0) ||
    conditionsIn(words, lexicon).some((named) => named.id !== condition || (named.level ?? level) !== level);
  return {
    mishap: {
      text: cutShort(text, LIMITS.text),
      ...(isRollable && dealt),
      ...(condition && { condition }),
      ...(level && { level }),
    },
    isWhole: text.length <= LIMITS.text && !hasSecret && !hasMore,
  };
}
