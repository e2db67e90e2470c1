import { expect, test } from "vitest";
import { seat } from "./fixture.js";

test("a table's rows are written, checked, found and edited, and a picture is picked", async () => {
  // The module itself is seated, since the fixture has no packs.
  const [, gm] = await seat({ moduleDir: undefined }, "Gamemaster");
  const packed = await gm.evaluate(async () => {
    const [table] = await game.packs.find(({ documentName }) => documentName === "RollTable").getDocuments();
    return (await fromUuid(table.results.contents[0].uuid)).uuid;
  });
  expect(packed).toMatch(/^Compendium\..+\.TableResult\.\w{16}$/);
  const made = await gm.evaluate(async () => {
    const heard = [];
    for (const action of ["create", "update", "delete"]) Hooks.on(`${action}TableResult`, () => heard.push(action));
    const results = [{ name: "Canal", range: [1, 1], flags: { world: { points: 3 } } }];
    const table = await RollTable.create({ name: "Route", results });
    const [row] = await table.createEmbeddedDocuments("TableResult", [{ range: [2, 2] }]);
    const blank = row.toObject();
    await table.updateEmbeddedDocuments("TableResult", [{ _id: row.id, img: "icons/svg/book.svg" }]);
    const refusals = [];
    for (const bad of [{ img: "notes.txt" }, { range: [2, 1] }, { range: [1.5, 2] }, { weight: 0 }])
      await row.update(bad).catch(({ message }) => refusals.push(message.split(": ")[1].split(" ")[0]));
    const isFound = (await fromUuid(row.uuid)) === row;
    await table.deleteEmbeddedDocuments("TableResult", [row.id]);
    await table.sheet.render(true);
    return { heard, blank, refusals, isFound };
  });
  expect(made).toMatchObject({
    heard: ["create", "update", "delete"],
    blank: { type: "text", name: "", img: null, weight: 1, drawn: false },
    refusals: ["img", "range", "range", "weight"],
    isFound: true,
  });

  await gm.getByRole("button", { name: "Open Result Config" }).click();
  await gm.getByLabel("Result Name").fill("Wide canal");
  await gm.getByLabel("Description").fill('<b>Deep</b> water<p class="ways">Swim</p>');
  await gm.getByRole("button", { name: "Update Table Result" }).click();
  await gm.getByText("Wide canal").waitFor();
  expect(await gm.evaluate(() => game.tables.getName("Route").results.contents[0].toObject())).toMatchObject({
    description: '<p><strong>Deep</strong> water</p><p class="ways">Swim</p>',
    flags: { world: { points: 3 } },
  });

  const register = () => game.settings.register("world", "draft", { scope: "client", type: Object, default: {} });
  await gm.evaluate(register);
  await gm.evaluate(async () => {
    const callback = (img) => game.settings.set("world", "draft", { [game.world.id]: { img } });
    await new foundry.applications.apps.FilePicker.implementation({ type: "image", current: "", callback }).browse();
  });
  await gm.getByRole("button", { name: "book.svg" }).click();
  await gm.reload();
  await gm.waitForFunction(() => game.ready);
  await gm.evaluate(register);
  const draft = await gm.evaluate(() => game.settings.get("world", "draft"));
  expect(draft).toEqual({ practice: { img: "icons/svg/book.svg" } });
});
