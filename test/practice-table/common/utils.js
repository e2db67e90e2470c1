const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const randomID = (length = 16) =>
  Array.from({ length }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("");

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (letter) => ESCAPES[letter]);

export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}

/** Copies plain data. Instances of other classes are shared. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (value instanceof Date) return new Date(value);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)]));
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Map || value instanceof Set) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

const holds = (object, key) => object !== null && typeof object === "object" && key in object;

function lookUp(object, path) {
  if (!path) return undefined;
  if (holds(object, path)) return { value: object[path] };
  let value = object;
  for (const key of path.split(".")) {
    if (!holds(value, key)) return undefined;
    value = value[key];
  }
  return { value };
}

export const getProperty = (object, path) => lookUp(object, path)?.value;
export const hasProperty = (object, path) => lookUp(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop();
  const holder = keys.reduce((outer, key) => (outer[key] ??= {}), object);
  if (last in holder && holder[last] === value) return false;
  holder[last] = value;
  return true;
}

/** Turns dotted keys into nested objects, at every depth and inside arrays too. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target, source, insert) => {
    for (const [key, value] of Object.entries(source)) {
      if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
      else if (!Object.hasOwn(target, key)) {
        if (insert) target[key] = value;
      } else if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
        merge(target[key], value, insertValues);
      } else if (overwrite) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function isNewerVersion(version, than) {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

/** Runs at most `max` tasks at once, in the order they were added. */
export class Semaphore {
  #waiting = [];
  #active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get active() {
    return this.#active;
  }

  get remaining() {
    return this.#waiting.length;
  }

  add(task, ...args) {
    return new Promise((resolve, reject) => {
      this.#waiting.push(async () => {
        try {
          resolve(await task(...args));
        } catch (error) {
          reject(error);
        }
      });
      this.#next();
    });
  }

  clear() {
    this.#waiting = [];
  }

  async #next() {
    if (this.#active >= this.max || !this.#waiting.length) return;
    this.#active += 1;
    await this.#waiting.shift()();
    this.#active -= 1;
    this.#next();
  }
}
