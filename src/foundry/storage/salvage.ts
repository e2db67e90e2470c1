import * as v from "valibot";
import { parse } from "../../basics/refusal";
import { FORMAT, WITHDRAWN } from "../../engine/log/entry";
import { soundEntries } from "../../engine/log/reader";
import { knownProcedures } from "../procedures";
import { Header, rawChases, writeChases, type AnyChase, type DamagedChase } from "./stored-chase";

// What can be done with a chase whose data is damaged.

export function downloadChase({ id, scene }: AnyChase): void {
  foundry.utils.saveDataToFile(JSON.stringify(rawChases(scene)[id], null, 2), "application/json", `chase-${id}.json`);
}

/** How many steps of a damaged chase can be saved, counting its start. None if the damage is not in its log. */
export function soundLength({ id, scene, setAside }: DamagedChase): number {
  const { success, output } = v.safeParse(Header, rawChases(scene)[id]);
  return success && !setAside && output.format <= FORMAT
    ? soundEntries(knownProcedures(), output.log, output.latest).length
    : 0;
}

/** The chase goes on from its last sound entry, under its own id. The damaged data is kept whole beside it. */
export async function salvageChase({ id, scene }: DamagedChase): Promise<string> {
  const raw = rawChases(scene)[id];
  const { log, latest } = parse(Header, raw);
  const sound = new Set(soundEntries(knownProcedures(), log, latest));
  const withdrawn = Object.keys(log).flatMap((entry) => (sound.has(entry) ? [] : [[entry, WITHDRAWN] as const]));
  await writeChases(scene, {
    [foundry.utils.randomID()]: { ...(Object(raw) as object), setAside: true },
    [id]: { log: Object.fromEntries(withdrawn) },
  });
  return id;
}
