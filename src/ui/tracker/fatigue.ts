import { bearFatigue, chargeOn, healthOf } from "../../foundry/health";
import { actorOf } from "../../foundry/lookups";
import { rootIdOf } from "../../foundry/sights";
import type { Desk } from "./desk";

export interface Toll {
  runner: string;
  fatigue: number;
  /** Some of it has yet to reach the actor's health. */
  due: boolean;
  borne: number;
  bear: (fatigue: number) => Promise<unknown>;
}

/** Each runner's fatigue, and how much of it is on its actor's health. Every member of a group bears it. */
export function tollsOf({ chase, stored }: Desk): Toll[] {
  if (chase.rules !== "distance") return [];
  return chase.runners.map((runner) => {
    const { id, fatigue, members = [] } = runner;
    const account = { chase: rootIdOf(stored), runner: id };
    const found = [runner, ...members.map((token) => ({ token }))].flatMap((source) => actorOf(source) ?? []);
    const actors = [...new Set(found)].filter((actor) => game.user.isGM && healthOf(actor, chase.dice, account));
    const borne = actors.map((actor) => chargeOn(actor, account)?.fatigue ?? 0);
    const bear = (amount: number): Promise<unknown> =>
      Promise.all(actors.map((actor) => bearFatigue(actor, chase.dice, account, amount)));
    return {
      runner: id,
      fatigue,
      due: fatigue > 0 && borne.some((amount) => amount !== fatigue),
      borne: Math.max(0, ...borne),
      bear,
    };
  });
}
