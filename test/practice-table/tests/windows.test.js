import { expect, test } from "vitest";
import { accessibilityProblems, openSidebarTab, sendChat } from "../../browser/support/index.js";
import { seat, seen } from "./fixture.js";

test("a window renders, acts, submits, keeps its focus, moves, takes drops and closes", async () => {
  const [, gm] = await seat({}, "Gamemaster");
  await gm.keyboard.press("Alt+KeyC");
  await gm.getByRole("button", { name: "Add" }).click();
  const count = gm.getByText("Count: 1");
  expect(await count.evaluate((node) => getComputedStyle(node).fontSize)).toBe("21px");

  await gm.getByLabel("Step").fill("4");
  await gm.getByLabel("Step").blur();
  expect(await seen(gm, "forms")).toEqual([{ "step.size": 4 }]);
  await gm.getByLabel("Step").focus();
  await gm.evaluate(() => foundry.applications.instances.get("counter").render());
  expect(await gm.evaluate(() => [document.activeElement.name, document.activeElement.value])).toEqual([
    "step.size",
    "1",
  ]);

  const frame = gm.locator("#counter");
  const drag = async (x, y) => {
    await gm.mouse.move(x, y);
    await gm.mouse.down();
    await gm.mouse.move(x + 40, y);
    await gm.mouse.up();
  };
  const { x, y, width, height } = await frame.boundingBox();
  await drag(x + width - 5, y + height - 5);
  await drag(x + 100, y + 15);
  expect(await frame.boundingBox()).toMatchObject({ x: x + 40, width: width + 40 });

  await openSidebarTab(gm, "actors");
  await gm.locator(".directory-item.entry", { hasText: "Captain" }).dragTo(frame);
  await gm.getByText("City Watch").dragTo(frame);
  expect((await seen(gm, "drops")).map((drop) => drop.type)).toEqual(["Actor", "Folder"]);

  await gm.getByRole("button", { name: "Close Window" }).click();
  await frame.waitFor({ state: "detached" });
  expect((await seen(gm, "hooks")).slice(-2)).toEqual(["renderCounter", "closeCounter"]);
});

test("a part has one root, `state` is taken, and only core's helpers exist", async () => {
  const [, gm] = await seat({}, "Gamemaster");
  const errors = await gm.evaluate(() => {
    const { Counter } = game.modules.get("fixture").api;
    class Broken extends Counter {
      static PARTS = { body: { template: "modules/fixture/two-roots.hbs" } };

      keep() {
        this.state = {};
      }
    }
    const attempts = [
      () => new Broken().render({ force: true }),
      () => new Broken().keep(),
      () => globalThis.Handlebars.compile("{{add 1 2}}")({}),
    ];
    return Promise.all(attempts.map((attempt) => (async () => attempt())().catch((error) => error.message)));
  });
  expect(errors).toEqual(
    ["single HTML element", "only a getter", "Missing helper"].map((text) => expect.stringContaining(text)),
  );
});

test("a dialog cleans a string, gives its form's values, and gives null when dismissed", async () => {
  const [, gm] = await seat({}, "Gamemaster");
  const content = '<input name="n" type="number" value="3" onfocus="x()"><input name="off" disabled><svg></svg>';
  const asking = gm.evaluate((html) => foundry.applications.api.DialogV2.input({ content: html }), content);
  expect(await gm.locator("dialog").innerHTML()).not.toMatch(/onfocus|svg/);
  await gm.getByRole("button", { name: "Confirm" }).click();
  expect(await asking).toEqual({ n: 3 });
  const confirming = gm.evaluate(() => foundry.applications.api.DialogV2.confirm());
  await gm.getByRole("button", { name: "No", exact: true }).press("Escape");
  expect(await confirming).toBeNull();
});

test.each(["light", "dark"])("the table's own chrome is accessible in the %s theme", async (theme) => {
  const [table] = await seat({});
  const gm = await table.join("Gamemaster", { theme });
  await sendChat(gm, "/gmr 1d6 # Flavour");
  await gm.locator('[data-tool="counter"]').click();
  await gm.getByText("Count: 0").waitFor();
  await gm.evaluate(
    () => void foundry.applications.api.DialogV2.confirm({ window: { title: "Sure?" }, position: { top: 0 } }),
  );
  for (const tab of ["chat", "actors", "settings"]) {
    await openSidebarTab(gm, tab);
    expect(await accessibilityProblems(gm, ".application, #sidebar, #scene-controls")).toEqual([]);
  }
});

test("the front page seats a GM, with tokens selected, beside a player", async () => {
  const [table] = await seat({});
  const { gm, player } = await table.openFrontPage();
  const selected = await gm.evaluate(() => canvas.tokens.controlled.map((token) => token.name));
  expect(selected).toEqual(["Scout", "Mage", "Guard", "Guard", "Guard", "Guard"]);
  expect(await player.evaluate(() => game.user.character.name)).toBe("Scout");
});
