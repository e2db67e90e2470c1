import { describe, expect, test } from "vitest";
import { nextNpcMove } from "../../src/engine/deciding/npc";
import { clockChase, CROWD, dash, distanceChase, END_ROUND, pass, pursue, run, WALL } from "./support/play.js";

const FOX = { id: "fox", owners: ["ann"] };
const move = (play) => nextNpcMove(play.situation);
const chase = (hound, input) =>
  clockChase({ dice: "osr", prey: [FOX], hunters: [{ id: "hound", ...hound }], ...input });

describe("in a clock chase", () => {
  test.each([
    ["runs", "run"],
    ["fights", "attack"],
    ["traps", "obstacle"],
  ])("an NPC that %s takes %s", (temper, tactic) => {
    expect(move(chase({ temper }, { first: "hunters" }))).toEqual({ do: tactic, by: "hound" });
  });

  test("it never moves for a player, out of turn, or with an action that players share", () => {
    expect(move(chase())).toBeNull();
    expect(move(chase().sendAll(run("fox"), run("hound")))).toBeNull();
    expect(move(chase({}, { prey: [FOX, "owl"], asOne: { prey: "group", hunters: null } }))).toBeNull();
  });

  test("it evades when the odds favour it", () => {
    const facing = (total) => chase().send({ do: "obstacle", by: "fox", total });
    expect([7, 13].map((tn) => move(facing(tn)).do)).toEqual(["evade", "run"]);
  });

  test("it contests when that can save the round", () => {
    const behindBy = (actions) => chase({ temper: "fights" }, { prey: [{ ...FOX, actions }] }).send({ do: "endTurn" });
    expect(move(behindBy(1))).toEqual({ do: "contest", by: "hound", target: "fox", what: "run" });
    expect(move(behindBy(2)).do).toBe("attack");
    expect(move(chase({ temper: "fights" }).send(pass("fox"))).do).toBe("attack");
  });

  test("with typed dice it leaves the move to the GM", () => {
    expect(move(chase({ temper: "fights" }, { dice: "typed", first: "hunters" }))).toBeNull();
  });

  test("it does nothing once the chase is over", () => {
    expect(move(chase({}, { first: "hunters" }).sendAll(END_ROUND, { do: "end", outcome: "caught" }))).toBeNull();
  });
});

describe("in a distance chase", () => {
  const after = (total, obstacle, fox = "fox") =>
    distanceChase({ dice: "aether", prey: [fox] }).sendAll(dash("fox", total), pursue("hound", 10), obstacle);

  test.each([
    [9, CROWD, "hide"],
    [10, CROWD, "dash"],
    [9, WALL, "dash"],
  ])("an NPC prey hides when it can and its gap has shrunk, case %#", (total, obstacle, how) => {
    const play = after(total, obstacle);
    expect(play.send(move(play)).acted.how).toBe(how);
  });

  test("NPC hunters wait for the players, and nobody hides for an absent one", () => {
    const play = after(9, CROWD, FOX);
    expect(move(play)).toBeNull();
    expect(play.send({ do: "answerFor", who: "everyone" }).acted.how).toBe("dash");
  });
});
