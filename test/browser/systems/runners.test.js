import { describe, expect, test } from "vitest";
import {
  answer,
  askFor,
  barOf,
  cardOf,
  cast,
  chooseRuling,
  closeWindows,
  expectView,
  expectWords,
  fillIn,
  fixDice,
  openSetup,
  order,
  play,
  press,
  pressStart,
  promptOf,
  readActors,
  sendChat,
  setSetting,
  sitDown,
  startClock,
  updateActor,
  viewOf,
} from "../support/index.js";

const TYPED = "flags.chase-tracker.numbers";

async function editInTracker(gm, name, fields) {
  await chooseRuling(gm, name, "Edit");
  await answer(gm, fields, "Save");
}

describe("in a generic world", () => {
  const at = sitDown();

  test("numbers are typed once, as people type them, and remembered on the actor", async () => {
    const { gm, player } = at;
    const setup = await openSetup(gm, ["Scout", "Captain"]);
    await fillIn(setup, { "Distance chase": true });
    await press(setup, "Edit Scout");
    await fillIn(promptOf(gm), { Agility: "fast" });
    await press(promptOf(gm), "Save");
    await expectWords(promptOf(gm).getByRole("alert")).toContain('"fast" is not a number');
    await answer(gm, { Agility: " 3D10 + 3,5" }, "Save");
    await closeWindows(gm);
    await fillIn(await openSetup(gm, ["Scout", "Captain"]), { "Distance chase": true });
    const id = await pressStart(gm);
    await order(gm, id, { do: "draw", obstacle: { name: "A wall", hide: false } });
    await fixDice(player, [1, 2, 3, 1]);
    await play(player, "Scout", "Run");
    await expectWords(cardOf(gm, "Scout runs")).toContain("Agility 1 2 3 +3.5 9.5");
  });

  test("numbers typed for one unlinked token serve its kind, whatever was edited before", async () => {
    const { gm } = at;
    await startClock(gm, { hunters: [cast("Guard")] });
    await editInTracker(gm, "Guard", { Name: "Sergeant" });
    await editInTracker(gm, "Sergeant", { Deft: "5" });
    expect(await readActors(gm, "Guard", TYPED)).toEqual(Array(4).fill([{ profile: "osr", id: "deft", bonus: 5 }]));
  });

  test("another module's adapter gives the dice, the numbers, the roll and the kind of a roll", async () => {
    const { gm, player } = at;
    for (const page of [gm, player])
      await page.evaluate(() =>
        game.modules.get("chase-tracker").api.registerAdapter("worldbuilding", {
          read: ({ system }) => ({
            checks: [
              { id: "agility", label: "Nimbleness", uses: ["run"], bonus: system.attributes.agility.value },
              { id: "tinker", label: "Tinkering", uses: ["obstacle"], bonus: system.attributes.tinker?.value },
            ],
          }),
          roll: async (actor) =>
            (await new Roll("1d20 + 30").toMessage({ speaker: ChatMessage.getSpeaker({ actor }) })).id,
          classify: ({ rolls }) =>
            rolls[0].formula.includes("d8") ? { kind: "other" } : { kind: "check", check: "agility" },
        }),
      );
    const id = await startClock(gm, { prey: [cast("Scout", { actions: 3 })] });
    const bar = barOf(player, "Scout");
    await expectWords(bar).toContain("Scout has no number for Tinkering");
    await fixDice(player, [9, 2, 7, 15]);
    await press(bar, "Flee");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("Nimbleness 9 +3 12");
    await setSetting(player, "systemRolls", true);
    await press(bar, "Flee");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("rolled in chat 32");
    await askFor(gm, id, { do: "run", by: "scout" }, player);
    await sendChat(player, "/r 1d8");
    await sendChat(player, "/r 1d20");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("rolled in chat 15");
  });
});

describe("in dnd5e", () => {
  const at = sitDown({ system: "dnd5e" });

  test("a number typed over the sheet's counts in this chase, and leaves the actor alone", async () => {
    const { gm, player } = at;
    await startClock(gm);
    await editInTracker(gm, "Scout", { Athletics: "+9" });
    await fixDice(player, [4]);
    await play(player, "Scout", "Flee");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("Athletics 4 +9 13");
    expect(await readActors(gm, "Scout", TYPED)).toEqual([[]]);
  });

  test("five unlinked tokens are five runners with their own numbers, once the GM has split their group", async () => {
    const { gm } = at;
    const fifth = await gm.evaluate(async () => {
      const scene = game.scenes.active;
      const { _id, ...data } = scene.tokens.getName("Guard").toObject();
      return (await scene.createEmbeddedDocuments("Token", [{ ...data, y: 1100 }]))[0].id;
    });
    await updateActor(gm, fifth, { "system.abilities.str.value": 20 });
    const open = async () => {
      const setup = await openSetup(gm, ["Scout", "Guard"]);
      await fillIn(setup, { "Distance chase": true });
      return setup;
    };
    await press(await open(), "Split Guard");
    const id = await pressStart(gm);
    const { runners } = await viewOf(gm, id);
    expect(runners.map(({ name }) => name)).toEqual(["Scout", ...[1, 2, 3, 4, 5].map((number) => `Guard ${number}`)]);
    await order(
      gm,
      id,
      { do: "draw", obstacle: { name: "A wall", hide: false } },
      { do: "dash", by: runners[0].id, total: 14 },
    );
    await fixDice(gm, [10, 10]);
    for (const [name, total] of [
      ["Guard 1", 11],
      ["Guard 5", 15],
    ]) {
      await play(gm, name, "Pursue");
      await expectWords(cardOf(gm, `${name} pursues`)).toContain(`10 +${total - 10} ${total}`);
    }
    await order(gm, id, { do: "end", outcome: "interrupted" });

    const setup = await open();
    await press(setup, "Split Guard");
    await press(setup, "Merge every Guard");
    await expectWords(setup).toContain("Guard ×5");
    expect((await viewOf(gm, await pressStart(gm))).runners).toMatchObject([
      { name: "Scout" },
      { name: "Guard", size: 5 },
    ]);
  });

  test("a runner whose token or actor is deleted plays on, with its numbers and its player", async () => {
    const { gm, player } = at;
    await setSetting(player, "systemRolls", true);
    const id = await startClock(gm, { hunters: [cast("Guard"), cast("Captain")] });
    await gm.evaluate(async () => {
      const { tokens } = game.scenes.active;
      await game.actors.getName("Scout").delete();
      for (const name of ["Guard", "Captain"]) await tokens.getName(name).delete();
    });
    await player.waitForFunction(() => !game.scenes.active.tokens.getName("Captain"));
    await fixDice(player, [10]);
    await play(player, "Scout", "Flee");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("Acrobatics 10 +5 15");
    await fixDice(gm, [10, 10]);
    for (const [name, total] of [
      ["Guard", 11],
      ["Captain", 16],
    ]) {
      await play(gm, name, "Overtake");
      await expectWords(cardOf(gm, name)).toMatch(new RegExp(`${name}\\D+10 \\+${total - 10} ${total}\\b`));
    }
    await expectView(player, id).toMatchObject({ score: { prey: 1, hunters: 2 } });
  });
});
