import { groupBy } from "../../basics/collections";
import { memoByObject } from "../../basics/memo";
import { refuse } from "../../basics/refusal";
import { isNpc, type Conveyance, type Lookups, type Runner } from "./runner";

// Runners who travel together (D17). A runner who is aboard nobody, and has nobody aboard, is a crew of one.

export interface Crew<Member> {
  /** The driver first. */
  members: Member[];
  /** Who rolls for them all. It is only a vehicle or a mount if there is nobody else. */
  driver: Member;
  /** The vehicle or mount that carries them. */
  conveyance?: Member;
  passengers: Member[];
}

export type Seat = "driver" | "passenger" | "conveyance";

/** Whom each of some runners is now aboard. */
type Seating = [runner: string, aboard: string | null][];

/** An actor's type never changes, so what its sheet said when it joined will do. */
export function conveyanceKindOf({ conveyance, snapshot }: Runner): Conveyance | undefined {
  return conveyance ?? (snapshot?.sheet?.vehicle ? "vehicle" : undefined);
}

/** The ids that lead from a runner to whoever is aboard nobody. It stops short of going round in a circle. */
function chainOf(runner: Runner, byId: Map<string, Runner>): string[] {
  const chain = [runner.id];
  for (let next = runner.aboard; next && !chain.includes(next); next = byId.get(next)?.aboard) chain.push(next);
  return chain;
}

function crewFrom<Member extends Runner>(first: Member, ...others: Member[]): Crew<Member> {
  const all = [first, ...others];
  const driver = all.find((member) => !conveyanceKindOf(member)) ?? first;
  const rest = all.filter((member) => member !== driver);
  return {
    members: [driver, ...rest],
    driver,
    conveyance: rest.find(conveyanceKindOf),
    passengers: rest.filter((member) => !conveyanceKindOf(member)),
  };
}

/** Every button of every repaint asks. */
const crewsById = memoByObject((runners: Runner[]): Map<string, Crew<Runner>> => {
  if (!runners.some(({ aboard }) => aboard)) return new Map();
  const byId = new Map(runners.map((runner) => [runner.id, runner]));
  const rootsFirst = runners.toSorted((a, b) => chainOf(a, byId).length - chainOf(b, byId).length);
  const byRoot = groupBy(rootsFirst, (runner) => chainOf(runner, byId).at(-1));
  const crews = [...byRoot.values()].map((members) => crewFrom(...members));
  return new Map(crews.flatMap((crew) => crew.members.map(({ id }) => [id, crew])));
});

export function crewOf<Member extends Runner>(runners: Member[], runner: Member): Crew<Member> {
  // They were made of these very runners.
  return (crewsById(runners).get(runner.id) as Crew<Member> | undefined) ?? crewFrom(runner);
}

/** Null for a runner who travels alone. */
export function seatOf(runners: Runner[], runner: Runner): Seat | null {
  const { members, driver } = crewOf(runners, runner);
  if (members.length === 1) return null;
  return driver.id === runner.id ? "driver" : conveyanceKindOf(runner) ? "conveyance" : "passenger";
}

/** The crews of more than one. */
export function crewsIn<Member extends Runner>(runners: Member[]): Crew<Member>[] {
  return runners.filter((runner) => seatOf(runners, runner) === "driver").map((driver) => crewOf(runners, driver));
}

/** It drives, or travels alone. */
export function isDriver(runners: Runner[], runner: Runner): boolean {
  return crewOf(runners, runner).driver.id === runner.id;
}

/** Refuses a runner who is aboard a stranger, an opponent or, by whatever roundabout way, itself. */
export function checkCrews(runners: Runner[], checked = runners): void {
  const byId = new Map(runners.map((runner) => [runner.id, runner]));
  for (const runner of checked) {
    if (!runner.aboard) continue;
    const carrier = byId.get(runner.aboard) ?? refuse("refusal.noSuchRunner", { id: runner.aboard });
    if (carrier.side !== runner.side) refuse("refusal.crewSides");
    if (byId.get(chainOf(runner, byId).at(-1) ?? runner.id)?.aboard === runner.id) refuse("refusal.crewCircle");
  }
}

/** These runners as one crew, which the first drives unless it is a vehicle or a mount. */
export function seatingOf([first, ...others]: Runner[]): Seating {
  if (!first) return [];
  const { driver, members } = crewFrom(first, ...others);
  return members.map(({ id }) => [id, id === driver.id ? null : driver.id]);
}

/** The runner leaves its crew, and joins that of `onto`, if there is one. */
export function seatingAfter(runners: Runner[], runner: Runner, onto: Runner | undefined, drives = false): Seating {
  if (onto?.id === runner.id) refuse("refusal.crewCircle");
  if (onto && onto.side !== runner.side) refuse("refusal.crewSides");
  const othersWith = (one: Runner): Runner[] => crewOf(runners, one).members.filter(({ id }) => id !== runner.id);
  const joined = onto ? othersWith(onto) : [];
  const crews = [othersWith(runner), drives ? [runner, ...joined] : [...joined, runner]];
  return [...new Map(crews.flatMap(seatingOf))];
}

export function seated<Member extends Runner>(runners: Member[], seating: Seating): Member[] {
  const seats = new Map(seating);
  return runners.map((runner) => (seats.has(runner.id) ? { ...runner, aboard: seats.get(runner.id) } : runner));
}

/** Each crew in a row, with its driver first, where the first of it stood. */
export function inCrews<Shown extends { id: string; aboard?: string | null }>(runners: Shown[]): Shown[][] {
  const crews = groupBy(runners, ({ id, aboard }) => aboard ?? id);
  return [...crews.values()].map((crew) => crew.toSorted((a, b) => Number(!!a.aboard) - Number(!!b.aboard)));
}

/** What a runner is in its crew, or that it is a vehicle or a mount which has none yet. */
export function roleOf(runners: Runner[], runner: Runner): "rider" | "driver" | "passenger" | Conveyance | undefined {
  const [seat, kind] = [seatOf(runners, runner), conveyanceKindOf(crewOf(runners, runner).conveyance ?? runner)];
  if (seat === "driver" && kind === "mount") return "rider";
  return seat === "driver" || seat === "passenger" ? seat : kind;
}

/** A player plays the runner, or anyone who travels with it. */
export function isCrewPlayed(runners: Runner[], runner: Runner, lookups: Lookups): boolean {
  return crewOf(runners, runner).members.some((member) => !isNpc(member, lookups));
}
