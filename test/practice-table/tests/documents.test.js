import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, onTestFinished, test } from "vitest";
import { fixDice, whenReady } from "../../browser/support/index.js";
import { moduleDir, seat } from "./fixture.js";

test("an unlinked token has its own actor, which follows its base and survives a reload", async () => {
  const [, gm] = await seat({}, "Gamemaster");
  const uuid = await gm.evaluate(async () => {
    const { actor, baseActor } = game.scenes.active.tokens.getName("Guard");
    await actor.modifyTokenAttribute("health", -4, true);
    await baseActor.update({ "system.attributes.agility.value": 7 });
    await actor.createEmbeddedDocuments("Item", [{ name: "Net", type: "item" }]);
    return actor.uuid;
  });
  expect(uuid).toMatch(/^Scene\.\w{16}\.Token\.\w{16}\.Actor\.\w{16}$/);
  const read = (id) => {
    const actor = fromUuidSync(id);
    return [actor, game.actors.get(actor.id)].map((one) =>
      [one.system.health.value, one.getRollData().agility, one.items.size].join(),
    );
  };
  expect(await gm.evaluate(read, uuid)).toEqual(["5,7,1", "9,7,0"]);
  await gm.reload();
  await whenReady(gm);
  expect(await gm.evaluate(read, uuid)).toEqual(["5,7,1", "9,7,0"]);
});

test("tokens appear as they are revealed, and the canvas follows the active scene", async () => {
  const [table, gm, player] = await seat({}, "Gamemaster", "Player1");
  await gm.getByRole("button", { name: "Guard" }).first().click();
  await gm.getByRole("button", { name: "Cloaked Figure" }).click({ modifiers: ["Shift"] });
  expect(await gm.evaluate(() => canvas.tokens.controlled.map((token) => token.name))).toEqual([
    "Guard",
    "Cloaked Figure",
  ]);
  await gm.evaluate(() => canvas.tokens.controlled[1].document.update({ hidden: false }));
  await player.getByRole("button", { name: "Token", exact: true }).waitFor();

  const id = await gm.evaluate(
    async () => (await (await canvas.scene.clone({ active: false }, { save: true })).activate()).id,
  );
  await expect.poll(() => player.evaluate(() => canvas.scene.id)).toBe(id);
  expect(table.world.scenes.map((scene) => scene.active)).toEqual([false, true]);
});

test("runs with no canvas and with no scene", async () => {
  const [table, sceneless] = await seat({ scene: false }, "Gamemaster");
  const blind = await table.join("Assistant", { canvas: false });
  const read = () => [canvas.ready, canvas.scene, game.scenes.active, canvas.tokens?.controlled];
  expect(await sceneless.evaluate(read)).toEqual([false, null, undefined, []]);
  expect(await blind.evaluate(read)).toEqual([false, null, undefined, undefined]);
});

async function moduleWithPack() {
  const folder = await mkdtemp(path.join(tmpdir(), "fixture-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(moduleDir, folder, { recursive: true });
  const manifest = JSON.parse(await readFile(path.join(folder, "module.json"), "utf8"));
  manifest.packs = [{ name: "tables", label: "Tables", type: "RollTable", path: "pack" }];
  await writeFile(path.join(folder, "module.json"), JSON.stringify(manifest));
  const _id = "t".repeat(16);
  const results = ["a", "b"].map((name, index) => {
    const id = name.repeat(16);
    return { _id: id, _key: `!tables.results!${_id}.${id}`, name, range: [index + 1, index + 1] };
  });
  await mkdir(path.join(folder, "source"));
  const source = { _id, _key: `!tables!${_id}`, name: "Two", formula: "1d2", replacement: false, results };
  await writeFile(path.join(folder, "source/two.json"), JSON.stringify(source));
  await compilePack(path.join(folder, "source"), path.join(folder, "pack"));
  return folder;
}

test("a pack's table is indexed, locked and never marked; its import is marked", async () => {
  const [table, gm] = await seat({ moduleDir: await moduleWithPack() }, "Gamemaster");
  await fixDice(gm, [2, 2, 2, 1]);
  const outcome = await gm.evaluate(async () => {
    const pack = game.packs.get("fixture.tables");
    const [{ _id, uuid }] = await pack.getIndex();
    const indexOnly = !(fromUuidSync(uuid) instanceof RollTable);
    const packed = await fromUuid(uuid);
    const imported = await game.tables.importFromCompendium(pack, _id);
    const drawn = [];
    for (const one of [packed, imported, imported]) drawn.push((await one.draw()).results[0].name);
    const locked = await packed.update({ name: "X" }).catch((error) => error.message);
    return {
      indexOnly,
      drawn,
      locked,
      marks: [packed, imported].map((one) => one.results.filter((row) => row.drawn).length),
    };
  });
  expect(outcome).toEqual({
    indexOnly: true,
    drawn: ["b", "b", "a"],
    locked: expect.stringContaining("locked"),
    marks: [0, 2],
  });
  expect((await fetch(`${table.url}/modules/fixture/pack/CURRENT`)).status).toBe(403);
});
