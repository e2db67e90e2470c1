import type { PowerRules } from "../engine/runners/power";
import { BLOWS, BOOSTS, HARMLESS, HOLDS } from "./dnd5e-known";

// Which of an item's activities are powers, and of what kind (S1). This needs no Foundry, and takes stored or prepared data.

export interface Range5e {
  units?: string | null;
  value?: number | string | null;
  long?: number | null;
  reach?: number | null;
}

/** A spell has these for all its activities, and a weapon has its range. */
export interface Usage {
  activation?: { type?: string | null };
  range?: Range5e;
  target?: {
    template?: { type?: string | null; size?: number | string | null; units?: string | null };
    affects?: { type?: string | null };
  };
}

export type ActivityShape = { [Key in keyof Usage]: Usage[Key] & { override?: boolean } } & {
  type: string;
  name?: string;
  sort?: number;
  consumption?: { spellSlot?: boolean; targets?: unknown[] };
  attack?: { type?: { value?: string; classification?: string } };
  damage?: { parts?: { types?: Iterable<string> }[] };
};

export interface EffectShape {
  statuses?: Iterable<string>;
  /** How a change applies is its `mode` in Foundry v13, and its `type` in v14. */
  changes?: { key: string; value: unknown; mode?: number; type?: string }[];
}

export interface ItemShape<Activity> {
  type: string;
  identifier: string;
  system: Usage & { level?: number };
  activities: Activity[];
  effectsOf: (activity: Activity) => EffectShape[];
}

export interface Sorted<Activity> extends Pick<PowerRules, "kind" | "stops" | "condition"> {
  /** The one that has the attack, the save and the damage. */
  activity: Activity;
  /** The one that is aimed and paid for, if that is another. */
  lead?: Activity;
}

/** The gravest first. A stunned or incapacitated creature may have a speed, but it cannot dash. */
export const HOLDING = "dead petrified unconscious paralyzed stunned restrained grappled incapacitated".split(" ");

const ACTIONS = ["action", "bonus", "legendary", "mythic", "lair", "crew"];
/** What has no activation of its own goes with something else, as a rider does. */
const UNTIMED = ["", "special"];
/** These only lead to another activity, or to a spell that the actor has a copy of. */
const POINTERS = ["cast", "forward"];
const HEALING = ["healing", "temphp"];
const SPEED = /^system\.attributes\.movement\.(?:speeds\.)?(?:walk|fly|climb|bonus)$/;

/** As dnd5e makes an identifier of an English name. */
export function slugOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z\d\s/-]/g, "")
    .trim()
    .replace(/[\s/-]+/g, "-");
}

function usageOf<Key extends keyof Usage>(item: { system: Usage }, activity: ActivityShape, key: Key): Usage[Key] {
  const own: Usage = activity;
  return activity[key]?.override ? own[key] : (item.system[key] ?? own[key]);
}

function activationOf(item: { system: Usage }, activity: ActivityShape): string {
  return usageOf(item, activity, "activation")?.type ?? "";
}

export function isAction(item: { system: Usage }, activity: ActivityShape): boolean {
  return ACTIONS.includes(activationOf(item, activity));
}

function isArea(item: { system: Usage }, activity: ActivityShape): boolean {
  return Boolean(usageOf(item, activity, "target")?.template?.type);
}

function isOnSelf(item: { system: Usage }, activity: ActivityShape): boolean {
  if (isArea(item, activity)) return false;
  return (
    usageOf(item, activity, "range")?.units === "self" || usageOf(item, activity, "target")?.affects?.type === "self"
  );
}

function isCostly({ consumption }: ActivityShape): boolean {
  return Boolean(consumption?.targets?.length);
}

/** A monster's Charge is a dash in 2024, and in 2014 the harm that follows one. */
function isKnownBoost({ type, identifier }: { type: string; identifier: string }, activity: ActivityShape): boolean {
  return BOOSTS.has(identifier) && (type === "spell" || !["attack", "save", "damage"].includes(activity.type));
}

function isOpening<A extends ActivityShape>(item: ItemShape<A>, activity: A): boolean {
  if (POINTERS.includes(activity.type)) return false;
  if (isAction(item, activity)) return true;
  const needsNoAction = activity.type === "attack" || isKnownBoost(item, activity) || BLOWS.has(item.identifier);
  return needsNoAction && UNTIMED.includes(activationOf(item, activity));
}

/** What a spell does after its casting takes no slot. Some that are only ever cast from an item take none at all. */
function openingsOf<A extends ActivityShape>(item: ItemShape<A>, activities: A[]): A[] {
  const castings = activities.filter(({ consumption }) => consumption?.spellSlot !== false);
  return (item.system.level && castings.length > 0 ? castings : activities).filter((each) => isOpening(item, each));
}

function quickens<A extends ActivityShape>(item: ItemShape<A>, activity: A): boolean {
  if (activity.type === "teleport" || activity.type === "transform") return true;
  if (activity.type !== "utility") return false;
  if (BOOSTS.has(slugOf(activity.name ?? ""))) return true;
  // A change may also take speed away, halve it or set it to 0.
  const isGain = (value: unknown): boolean => Number(value) > 1 || String(value).startsWith("@");
  return item
    .effectsOf(activity)
    .some(({ changes }) => changes?.some(({ key, value }) => SPEED.test(key) && isGain(value)));
}

function harms<A extends ActivityShape>(item: ItemShape<A>, activity: A): boolean {
  if (activity.type !== "damage" || HARMLESS.has(item.identifier) || isOnSelf(item, activity)) return false;
  return activity.damage?.parts?.some(({ types = [] }) => [...types].some((type) => !HEALING.includes(type))) ?? false;
}

/** A smite is cast on oneself, once a blow has landed. */
function isRider<A extends ActivityShape>(item: ItemShape<A>, activity: A): boolean {
  return activity.type === "damage" && activationOf(item, activity) === "bonus" && isOnSelf(item, activity);
}

/** Beside an attack, a save is mostly what a hit brings on. A grapple, a blast or one with its own cost is not. */
function standsAlone<A extends ActivityShape>(item: ItemShape<A>, save: A, attacks: A[]): boolean {
  if (isArea(item, save)) return true;
  return attacks.every(
    (each) => each.attack?.type?.classification === "unarmed" || (isCostly(save) && !isCostly(each)),
  );
}

/** An attack, a save or plain damage as a power, with whether it stops its target. */
export function aimed<A extends ActivityShape>(item: ItemShape<A>, activity: A, holding = HOLDING): Sorted<A> {
  const sorted = { activity, kind: activity.type === "save" ? ("snare" as const) : ("strike" as const) };
  const statuses = item.effectsOf(activity).flatMap((effect) => [...(effect.statuses ?? [])]);
  const [given, known] = [holding.find((id) => statuses.includes(id)), HOLDS.get(item.identifier)];
  // Incapacity comes of something else, such as a charm, and that is what a target can be immune to.
  const condition = given === "incapacitated" ? (known ?? given) : (given ?? known);
  return condition === undefined ? sorted : { ...sorted, stops: true, ...(condition && { condition }) };
}

/** `holding` has the conditions that stop a runner. An item that has a power of some kind is no idea besides. */
export function sortItem<A extends ActivityShape>(item: ItemShape<A>, holding = HOLDING): Sorted<A>[] {
  const activities = item.activities.toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
  const openings = openingsOf(item, activities);
  const [first] = openings;
  if (!first) return [];
  const quickening = openings.find((each) => quickens(item, each));
  if (isKnownBoost(item, first)) return [{ activity: quickening ?? first, kind: "boost" }];

  const attacks = openings.filter(({ type }) => type === "attack");
  const saves = openings.filter((each) => each.type === "save" && standsAlone(item, each, attacks));
  const rolled = [...attacks, ...saves].map((each) => aimed(item, each, holding));
  const boosts = quickening ? [{ activity: quickening, kind: "boost" as const }] : [];
  const sorted = [...rolled, ...boosts];
  // A spell's other activities are its other shapes, or what it does in later rounds.
  if (sorted.length > 0) return item.type === "spell" ? sorted.slice(0, 1) : sorted;

  const harming = openings.find((each) => harms(item, each));
  if (harming) return [aimed(item, harming, holding)];
  // A cloud is cast with one activity, and those in it save with another.
  const later = item.type === "spell" && isArea(item, first) && activities.find(({ type }) => type === "save");
  if (later) return [{ ...aimed(item, later, holding), lead: first }];
  return isRider(item, first) ? [] : [{ activity: first }];
}
