import { TERRAIN_IDS, type TerrainId } from "../engine/obstacles/terrain";
import { MODULE_ID } from "./module";
import { ROW_TITLES } from "./row-titles";

// The tables that the module ships: how they are known, and their words in the user's language. They are written in
// English, and so is what a chase stores of them. Each other language has its words under the English ones, with
// "_" for every full stop, since Foundry takes a dot in a key for a path.

/** A row's dice have been rolled by the time that it is read, so any number stands for them. */
const NUMBER = /\d+(?:d\d+(?:\+\d+)?)?/;

let translations: Map<string, string> | undefined;

function load(): Map<string, string> {
  // Foundry has fetched the user's language, and `npm run lint` has checked its shape.
  const pairs = Object.entries((game.i18n.translations.CHASE_TRACKER_TABLES ?? {}) as Record<string, string>);
  const all = [...Object.entries(ROW_TITLES), ...pairs];
  return new Map(all.map(([english, own]) => [english.replaceAll("_", ".").replace(NUMBER, "#"), own]));
}

/** Words that are not the module's own stay as they are. */
export function translated(text: string): string {
  const own = (translations ??= load()).get(text.replace(NUMBER, "#"));
  return own?.replace(NUMBER, (number) => NUMBER.exec(text)?.[0] ?? number) ?? text;
}

export const TERRAINS_PACK = `${MODULE_ID}.terrains`;

export function shippedUuid(id: TerrainId): string {
  return `Compendium.${TERRAINS_PACK}.RollTable.${`chase${id}`.padEnd(16, "0")}`;
}

export function shippedIdOf(uuid: string): TerrainId | undefined {
  return TERRAIN_IDS.find((id) => shippedUuid(id) === uuid);
}
