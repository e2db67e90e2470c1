import { groupBy } from "../../basics/collections";
import { sum } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { conveyanceKindOf, seatOf } from "./crews";
import { isMasked, isNpc, tokensOf, type Lookups, type Runner } from "./runner";

/** A group of more kinds than this is named for the first of them. */
const KINDS_NAMED = 3;

/** "Guard (2)" and "Guard 3" are both a Guard. */
export function kinOf({ name }: { name: string }): string {
  return name.replace(/\s*(\(\d+\)|#?\d+)$/, "") || name;
}

export function groupName(seen: { name: string }[], tokenless: string[] = []): string {
  const parts = [...seen, ...tokenless.map((name) => ({ name }))];
  const [only, another] = parts;
  if (only && !another) return only.name;
  const kinds = [...new Set(parts.map(kinOf))];
  const named = kinds.slice(0, KINDS_NAMED).join(" & ");
  return (kinds.length > KINDS_NAMED ? `${named} & …` : named).slice(0, LIMITS.text);
}

/** A name that tells a newcomer from those who are there. Masked runners count apart, so no number gives them away. */
export function distinctName(newcomer: Runner, others: Runner[], lookups: Lookups): string {
  const masked = isMasked(newcomer, lookups);
  const names = others.filter((other) => isMasked(other, lookups) === masked).map((other) => lookups.looks(other).name);
  const kin = kinOf(newcomer);
  const numbered = newcomer.name === kin && names.some((name) => kinOf({ name }) === kin);
  if (!numbered && !names.includes(newcomer.name)) return newcomer.name;
  let number = 2;
  while (names.includes(`${kin} ${number}`)) number++;
  return `${kin} ${number}`;
}

/** Several runners as one, with the first one's numbers. */
export function merge<Lead extends Runner>(lead: Lead, ...others: Runner[]): Lead {
  const members = [...(lead.members ?? []), ...others.flatMap(tokensOf)];
  return { ...lead, name: kinOf(lead), size: sum([lead, ...others].map(({ size = 1 }) => size)), members };
}

/** Runners with the same of this are alike, and can be merged. A player's runner is like no other. */
export function likenessOf(runner: Runner, lookups: Lookups): string {
  return [runner.side, kinOf(runner), isMasked(runner, lookups), isNpc(runner, lookups) || runner.id].join();
}

/** Like NPCs run as one (D20), except for those in a crew and those that the GM has `fixed`. */
export function mergeLikeNpcs<Some extends Runner>(runners: Some[], fixed: string[], lookups: Lookups): Some[] {
  const groups = groupBy(runners, (runner) => {
    const isApart = fixed.includes(runner.id) || seatOf(runners, runner) || conveyanceKindOf(runner);
    return isApart ? runner.id : [likenessOf(runner, lookups), runner.mode, runner.temper].join();
  });
  return [...groups.values()].map((group) => (group.length > 1 ? merge(...group) : group[0]));
}
