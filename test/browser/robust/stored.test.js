import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scenarios } from "../../fixtures/scenario-matcher.js";
import {
  act,
  buttonOf,
  chasesOn,
  chooseFromMore,
  endChases,
  expectCommands,
  expectNotices,
  heroes,
  joinAsWriter,
  logOf,
  messagesOf,
  MODULE,
  noticesOf,
  openTable,
  promptOf,
  reload,
  runningChases,
  sitAlone,
  startChase,
  startLongClock,
  storedOf,
  tacticOf,
  trackerTextOf,
  viewOf,
  windowOf,
} from "../support/index.js";

const RUN = { do: "run", by: "scout" };
const archiveOf = (gm) => windowOf(gm, "Past chases");
const open = (page, id) => page.evaluate(([module, id]) => game.modules.get(module).api.open(id), [MODULE, id]);
const writeChases = (gm, chases) =>
  gm.evaluate(
    async ([module, chases]) => void (await game.scenes.active.setFlag(module, "chases", chases)),
    [MODULE, chases],
  );

async function confirmDeletion(gm, within, label = /^\W*Delete$/) {
  await buttonOf(within, label).first().click();
  await buttonOf(promptOf(gm), "Delete").click();
  await promptOf(gm).waitFor({ state: "detached" });
}

test.for(["market", "temple"])("the chase %s survives a reload at every step", async (name) => {
  const table = await openTable();
  onTestFinished(table.close);
  const gm = await joinAsWriter(table, "Gamemaster", { canvas: false });
  const { start, steps } = scenarios.find((scenario) => scenario.name === name);
  const id = await startChase(gm, start);
  for (const step of steps) {
    expect((await act(gm, id, step.send)).ok).toBe(!step.refused);
    if (step.refused) continue;
    const [view, text] = [await viewOf(gm, id), await trackerTextOf(gm)];
    await reload(gm);
    if (view.status !== "running") await open(gm, id);
    expect(await viewOf(gm, id)).toEqual(view);
    await expect.poll(() => trackerTextOf(gm)).toBe(text);
  }
  await expectCommands(table, id, steps.filter(({ refused }) => !refused).length);
});

test("a cleared chat log loses nothing, and stays clear", async () => {
  const { table, gm, player } = await sitAlone();
  const id = await startLongClock(gm);
  await act(player, id, RUN);
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  await reload(gm);
  for (const command of [{ do: "undo" }, { do: "redo" }, RUN]) expect(await act(gm, id, command)).toEqual({ ok: true });
  await expect.poll(async () => (await viewOf(player, id)).score.prey).toBe(2);
  expect(messagesOf(table, id)).toHaveLength(1);
});

test("a chase goes on while the GM views or activates another scene, or has no canvas, or an actor is deleted", async () => {
  const { table, gm, player } = await sitAlone({ generation: 13 });
  const id = await startLongClock(gm);
  await gm.evaluate(async () => void (await (await Scene.create({ name: "Cellar" })).view()));
  await tacticOf(player, "Scout", "Flee").click();
  await expectCommands(table, id, 1);
  await gm.evaluate(async () => void (await game.scenes.getName("Cellar").activate()));
  await tacticOf(player, "Scout", "Flee").click();
  await expectCommands(table, id, 2);
  const blind = await joinAsWriter(table, "Assistant", { canvas: false });
  await blind.evaluate(async () => void (await game.actors.getName("Scout").delete()));
  await tacticOf(player, "Scout", "Block the way").click();
  await expectCommands(table, id, 3);
  for (const page of [gm, blind])
    await expect.poll(() => trackerTextOf(page)).toMatch(/Scout (creates|tries to create)/);
  expect(table.world.scenes.map((scene) => Object.keys(chasesOn(scene)))).toEqual([[id], []]);
});

test("runners keep their own tokens: unlinked ones roll as themselves, and overtaking swaps nobody", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  const tokens = await gm.evaluate(async (module) => {
    const checks = [{ id: "agility", label: "Agility", formula: "@agility", use: "run" }];
    const dice = { roll: "1d20", advantage: "2d20kh", disadvantage: "2d20kl" };
    await game.settings.set(module, "profiles", [
      { id: "own", name: "Own", ...dice, bands: [10, 15, 20, 25, 30], checks },
    ]);
    const guards = game.scenes.active.tokens.filter(({ name }) => name === "Guard").slice(0, 2);
    await guards[1].actor.update({ "system.attributes.agility.value": 40 });
    return guards.map(({ uuid }) => uuid);
  }, MODULE);
  const hunters = tokens.map((token, index) => ({ id: `guard${index}`, token }));
  const id = await startChase(gm, { rules: "distance", dice: "own", gap: 90, prey: heroes(1), hunters });
  await act(gm, id, { do: "place", runner: "guard1", gap: -1 });
  await act(gm, id, { do: "draw", obstacle: { name: "A fence", hide: false } });
  await act(gm, id, { do: "answerFor", who: "everyone" });
  const answers = logOf(table, id)
    .at(-1)
    .facts.filter(({ is }) => is === "answered");
  expect(answers.map(({ by, rolls }) => [by, rolls.total.bonus])).toEqual([
    ["scout", 3],
    ["guard0", 1],
    ["guard1", 40],
  ]);
  const gaps = (await viewOf(gm, id)).runners.map(({ id, gap }) => [id, Math.sign(gap)]);
  expect(Object.fromEntries(gaps)).toEqual({ scout: 1, guard0: -1, guard1: 0 });
});

test("a duplicated or imported scene drives no token of the original, and its chase can be taken over", async () => {
  const { table, gm, player } = await sitAlone();
  const id = await startLongClock(gm, { hunters: [{ id: "captain", token: "Captain" }] });
  const followTokens = async () => {
    await chooseFromMore(gm, "Move tokens");
    await buttonOf(promptOf(gm), "Along a straight line").click();
  };
  const places = (index) => JSON.stringify(table.world.scenes[index].tokens.map(({ x, y }) => [x, y]));
  const atFirst = places(0);
  await followTokens();
  await expect.poll(() => places(0)).not.toBe(atFirst);
  await gm.evaluate(async () => {
    const original = game.scenes.active;
    await original.clone({ name: "Copy", active: false }, { save: true });
    await Scene.create({ ...JSON.parse(JSON.stringify(original)), name: "Import", active: false });
  });
  expect(await runningChases(gm)).toEqual([id]);
  const copies = JSON.stringify(table.world.scenes.slice(1));
  await act(player, id, RUN);
  await act(gm, id, { do: "adjust", clock: 9 });
  await endChases(gm);
  expect(JSON.stringify(table.world.scenes.slice(1))).toBe(copies);

  await chooseFromMore(gm, "Past chases");
  const [original, copied] = [JSON.stringify(table.world.scenes[0]), places(1)];
  await buttonOf(archiveOf(gm), "Use on this scene").first().click();
  await expect.poll(() => runningChases(player)).toHaveLength(1);
  await buttonOf(archiveOf(gm), "Close").press("Enter");
  const [adopted] = await runningChases(player);
  expect(await act(player, adopted, RUN)).toEqual({ ok: true });
  await act(gm, adopted, { do: "adjust", clock: 2 });
  await followTokens();
  await expect.poll(() => places(1)).not.toBe(copied);
  expect(Object.keys(chasesOn(table.world.scenes[1]))).toEqual([adopted]);
  expect(JSON.stringify(table.world.scenes[0])).toBe(original);
});

test.for([13, 14])(
  "damaged and newer chases are reported and left alone, to download or discard (v%i)",
  async (generation) => {
    const { table, gm, player } = await sitAlone({ generation });
    const id = await startLongClock(gm);
    for (let count = 0; count < 2; count++) await act(player, id, RUN);
    const sound = structuredClone(storedOf(table, id));
    const [start, middle, last] = Object.entries(sound.log);
    const withLog = (...entries) => ({ ...sound, log: Object.fromEntries(entries) });
    await writeChases(gm, { [id]: { log: { [middle[0]]: middle[1].slice(0, 30) } } });
    await expectNotices(gm).toMatch(/cannot be read, and has been left untouched/);
    await expect.poll(() => trackerTextOf(player)).toContain("This chase cannot be read");
    await writeChases(gm, {
      newer: { ...sound, format: 99, novelty: true },
      holed: withLog(start, last),
      headless: withLog(),
      scrap: "scrap",
    });
    const damaged = structuredClone(chasesOn(table.world.scenes[0]));

    await reload(gm);
    await expectNotices(gm).toMatch(/newer version of Chase Tracker \(format 99\)/);
    await expectNotices(gm).toMatch(/Part of its log is missing/);
    expect(await noticesOf(gm)).toHaveLength(5);
    const fresh = await startLongClock(gm);
    expect(await act(gm, fresh, RUN)).toEqual({ ok: true });
    expect(chasesOn(table.world.scenes[0])).toEqual({ ...damaged, [fresh]: expect.anything() });

    await chooseFromMore(gm, "Past chases");
    const [download] = await Promise.all([
      gm.waitForEvent("download"),
      buttonOf(archiveOf(gm), "Download").nth(1).click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(damaged.newer);
    for (let count = 0; count < 5; count++) await confirmDeletion(gm, archiveOf(gm));
    expect(Object.keys(chasesOn(table.world.scenes[0]))).toEqual([fresh]);

    await writeChases(gm, ["not", "chases"]);
    await expect(startLongClock(gm)).rejects.toThrow("cannot be read");
    expect(chasesOn(table.world.scenes[0])).toEqual(["not", "chases"]);
    await confirmDeletion(gm, archiveOf(gm));
    expect(await runningChases(gm)).toEqual([]);
    expect(await startLongClock(gm)).toEqual(expect.any(String));
  },
);

test("the GM sees ended chases, with their dates, and can reopen or delete them", async () => {
  const { table, gm, player } = await sitAlone();
  const ended = [];
  for (const name of ["First", "Second", "Third"]) {
    ended.push(await startLongClock(gm, { name }));
    await endChases(gm);
  }
  const running = await startLongClock(gm, { name: "Fourth" });
  await chooseFromMore(gm, "Past chases");
  const dateOf = (id) => new Date(logOf(table, id)[0].at);
  expect(Math.abs(dateOf(ended[0]) - Date.now())).toBeLessThan(120_000);
  await expect
    .poll(() => archiveOf(gm).innerText())
    .toContain(
      `First: Hound after Scout, on "Market Street" (${dateOf(ended[0]).toLocaleDateString("en", { dateStyle: "medium" })}`,
    );
  expect(await archiveOf(gm).innerText()).not.toContain("Fourth");
  await buttonOf(archiveOf(gm), "Open").nth(1).click();
  await expect.poll(() => trackerTextOf(gm)).toContain("broken off");
  // The tracker now lies over the list.
  await chooseFromMore(gm, "Past chases");

  await buttonOf(archiveOf(gm), /^\W*Delete$/)
    .first()
    .click();
  await buttonOf(promptOf(gm), "Cancel").click();
  await promptOf(gm).waitFor({ state: "detached" });
  await confirmDeletion(gm, archiveOf(gm));
  expect(Object.keys(chasesOn(table.world.scenes[0]))).toEqual([...ended.slice(1), running]);

  await open(player, ended[1]);
  table.disconnect("Player1");
  await confirmDeletion(gm, archiveOf(gm), "Delete all ended");
  expect(Object.keys(chasesOn(table.world.scenes[0]))).toEqual([running]);
  table.reconnect("Player1");
  await expect.poll(() => trackerTextOf(player)).not.toContain("Second");
  await reload(gm);
  await gm.evaluate(async () => void (await game.scenes.active.delete()));
  await expect.poll(() => runningChases(player)).toEqual([]);
});
