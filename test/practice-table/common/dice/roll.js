import { getProperty } from "../utils.js";
import { diceConfig, manualEntry } from "./config.js";
import { parseFormula, totalOf } from "./parser.js";
import * as termClasses from "./terms.js";

export { diceConfig, fixDice, seedDice } from "./config.js";

const DATA_PATH = /@([a-z.0-9_-]+)/gi;

/** The dice engine. It needs no browser; the table's `Roll` adds chat to it. */
export class Roll {
  _evaluated = false;
  _total = undefined;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("The formula of a Roll must be a string.");
    this.data = data;
    this.options = options;
    this.terms = this.constructor.parse(formula, data);
  }

  static create(formula, data, options) {
    return new this(formula, data, options);
  }

  static parse(formula, data = {}) {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }), (terms) => this.fromTerms(terms));
  }

  static fromTerms(terms, options = {}) {
    const roll = Object.assign(new this("", {}, options), { terms });
    const isRolled = terms.length > 0 && terms.every((term) => term._evaluated);
    return isRolled ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }

  static identifyFulfillableTerms(terms) {
    return manualEntry.wait || manualEntry.isChosen ? terms.filter((term) => term instanceof termClasses.DiceTerm) : [];
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(DATA_PATH, (written, path) => String(getProperty(data, path) ?? missing ?? written).trim());
  }

  static validate(formula) {
    try {
      new this(formula.replace(DATA_PATH, "1")).evaluateSync({ strict: false });
      return true;
    } catch {
      return false;
    }
  }

  static safeEval(expression) {
    if (expression.includes("@") || !expression.trim()) throw new Error(`"${expression}" is not arithmetic.`);
    return new this(expression).evaluateSync().total;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  static fromData(data) {
    const revive = (value) => {
      if (Array.isArray(value)) return value.map(revive);
      return value?.class?.endsWith("Roll") ? this.fromData(value) : structuredClone(value);
    };
    const terms = data.terms.map((term) => {
      const fields = Object.entries(term).map(([key, value]) => [key, revive(value)]);
      const Term = termClasses[term.class] ?? Object.values(diceConfig.terms).find(({ name }) => name === term.class);
      return new Term(Object.fromEntries(fields));
    });
    return Object.assign(this.fromTerms(terms, { ...data.options }), {
      _total: data.total,
      _evaluated: data.evaluated,
    });
  }

  get formula() {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get result() {
    return this.terms.map((term) => term.total).join("");
  }

  get total() {
    return this._total;
  }

  get dice() {
    return this.terms.flatMap((term) => [
      ...term.inner.flatMap((roll) => roll.dice),
      ...(term instanceof termClasses.DiceTerm ? [term] : []),
    ]);
  }

  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate({ minimize = false, maximize = false, allowInteractive = true, ...others } = {}) {
    if ("async" in others) throw new Error("The async option of Roll#evaluate has been removed.");
    if (allowInteractive && !minimize && !maximize && !this.isDeterministic) await manualEntry.wait;
    return this._resolve({ minimize, maximize });
  }

  evaluateSync({ minimize = false, maximize = false, strict = true } = {}) {
    if (strict && !minimize && !maximize && !this.isDeterministic) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this._resolve({ minimize, maximize, sync: true });
  }

  _resolve(options) {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    this._evaluated = true;
    for (const term of this.terms) term.resolve(options);
    this._total = totalOf(this.terms);
    if (Number.isNaN(this._total)) throw new Error(`The formula "${this.formula}" does not give a number.`);
    return this;
  }

  roll(options) {
    return this.evaluate(options);
  }

  clone() {
    return new this.constructor(this.formula, this.data, { ...this.options });
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  toJSON() {
    const { options, formula, terms, total, _evaluated: evaluated } = this;
    return JSON.parse(
      JSON.stringify({ class: this.constructor.name, options, dice: [], formula, terms, total, evaluated }),
    );
  }
}
