import { isInChase, type Chase, type RunnerOf } from "../rules/chase";
import { isNpc } from "../rules/runner";
import { allSteps, chaseOf, type Step } from "../rules/timeline";
import { isWriter } from "./election";
import { familyOf } from "./family";
import { send } from "./send";
import { lookupsFor } from "./sights";
import { isDown } from "./standing";
import { runningChases, type StoredChase } from "./store";

// An NPC that goes down drops out of its chase, by a command like the GM's own.

/** The runners, each with its chase, that were on their feet when this tab last looked. */
const standing = new Set<string>();
const underWay = new Set<string>();

/** The GM has brought it back as it is, or is undoing steps and must be able to get past its fall. */
function isSpared(stored: StoredChase, runner: string): boolean {
  const isBack = ({ entry }: Step): boolean =>
    entry.kind === "step" && entry.command?.do === "back" && entry.command.runner === runner;
  return stored.timeline.undone !== null || familyOf(stored).some(({ timeline }) => allSteps(timeline).some(isBack));
}

function dropIfFallen(stored: StoredChase, runner: RunnerOf<Chase>): void {
  const { id, timeline } = stored;
  const key = `${id}.${runner.id}`;
  if (!isDown(runner, chaseOf(timeline).dice)) {
    standing.add(key);
    return;
  }
  const hasJustFallen = standing.delete(key);
  const pressesOn = "pressingOn" in runner && runner.pressingOn;
  if (!isInChase(runner) || pressesOn || underWay.has(key) || !isNpc(runner, lookupsFor(stored))) return;
  if (!hasJustFallen && isSpared(stored, runner.id)) return;
  underWay.add(key);
  void send(id, { do: "out", runner: runner.id }).then(() => underWay.delete(key));
}

export function dropFallen(): void {
  if (!isWriter()) return;
  for (const stored of runningChases())
    for (const runner of chaseOf(stored.timeline).runners) dropIfFallen(stored, runner);
}
