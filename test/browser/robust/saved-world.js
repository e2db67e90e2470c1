import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { joinAsWriter, MODULE, openTable } from "../support/index.js";

export const savedWorld = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/stored-worlds/${name}.json`, import.meta.url), "utf8"));

/** Opens the sample world with all that a release stored in it. */
export async function reopen(name, options) {
  const saved = savedWorld(name);
  const table = await openTable(options);
  onTestFinished(table.close);
  const { world } = table;
  world.scenes[0].flags[MODULE] = { chases: saved.chases };
  for (const kind of ["settings", "tables", "messages", "journal"]) world[kind].push(...(saved[kind] ?? []));
  for (const actor of saved.actors)
    Object.assign(
      world.actors.find(({ _id }) => _id === actor._id),
      actor,
    );
  return { table, gm: await joinAsWriter(table, "Gamemaster") };
}
