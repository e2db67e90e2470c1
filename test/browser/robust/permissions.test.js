import { afterAll, beforeAll, expect, test } from "vitest";
import {
  act,
  askDirectly,
  barOf,
  CHANNEL,
  endChases,
  fixDice,
  heroes,
  joinAsWriter,
  logOf,
  openTable,
  requestsBy,
  setSetting,
  startChase,
  startLongClock,
  storedOf,
  trackerOf,
  viewOf,
} from "../support/index.js";

let table, gm, player, other, id, genuine;

beforeAll(async () => {
  table = await openTable({ generation: 13 });
  gm = await joinAsWriter(table, "Gamemaster");
  [player, other] = await Promise.all(["Player1", "Player2"].map((name) => table.join(name)));
  id = await startLongClock(gm, { prey: heroes(2, { actions: 20 }) });
  await fixDice(player, [4]);
  await act(player, id, { do: "obstacle", by: "scout" });
  genuine = { ...requestsBy(table, "Player1")[0], id: undefined };
});
afterAll(() => table.close());

/** Goes round the sender's own checks, so that only the writer can refuse. */
const ask = (body, page = player) => askDirectly(page, { ...genuine, body: { ...genuine.body, ...body } });

async function expectRefused(asking, key) {
  const before = JSON.stringify(table.world.scenes);
  expect(await asking()).toMatchObject({ ok: false, reason: { key: expect.stringMatching(key) } });
  expect(JSON.stringify(table.world.scenes)).toBe(before);
}

test("a well-formed request on the channel is accepted, and is booked to the sender that the server names", async () => {
  expect(await ask({ user: table.userId("Gamemaster") })).toEqual({ ok: true });
  expect(logOf(table, id).at(-1).user).toBe(table.userId("Player1"));
});

test("a player's window offers their own runner and none of the GM's controls", async () => {
  await barOf(player, "Scout").waitFor();
  expect(await barOf(player, "Mage").count()).toBe(0);
  const rulings = { name: /Undo|Redo|More|End round|End turn|Mask|Rulings|Act or rule/ };
  expect(await trackerOf(player).getByRole("button", rulings).count()).toBe(0);
  expect(await trackerOf(gm).getByRole("button", rulings).count()).toBeGreaterThan(5);
});

test.for([
  [{ do: "run", by: "mage" }, "notYours"],
  [{ do: "run", by: "hound" }, "notYours"],
  [{ do: "ask", action: { do: "obstacle", by: "mage" } }, "notYours"],
  [{ do: "fate", by: "mage" }, "notYours"],
  [{ do: "endRound" }, "gmOnly"],
  [{ do: "adjust", clock: 12 }, "gmOnly"],
  [{ do: "stall", runner: "hound" }, "gmOnly", ""],
  [{ do: "run", by: "scout", free: true }, "gmOnly"],
  [{ do: "obstacle", by: "scout", waive: true }, "gmOnly"],
  [{ do: "undo" }, "gmOnly", ""],
  [{ do: "out", runner: "hound" }, "gmOnly", ""],
  [{ do: "edit", runner: "scout", actions: 20 }, "gmOnly", ""],
  [{ do: "end", outcome: "escaped" }, "gmOnly", ""],
  [{ do: "obstacle", by: "scout", total: 30 }, "noTyping"],
  [{ do: "obstacle", by: "scout", bonus: 30 }, "noTyping"],
  [{ do: "attack", by: "scout", against: 0 }, "noTyping"],
  [{ do: "reroll", by: "scout", total: 30 }, "noTyping"],
])("the writer refuses a player's %j", async ([command, key, moment = genuine.body.moment]) => {
  await expectRefused(() => ask({ command, moment }), key);
  expect(await act(player, id, command)).toMatchObject({ ok: false });
});

test("naming the GM in the payload, or after it, gives a player no rights", async () => {
  const claims = Object.fromEntries(["user", "userId", "sender"].map((field) => [field, table.userId("Gamemaster")]));
  const undo = { ...genuine, ...claims, body: { ...genuine.body, ...claims, command: { do: "undo" }, moment: "" } };
  await expectRefused(() => askDirectly(player, undo), "gmOnly");
  const request = { ...undo, id: "withAnExtraArg00" };
  await expectRefused(async () => {
    await player.evaluate(
      ([channel, ...sent]) => void game.socket.emit(channel, ...sent),
      [CHANNEL, request, claims.user],
    );
    return askDirectly(player, request);
  }, "gmOnly");
});

test("a player cannot start a chase", async () => {
  const { body } = requestsBy(table, "Gamemaster")[0];
  await expectRefused(() => askDirectly(player, { ...genuine, body }), "gmOnly");
  await expect(startChase(player, { prey: heroes(1), hunters: [{ name: "Hound" }] })).rejects.toThrow("Only the GM");
});

test("a player's answer to another's request is ignored", async () => {
  await other.evaluate((channel) => {
    const reply = { ok: false, reason: { key: "refusal.ended" } };
    game.socket.once(channel, ({ id, to }) => game.socket.emit(channel, { type: "reply", id, from: to, reply }));
  }, CHANNEL);
  table.delay("Gamemaster", 300);
  expect(await act(player, id, { do: "run", by: "scout" })).toEqual({ ok: true });
  table.delay("Gamemaster", 0);
  expect(table.relayed.filter(({ user }) => user === "Player2")).toHaveLength(1);
});

test.for([
  { op: "wipe" },
  { mode: "loud" },
  { chase: 7 },
  { chase: "__proto__" },
  { moment: null },
  { rolls: "six" },
  { rolls: Array(21).fill({}) },
  { command: null },
  { command: [] },
  { command: { do: "constructor" } },
  { command: { do: "run" } },
  { command: { do: "run", by: "__proto__" } },
  { command: { do: "run", by: "scout", extra: 1 } },
  { command: { do: "run", by: "scout", text: { html: "<b>" } } },
  { command: { do: "obstacle", by: "scout", check: "toString" } },
  { command: { do: "obstacle", by: "scout", from: { total: "noSuchMessage000" } } },
  { command: { do: "dash", by: "scout" } },
])("a malformed request is refused with its cause: %j", async (body) => {
  await expectRefused(() => ask(body), /^invalid\.|^refusal\.(noSuch|notARoll|notInClock)/);
});

test("rolls that are missing, of another formula or not made of numbers are refused, and damage nothing", async () => {
  const [roll] = genuine.body.rolls;
  const showing = (results) => ({ ...roll, terms: [{ ...roll.terms[0], results }] });
  const broken = [
    [],
    [null],
    [{}],
    [{ ...roll, formula: "1d6x + 30" }],
    [{ ...roll, total: "6" }],
    [{ ...roll, total: 1e308 }],
    [{ ...roll, class: "Object" }],
    [showing([{ result: "<b>" }])],
    [showing([{}])],
    [showing(Array(5000).fill({ result: 3 }))],
  ];
  for (const rolls of broken) await expectRefused(() => ask({ rolls }), /rollChanged|^invalid\./);
  expect((await viewOf(other, id)).status).toBe("running");
});

test("what is not a request at all is ignored", async () => {
  const before = structuredClone(storedOf(table, id));
  const noise = [
    null,
    7,
    "request",
    [],
    {},
    { type: "request" },
    { ...genuine, id: "a.b" },
    { type: "reply", id: "x" },
  ];
  await player.evaluate(([channel, all]) => all.forEach((one) => game.socket.emit(channel, one)), [CHANNEL, noise]);
  await expectRefused(() => ask({ command: null }), /^invalid\./);
  expect(storedOf(table, id)).toEqual(before);
});

test("a player may type totals and bonuses once the GM allows it, or when the dice are typed", async () => {
  const allow = (value) => setSetting(gm, "playersType", value);
  await allow(true);
  await expect.poll(() => act(player, id, { do: "obstacle", by: "scout", total: 9 })).toEqual({ ok: true });
  expect(await act(player, id, { do: "obstacle", by: "scout", bonus: 2 })).toEqual({ ok: true });
  await allow(false);
  await endChases(gm);
  const typed = await startChase(gm, { dice: "typed", prey: heroes(2), hunters: [{ name: "Hound" }] });
  await act(gm, typed, { do: "initiative", prey: 5, hunters: 1 });
  await expect(act(player, typed, { do: "obstacle", by: "scout", total: 9 })).resolves.toEqual({ ok: true });
  expect(await act(player, typed, { do: "obstacle", by: "mage", total: 9 })).toMatchObject({ ok: false });
});
