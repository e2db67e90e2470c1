import { expect, test } from "vitest";
import { encode } from "../../../src/engine/log/entry";
import {
  act,
  askDirectly,
  buttonOf,
  heroes,
  logOf,
  MODULE,
  promptOf,
  requestsBy,
  setSetting,
  sitDown,
  startChase,
  startLongClock,
  tacticOf,
  trackerOf,
  trackerTextOf,
  viewOf,
} from "../support/index.js";

/** Far above what a refusal takes, and far below what the work would. */
const QUICKLY_MS = 3000;
const crowd = (count, traits) => Array.from({ length: count }, (_, index) => ({ name: `Extra ${index}`, ...traits }));

const at = sitDown();

/** Takes either way of refusing: `send` resolves with a reason, and `start` rejects. */
async function expectRefused(attempt, words) {
  const [began, before] = [performance.now(), JSON.stringify(at.table.world.scenes)];
  expect(await attempt().catch(({ message }) => ({ ok: false, reason: message }))).toEqual({
    ok: false,
    reason: expect.stringMatching(words),
  });
  expect(performance.now() - began).toBeLessThan(QUICKLY_MS);
  expect(JSON.stringify(at.table.world.scenes)).toBe(before);
}

test("100 runners of 20 actions each can play, and no more can join", async () => {
  const { gm, player } = at;
  await expectRefused(() => startChase(gm, { prey: crowd(50), hunters: crowd(51) }), /at most 100 runners/);
  await expectRefused(() => startChase(gm, { prey: crowd(1), hunters: crowd(5000) }), /limit is 100/);
  await expectRefused(() => startChase(gm, { prey: crowd(1, { actions: 21 }), hunters: crowd(1) }), /actions.*20/);
  const id = await startLongClock(gm, { prey: heroes(1, { actions: 20 }), hunters: crowd(99, { actions: 20 }) });
  await expectRefused(
    () => act(gm, id, { do: "add", side: "prey", runner: { name: "One more" } }),
    /at most 100 runners/,
  );
  await expectRefused(() => act(gm, id, { do: "edit", runner: "scout", actions: 1e9 }), /actions/);
  await tacticOf(player, "Scout", "Flee").click();
  await expect.poll(() => trackerTextOf(gm)).toContain("Scout runs on");
  expect(await act(gm, id, { do: "endRound" })).toEqual({ ok: true });
  expect(await viewOf(gm, id)).toMatchObject({ round: 2, clock: 4 });
});

test("text of 2,000 characters is kept, and longer text is refused and left in its field", async () => {
  const { table, gm, player } = at;
  const id = await startLongClock(gm);
  const run = (length) => ({ do: "run", by: "scout", text: "x".repeat(length) });
  expect(await act(player, id, run(2000))).toEqual({ ok: true });
  expect(logOf(table, id)[1].facts[0].text).toHaveLength(2000);
  await expectRefused(() => act(player, id, run(2001)), /limit is 2,000/);
  await expectRefused(() => act(gm, id, { do: "edit", runner: "scout", name: "x".repeat(1e6) }), /limit is 2,000/);
  const request = requestsBy(table, "Player1").at(-1);
  const reply = await askDirectly(player, {
    ...request,
    id: undefined,
    body: { ...request.body, command: run(1e6) },
  });
  expect(reply).toMatchObject({ ok: false, reason: { key: "invalid.tooLong" } });

  await tacticOf(player, "Scout", "How to roll").click();
  const field = promptOf(player).getByRole("textbox", { name: "Description" });
  await field.fill("y".repeat(2001));
  await field.press("Enter");
  await expect.poll(() => promptOf(player).getByRole("alert").innerText()).toContain("limit is 2,000");
  expect(await field.inputValue()).toHaveLength(2001);
});

test("a chase takes 2,000 commands, and after that only its end", async () => {
  const { table, gm, player } = at;
  const id = await startLongClock(gm);
  await act(gm, id, { do: "run", by: "scout" });
  let prev = logOf(table, id).at(-1).id;
  const log = {};
  for (let count = 2; count < 2000; count++) {
    const stamp = { prev, request: `request${count}`, user: table.userId("Gamemaster"), at: 0 };
    log[(prev = `entry${count}`)] = encode(stamp, { kind: count % 2 ? "redo" : "undo" });
  }
  await gm.evaluate(
    async ([module, id, log]) => void (await game.scenes.active.setFlag(module, `chases.${id}.log`, log)),
    [MODULE, id, log],
  );
  expect(await act(gm, id, { do: "run", by: "scout" })).toEqual({ ok: true });
  expect(logOf(table, id)).toHaveLength(2001);
  await expectRefused(() => act(gm, id, { do: "run", by: "scout" }), /2,000 commands/);
  await expectRefused(() => act(player, id, { do: "run", by: "scout" }), /2,000 commands/);
  await expectRefused(() => act(gm, id, { do: "undo" }), /2,000 commands/);
  expect(await act(gm, id, { do: "end", outcome: "escaped" })).toEqual({ ok: true });
  await buttonOf(trackerOf(gm), "Save to the journal").waitFor();
});

test.for([
  ["101d6", /can hold 100 dice/],
  ["999999999d6", /can hold 100 dice/],
  ["1d999999", /1,000 sides/],
  ["(99*99)d6", /no clear limit/],
  ["1d6x>0", /no clear limit/],
  ["1d1x", /no clear limit/],
])("a roll of %s is refused", async ([roll, words]) => {
  const { gm, player } = at;
  const profile = {
    id: "huge",
    name: "Huge",
    roll,
    advantage: roll,
    disadvantage: roll,
    bands: [10, 15, 20, 25, 30],
    checks: [{ id: "any", label: "Any", formula: "0", use: "obstacle" }],
  };
  await setSetting(gm, "profiles", [profile]);
  const id = await startLongClock(gm, { dice: "huge" });
  await expectRefused(() => act(player, id, { do: "obstacle", by: "scout" }), words);
});
