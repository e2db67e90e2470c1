// The parts that this folder's patterns are built from. Every repetition in them is bounded, or cannot start again
// inside itself, so that long text is read in linear time.

/** Any one of these patterns, as a group. */
export function oneOf(...choices: string[]): string {
  return `(?:${choices.join("|")})`;
}

/** A pattern that ignores letter case, from a template whose backslashes are its own. */
export function pattern(parts: TemplateStringsArray, ...values: string[]): RegExp {
  return new RegExp(String.raw(parts, ...values), "iu");
}

export function everywhere(single: RegExp): RegExp {
  return new RegExp(single, `${single.flags}g`);
}

/** Like `matchAll`, which copies its pattern each time, and for many short lines spends most of its time on that. */
export function matchesOf(all: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = all.exec(text); match; match = all.exec(text)) matches.push(match);
  return matches;
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

const JOINTS = " ,;:-|";

/** Without the punctuation that joined it to its neighbours, and without half a pair of brackets. */
export function trimJoints(text: string): string {
  let [start, end] = [0, text.length];
  const before = `${JOINTS})${text.includes(")") ? "" : "("}`;
  const after = `${JOINTS}(${text.includes("(") ? "" : ")"}`;
  const isSign = (at: number): boolean => /^-\d/.test(text.slice(at, at + 2));
  while (start < end && before.includes(text.charAt(start)) && !isSign(start)) start++;
  while (start < end && after.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

export function withoutFullStop(text: string): string {
  return text.replace(/(?<!\.)\.$/, "");
}

/** Words as they are shown: with a capital, and not shouted. */
export function sentenceCase(text: string): string {
  const isShouted = !/\p{Ll}/u.test(text) && /\p{Lu}{3}/u.test(text);
  const calm = isShouted ? text.toLowerCase() : text;
  const starts = /\p{Lu}/u.test(calm) ? /^"?\p{Ll}/u : /(?:^|[.!?] )"?\p{Ll}|\bdc\b/gu;
  return calm.replace(starts, (start) => start.toUpperCase());
}
