import type { Outcome } from "../../dice/outcome";
import type { Obstacle } from "../obstacles/obstacle";
import { isNpc, type Runner } from "../runners/runner";
import { mishapAt } from "../state/approaches";
import type { Deciding, Draft, RollNeed } from "./draft";
import { takeRoll } from "./rolling";

/** The obstacle as it is for this runner, who suffers its mishap only once (O5). */
export function obstacleFor(
  { missedAt }: { missedAt?: string },
  obstacle: Obstacle & { id?: string },
  id = obstacle.id,
): Obstacle {
  return missedAt !== undefined && missedAt === id ? { ...obstacle, mishap: undefined } : obstacle;
}

/** Damage is only rolled once it is due, and is nobody's own check. */
export function rollDamage(
  draft: Draft,
  runner: Runner,
  dice: string,
  more?: Pick<RollNeed, "seenBy" | "damageOf">,
): Deciding<Outcome> {
  const npc = isNpc(runner, draft.lookups);
  return takeRoll(draft, {
    slot: "damage",
    purpose: "damage",
    runner: runner.id,
    npc,
    own: false,
    contingent: true,
    seenBy: npc ? draft.context.seenBy?.npcs : undefined,
    spec: () => ({ dice, bonus: 0 }),
    ...more,
  });
}

/** What happens to a runner who has missed an obstacle's difficulty, if anything does (O5). */
export function* sufferMishap(draft: Draft, runner: Runner, obstacle: Obstacle): Deciding {
  const mishap = mishapAt(obstacle, draft.chase);
  if (!mishap) return;
  const { damage: dice, ...rest } = mishap;
  // A dry run asks which checks there are, and damage is none.
  const damage = dice && !draft.context.dryRun ? yield* rollDamage(draft, runner, dice) : undefined;
  const id = draft.nextId(`mishap ${runner.id}`);
  draft.add({ is: "mishap", id, runner: runner.id, ...rest, rolls: { damage } });
}
