import type { Draft } from "../rules/draft";
import type { Score } from "../rules/inputs";
import type { Situation } from "../rules/procedure";
import type { Runner } from "../runners/runner";
import { checksOf } from "../runners/sheet";
import { getRunner } from "../state/chase";

// With real dice that are rolled under a number, the table says that number once, and the chase keeps it.

export function noteScores(draft: Draft, scores: Score[] = []): void {
  for (const { runner: id, check, bonus } of scores) {
    const { id: profile } = draft.dice;
    const { numbers } = getRunner(draft.chase, id);
    const others = numbers.filter((number) => number.profile !== profile || number.id !== check);
    draft.add({ is: "scoreNoted", runner: id, numbers: [...others, { profile, id: check, bonus }] });
  }
}

/** Neither a sheet nor the GM has given the runner a number for this check. */
export function lacksScore({ chase, lookups }: Situation, runner: Runner, check: string): boolean {
  const known = checksOf(runner, chase.dice, lookups).find(({ id }) => id === check);
  return known ? known.origin === "average" : !runner.numbers.some(({ id }) => id === check);
}
