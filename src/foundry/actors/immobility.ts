import type { Dice } from "../../dice/profile";
import type { Lookups, Runner } from "../../engine/runners/runner";
import { currentAdapter } from "../../systems/registry";
import { ledgerOf } from "../ledger/lines";
import { isDown, isWhollyKnown, standingOf } from "./standing";

// Whether a runner's actors can move (S6).

/** The ids that Foundry and the commonest games give to conditions under which nobody runs. */
const USUAL_STOPS =
  "paralyzed paralysis petrified unconscious sleep restrained restrain grappled grabbed immobilized stunned stun bound entangled incapacitated".split(
    " ",
  );

function stopsOn(actor: Actor.Implementation): string[] {
  return currentAdapter()?.stoppedBy?.(actor) ?? USUAL_STOPS.filter((id) => actor.statuses.has(id));
}

/** A condition from anywhere else comes first, since it does not wear off after a phase. */
function causeOf(
  actor: Actor.Implementation,
  runner: Runner,
  dice: Pick<Dice, "profile">,
): ReturnType<Lookups["stopOf"]> {
  const conditions = stopsOn(actor);
  if (conditions.length === 0) return undefined;
  const lines = ledgerOf(actor, dice).lines.filter((line) => line.runner === runner.id);
  const ours = lines.flatMap(({ status }) => (status?.base === 0 ? status.id : []));
  const condition = conditions.find((id) => !ours.includes(id));
  return condition ? { condition } : { condition: conditions[0], isOurs: true };
}

/** A group is stopped if all of it who still stand are.  */
export function stopOf(runner: Runner, dice: Pick<Dice, "profile">): ReturnType<Lookups["stopOf"]> {
  if (isDown(runner, dice)) return {};
  const causes = isWhollyKnown(runner) ? standingOf(runner, dice).map((actor) => causeOf(actor, runner, dice)) : [];
  return causes.every(Boolean) ? causes[0] : undefined;
}
