import { Sight } from "../rules/sight";
import type { Lookups } from "../rules/runner";
import { chaseOf, type Step } from "../rules/timeline";
import { viewerOf, type Voice } from "./i18n";
import { liveLookups } from "./lookups";
import { everyStored, isSound, type StoredChase } from "./store";

/** Fatigue follows a runner through a split, so it is booked to the chase that the others came from. */
export function rootIdOf(chase: StoredChase): string {
  const parent =
    chase.parent && everyStored().find(({ id, scene }) => id === chase.parent?.chase && scene === chase.scene);
  return isSound(parent) ? rootIdOf(parent) : (chase.parent?.chase ?? chase.id);
}

export function lookupsFor(chase: StoredChase): Lookups {
  return liveLookups(rootIdOf(chase));
}

/** What a user may know of a chase, or with null what every player may. `step` is one that may have been undone. */
export function voiceFor(
  chase: StoredChase,
  user: Pick<User.Implementation, "id" | "isGM"> | null,
  step?: Step,
): Required<Voice> {
  return {
    scene: chase.scene,
    sight: new Sight(chaseOf(chase.timeline), viewerOf(user), lookupsFor(chase), step?.after),
  };
}
