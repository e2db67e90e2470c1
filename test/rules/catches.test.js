import { describe, expect, test } from "vitest";
import { nextNpcMove } from "../../src/engine/deciding/npc";
import { tokensOf } from "../../src/engine/runners/runner";
import { CROWD, dash, hide, pursue, runnerOf, start, UNDO, WALL } from "./support/play.js";

const [ANN, BOB, CY] = ["ann", "bob", "cy"].map((id) => ({ id, owners: [id] }));
const CHASE = {
  rules: "distance",
  gap: 6,
  escape: 30,
  gambits: true,
  together: true,
  prey: [ANN, BOB],
  hunters: ["ogre", "imp"],
};
const FIGHT = { do: "friendCaught", then: "fight" };
const RUN_ON = { do: "friendCaught", then: "run" };
const struggle = (by, total, against = 10) => ({ do: "breakFree", by, total, against });
const giveIn = (by) => ({ do: "giveIn", by });
const keysOf = (play, user = null) => play.story(user).map(({ text }) => text.key);
const statesOf = (play) => play.view().runners.map(({ state }) => state);
const asked = (play) => play.view().questions.map(({ about }) => about);

/** Everyone answers an obstacle with their total, or else with 20. */
function meet(play, totals) {
  play.send(WALL);
  for (let next; (next = play.view().runners.find(({ awaited }) => awaited)) && play.view().obstacle;)
    play.send((next.side === "prey" ? dash : pursue)(next.id, totals[next.id] ?? 20));
  return play;
}

/** The ogre catches Ann, with the imp 2 m behind it. */
const annCaught = (input, totals, options) =>
  meet(start({ ...CHASE, ...input }, options), { ann: 2, imp: 14, ...totals });

describe("D21: a hero who is caught", () => {
  test("may try to break free, and the chase waits for that", () => {
    const play = annCaught();
    expect(play.runner("ann")).toMatchObject({ state: "caught", struggling: true, awaited: true });
    expect([asked(play), play.refusal(WALL)]).toEqual([["struggling"], "refusal.catchFirst"]);
    expect(play.moves("ann", "ann").map(({ command }) => command.do)).toEqual(["breakFree"]);
    expect(play.refusal(struggle("ann", 15), { as: "bob" })).toBe("refusal.notYours");
    expect(play.refusal(struggle("bob", 15))).toBe("refusal.cannotBreakFree");
  });

  test.each([
    ["half the starting gap", 20, 3],
    ["level with a friend who is nearer", 8, 2],
  ])("on a tie or better runs on from %s", (_, bob, gap) => {
    const play = annCaught({}, { bob }).send(struggle("ann", 10), { as: "ann" });
    expect(play.runner("ann")).toMatchObject({ state: "running", gap, struggling: false });
    expect([asked(play), keysOf(play)]).toEqual([[], ["story.catch.struggles", "story.catch.free"]]);
  });

  test("tries once a chase, also after a split", () => {
    const play = annCaught().send(struggle("ann", 15)).split("ann", "ogre");
    expect(meet(play, { ann: 2 }).view().status).toBe("caught");
  });

  test("keeps a chase of one from ending until the struggle is over", () => {
    const play = annCaught({ prey: [ANN] });
    expect(play.view().status).toBe("running");
    expect(play.send(struggle("ann", 9)).view().status).toBe("caught");
    expect(play.send(UNDO).send(giveIn("ann"), { as: "ann" }).view().status).toBe("caught");
  });

  test("can be joined by a newcomer while nobody runs", () => {
    const play = annCaught({ prey: [ANN] }).send({ do: "add", runner: runnerOf(BOB, "prey") });
    expect(play.runner("bob").gap).toBe(6);
  });

  test("rolls the better of force and running, against the catcher's force", () => {
    const check = (id, use, bonus) => ({ id, uses: [use], bonus });
    const withChecks = (id, force, run, more) => ({
      id,
      sheet: { checks: [check("might", "force", force), check("legs", "run", run)] },
      ...more,
    });
    const bonusesFor = (force, run) => {
      const play = start({
        ...CHASE,
        dice: "d20",
        prey: [withChecks("ann", force, run, ANN)],
        hunters: [withChecks("ogre", 4, 9)],
      });
      play.sendAll({ do: "place", runner: "ann", state: "caught" }, { do: "breakFree", by: "ann" });
      const { total, against } = play.facts("struggled")[0].rolls;
      return [total.check, against.check];
    };
    expect([bonusesFor(5, 1), bonusesFor(1, 5)]).toEqual([
      ["might", "might"],
      ["legs", "might"],
    ]);
  });

  test("is not told the catcher's number, or under a veil the gap", () => {
    const play = start({ ...CHASE, dice: "d20", veiled: true }).send({ do: "place", runner: "ann", state: "caught" });
    const command = { do: "breakFree", by: "ann" };
    expect([play.odds(command, "ann"), play.odds(command)]).toEqual([null, expect.closeTo(0.525, 9)]);
    expect(keysOf(play.send(command, { faces: [20, 1] }), "ann")).toContain("story.catch.freeVeiled");
  });

  test("may also be one who was found hiding, and struggles with the finder", () => {
    const play = start({ ...CHASE, prey: [ANN] }).sendAll(
      CROWD,
      hide("ann", 10),
      pursue("ogre", undefined, 3),
      pursue("imp", undefined, 15),
    );
    play.sendAll({ do: "found", runner: "ann", then: "caught" }, struggle("ann", 15));
    expect([play.facts("struggled")[0].catcher, play.runner("ann").gap]).toEqual(["imp", 3]);
  });

  test("in a crew leaves it to the driver, who may be an NPC, and all are freed", () => {
    const prey = [
      { id: "cab", conveyance: "vehicle" },
      { id: "cabby", aboard: "cab" },
      { ...ANN, aboard: "cabby" },
    ];
    const play = start({ ...CHASE, dice: "d20", prey }).send({ do: "place", runner: "ann", state: "caught" });
    expect(play.refusal({ do: "breakFree", by: "ann" })).toBe("refusal.cannotBreakFree");
    play.send(nextNpcMove(play.situation), { faces: [20, 1] });
    expect(play.view().runners.slice(0, 3)).toMatchObject(Array(3).fill({ state: "running", gap: 3 }));
  });

  test("gets away if the last hunter goes during the struggle", () => {
    const play = annCaught().sendAll({ do: "out", runner: "ogre" }, { do: "out", runner: "imp" });
    expect(play.view().status).toBe("escaped");
  });

  test("is freed after all when the roll that got them caught is changed", () => {
    const play = annCaught().send({ do: "reroll", by: "ann", total: 20 });
    expect([play.runner("ann").state, asked(play)]).toEqual(["running", []]);
  });

  test.each([
    ["without the option", { together: undefined }],
    ["as printed", { asPrinted: true }],
    ["for an NPC", { prey: ["ann", BOB] }],
  ])("has no struggle, and holds nobody up, %s", (_, input) => {
    const play = annCaught(input);
    expect([play.runner("ann").state, asked(play), play.refusal(WALL)]).toEqual(["caught", [], null]);
    expect(play.runner("ann").sidelined).toBe(false);
  });
});

describe("D21: the table", () => {
  const annHeld = (...given) => annCaught(...given).send(struggle("ann", 3));

  test("is asked when a hero stays caught, in front of everyone, and only the GM answers", () => {
    const play = annHeld();
    expect([asked(play), play.view("bob").friendsCaught, keysOf(play).at(-1)]).toEqual([
      ["friendCaught"],
      ["ann"],
      "catch.ask",
    ]);
    expect([play.refusal(WALL), play.refusal(RUN_ON, { as: "bob" })]).toEqual(["refusal.catchFirst", "refusal.gmOnly"]);
  });

  test("is asked once, when every struggle is over", () => {
    const play = annHeld({ prey: [ANN, BOB, CY] }, { bob: 2 });
    expect([asked(play), play.refusal(RUN_ON)]).toEqual([["struggling"], "refusal.noFriendCaught"]);
    expect(play.send(giveIn("bob")).view().friendsCaught).toEqual(["ann", "bob"]);
  });

  test("is not asked when only NPCs still run, or no longer once the GM has freed the hero", () => {
    expect(asked(annHeld({ prey: [ANN, "mule"] }))).toEqual([]);
    expect(asked(annHeld().send({ do: "back", runner: "ann" }))).toEqual([]);
  });

  test("can turn and fight, which leaves those who got away free", () => {
    expect(annHeld().send(FIGHT).view().status).toBe("caught");
    const play = annHeld({ prey: [ANN, BOB, CY] }, { cy: 99 }).send(FIGHT);
    expect([play.view().status, ...statesOf(play).slice(0, 3)]).toEqual(["mixed", "caught", "caught", "escaped"]);
  });

  test("can run on, and the foremost hunter stays with the catch", () => {
    const play = annHeld().send(RUN_ON);
    expect(statesOf(play)).toEqual(["caught", "running", "out", "running"]);
    expect([play.runner("bob").gap, asked(play), play.refusal(WALL)]).toEqual([8, [], null]);
  });

  test("gets away without its friend if no hunter is left", () => {
    const play = annHeld({ hunters: ["ogre"] }).send(RUN_ON);
    expect([play.view().status, ...statesOf(play)]).toEqual(["mixed", "caught", "escaped", "out"]);
    expect(keysOf(play)).toEqual(expect.arrayContaining(["ending.captors", "story.fate.stayed"]));
  });

  test.each([
    ["some", ["ogre", "imp"]],
    ["some", [{ id: "ogre", size: 2 }]],
    ["all", ["ogre"]],
    [
      "all",
      [
        { id: "horse", conveyance: "mount" },
        { id: "ogre", aboard: "horse" },
      ],
    ],
    ["none", [{ id: "ogre", owners: ["cy"] }]],
  ])("is told beforehand that %s of the hunters would stay, case %#", (who, hunters) => {
    const play = annHeld({ hunters });
    expect(play.procedure.queries(play.perspective("bob")).huntersWhoWouldStay()).toBe(who);
    expect(play.send(RUN_ON).view().status).toBe(who === "all" ? "mixed" : "running");
    expect(keysOf(play)).not.toContain("story.crew.disbands");
  });

  test("leaves one of a group's tokens with the catch", () => {
    const play = annHeld({ hunters: [{ id: "ogre", size: 3, token: "a", members: ["b", "c"] }] }).send(RUN_ON);
    const { runner } = play.procedure.progressOf(play.chase).positions.at(-1);
    expect(tokensOf(runner)).toEqual(["a", "b"]);
  });

  test("loses a group only once it holds as many as it has members", () => {
    const play = annHeld({ prey: [ANN, BOB, CY], hunters: [{ id: "ogre", size: 2 }, "imp"] }).send(RUN_ON);
    expect(play.runner("ogre")).toMatchObject({ state: "running", holds: 1 });
    meet(play, { bob: 2, imp: 14 }).sendAll(giveIn("bob"), RUN_ON);
    expect(play.runner("ogre")).toMatchObject({ state: "out", holds: 2 });
  });

  test("is left by a passenger before its driver, and never by a player or what they drive", () => {
    const hunters = [
      { id: "cart", conveyance: "vehicle" },
      { id: "ogre", aboard: "cart" },
      { id: "imp", aboard: "ogre" },
    ];
    expect(statesOf(annHeld({ hunters }).send(RUN_ON)).slice(2)).toEqual(["running", "running", "out"]);
    expect(statesOf(annHeld({ hunters: [{ id: "ogre", owners: ["cy"] }, "imp"] }).send(RUN_ON)).slice(2)).toEqual([
      "running",
      "out",
    ]);
  });
});

describe("D22: a player with nobody left running", () => {
  const help = (by, gambit, total = 15, more) => ({ do: "dash", by, gambit, total, ...more });
  const sidelined = (input) =>
    start({ ...CHASE, ...input }).sendAll({ do: "place", runner: "ann", state: "escaped" }, WALL);

  test("can Assist or Hinder once at an obstacle, for the next", () => {
    const play = sidelined();
    expect(play.moves("ann", "ann").map(({ id }) => id)).toEqual(["assist", "hinder"]);
    play.send(help("ann", "hinder", 15, { target: "ogre" }), { as: "ann" });
    expect(play.refusal(help("ann", "assist"))).toBe("refusal.answered");
    play.sendAll(dash("bob", 10), pursue("ogre", 10), pursue("imp", 10), WALL);
    expect([play.runner("ogre").edge, play.runner("ann").state, play.runner("ann").fatigue]).toEqual([
      -1,
      "escaped",
      0,
    ]);
    expect(play.refusal(help("ann", "assist"))).toBeNull();
  });

  test("is not waited for, and can still help once the hunters have begun", () => {
    const play = sidelined().sendAll(dash("bob", 10), pursue("ogre", 10), help("ann", "assist"), pursue("imp", 10));
    expect([play.view().passed, play.runner("bob").edge]).toEqual([1, 1]);
    expect(meet(play, {}).view().passed).toBe(2);
  });

  test("helps at once at the last obstacle", () => {
    expect(sidelined({ outlast: 1 }).send(help("ann", "assist")).runner("bob").edge).toBe(1);
  });

  test("has one go for all their runners, and none while one of them still runs", () => {
    const play = sidelined({ prey: [ANN, { id: "dog", owners: ["ann"] }, BOB] });
    expect(play.refusal(help("ann", "assist"))).toBe("refusal.runnerOut");
    play.sendAll({ do: "place", runner: "dog", state: "escaped" }, help("ann", "assist"));
    expect(play.refusal(help("dog", "hinder"))).toBe("refusal.answered");
  });

  test("does nothing else, and has still to answer if the GM brings them back", () => {
    const play = sidelined();
    for (const command of [dash("ann", 10), help("ann", "sprint")])
      expect(play.refusal(command)).toBe("refusal.runnerOut");
    expect(play.sendAll(help("ann", "assist"), { do: "back", runner: "ann" }).runner("ann").awaited).toBe(true);
  });

  test("also helps after being caught while winded", () => {
    const play = start(CHASE).sendAll(
      WALL,
      { ...dash("ann", 2), gambit: "sprint" },
      dash("bob", 20),
      pursue("ogre", 20),
      pursue("imp", 14),
    );
    expect(play.sendAll(giveIn("ann"), RUN_ON, WALL).refusal(help("ann", "hinder"))).toBeNull();
  });
});
