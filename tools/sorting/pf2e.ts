// Measures the sorting of pf2e's powers against the labels in pf2e-labels.json, which are model-labelled.
// Usage: npx tsx tools/sorting/pf2e.ts <the folder of a pf2e checkout that holds spells, actions, feats and equipment>
// With --draw, it lists the seeded samples that were labelled.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { ItemData } from "../../src/systems/pf2e-item-types";
import { isAtHand, sortAbility, sortConsumable, sortSpell, type Sorted } from "../../src/systems/pf2e-sorting";
import labels from "./pf2e-labels.json";

type Source = ItemData | { type: "weapon" };

const SEED = 27;
const PACKS = ["spells", "actions", "feats", "equipment"];
const GROUPS: Record<string, string | undefined> = {
  spell: "spells",
  action: "actions and feats",
  feat: "actions and feats",
  consumable: "consumables",
  weapon: "weapons",
};
/** How many of each group the first sample takes, and the second after it. */
const SIZES: Record<string, [number, number]> = {
  spells: [150, 80],
  "actions and feats": [50, 30],
  consumables: [25, 10],
  weapons: [15, 0],
};

/** By type and slug. A pack's source leaves the slug to its file's name. */
function readPacks(folder: string): Map<string, Source> {
  const items = new Map<string, Source>();
  for (const pack of PACKS) {
    const files = readdirSync(path.join(folder, pack), { recursive: true, encoding: "utf8" });
    for (const file of files.filter((name) => name.endsWith(".json")).sort()) {
      const item = JSON.parse(readFileSync(path.join(folder, pack, file), "utf8")) as ItemData;
      const slug = path.basename(file, ".json");
      if (!GROUPS[item.type] || items.has(`${item.type}/${slug}`)) continue;
      item.system.slug = slug;
      items.set(`${item.type}/${slug}`, item);
    }
  }
  return items;
}

function draw(items: Map<string, Source>): void {
  const lotOf = (key: string): string => createHash("sha256").update(`${SEED} ${key}`).digest("hex");
  const listed = [...items].filter(([, item]) => item.type === "weapon" || isAtHand(item));
  for (const [group, [first, second]] of Object.entries(SIZES)) {
    const lots = listed.flatMap(([key, { type }]) => (GROUPS[type] === group ? `${lotOf(key)} ${key}` : [])).sort();
    for (const [place, lot] of lots.slice(0, first + second).entries())
      console.log(place < first ? "first" : "second", lot.split(" ")[1]);
  }
}

/** A weapon needs no sorting, since the sheet lists it as a strike. */
function sort(item: Source): Sorted {
  if (item.type === "weapon") return { kind: "strike" };
  if (item.type === "spell") return sortSpell(item.system);
  return item.type === "consumable" ? sortConsumable(item.system) : sortAbility(item.system);
}

/** A snare that stops is labelled "stop". */
function measure(name: string, sample: Record<string, string>, items: Map<string, Source>): void {
  const results = Object.entries(sample).map(([key, label]) => {
    const item = items.get(key);
    if (!item) return { key, label, given: "missing" };
    const { kind = "none", stops } = sort(item);
    return { key, label, given: stops ? "stop" : kind };
  });
  console.log(`The ${name} sample`);
  for (const group of [...Object.keys(SIZES), "all"]) {
    const own = results.filter(({ key }) => group === "all" || GROUPS[key.split("/")[0] ?? ""] === group);
    const right = own.filter(({ label, given }) => label === given).length;
    if (own.length > 0)
      console.log(`  ${group}: ${right} of ${own.length}, ${Math.round((100 * right) / own.length)}%`);
  }
  for (const { key, label, given } of results) if (label !== given) console.log(`    ${key}: ${label}, not ${given}`);
}

const [folder, option] = process.argv.slice(2);
if (!folder) throw new Error("Give the folder that holds pf2e's packs.");
const items = readPacks(folder);
if (option === "--draw") draw(items);
else for (const [name, sample] of Object.entries(labels)) measure(name, sample, items);
