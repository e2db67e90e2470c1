import { capitalised } from "../i18n";
import { bracketed, numberIn, sidesIn } from "../rolls/formulas";
import type { FoundNumber } from "./likely-numbers";
import { ABBREVIATION, depthOfThing, FACET_KEYS, NOISE } from "./number-names";

const DEEPEST = 7;
const MOST_KEYS = { actor: 10_000, item: 300 };
/** In a game of pools, most attributes and skills are no higher. */
const POOL_RATING = 6;

/** A number, with the keys that lead to it and the object that holds each key. */
interface Leaf {
  keys: string[];
  holders: object[];
  value: number;
}

interface SheetField extends FoundNumber {
  /** The formula of the thing that it is a number of, and that thing's key. */
  thing: string;
  key?: string;
  facet: string;
  /** The key of the attribute that the data says goes with it. */
  attribute?: string;
}

/** A system's getter may throw. */
function read(holder: object | undefined, key: string): unknown {
  try {
    return holder && key in holder ? Reflect.get(holder, key) : undefined;
  } catch {
    return undefined;
  }
}

function textAt(holder: object | undefined, keys: string[]): string | undefined {
  return keys.map((key) => read(holder, key)).find((text): text is string => typeof text === "string" && text !== "");
}

function wordsOf(key: string): string {
  return key
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[._-]+/g, " ")
    .toLowerCase();
}

/** Breadth first, so that an object that is reached in two ways has the shorter path. */
function leavesOf(root: object, seen: Set<object>, budget: number): Leaf[] {
  const leaves: Leaf[] = [];
  const queue = [{ holder: root, keys: [] as string[], holders: [root] }];
  seen.add(root);
  for (const { holder, keys, holders } of queue) {
    // Of a class's getters only the likely ones are read, since others may be slow or deprecated.
    for (const key of new Set([...Object.keys(holder), ...[...FACET_KEYS].filter((facet) => facet in holder)])) {
      if (budget-- === 0) return leaves;
      if (/^_|^$|[.[\]]/.test(key) || NOISE.test(wordsOf(key))) continue;
      const held = read(holder, key);
      const [path, sides] = [[...keys, key], sidesIn(held)];
      const value = sides ?? numberIn(held);
      if (value !== undefined) leaves.push({ keys: sides === undefined ? path : [...path, "sides"], holders, value });
      // No path finds the same member of a list on another actor. Documents are not this actor's data.
      else if (held && typeof held === "object" && !(Symbol.iterator in held || "documentName" in held)) {
        if (!seen.has(held) && path.length < DEEPEST)
          queue.push({ holder: held, keys: path, holders: [...holders, held] });
        seen.add(held);
      }
    }
  }
  return leaves;
}

function pathOf(keys: string[]): string {
  return keys.map((key) => (/^[\p{L}\w-]*[\p{L}\w]$/u.test(key) ? key : `[${key}]`)).join(".");
}

function nameOf(key: string, holder: object | undefined): string {
  const given = textAt(holder, ["label", "name"]);
  if (given && game.i18n.has(given)) return game.i18n.localize(given);
  // A key that has no translation reads worse than the path.
  if (given && !/^\S+\.\S+$/.test(given)) return given;
  const words = wordsOf(key);
  return ABBREVIATION.test(words) ? words.toUpperCase() : capitalised(words);
}

/** An item is one thing. In an actor's own data, the thing is at the last key that is no facet. */
function entryOf({ keys, holders, value }: Leaf, item?: { name: string; type: string }): SheetField {
  const depth = item ? 0 : depthOfThing(keys);
  const root = item ? `@item[${bracketed(item.name)}].` : "@system.";
  const key = keys[depth - 1];
  return {
    formula: root + pathOf(keys),
    label: item?.name ?? nameOf(key ?? "", holders[depth]),
    where: wordsOf(item?.type ?? keys[depth - 2] ?? ""),
    value,
    thing: root + pathOf(keys.slice(0, depth)),
    key,
    facet: keys.slice(depth).join("."),
    attribute: textAt(holders[depth], ["attribute", "attrib", "ability", "stat"]),
  };
}

/** Other games also tie skills to attributes, but their numbers are larger. */
function poolsOf(entries: SheetField[]): FoundNumber[] {
  const plain = entries.filter(({ facet }) => facet === "value" || facet === "");
  const attributes = plain.filter(({ where }) => /^(attribute|abilit|stat|characteristic)/.test(where));
  const pairs = plain.flatMap((skill) => {
    const wanted = skill.attribute?.toLowerCase();
    const attribute = wanted && attributes.find(({ key }) => key?.toLowerCase() === wanted);
    return attribute && attribute !== skill ? { attribute, skill } : [];
  });
  const small = pairs.filter(({ attribute, skill }) => Math.max(attribute.value, skill.value) <= POOL_RATING);
  return (small.length * 2 > pairs.length ? pairs : []).map(({ attribute, skill }) => ({
    formula: `${attribute.formula} + ${skill.formula}`,
    label: `${attribute.label} + ${skill.label}`,
    where: skill.where,
    value: attribute.value + skill.value,
  }));
}

/** Every number on the actor that a check or health could be, in its system data and in its items. */
export function numbersOn(actor: Actor.Implementation): FoundNumber[] {
  const seen = new Set<object>();
  const all = [
    ...leavesOf(actor.system, seen, MOST_KEYS.actor).map((leaf) => entryOf(leaf)),
    ...actor.items.contents.flatMap((item) =>
      leavesOf(item.system, seen, MOST_KEYS.item).map((leaf) => entryOf(leaf, item)),
    ),
  ];
  // Of two items with one name, a formula finds the first.
  const byFormula = new Map<string, SheetField>();
  const counts = new Map<string, number>();
  for (const entry of all) {
    const id = entry.formula.replace(/^@item\[.*?\]/, (name) => name.toLowerCase());
    if (byFormula.has(id)) continue;
    byFormula.set(id, entry);
    counts.set(entry.thing, (counts.get(entry.thing) ?? 0) + 1);
  }
  const entries = [...byFormula.values()];
  return [
    ...poolsOf(entries),
    ...entries.map(({ formula, label, where, value, thing, facet }) => {
      const detail = wordsOf(facet.replace(/(^|\.)value$/, ""));
      const isAlone =
        counts.get(thing) === 1 && facet.split(".").every((key) => FACET_KEYS.has(key) && key !== "bonus");
      return { formula, label: detail && !isAlone ? `${label}: ${detail}` : label, where, value };
    }),
  ];
}
