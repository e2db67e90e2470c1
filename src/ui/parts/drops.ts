import * as v from "valibot";
import { SIDES, type Side } from "../../basics/fields";
import { refuse } from "../../basics/refusal";
import type { RunnerInput } from "../../foundry/actors/runners";
import { RUNNER_DRAG } from "../../foundry/module";
import { getTable, isRouteTable } from "../../foundry/tables/terrains";

const Dropped = v.object({ type: v.string(), uuid: v.string() });

const DraggedRunner = v.object({ type: v.literal(RUNNER_DRAG), id: v.string() });

/** A table, newcomers, or a runner who is there already. `onto` is the runner that was dropped on. */
export type Drop =
  | { table: string; isRoute: boolean }
  | (({ runners: RunnerInput[] } | { moved: string }) & { side?: Side; onto?: string });

async function actorsIn(uuid: string): Promise<string[]> {
  const folder: unknown = await fromUuid(uuid);
  if (!(folder instanceof Folder) || folder.type !== "Actor") refuse("drop.notUsable");
  // A compendium folder holds index entries, which have a UUID as actors do.
  const folders = [folder, ...folder.getSubfolders(true)] as { contents: { uuid: string }[] }[];
  const uuids = folders.flatMap(({ contents }) => contents.map((entry) => entry.uuid));
  if (uuids.length === 0) refuse("drop.emptyFolder");
  return uuids;
}

export async function readDrop(data: object, target: HTMLElement): Promise<Drop> {
  const side = SIDES.find((name) => name === target.closest<HTMLElement>("[data-side]")?.dataset.side);
  const onto = target.closest<HTMLElement>("[data-runner], [data-carrier]")?.dataset;
  const place = { side, onto: onto?.runner ?? onto?.carrier };
  if (v.is(DraggedRunner, data)) return { ...place, moved: data.id };
  const { type, uuid } = v.is(Dropped, data) ? data : refuse("drop.notUsable");
  if (type === "RollTable") return { table: uuid, isRoute: isRouteTable(await getTable({ uuid, name: uuid })) };
  if (type === "Token") return { ...place, runners: [{ token: uuid }] };
  if (type !== "Actor" && type !== "Folder") refuse("drop.notUsable");
  return { ...place, runners: (type === "Actor" ? [uuid] : await actorsIn(uuid)).map((actor) => ({ actor })) };
}

export function selectedTokens(): RunnerInput[] {
  return canvas.ready ? (canvas.tokens?.controlled ?? []).map(({ document }) => ({ token: document.uuid })) : [];
}
