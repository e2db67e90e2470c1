// A term that holds whole rolls (brackets, functions, pools) is handed them by the parser or by `Roll.fromData`.
import { randomFace } from "./config.js";
import { applyModifier } from "./modifiers.js";

const sumOf = (results) => results.reduce((sum, one) => sum + (one.active ? (one.count ?? one.result) : 0), 0);

export class RollTerm {
  _evaluated = false;

  constructor({ options = {}, evaluated = false, ...fields }) {
    Object.assign(this, fields, { options, _evaluated: evaluated });
    delete this.class;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get inner() {
    return [];
  }

  get isDeterministic() {
    return this.inner.every((roll) => roll.isDeterministic);
  }

  resolve(options) {
    for (const roll of this.inner) roll._resolve(options);
    this._evaluated = true;
  }

  toJSON() {
    const { _evaluated: evaluated, ...fields } = this;
    return { class: this.constructor.name, ...fields, evaluated };
  }
}

export class NumericTerm extends RollTerm {
  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

export class StringTerm extends RollTerm {
  get expression() {
    return this.term;
  }

  resolve() {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

export class ParentheticalTerm extends RollTerm {
  get inner() {
    return [this.roll];
  }

  get expression() {
    return `(${this.roll.formula})`;
  }

  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends RollTerm {
  get inner() {
    return this.rolls;
  }

  get expression() {
    return `${this.fn}(${this.rolls.map((roll) => roll.formula).join(",")})`;
  }

  get total() {
    return this._evaluated ? Math[this.fn](...this.rolls.map((roll) => roll.total)) : undefined;
  }

  resolve(options) {
    if (typeof Math[this.fn] !== "function" || this.fn === "random") {
      throw new Error(`The function "${this.fn}" is not registered in CONFIG.Dice.functions`);
    }
    super.resolve(options);
  }
}

export class PoolTerm extends RollTerm {
  get inner() {
    return this.rolls;
  }

  get expression() {
    return `{${this.rolls.map((roll) => roll.formula).join(",")}}${this.modifiers.join("")}`;
  }

  get total() {
    return this._evaluated ? sumOf(this.results) : undefined;
  }

  resolve(options) {
    super.resolve(options);
    this.results = this.rolls.map((roll) => ({ result: roll.total, active: true }));
    if (options.sync) return;
    for (const modifier of this.modifiers) if (/^[kdc]/i.test(modifier)) applyModifier(this, modifier);
  }
}

export class DiceTerm extends RollTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...rest }) {
    super({ _number: number, _faces: faces, modifiers, results, ...rest });
  }

  get inner() {
    return [this._number, this._faces].filter((part) => typeof part === "object");
  }

  get number() {
    return typeof this._number === "object" ? this._number.total : this._number;
  }

  get faces() {
    return typeof this._faces === "object" ? this._faces.total : this._faces;
  }

  get isDeterministic() {
    return false;
  }

  get expression() {
    const show = (part) => (typeof part === "object" ? `(${part.formula})` : part);
    return `${show(this._number)}d${this.letter ?? show(this._faces)}${this.modifiers.join("")}`;
  }

  /** Only dice that are written with a letter in place of their faces have one. */
  get letter() {
    return undefined;
  }

  get values() {
    return this.results.filter((one) => one.active).map((one) => one.result);
  }

  get total() {
    return this._evaluated ? sumOf(this.results) : undefined;
  }

  valueOfFace(face) {
    return face;
  }

  rollOne({ minimize, maximize } = {}) {
    const face = minimize ? Math.min(1, this.faces) : maximize ? this.faces : randomFace(this.faces);
    this.results.push({ result: this.valueOfFace(face), active: true });
  }

  resolve(options) {
    super.resolve(options);
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    if (options.sync && !options.minimize && !options.maximize) return;
    for (let count = 0; count < this.number; count++) this.rollOne(options);
    if (!options.sync) for (const modifier of this.modifiers) applyModifier(this, modifier);
  }

  toJSON() {
    const { _number: number, _faces: faces, ...fields } = super.toJSON();
    return { ...fields, number, faces };
  }
}

export class Die extends DiceTerm {}

export class FateDie extends DiceTerm {
  get letter() {
    return "f";
  }

  valueOfFace(face) {
    return face - 2;
  }
}

export class Coin extends DiceTerm {
  get letter() {
    return "c";
  }

  valueOfFace(face) {
    return face - 1;
  }
}
