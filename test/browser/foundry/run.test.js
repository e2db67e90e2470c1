// The runner for a licensed Foundry, tried on the practice table.
import { execFile } from "node:child_process";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startJoinPage } from "../../practice-table/server/join.js";
import { openTable, startChase } from "../support/index.js";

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

async function openWorld(options) {
  const table = await openTable();
  const door = await startJoinPage(table, options);
  onTestFinished(door.close);
  onTestFinished(table.close);
  return { table, FOUNDRY_URL: door.url };
}

test("without FOUNDRY_URL it fails, and says what to set", async () => {
  expect(await run({})).toEqual({ code: 1, output: expect.stringContaining("FOUNDRY_URL is not set") });
});

test("it joins, plays both chases, and leaves the world as it was", { timeout: 400_000 }, async () => {
  const { table, FOUNDRY_URL } = await openWorld({ passwords: { Gamemaster: "lantern", Player3: "rope" } });
  const contents = () => structuredClone(["scenes", "actors", "messages", "tables"].map((name) => table.world[name]));
  const before = contents();
  const { code, output } = await run({
    FOUNDRY_URL,
    FOUNDRY_GM_PASSWORD: "lantern",
    FOUNDRY_PLAYER2: "Player3",
    FOUNDRY_PLAYER2_PASSWORD: "rope",
  });
  expect(output).toMatch(/A clock chase was played to its end.*\nA distance chase was played to its end/);
  expect(code).toBe(0);
  expect(table.writes.some(({ type }) => type === "ChatMessage")).toBe(true);
  expect(contents()).toEqual(before);
  expect(table.world.settings.find(({ key }) => key.endsWith("lastSetup")).value).toBe("{}");
});

test("it joins by a typed name too, and leaves a world alone in which a chase is running", async () => {
  const { table, FOUNDRY_URL } = await openWorld({ typedName: true });
  await startChase(await table.join("Assistant"), { prey: [{ name: "Thief" }], hunters: [{ name: "Watch" }] });
  expect(await run({ FOUNDRY_URL })).toEqual({ code: 1, output: "A chase is running in this world. End it first.\n" });
  expect(table.world.scenes).toHaveLength(1);
});
