// The contract for a licensed Foundry, held against the practice table, so that the two cannot drift apart.
import { execFile } from "node:child_process";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startJoinPage } from "../../practice-table/server/join.js";
import { openTable, startChase } from "../support/index.js";

import { PLAYS } from "./plays.js";
import { PROBES } from "./probes/index.js";
import { UNKNOWNS } from "./probes/unknowns.js";

/** Nothing is inherited that could point the runner at a real Foundry. */
function run(settings) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("FOUNDRY_"));
  const env = { ...Object.fromEntries(inherited), ...settings };
  return new Promise((resolve) =>
    execFile(process.execPath, [path.join(import.meta.dirname, "run.js")], { env }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    ),
  );
}

async function openWorld(world, options) {
  const table = await openTable(world);
  const door = await startJoinPage(table, options);
  onTestFinished(door.close);
  onTestFinished(table.close);
  return { table, FOUNDRY_URL: door.url };
}

test("without FOUNDRY_URL it fails, and says what to set", async () => {
  expect(await run({})).toEqual({ code: 1, output: expect.stringContaining("FOUNDRY_URL is not set") });
});

const KINDS = ["scenes", "actors", "messages", "tables", "journal", "combats"];
const contentsOf = ({ world }) => structuredClone(KINDS.map((name) => world[name]));
/** The report's rows, as `{ name: result }`. */
const resultsIn = (output) =>
  Object.fromEntries(
    [...output.matchAll(/^\| (.+?) \| (held|failed|not tried) \|/gm)].map(([, name, result]) => [name, result]),
  );
const allHeld = (checks, but) => ({ ...Object.fromEntries(checks.map(({ name }) => [name, "held"])), ...but });
const only = (checks) => checks.map(({ name }) => `^${name}$`).join("|");
const A_LONG_RUN = { timeout: 400_000 };

test("on v14 every probe holds, all is played, and the world is left as it was", A_LONG_RUN, async () => {
  const { table, FOUNDRY_URL } = await openWorld(
    { system: "dnd5e", midiQol: true, prefix: "/vtt" },
    { passwords: { Gamemaster: "lantern", Player3: "rope" } },
  );
  const before = contentsOf(table);
  const { code, output } = await run({
    FOUNDRY_URL,
    FOUNDRY_GM_PASSWORD: "lantern",
    FOUNDRY_PLAYER2: "Player3",
    FOUNDRY_PLAYER2_PASSWORD: "rope",
  });
  const others = { "No errors": "held", "Dice So Nice lets a throw be changed": "not tried" };
  expect(resultsIn(output), output).toEqual(allHeld([...PROBES, ...PLAYS], others));
  expect(output).toMatch(/Foundry 14\.\d+, dnd5e 5\.3\.\d+\. Modules: chase-tracker [\d.]+, midi-qol 13/);
  expect(code).toBe(0);
  expect(contentsOf(table)).toEqual(before);
  expect(table.world.settings.find(({ key }) => key.endsWith("lastSetup")).value).toBe("{}");
});

test("on v13, the other answers to the unknowns fail their probes and no others", A_LONG_RUN, async () => {
  const unknowns = {
    flagOrder: "reversed",
    readsAfterReconnection: "refused",
    takenId: "replaces",
    unviewedMoves: "refused",
  };
  const { FOUNDRY_URL } = await openWorld({ generation: 13, system: "pf2e", diceSoNice: "on", unknowns });
  const checks = [...PROBES, ...PLAYS.slice(-2)];
  const { code, output } = await run({ FOUNDRY_URL, FOUNDRY_ONLY: only(checks) });
  const failed = Object.fromEntries(UNKNOWNS.map(({ name }) => [name, "failed"]));
  const untried = { "midi-qol comes after us": "not tried", "A detached window works": "not tried" };
  expect(resultsIn(output), output).toEqual(allHeld(checks, { ...failed, ...untried }));
  expect([code, output.match(/The module copes/g).length]).toEqual([0, 4]);
});

test.for(["lostAtFirst", "empty"])("so does a read that is %s", async (readsAfterReconnection) => {
  const { FOUNDRY_URL } = await openWorld({ unknowns: { readsAfterReconnection } });
  const { output } = await run({ FOUNDRY_URL, FOUNDRY_ONLY: "reconnection" });
  expect(resultsIn(output)).toEqual({ "Reads are answered after a reconnection": "failed" });
});

test("after a failure it goes on, says what that means, removes what it made, and fails", async () => {
  const { table, FOUNDRY_URL } = await openWorld();
  const before = contentsOf(table);
  table.failNext("TableResult", "update");
  const { code, output } = await run({ FOUNDRY_URL, FOUNDRY_ONLY: "Rows keep|journal keeps|A power" });
  expect(resultsIn(output)).toEqual({
    "Rows keep their ids": "failed",
    "A journal keeps its ids and its HTML": "held",
    "A power": "not tried",
  });
  expect(output).toMatch(/could not update the TableResult.*So: A route is not saved/);
  expect([code, contentsOf(table)]).toEqual([1, before]);
});

test("it joins by a typed name too, and leaves a world alone in which a chase is running", async () => {
  const { table, FOUNDRY_URL } = await openWorld({}, { typedName: true });
  await startChase(await table.join("Assistant"), { prey: [{ name: "Thief" }], hunters: [{ name: "Watch" }] });
  expect(await run({ FOUNDRY_URL })).toEqual({ code: 1, output: "A chase is running in this world. End it first.\n" });
  expect(table.world.scenes).toHaveLength(1);
});
