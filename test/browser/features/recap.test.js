import { expect, test } from "vitest";
import {
  buttonOf,
  cast,
  click,
  expectWords,
  fixInitiative,
  order,
  setRollMode,
  sitDown,
  startClock,
  startDistance,
  trackerOf,
} from "../support/index.js";

const at = sitDown();
const chartOf = (page) => trackerOf(page).getByRole("img", { name: /^How the chase went/ });

async function winRound(id, side) {
  await fixInitiative(at.gm, "prey");
  await order(at.gm, id, { do: "adjust", score: { [side]: 5 } }, { do: "endRound" });
}

async function saveJournal() {
  const known = await at.player.evaluate(() => game.journal.size);
  await click(at.gm, "Save to the journal");
  await at.player.waitForFunction((size) => game.journal.size > size, known);
  await at.gm.locator('.sheet [data-action="close"]').click();
  return at.player.evaluate(() => {
    const { name, visible, pages } = game.journal.contents.at(-1);
    return { name, visible, html: pages.contents[0].text.content };
  });
}

test("the ending charts the clock, with its turning points", async () => {
  const id = await startClock(at.gm);
  for (const side of ["hunters", "prey", "prey", "prey"]) await winRound(id, side);
  for (const page of [at.gm, at.player]) {
    expect(await chartOf(page).getAttribute("aria-label")).toMatch(/Clock: 3\W+1\W+3\W+5\W+7/);
    await expectWords(trackerOf(page)).toContain("Round 2: the prey began to gain.");
  }
  expect(await buttonOf(trackerOf(at.player), "Save to the journal").count()).toBe(0);
});

test("it charts each prey's gap, and a veiled chase shows the players no figures", async () => {
  const { gm, player } = at;
  const id = await startDistance(gm, { prey: [cast("Scout"), cast("Mage")], veiled: true });
  await order(
    gm,
    id,
    { do: "answerFor", who: "everyone", totals: [12, 1, 3, 1, 9, 1] },
    { do: "end", outcome: "escaped" },
  );
  expect(await chartOf(gm).getAttribute("aria-label")).toMatch(/Scout: 33\sft\W+36\sft.*Mage: 33\sft\W+26\sft/);
  await chartOf(player).waitFor();
  expect(await trackerOf(player).innerHTML()).not.toMatch(/\d(\s|&nbsp;)ft/);
  expect((await saveJournal()).html).not.toMatch(/\d(\s|&nbsp;)ft/);
});

test("one click saves the story, round by round, with only what the players may see", async () => {
  const { gm } = at;
  const id = await startClock(gm, { name: "Rooftops", hunters: [cast("Cloaked Figure", { id: "spy" })] });
  await order(
    gm,
    id,
    { do: "pass", by: "scout" },
    { do: "undo" },
    { do: "obstacle", by: "scout", total: 11, text: "<i>Tiles</i> [[1d6]]" },
  );
  await setRollMode(gm, "gm");
  await order(gm, id, { do: "obstacle", by: "spy", total: 77 });
  await setRollMode(gm, "public");
  await winRound(id, "prey");
  await order(gm, id, { do: "run", by: "scout" }, { do: "end", outcome: "escaped", text: "Into the night" });
  const { name, visible, html } = await saveJournal();
  expect([name, visible]).toEqual([expect.stringMatching(/^Chase: Rooftops, Someone unseen after Scout \(/), true]);
  expect(html).toMatch(
    /Round 1.*Scout creates.*11.*&lt;i&gt;Tiles.*Someone unseen creates.*Round 2.*Scout runs on.*Into the night/s,
  );
  expect(html).not.toMatch(/Cloaked|Morwen|77|holds an action|\[\[/);
});
