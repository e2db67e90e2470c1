import * as v from "valibot";
import { allSteps, chaseOf, type Step } from "../../engine/log/timeline";
import { isNpc } from "../../engine/runners/runner";
import { isInChase, type ChaseRunner } from "../../engine/state/chase";
import { familyOf } from "../storage/family";
import { lookupsFor } from "../storage/situation";
import { runningChases } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { isWriter } from "../transport/election";
import { send } from "../transport/send";
import { isDown } from "./standing";

// An NPC that goes down drops out of its chase, by a command like the GM's own.

/** The runners, each with its chase, that were on their feet when this tab last looked. */
const standing = new Set<string>();
const underWay = new Set<string>();

/** The GM has brought it back as it is, or is undoing steps and must be able to get past its fall. */
function isKeptIn(stored: StoredChase, runner: string): boolean {
  const isBack = ({ entry }: Step): boolean =>
    entry.kind === "step" && v.is(v.object({ do: v.literal("back"), runner: v.literal(runner) }), entry.command);
  return stored.timeline.undone !== null || familyOf(stored).some(({ timeline }) => allSteps(timeline).some(isBack));
}

function dropIfFallen(stored: StoredChase, runner: ChaseRunner): void {
  const { id, timeline } = stored;
  const key = `${id}.${runner.id}`;
  if (!isDown(runner, chaseOf(timeline).dice, stored.procedure.leftBehind?.(runner))) {
    standing.add(key);
    return;
  }
  const hasJustFallen = standing.delete(key);
  const runsOn = stored.procedure.runsOnWhenDown?.(runner);
  if (!isInChase(runner) || runsOn || underWay.has(key) || !isNpc(runner, lookupsFor(stored))) return;
  if (!hasJustFallen && isKeptIn(stored, runner.id)) return;
  underWay.add(key);
  void send(id, { do: "out", runner: runner.id }).then(() => underWay.delete(key));
}

export function dropFallen(): void {
  if (!isWriter()) return;
  for (const stored of runningChases())
    for (const runner of chaseOf(stored.timeline).runners) dropIfFallen(stored, runner);
}
