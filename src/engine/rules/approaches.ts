import { prose } from "../../basics/phrase";
import type { Obstacle } from "../obstacles/obstacle";
import { asPurpose } from "../runners/check-names";
import type { SeatedRunner } from "../runners/modes";
import type { WantedCheck } from "../runners/sheet";
import { approachesAt, mishapAt, specOfApproach, type ReadyApproach, type Standard } from "../state/approaches";
import { hasRoute, type Chase } from "../state/chase";
import type { Perspective } from "../visibility/perspective";
import type { Action } from "./command";
import type { Move } from "./move";
import type { RollTerms } from "./rolling";

// The rolls and the buttons that the ways past an obstacle come to.

/** Outside a route, a command that names no approach is the book's own roll, as it is for an idea, or as printed. */
export function approachNamedBy(chase: Chase, { approach, idea }: Action): number | undefined {
  return approach ?? (!idea && hasRoute(chase) && !chase.asPrinted ? 0 : undefined);
}

/** The obstacle, if this command would take one of its approaches. */
export function obstacleIfNamed(
  chase: Chase,
  command: Action,
  obstacle: Obstacle | null | undefined,
): Obstacle | undefined {
  return obstacle && approachNamedBy(chase, command) !== undefined ? obstacle : undefined;
}

/** What a roll for this approach says about itself. */
export function termsOfApproach(wanted: WantedCheck, approach: ReadyApproach): Omit<RollTerms, "spec"> {
  const purpose = typeof wanted === "string" ? wanted : (asPurpose(wanted.approach) ?? "approach");
  return {
    purpose,
    difficulty: approach.difficulty,
    prescribed: true,
    isSecretFrom: (perspective) => !perspective.seesDifficultyOf(approach),
  };
}

/**
 * One button for each way past an obstacle. `usual` is the plain move that they stand in for, which lends its label to
 * a lone approach that has none. Among several, such an approach goes by its check.
 */
export function movesThrough<Own extends Action>(
  usual: Move<Own>,
  obstacle: Obstacle,
  standard: Standard,
  runner: SeatedRunner,
  perspective: Perspective,
): Move<Own>[] {
  const { chase, lookups } = perspective;
  return approachesAt(obstacle, chase, standard).map((approach, _, all) => {
    const spec = perspective.readsSheet(runner) ? specOfApproach(approach, chase, runner, lookups) : undefined;
    const { check = approach.check, label } = spec?.about ?? {};
    const through = (command: Own): Own => ({ ...command, approach: approach.index });
    return {
      ...usual,
      command: through(usual.command),
      label: prose(approach.label) || (all.length > 1 ? { check, label } : usual.label),
      way: {
        check: { check, label },
        hasMishap: mishapAt(obstacle, chase) !== undefined,
        difficulty: perspective.seesDifficultyOf(approach) ? approach.difficulty : null,
      },
      aims: usual.aims.slice(0, 1).map((aim) => ({ ...aim, command: through(aim.command) })),
    };
  });
}
