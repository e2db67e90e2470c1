import type { Step, Timeline, UndoPoint } from "../../engine/log/timeline";
import { everyRunnerOf } from "../storage/family";
import { perspectiveFor } from "../storage/situation";
import { isAsleep } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";

/** Why a card no longer holds. Empty while it does. */
type CardMark = "" | "undone" | "replaced";

export interface MarkedStep {
  step: Step;
  mark: CardMark;
}

/** The marks of the steps that no undo has taken back. */
function marksOf({ now }: Timeline): Map<unknown, CardMark> {
  const marks = new Map<unknown, CardMark>();
  const note = (id: string, mark: CardMark): unknown => marks.has(id) || marks.set(id, mark);
  for (let point: UndoPoint | null = now; point; point = point.earlier) {
    note(point.made.entry.id, "");
    for (const { entry } of point.replaced ?? []) note(entry.id, "replaced");
    for (const { entry } of point.rewound ?? []) note(entry.id, "undone");
  }
  return marks;
}

/** The veil, who is masked, who is no longer shown as the log has them, and whether difficulties are secret. */
function secretsOf(chase: StoredChase): string {
  const perspective = perspectiveFor(chase, null);
  const runners = everyRunnerOf(chase).flatMap((runner) => {
    if (perspective.isMasked(runner)) return runner.id;
    const { name, img } = perspective.looksOf(runner);
    return name === runner.name && img === runner.img ? [] : `${runner.id} ${name} ${img ?? ""}`;
  });
  return [perspective.veiled, ...runners, ...(perspective.chase.secretDifficulties ? ["difficulties"] : [])].join();
}

/** What a chase's cards should say of themselves. */
interface CardStates {
  /** A card notes its entries' marks and the secrets that it keeps, so that any writer can tell when it is out of date. */
  stateOf: (entries: string[]) => { mark: string; secrets: string };
  /** The steps of these entries, in the order of the log. */
  stepsOf: (entries: string[]) => MarkedStep[];
}

function marksIn(chase: StoredChase): (entry: string) => CardMark {
  if (isAsleep(chase)) return () => "undone";
  let marks: Map<unknown, CardMark> | undefined;
  // The newest step needs no walk through the log, and it is what nearly every command asks about.
  return (entry) =>
    entry === chase.timeline.now.made.entry.id ? "" : ((marks ??= marksOf(chase.timeline)).get(entry) ?? "undone");
}

export function cardStatesOf(chase: StoredChase): CardStates {
  const [secrets, markOf, { steps }] = [secretsOf(chase), marksIn(chase), chase.reader];
  return {
    stateOf: (entries) => ({ mark: entries.map(markOf).join(), secrets }),
    stepsOf: (entries) =>
      (entries.length > 1 ? [...steps.keys()].filter((id) => entries.includes(id)) : entries).flatMap((id) => {
        const step = steps.get(id);
        return step ? { step, mark: markOf(id) } : [];
      }),
  };
}
