import { named, phrase, type Part, type Phrase } from "../../basics/phrase";
import { addedTo, shownOf } from "../../dice/outcome";
import { diceKindOf } from "../../dice/presets";
import { FATE, HERO_POINT, REROLL, takes } from "../commands/second-chances";
import { canStillChange } from "../deciding/change-roll";
import { recentRolls, type PastRoll } from "../log/rolls";
import { isFact } from "../state/facts";
import { whenOf } from "../story/recap";
import type { Asker } from "./asker";

// What a viewer can still do about rolls that have been made.

/** How many steps back a point can be spent, within a phase, and how many a typed total can be corrected. */
const STEPS_RECONSIDERED = 30;
const STEPS_CORRECTED = 100;

export function recentCheckOf({ timeline }: Asker, by: string): PastRoll | undefined {
  return recentRolls(timeline, STEPS_RECONSIDERED, { thisPhase: true }).find(
    (roll) => roll.outcome.runner === by && !roll.isCost,
  );
}

/** The fate point (R6) or the hero point (R11) that a runner's last check can take. One that `isLate` needs an undo. */
export function pointToSpend(
  asker: Asker,
  by: string,
): { point: "fate" | "heroPoint"; roll: string; total: number; isLate: boolean } | undefined {
  const { procedure, timeline, perspective, lookups } = asker;
  const [roll, runner] = [recentCheckOf(asker, by), perspective.runner(by)];
  if (!roll || !runner || !perspective.plays(runner) || !perspective.sees(roll.outcome)) return undefined;
  const point = takes(FATE, roll, asker) ? "fate" : takes(HERO_POINT, roll, asker) ? "heroPoint" : undefined;
  if (!point) return undefined;
  const isLate = !canStillChange(procedure, timeline, roll, { lookups });
  return { point, roll: roll.id, total: shownOf(roll.outcome), isLate };
}

function describeRoll({ procedure }: Asker, roll: PastRoll): Phrase {
  const { slot, outcome, step } = roll;
  // The carry and speed are added again.
  const total = outcome.shown ?? diceKindOf(step.before.dice).improve(outcome.total, -addedTo(outcome));
  return phrase("correct.roll", {
    when: whenOf(procedure, step.before),
    who: rollerName({ slot, runner: outcome.runner }),
    what:
      slot === "damage"
        ? phrase("purpose.damage")
        : isFact(roll.fact, "powerUsed")
          ? phrase(slot === "against" ? "power.save" : "purpose.attack")
          : procedure.nameOfRoll(roll),
    total,
  });
}

/** Initiative is rolled by a side. */
export function rollerName({ slot, runner }: { slot: string; runner?: string }): Part {
  return runner === undefined ? phrase(`sideTitle.${slot === "hunters" ? slot : "prey"}`) : named(runner);
}

export interface TypedTotal {
  id: string;
  runner?: string;
  description: Phrase;
}

/** The typed totals that are this viewer's to correct, the newest first. */
export function typedTotals(asker: Asker): TypedTotal[] {
  const { timeline, perspective } = asker;
  const isTheirs = ({ outcome }: PastRoll): boolean => {
    const runner = perspective.runner(outcome.runner);
    return perspective.viewer.isGM || (!!runner && perspective.plays(runner) && perspective.sees(outcome));
  };
  return recentRolls(timeline, STEPS_CORRECTED)
    .filter((roll) => roll.outcome.source === "typed" && takes(REROLL, roll, asker) && isTheirs(roll))
    .map((roll) => ({ id: roll.id, runner: roll.outcome.runner, description: describeRoll(asker, roll) }));
}
