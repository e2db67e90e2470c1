import type { Mode } from "../runner";
import type { Terrain } from "../terrain";
import type { DistanceDraft } from "./answers";

const WATER_MODES: (Mode | null)[] = ["boat", "swim", "aquatic"];

/** At sea every obstacle allows hiding (D9), the open one too. Away from it, nobody goes on sailing or swimming. */
export function fitToTerrain(draft: DistanceDraft, was: Terrain): void {
  const { terrain, obstacle, runners } = draft.chase;
  if (terrain.kind === "sea") {
    if (obstacle && !obstacle.hide) draft.add({ is: "hidingSet", hide: true });
  } else if (was.kind === "sea") {
    for (const { id } of runners.filter(({ mode }) => WATER_MODES.includes(mode)))
      draft.add({ is: "edited", runner: id, traits: { mode: null } });
  }
}
