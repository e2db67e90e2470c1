import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { closeBrowser, sharedBrowser } from "../browser/support/browser.js";
import { PLAYER_LIMIT, playerSizeOf } from "../tools/player-size.js";
import { measureCost } from "./cost.js";
import { measureHeavy, measureLongTurns } from "./heavy.js";
import { measureLatency } from "./latency.js";
import { measureNpcTurns } from "./npcs.js";
import { measureRepaints } from "./repaints.js";
import { measureStartUp } from "./start-up.js";

const FRAME_MS = 16;
const ms = (value) => `${value.toFixed(1)} ms`;
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const times = (value, base) => `${(value / base).toFixed(2)} times`;

const dist = new URL("../../dist/", import.meta.url);
const size = playerSizeOf(
  Object.fromEntries(readdirSync(dist).map((name) => [`dist/${name}`, readFileSync(new URL(name, dist))])),
);
const { early, late, crowded } = await measureCost();
const heavy = await measureHeavy();
const [shortTurn, longTurn] = await measureLongTurns();
const [fewNpcs, manyNpcs] = await measureNpcTurns();
const startUp = await measureStartUp();
const latency = await measureLatency();
const { sender, others, unrelated, left } = await measureRepaints();
const browser = (await sharedBrowser()).version();
await closeBrowser();

const largestCard = Math.max(...[...heavy, longTurn].map(({ card }) => card));
const rows = [
  ["What a player's tab loads, gzipped", kB(size), "200 kB", size <= PLAYER_LIMIT],
  [
    "Bytes written for an action",
    `${early.bytes} at command 10, ${late.bytes} at command 1,000`,
    "4 kB, not growing",
    late.bytes <= Math.min(4000, early.bytes * 1.02),
  ],
  [
    "From a click to another player's repaint",
    `${ms(latency.module)}, ${times(latency.module, latency.floor)} the floor of ${ms(latency.floor)}`,
    "1.15 times",
    latency.module <= 1.15 * latency.floor,
  ],
  [
    "Own time at command 1,000",
    `${ms(late.ms)}, ${times(late.ms, early.ms)} the ${ms(early.ms)} at command 10`,
    "1.25 times",
    late.ms <= 1.25 * early.ms,
  ],
  [
    "Own time with 50 runners",
    `${ms(crowded.ms)}, ${times(crowded.ms, early.ms)} the ${ms(early.ms)} with 5 (a frame is ${FRAME_MS} ms)`,
    "2 times",
    crowded.ms <= 2 * early.ms,
  ],
  [
    "Starting up with 200 past chases",
    `${ms(startUp.on)}, ${times(startUp.on, startUp.off)} the ${ms(startUp.off)} with the module off`,
    "1.5 times",
    startUp.on <= 1.5 * startUp.off,
  ],
  ...heavy.map(({ name, ms: cost, ordinary }) => [
    name,
    `${ms(cost)}, ${times(cost, ordinary)} the ordinary ${ms(ordinary)}`,
    "10 times",
    cost <= 10 * ordinary,
  ]),
  [
    "Ending a turn of 1,980 rolls",
    `${ms(longTurn.ms)}, ${times(longTurn.ms / longTurn.rolls, shortTurn.ms / shortTurn.rolls)} as much a roll as the ${ms(shortTurn.ms)} for 500`,
    "1.25 times",
    longTurn.ms / longTurn.rolls <= (1.25 * shortTurn.ms) / shortTurn.rolls,
  ],
  [
    "Play NPCs with 100 runners",
    `${ms(manyNpcs.ms)}, ${times(manyNpcs.ms, fewNpcs.ms)} the ${ms(fewNpcs.ms)} with 10`,
    "12.5 times",
    manyNpcs.ms <= 12.5 * fewNpcs.ms,
  ],
  [
    "Bytes that it writes",
    `${kB(manyNpcs.bytes)}, ${times(manyNpcs.bytes, fewNpcs.bytes)} the ${kB(fewNpcs.bytes)} with 10`,
    "12.5 times",
    manyNpcs.bytes <= 12.5 * fewNpcs.bytes,
  ],
  ["The largest card of those", kB(largestCard), "100 kB", largestCard <= 100_000],
  [
    "Repaints for a command",
    `${sender} on the sender, ${others.join(" and ")} on the others, ${unrelated} for an unrelated update`,
    "2, 1 and 0",
    sender <= 2 && others.every((count) => count === 1) && unrelated === 0,
  ],
  [
    "Left after 100 openings",
    Object.entries(left)
      .map(([kind, count]) => `${count} ${kind}`)
      .join(", "),
    "none",
    Object.values(left).every((count) => count <= 0),
  ],
];

const table = [
  ["", "Measured", "At most", "Holds"],
  ["---", "---", "---", "---"],
  ...rows.map(([name, measured, limit, holds]) => [name, measured, limit, holds ? "yes" : "NO"]),
];
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
for (const row of table) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${browser}`);
if (rows.some(([, , , holds]) => !holds)) process.exitCode = 1;
