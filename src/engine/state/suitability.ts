import { best, sum } from "../../basics/fields";
import { chanceOfSuccess } from "../../dice/degree-chances";
import { diceKindOf } from "../../dice/presets";
import type { Check } from "../../dice/profile";
import type { Obstacle } from "../obstacles/obstacle";
import type { Lookups, Runner } from "../runners/runner";
import { checksOf } from "../runners/sheet";
import { approachesAt, bestApproach, chancesAt, specOfApproach, type Standard } from "./approaches";
import type { Options } from "./facts";

// How well a route suits a party.

/** How often the party pass an obstacle, each on their best way. Null if that cannot be worked out. */
export function partyChanceAt(
  obstacle: Obstacle,
  party: Runner[],
  options: Options,
  standard: Standard,
  lookups: Lookups,
): number | null {
  const approaches = approachesAt(obstacle, options, standard);
  const chances = party.flatMap(
    (runner) => chancesAt(bestApproach(approaches, options, runner, lookups), options, runner, lookups) ?? [],
  );
  return chances.length > 0 ? sum(chances.map(chanceOfSuccess)) / chances.length : null;
}

/**
 * A hero is good at what lies in the upper third between their worst check and their best. If no approach asks for one
 * of those, this gives their best check, as one to ask for.
 */
export function unusedTalentOf(
  runner: Runner,
  obstacles: Obstacle[],
  options: Options,
  lookups: Lookups,
): Check | undefined {
  const kind = diceKindOf(options.dice);
  const isForFights = ({ uses }: Check): boolean =>
    uses.some((use) => use === "attack" || use === "defend" || use === "armour") && uses.length === 1;
  // Saving throws and plain abilities serve no purpose, and are nobody's talent.
  const checks = checksOf(runner, options.dice, lookups).filter(
    (check) => check.uses.length > 0 && !check.missing && !isForFights(check),
  );
  const meanTotalOf = (check: Check): number => kind.meanTotalOf(kind.rollOf(check, { edge: 0 }));
  const [lowest, highest] = [Math.min(...checks.map(meanTotalOf)), Math.max(...checks.map(meanTotalOf))];
  const asked = new Map(
    obstacles
      .flatMap((obstacle) => approachesAt(obstacle, options, "task"))
      .map((approach) => [approach.check, approach]),
  );
  const offered = [...asked.values()].flatMap((approach) => specOfApproach(approach, options, runner, lookups) ?? []);
  return offered.some((spec) => kind.meanTotalOf(spec) >= highest - (highest - lowest) / 3)
    ? undefined
    : best(checks, meanTotalOf);
}
