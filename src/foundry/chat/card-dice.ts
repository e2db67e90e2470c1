import { diceKindOf } from "../../dice/presets";
import type { Dice } from "../../dice/profile";
import { rollsIn } from "../../engine/log/rolls";
import type { Step } from "../../engine/log/timeline";
import { storyOf } from "../../engine/story/story";
import { readRoll, type Thrown } from "../rolls/dice";
import { hidesNpcDice, markDice } from "../rolls/dice-so-nice";
import { perspectiveFor } from "../storage/situation";
import type { StoredChase } from "../storage/stored-chase";

// Which of a step's Rolls go on its cards, for dice modules to throw.

/** The die that an average runner rolls, which tells nothing of any one runner. */
function usualSides(dice: Dice): number {
  const { rollOf, average, checks } = diceKindOf(dice);
  return Number(/d(\d+)/.exec(rollOf(average ?? checks[0] ?? { bonus: 0 }, { edge: 0 }).dice)?.[1] ?? 6);
}

/** The damage of a mishap that players are not told of would tell them of it, and of its obstacle. */
function withoutSecretDamage(chase: StoredChase, step: Step, thrown: Thrown[]): Thrown[] {
  const damage = rollsIn(step).flatMap(({ slot, outcome }) => (slot === "damage" ? String(outcome.faces) : []));
  if (damage.length === 0) return thrown;
  const story = storyOf(chase.procedure, step, perspectiveFor(chase, null, step));
  if (story.some(({ style }) => style === "mishap")) return thrown;
  return thrown.filter(({ own, roll }) => own || !damage.includes(String(readRoll(roll).faces)));
}

/** A die that is only thrown after a miss, or if the chase goes on, would tell how a secret check went. */
function withoutContingentDice(step: Step, thrown: Thrown[]): Thrown[] {
  const isSecret = rollsIn(step).some(({ slot, outcome }) => outcome.seenBy && outcome.runner && slot !== "damage");
  return isSecret ? thrown.filter(({ own, contingent }) => own || !contingent) : thrown;
}

export function diceToCarry(chase: StoredChase, step: Step, thrown: Thrown[]): Thrown[] {
  const carried = withoutSecretDamage(chase, step, withoutContingentDice(step, thrown)).filter(
    ({ npc }) => !(npc && hidesNpcDice()),
  );
  const withGhost = new Set<string | undefined>();
  for (const { roll, npc, seenBy } of carried.filter((one) => one.npc === true || one.seenBy)) {
    markDice(roll, { npc, ghostSides: withGhost.has(seenBy?.join()) ? undefined : usualSides(step.after.dice) });
    withGhost.add(seenBy?.join());
  }
  return carried;
}
