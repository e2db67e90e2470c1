import { refuse } from "../../../basics/refusal";
import { resolveTerrain } from "../../../foundry/tables/terrains";
import { boardByDrop } from "../../parts/boarding";
import { readDrop } from "../../parts/drops";
import type { GmTracker } from "../../tracker/tracker";
import { crewChoicesIn } from "../runner-menu";
import { addRunners, askNewRunners } from "./newcomers";

/** Whatever the GM drops on a running chase: a table, actors, or one runner on another. */
export async function takeDrop(tracker: GmTracker, data: object, target: HTMLElement): Promise<void> {
  const drop = await readDrop(data, target);
  if ("table" in drop && drop.isRoute) refuse("route.onlyInSetup");
  if ("table" in drop) await tracker.send({ do: "options", terrain: await resolveTerrain(drop.table) });
  else if ("moved" in drop) await boardByDrop(crewChoicesIn(tracker), drop.moved, drop.onto);
  else if (drop.side) await addRunners(tracker, drop.runners, drop.side, drop.onto);
  else await askNewRunners(tracker, drop.runners);
}
