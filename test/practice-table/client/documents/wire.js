// Turns what a caller passes to `create` or `update` into what is sent.
import { fieldOf } from "../../common/changes.js";
import { SCHEMAS } from "../../common/schema.js";
import { duplicate, expandObject, isPlainObject } from "../../common/utils.js";
import { isV14 } from "../state.js";
import { fault } from "../strict.js";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }

  static create(value) {
    return new ForcedReplacement(value);
  }
}

function spellOperators(data) {
  if (!isPlainObject(data)) return data;
  const entries = Object.entries(data).map(([path, value]) => {
    if (isV14 && /(^|\.)[-=]=/.test(path)) fault(`The update key "${path}" is deprecated on v14.`);
    const marked = (mark) => path.replace(/[^.]*$/, (key) => mark + key);
    if (value instanceof ForcedDeletion) return [marked("-="), null];
    if (value instanceof ForcedReplacement) return [marked("=="), value.value];
    return [path, spellOperators(value)];
  });
  return Object.fromEntries(entries);
}

const idOf = (value) => value?._id ?? value;

export function toWire(type, data) {
  const wire = expandObject(duplicate(spellOperators(data)));
  for (const key of Object.keys(wire)) {
    if (SCHEMAS[type].retired?.includes(fieldOf(key))) fault(`${type}#${key} is deprecated or removed.`);
  }
  for (const [scope, flags] of Object.entries(wire.flags ?? {})) {
    if (!scope.startsWith("-=") && !isPlainObject(flags)) fault(`The flags of "${scope}" must be an object.`);
  }
  for (const field of ["author", "folder", "character"]) if (wire[field]) wire[field] = idOf(wire[field]);
  if (type === "ChatMessage") {
    if (wire.whisper) wire.whisper = [wire.whisper].flat().map(idOf);
    if (wire.rolls) wire.rolls = wire.rolls.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    for (const field of ["scene", "actor", "token"])
      if (wire.speaker?.[field]) wire.speaker[field] = idOf(wire.speaker[field]);
  }
  return wire;
}
