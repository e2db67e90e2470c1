import { describe, expect, test } from "vitest";
import { commandsOf } from "../../src/engine/commands";
import { permit } from "../../src/engine/deciding/permissions";
import { clockChase, distanceChase, LOOKUPS, PROCEDURES, refusalOf, run, start } from "./support/play.js";

const SIDES = {
  prey: [
    { id: "fox", owners: ["ann"] },
    { id: "owl", owners: ["ann", "bob"] },
  ],
};
const rolled = () => clockChase({ ...SIDES, dice: "osr" });
const ANN = { as: "ann" };
const RULES = new Map(PROCEDURES.flatMap((procedure) => [...commandsOf(procedure)]));
const NAMES = [...RULES.keys()];
const isAction = (name) => RULES.get(name).kind === "action";
const PLAYERS_OWN = ["hand", "lower", "fate", "heroPoint", "reroll"];
const ABOUT_CHECKS = ["ask", "answer", "withdraw"];

function refusedTo(id, command) {
  const chases = [rolled(), distanceChase(SIDES), start({ rules: "points", ...SIDES })];
  const { situation } = chases.find(({ procedure }) => commandsOf(procedure).has(command.do));
  return refusalOf(() => permit(situation, command, { id, isGM: false }));
}

describe("who may send what", () => {
  const played = NAMES.filter((name) => isAction(name) || PLAYERS_OWN.includes(name));
  const ruled = NAMES.filter((name) => !played.includes(name) && !ABOUT_CHECKS.includes(name));

  test("the actions are the six tactics, a power, the three answers, the struggle and the attempt", () => {
    const actions = NAMES.filter((name) => isAction(name));
    expect(actions).toEqual([
      "run",
      "pass",
      "attack",
      "obstacle",
      "contest",
      "evade",
      "power",
      "dash",
      "hide",
      "pursue",
      "breakFree",
      "attempt",
    ]);
  });

  test.each(played)("%s is for the runner's own players", (name) => {
    expect(refusedTo("ann", { do: name, by: "fox" })).toBeNull();
    expect(refusedTo("bob", { do: name, by: "owl" })).toBeNull();
    expect(refusedTo("bob", { do: name, by: "fox" })).toBe("refusal.notYours");
    expect(refusedTo("ann", { do: name, by: "hound" })).toBe("refusal.notYours");
    expect(refusedTo("ann", { do: name, by: "cat" })).toBe("refusal.noSuchRunner");
  });

  test.each(ruled)("%s is for the GM", (name) => {
    expect(refusedTo("ann", { do: name, by: "fox", runner: "fox" })).toBe("refusal.gmOnly");
  });

  test("a field that its declaration does not list for players is the GM's", () => {
    expect(refusedTo("ann", { do: "run", by: "fox", text: "Away!" })).toBeNull();
    expect(refusedTo("ann", { do: "run", by: "fox", addedLater: true })).toBe("refusal.gmOnly");
  });

  test("the GM may act for anyone", () => {
    expect(rolled().refusal(run("fox"))).toBeNull();
  });

  test("ownership is what the world says now", () => {
    const lookups = { ...LOOKUPS, owners: () => ["bob"] };
    expect(rolled().refusal(run("fox"), { ...ANN, lookups })).toBe("refusal.notYours");
    expect(rolled().refusal(run("fox"), { as: "bob", lookups })).toBeNull();
  });
});

describe("what a player may put in a command", () => {
  const attack = (fields) => ({ do: "attack", by: "fox", ...fields });
  const asking = (action) => ({ do: "ask", action });

  test.each([
    attack({ free: true }),
    attack({ waive: true }),
    attack({ fumble: true }),
    { ...run("fox"), risky: false },
  ])("%j is a ruling, however it is wrapped", (command) => {
    for (const sent of [command, asking(command)])
      expect(rolled().refusal(sent, { ...ANN, mayType: true })).toBe("refusal.gmOnly");
  });

  test.each(["total", "against", "bonus"])("a typed %s needs the GM's leave", (field) => {
    expect(rolled().refusal(attack({ [field]: 0 }), ANN)).toBe("refusal.noTyping");
    expect(rolled().refusal(asking(attack({ [field]: 0 })), ANN)).toBe("refusal.noTyping");
    expect(rolled().refusal(attack({ [field]: 0 }), { ...ANN, mayType: true })).toBeNull();
  });

  test("so do a typed fatigue and a typed reroll", () => {
    const play = distanceChase({ ...SIDES, dice: "aether" });
    expect(play.refusal({ do: "dash", by: "fox", fatigue: 0 }, ANN)).toBe("refusal.noTyping");
    play.send({ do: "dash", by: "fox" }, ANN);
    expect(play.refusal({ do: "reroll", by: "fox", total: 22 }, ANN)).toBe("refusal.noTyping");
  });

  test("a chase with typed dice gives that leave", () => {
    expect(clockChase(SIDES).refusal(attack({ total: 9, against: 4 }), ANN)).toBeNull();
  });

  test("a roll from chat can be their own total, but never the other side's", () => {
    expect(rolled().refusal(attack({ from: { total: "m1" } }), ANN)).toBeNull();
    expect(rolled().refusal(attack({ from: { against: "m1" } }), ANN)).toBe("refusal.gmOnly");
  });
});
