import type { Timeline, UndoPoint } from "../../engine/log/timeline";
import { castOf } from "../storage/family";
import { voiceFor } from "../storage/situation";
import { isAsleep } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";

/** Why a card no longer holds. Empty while it does. */
export type CardMark = "" | "undone" | "replaced";

/** A card notes its mark and the secrets that it keeps, so that any writer can tell when it is out of date. */
export interface CardState {
  mark: CardMark;
  secrets: string;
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
  const { perspective } = voiceFor(chase, null);
  const runners = castOf(chase).flatMap((runner) => {
    if (perspective.isMasked(runner)) return runner.id;
    const { name, img } = perspective.looksOf(runner);
    return name === runner.name && img === runner.img ? [] : `${runner.id} ${name} ${img ?? ""}`;
  });
  return [perspective.veiled, ...runners, ...(perspective.chase.secretDifficulties ? ["difficulties"] : [])].join();
}

/** The state that the card of each entry should be in. */
export function cardStatesOf(chase: StoredChase): (entry: unknown) => CardState {
  const secrets = secretsOf(chase);
  if (isAsleep(chase)) return () => ({ mark: "undone", secrets });
  let marks: Map<unknown, CardMark> | undefined;
  // The newest step needs no walk through the log, and it is what nearly every command asks about.
  const markOf = (entry: unknown): CardMark =>
    entry === chase.timeline.now.made.entry.id ? "" : ((marks ??= marksOf(chase.timeline)).get(entry) ?? "undone");
  return (entry) => ({ mark: markOf(entry), secrets });
}
