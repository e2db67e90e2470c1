import { currentAdapter } from "../../systems/registry";
import { playersOf } from "./documents";
import type { RunnerInput } from "./runners";

/** The kinds of actor that players own without playing them. */
const NO_HEROES: string[] = ["group", "party", "loot", "container"];

/** The players' tokens, but for their vehicles. */
export function partyOn(scene: Scene.Stored | undefined): RunnerInput[] {
  const isHero = (actor: Actor.Implementation | null): boolean =>
    !!actor &&
    playersOf(actor).length > 0 &&
    !NO_HEROES.includes(actor.type) &&
    !currentAdapter()?.read(actor)?.vehicle;
  return (scene?.tokens.filter(({ actor }) => isHero(actor)) ?? []).map(({ uuid }) => ({ token: uuid }));
}
