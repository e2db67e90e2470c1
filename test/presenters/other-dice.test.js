import { afterEach, describe, expect, test } from "vitest";
import { adapterFor } from "../../src/systems/registry";
import {
  answer,
  barOf,
  buttonOf,
  buttonsOf,
  click,
  fieldOf,
  play,
  PREY_FIRST,
  sitDown,
  wordsOf,
} from "./support/index.js";

const at = sitDown();
const scout = (numbers) => ({ id: "scout", name: "Scout", owners: ["Player1"], numbers });
const guard = (numbers) => ({ id: "guard", name: "Guard", numbers });
const tooltipOf = (button) => button.getAttribute("data-tooltip-text");
const lastRolls = () =>
  [...at.cards.at(-1).querySelectorAll(".ct-roll")].map((roll) => {
    for (const die of roll.querySelectorAll("s")) die.textContent = `(${die.textContent})`;
    return roll.textContent.replace(/\s+/g, " ").trim();
  });

async function race(input, dice = PREY_FIRST) {
  await at.start({ rules: "clock", risky: true, prey: [scout()], hunters: [guard()], ...input }, dice);
}

async function act(command, faces) {
  at.gm.fixDice(faces);
  await at.send(at.gm, { by: "scout", free: true, ...command });
}

async function attempt(input, difficulty, faces) {
  const route = Array(4).fill({ name: "Wall", points: 9, approaches: [{ label: "Climb", check: "run", difficulty }] });
  await at.start({ rules: "points", route, lead: 1, steady: null, prey: [scout()], hunters: [guard()], ...input });
  if (faces) await act({ do: "attempt" }, faces);
}

afterEach(() => {
  game.system.id = "worldbuilding";
});

describe("a world of a game with its own degrees", () => {
  test("opens on them, and a macro that names the preset keeps the preset's", async () => {
    game.system.id = "deltagreen";
    await at.setUp({ prey: [{ name: "Scout" }], hunters: [{ name: "Guard" }] });
    expect(wordsOf(fieldOf(at.gm, "Dice").querySelector("[selected]"))).toBe("Delta Green");
    await race({ prey: [scout({ run: 60 })] });
    await act({ do: "run" }, [23]);
    expect(lastRolls()[0]).toMatch(/23 under 60: a success$/);
    await race({ dice: "percentile", prey: [scout({ run: 60 })] });
    await act({ do: "run" }, [23]);
    expect(lastRolls()[0]).toMatch(/23 under 60: a hard success$/);
  });

  test("keeps the numbers that were typed for the preset, and its adapter", async () => {
    game.system.id = "CoC7";
    await race({ prey: [scout([{ profile: "percentile", id: "run", bonus: 70 }])] });
    await act({ do: "run" }, [1]);
    expect(lastRolls()[0]).toMatch(/1 under 70: a critical success$/);
    expect(adapterFor("coc7")?.profile).toBe("percentile");
  });

  test("says why a tie was lost, which against a Dodge it is whatever the skills", async () => {
    game.system.id = "CoC7";
    await race({ prey: [scout({ attack: 70 })], hunters: [guard({ defend: 50 })] });
    await act({ do: "attack" }, [60, 40]);
    expect(at.card("Scout misses Guard")).toContain("Failure A tie goes to whoever dodges");
  });

  test("does not let a player's odds tell the NPC's die that decides a tie", async () => {
    game.system.id = "deltagreen";
    const chancesAfter = async (face) => {
      await race({});
      await act({ do: "run", by: "guard" }, [face]);
      return [at.player, at.gm].map(
        (seat) => /(about )?\d+%/.exec(wordsOf(buttonOf(barOf(seat, "Scout"), "Contest")))[0],
      );
    };
    expect([await chancesAfter(2), await chancesAfter(50)]).toEqual([
      ["about 50%", "50%"],
      ["about 50%", "6%"],
    ]);
  });

  test("names no result that a harder task has undone", async () => {
    game.system.id = "brp";
    await attempt({}, "hard", [40]);
    expect(at.card("Climb")).toContain("40 against 50 ✗ Failure Needed a success at half the skill");
  });
});

describe("what a card says of a roll", () => {
  test("2d6 that beat a rival are no miss, and those that lose are no hit", async () => {
    await race({ dice: "2d6" });
    await act({ do: "attack" }, [2, 2, 1, 2]);
    expect(at.card("Scout hits Guard")).toContain("Attack 2 2 4 Guard defends 3 ✓ Success");
    await act({ do: "attack" }, [4, 4, 5, 5]);
    expect(at.card("Scout misses Guard")).toContain("Attack 4 4 8 Guard defends 10 ✗ Failure");
  });

  test("nor is a 7 a hit when difficulties are shifted", async () => {
    await race({ dice: "2d6", shift: 2 });
    await act({ do: "run" }, [3, 4]);
    expect(at.card("stumbles")).toContain("3 4 7 ✗ Failure Needed 9");
  });

  test.each([
    ["step", 8, [8, 3, 2], "8 3 (2) = 11 a raise"],
    ["step", 6, [5, 6, 1], "(5) 6 1 = 7 a success"],
    ["step", 6, [1, 1], "1 (1) = 1 snake eyes"],
    ["sixes", 3, [2, 6, 5], "(2) 6 (5) → 1 one six"],
    ["highest", 3, [6, 2, 6], "6 (2) 6 → 6 two sixes, a critical"],
  ])("on %s with %i, the faces %j are no false sum", async (dice, run, faces, told) => {
    await race({ dice, prey: [scout({ run })] });
    await act({ do: "run" }, faces);
    expect(lastRolls()).toEqual([`Scout Running ${told}`]);
  });

  test("a carry is part of the sum", async () => {
    await race({ dice: "2d6" });
    for (const faces of [
      [3, 4],
      [5, 5],
    ]) {
      await at.send(at.gm, { do: "hazard", side: "prey", obstacle: { name: "Wall" } });
      await act({ do: "evade" }, faces);
    }
    expect(lastRolls()[0]).toMatch(/5 5 [−-]2 = 8/);
  });

  test("two sixes earn two points without being called a critical", async () => {
    await attempt({ dice: "sixes" }, "standard");
    expect(tooltipOf(buttonOf(barOf(at.player, "Scout"), "Climb"))).toContain(
      "Failure 48% · Success 39% · Success (+2) 13%",
    );
    await act({ do: "attempt" }, [6, 6, 1, 2]);
    expect(at.card("Climb")).toContain("two sixes ✓ Success Needed one six A free action. +2 points");
  });

  test("a pair of sixes moves a runner as that, and not as a roll of 7", async () => {
    await at.start({
      rules: "distance",
      dice: "highest",
      tiring: false,
      prey: [scout({ run: 2 })],
      hunters: [guard()],
    });
    await at.send(at.gm, { do: "draw", obstacle: { name: "Wall" } });
    await act({ do: "dash", free: undefined }, [6, 6]);
    expect(at.card("Scout runs")).toMatch(/Moves .* \(two sixes, a critical\)/);
    expect(wordsOf(at.player.tracker)).toContain("a better roll covers more ground");
  });
});

describe("real percentile dice", () => {
  const OWN = "It must be at or under";
  const valueOf = (seat, label) => fieldOf(seat, label).getAttribute("value");

  async function realRace(input) {
    await race({ dice: "typed", profile: "percentile", ...input });
    await at.send(at.gm, { do: "initiative", prey: 6, hunters: 1 });
  }

  async function nextRound() {
    await click(at.gm, "End round");
    await answer(at.gm, { "Guard: ": 65, "Guard must be": 70 }, "Confirm");
    await at.send(at.gm, { do: "initiative", prey: 6, hunters: 1 });
  }

  test("a skill is typed once, for a player's roll and for one that the GM makes at the end of a round", async () => {
    await realRace();
    await play(at.player, "Scout", "Flee");
    await answer(at.player, { Scout: 68, [OWN]: 75 }, "Confirm");
    await nextRound();
    expect(at.card("Guard closes in")).toContain("a regular success");
    await play(at.player, "Scout", "Flee");
    expect(valueOf(at.player, OWN)).toBe("75");
    await answer(at.player, { Scout: 72 }, "Confirm");
    expect(lastRolls()[0]).toContain("72 under 75");
    await click(at.gm, "End round");
    expect(valueOf(at.gm, "Guard must be")).toBe("70");
  });

  test("one that is typed under How to roll is kept too, and a correction does not lose it", async () => {
    await realRace({ prey: [{ ...scout(), actions: 2 }] });
    await play(at.player, "Scout", "How to roll");
    await answer(at.player, { Total: 68, "Use this number": 75 }, "Confirm");
    expect(await at.send(at.player, { do: "reroll", by: "scout", total: 30 })).toMatchObject({ ok: true });
    await play(at.player, "Scout", "Flee");
    expect(valueOf(at.player, OWN)).toBe("75");
  });

  test("a defence is read against the number that the table says", async () => {
    await realRace();
    await play(at.player, "Scout", "Attack");
    await answer(at.player, { Scout: 40, "Guard: ": 35, "Guard must be": 80 }, "Confirm");
    expect(at.card("Scout misses Guard")).toContain("a hard success");
  });

  test("a player neither sees nor changes a number that the GM gave an NPC", async () => {
    await realRace({ hunters: [guard({ defend: 83 })] });
    await play(at.player, "Scout", "Attack");
    expect(at.player.prompt.innerHTML).not.toMatch(/\b83\b|Guard must be/);
    const scores = [{ runner: "guard", check: "defend", bonus: 1 }];
    const refused = await at.send(at.player, { do: "attack", by: "scout", total: 40, against: 35, scores });
    expect(refused).toMatchObject({ ok: false, reason: "Only the GM can do that." });
  });

  test("a skill that only an approach names is kept as well", async () => {
    const route = Array(4).fill({ name: "Door", points: 9, approaches: [{ label: "Pick it", check: "locksmith" }] });
    const sides = { prey: [scout()], hunters: [guard()] };
    await at.start({ rules: "points", dice: "typed", profile: "percentile", route, lead: 1, ...sides });
    await play(at.player, "Scout", "Pick it");
    await answer(at.player, { Scout: 20, [OWN]: 15 }, "Confirm");
    expect(at.card("Pick it")).toContain("20 over 15");
  });
});

describe("a gambit that would add nothing is not offered", () => {
  const rider = (id, name) => ({ id, name, owners: ["Player2"], aboard: "scout" });
  const offers = (seat, runner, label) => buttonsOf(barOf(seat, runner), label).length > 0;

  async function ride(dice) {
    const prey = [scout(), rider("mage", "Mage"), rider("healer", "Healer")];
    await at.start({ rules: "distance", dice, gambits: true, tiring: false, gap: 8, prey, hunters: [guard()] });
    await at.send(at.gm, { do: "draw", obstacle: { name: "Canal" } });
  }

  test("a Sprint with advantage already, and a second passenger's Assist", async () => {
    await ride("d20");
    expect([offers(at.player, "Scout", "Sprint"), offers(at.other, "Healer", "Assist")]).toEqual([true, true]);
    expect(tooltipOf(buttonOf(barOf(at.other, "Mage"), "Assist"))).toContain("For: Scout");
    await at.send(at.gm, { do: "dash", by: "mage", gambit: "assist", total: 20 });
    expect([offers(at.player, "Scout", "Sprint"), offers(at.other, "Healer", "Assist")]).toEqual([false, false]);
    expect(offers(at.other, "Healer", "Hinder")).toBe(true);
  });

  test("a second Hinder on the same foe", async () => {
    await ride("d20");
    await at.send(at.gm, { do: "dash", by: "mage", gambit: "hinder", total: 20 });
    expect([offers(at.other, "Healer", "Hinder"), offers(at.player, "Scout", "Hinder")]).toEqual([false, false]);
  });

  test("but with OSR+ dice a second advantage counts, so the Sprint is offered", async () => {
    await ride("osr");
    await at.send(at.gm, { do: "dash", by: "mage", gambit: "assist", total: 12 });
    expect(offers(at.player, "Scout", "Sprint")).toBe(true);
  });
});
