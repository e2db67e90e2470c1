import { castOf, latestOf, rootIdOf } from "../../foundry/family";
import { bearFatigue, chargeOn, healthOf } from "../../foundry/health";
import { actorsOf } from "../../foundry/standing";
import type { Desk } from "./desk";

export interface Toll {
  runner: string;
  /** Null for a viewer who could not see all of it rolled. */
  fatigue: number | null;
  /** How much of it has yet to reach the actor's health, and how much has. */
  due: number;
  borne: number;
  /** It is no longer on the board. */
  gone: boolean;
  take: () => Promise<unknown>;
  giveBack: () => Promise<unknown>;
}

/** Each runner's fatigue, and how much of it is on its actor's health. Every member of a group bears it. */
export function tollsOf({ chase, stored, sight }: Desk): Toll[] {
  if (chase.rules !== "distance") return [];
  // Those who split off have their fatigue in the other chase.
  const stayed = castOf(stored).filter((runner) => latestOf(stored, runner) === runner);
  return stayed.map((runner) => {
    const { id } = runner;
    const playing = [...chase.runners, ...chase.departed].find((one) => one.id === id);
    const account = { chase: rootIdOf(stored), runner: id };
    const actors = actorsOf(runner).filter((actor) => game.user.isGM && healthOf(actor, chase.dice, account));
    const borne = actors.map((actor) => chargeOn(actor, account)?.fatigue ?? 0);
    const fatigue = playing?.fatigue ?? 0;
    const bear = (amount: number): Promise<unknown> =>
      Promise.all(actors.map((actor) => bearFatigue(actor, chase.dice, account, amount)));
    return {
      runner: id,
      fatigue: playing ? sight.fatigueOf(playing) : 0,
      due: Math.max(0, ...borne.map((amount) => fatigue - amount)),
      borne: Math.max(0, ...borne),
      gone: !chase.runners.some((one) => one.id === id),
      take: () => bear(fatigue),
      giveBack: () => bear(0),
    };
  });
}
