import { describe, expect, test } from "vitest";
import {
  accessibilityProblems,
  answer,
  cardsOf,
  cast,
  chooseFromMore,
  chooseRuling,
  click,
  expectWords,
  fillIn,
  findRuling,
  fixDice,
  openSidebarTab,
  order,
  play,
  press,
  promptOf,
  selectTokens,
  setRollMode,
  setupOf,
  sitDown,
  startClock,
  startDistance,
  trackerOf,
} from "../support/index.js";

const WINDOWS = ".application.chase-tracker .window-content";

/** Collects what axe-core finds, so that one run names every fault. */
function auditor() {
  const found = [];
  async function audit(page, what, selector = WINDOWS) {
    await page.locator(selector).first().waitFor();
    await page.mouse.move(0, 0);
    found.push(...(await accessibilityProblems(page, selector)).map((problem) => `${what}: ${problem}`));
  }
  async function auditPrompt(page, what) {
    await audit(page, what, ".ct-prompt .window-content");
    await promptOf(page).locator('[data-action="close"]').click();
    await promptOf(page).waitFor({ state: "detached" });
  }
  async function auditCards(page) {
    await openSidebarTab(page, "chat");
    await cardsOf(page).first().waitFor();
    // Contrast is only measured for what is in view.
    const size = page.viewportSize();
    await page.setViewportSize({ ...size, height: 2600 });
    await audit(page, "cards", "#chat .ct-card");
    await page.setViewportSize(size);
  }
  return { found, audit, auditPrompt, auditCards };
}

describe("axe-core finds nothing in either theme", () => {
  const at = sitDown();

  test("in the set-up and the profile editor", async () => {
    const { gm, player } = at;
    const { found, audit, auditPrompt } = auditor();
    await player.keyboard.press("Alt+h");
    await audit(player, "no chase");
    await gm.keyboard.press("Alt+h");
    await audit(gm, "empty set-up");
    await selectTokens(gm, ["Scout", "Mage", "Guard", "Cloaked Figure"]);
    const setup = setupOf(gm);
    await press(setup, "Add selected tokens");
    await press(setup, "Save for later");
    await answer(gm, { Name: "Market" }, "Save");
    await press(setup, "More options");
    await audit(gm, "clock set-up");
    await setup.getByRole("radio", { name: /^Distance chase/ }).check();
    await setup.getByLabel(/^Starting gap/).waitFor();
    await audit(gm, "distance set-up");
    await press(setup, "Edit Scout");
    await auditPrompt(gm, "edit a runner");
    await press(setup, "Put Scout aboard");
    await fillIn(promptOf(gm), { "Travels with": "Mage" });
    await auditPrompt(gm, "a runner's crew");
    await press(setup, "Dice profiles");
    const editor = gm.locator("#chase-tracker-profiles");
    await editor.locator('[data-control="unfold-run"]').click();
    await fillIn(editor, { Name: "", Roll: "1d", Formula: "@nothing" });
    await press(editor, "Save");
    await editor.getByText("Name is empty.").waitFor();
    await audit(gm, "profile editor", "#chase-tracker-profiles .window-content");
    expect(found).toEqual([]);
  });

  test("in a clock chase", async () => {
    const { gm, player } = at;
    const { found, audit, auditPrompt, auditCards } = auditor();
    const prey = [cast("Scout", { actions: 2 }), cast("Mage")];
    const hunters = [cast("Captain"), cast("Cloaked Figure"), cast("Guard")];
    const id = await startClock(gm, { prey, hunters, first: "hunters" });
    await fixDice(gm, [6, 2, 3, 2, 5]);
    await order(gm, id, { do: "obstacle", by: "captain" }, { do: "attack", by: "guard", target: "scout", edge: 1 });
    await setRollMode(gm, "gm");
    await order(gm, id, { do: "run", by: "cloaked figure", risky: true });
    await setRollMode(gm, "public");
    await order(gm, id, { do: "run", by: "mage" }, { do: "undo" }, { do: "hand", by: "mage", text: "I cast a spell" });
    await play(player, "Scout", "How to roll");
    await auditPrompt(player, "a player's choices");
    await order(gm, id, { do: "ask", action: { do: "evade", by: "scout" } });
    await expectWords(trackerOf(player)).toContain("Scout is to roll");
    await audit(player, "clock chase");
    await findRuling(gm, "Scout", "Free action");
    await audit(gm, "clock chase");
    for (const label of ["Free action", "Rule on it", "End round", "Change the obstacle"]) {
      await click(gm, label);
      await auditPrompt(gm, label);
    }
    for (const label of [
      "Pick or type an obstacle for the prey",
      "Clock and counts",
      "Terrain and options",
      "Add a runner",
      "Split",
      "Move tokens",
      "End the chase",
    ]) {
      await chooseFromMore(gm, label);
      await auditPrompt(gm, label);
    }
    await audit(gm, "more");
    await order(gm, id, { do: "endRound" }, { do: "end", outcome: "escaped", text: "Over the wall" });
    for (const page of [gm, player]) {
      await expectWords(trackerOf(page)).toContain("Over the wall");
      await audit(page, "clock ending");
      await click(page, "The story so far");
      await page.getByRole("heading", { name: "The story so far" }).waitFor();
      await audit(page, "story");
      await auditCards(page);
    }
    expect(found).toEqual([]);
  });

  test("with gambits and a crew", async () => {
    const { gm, player } = at;
    const { found, audit } = auditor();
    await startDistance(gm, { gambits: true, prey: [cast("Scout"), cast("Mage", { aboard: "scout" })] });
    await play(player, "Scout", "Hinder");
    await audit(player, "a gambit that is picked");
    await audit(gm, "a crew");
    expect(found).toEqual([]);
  });

  test("in a distance chase, its tabs and the past chases", async () => {
    const { gm, player } = at;
    const { found, audit, auditPrompt, auditCards } = auditor();
    const prey = [cast("Scout"), cast("Mage"), cast("Brawler")];
    const id = await startDistance(gm, { prey, hunters: [cast("Captain"), cast("Guard")], dragAt: 2 });
    const answers = [
      { do: "dash", by: "scout", total: 15 },
      { do: "hide", by: "mage", total: 3 },
    ];
    await order(gm, id, ...answers, { do: "dash", by: "brawler", total: 4 });
    await order(gm, id, { do: "pursue", by: "captain", total: 9, search: 12 }, { do: "pursue", by: "guard", total: 6 });
    await click(gm, "Resume closer");
    await auditPrompt(gm, "resume closer");
    await audit(gm, "found");
    await order(
      gm,
      id,
      { do: "found", runner: "mage", then: "resume" },
      { do: "split", runners: ["brawler", "guard"] },
    );
    await order(gm, id, { do: "draw", obstacle: { name: "A fence", hide: false, text: "It is tall." } });
    await play(player, "Scout", "My own idea");
    await auditPrompt(player, "raise a hand");
    for (const page of [gm, player]) await audit(page, "distance chase");
    await chooseRuling(gm, "Scout", "Gap and fatigue");
    await auditPrompt(gm, "gap and fatigue");
    await order(gm, id, { do: "end", outcome: "caught" });
    for (const page of [gm, player]) {
      await expectWords(trackerOf(page)).toContain("The prey are caught!");
      await audit(page, "distance ending");
      await auditCards(page);
    }
    await chooseFromMore(gm, "Past chases");
    await gm.getByRole("button", { name: "Delete all ended chases" }).waitFor();
    await audit(gm, "past chases");
    expect(found).toEqual([]);
  });
});
