import { describe, expect, test } from "vitest";
import { dryRunOf, rollsOf } from "../../src/engine/deciding/dry-run";
import { clockChase, dash, distanceChase, END_ROUND, END_TURN, hide, pass, run } from "./support/play.js";

const FOX = { id: "fox", owners: ["ann"], numbers: { smart: 1, defense: 4 } };
const ANN = { as: "ann" };
const ask = (action) => ({ do: "ask", action });
const answer = (play, fields) => ({ do: "answer", id: play.view().checks[0].id, ...fields });
const withdraw = (play) => ({ do: "withdraw", id: play.view().checks[0].id });

describe("a check that the GM asks for", () => {
  const asked = (fields, input) =>
    clockChase({ dice: "osr", prey: [FOX], ...input }).send(ask({ do: "obstacle", by: "fox", ...fields }), {
      faces: [],
    });

  test("stays open, with nothing spent, until its player rolls", () => {
    const play = asked({ check: "smart", edge: 1, text: "Marbles" });
    expect(play.view("ann")).toMatchObject({
      checks: [{ runner: "fox", slot: "total", do: "obstacle" }],
      turn: "prey",
    });
    expect(play.refusal(answer(play), { as: "bob" })).toBe("refusal.notYours");
    const command = answer(play);
    play.send(command, { ...ANN, faces: [2, 6, 4] });
    expect(play.view()).toMatchObject({ checks: [], turn: "hunters", obstacles: [{ tn: 11, name: "Marbles" }] });
    expect(play.refusal(command, ANN)).toBe("refusal.checkGone");
  });

  test("what the GM asked for stands over the player's choices, and the advantages add up", () => {
    const play = asked({ check: "smart", tag: "weakness", edge: -1 });
    play.send(answer(play, { check: "deft", tag: "story", edge: 1 }), ANN);
    expect(play.formulas[0]).toBe("1d6x - 1");
  });

  test("what the GM left open is the player's to choose", () => {
    const play = asked();
    play.send(answer(play, { check: "smart", tag: "story", text: "Oil" }), { ...ANN, faces: [4] });
    expect(play.view().obstacles).toMatchObject([{ tn: 7, name: "Oil" }]);
  });

  test("it takes a typed total, or a roll from chat", () => {
    const typed = asked({}, { dice: "typed" });
    expect(typed.refusal(answer(typed), ANN)).toBe("refusal.totalNeeded");
    expect(typed.send(answer(typed, { total: 12 }), ANN).rolled).toMatchObject({ total: 12, source: "typed" });
    const chat = asked();
    chat.send(answer(chat), { ...ANN, faces: [], given: { total: { total: 8, source: "chat", message: "m" } } });
    expect(chat.rolled).toMatchObject({ total: 8, runner: "fox" });
  });

  test("the GM's leave for a free action goes with it", () => {
    const play = asked({ free: true }, { first: "hunters" });
    expect(play.send(answer(play), ANN).acted.cost).toBe("free");
  });

  test("its player or the GM can withdraw it", () => {
    const play = asked();
    expect(play.refusal(withdraw(play), { as: "bob" })).toBe("refusal.notYours");
    expect(play.send(withdraw(play), ANN).view()).toMatchObject({ checks: [], runners: [{ left: 1 }, {}] });
  });

  test.each([run("fox"), END_TURN, END_ROUND, { do: "out", runner: "fox" }, { do: "edit", runner: "fox", actions: 0 }])(
    "%j closes it",
    (command) => {
      expect(
        asked({}, { prey: [FOX, "owl"] })
          .send(command)
          .view().checks,
      ).toEqual([]);
    },
  );

  test("it closes when someone else takes the obstacle, or when its roll is no longer needed", () => {
    const play = clockChase({ risky: true, prey: [FOX, "owl", "cat"] }).send({ do: "hazard", side: "prey" });
    play.sendAll(ask({ do: "evade", by: "fox" }), ask(run("cat")), { do: "evade", by: "owl", total: 11 });
    expect(play.view().checks).toMatchObject([{ runner: "cat" }]);
    expect(play.send({ do: "options", risky: false }).view().checks).toEqual([]);
  });

  test("an action that takes no roll, or is not allowed, cannot be asked for", () => {
    for (const action of [run("fox"), pass("fox")])
      expect(clockChase().refusal(ask(action))).toBe("refusal.nothingToRoll");
    expect(clockChase().refusal(ask({ do: "obstacle", by: "hound" }))).toBe("refusal.notYourTurn");
  });

  test.each(["total", "search"])("a hunter's search is answered in the field %s", (field) => {
    const play = distanceChase().sendAll(hide("fox", 9), ask({ do: "pursue", by: "hound" }));
    expect(play.view().checks).toMatchObject([{ slot: "search" }]);
    expect(play.send(answer(play, { [field]: 9, fatigue: 1 })).runner("fox").state).toBe("found");
  });
});

describe("a player's own defence", () => {
  const chase = (input) =>
    clockChase(
      { dice: "osr", first: "hunters", prey: [FOX], hunters: [{ id: "hound", actions: 2 }], ...input },
      { askDefence: true },
    );
  const ATTACK = { do: "attack", by: "hound", edge: 1, tag: "story", check: "mighty", text: "Bites" };
  const attacked = () => chase().send(ATTACK, { faces: [2, 3] });

  test("the attack waits for it, and the defender rolls with none of the attacker's choices", () => {
    const play = attacked();
    expect(play.view()).toMatchObject({
      checks: [{ runner: "fox", slot: "against", by: "hound" }],
      score: { prey: 0 },
    });
    play.send(answer(play, { text: "Ouch" }), { ...ANN, faces: [4] });
    expect(play.asks).toMatchObject([{ own: true, runner: "fox", purpose: "defend" }]);
    expect(play.acted).toMatchObject({ text: "Bites", rolls: { total: { total: 8 }, against: { total: 8 } } });
    expect(play.view()).toMatchObject({ checks: [], score: { prey: -1 }, runners: [{ left: 1 }, { left: 1 }] });
  });

  test("the defender makes choices of their own", () => {
    const play = attacked();
    expect(play.send(answer(play, { edge: 1, tag: "story" }), ANN).formulas[0]).toBe("2d6kh + 6");
  });

  test("meanwhile the attacker cannot act, and only the GM can call it off", () => {
    const play = attacked();
    expect(play.refusal(run("hound"))).toBe("refusal.awaitingDefence");
    expect(play.refusal(withdraw(play), ANN)).toBe("refusal.gmOnly");
    expect(play.send(withdraw(play)).runner("hound").left).toBe(2);
  });

  test("the GM can type it, and ending the turn rolls it", () => {
    const typed = attacked();
    expect(typed.send(answer(typed, { total: 9 }), { faces: [] }).acted.success).toBe(false);
    const ended = attacked().send(END_TURN, { faces: [2] });
    expect(ended.asks).toMatchObject([{ own: false }]);
    expect(ended.view()).toMatchObject({ checks: [], turn: "prey", score: { prey: -1, hunters: 1 } });
  });

  test("a contested run is defended in the same way", () => {
    const play = chase({ first: "prey" })
      .send(run("fox"))
      .send({ do: "contest", by: "hound" }, { faces: [3] });
    expect(play.send(answer(play), { ...ANN, faces: [4] }).view().score.prey).toBe(1);
    expect(play.send({ do: "contest", by: "hound" }, { faces: [4] }).view()).toMatchObject({
      checks: [],
      score: { prey: 0 },
    });
  });

  test("an NPC's defence and an armour class ask nobody", () => {
    expect(chase({ first: "prey" }).send({ do: "attack", by: "fox" }, ANN).view().checks).toEqual([]);
    expect(chase({ dice: "d20" }).send({ do: "attack", by: "hound" }).view().checks).toEqual([]);
  });

  test("an asked attack with the most advantage on both counts still stores its defence", () => {
    const play = chase().send(ask({ ...ATTACK, edge: 9 }));
    expect(play.send(answer(play, { edge: 9 })).view().checks).toMatchObject([{ slot: "against" }]);
  });
});

describe("asking what a command would take", () => {
  const slots = (play, command) => [...rollsOf(play.situation, command)].map(({ slot }) => slot);

  test("lists the totals that typed dice need, and rolls none", () => {
    expect(slots(clockChase(), { do: "attack", by: "fox" })).toEqual(["total", "against"]);
    expect(slots(clockChase({ risky: true }), END_ROUND)).toEqual(["totals", "totals"]);
    const mixed = distanceChase({ prey: ["fox", "owl"] }).sendAll(dash("fox", 9), hide("owl", 9));
    expect(slots(mixed, { do: "pursue", by: "hound" })).toEqual(["total", "search", "fatigue"]);
  });

  test("says why a button cannot be used", () => {
    const objectionTo = (command) => dryRunOf(clockChase().situation, command).objection;
    expect(objectionTo({ do: "evade", by: "fox" })).toMatchObject({ key: "refusal.nothingToEvade" });
    expect(objectionTo({ do: "attack", by: "fox" })).toBeUndefined();
  });
});
