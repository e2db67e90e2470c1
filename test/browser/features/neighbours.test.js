import { expect, test } from "vitest";
import {
  answer,
  buttonOf,
  chooseFromMore,
  expectView,
  openSetup,
  order,
  press,
  promptOf,
  sitAlone,
  startClock,
  startDistance,
  trackerOf,
  unfold,
} from "../support/index.js";

async function detach(page, id) {
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(async (id) => void (await foundry.applications.instances.get(id).detachWindow()), id),
  ]);
  return popup;
}

test("the set-up's More folds by the module's own styles", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const setup = await openSetup(gm, ["Scout", "Captain"]);
  const veil = setup.locator("[name=veiled]");
  expect(await veil.isVisible()).toBe(false);
  await press(setup, "More");
  await expect.poll(() => veil.isVisible()).toBe(true);
});

test("a detached tracker opens its prompts beside itself, and gets the focus back", async () => {
  const { gm } = await sitAlone({ generation: 14, players: 0 });
  const id = await startDistance(gm);
  await trackerOf(gm).waitFor();
  const popup = await detach(gm, "chase-tracker");
  await chooseFromMore(popup, "Terrain and options");
  expect(await promptOf(gm).count()).toBe(0);
  await answer(popup, { Name: "Rooftops" }, "Save");
  await expectView(gm, id).toMatchObject({ name: "Rooftops" });
  const opener = buttonOf(trackerOf(popup), "Pick or type");
  await opener.click();
  await promptOf(popup).locator(":focus").press("Escape");
  await expect.poll(() => opener.evaluate((button) => button === button.ownerDocument.activeElement)).toBe(true);
});

test("a prompt that another prompt leads to opens there too, and outlives it", async () => {
  const { gm } = await sitAlone({ generation: 14, players: 0 });
  const id = await startClock(gm, { dice: "typed", risky: true, prey: [{ id: "fox", name: "Fox" }] });
  await order(gm, id, { do: "initiative", prey: 5, hunters: 2 });
  await trackerOf(gm).waitFor();
  const popup = await detach(gm, "chase-tracker");
  await buttonOf(trackerOf(popup), "How to roll").click();
  await answer(popup, {}, "Confirm");
  await answer(popup, { Fox: 20 }, "Confirm");
  await expectView(gm, id).toMatchObject({ score: { prey: 1 } });
});

test("a detached set-up opens the profile editor beside itself", async () => {
  const { gm } = await sitAlone({ generation: 14, players: 0 });
  await unfold(await openSetup(gm, ["Scout", "Captain"]));
  const popup = await detach(gm, "chase-tracker-setup");
  await popup.locator("[data-control=profiles]").click();
  await expect.poll(() => popup.locator(".application").count()).toBe(2);
});

test("cards keep their looks under dnd5e's chat styles", async () => {
  const looksIn = async (system) => {
    const { gm, player } = await sitAlone({ system });
    const id = await startDistance(gm);
    await order(gm, id, { do: "dash", by: "scout", total: 9 }, { do: "pursue", by: "captain", total: 6 });
    await player.getByText("After ").waitFor();
    return player.evaluate(() =>
      [".ct-button", "details", "summary", ".ct-gain"].map((selector) => {
        const style = getComputedStyle(document.querySelector(`.ct-card ${selector}`));
        const { color, background, font, textTransform, boxShadow } = style;
        return { selector, color, background, font, textTransform, boxShadow };
      }),
    );
  };
  expect(await looksIn("dnd5e")).toEqual(await looksIn("generic"));
});
