import type { Goal } from "../../../dice/goal";
import type { Band } from "../../../dice/kind";
import type { Outcome } from "../../../dice/outcome";
import type { Purpose } from "../../../dice/profile";
import type { RollSpec } from "../../../dice/roll";
import type { Obstacle, TakenApproach } from "../../../engine/obstacles/obstacle";
import { approachNamedBy, termsOfApproach } from "../../../engine/rules/approaches";
import type { Deciding } from "../../../engine/rules/draft";
import { rollFor, specFor, type RollTerms } from "../../../engine/rules/rolling";
import { asSeated, isDriven } from "../../../engine/runners/modes";
import type { WantedCheck } from "../../../engine/runners/sheet";
import {
  approachesAt,
  bestApproach,
  getApproach,
  hasRules,
  wantedBy,
  wayOf,
  type ReadyApproach,
} from "../../../engine/state/approaches";
import { activeOn } from "../../../engine/state/chase";
import { isStopped } from "../../../engine/state/stops";
import type { ClockDraft, ClockRunner } from "./chase";
import type { TacticCommand } from "./targets";

// The rolls behind the tactics.

/** A driver steers where anyone else runs (D17). */
export function runningCheckOf({ chase, lookups }: ClockDraft, runner: ClockRunner): Purpose {
  return asSeated(chase, runner, lookups).runsBy ?? "run";
}

/** The runner's own check. A side that acts as one rolls it as a group action or a scene check (R7). */
export function* tacticCheck(
  draft: ClockDraft,
  runner: ClockRunner,
  wanted: WantedCheck,
  command: TacticCommand | null,
  terms: Omit<RollTerms, "spec">,
): Deciding<Outcome> {
  const { edge = 0 } = terms;
  const spec = (): RollSpec => {
    const sharing = draft.chase.asOne[runner.side];
    const others = activeOn(draft.chase, runner.side).filter(
      (other) => other.id !== runner.id && !isDriven(draft.chase, other) && !isStopped(draft.chase, other),
    );
    const helped = others.length > 0 && (command?.help ?? sharing === "group");
    const team = sharing === "scene" ? [runner, ...others] : [runner];
    return specFor(draft, team, wanted, command, edge + (helped ? 1 : 0));
  };
  return yield* rollFor(draft, runner, "total", command, { ...terms, spec });
}

/** A run by default takes the best way. */
function approachTaken(
  { chase, lookups }: ClockDraft,
  runner: ClockRunner,
  command: TacticCommand | null,
  obstacle: Obstacle,
): ReadyApproach | undefined {
  const approaches = approachesAt(obstacle, chase, "average");
  const seated = asSeated(chase, runner, lookups);
  if (!command) return hasRules(obstacle, chase) ? bestApproach(approaches, chase, seated, lookups) : undefined;
  const approach = approachNamedBy(chase, command);
  return approach === undefined ? undefined : getApproach(approaches, approach);
}

/** What came of a check that is read from the bands. */
export interface Banded {
  rolls: { total: Outcome };
  band: Band;
  success: boolean;
  way?: TakenApproach;
}

/** On a way past `obstacle`, Average begins at that way's difficulty, and the other bands move with it (O9). */
export function* bandedCheck(
  draft: ClockDraft,
  runner: ClockRunner,
  purpose: Purpose,
  command: TacticCommand | null,
  { obstacle, ...terms }: { obstacle?: Obstacle | null } & Pick<RollTerms, "edge" | "carry" | "speed" | "name"> = {},
): Deciding<Banded> {
  const { chase, dice, lookups } = draft;
  const approach = obstacle ? approachTaken(draft, runner, command, obstacle) : undefined;
  const wanted = approach ? wantedBy(approach, chase, asSeated(chase, runner, lookups), lookups) : purpose;
  const average = dice.thresholdOf("average");
  const ease = approach ? average - approach.difficulty : 0;
  const goal = (): Goal => ({ banded: true, ease, rivals: [{ roll: { total: average } }] });
  const total = yield* tacticCheck(draft, runner, wanted, command, {
    ...(approach ? termsOfApproach(wanted, approach) : { purpose }),
    ...terms,
    goal,
  });
  // A roll that is waived counts as Good, whatever the way.
  const band = total.source === "waived" ? "good" : dice.bandOf({ ...total, total: dice.improve(total.total, ease) });
  return {
    rolls: { total },
    band,
    success: band !== "poor",
    way: approach && wayOf(command?.idea ? { ...approach, label: "" } : approach, ease),
  };
}
