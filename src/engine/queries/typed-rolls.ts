import { ruleFor } from "../commands";
import { rollsOf, specIfKnown } from "../deciding/dry-run";
import type { Command } from "../rules/command";
import type { RollNeed } from "../rules/draft";
import type { Score } from "../rules/inputs";
import type { Asker } from "./asker";
import { edgeToRoll, readsSheetFor } from "./next-rolls";

// What a viewer is told of the real dice that they are to roll.

export interface TypedRoll extends Pick<RollNeed, "slot" | "purpose" | "name" | "runner" | "own" | "carry" | "speed"> {
  /** Where the rules say which check it is. */
  check?: { check: string; label?: string };
  edge: number;
  /** For a roll that is no check. */
  dice?: string;
  hasBonus: boolean;
  /** It is rolled under a number, which is given if the viewer may know it. */
  target?: { under?: number };
  /** Whose number that is, if the viewer's word for it is to be kept. */
  score?: Omit<Score, "bonus">;
  /** It is graded against a difficulty, so the face of its d20 can count. */
  isGraded: boolean;
}

/** A sheet's number stays the sheet's. */
function scoreFor({ perspective }: Asker, need: RollNeed): TypedRoll["score"] {
  const { under, origin, about } = specIfKnown(need) ?? {};
  const runner = perspective.runner(need.runner);
  if (!runner || under === undefined || !about?.check || about.helpers || origin === "sheet") return undefined;
  return origin === "average" || perspective.plays(runner) ? { runner: runner.id, check: about.check } : undefined;
}

/** The totals that a command lacks. It throws the command's Refusal. */
export function rollsToType(asker: Asker, command: Command): TypedRoll[] {
  const { kind } = ruleFor(asker.procedure, command);
  return (kind === "action" || kind === "plain" ? [...rollsOf(asker, command)] : []).map((need) => {
    const { slot, purpose, name, runner, own, carry, speed } = need;
    const { about: { check, label } = {}, dice, bonus, under } = specIfKnown(need) ?? {};
    return {
      ...{ slot, purpose, name, runner, own, carry, speed },
      check: check && (own || slot === "against") && need.prescribed ? { check, label } : undefined,
      edge: edgeToRoll(asker, need),
      dice: purpose === "damage" ? dice : undefined,
      hasBonus: purpose === "initiative" && !!bonus,
      target: under === undefined ? undefined : { under: readsSheetFor(asker, need) ? under : undefined },
      score: scoreFor(asker, need),
      isGraded: need.difficulty !== undefined && !need.goal,
    };
  });
}
