import { phrase, type Phrase } from "../../basics/phrase";
import { dryRunOf } from "../deciding/dry-run";
import { oddsOfRoll } from "../deciding/odds";
import { hasPowers, powersOf, shortfallOf, targetsOfPower, whyUnstoppable, type PowerCommand } from "../rules/powers";
import { isCostly, type Power } from "../runners/power";
import { getRunner, isInChase, type ChaseRunner } from "../state/chase";
import type { Asker } from "./asker";
import type { Assessment } from "./next-rolls";

// What a viewer may know of the powers of a runner whom they play.

/** A power as it would be used, on one target if it takes any. */
export interface PowerAim extends Pick<Assessment, "objection" | "odds"> {
  command: PowerCommand;
  target?: string;
  effect: Phrase[];
}

/** It is aimed at the likeliest target already. `targets` counts all those whom it could be aimed at. */
export interface PowerOffer extends PowerAim {
  power: Power;
  targets: number;
}

function aimAt(asker: Asker, runner: ChaseRunner, power: Power, command: PowerCommand, target?: ChaseRunner): PowerAim {
  const {
    procedure: { sheets },
    chase,
    lookups,
    perspective,
  } = asker;
  const aimed = { ...command, target: target?.id };
  if (!sheets || !power.kind)
    return { command: aimed, effect: [phrase("power.goesToGm")], objection: dryRunOf(asker, aimed).objection };
  const unstoppable = target && power.stops ? whyUnstoppable(sheets, chase, target, power, lookups) : undefined;
  const effect = sheets.effectOf(chase, { runner, power, target, stops: !!power.stops && !unstoppable }, lookups);
  // The rules let anything be tried under the veil, but a GM sees through it.
  const shortfall = target && !perspective.veiled ? shortfallOf(sheets, chase, runner, target, power) : undefined;
  const { objection = shortfall, roll } = dryRunOf(asker, aimed);
  const isDecisive = !objection && !chase.dice.typed && (roll?.slot === "total" || roll?.slot === "against");
  return {
    command: aimed,
    target: target?.id,
    effect: [...effect, ...(unstoppable ? [unstoppable] : [])],
    objection,
    odds: isDecisive ? oddsOfRoll(roll, perspective) : undefined,
  };
}

function targetsFor(
  { procedure: { sheets }, chase, lookups }: Asker,
  runner: ChaseRunner,
  power: Power,
): ChaseRunner[] {
  return sheets && power.kind && power.kind !== "boost" ? targetsOfPower(sheets, chase, runner, power, lookups) : [];
}

/** If the first target is out of reach, so are the others. */
function offerOf(asker: Asker, runner: ChaseRunner, power: Power, command: PowerCommand): PowerOffer {
  const targets = targetsFor(asker, runner, power);
  const first = aimAt(asker, runner, power, command, targets[0]);
  return { ...first, power, targets: targets.length };
}

/** What can be used comes first, and of that what does the most. Only a chance that the viewer is shown has a say. */
function worthOfOffer({ power, objection, odds }: PowerOffer): number {
  if (!power.kind) return objection ? -3 : -2;
  if (objection) return -1;
  const worth = power.kind === "boost" ? (isCostly(power) ? 4 : 3) : power.stops ? 5 : isCostly(power) ? 1 : 2;
  return worth + (odds?.chance ?? 0) / 2;
}

/** Empty unless the viewer plays that runner. With `paid`, nothing is refused for its cost. */
export function powerOffers(asker: Asker, by: string, paid?: boolean): PowerOffer[] {
  const { procedure, chase, lookups, perspective } = asker;
  const runner = chase.runners.find(({ id }) => id === by);
  if (!runner || !procedure.sheets || !perspective.plays(runner)) return [];
  return powersOf(chase, runner, lookups)
    .map((power) =>
      offerOf(asker, runner, power, {
        do: "power",
        by,
        power: power.id,
        paid: (paid && !!power.costs?.length) || undefined,
      }),
    )
    .sort((a, b) => worthOfOffer(b) - worthOfOffer(a));
}

/** The same power on each of its targets. */
export function powerAims(asker: Asker, { power, command }: Pick<PowerOffer, "power" | "command">): PowerAim[] {
  const runner = getRunner(asker.chase, command.by);
  if (!asker.perspective.plays(runner)) return [];
  const targets = targetsFor(asker, runner, power);
  return (targets.length > 0 ? targets : [undefined]).map((target) => aimAt(asker, runner, power, command, target));
}

/** There is something on its sheet, which can be told without making the list. */
export function offersPowers({ procedure, chase, lookups, perspective }: Asker, id: string): boolean {
  const runner = getRunner(chase, id);
  return !!procedure.sheets && perspective.plays(runner) && isInChase(runner) && hasPowers(chase, runner, lookups);
}
