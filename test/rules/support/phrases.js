import english from "../../../lang/en.json";

/** Throws unless the phrase has English words, and brings all that they leave blank. */
export function checkPhrase({ key, count, data }) {
  const words = key.split(".").reduce((tree, name) => tree?.[name], english.CHASE_TRACKER);
  const given = { ...data, count };
  for (const form of count === undefined ? [words] : [words?.one, words?.other]) {
    if (typeof form !== "string") throw new Error(`${key} has no words`);
    for (const [, blank] of form.matchAll(/\{(\w+)\}/g)) {
      if (given[blank] === undefined) throw new Error(`${key} is given no ${blank}`);
    }
  }
}

/** A phrase in English, with runners called by their ids. */
export function inWords(part) {
  if (!part?.key) return String(part?.runner ?? part);
  const words = part.key.split(".").reduce((tree, name) => tree[name], english.CHASE_TRACKER);
  return words.replace(/\{(\w+)\}/g, (_, blank) => inWords(part.data[blank]));
}
