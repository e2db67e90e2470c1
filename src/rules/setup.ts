import type { Options } from "./commands";
import type { Dice } from "./dice/profile";
import { toThirds } from "./distance/track";
import type { Entrant, Setup } from "./facts";
import { SIDES } from "./fields";
import { LIMITS } from "./limits";
import { refuse } from "./refusal";
import type { Runner } from "./runner";

export const CLOCK_DICE = [4, 6, 8, 10, 12, 20];

export const DEFAULT_OPTIONS: Omit<Options, "terrain" | "dice" | "risky"> = {
  name: "",
  veiled: false,
  fill: false,
  asOne: { prey: null, hunters: null },
  escape: null,
  outlast: null,
  dragAt: 6,
};

/** C18. */
export function isRiskyByDefault({ profile, typed }: Dice): boolean {
  return profile !== "osr" && !typed;
}

export function lineUp(runners: Runner[], gap: number): Entrant[] {
  return runners.map((runner) => ({ ...runner, position: runner.side === "prey" ? toThirds(gap) : 0 }));
}

export function checkSides(runners: Pick<Runner, "side">[]): void {
  const empty = SIDES.find((side) => !runners.some((runner) => runner.side === side));
  if (empty) refuse(`refusal.emptySide.${empty}`);
  if (runners.length > LIMITS.runners) refuse("refusal.tooManyRunners", { limit: LIMITS.runners });
}

export function checkSetup(setup: Setup): void {
  const { runners, options } = setup;
  checkSides(runners);
  const repeated = runners.find(({ id }, index) => runners.findIndex((runner) => runner.id === id) !== index);
  if (repeated) refuse("refusal.repeatedId", { id: repeated.id });
  if (setup.rules === "clock") {
    const { die, clock } = setup;
    if (!Number.isInteger(die) || die < 4 || die > 20) refuse("refusal.badDie");
    if (!Number.isInteger(clock) || clock < 1 || clock > die) refuse("refusal.badClock", { die });
    return;
  }
  const starts = runners.filter(({ side }) => side === "prey").map(({ position = 0 }) => position);
  if (Math.min(...starts) <= 0) refuse("refusal.badGap");
  if (options.escape !== null && toThirds(options.escape) <= Math.max(...starts)) refuse("refusal.badEscape");
}
