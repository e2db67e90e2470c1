import { describe, expect, test } from "vitest";
import {
  actorNamed,
  cardOf,
  cardsOf,
  cast,
  chatOf,
  chooseFromMore,
  click,
  deleteToken,
  drop,
  expectNotices,
  expectView,
  expectWords,
  findBar,
  fixDice,
  giveItems,
  HEROES,
  heroes,
  openSetup,
  order,
  press,
  pressStart,
  promptOf,
  readActors,
  reload,
  runningChases,
  shows,
  sideOf,
  sitAlone,
  sitDown,
  startClock,
  startDistance,
  tacticOf,
  toggleStatus,
  tokensNamed,
  trackerOf,
  untilDecided,
  updateActor,
  updateToken,
  viewOf,
  wordsOf,
} from "../support/index.js";
import { spellcasting } from "../../practice-table/systems/pf2e/powers.js";

const namesIn = (window, side) => sideOf(window, side).locator(".ct-name").allInnerTexts();
const runnerIn = async (page, id, runner) => (await viewOf(page, id)).runners.find((each) => each.id === runner);
const setHealth = (gm, token, value) =>
  gm.evaluate(
    async ([uuid, hp]) => void (await fromUuidSync(uuid).actor.update({ "system.attributes.hp.value": hp })),
    [token, value],
  );

/** An item with one attack, shaped as dnd5e stores it. */
const attacking = (name, type, ability, system) => ({
  name,
  type,
  system: {
    ...system,
    activities: { attack0000000000: { _id: "attack0000000000", type: "attack", attack: { ability } } },
  },
});

describe.each(["dnd5e", "dnd5e6", "pf2e"])("in %s", (system) => {
  const at = sitDown({ system, generation: 14 });

  test("a vehicle starts a sea chase as a boat, and does not tire", async () => {
    const names = system === "pf2e" ? ["River Barge"] : ["River Barge", "Airship"];
    const hunters = await Promise.all(names.map(async (name) => ({ actor: await actorNamed(at.gm, name) })));
    const id = await startDistance(at.gm, { terrain: "sea", gap: 500, escape: 900, hunters });
    await order(at.gm, id, { do: "answerFor", who: "everyone" });
    expect((await viewOf(at.gm, id)).runners.slice(1)).toMatchObject(names.map(() => ({ mode: "boat", fatigue: 0 })));
  });

  test("a dropped party comes as its members, and no hero comes twice", async () => {
    const { gm } = at;
    const setup = await openSetup(gm, ["Scout", "Captain"]);
    await drop(sideOf(setup, "Prey"), "Actor", await actorNamed(gm, "The Company"));
    await expect.poll(() => namesIn(setup, "Prey")).toEqual(["Scout", "Mage", "Brawler"]);
    await drop(sideOf(setup, "Hunters"), "Actor", await actorNamed(gm, "Mage"));
    await expectNotices(gm).toContain("Already in the chase: Mage.");
    const id = await pressStart(gm);
    await updateToken(gm, "Mage", { name: "Old Mage" });
    await shows(trackerOf(gm), "Old Mage");
    await updateToken(gm, "Old Mage", { name: "Mage" });
    await drop(sideOf(trackerOf(gm), "Prey"), "Actor", await actorNamed(gm, "The Company"));
    await expectNotices(gm).toContain("Already in the chase: Scout, Mage, Brawler.");
    await drop(sideOf(trackerOf(gm), "Prey"), "Folder", await gm.evaluate(() => game.folders.getName("Party").uuid));
    await expect
      .poll(async () => (await viewOf(gm, id)).runners.map(({ name }) => name))
      .toEqual([...HEROES.slice(0, 3), "Captain", ...HEROES.slice(3)]);
  });
});

test("a dnd5e encounter brings each of its creatures as often as it says, and an empty group says so", async () => {
  const { gm } = await sitAlone({ system: "dnd5e", players: 0 });
  const members = [{ uuid: await actorNamed(gm, "Guard"), quantity: { value: null, formula: "1d4" } }];
  const create = (data) => gm.evaluate(async (source) => (await Actor.create(source)).uuid, data);
  const setup = await openSetup(gm, HEROES.slice(0, 3));
  await fixDice(gm, [3]);
  await drop(
    sideOf(setup, "Hunters"),
    "Actor",
    await create({ name: "Patrol", type: "encounter", system: { members } }),
  );
  await expect.poll(() => namesIn(setup, "Hunters")).toEqual(["Guard 1", "Guard 2", "Guard 3"]);
  await drop(sideOf(setup, "Hunters"), "Actor", await create({ name: "Nobody", type: "group" }));
  await expectNotices(gm).toContain("Nobody has no members.");
});

describe("attacks", () => {
  test("in dnd5e a cantrip or a feature serves a plain click, and a spell that takes a slot is never had for free", async () => {
    const { gm, player } = await sitAlone({ system: "dnd5e" });
    await gm.evaluate(() =>
      game.actors
        .getName("Scout")
        .items.getName("Shortbow")
        .update({ "system.equipped": false })
        .then(() => {}),
    );
    await updateActor(gm, "Scout", {
      "system.details.level": 17,
      "system.abilities.cha.value": 20,
      "system.abilities.int.value": 24,
    });
    const id = await startClock(gm, { prey: [cast("Scout", { actions: 9 })] });
    const attack = tacticOf(player, "Scout", "Attack");
    await expectWords(attack).toContain("Attack average");
    const spell = (level, prepared) => ({ level, prepared, method: "pact" });
    for (const [item, words] of [
      [attacking("Unprepared Bolt", "spell", "int", spell(1, 0)), "Attack 10 +2"],
      [attacking("Acid", "consumable", "dex", { equipped: false, quantity: 1 }), "Acid 10 +9"],

      [attacking("Unarmed Strike", "feat", "str", { uses: { max: "" } }), "Unarmed Strike 10 +7"],
      [attacking("Eldritch Blast", "spell", "cha", spell(0, 0)), "Eldritch Blast 10 +11"],
    ]) {
      await giveItems(gm, "Scout", [item]);
      await fixDice(gm, [10]);
      await order(gm, id, { do: "attack", by: "scout" });
      expect(await wordsOf(cardsOf(gm).last())).toContain(words);
    }
    await expectWords(attack).not.toContain("average");

    await giveItems(gm, "Scout", [attacking("Witch Bolt", "spell", "int", spell(1, 1))]);
    await fixDice(gm, [10]);
    await order(gm, id, { do: "attack", by: "scout" });
    expect(await wordsOf(cardsOf(gm).last())).toContain("Eldritch Blast 10 +11");
  });

  test("in pf2e a caster attacks with the best spellcasting", async () => {
    const { gm } = await sitAlone({ system: "pf2e", players: 0 });
    await giveItems(gm, "Mage", [spellcasting("Trained Spells", "prepared", { ability: { value: "int" } })]);
    const id = await startClock(gm, { prey: [cast("Mage")] });
    await fixDice(gm, [15]);
    await order(gm, id, { do: "attack", by: "mage" });
    await expectWords(cardOf(gm, "Mage hits")).toContain("Trained Spells 15 +9 24");
  });
});

test("a button says where an average stands in, until the GM gives a number", async () => {
  const { gm, player } = await sitAlone();
  const id = await startDistance(gm, {
    prey: [cast("Scout"), cast("Mage")],
    hunters: [cast("Captain", { numbers: { agility: 1 } })],
  });
  await expectWords(tacticOf(player, "Scout", "Run")).toContain("average");
  await order(gm, id, { do: "edit", runner: "scout", numbers: { agility: 4 } });
  await expectWords(tacticOf(player, "Scout", "Run")).not.toContain("average");
  await order(gm, id, { do: "dash", by: "scout" }, { do: "hide", by: "mage" });
  await expectWords(tacticOf(gm, "Captain", "Pursue and search")).toContain("average");
});

describe("those who go down", () => {
  async function fourGuards(gm) {
    const [token, ...members] = await tokensNamed(gm, "Guard");
    return { tokens: [token, ...members], hunters: [{ id: "guards", token, members, size: 4 }, cast("Captain")] };
  }

  test("a group runs on while one of it stands, on that one's health and numbers", async () => {
    const { gm } = await sitAlone({ system: "dnd5e", players: 0 });
    const { tokens, hunters } = await fourGuards(gm);
    const id = await startDistance(gm, { hunters });
    await setHealth(gm, tokens[0], 0);
    await toggleStatus(gm, tokens[0], "poisoned");
    await toggleStatus(gm, tokens[1], "dead");
    await deleteToken(gm, tokens[2]);
    await order(gm, id, { do: "place", runner: "guards", fatigue: 3 }, { do: "dash", by: "scout", total: 15 });
    expect((await viewOf(gm, id)).questions).toEqual([]);
    expect(await runnerIn(gm, id, "guards")).toMatchObject({ state: "running", weak: false });
    await expectWords((await findBar(gm, "Guard")).getByRole("button").first()).toBe("Pursue 35% Needs 15.");
    await setHealth(gm, tokens[3], 0);
    await expect.poll(() => runnerIn(gm, id, "guards")).toMatchObject({ state: "out" });
  });

  test("the fallen of a group are not counted, hold no catch, and do not chase on alone", async () => {
    const { gm } = await sitAlone({ system: "dnd5e", players: 0 });
    const { tokens, hunters } = await fourGuards(gm);
    const id = await startDistance(gm, { prey: heroes(3), hunters, together: true });
    const runOnWithout = (by, ...others) =>
      order(
        gm,
        id,
        { do: "dash", by, total: 2 },
        ...others.map((other) => ({ do: "dash", by: other, total: 14 })),
        { do: "pursue", by: "guards", total: 14 },
        { do: "pursue", by: "captain", total: 2 },
        { do: "giveIn", by },
        { do: "friendCaught", then: "run" },
      );
    for (const token of tokens.slice(0, 2)) await setHealth(gm, token, 0);
    await shows(trackerOf(gm), "×2");
    await order(gm, id, { do: "place", runner: "scout", gap: 1 }, { do: "place", runner: "mage", gap: 2 });
    await runOnWithout("scout", "mage", "brawler");
    expect(await runnerIn(gm, id, "guards")).toMatchObject({ state: "running", size: 2, holds: 1 });
    await order(gm, id, { do: "draw" });
    await runOnWithout("mage", "brawler");
    expect(await runnerIn(gm, id, "guards")).toMatchObject({ state: "out", holds: 2 });
    await order(gm, id, { do: "undo" });
    await setHealth(gm, tokens[2], 0);
    await expect.poll(() => runnerIn(gm, id, "guards")).toMatchObject({ state: "out", holds: 1 });
  });

  test("the fallen of a group stay where they fell", async () => {
    const { gm } = await sitAlone({ system: "dnd5e", players: 0 });
    const { tokens, hunters } = await fourGuards(gm);
    const places = () => gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid)._source.x), tokens);
    await startClock(gm, { hunters });
    await setHealth(gm, tokens[1], 0);
    const before = await places();
    await chooseFromMore(gm, "Move tokens");
    await press(promptOf(gm), "Along a straight line");
    await expect
      .poll(async () => (await places()).map((x, place) => x === before[place]))
      .toEqual([false, true, false, false]);
  });

  test("an NPC at 0 hit points drops out and scores no more, unless the GM brings it back", async () => {
    const { gm, player } = await sitAlone({ system: "dnd5e" });
    const [captain] = await tokensNamed(gm, "Captain");
    const id = await startClock(gm, { risky: false, hunters: [cast("Captain"), cast("Guard")] });
    await setHealth(gm, captain, 0);
    await cardOf(player, "Captain is out").waitFor();
    await order(gm, id, { do: "run", by: "scout" }, { do: "endTurn" });
    expect((await viewOf(gm, id)).score).toEqual({ prey: 1, hunters: 1 });
    await updateActor(gm, "Scout", { "system.attributes.hp.value": 0 });
    await expect.poll(() => runnerIn(gm, id, "scout")).toMatchObject({ state: "running", stopped: { img: null } });
    await order(gm, id, { do: "back", runner: "captain" });
    await reload(gm);
    await toggleStatus(gm, "Captain", "prone");
    await untilDecided(gm, id);
    expect((await runnerIn(gm, id, "captain")).state).toBe("running");
    await setHealth(gm, captain, 5);
    await setHealth(gm, captain, 0);
    await expect.poll(() => runnerIn(gm, id, "captain")).toMatchObject({ state: "out" });
  });

  test("one who was brought back stays in through a split", async () => {
    const { gm } = await sitAlone({ system: "dnd5e", players: 0 });
    const id = await startClock(gm, { prey: heroes(2), hunters: [cast("Captain"), cast("Guard")] });
    await toggleStatus(gm, "Captain", "dead");
    await cardOf(gm, "Captain is out").waitFor();
    await order(gm, id, { do: "back", runner: "captain" }, { do: "split", runners: ["scout", "captain"] });
    await untilDecided(gm, id);
    expect(await runningChases(gm)).toHaveLength(2);
  });

  test("an undo can get past its fall, and it drops out again when play goes on", async () => {
    const { gm } = await sitAlone({ system: "dnd5e", players: 0 });
    const id = await startClock(gm, { risky: false, prey: heroes(2), hunters: [cast("Captain"), cast("Guard")] });
    await order(gm, id, { do: "run", by: "scout" });
    await toggleStatus(gm, "Captain", "dead");
    await cardOf(gm, "Captain is out").waitFor();
    await order(gm, id, { do: "undo" }, { do: "undo" });
    expect(await viewOf(gm, id)).toMatchObject({ score: { prey: 0 }, actions: { hunters: 2 } });
    await order(gm, id, { do: "run", by: "mage" });
    await expectView(gm, id).toMatchObject({ score: { prey: 1 }, actions: { hunters: 1 } });
  });

  test("in a system whose bar may count wounds, only being defeated counts, and the set-up leaves such an NPC out", async () => {
    const { gm } = await sitAlone({ players: 0 });
    await updateActor(gm, "Captain", { "system.health.value": 0 });
    await toggleStatus(gm, "Cloaked Figure", "dead");
    const setup = await openSetup(gm, ["Scout", "Captain", "Cloaked Figure"]);
    await expectNotices(gm).toContain("defeated: Cloaked Figure.");
    expect(await namesIn(setup, "Hunters")).toEqual(["Captain"]);
    const id = await startClock(gm, { hunters: [cast("Captain"), cast("Cloaked Figure")] });
    await expect
      .poll(async () => (await viewOf(gm, id)).runners.map(({ state }) => state))
      .toEqual(["running", "running", "out"]);
  });
});

test("fatigue asks for no concentration save", async () => {
  const { gm } = await sitAlone({ system: "dnd5e", players: 0 });
  await toggleStatus(gm, "Scout", "concentrating");
  const id = await startDistance(gm);
  await order(gm, id, { do: "place", runner: "scout", fatigue: 2 }, { do: "end", outcome: "escaped" });
  await click(gm, "Take");
  expect(await readActors(gm, "Scout", "system.attributes.hp.value")).toEqual([10]);
  expect(await wordsOf(chatOf(gm))).not.toContain("Concentration");
});
