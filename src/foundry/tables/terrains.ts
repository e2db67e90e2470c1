import { refuse } from "../../basics/refusal";
import { TERRAIN_IDS, type Terrain, type TerrainId } from "../../engine/obstacles/terrain";
import { findDocument } from "../actors/documents";
import { t } from "../i18n";
import { flagsOf, MODULE_ID } from "../module";

const PACK = `${MODULE_ID}.terrains`;

function shippedUuid(id: TerrainId): string {
  return `Compendium.${PACK}.RollTable.${`chase${id}`.padEnd(16, "0")}`;
}

function isShipped(uuid: string): boolean {
  return uuid.startsWith(`Compendium.${PACK}.`);
}

export async function findTable(uuid: string): Promise<RollTable.Implementation | undefined> {
  const found = await findDocument(uuid);
  return found instanceof RollTable ? found : undefined;
}

export async function getTable({ uuid, name }: Pick<Terrain, "uuid" | "name">): Promise<RollTable.Implementation> {
  return (await findTable(uuid)) ?? refuse("table.missing", { table: name });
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

/** Importing tables gives them new ids and breaks the pointers between them, so a namesake beside `outer` will do. */
export async function getInnerTable(
  outer: RollTable.Implementation,
  uuid: string,
  name: string,
): Promise<RollTable.Implementation> {
  const found = await findTable(uuid);
  if (found) return found;
  const neighbours: { uuid: string; name?: string }[] =
    (outer.pack ? game.packs.get(outer.pack)?.index.contents : game.tables.contents) ?? [];
  const namesake = neighbours.find((table) => table.name === name && table.uuid !== outer.uuid);
  return await getTable({ uuid: namesake?.uuid ?? uuid, name: name || uuid });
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

export function terrainChoices(): TerrainChoice[] {
  const shipped = TERRAIN_IDS.map((id) => ({
    uuid: shippedUuid(id),
    name: t(`terrain.${id}`),
    group: t("setup.shippedTables"),
  }));
  const world = game.tables.contents.map(({ uuid, name }) => ({ uuid, name, group: t("setup.worldTables") }));
  const packs = game.packs.filter(
    (pack) => pack.documentName === "RollTable" && pack.collection !== PACK && pack.visible,
  );
  const packed = packs.flatMap((pack) =>
    pack.index.contents.map(({ uuid, name }) => ({ uuid, name: name ?? "", group: pack.title })),
  );
  return [...shipped, ...world, ...packed];
}

/** A copy in the world, which the GM can edit. It keeps its flags, so a copy of the sea is still the sea. */
export async function customise(terrain: Pick<Terrain, "uuid" | "name">): Promise<RollTable.Implementation> {
  const source = await getTable(terrain);
  // The typings give this the shape of a live table, where it is source data.
  const data: object = game.tables.fromCompendium(source);
  return (
    (await RollTable.create({ ...data, name: t("table.copyName", { table: terrain.name }) })) ??
    refuse("refusal.writeFailed", { cause: "" })
  );
}
