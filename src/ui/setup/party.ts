import { SIDES, type Side } from "../../basics/fields";
import { fold } from "../../engine/runners/check-names";
import { conveyanceKindOf, crewOf, seated, seatingAfter } from "../../engine/runners/crews";
import { isNpc, onlySideWithPlayers, type Runner } from "../../engine/runners/runner";
import { t } from "../../foundry/i18n";
import type { Party } from "../../foundry/storage/prepared";
import type { Arranged, SetupDraft } from "./draft";

// "The party": whichever players' tokens are on the scene when a prepared chase starts.

/** A GM may well type it as a name. */
export function namesTheParty(name: string): boolean {
  return [t("party.name"), "the party", "party"].some((known) => fold(known) === fold(name));
}

/** The side that the party would be on: that of the players, or else one that is empty. */
export function sideOfParty({ lineup }: SetupDraft, { runners, lookups }: Arranged): Side | undefined {
  const empty = SIDES.find((side) => !runners.some((runner) => runner.side === side));
  return onlySideWithPlayers(runners, lookups) ?? lineup.party ?? empty;
}

/** The runners without today's heroes. They are not balanced, since that depends on who comes. */
export function withoutParty(
  { lineup }: SetupDraft,
  { lookups }: Arranged,
  side: Side,
): { others: Runner[]; party: Party } {
  const runners = lineup.arrange().map(({ runner }) => runner);
  const isHero = (runner: Runner): boolean =>
    runner.side === side && !!(runner.token ?? runner.actor) && !isNpc(runner, lookups) && !conveyanceKindOf(runner);
  const heroes = runners.filter(isHero);
  const carriers = heroes.map((hero) => crewOf(runners, hero).members.find((member) => !isHero(member))?.id);
  const seats = heroes.flatMap(({ actor }, at) => (actor && carriers[at] ? { actor, onto: carriers[at] } : []));
  const parted = heroes.reduce((all, hero) => seated(all, seatingAfter(all, hero, undefined)), runners);
  const aboard = new Set(carriers).size === 1 ? carriers[0] : undefined;
  return { others: parted.filter((runner) => !isHero(runner)), party: { side, seats, aboard, fixed: lineup.fixed } };
}
