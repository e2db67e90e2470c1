import { refuse } from "../../basics/refusal";
import { TERRAIN_IDS, type Terrain } from "../../engine/obstacles/terrain";
import { findDocument } from "../actors/documents";
import { t } from "../i18n";
import { flagsOf, MODULE_ID } from "../module";
import { shippedUuid, TERRAINS_PACK, translated } from "../shipped";
import { whileOnline } from "../transport/connection";

export const ROUTES_PACK = `${MODULE_ID}.routes`;

/** Where a chase is run unless someone says otherwise. */
export const USUAL_TERRAIN = "urban";

function isShipped(uuid: string): boolean {
  return uuid.startsWith(`Compendium.${TERRAINS_PACK}.`);
}

export async function findTable(uuid: string): Promise<RollTable.Implementation | undefined> {
  const found = await findDocument(uuid);
  return found instanceof RollTable ? found : undefined;
}

export async function getTable({ uuid, name }: Pick<Terrain, "uuid" | "name">): Promise<RollTable.Implementation> {
  return (await findTable(uuid)) ?? refuse("table.missing", { table: { terrain: { uuid, name } } });
}

/** The table that a row points to. A compendium's older UUIDs do not say what kind of document they lead to. */
export function tableUuidOf({ type, documentUuid }: TableResult.Implementation): string | undefined {
  if (type !== "document" || !documentUuid) return undefined;
  const pack = /^Compendium\.([^.]+\.[^.]+)\.\w+$/.exec(documentUuid)?.[1];
  const isTable = pack
    ? game.packs.get(pack)?.documentName === "RollTable"
    : /(^|\.)RollTable\.\w+$/.test(documentUuid);
  return isTable ? documentUuid : undefined;
}

/** Importing tables gives them new ids and breaks the pointers between them, so one of the same name beside `outer` will do. */
export async function getInnerTable(
  outer: RollTable.Implementation,
  uuid: string,
  name: string,
): Promise<RollTable.Implementation> {
  const found = await findTable(uuid);
  if (found) return found;
  const neighbours: { uuid: string; name?: string }[] =
    (outer.pack ? game.packs.get(outer.pack)?.index.contents : game.tables.contents) ?? [];
  const sameName = neighbours.find((table) => table.name === name && table.uuid !== outer.uuid);
  return await getTable({ uuid: sameName?.uuid ?? uuid, name: name || uuid });
}

/** Takes the id of a shipped terrain, or the UUID of any RollTable. */
export async function resolveTerrain(wanted: string): Promise<Terrain> {
  const shipped = TERRAIN_IDS.find((id) => id === wanted.trim().toLowerCase());
  const uuid = shipped ? shippedUuid(shipped) : wanted.trim();
  const table = (await findTable(uuid)) ?? refuse("refusal.noSuchTerrain", { terrain: wanted });
  const kind = TERRAIN_IDS.find((id) => id === flagsOf(table).terrain);
  return { uuid, name: kind && isShipped(uuid) ? t(`terrain.${kind}`) : table.name, img: table.img ?? undefined, kind };
}

export interface TerrainChoice {
  uuid: string;
  name: string;
  group: string;
}

export function isRouteTable(table: RollTable.Implementation): boolean {
  return flagsOf(table).route === true;
}

function packedChoices(isWanted: (pack: string) => boolean): TerrainChoice[] {
  const packs = game.packs.filter(
    (pack) => pack.documentName === "RollTable" && pack.visible && isWanted(pack.collection),
  );
  return packs.flatMap((pack) =>
    pack.index.contents.map(({ uuid, name }) => ({ uuid, name: translated(name ?? ""), group: pack.title })),
  );
}

function worldChoices(areRoutes: boolean, group: string): TerrainChoice[] {
  return game.tables
    .filter((table) => isRouteTable(table) === areRoutes)
    .map(({ uuid, name }) => ({ uuid, name, group }));
}

/** The world's tables that are no routes, and those of other packages. */
function otherTables(): TerrainChoice[] {
  return [
    ...worldChoices(false, t("setup.worldTables")),
    ...packedChoices((pack) => pack !== TERRAINS_PACK && pack !== ROUTES_PACK),
  ];
}

export function terrainChoices(): TerrainChoice[] {
  const shipped = TERRAIN_IDS.map((id) => ({
    uuid: shippedUuid(id),
    name: t(`terrain.${id}`),
    group: t("setup.shippedTables"),
  }));
  return [...shipped, ...otherTables()];
}

/** Any table can be played in order, so the others follow the routes. */
export function routeChoices(): TerrainChoice[] {
  const ready = packedChoices((pack) => pack === ROUTES_PACK).map((route) => ({ ...route, group: t("route.ready") }));
  return [...worldChoices(true, t("route.own")), ...ready, ...otherTables()];
}

/** A copy in the world, which the GM can edit. It keeps its flags, so a copy of the sea is still the sea. */
export async function customise(terrain: Pick<Terrain, "uuid" | "name">): Promise<RollTable.Implementation> {
  const source = await getTable(terrain);
  // The typings give this the shape of a live table, where it is source data.
  const data: object = game.tables.fromCompendium(source);
  return (
    (await whileOnline(() => RollTable.create({ ...data, name: t("table.copyName", { table: { terrain } }) }))) ??
    refuse("refusal.writeFailed", { cause: "" })
  );
}
