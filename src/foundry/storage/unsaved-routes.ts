import * as v from "valibot";
import { MODULE_ID } from "../module";
import { WrittenRoute } from "../tables/written-route";

// Half-written routes are kept in this browser at every keystroke, where no player's browser can read them.

/** A browser's settings are shared by all the worlds that it visits. */
const Kept = v.object({ world: v.string(), route: WrittenRoute });

function isOfThisWorld(kept: unknown): kept is v.InferOutput<typeof Kept> {
  return v.is(Kept, kept) && kept.world === game.world.id;
}

export function unsavedRoutes(): WrittenRoute[] {
  const kept = game.settings.get(MODULE_ID, "unsavedRoutes");
  return kept.filter(isOfThisWorld).map(({ route }) => structuredClone(route));
}

/** There is one for each table, and one that has no table yet. Without a `route`, that one is forgotten. */
export async function keepUnsaved(uuid: string | undefined, route?: WrittenRoute): Promise<void> {
  const all = game.settings.get(MODULE_ID, "unsavedRoutes");
  const others = all.filter((kept) => !isOfThisWorld(kept) || kept.route.uuid !== uuid);
  await game.settings.set(MODULE_ID, "unsavedRoutes", route ? [...others, { world: game.world.id, route }] : others);
}
