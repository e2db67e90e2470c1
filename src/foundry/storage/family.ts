import { chaseOf, stepsBack, type Step } from "../../engine/log/timeline";
import type { Runner } from "../../engine/runners/runner";
import { findRunner } from "../../engine/state/chase";
import { isAsleep, childrenOf, parentOf } from "./store";
import type { StoredChase } from "./stored-chase";

// A split makes two chases of one, and each goes on naming runners who are now in the other.

function rootOf(chase: StoredChase): StoredChase {
  const parent = parentOf(chase);
  return parent ? rootOf(parent) : chase;
}

/** The chase that the others came from, to which whatever follows a runner through a split is booked. */
export function rootIdOf(chase: StoredChase): string {
  const root = rootOf(chase);
  return root.parent?.chase ?? root.id;
}

/** The chase, and all that it split from or into. */
export function familyOf(chase: StoredChase): StoredChase[] {
  const withChildren = (from: StoredChase): StoredChase[] => [from, ...childrenOf(from).flatMap(withChildren)];
  return withChildren(rootOf(chase));
}

/** The runner as it was last changed: here, in the chase that it went on to, or before its joining was undone. */
export function latestOf(chase: StoredChase, runner: Runner): Runner {
  const { id } = runner;
  const parent = parentOf(chase);
  const inParent = parent && findRunner(chaseOf(parent.timeline), id);
  if (inParent && isAsleep(chase)) return latestOf(parent, inParent);
  const { runners, departed } = chaseOf(chase.timeline);
  if (runners.some((present) => present.id === id)) return runner;
  if (!departed.some((gone) => gone.id === id)) return chase.timeline.dropped.find((gone) => gone.id === id) ?? runner;
  for (const child of childrenOf(chase)) {
    const there = findRunner(chaseOf(child.timeline), id);
    if (there && !isAsleep(child)) return latestOf(child, there);
  }
  const shown = chase.keptGuises.findLast((kept) => kept.id === id);
  return shown ? { ...runner, ...shown } : runner;
}

/** Everyone whom the chase's cards can name. */
export function everyRunnerOf({ timeline }: StoredChase): Runner[] {
  const chase = chaseOf(timeline);
  const dropped = timeline.dropped.filter(
    (runner) => !findRunner(chase, runner.id) && runner === timeline.dropped.find(({ id }) => id === runner.id),
  );
  return [...chase.runners, ...chase.departed, ...dropped];
}

/** Those of them who have not gone on to another chase. */
export function stayingIn(chase: StoredChase): Runner[] {
  return everyRunnerOf(chase).filter((runner) => latestOf(chase, runner) === runner);
}

/** The steps that stand, the latest first, and then those that led to the split that began this chase. */
export function* stepsBackThroughSplits(chase: StoredChase): Generator<Step> {
  yield* stepsBack(chase.timeline);
  const parent = parentOf(chase);
  let isBeforeSplit = false;
  for (const step of parent ? stepsBackThroughSplits(parent) : []) {
    isBeforeSplit ||= step.entry.id === chase.parent?.entry;
    if (isBeforeSplit) yield step;
  }
}
