import { expect, test } from "vitest";
import {
  act,
  buttonOf,
  cardsOf,
  chooseFromMore,
  endChases,
  heroes,
  logOf,
  promptOf,
  sitDown,
  startChase,
  startLongClock,
  tacticOf,
  trackerOf,
  viewOf,
  windowOf,
} from "../support/index.js";

const AWKWARD = [
  `<b id="alive">Bo</b> <img src="x" id="alive"> a < b &amp; "c" 'd'`,
  "{{#if x}} {{name}} {name} {count} $& $1 #0 \\n",
  "[[1d6]] [[/r 1d6]] @UUID[Actor.abc]{Bo} &Reference[prone]",
  "St. J.R.R. a.b.-=c 🏃🏽‍♀️ שלום עולם مرحبا",
];
const ALIVE = "#alive, .inline-roll, .content-link";

const at = sitDown();

/** The marks that keep right-to-left text in its place cannot be seen. */
const visible = (text) => text.replace(/[\u2068\u2069]/g, "");
const expectShown = (locator, text) => expect.poll(async () => visible(await locator.textContent())).toContain(text);

test.for(AWKWARD)("shows as typed: %s", async (text) => {
  const { gm, player } = at;
  const [name, title, said, cart] = ["Runner", "Chase", "Said", "Cart"].map((what) => `${what} ${text}`);
  const id = await startLongClock(gm, {
    name: title,
    prey: [{ id: "a.b", name, owners: ["Player1"], actions: 2 }, { name: "Friend" }],
    hunters: [{ id: "hound", name: `Hound ${text}` }],
  });
  await expectShown(trackerOf(player), title);
  await expectShown(cardsOf(player).last(), name);

  await buttonOf(trackerOf(player), "Attack").hover();
  await expectShown(player.getByRole("tooltip"), `Against: Hound ${text}`);
  await buttonOf(trackerOf(player), "How to roll").click();
  await expectShown(promptOf(player), `${name} acts`);
  await promptOf(player).getByRole("textbox", { name: "Description" }).fill(said);
  await player.keyboard.press("Enter");
  await expectShown(cardsOf(gm).last(), said);
  await expectShown(cardsOf(player).last(), `${name} runs on.`);
  await expectShown(trackerOf(gm), `${name} runs on.`);

  await act(gm, id, { do: "hazard", side: "prey", obstacle: { name: cart, text: said, hide: false } });
  await expectShown(trackerOf(player), cart);
  await expectShown(cardsOf(player).last(), cart);
  await act(player, id, { do: "hand", by: "a.b", text: `Idea ${text}` });
  await expectShown(trackerOf(gm), `Idea ${text}`);

  await act(player, id, { do: "run", by: "a.b" });
  await expectShown(trackerOf(player).locator(".ct-result"), name);
  const { reason } = await act(player, id, { do: "run", by: "a.b" });
  expect(visible(reason)).toBe(`${name} has no action left this round.`);

  await act(gm, id, { do: "end", outcome: "escaped", text: `End ${text}` });
  await expectShown(trackerOf(player), `End ${text}`);
  await buttonOf(trackerOf(gm), "Save to the journal").click();
  for (const words of [title, name, said, cart]) await expectShown(gm.locator(".application.sheet"), words);
  for (const page of [gm, player]) expect(await page.locator(ALIVE).count()).toBe(0);
});

test("a scene's awkward name shows as typed among past chases", async () => {
  const { gm } = at;
  await gm.evaluate(async (name) => void (await game.scenes.active.update({ name })), AWKWARD[0]);
  await startLongClock(gm);
  await endChases(gm);
  await chooseFromMore(gm, "Past chases");
  await expectShown(windowOf(gm, "Past chases"), AWKWARD[0]);
  expect(await gm.locator(ALIVE).count()).toBe(0);
});

test("typed numbers are read rightly, or refused with the cause and nothing lost", async () => {
  const { table, gm, player } = at;
  const id = await startChase(gm, { dice: "typed", prey: heroes(1, { actions: 9 }), hunters: [{ name: "Hound" }] });
  await act(gm, id, { do: "initiative", prey: 5, hunters: 1 });
  const field = promptOf(player).getByRole("textbox");
  const type = async (text) => {
    await field.fill(text);
    await field.press("Enter");
  };
  for (const [text, total] of [
    [" 12", 12],
    ["+3", 3],
    ["3,5", 3.5],
    ["−2", -2],
    ["１４ ", 14],
  ]) {
    const before = logOf(table, id).length;
    await tacticOf(player, "Scout", "Block the way").click();
    await type(text);
    await field.waitFor({ state: "detached" });
    expect(logOf(table, id)[before].facts[0].rolls.total.total).toBe(total);
  }

  const before = await viewOf(gm, id);
  await tacticOf(player, "Scout", "Block the way").click();
  const refused = [
    ["12a", "not a number"],
    ["1,000", "thousands"],
    ["", "is empty"],
    ["1e3", "not a number"],
    ["9999999", "100"],
  ];
  for (const [text, cause] of refused) {
    await type(text);
    await expectShown(promptOf(player).getByRole("alert"), cause);
    expect(await field.inputValue()).toBe(text);
  }
  expect(await viewOf(gm, id)).toEqual(before);
});
