import { describe, expect, test } from "vitest";
import {
  accessibilityProblems,
  answer,
  buttonOf,
  cardOf,
  cast,
  chooseFromMore,
  chooseRuling,
  click,
  expectBorne,
  expectView,
  expectWords,
  fillIn,
  fixDice,
  giveItems,
  heroes,
  mishapsOf,
  openSetup,
  order,
  play,
  press,
  pressStart,
  promptOf,
  readActors,
  send,
  sitAlone,
  startChase,
  startClock,
  startDistance,
  startHazardous,
  tacticOf,
  toggleStatus,
  trackerOf,
  updateActor,
  viewOf,
} from "../support/index.js";
import { spellOf, saving } from "../../practice-table/systems/dnd5e/sources.js";

import { until } from "../support/until.js";

const FROM_SHEET = "From my sheet";
const SLOTS = "system.spells.spell2.value";
const expectSheet = (gm, name, path) => expect.poll(async () => (await readActors(gm, name, path))[0]);
const runnerOf = async (page, id, name) => (await viewOf(page, id)).runners.find((runner) => runner.name === name);

/** Opens the list, and presses each of these in turn. */
async function fromSheet(page, runner, ...labels) {
  await play(page, runner, FROM_SHEET);
  for (const label of labels) await press(promptOf(page), label);
}

/** A hero who hunts the Captain, from the set-up, at this gap in feet. */
async function hunt(gm, hero, gap) {
  const setup = await openSetup(gm, [hero, "Captain"]);
  await fillIn(setup, { "Distance chase": true });
  await press(setup, "Swap");
  await fillIn(setup, { "Starting gap": gap });
  return pressStart(gm);
}

async function captainRuns(gm, face) {
  await click(gm, "Next obstacle");
  await fixDice(gm, [face, face]);
  await play(gm, "Captain", { control: "dash" });
}

describe.each([
  ["dnd5e", 13],
  ["dnd5e6", 14],
])("in %s", (system, generation) => {
  const sit = (options) => sitAlone({ system, generation, ...options });

  test("the pickpocket is held and caught", async () => {
    const { table, gm } = await sit({ players: 0 });
    const mage = await table.join("Player2");
    const id = await hunt(gm, "Mage", 10);
    await captainRuns(gm, 10);
    await fixDice(mage, [15]);
    await play(mage, "Mage", { control: "pursue" });
    await captainRuns(gm, 20);
    await fixDice(gm, [1, 20, 20]);
    await fromSheet(mage, "Mage", "Hold Person");

    await expectView(gm, id).toMatchObject({ status: "caught" });
    const card = cardOf(mage, "Mage uses Hold Person on Captain.");
    await expectWords(card).toContain("Captain is stopped!");
    await expectWords(trackerOf(mage)).toContain("Mage uses Hold Person on Captain. It lands.");
    expect(await card.locator(".ct-is-action .ct-picture").getAttribute("src")).toBe("emblems/net.svg");
    expect(await card.locator(".ct-roll", { hasText: "Captain's save" }).locator(".ct-die, .ct-bonus").count()).toBe(0);
    await expectBorne(gm, "Captain").toHaveLength(1);
  });

  test.each([false, true])(
    "a slot comes back on Undo, and one that was paid is not spent again (midi-qol: %s)",
    async (midiQol) => {
      const { table, gm } = await sit({ players: 0, midiQol });
      const mage = await table.join("Player2");
      await startClock(gm, { prey: [cast("Mage")] });
      await fromSheet(mage, "Mage", "Misty Step");
      await expectSheet(gm, "Mage", SLOTS).toBe(1);
      await click(gm, "Undo");
      await expectSheet(gm, "Mage", SLOTS).toBe(2);

      await updateActor(gm, "Mage", { [SLOTS]: 0 });
      await play(mage, "Mage", FROM_SHEET);
      await expectWords(buttonOf(promptOf(mage), "Misty Step")).toContain("not enough left");
      await expectWords(buttonOf(promptOf(mage), "Grease")).toContain("To save: 14.");
      await answer(mage, { "Already paid": true }, "Misty Step");
      await expectWords(cardOf(mage, "Paid for on the sheet.")).toContain("Successes this round: 2");
      await expectSheet(gm, "Mage", SLOTS).toBe(0);
    },
  );

  test.each([false, true])(
    "a natural 20 on Attack deals damage once, by the GM's button (midi-qol: %s)",
    async (midiQol) => {
      const { gm, player } = await sit({ midiQol });
      await startClock(gm);
      const [health] = await readActors(gm, "Captain", "system.attributes.hp.value");
      await Promise.all([fixDice(player, [20]), fixDice(gm, [2, 3])]);
      await play(player, "Scout", "Attack");
      await expectWords(mishapsOf(gm)).toContain("Captain: 8 piercing damage");
      await expectBorne(gm, "Captain").toEqual([health]);
      await press(mishapsOf(gm), "Apply");
      await expectBorne(gm, "Captain").toEqual([health - 8]);
    },
  );

  test("Heroic Inspiration buys a reroll, and comes back on Undo", async () => {
    const { gm, player } = await sit();
    const path = "system.attributes.inspiration";
    await updateActor(gm, "Scout", { [path]: true });
    const id = await startClock(gm, { prey: heroes(2) });
    await fixDice(player, [1, 18]);
    await play(player, "Scout", "Flee");
    await play(player, "Scout", "Heroic Inspiration");
    await expectView(gm, id).toMatchObject({ score: { prey: 1 } });
    await expectSheet(gm, "Scout", path).toBe(false);
    await click(gm, "Undo");
    await expectSheet(gm, "Scout", path).toBe(true);
  });
});

describe("in dnd5e", () => {
  const sit = () => sitAlone({ system: "dnd5e" });

  test("a rogue dashes, by keyboard and in the strip, and cannot do so again", async () => {
    const { gm, player } = await sit();
    const id = await startClock(gm, { prey: heroes(1, { actions: 2 }) });
    await click(player, "Slim strip");
    await trackerOf(player).locator(".ct-slim").waitFor();
    await tacticOf(player, "Scout", FROM_SHEET).press("Enter");
    await promptOf(player).locator("button:focus", { hasText: "Cunning Action" }).waitFor();
    expect(await accessibilityProblems(player, ".ct-prompt")).toEqual([]);
    await player.keyboard.press("Enter");
    await expectView(gm, id).toMatchObject({ score: { prey: 1 } });
    await promptOf(player).waitFor({ state: "detached" });

    await play(player, "Scout", FROM_SHEET);
    await expectWords(buttonOf(promptOf(player), "Cunning Action")).toContain("That works only once a chase.");
  });

  test("a shot out of range is refused, and says why", async () => {
    const { gm, player } = await sit();
    const id = await hunt(gm, "Scout", 400);
    await captainRuns(gm, 10);
    await play(player, "Scout", FROM_SHEET);
    await buttonOf(promptOf(player), "Shortbow").click({ force: true });
    await expectWords(promptOf(player).getByRole("alert")).toContain(
      "Out of reach: Captain is 400 ft away, and this reaches 320 ft.",
    );
    expect((await runnerOf(gm, id, "Scout")).awaited).toBe(true);
  });

  test("a greataxe does not reach across the market in a chase from the set-up", async () => {
    const { table, gm } = await sit();
    const brawler = await table.join("Player3");
    await fillIn(await openSetup(gm, ["Brawler", "Captain"]), { "Clock chase": true });
    await fixDice(gm, [6, 1]);
    const id = await pressStart(gm);
    await tacticOf(brawler, "Brawler", { control: "pass" }).waitFor();
    expect(await tacticOf(brawler, "Brawler", "Attack").count()).toBe(0);
    const by = (await viewOf(gm, id)).runners[0].id;
    expect((await send(gm, id, { do: "attack", by })).reason).toContain("Out of reach");
  });

  test("a cleric with no weapon is sent from Attack to her sheet, which spends the slot", async () => {
    const { gm } = await sit();
    await gm.evaluate(async () => void (await game.actors.getName("Healer").items.getName("Mace").delete()));
    const id = await startClock(gm, { prey: [cast("Healer")] });
    expect((await send(gm, id, { do: "attack", by: "healer" })).reason).toContain("Guiding Bolt costs something");
    const { id: power } = await gm.evaluate(
      async (chase) =>
        (await game.modules.get("chase-tracker").api.get(chase).powers("healer")).find(
          ({ label }) => label === "Guiding Bolt",
        ),
      id,
    );
    await order(gm, id, { do: "power", by: "healer", power });
    await expectSheet(gm, "Healer", "system.spells.spell1.value").toBe(2);
  });

  test("a tackle misses, and covers no ground", async () => {
    const { gm, player } = await sit();
    const id = await hunt(gm, "Scout", 9);
    await captainRuns(gm, 10);
    await Promise.all([fixDice(player, [1]), fixDice(gm, [20])]);
    const { total, gap } = await runnerOf(gm, id, "Captain");
    await fromSheet(player, "Scout", "Tackle");
    await expectWords(cardOf(player, "Scout dives at Captain.")).toContain("Scout goes sprawling");
    expect((await runnerOf(gm, id, "Captain")).gap).toBeCloseTo(gap + total / 3);
  });

  test("a paralysed NPC and a hero at 0 HP stand still, until the GM lets one run on", async () => {
    const { gm, player } = await sit();
    const id = await startDistance(gm, { prey: heroes(2) });
    await toggleStatus(gm, "Captain", "paralyzed");
    await updateActor(gm, "Mage", { "system.attributes.hp.value": 0 });
    await expectWords(trackerOf(gm)).toContain("Captain cannot move: Paralyzed.");
    await expectWords(trackerOf(gm)).toContain("Mage is down, and cannot move.");
    await expect.poll(() => trackerOf(player).locator(".ct-racer.ct-stopped").count()).toBe(2);

    await play(player, "Scout", { control: "dash" });
    await expectView(gm, id).toMatchObject({ passed: 1 });
    expect((await runnerOf(gm, id, "Mage")).gap).toBe(10);
    await press(trackerOf(gm).locator(".ct-notice", { hasText: "Captain cannot" }), "Runs on anyway");
    await expect.poll(async () => (await runnerOf(gm, id, "Captain")).stopped).toBeNull();
  });

  test("Undo gets past a stop, and the GM can then carry on with it", async () => {
    const { gm } = await sit();
    const id = await startDistance(gm);
    await toggleStatus(gm, "Scout", "paralyzed");
    await expectWords(trackerOf(gm)).toContain("Scout cannot move");
    await click(gm, "Undo");
    await click(gm, "Carry on");
    await expect.poll(async () => (await runnerOf(gm, id, "Captain")).awaited).toBe(true);
  });

  test("a mishap's own condition stops for one obstacle", async () => {
    const { gm } = await sit();
    const id = await startChase(gm, { rules: "distance", gap: 30, prey: heroes(1), hunters: [cast("Captain")] });
    const net = {
      name: "Net",
      approaches: [{ check: "run", difficulty: 15 }],
      mishap: { text: "Tangled.", condition: "restrained" },
    };
    const dashing = { do: "dash", by: "scout", approach: 0, total: 3 };
    const pursuit = [
      { do: "pursue", by: "captain", total: 3 },
      { do: "draw", obstacle: { name: "Wall" } },
    ];
    await order(gm, id, { do: "draw", obstacle: net }, dashing, ...pursuit);
    await press(mishapsOf(gm), "Apply");
    await expectWords(trackerOf(gm)).toContain("Scout cannot move: Restrained.");
    await order(gm, id, ...pursuit, dashing);
  });

  test("Escape from the list of targets gives the focus back to the button", async () => {
    const { gm, player } = await sit();
    await startClock(gm, { hunters: [cast("Captain"), cast("Guard")] });
    await fromSheet(player, "Scout", "Shortbow");
    await promptOf(player).locator("button:focus", { hasText: "Captain" }).waitFor();
    await player.keyboard.press("Escape");
    await expect.poll(() => player.evaluate(() => document.activeElement.dataset.control)).toBe("powers-scout");
  });

  test("a line that gives the ground has the run's total, and not the shot's", async () => {
    const { gm, player } = await sit();
    const id = await startDistance(gm, { prey: [cast("Captain")], hunters: [cast("Scout")], tiring: false });
    await order(gm, id, { do: "dash", by: "captain", total: 10 });
    await fixDice(player, [19]);
    // The damage is automatic, so the GM's tab rolls it and the run after it.
    await fixDice(gm, [6, 2]);
    await fromSheet(player, "Scout", "Shortbow");
    await expectWords(cardOf(player, "Scout uses Shortbow").locator(".ct-is-action .ct-gist")).toMatch(/^✓ 7 ≈/);
  });

  test("a type of damage has the game system's word for it", async () => {
    const { table, gm } = await sit({ players: 0 });
    const player = await table.join("Player1", { lang: "de" });
    await player.evaluate(() => void (CONFIG.DND5E.damageTypes.piercing.label = "Stich"));
    await startClock(gm);
    await press(trackerOf(player), { control: "powers" });
    await expectWords(buttonOf(promptOf(player), "Shortbow")).toMatch(/\d Schaden \(Stich\)/);
  });

  test("any word can be a type of damage", async () => {
    const { gm } = await sit({ players: 0 });
    await startHazardous(gm, { damage: "1d4", damageParts: [{ dice: "1d4", type: "constructor" }] });
    await expectWords(trackerOf(gm)).toContain("1d4 constructor damage");
  });

  test("the GM uses an NPC's power, and players are given none of its list", async () => {
    const { gm, player } = await sit();
    const id = await startDistance(gm, { prey: [cast("Captain")], hunters: [cast("Scout")], gap: 6 });
    const listOf = (page) =>
      page.evaluate((chase) => game.modules.get("chase-tracker").api.get(chase).powers("captain"), id);
    expect(await listOf(gm)).toContainEqual(expect.objectContaining({ label: "Bolas", kind: "snare", blocked: null }));
    expect(await listOf(player)).toEqual([]);
    await chooseRuling(gm, "Captain", "From their sheet");
    await press(promptOf(gm), "Bolas");
    await expectWords(cardOf(player, "Captain uses Bolas on Scout.")).not.toContain("To save");
  });

  test("spells are only sorted when the list is opened", async () => {
    const { gm, player } = await sit();
    await giveItems(gm, "Scout", [spellOf("Snare", 0, {}, saving("dex", { gives: [{ statuses: ["restrained"] }] }))]);
    await until(player, () => game.actors.getName("Scout").items.getName("Snare"));
    await player.evaluate(() => {
      const spell = game.actors.getName("Scout").items.getName("Snare");
      const { effects } = spell;
      globalThis.reads = 0;
      // Only the sorting looks at what a spell does.
      Object.defineProperty(spell, "effects", { get: () => (globalThis.reads++, effects) });
    });
    await startClock(gm, { reach: true, prey: heroes(1, { actions: 2 }) });
    await play(player, "Scout", "Flee");
    expect(await player.evaluate(() => globalThis.reads)).toBe(0);
    await play(player, "Scout", FROM_SHEET);
    expect(await player.evaluate(() => globalThis.reads)).toBeGreaterThan(0);
  });
});

test("in pf2e a scroll stops its target, is used up, and comes back on Undo", async () => {
  const { table, gm } = await sitAlone({ system: "pf2e", players: 0 });
  const mage = await table.join("Player2");
  const id = await startDistance(gm, { prey: [cast("Mage")], gap: 6 });
  const scrolls = () =>
    gm.evaluate(() => game.actors.getName("Mage").items.getName("Scroll of Paralyze").system.quantity);
  await fixDice(gm, [1, 10, 10]);
  await fromSheet(mage, "Mage", "Scroll of Paralyze");
  await expectView(gm, id).toMatchObject({ passed: 1 });
  await expect.poll(scrolls).toBe(0);
  await click(gm, "Undo");
  await expect.poll(scrolls).toBe(1);
});

test.each([
  [6, "Captain is stopped!"],
  [7, "Captain is of too high a level for it, and saves one degree better."],
])("in pf2e a target of level %i fails its save against Paralyze", async (level, told) => {
  const { table, gm } = await sitAlone({ system: "pf2e", players: 0 });
  const mage = await table.join("Player2");
  await updateActor(gm, "Captain", { "system.details.level.value": level, "system.saves.will.value": 5 });
  const id = await startDistance(gm, { prey: [cast("Mage")], gap: 6 });
  await fixDice(gm, [5, 10, 10]);
  await fromSheet(mage, "Mage", "Scroll of Paralyze");
  await expectWords(cardOf(mage, "Mage uses Scroll of Paralyze on Captain.")).toContain(told);
  await expectView(gm, id).toMatchObject({ passed: level === 6 ? 1 : 0 });
});

test("in Call of Cthulhu a revolver deals damage and costs a bullet, from the list and on Attack", async () => {
  const { gm, player } = await sitAlone({ system: "CoC7" });
  await startClock(gm, { prey: heroes(1, { actions: 3 }) });
  await Promise.all([fixDice(player, [2]), fixDice(gm, [95, 4])]);
  await fromSheet(player, "Scout", "Revolver");
  await expectWords(mishapsOf(gm)).toContain("Captain: 4 damage");
  await play(player, "Scout", FROM_SHEET);
  await expectWords(buttonOf(promptOf(player), "Revolver")).toContain("5 left");
  await press(promptOf(player), "Cancel");

  await Promise.all([fixDice(player, [2]), fixDice(gm, [95, 6])]);
  await play(player, "Scout", "How to roll");
  await answer(player, { Tactic: "Attack", Check: "Firearms (Handgun)" }, /^\W*Roll$/);
  await expectWords(mishapsOf(gm)).toContain("Captain: 6 damage");
  await play(player, "Scout", FROM_SHEET);
  await expectWords(buttonOf(promptOf(player), "Revolver")).toContain("4 left");
});

describe("in a system with no adapter", () => {
  test("an item is ruled once, works by itself the second time, and its ruling can be changed", async () => {
    const { gm, player } = await sitAlone();
    const id = await startClock(gm, { prey: heroes(1, { actions: 3 }) });
    await fromSheet(player, "Scout", "Throwing net");
    await expectWords(trackerOf(gm)).toContain(
      "Scout wants to use Throwing net. For a snare they roll Attack, and the target resists with Running.",
    );
    await fixDice(gm, [5, 2]);
    await click(gm, "It is a snare");
    await expectWords(cardOf(player, "Scout uses Throwing net on Captain.")).toContain("Captain is stalled");

    await fromSheet(player, "Scout", "Throwing net");
    await expect.poll(() => runnerOf(gm, id, "Scout")).toMatchObject({ left: 1, hand: null });

    await chooseFromMore(gm, "Rulings on items");
    await answer(gm, { "It counts as": "A boost: it gets them ahead" }, "Save");
    await play(player, "Scout", FROM_SHEET);
    await expectWords(buttonOf(promptOf(player), "Throwing net")).toContain("a success that cannot be contested");
  });

  test("a ruling that is undone and dismissed is forgotten", async () => {
    const { gm, player } = await sitAlone();
    await startClock(gm);
    await fromSheet(player, "Scout", "Sling");
    await click(gm, "It is a boost");
    await click(gm, "Undo");
    await click(gm, "Dismiss");
    await expect.poll(() => gm.evaluate(() => game.settings.get("chase-tracker", "rulings"))).toEqual([]);
  });

  test.each([
    ["A plain run, or another usual move", "Ask the player to roll"],
    ["A boost: it gets them ahead", "Confirm"],
    ["A strike: it attacks someone", "Confirm"],
    ["A snare: someone must resist it", "Confirm"],
  ])("an idea that is ruled %s is told in the player's words", async (kind, button) => {
    const { gm, player } = await sitAlone();
    const id = await startChase(gm, { rules: "distance", gap: 10, prey: heroes(1), hunters: [cast("Captain")] });
    await order(gm, id, {
      do: "draw",
      obstacle: { name: "Gap", approaches: [{ label: "Dash across the plank", check: "run", difficulty: 7 }] },
    });
    await play(player, "Scout", "My own idea");
    await answer(player, { "Your idea": "I swing across on the washing line" }, "Raise my hand");
    await click(gm, "Rule on it");
    await answer(gm, { "It counts as": kind }, button);
    if (!kind.includes("boost")) await click(player, /^\W*Roll/);
    const card = cardOf(player, "Scout: “I swing across on the washing line”");
    await card.waitFor();
    if (kind.includes("plain") || kind.includes("boost")) await expectWords(card).not.toContain("plank");
  });
});
