// Measures how dnd5e's own packs are sorted into powers: npx tsx tools/sorting/dnd5e.ts PATH_TO_A_DND5E_CHECKOUT
//
// dnd5e-labels.json is model-labelled, from each item's identifier. A label with "@2014" or "@2024" is for that
// edition alone. A weapon that it does not name is a strike, and anything else is none.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { slugOf, sortItem, type ActivityShape, type EffectShape, type Usage } from "../../src/systems/dnd5e-sorting";

type StoredActivity = ActivityShape & { _id: string; effects?: { _id: string }[] };

interface StoredItem {
  name: string;
  type: string;
  system?: Usage & { identifier?: string; level?: number; activities?: Record<string, StoredActivity> };
  effects?: (EffectShape & { _id: string })[];
  flags?: { dnd5e?: { riders?: { activity?: string[] } } };
}

/** A "stop" is a snare that stops. "none" goes to the GM, or is not listed. */
type Verdict = "strike" | "snare" | "stop" | "boost" | "none";
type Labels = Record<string, Partial<Record<Verdict, string[]>>>;

const PACKS = [
  { pack: "spells", edition: 2014, type: "spell", labels: "spells" },
  { pack: "spells24", edition: 2024, type: "spell", labels: "spells" },
  { pack: "classfeatures", edition: 2014, type: "feat", labels: "features" },
  { pack: "classes24", edition: 2024, type: "feat", labels: "features" },
  { pack: "items", edition: 2014, type: "weapon", labels: "weapons" },
  { pack: "equipment24", edition: 2024, type: "weapon", labels: "weapons" },
];

/** The Foundry CLI reads the YAML, and is told to pack none of it. */
async function readPack(source: string): Promise<StoredItem[]> {
  const items: StoredItem[] = [];
  const scratch = await mkdtemp(path.join(tmpdir(), "dnd5e-sorting-"));
  const transformEntry = (item: StoredItem): boolean => {
    items.push(item);
    return false;
  };
  const options = { yaml: true, recursive: true, transformEntry };
  await compilePack(source, scratch, options).finally(() => rm(scratch, { recursive: true }));
  return items;
}

function verdictOn({ type, system = {}, effects = [], flags }: StoredItem, identifier: string): Verdict {
  // As dnd5e prepares them: one that waits for an enchantment cannot be used, and a blank range is "self".
  const activities = Object.values(system.activities ?? {})
    .filter(({ _id }) => !flags?.dnd5e?.riders?.activity?.includes(_id))
    .map((each) => ({ ...each, range: { ...each.range, units: each.range?.units || "self" } }));
  const effectsOf = (activity: StoredActivity): EffectShape[] =>
    effects.filter(({ _id }) => activity.effects?.some((given) => given._id === _id));
  const [first] = sortItem({ type, identifier, system, activities, effectsOf });
  return first?.kind === "snare" && first.stops ? "stop" : (first?.kind ?? "none");
}

function share(results: { label: string; verdict: string }[]): string {
  const right = results.filter(({ label, verdict }) => label === verdict).length;
  return `${right} of ${results.length} (${((100 * right) / results.length).toFixed(1)}%)`;
}

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error("Give the path to a checkout of dnd5e.");
const allLabels = JSON.parse(await readFile(new URL("dnd5e-labels.json", import.meta.url), "utf8")) as Labels;

const everything = [];
for (const { pack, edition, type, labels } of PACKS) {
  const items = (await readPack(path.join(checkout, "packs/_source", pack))).filter((item) => item.type === type);
  const results = items.map((item) => {
    const identifier = item.system?.identifier || slugOf(item.name);
    const names = [identifier, `${identifier}@${edition}`];
    const [label = type === "weapon" ? "strike" : "none"] =
      Object.entries(allLabels[labels] ?? {}).find(([, listed]) => listed.some((name) => names.includes(name))) ?? [];
    return { identifier, label, verdict: verdictOn(item, identifier) };
  });
  everything.push(...results);
  console.log(`${pack}: ${share(results)}; of its powers, ${share(results.filter(({ label }) => label !== "none"))}`);
  for (const { identifier, label, verdict } of results)
    if (label !== verdict) console.log(`  ${identifier}: labelled ${label}, sorted as ${verdict}`);
}
console.log(
  `In all: ${share(everything)}; of the powers, ${share(everything.filter(({ label }) => label !== "none"))}`,
);
