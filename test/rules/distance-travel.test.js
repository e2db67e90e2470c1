import { describe, expect, test } from "vitest";
import { dash, distanceChase, pursue, WALL } from "./support/play.js";

const NUMBERS = { agility: 1, swim: 2, vehicle: 3 };

describe("D8: ways to travel", () => {
  test.each([
    ["foot", ["2d10 + 1", "1d3"], 1],
    ["swim", ["2d10 + 2", "1d6"], 1],
    ["aquatic", ["2d10 + 2", "1d3"], 1],
    ["boat", ["2d10 + 3"], 5],
    ["flying", ["2d10 + 1", "1d3"], 1],
    ["riding", ["2d10 + 1", "1d3"], 1],
  ])("%s rolls %j and counts %i times", (mode, formulas, pace) => {
    const play = distanceChase({ dice: "aether", escape: null, prey: [{ id: "fox", mode, numbers: NUMBERS }] });
    const { total } = play.send({ do: "dash", by: "fox" }).rolled;
    expect(play.formulas).toEqual(formulas);
    expect(play.send(pursue("hound", 0)).runner("fox").gap).toBe((12 + total * pace) / 3);
  });

  test.each([
    ["forest", undefined, "foot"],
    ["forest", { swims: true }, "foot"],
    ["sea", undefined, "swim"],
    ["sea", { swims: true }, "aquatic"],
    ["air", undefined, "flying"],
  ])("in %s terrain, a runner whose sheet is %j goes by %s", (terrain, sheet, mode) => {
    expect(distanceChase({ terrain, prey: [{ id: "fox", sheet }] }).runner("fox").mode).toBe(mode);
  });

  test("a boat's typed total is multiplied too, and it takes no fatigue", () => {
    const play = distanceChase({ terrain: "sea", gap: 20, hunters: [{ id: "hound", mode: "boat" }] });
    play.sendAll(dash("fox", 14, 5), { do: "pursue", by: "hound", total: 10 });
    expect(play.view().runners).toMatchObject([{ gap: 8, fatigue: 5 }, { fatigue: 0 }]);
  });

  test("the way changes between obstacles", () => {
    const board = { do: "edit", runner: "fox", mode: "boat" };
    const play = distanceChase().send(dash("fox", 9));
    expect(play.refusal(board)).toBe("refusal.betweenObstacles");
    expect(play.sendAll(pursue("hound", 9), board, WALL, dash("fox", 2), pursue("hound", 7)).runner("fox").gap).toBe(5);
  });
});

describe("D10: falling", () => {
  const aloft = (rider, input) =>
    distanceChase({ terrain: "air", prey: [{ id: "fox", mode: "riding", ...rider }], ...input });
  const FALLING = [{ about: "falling", runner: "fox" }];

  test.each([
    ["aether", 7],
    ["osr", 4],
    ["d20", 5],
  ])("with %s dice the GM is asked at once on %i or less", (profile, total) => {
    expect(aloft({}, { profile }).send(dash("fox", total)).view().questions).toEqual(FALLING);
    expect(
      aloft({}, { profile })
        .send(dash("fox", total + 1))
        .view().questions,
    ).toEqual([]);
  });

  test.each([
    ["a flyer", { mode: "flying" }, {}],
    ["one who can slow a fall", { glides: true }, {}],
    ["one whose sheet can fly", { sheet: { flies: true } }, {}],
    ["a rider on land", {}, { terrain: "plains" }],
  ])("%s never falls", (_, rider, input) => {
    expect(aloft(rider, input).send(dash("fox", 1)).view().questions).toEqual([]);
  });

  test("the obstacle waits for the answer", () => {
    const play = aloft().sendAll(dash("fox", 7), pursue("hound", 10));
    expect(play.view()).toMatchObject({ passed: 0, questions: FALLING });
    play.send({ do: "fall", runner: "fox", falls: false });
    expect(play.view()).toMatchObject({ passed: 1, questions: [], runners: [{ gap: 3 }, {}] });
    expect(play.refusal({ do: "fall", runner: "fox", falls: true })).toBe("refusal.notFalling");
  });

  test("whoever falls is out", () => {
    const play = aloft().sendAll(dash("fox", 7), { do: "fall", runner: "fox", falls: true });
    expect(play.view()).toMatchObject({ status: "caught", runners: [{ state: "out" }, {}] });
  });
});

describe("D11: fatigue and health", () => {
  const health = ({ id }) => (id === "fox" ? { value: 10, max: 20 } : undefined);
  const tired = (fatigue) => distanceChase({ dice: "aether" }, { lookups: { health } }).send(dash("fox", 12, fatigue));

  test("the GM is told when the tally reaches a known health, and can let the runner press on", () => {
    expect(tired(9).view().questions).toEqual([]);
    const play = tired(10).send(pursue("hound", 12, undefined, 99));
    expect(play.view().questions).toEqual([{ about: "exhausted", runner: "fox" }]);
    expect(play.send({ do: "pressOn", runner: "fox" }).view()).toMatchObject({ questions: [], status: "running" });
  });

  test("under 30% of health is shown, and gives no disadvantage", () => {
    expect([4, 5].map((fatigue) => tired(fatigue).runner("fox").weak)).toEqual([false, true]);
    expect(tired(5).sendAll(pursue("hound", 12), WALL, { do: "dash", by: "fox" }).formulas[0]).toBe("2d10 + 2");
  });
});
