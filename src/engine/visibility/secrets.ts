import { isMasked, type Lookups, type Runner } from "../runners/runner";
import { findRunner, type Chase } from "../state/chase";
import type { Fact, SharedFact } from "../state/facts";

function maskToKeep(now: Runner, then: Runner, lookups: Lookups): boolean | null | undefined {
  if (then.masked === true) return undefined;
  if (isMasked(now, lookups)) return now.masked === then.masked ? undefined : now.masked;
  // Players may only ever have known a runner who began hidden by the name that the GM typed.
  const covered = then.snapshot?.hidden && then.name !== now.name && !now.nameFollows;
  return covered && !isMasked(then, lookups) ? true : undefined;
}

/** The masks, the veil and the secrecy of difficulties that must stay when a chase is taken back to an earlier state, as facts to add to it. */
export function secretsToKeep(now: Chase, then: Chase, lookups: Lookups): Fact[] | undefined {
  const masks = [...then.runners, ...then.departed].flatMap((runner): SharedFact[] => {
    const masked = maskToKeep(lookups.latest(findRunner(now, runner.id) ?? runner), runner, lookups);
    return masked === undefined ? [] : [{ is: "edited", runner: runner.id, traits: { masked } }];
  });
  const kept = (["veiled", "secretDifficulties"] as const)
    .filter((option) => now[option] && !then[option])
    .map((option): SharedFact => ({ is: "optionsSet", options: { [option]: true } }));
  return masks.length + kept.length > 0 ? [...masks, ...kept] : undefined;
}
