import { describe, expect, test } from "vitest";
import { reasonOf } from "../../src/basics/refusal";
import { formulaDataOf } from "../../src/foundry/actors/formula-data";
import { healthLeft, healthPathsOf } from "../../src/foundry/actors/health";
import { likelyFor } from "../../src/foundry/actors/likely-numbers";
import { numbersOn } from "../../src/foundry/actors/numbers";
import { checkSum, checkTypedFormula, readCheck } from "../../src/foundry/rolls/formulas";

const actorOf = (system, items = [], rollData = system) => ({
  system,
  items: { contents: items },
  getRollData: () => rollData,
});
const skill = (name, system, type = "skill") => ({ name, type, system });
const check = (formula, actor) => readCheck({ id: "a", label: "A", formula, use: "run" }, formulaDataOf(actor));
const labels = (actor) => numbersOn(actor).map(({ label }) => label);
const likely = (actor, wanted, family) => likelyFor(wanted, numbersOn(actor), family).map(({ label }) => label);

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return reasonOf(error);
  }
}

class Score {
  constructor(value) {
    this.value = value;
  }
  get mod() {
    return Math.floor((this.value - 10) / 2);
  }
  get outdated() {
    return expect.unreachable();
  }
}

const ACTORS = {
  scores: actorOf(
    {
      abilities: { str: new Score(8), dex: new Score(16) },
      attributes: { ac: { value: 13 }, hp: { value: 6, max: 9 } },
      movement: { swim: 3 },
      move: 6,
      spellcasting: { attacks: 2 },
    },
    [skill("Hide", { value: 2 }, "armor")],
  ),
  pools: actorOf({
    attribute: { agility: { value: 4 }, health: { value: 0, max: 0 } },
    skill: { move: { value: 2, attribute: "agility" } },
  }),
  shortPools: actorOf({
    attributes: { agl: { value: 3 } },
    skills: { mobility: { value: 0, attrib: "agl" } },
  }),
  percentages: actorOf({
    statistics: { str: { value: 7, x5: 35 } },
    skills: { swim: { proficiency: 45, targetProficiency: 45 }, unarmed_combat: { proficiency: 55 } },
  }),
  saves: actorOf({ abilities: { STR: { value: 7 }, DEX: { value: 9 }, WIL: { value: 11 } } }),
  ratings: actorOf({
    stress: { value: [3] },
    attributes: { body: { bonus: 0, skills: { prowl: { value: ["2"] }, wreck: { value: 0 } } } },
  }),
  under: actorOf({ attributes: { agl: { base: 12, value: 13 }, cha: { value: 9 } }, hitPoints: { value: 11 } }, [
    skill("Sneaking", { value: 12, advance: 0, attribute: "agl" }),
    skill("Fighting (Axe)", { value: "55%" }),
  ]),
  steps: actorOf({ traits: { strength: "d10" }, parry: { value: 6 }, wounds: { value: 1, max: 3 } }, [
    skill("Athletics", { die: { sides: 8, modifier: 1 }, "wild-die": { sides: 6 } }),
  ]),
  odd: actorOf({ skills: { "Spot Hidden": "+2", Überleben: "−1", 3: 4, "a-": 1 } }, [
    skill("Lore [Old] – 2d6 <@>", { value: 3 }),
    skill("Swim", { value: 1 }),
    skill("SWIM", { value: 2 }),
  ]),
};

describe("the numbers on an actor", () => {
  test.each(Object.entries(ACTORS))("each formula is allowed, and gives the value shown: %s", (_shape, actor) => {
    const found = numbersOn(actor);
    expect(found.length).toBeGreaterThan(2);
    for (const { formula, value } of found) {
      checkTypedFormula(formula, true);
      expect(check(formula, actor), formula).toEqual({ id: "a", label: "A", uses: ["run"], bonus: value });
    }
  });

  test("are named for people, and told apart", () => {
    const system = {
      stats: {
        a: { label: "CHASE_TRACKER.purpose.force", mod: 1, base: 12 },
        quickWits: { label: "NO.key", value: 2 },
        b: { name: "Nerve", value: 3 },
        level: { value: 1 },
      },
    };
    const found = numbersOn(actorOf(system, [skill("Sword", { damage: 4 }, "weapon"), skill("Ride", { rank: 1 })]));
    expect(found.map(({ label, where }) => `${label} / ${where}`)).toEqual([
      ...["mod", "base"].map((facet) => `${game.i18n.localize(system.stats.a.label)}: ${facet} / stats`),
      "Quick wits / stats",
      "Nerve / stats",
      "Level / stats",
      "Sword: damage / weapon",
      "Ride / skill",
    ]);
  });

  test("leave out noise, lists, documents, cycles and getters that throw", () => {
    const system = {
      grit: 2,
      blank: "",
      currency: { gp: 3 },
      carriedWeight: 4,
      list: [{ value: 1 }, { value: 2 }],
      collection: new Map([["a", { value: 1 }]]),
      set: new Set([1]),
      owner: { documentName: "Actor", level: 1 },
      get broken() {
        throw new Error("Not prepared");
      },
    };
    system.self = system;
    expect(labels(actorOf(system, [skill("Rope", { price: 1, quantity: 2, actor: system })]))).toEqual(["Grit"]);
  });

  test("end, however much data there is", () => {
    const endless = () =>
      Object.defineProperties(
        { n: 1 },
        Object.fromEntries([..."abcdefghij"].map((key) => [key, { enumerable: true, get: endless }])),
      );
    expect(labels(actorOf(endless(), [skill("Swim", { value: 1 })])).at(-1)).toBe("Swim");
  });
});

describe("suggestions", () => {
  test.each([
    ["scores", "sum", "run", ["DEX: mod"]],
    ["scores", "under", "run", ["DEX"]],
    ["scores", "sum", "hide", ["DEX: mod"]],
    ["scores", "sum", "swim", ["STR: mod"]],
    ["scores", "sum", "attack", ["STR: mod"]],
    ["scores", "sum", "armour", ["AC"]],
    ["scores", "under", "armour", []],
    ["scores", "sum", "health", ["HP"]],
    ["pools", "count", "run", ["Agility + Move", "Agility"]],
    ["pools", "count", "health", []],
    ["shortPools", "count", "run", ["AGL + Mobility", "AGL"]],
    ["shortPools", "count", "hide", ["AGL + Mobility", "AGL"]],
    ["percentages", "under", "force", ["STR: x5"]],
    ["percentages", "under", "swim", ["Swim: proficiency", "STR: x5"]],
    ["percentages", "under", "attack", ["Unarmed combat", "STR: x5"]],
    ["saves", "under", "charm", ["WIL"]],
    ["ratings", "highest", "run", ["Prowl"]],
    ["ratings", "highest", "force", ["Wreck"]],
    ["ratings", "highest", "health", []],
    ["under", "under", "hide", ["Sneaking", "AGL"]],
    ["under", "under", "attack", ["Fighting (Axe)"]],
    ["under", "under", "run", ["AGL"]],
    ["under", "under", "charm", []],
    ["under", "sum", "run", []],
    ["under", "under", "health", ["Hit points"]],
    ["steps", "step", "run", ["Athletics: die sides"]],
    ["steps", "step", "force", ["Strength"]],
    ["steps", "step", "armour", ["Parry"]],
    ["steps", "step", "health", []],
    ["odd", "sum", "search", ["Spot hidden"]],
  ])("%s, with %s dice, for %s: %j", (shape, family, wanted, names) => {
    expect(likely(ACTORS[shape], wanted, family)).toEqual(names);
  });

  test("a game of scores is offered no pools", () => {
    expect(labels(ACTORS.under).join()).not.toContain("+");
  });

  test("a modifier of 0 beside a small number is not the bonus", () => {
    expect(likely(actorOf({ stats: { agility: { value: 2, mod: 0 } } }), "run", "sum")).toEqual(["Agility"]);
  });

  test("a profile takes the suggested health as it is", () => {
    const [{ formula }] = likelyFor("health", numbersOn(ACTORS.scores), "sum");
    expect(healthLeft(ACTORS.scores, healthPathsOf(ACTORS.scores, { profile: { health: formula } }))).toBe(6);
  });
});

describe("formulas", () => {
  const items = [skill("Climb", {}, "spell"), skill("climb", { value: 3 })];
  const actor = actorOf({ grit: 2 }, items, { agility: -1, die: "d8", item: { level: 5 }, pool: 3 });

  test.each([
    ["@item[CLIMB].value + @system.grit − @agility", { bonus: 6 }],
    ["@item.level", { bonus: 5 }],
    ["@agility[nimble]", { bonus: -1 }],
    ["@die", { extra: "(d8)" }],
    ["@die.sides", { bonus: 8 }],
    ["(@pool)d6cs>=5", { extra: "3d6cs>=5" }],
  ])("%s", (formula, read) => expect(check(formula, actor)).toMatchObject(read));

  test("a system's own roll data wins", () => {
    expect(check("@system.grit", actorOf({ grit: 2 }, [], { system: { grit: 7 } })).bonus).toBe(7);
  });

  test.each([
    ["1 + @item[Swim].value", "missingItem", { item: "Swim", path: "@item[Swim].value" }],
    ["@item[Climb].rank", "missingPath", { path: "@item[Climb].rank" }],
    ["@agility +", "invalid", {}],
    ["(@pool)d100000", "tooManyDice", {}],
    ["(@pool)d6x>1", "unbounded", {}],
  ])("%s is refused as it was typed", (formula, key, data) => {
    expect(refusalOf(() => check(formula, actor))).toMatchObject({ key: `formula.${key}`, data: { formula, ...data } });
  });

  test("without an actor, only a path is refused", () => {
    expect(check("2").bonus).toBe(2);
    expect(refusalOf(() => check("@system.grit")).data.path).toBe("@system.grit");
  });

  describe.each([checkSum, (formula) => checkTypedFormula(formula, true)])("%o", (judge) => {
    test.each(["1d100<=60", "d20 < 12", "1d100 <= @skill", "1d20+3>=12", "2d20kl≤9"])("explains %s", (formula) => {
      expect(refusalOf(() => judge(formula))).toEqual({ key: "formula.rollUnder", data: { formula } });
    });

    test.each(["5d6cs>=5", "2d6r<2", "1d6[a > b]"])("allows %s", (formula) => judge(formula));
  });

  test("with dice that are not summed, a runner's number has no dice in it", () => {
    const formula = "@skill + 1d4";
    expect(refusalOf(() => checkTypedFormula(formula, false))).toEqual({
      key: "formula.numberOnly",
      data: { formula },
    });
    checkTypedFormula("@skill * 5", false);
  });
});
