import * as v from "valibot";
import { Id, other } from "../../basics/fields";
import { named, phrase, type Phrase } from "../../basics/phrase";
import { Refusal, refuse, refuseAs } from "../../basics/refusal";
import { isCreature } from "../runners/creatures";
import { conveyanceKindOf, isDriver } from "../runners/crews";
import { IDEA, isAffordable, isCostly, TACKLE, type Power } from "../runners/power";
import { isNpc, sizeOf, type Lookups, type Runner } from "../runners/runner";
import { activeOn, getActiveRunner, type Chase, type ChaseRunner, type RunnerOf } from "../state/chase";
import { isFact, type Fact } from "../state/facts";
import { isStopped, wasJustHalted } from "../state/stops";
import { commandSchema, rolledByTheirRunner } from "./command";
import type { Draft } from "./draft";
import { PowerInput, ROLL_FIELDS } from "./inputs";
import type { PowerUse, SheetRules } from "./procedure";

// Which powers a runner may use, and on whom (S1 to S3). `strikes.ts` has their rolls.

/** In metres. */
export const MELEE_REACH = 3;

export const POWER_FIELDS = {
  ...ROLL_FIELDS,
  /** Its id in the runner's list. */
  power: Id,
  target: Id,
  /** Its cost has been paid on the sheet, whose own card then has its damage. */
  paid: v.boolean(),
  /** The GM's word on what it is, in place of the sheet's. */
  as: PowerInput,
};

export const PowerCommand = commandSchema("power", { by: Id }, POWER_FIELDS);
export type PowerCommand = v.InferOutput<typeof PowerCommand>;

/** What the command `power` has in any procedure, besides its schema and its `decide`. */
export const USING_POWERS = {
  players: rolledByTheirRunner("power", "target", "paid"),
  /** Its slot has been spent since, so the sheet would no longer say the same. */
  again(_: PowerCommand, facts: Fact[]): object {
    const used = facts.find((fact) => isFact(fact, "powerUsed"));
    const waiting = facts.find((fact) => isFact(fact, "checkOpened"))?.check.action;
    return used ? { as: used.power, target: used.target } : { as: waiting?.as, target: waiting?.target };
  },
};

function canTackle(runner: Runner): boolean {
  return runner.side === "hunters" && isCreature(runner) && !conveyanceKindOf(runner);
}

export function powersOf({ dice, asPrinted }: Chase, runner: Runner, lookups: Lookups): Power[] {
  return asPrinted ? [] : [...lookups.powers(runner, dice), ...(canTackle(runner) ? [TACKLE] : [])];
}

export function hasPowers({ asPrinted }: Chase, runner: Runner, lookups: Lookups): boolean {
  return !asPrinted && (canTackle(runner) || lookups.hasItems(runner));
}

function getPower({ chase, lookups }: Draft, runner: Runner, { power: id, as: ruled }: PowerCommand): Power {
  if (chase.asPrinted) refuse("power.refusal.asPrinted");
  if (ruled) return ruled;
  if (id === undefined) refuseAs("invalid", "invalid.missing", { field: "power" });
  const power = id === TACKLE.id && canTackle(runner) ? TACKLE : lookups.power(runner, chase.dice, id);
  return power ?? refuse("power.refusal.noSuchPower", { name: named(runner) });
}

function requireAvailable(chase: Chase, runner: ChaseRunner, power: Power, { paid }: PowerCommand): void {
  if (!paid && !isAffordable(power)) refuse("power.refusal.usedUp");
  if (runner.usedBoosts?.includes(power.id) && !isCostly(power)) refuse("power.refusal.once");
  const hasTackled = chase.aimed?.some(({ side, power: id }) => side === runner.side && id === TACKLE.id);
  if (power.id === TACKLE.id && hasTackled) refuse("power.refusal.tackled");
}

/** Why a power of this range does not reach, if it does not (S3). */
export function shortfallOf<State extends Chase>(
  rules: SheetRules<State>,
  chase: State,
  runner: RunnerOf<State>,
  target: RunnerOf<State>,
  { range }: Pick<Power, "range">,
): Phrase | undefined {
  if (range === undefined) return undefined;
  const [gap, reach] = [
    rules.gapBetween(chase, runner, target),
    range === "melee" ? MELEE_REACH : Math.max(range, MELEE_REACH),
  ];
  if (typeof gap !== "number") return gap === "near" || reach > MELEE_REACH ? undefined : gap;
  const data = { target: named(target), gap: { metres: gap }, reach: { metres: reach } };
  return gap > reach + 1e-6 ? phrase("power.refusal.tooFar", data) : undefined;
}

/** Those of the other side who can be aimed at, and first the one on whom it would do the most. The veil must not be seen through by the order. */
export function targetsOfPower<State extends Chase>(
  rules: SheetRules<State>,
  chase: State,
  runner: RunnerOf<State>,
  power: Power,
  lookups: Lookups,
): RunnerOf<State>[] {
  const isTarget = (one: RunnerOf<State>): boolean =>
    power.id === IDEA || (isCreature(one) && conveyanceKindOf(one) !== "vehicle" && !rules.isHidden?.(chase, one));
  const ranksOf = (one: RunnerOf<State>): number[] => [
    Number(!chase.veiled && !!shortfallOf(rules, chase, runner, one, power)),
    Number(!!power.stops && (isStopped(chase, one) || !!whyUnstoppable(rules, chase, one, power, lookups))),
    Number(!isDriver(chase.runners, one)),
    chase.veiled ? 0 : Number(rules.gapBetween(chase, runner, one)) || 0,
  ];
  const ranked = activeOn(chase, other(runner.side))
    .filter(isTarget)
    .map((target) => ({ target, ranks: ranksOf(target) }));
  return ranked
    .sort((a, b) => a.ranks.map((rank, at) => rank - (b.ranks[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ target }) => target);
}

/** Why a power that stops would not stop this target (S4). */
export function whyUnstoppable<State extends Chase>(
  rules: SheetRules<State>,
  chase: State,
  target: RunnerOf<State>,
  { isArea }: Power,
  lookups: Lookups,
): Phrase | undefined {
  const data = { target: named(target) };
  if (sizeOf(target, chase.dice, lookups) > 1 && !isArea) return phrase("power.noStop.group");
  return wasJustHalted(chase, target, rules.phasesToMiss(chase, target))
    ? phrase("power.noStop.again", data)
    : undefined;
}

/** A power that is allowed. Under the veil one that `isShort` of its target is too, so that no refusal tells the lead. */
export interface ChosenPower<Playing = ChaseRunner> extends PowerUse<Playing> {
  isShort?: boolean;
}

/** It throws the Refusal of a power that cannot be used. One that has yet to be sorted goes to the GM, and gives null. */
export function choosePower<State extends Chase>(
  draft: Draft<State>,
  rules: SheetRules<State>,
  runner: RunnerOf<State>,
  command: PowerCommand,
): ChosenPower<RunnerOf<State>> | null {
  const { chase, lookups } = draft;
  const power = getPower(draft, runner, command);
  requireAvailable(chase, runner, power, command);
  if (power.kind === "boost") return { runner, power, stops: false };
  if (!power.kind) {
    // A raised hand is for all to see.
    if (isNpc(runner, lookups)) refuse("power.refusal.unruled");
    draft.add({ is: "handRaised", runner: runner.id, text: power.label, power: power.id, paid: command.paid });
    return null;
  }

  const targets = targetsOfPower(rules, chase, runner, power, lookups);
  const target = command.target === undefined ? targets[0] : getActiveRunner(chase, command.target);
  if (target?.side === runner.side) refuse("refusal.ownSide");
  if (!target || !targets.includes(target)) refuse("power.refusal.noTarget");
  const shortfall = shortfallOf(rules, chase, runner, target, power);
  if (shortfall && !chase.veiled) throw new Refusal(shortfall);
  return {
    runner,
    power,
    target,
    stops: !!power.stops && !whyUnstoppable(rules, chase, target, power, lookups),
    isShort: !!shortfall,
  };
}
