import { Sight } from "../rules/sight";
import type { Lookups } from "../rules/runner";
import { chaseOf, type Step } from "../rules/timeline";
import { latestOf, rootIdOf } from "./family";
import { viewerOf, type Voice } from "./i18n";
import { liveLookups } from "./lookups";
import type { StoredChase } from "./store";

export function lookupsFor(chase: StoredChase): Lookups {
  return liveLookups({
    account: rootIdOf(chase),
    lastSeen: chase.lastSeen,
    latest: (runner) => latestOf(chase, runner),
  });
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
