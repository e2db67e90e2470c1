import { findRunner } from "../rules/chase";
import type { Command } from "../rules/commands";
import { chaseOf } from "../rules/timeline";
import { currentAdapter } from "../systems/registry";
import { whileConnected } from "./connection";
import { numberAt } from "./health";
import { leadOf } from "./standing";
import type { StoredChase } from "./store";

export function heroPointsOf(actor: Actor.Implementation): number | undefined {
  return numberAt(actor, currentAdapter()?.heroPoints);
}

/** For a command that has counted. A point is only taken then, so that a refusal costs nothing. */
export async function payFor({ timeline }: StoredChase, command: Command): Promise<void> {
  const [chase, path] = [chaseOf(timeline), currentAdapter()?.heroPoints];
  const runner = command.do === "heroPoint" ? findRunner(chase, command.by) : undefined;
  const actor = runner && leadOf(runner, chase.dice);
  const points = actor && heroPointsOf(actor);
  if (path && points) await whileConnected(actor.update({ [`system.${path}`]: points - 1 }));
}
