import { describe, expect, test } from "vitest";
import { clockChase, distanceChase, run } from "./support/play.js";

const BUSY = { id: "fox", actions: 9 };
const CREATE = { do: "obstacle", by: "fox" };
const ATTACK = { do: "attack", by: "fox" };
const chase = (dice, fox, input) => clockChase({ dice, prey: [{ ...BUSY, ...fox }], ...input });
const osr = (fox, input) => chase("osr", fox, input);

describe("R1: an OSR+ check", () => {
  const hero = { numbers: { mighty: 12, deft: 1, smart: -1 }, skills: ["Traps", "Cooking"] };

  test.each([
    [{ check: "deft", skill: "" }, 5],
    [{ check: "smart", skill: "" }, 3],
    [{ check: "mighty", skill: "" }, 16],
    [{ check: "deft", skill: "cooking" }, 7],
    [{ check: "deft", skill: "", tag: "story" }, 7],
    [{ check: "deft", skill: "", tag: "weakness" }, 3],
    [{ check: "deft", skill: "Cooking", tag: "story" }, 9],
    [{ bonus: 2 }, 6],
    [{}, 18],
  ])("a 4 with %j totals %i", (choices, total) => {
    expect(osr(hero).send({ ...CREATE, ...choices }, { faces: [4] }).rolled.total).toBe(total);
  });

  test("an attribute that nobody gave is 3, and defence is 1d6 + Defense", () => {
    const play = osr({}, { hunters: [{ id: "hound", numbers: { defense: 5, deft: 9 } }] }).send(ATTACK, {
      faces: [2, 2],
    });
    expect(play.formulas).toEqual(["1d6x + 3", "1d6x + 5"]);
  });

  test("a check or a skill that the runner lacks is refused", () => {
    expect(osr(hero).refusal({ ...CREATE, check: "luck" })).toBe("refusal.noSuchCheck");
    expect(osr(hero).refusal({ ...CREATE, skill: "Sailing" })).toBe("refusal.noSuchSkill");
  });
});

describe("R2: explosions", () => {
  test("a 6 is rolled again for as long as it shows 6", () => {
    expect(osr().send(CREATE, { faces: [6, 6, 2] }).rolled).toMatchObject({ total: 17, exploded: true });
    expect(osr().send(CREATE, { faces: [5] }).rolled.exploded).toBeUndefined();
  });

  test("a critical success has no further effect, and a 1 after a 6 is only a 1", () => {
    const play = osr({}, { risky: true }).send(run("fox"), { faces: [6, 1] });
    expect([play.rolled.total, play.view().score.prey]).toEqual([10, 1]);
  });
});

describe("R3: critical failures", () => {
  const strong = { numbers: { mighty: 20, deft: 20 } };

  test("a 1 rolls 2d6, which adds nothing", () => {
    expect(osr(strong).send(CREATE, { faces: [1, 1, 2] }).acted).toMatchObject({ band: "legendary" });
    expect(osr().send(CREATE, { faces: [1, 6, 6] }).rolled.total).toBe(4);
  });

  test("double 1 fails whatever the total, and counts as Poor", () => {
    const play = osr(strong).send(CREATE, { faces: [1, 1, 1] });
    expect(play.acted).toMatchObject({ band: "poor", success: false, rolls: { total: { total: 21, fumble: true } } });
    play.sendAll({ do: "obstacle", by: "hound", total: 11, free: true });
    const { id } = play.view().obstacles.at(-1);
    expect(play.send({ do: "evade", by: "fox", obstacle: id, free: true }, { faces: [1, 1, 1] }).acted.success).toBe(
      false,
    );
  });

  test.each([
    ["the defender", [2, 1, 1, 1], true],
    ["both", [1, 1, 1, 1, 1, 1], false],
    ["neither", [2, 1, 1, 2], false],
  ])("an attack or a contest when %s critically failed", (_, faces, success) => {
    const hunters = [{ id: "hound", numbers: { defense: 20, deft: 20 } }];
    expect(osr({}, { hunters }).send(ATTACK, { faces }).acted.success).toBe(success);
    const contested = osr({}, { hunters, first: "hunters" }).send(run("hound"));
    expect(contested.send({ do: "contest", by: "fox" }, { faces }).acted.success).toBe(success);
  });

  test("a runner's critical failure is kept for the next contest", () => {
    const play = osr({}, { hunters: [{ id: "hound", numbers: { deft: 20 } }], first: "hunters" }).send(run("hound"));
    play.send({ do: "contest", by: "fox" }, { faces: [1, 1, 1, 1, 1, 1] });
    expect(play.send({ do: "contest", by: "fox" }, { faces: [2] }).acted.success).toBe(true);
  });
});

describe("R4: advantage", () => {
  test.each([
    [1, [2, 5], 8],
    [-1, [2, 5], 5],
    [2, [2, 3, 5], 8],
    [5, [2, 3, 5], 8],
    [-3, [4, 3, 5], 6],
    [1, [6, 6, 6, 2], 17],
    [-1, [6, 3], 6],
    [-1, [6, 6, 4], 13],
    [1, [1, 3], 6],
    [-1, [5, 1, 3, 3], 4],
  ])("a net edge of %i with %j totals %i", (edge, faces, total) => {
    expect(osr().send({ ...CREATE, edge }, { faces }).rolled.total).toBe(total);
  });

  test.each([
    [1, "1d6x + 3"],
    [2, "2d6kh + 3"],
    [-1, "3d6kl + 3"],
  ])("an edge of %i against an obstacle's disadvantage rolls %s", (edge, formula) => {
    const play = osr({}, { first: "hunters" }).send({ do: "obstacle", by: "hound", total: 13 });
    expect(play.send({ do: "evade", by: "fox", edge }).formulas[0]).toBe(formula);
  });
});

test("R5: the dice are rolled even when the bonus alone decides", () => {
  expect(osr({}, { risky: true }).send({ ...run("fox"), bonus: 50 }, { faces: [2] }).rolled.total).toBe(52);
});

describe("R7: acting as one", () => {
  const prey = [{ id: "fox" }, { id: "owl", numbers: { smart: 5 } }, { id: "cat", skills: ["Traps"] }];
  const asOne = (how) => clockChase({ dice: "osr", prey, asOne: { prey: how, hunters: null } });

  test("in a group action one runner rolls, with advantage if anyone helps", () => {
    expect(asOne("group").send(CREATE, { faces: [2, 4] }).rolled.total).toBe(7);
    expect(asOne("group").send({ ...CREATE, help: false }, { faces: [2] }).rolled.total).toBe(5);
    const alone = asOne("group").sendAll({ do: "out", runner: "owl" }, { do: "out", runner: "cat" });
    expect(alone.send(CREATE, { faces: [2] }).rolled.total).toBe(5);
  });

  test("in a scene check the die, the attribute and the skill can each be someone else's", () => {
    const { rolled } = asOne("scene").send({ ...CREATE, tag: "story" }, { faces: [2] });
    expect(rolled).toMatchObject({ total: 11, runner: "fox", check: "smart", skill: "Traps", helpers: ["owl", "cat"] });
  });
});

describe("R8: Iron & Aether", () => {
  test.each([
    [undefined, [6, 10], 18],
    [{ dice: 4, bonus: 0 }, [1, 1, 1, 10], 13],
    [{ dice: 0, bonus: 1 }, [6], 7],
    [{ dice: 1, bonus: 3.5 }, [1], 4.5],
    [{ dice: 2, bonus: -1 }, [1, 1], 1],
  ])("%j with %j totals %d", (agility, faces, total) => {
    const play = distanceChase({ dice: "aether", prey: [{ id: "fox", numbers: agility && { agility } }] });
    expect(play.send({ do: "dash", by: "fox" }, { faces: [...faces, 1] }).rolled.total).toBe(total);
  });

  test("with no dice the die is a d6", () => {
    expect(chase("aether", { numbers: { agility: { dice: 0, bonus: 0 } } }).send(CREATE).formulas).toEqual(["1d6"]);
  });
});

describe("R9: d20", () => {
  const d20 = (input) => chase("d20", { numbers: { athletics: 5, attack: 5 } }, input);

  test.each([
    [0, [20], 25],
    [0, [1], 6],
    [1, [3, 17], 22],
    [2, [3, 17], 22],
    [-2, [3, 17], 8],
  ])("an edge of %i with %j totals %i, and nothing explodes or critically fails", (edge, faces, total) => {
    const { rolled } = d20().send({ ...CREATE, edge }, { faces });
    expect([rolled.total, rolled.exploded, rolled.fumble]).toEqual([total, undefined, undefined]);
  });

  test("an attack is made against the armour class, with no defence roll", () => {
    const play = d20({ hunters: [{ id: "hound", numbers: { armour: 17 } }] });
    expect([11, 12].map((face) => play.send(ATTACK, { faces: [face] }).acted.success)).toEqual([false, true]);
    expect(play.send({ ...ATTACK, against: 18 }, { faces: [12] }).acted.success).toBe(false);
  });

  test.each([0, 7, -2])("the bands start at 10, 15, 20, 25 and 30, shifted by %i", (shift) => {
    const bands = [9, 10, 14, 15, 19, 20, 24, 25, 29, 30].map(
      (total) => d20({ shift }).send({ ...CREATE, total: total + shift }).acted.band,
    );
    const twice = ["average", "good", "exceptional", "extraordinary"].flatMap((band) => [band, band]);
    expect(bands).toEqual(["poor", ...twice, "legendary"]);
  });
});

describe("R10: totals from outside", () => {
  const fromChat = (total) => ({ faces: [], given: { total: { total, source: "chat", message: "m1" } } });

  test("they get no bonus and no advantage", () => {
    const choices = { ...CREATE, edge: 1, tag: "story" };
    expect(osr().send({ ...choices, total: 9 }, { faces: [] }).rolled.total).toBe(9);
    expect(osr().send(choices, fromChat(9)).rolled).toMatchObject({ total: 9, message: "m1" });
  });

  test("they get the carry", () => {
    const carrying = () => osr().sendAll({ do: "hazard", side: "prey" }, { do: "adjust", carry: { prey: -2 } });
    expect(carrying().send({ do: "evade", by: "fox", total: 9 }).rolled.total).toBe(7);
    expect(carrying().send({ do: "evade", by: "fox" }, fromChat(9)).rolled.total).toBe(7);
  });

  test("they critically fail only when the GM says so", () => {
    expect(osr().send({ ...CREATE, total: 1 }).rolled.fumble).toBeUndefined();
    const { acted } = osr().send({ ...ATTACK, total: 20, against: 3, fumble: true });
    expect([acted.success, acted.rolls.against.fumble]).toEqual([false, undefined]);
  });

  test("with typed dice nothing is rolled, and a missing total is refused", () => {
    expect(clockChase().refusal(CREATE)).toBe("refusal.totalNeeded");
    expect(clockChase().refusal({ ...ATTACK, total: 9 })).toBe("refusal.totalNeeded");
  });
});
