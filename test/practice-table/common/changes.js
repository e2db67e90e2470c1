// Updates travel as nested objects. "-=key" deletes a key and "==key" replaces its value without merging.
import { isEmpty, isPlainObject } from "./utils.js";

const same = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The part of `changes` that would alter `source`. Its cost follows the changes, not the source. */
export function diffChanges(source, changes) {
  const diff = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
      if (Object.hasOwn(source, key.slice(2))) diff[key] = null;
    } else if (key.startsWith("==")) diff[key] = value;
    else if (isPlainObject(value) && isPlainObject(source[key])) {
      const inner = diffChanges(source[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!same(source[key], value)) diff[key] = value;
  }
  return diff;
}

/** Changes `target` in place. Inner objects on a changed path are copied, so earlier readers keep what they read. */
export function applyChanges(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = structuredClone(value);
    else if (isPlainObject(value))
      target[key] = applyChanges(isPlainObject(target[key]) ? { ...target[key] } : {}, value);
    else target[key] = Array.isArray(value) ? structuredClone(value) : value;
  }
  return target;
}

export const fieldOf = (key) => key.replace(/^[-=]=/, "");
