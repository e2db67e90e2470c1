import { isInChase } from "../rules/chase";
import { isNpc } from "../rules/runner";
import { chaseOf } from "../rules/timeline";
import { isWriter } from "./election";
import { send } from "./send";
import { lookupsFor } from "./sights";
import { isDown } from "./standing";
import { runningChases, type StoredChase } from "./store";

// An NPC that goes down drops out of its chase, by a command like the GM's own, which can be undone.

/** For each runner of each chase: whether its fall has been dealt with. False while it stands. */
const dealtWith = new Map<string, boolean>();

/** It has been taken out before, so it is only here again because the GM wants it to be. */
function wasOut({ reader }: StoredChase, id: string): boolean {
  return [...reader.steps.values()].some(({ entry }) =>
    entry.facts.some((fact) => fact.is === "stateSet" && fact.runner === id && fact.state === "out"),
  );
}

export function dropFallen(): void {
  if (!isWriter()) return;
  for (const stored of runningChases()) {
    const chase = chaseOf(stored.timeline);
    for (const runner of chase.runners) {
      const key = `${stored.id}.${runner.id}`;
      const down = isDown(runner, chase.dice);
      const isNews = down && !(dealtWith.get(key) ?? wasOut(stored, runner.id));
      dealtWith.set(key, down);
      const pressesOn = "pressingOn" in runner && runner.pressingOn;
      if (isNews && isInChase(runner) && !pressesOn && isNpc(runner, lookupsFor(stored)))
        void send(stored.id, { do: "out", runner: runner.id });
    }
  }
}
