import type { Speed } from "../engine/runners/runner";

const STEP_FEET = 5;
const MOST_STEPS = 6;

/** Speeds in feet. 0 is a speed that has been taken away, and one that the actor never had is absent. */
export type Feet = Speed;

/** What speeds add to a d20 (D18). */
export function speedFrom(feet: Feet, usual: number): Speed {
  const steps = Object.entries<number | undefined>(feet).flatMap(([medium, speed]): [string, number][] => {
    if (speed === undefined || !Number.isFinite(speed)) return [];
    // 7.5 metres come to a hair over 25 feet, which would lose a step.
    const whole = Math.trunc((Number(Math.max(0, speed).toFixed(3)) - usual) / STEP_FEET);
    // Adding 0 turns -0 into 0.
    return [[medium, Math.max(-MOST_STEPS, Math.min(MOST_STEPS, whole)) + 0]];
  });
  return Object.fromEntries(steps);
}
