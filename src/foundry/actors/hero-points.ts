import { findRunner } from "../../engine/chase";
import type { Command } from "../../engine/commands/command";
import { rollsIn } from "../../engine/log/rolls";
import { chaseOf, type Step, type Timeline, type UndoPoint } from "../../engine/log/timeline";
import { currentAdapter } from "../../systems/registry";
import type { StoredChase } from "../storage/stored-chase";
import { whileConnected } from "../transport/connection";
import { numberAt } from "./health";
import { leadOf } from "./standing";

export function heroPointsOf(actor: Actor.Implementation): number | undefined {
  return numberAt(actor, currentAdapter()?.heroPoints);
}

/** The runner whose hero point a step spent. A later change to that same step spends none. */
function spenderIn(point: UndoPoint | undefined): string | undefined {
  const rerollers = (step: Step | undefined): (string | undefined)[] =>
    step ? rollsIn(step).flatMap(({ outcome }) => (outcome.heroPoint ? [outcome.runner] : [])) : [];
  if (!point?.replaced) return undefined;
  const [before, after] = [rerollers(point.replaced[0]), rerollers(point.made)];
  return after.length > before.length ? (after.find((runner) => !before.includes(runner)) ?? after[0]) : undefined;
}

function priceOf({ now, undone }: Timeline, command: Command): { runner?: string; points: number } {
  if (command.do === "undo") return { runner: spenderIn(now), points: -1 };
  if (command.do === "redo") return { runner: spenderIn(undone?.point), points: 1 };
  return { runner: command.do === "heroPoint" ? command.by : undefined, points: 1 };
}

/** For a command that has counted, with the chase as it was before. So a refusal costs nothing, and an undo gives back. */
export async function payFor({ timeline }: StoredChase, command: Command): Promise<void> {
  const [chase, path] = [chaseOf(timeline), currentAdapter()?.heroPoints];
  const price = priceOf(timeline, command);
  const runner = findRunner(chase, price.runner ?? "");
  const actor = runner && leadOf(runner, chase.dice);
  const points = actor && heroPointsOf(actor);
  if (!actor || !path || points === undefined) return;
  await whileConnected(actor.update({ [`system.${path}`]: Math.max(0, points - price.points) }));
}
