import { describe, expect, test } from "vitest";
import { clockChase, dash, distanceChase, hide, pursue, REDO, run, UNDO } from "./support/play.js";

const SIDES = { prey: [{ id: "fox", owners: ["ann"] }, "owl", "cat"], hunters: ["hound", "dog"] };
const osr = (input, options) => clockChase({ dice: "osr", ...SIDES, ...input }, options);
const create = (by, total) => ({ do: "obstacle", by, total });
const reroll = (by, total, slot) => ({ do: "reroll", by, total, slot });
const FATE = { do: "fate", by: "fox" };
const HAZARD = { do: "hazard", side: "prey" };
const CLOSED = "refusal.nothingToAmend";

describe("R6: a fate point", () => {
  const poor = () => osr().send(create("fox"), { faces: [2] });

  test("adds a d6 after the roll, and the action is decided again at no further cost", () => {
    const play = poor().send(FATE, { as: "ann", faces: [4] });
    expect(play.rolled).toMatchObject({ total: 9, fate: 1 });
    expect(play.view()).toMatchObject({ turn: "prey", obstacles: [{ side: "hunters", tn: 9 }] });
    expect(play.view().runners.map(({ left }) => left)).toEqual([0, 1, 1, 1, 1]);
  });

  test("the die explodes, and a second point adds another", () => {
    const play = poor().send(FATE, { faces: [6, 6, 1] });
    expect(play.rolled).toMatchObject({ total: 18, exploded: true });
    expect(play.send(FATE, { faces: [3] }).rolled).toMatchObject({ total: 21, fate: 2 });
  });

  test("it can critically fail like a first die, and cannot mend a critical failure", () => {
    const play = osr()
      .send(create("fox"), { faces: [5] })
      .send(FATE, { faces: [1, 1, 1] });
    expect(play.acted.band).toBe("poor");
    expect(play.refusal(FATE)).toBe("refusal.fateOnFumble");
  });

  test("the carry counts once", () => {
    const play = osr()
      .sendAll(HAZARD, { do: "adjust", carry: { prey: 2 } })
      .send({ do: "evade", by: "fox" }, { faces: [3] });
    expect(play.send(FATE, { faces: [3] }).rolled.total).toBe(11);
    expect(play.view().carry.prey).toBe(0);
  });

  test("a defender can spend one, and the attack stays as it fell", () => {
    const play = osr({ first: "hunters" }).send({ do: "attack", by: "hound", target: "fox" }, { faces: [5, 3] });
    expect(play.view().score.prey).toBe(-1);
    expect(play.send(FATE, { as: "ann", faces: [3] }).view()).toMatchObject({ score: { prey: 0 }, deeds: [] });
    expect(play.acted.rolls).toMatchObject({ total: { total: 8 }, against: { total: 9 } });
  });

  test("it needs OSR+ dice and a roll", () => {
    expect(osr({ dice: "d20" }).send(create("fox")).refusal(FATE)).toBe("refusal.noFate");
    expect(osr({ dice: "typed" }).send(create("fox", 5)).refusal(FATE)).toBe("refusal.noFate");
    expect(osr().send(run("fox")).refusal(FATE)).toBe(CLOSED);
    const waived = osr().send({ ...create("fox"), waive: true });
    for (const command of [FATE, reroll("fox", 20)]) expect(waived.refusal(command)).toBe("refusal.noRoll");
  });

  test("one that leaves a roll Poor keeps the obstacle that was read out", () => {
    const play = osr().send(create("fox"), { faces: [1, 2, 2] });
    const { obstacles } = play.view();
    expect(play.send(FATE, { faces: [2] }).rolled.total).toBe(6);
    expect(play.view().obstacles).toEqual(obstacles);
    expect(play.asks.map(({ kind }) => kind)).toEqual(["roll"]);
  });

  test("its card gives the count as it stands, after a teammate has scored", () => {
    const play = osr({ risky: true })
      .send(run("fox"), { faces: [2] })
      .send(run("owl"), { faces: [5] })
      .send(FATE, { faces: [4] });
    const counts = play.story(null).filter(({ text }) => text.key === "story.scored");
    expect([counts.map(({ text }) => text.data.score), play.view().score.prey]).toEqual([[2], 2]);
  });

  test("one undo takes back the point alone", () => {
    const play = poor().send(run("owl"));
    const before = play.view();
    const after = play.send(FATE, { faces: [4] }).view();
    expect(play.send(UNDO).view()).toEqual(before);
    expect(play.send(REDO).view()).toEqual(after);
  });
});

describe("a reroll", () => {
  test("replaces the total, and leaves what others have done since", () => {
    const play = osr().sendAll(create("fox", 11), create("owl", 12), { do: "hand", by: "cat" }, reroll("fox", 17));
    expect(play.view().obstacles.map(({ tn }) => tn)).toEqual([17, 17, 12]);
    expect(new Set(play.view().obstacles.map(({ id }) => id)).size).toBe(3);
  });

  test("takes a roll from chat, and needs a total from somewhere", () => {
    const play = osr().send(create("fox", 11));
    expect(play.refusal(reroll("fox"))).toBe("refusal.totalNeeded");
    expect(play.send(reroll("fox"), { given: { total: { total: 8, source: "chat" } } }).view().obstacles[0].tn).toBe(8);
  });

  test("is still in time when the roll itself ended the turn", () => {
    const play = clockChase().sendAll(create("fox", 5), reroll("fox", 11));
    expect(play.view()).toMatchObject({ turn: "hunters", obstacles: [{ side: "hunters", due: true }] });
  });

  test("keeps a typed armour class", () => {
    const play = osr({ dice: "d20" }).send({ do: "attack", by: "fox", total: 10, against: 19 });
    expect([18, 19].map((total) => play.send(reroll("fox", total)).acted.success)).toEqual([false, true]);
  });

  test("can change how an obstacle of the distance chase resolved, roll by roll", () => {
    const play = distanceChase({ prey: ["fox", "owl"] }).sendAll(
      dash("fox", 12),
      hide("owl", 10),
      pursue("hound", 9, 10, 2),
    );
    play.sendAll(reroll("hound", 15), reroll("hound", 9, "search"));
    expect(play.view()).toMatchObject({ passed: 1, runners: [{ gap: 3 }, { state: "escaped" }, { fatigue: 2 }] });
  });
});

describe("C21: a result set aside", () => {
  const aside = (narrator, text) => ({ do: "aside", by: "fox", narrator, text });

  test("a Create makes nothing, the action stays spent, and the card says who narrates", () => {
    const play = osr().sendAll(create("fox", 17), aside("player", "The bridge falls"));
    expect(play.view()).toMatchObject({ obstacles: [], runners: [{ left: 0 }, {}, {}, {}, {}] });
    expect(
      play
        .story(null)
        .slice(1)
        .map(({ text }) => text),
    ).toEqual([{ key: "story.aside.player" }, "The bridge falls"]);
  });

  test.each([5, 8, 21])("an Evade of %i leaves no obstacle, count or carry", (total) => {
    const play = osr().sendAll(HAZARD, { do: "evade", by: "fox", total }, aside("gm"));
    expect(play.view()).toMatchObject({ obstacles: [], score: { prey: 0, hunters: 0 }, carry: { prey: 0 }, deeds: [] });
  });

  test("it needs a band, and is the last word on that roll", () => {
    expect(osr().send({ do: "attack", by: "fox" }).refusal(aside("gm"))).toBe("refusal.noBand");
    expect(osr().sendAll(create("fox", 17), aside("gm")).refusal(FATE)).toBe(CLOSED);
  });
});
