import { sum } from "../../basics/fields";
import { isRunningTotal } from "../../engine/log/costs";
import type { Health } from "../../engine/runners/runner";
import type { HealthPaths } from "../../systems/adapter";
import { currentAdapter } from "../../systems/registry";
import { healthLeft, healthPathsOf, numberAt, type HealthDice } from "../actors/health";
import { ledgerOf, type LedgerLine, type Loss } from "./lines";

// Taking health off an actor so that it can be given back.

/** The pools in the order in which they are lost. */
const POOLS = ["temp", "stamina", "value"] as const;
type Pool = (typeof POOLS)[number];

/** An actor's numbers, with the changes that are about to be written. */
export class Numbers {
  readonly changes: Record<string, number> = {};

  constructor(readonly actor: Actor.Implementation) {}

  get(path: string | undefined): number | undefined {
    return path === undefined ? undefined : (this.changes[`system.${path}`] ?? this.#onSheet(path));
  }

  add(path: string | undefined, amount: number): void {
    if (path !== undefined && amount !== 0) this.changes[`system.${path}`] = (this.get(path) ?? 0) + amount;
  }

  /** Without an adapter the stored number counts, since Cairn shows 0 for whoever is encumbered. */
  #onSheet(path: string): number | undefined {
    const stored = !currentAdapter() && foundry.utils.getProperty(this.actor._source, `system.${path}`);
    return typeof stored === "number" ? stored : numberAt(this.actor, path);
  }
}

/** Health stops at 0, and wounds at their maximum. */
function roomIn(numbers: Numbers, paths: HealthPaths, pool: Pool): number {
  const now = numbers.get(paths[pool]) ?? 0;
  return Math.max(0, pool === "value" && paths.countsUp ? (numberAt(numbers.actor, paths.max) || Infinity) - now : now);
}

function signOf({ countsUp }: HealthPaths, pool: Pool): number {
  return pool === "value" && countsUp ? -1 : 1;
}

/** Adds to a line's loss. `lines` are all of the actor's. */
export function lose(
  numbers: Numbers,
  lines: LedgerLine[],
  line: LedgerLine,
  paths: HealthPaths,
  amount: number,
): void {
  const temp = numbers.get(paths.temp) ?? 0;
  // Newer temporary health took the place of what was left of the old, and so of what was taken from it.
  for (const { loss } of lines) if (loss && temp > (loss.tempLeft ?? temp)) loss.temp = 0;
  const loss = (line.loss ??= { value: 0, temp: 0 });
  let left = amount;
  for (const pool of POOLS) {
    const taken = Math.min(left, roomIn(numbers, paths, pool));
    if (taken === 0) continue;
    numbers.add(paths[pool], -signOf(paths, pool) * taken);
    loss[pool] = (loss[pool] ?? 0) + taken;
    left -= taken;
  }
  loss.tempLeft = numbers.get(paths.temp) ?? 0;
  line.paths = paths;
}

/** Health stops at its maximum. Temporary health does not stack, so the better of the old and any new one stands. */
function roomToRegain(numbers: Numbers, paths: HealthPaths, pool: Pool, { tempLeft }: Loss, due: number): number {
  const now = numbers.get(paths[pool]) ?? 0;
  if (pool === "temp") return Math.min(now, tempLeft ?? now) + due - now;
  if (pool === "value" && paths.countsUp) return now;
  return (
    (numberAt(numbers.actor, pool === "value" ? paths.max : paths.stamina?.replace(/value$/, "max")) ?? Infinity) - now
  );
}

/** Gives back all of a line's loss but the first `kept` points. */
export function regain(numbers: Numbers, lines: LedgerLine[], { loss, paths }: LedgerLine, kept: number): void {
  if (!loss || !paths || numbers.get(paths.value) === undefined) return;
  const before = numbers.get(paths.temp) ?? 0;
  let staying = kept;
  for (const pool of POOLS) {
    const lost = loss[pool] ?? 0;
    const due = Math.max(0, lost - staying);
    staying -= lost - due;
    if (due === 0) continue;
    loss[pool] = lost - due;
    numbers.add(
      paths[pool],
      signOf(paths, pool) * Math.max(0, Math.min(due, roomToRegain(numbers, paths, pool, loss, due))),
    );
  }
  // Temporary health that one line gives back must not look new to the others.
  const after = numbers.get(paths.temp) ?? 0;
  for (const other of lines.flatMap((one) => one.loss ?? []))
    if (other.tempLeft !== undefined && other.tempLeft >= before) other.tempLeft = Math.max(other.tempLeft, after);
}

/** What an actor has left before this runner's running totals, which are booked to `chase`. */
export function healthBeforeRunning(
  actor: Actor.Implementation,
  dice: HealthDice,
  { chase, runner }: { chase?: string; runner: string },
): Health | undefined {
  const paths = healthPathsOf(actor, dice);
  const left = paths ? healthLeft(actor, paths) : undefined;
  if (!paths || left === undefined) return undefined;
  const lines = ledgerOf(actor, dice).lines.filter(
    (line) => isRunningTotal(line) && line.chase === chase && line.runner === runner,
  );
  const beside = [
    numberAt(actor, paths.temp),
    numberAt(actor, paths.stamina),
    ...lines.flatMap(({ loss }) => POOLS.map((pool) => loss?.[pool])),
  ];
  return { value: left + sum(beside.map((amount) => amount ?? 0)), max: numberAt(actor, paths.max) };
}
