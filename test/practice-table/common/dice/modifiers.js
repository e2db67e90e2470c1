const MODIFIER =
  /(adv|dis|kh|kl|k|dh|dl|df|d|xo|x|rr|r|min|max|cs|cf|even|odd|sf|ms)(\d+(?=[<>=]))?([<>]=?|=)?(\d+)?/gi;
const MOST_RESULTS = 1000;

const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** Text that names no modifier is ignored, as "!" is in Foundry. */
export const splitModifiers = (text) => text.match(MODIFIER) ?? [];

const active = (term) => term.results.filter((result) => result.active);

function discard(term, count, lowest) {
  const sorted = active(term).sort((a, b) => (lowest ? a.result - b.result : b.result - a.result));
  for (const result of sorted.slice(0, Math.max(count, 0))) Object.assign(result, { active: false, discarded: true });
}

/** Rolls one more die for each result that matches. With `again`, the new dice are looked at too. */
function rollMore(term, { matches, mark, again, limit }) {
  const first = term.results.length;
  for (let index = 0, left = limit; index < (again ? term.results.length : first) && left > 0; index++) {
    const result = term.results[index];
    if (!result.active || !matches(result.result)) continue;
    if (index > MOST_RESULTS) throw new Error(`Maximum recursion depth exceeded in "${term.formula}".`);
    Object.assign(result, mark);
    term.rollOne();
    left -= 1;
  }
}

export function applyModifier(term, modifier) {
  const [, rawName, limit = Infinity, comparison = "=", figure] = [...modifier.matchAll(MODIFIER)][0];
  const name = rawName.toLowerCase();
  const target = (fallback) => Number(figure ?? fallback);
  const test = (fallback) => (value) => COMPARISONS[comparison](value, target(fallback));
  switch (name) {
    case "k":
    case "kh":
    case "kl":
      return discard(term, active(term).length - target(1), name !== "kl");
    // dnd5e adds these two, and rolls the second die itself.
    case "adv":
    case "dis":
      term.rollOne();
      return discard(term, 1, name === "adv");
    case "d":
    case "dl":
    case "dh":
      return discard(term, target(1), name !== "dh");
    case "x":
    case "xo":
      return rollMore(term, { matches: test(term.faces), mark: { exploded: true }, again: name === "x", limit });
    case "r":
    case "rr":
      return rollMore(term, { matches: test(1), mark: { rerolled: true, active: false }, again: name === "rr", limit });
    case "min":
    case "max":
      for (const result of term.results) {
        const bound = Math[name === "min" ? "max" : "min"](result.result, target(result.result));
        if (bound !== result.result) Object.assign(result, { count: bound, rerolled: true });
      }
      return;
    case "cs":
    case "cf":
      for (const result of term.results) {
        const hit = test(name === "cs" ? term.faces : 1)(result.result);
        Object.assign(result, { count: Number(hit), [name === "cs" ? "success" : "failure"]: hit });
      }
      return;
    default:
      throw new Error(`The dice modifier "${name}" is not on the practice table.`);
  }
}
