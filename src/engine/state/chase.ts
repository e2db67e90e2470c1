import type { Side } from "../../basics/fields";
import { named, prose, type Part } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import type { Obstacle, Route } from "../obstacles/obstacle";
import { seatOf } from "../runners/crews";
import type { PowerState } from "../runners/power";
import type { Medium, Runner, RunnerState } from "../runners/runner";
import type { OpenCheck, Options, SharedFactOf, Status } from "./facts";

export interface ChaseRunner extends Runner, PowerState {
  state: RunnerState;
  /** It is a vehicle or a mount that everyone has got off. */
  isAbandoned?: boolean;
  /** What a vehicle or a mount could last cross, while the GM has yet to say what becomes of it in this terrain. */
  strandedFrom?: Medium;
}

/** What every chase has, as plain data. A procedure extends it, and its runners. */
export interface Chase<Playing extends ChaseRunner = ChaseRunner> extends Options {
  /** Its procedure's id. */
  rules: string;
  status: Status;
  runners: Playing[];
  /** Runners who were removed or split off. Old cards still name them. */
  departed: Playing[];
  /** `power` is one from its sheet that waits for a ruling (S1). */
  hands: { runner: string; text?: string; power?: string; paid?: boolean }[];
  /** The strikes and snares of this phase. */
  aimed?: { side: Side; power: string }[];
  checks: OpenCheck[];
  usedRows: string[];
  /** The rows of each obstacle that was drawn, the latest last. One that was replaced has still been seen (O12). */
  drawnRows: string[][];
  /** Empty without one. A fork that has been taken keeps only that branch. */
  route: Route;
  /** The route's next place, where its obstacles are dealt out one by one. */
  routeAt: number;
  /** The places that the GM has shown early. */
  shown: number[];
  /** Those that can reach an actor, since they have damage or a condition. */
  mishaps: SharedFactOf<"mishap">[];
  /** Numbers whatever needs an id, such as obstacles and checks. */
  serial: number;
}

export type RunnerOf<Kind extends Chase> = Kind["runners"][number];

/** What a chase is called, wherever it must be told from another. */
export function titleOf({ name, terrain }: Chase): Part {
  return prose(name) || { terrain };
}

/** Finds a runner who is in the chase or has left it. */
export function findRunner<Kind extends Chase>(chase: Kind, id: string | undefined): RunnerOf<Kind> | undefined {
  const match = (runner: Runner): boolean => runner.id === id;
  return chase.runners.find(match) ?? chase.departed.findLast(match);
}

export function getRunner<Kind extends Chase>(chase: Kind, id: string): RunnerOf<Kind> {
  return chase.runners.find((runner) => runner.id === id) ?? refuse("refusal.noSuchRunner", { id });
}

/** The same, but it also takes a runner who has left. */
export function getKnownRunner<Kind extends Chase>(chase: Kind, id: string): RunnerOf<Kind> {
  return findRunner(chase, id) ?? refuse("refusal.noSuchRunner", { id });
}

export function isInChase({ state }: { state: RunnerState }): boolean {
  return state === "running" || state === "found";
}

export function getActiveRunner<Kind extends Chase>(chase: Kind, id: string): RunnerOf<Kind> {
  const runner = getRunner(chase, id);
  return isInChase(runner) ? runner : refuse("refusal.runnerOut", { name: named(id) });
}

export function activeOn<Kind extends Chase>(chase: Kind, side: Side): RunnerOf<Kind>[] {
  return chase.runners.filter((runner) => runner.side === side && isInChase(runner));
}

/** An ending counts people, and not what they rode (D17). */
export function peopleIn<Kind extends Chase>(chase: Kind): RunnerOf<Kind>[] {
  return chase.runners.filter((runner) => !runner.isAbandoned && seatOf(chase.runners, runner) !== "conveyance");
}

/** Untouched runners are shared with the earlier chase, so that keeping every step for undo costs little. */
export function patchRunners<Kind extends Chase>(
  chase: Kind,
  which: string | ((runner: RunnerOf<Kind>) => boolean),
  patch: (runner: RunnerOf<Kind>) => Partial<RunnerOf<Kind>>,
): Kind {
  if (typeof which === "string") getRunner(chase, which);
  const matches = typeof which === "string" ? (runner: Runner): boolean => runner.id === which : which;
  const runners: RunnerOf<Kind>[] = chase.runners;
  return { ...chase, runners: runners.map((runner) => (matches(runner) ? { ...runner, ...patch(runner) } : runner)) };
}

/** A step whose roll was changed takes ids beyond those of the steps after it, so counting up is not enough. */
export function serialAfter({ serial }: Chase, { id }: { id: string }): number {
  return Math.max(serial, Number(id) + 1);
}

export function getCheck(chase: Chase, id: string): OpenCheck {
  return chase.checks.find((check) => check.id === id) ?? refuse("refusal.checkGone");
}

/** An obstacle uses up its rows, and one that it replaces gives its own back. */
export function usedRowsAfter(
  { usedRows }: Chase,
  obstacle: Obstacle | undefined,
  replaced?: Obstacle | null,
): string[] {
  return [...usedRows.filter((row) => !replaced?.rows?.includes(row)), ...(obstacle?.rows ?? [])];
}

export function hasRoute({ route }: Pick<Chase, "route">): boolean {
  return route.length > 0;
}

/** The rows at the route's next place. There are none once it is over. */
export function nextOnRoute({ route, routeAt }: Chase): Obstacle[] {
  return route[routeAt] ?? [];
}

export function isAtFork(chase: Chase): boolean {
  return nextOnRoute(chase).length > 1;
}

/** Its action has been made, and it waits for the other side's roll. */
export function awaitsDefence({ slot }: Pick<OpenCheck, "slot">): boolean {
  return slot === "against";
}

export function isAwaitingDefence({ checks }: Chase, { id }: { id: string }): boolean {
  return checks.some((check) => awaitsDefence(check) && check.action.by === id);
}
