import { strictClass } from "../strict.js";

/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}.`);
    return Map.prototype.get.call(this, key);
  }

  getName(name, { strict = false } = {}) {
    const found = this.find((entry) => entry.name === name);
    if (strict && !found) throw new Error(`An entry with name ${name} does not exist in the collection.`);
    return found;
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}

for (const method of ["find", "filter", "map", "reduce", "some", "every", "forEach"]) {
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };
}

strictClass(Collection);
