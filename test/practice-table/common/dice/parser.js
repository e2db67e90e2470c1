import { splitModifiers } from "./modifiers.js";
import * as terms from "./terms.js";

const NUMBER = /\d+(\.\d+)?|\.\d+/y;
const WORD = /[^\s(){}[\]+\-*/%,]+/y;
const DIE_MARK = /d(?=[\d(]|[fc](?![a-z]{3}))/iy;

/** Reads a formula into a flat list of terms. `rollOf` wraps the terms of an inner expression in a Roll. */
export function parseFormula(text, rollOf) {
  let at = 0;

  function take(pattern) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match?.[0];
  }

  function fail(expected) {
    throw new SyntaxError(`Expected ${expected} at position ${at} of the formula "${text}".`);
  }

  function list(closer, name) {
    const rolls = [rollOf(expression())];
    while (take(/\s*,/y)) rolls.push(rollOf(expression()));
    if (!take(closer)) fail(name);
    return rolls;
  }

  function brackets() {
    if (!take(/\(/y)) return undefined;
    const roll = rollOf(expression());
    return take(/\s*\)/y) ? roll : fail('")"');
  }

  const modifiers = () => splitModifiers(take(WORD) ?? "");

  function dice(number) {
    const letter = take(/[fc]/iy)?.toLowerCase();
    const faces = letter ? { f: 3, c: 2 }[letter] : (brackets() ?? Number(take(NUMBER)));
    const Kind = { f: terms.FateDie, c: terms.Coin }[letter] ?? terms.Die;
    return new Kind({ number, faces, modifiers: modifiers() });
  }

  function operand() {
    const start = at;
    if (take(/\{/y)) return new terms.PoolTerm({ rolls: list(/\s*\}/y, '"}"'), modifiers: modifiers(), results: [] });
    if (take(DIE_MARK)) return dice(1);
    const call = take(/[a-z]\w*\(/iy);
    if (call) return new terms.FunctionTerm({ fn: call.slice(0, -1), rolls: list(/\s*\)/y, '")"') });
    const roll = brackets();
    if (roll) return take(DIE_MARK) ? dice(roll) : new terms.ParentheticalTerm({ roll });
    const number = take(NUMBER);
    if (number && take(DIE_MARK)) return dice(Number(number));
    if (take(WORD)) return new terms.StringTerm({ term: text.slice(start, at) });
    return number ? new terms.NumericTerm({ number: Number(number) }) : fail("a number or a die");
  }

  function expression() {
    const found = [];
    let operator;
    do {
      const negative = take(/[\s+-]*/y).split("-").length % 2 === 0;
      const term = operand();
      const flavor = take(/\s*\[[^[\]]*\]/y);
      if (flavor) term.options.flavor = flavor.trim().slice(1, -1);
      const additive = operator === "+" || operator === "-";
      if (negative && additive) operator = operator === "+" ? "-" : "+";
      if (operator) found.push(new terms.OperatorTerm({ operator }));
      if (negative && !additive) {
        if (term instanceof terms.NumericTerm) term.number *= -1;
        else found.push(new terms.OperatorTerm({ operator: "-" }));
      }
      found.push(term);
    } while ((operator = take(/\s*[-+*/%]/y)?.trim()));
    return found;
  }

  if (!text.trim()) return [];
  const found = expression();
  return take(/\s*$/y) === undefined ? fail("an operator") : found;
}

/** Works out evaluated terms, multiplying before adding. */
export function totalOf(list) {
  let at = 0;
  const next = (...operators) =>
    list[at] instanceof terms.OperatorTerm && operators.includes(list[at].operator) && list[at++].operator;
  const value = () => (next("-") ? -value() : list[at++].total);
  const product = () => {
    let result = value();
    for (let operator; (operator = next("*", "/", "%"));) {
      const right = value();
      result = { "*": result * right, "/": result / right, "%": result % right }[operator];
    }
    return result;
  };
  let sum = list.length ? product() : 0;
  for (let operator; (operator = next("+", "-"));) sum += operator === "+" ? product() : -product();
  return sum + 0;
}
