// What a person does in the module's windows. It uses neither Vitest nor the practice table, so it suits any Foundry.
import { barOf, beginning, buttonOf, fieldOf, promptOf, runningChases, setupOf, tickOf, trackerOf } from "./chase.js";
import { selectTokens } from "./page.js";
import { until } from "./until.js";

/** The "Roll" button, with or without its odds, and not "Roll for everyone". */
export const ROLL = /^\W*Roll(?! (?!about|average)\p{L})/u;

const moreOf = (within, isUnfolded) => within.locator(`.ct-unfolder [data-control=more][aria-pressed=${isUnfolded}]`);

/** Unfolds the set-up's More, unless it is unfolded. */
export async function unfold(setup) {
  if (await moreOf(setup, false).count()) await moreOf(setup, false).click();
  await moreOf(setup, true).waitFor();
}

/** Whoever does not find something in the set-up looks under More. */
async function lookFor(within, wanted, label) {
  if (typeof label !== "string") return;
  await lookUnderMore(within, wanted, label);
  const book = within.locator(".ct-book:not([open])").filter({ hasText: label });
  if (await book.count()) await book.locator("summary").click();
}

async function lookUnderMore(within, wanted, label) {
  if (!(await moreOf(within, false).count())) return;
  // A repaint may be about to bring it, on either side of the fold.
  await wanted
    .or(within.locator(".ct-more").getByLabel(beginning(label)))
    .first()
    .waitFor({ state: "attached" });
  if (!(await wanted.count())) await unfold(within);
}

/** Clicks a button, and waits until it has done its work. */
export async function press(within, label) {
  await lookFor(within, buttonOf(within, label), label);
  await buttonOf(within, label).click();
  await until(within.page(), () => !document.querySelector(".chase-tracker [aria-busy=true]"));
}

/** Clicks a button in the tracker. */
export const click = (page, label) => press(trackerOf(page), label);

/** A runner's row of buttons. The GM may have to pick it, and a player to switch to it. */
export async function findBar(page, runner) {
  const bar = barOf(page, runner);
  if (await bar.count()) return bar;
  const ways = trackerOf(page)
    .getByRole("button", { name: `Act or rule for ${runner}`, exact: true })
    .or(trackerOf(page).locator(".ct-switcher button", { hasText: runner }));
  const way = ways.and(page.locator("[aria-pressed=false]")).first();
  await bar.or(way).first().waitFor();
  if (!(await bar.count()) && (await way.count())) await way.click();
  return bar;
}

/** Clicks one of a runner's tactics. */
export const play = async (page, runner, tactic) => press(await findBar(page, runner), tactic);

/** Sets fields by label, in order: true or false for a box, otherwise the text to type or the option to choose. */
export async function fillIn(within, values) {
  for (const [label, value] of Object.entries(values)) {
    const field = (typeof value === "boolean" ? tickOf : fieldOf)(within, label);
    await lookFor(within, field, label);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption({ label: value });
    else {
      await field.fill(String(value));
      await field.blur();
    }
  }
}

/** Fills in the open prompt, presses its button, and waits for it to close. */
export async function answer(page, values, button) {
  const prompt = await promptOf(page).elementHandle();
  await fillIn(promptOf(page), values);
  await buttonOf(promptOf(page), button).click();
  await prompt.waitForElementState("hidden").catch(async (cause) => {
    throw new Error(`The prompt stayed open: ${await prompt.innerText()}`, { cause });
  });
}

/** Clicks a button of the GM's that goes past the players, and answers its question. */
export async function insist(gm, label) {
  await click(gm, label);
  await answer(gm, {}, `${label} anyway`);
}

/** Opens a menu, and looks into its groups until the entry is there. Gives that entry. */
export async function findEntry(page, menu, label) {
  const [toggle, entry] = [menu, label].map((name) => buttonOf(trackerOf(page), name));
  if ((await toggle.getAttribute("aria-pressed")) !== "true") await toggle.click();
  await trackerOf(page).locator(".ct-menu").first().waitFor();
  for (const group of await trackerOf(page).locator("[data-control^=group-]").all()) {
    if (await entry.count()) break;
    if ((await group.getAttribute("aria-pressed")) === "false") await group.click();
    await group.and(page.locator("[aria-pressed=true]")).waitFor();
  }
  return entry;
}

async function choose(page, menu, label) {
  await findEntry(page, menu, label);
  await click(page, label);
}

export const chooseFromMore = (page, label) => choose(page, "More", label);

/** Chooses from the GM's menu for one runner. */
export async function chooseRuling(page, runner, label) {
  await findRuling(page, runner, label);
  await click(page, label);
}

export async function findRuling(page, runner, label) {
  await (await findBar(page, runner)).waitFor();
  return await findEntry(page, `Rulings for ${runner}`, label);
}

/** Selects tokens, opens the set-up with them, and gives it. */
export async function openSetup(gm, names) {
  await selectTokens(gm, names);
  await gm.locator("#scene-controls").getByRole("button", { name: "Open the chase tracker" }).click();
  await setupOf(gm).waitFor();
  return setupOf(gm);
}

/** Presses a button of the set-up that starts a chase, and gives the chase's id. */
export async function pressStart(gm, label = "Start the chase") {
  await press(setupOf(gm), label);
  await setupOf(gm).waitFor({ state: "detached" });
  return (await runningChases(gm)).at(-1);
}

/** Drops a document on part of a window, with the data that the sidebar gives a drag. */
export async function drop(target, type, uuid) {
  const dataTransfer = await target.page().evaluateHandle(
    (data) => {
      const carried = new DataTransfer();
      carried.setData("text/plain", JSON.stringify(data));
      return carried;
    },
    { type, uuid },
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Until a window or a card shows these words. */
export const shows = (within, text) => within.getByText(text).first().waitFor();

/** Runs the gestures as if they took no time, and then lets as much pass as it takes to read a query. */
export async function hastily(page, gestures) {
  const realClock = await page.evaluateHandle(() => {
    const [{ now }, stopped] = [Date, Date.now()];
    Date.now = () => stopped;
    return now;
  });
  await gestures();
  await realClock.evaluate((real) => void (Date.now = real));
  await page.waitForTimeout(600);
}

/** The first way past a runner's obstacle, by the command that it stands in for. On a shipped row it is the book's roll. */
export const firstWay = (command) => ({ control: command });
