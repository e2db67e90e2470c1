import { describe, expect, test } from "vitest";
import { clockChase, dash, distanceChase, hide, pursue, run, UNDO, WALL } from "./support/play.js";

const SIDES = { prey: ["fox", { id: "owl", owners: ["ann"], actions: 2 }], hunters: ["hound", "dog"] };
const splitting = (...runners) => ({ do: "split", runners });

describe("splitting a clock chase", () => {
  test("the second chase starts from the same clock, with the same options", () => {
    const play = clockChase({ ...SIDES, die: 10, clock: 5, veiled: true }).sendAll(run("owl"), {
      do: "adjust",
      clock: 8,
    });
    const runners = [{ id: "owl", left: 2, npc: false }, { id: "dog" }];
    expect(play.split("owl", "dog").view()).toMatchObject({
      name: "Alley",
      die: 10,
      clock: 8,
      round: 1,
      veiled: true,
      runners,
    });
    expect(play.view()).toMatchObject({ clock: 8, score: { prey: 1 }, runners: [{ id: "fox" }, { id: "hound" }] });
    expect(play.send(UNDO).view().runners).toHaveLength(4);
  });

  test.each([[[]], [["owl"]], [["fox", "owl", "dog"]], [["owl", "hound", "dog"]]])(
    "%j would leave a chase without a side",
    (runners) => {
      expect(clockChase(SIDES).refusal(splitting(...runners))).toBe("refusal.splitSides");
    },
  );

  test("only runners who are in the chase can leave it", () => {
    const play = clockChase({ ...SIDES, hunters: ["hound", "dog", "wolf"] }).send({ do: "out", runner: "dog" });
    expect(play.refusal(splitting("owl", "dog"))).toBe("refusal.runnerOut");
    expect(play.refusal(splitting("owl", "cat"))).toBe("refusal.noSuchRunner");
  });
});

describe("splitting a distance chase", () => {
  const underWay = () =>
    distanceChase(SIDES).sendAll(dash("fox", 15), dash("owl", 6, 3), pursue("hound", 12), pursue("dog", 3));

  test.each(["hound", "dog"])("both prey keep their gaps and fatigue when %s leaves", (hunter) => {
    const play = underWay();
    const runners = [
      { id: "owl", gap: 2, fatigue: 3 },
      { id: hunter, gap: 0, fatigue: 1 },
    ];
    expect(play.split("owl", hunter).view()).toMatchObject({ passed: 1, escape: 8, runners });
    expect(play.view().runners).toMatchObject([{ id: "fox", gap: 5 }, { gap: 0 }]);
  });

  test("it waits for the obstacle, and for the ruling on a found prey", () => {
    const play = underWay().sendAll({ ...WALL, obstacle: { name: "Hay", hide: true } }, hide("owl", 1));
    expect(play.refusal(splitting("owl", "dog"))).toBe("refusal.betweenObstacles");
    play.sendAll(dash("fox", 9), pursue("hound", 9, 9), pursue("dog", 9, 9));
    expect(play.refusal(splitting("owl", "dog"))).toBe("refusal.ruleOnFound");
  });
});

describe("a split loses nothing that the GM entered", () => {
  test("advantage, pressing on, the used rows, the open obstacle, an idea and a roll that was asked for", () => {
    const health = () => ({ value: 1 });
    const play = distanceChase(SIDES, { lookups: { health } });
    play.sendAll(
      { do: "redraw", obstacle: { name: "Geese", hide: true, rows: ["table.geese"] } },
      { do: "place", runner: "owl", edge: 1, fatigue: 3 },
      { do: "pressOn", runner: "owl" },
      { do: "ask", action: { do: "hide", by: "owl", check: "stealth" } },
      { do: "hand", by: "dog", text: "I bark" },
    );
    const offshoot = play.split("owl", "dog");
    offshoot.context.lookups.health = health;
    expect(offshoot.view()).toMatchObject({
      obstacle: { name: "Geese", hide: true },
      runners: [{ edge: 1, fatigue: 3 }, { hand: "I bark" }],
      checks: [{ runner: "owl", do: "hide" }],
      questions: [],
    });
    expect(offshoot.chase.usedRows).toContain("table.geese");
  });

  test("a stall", () => {
    const offshoot = clockChase(SIDES).send({ do: "stall", runner: "dog" }).split("owl", "dog");
    expect(offshoot.runner("dog").stalled).toBe(true);
  });
});

test("both halves of a clock chase face the obstacles that stood", () => {
  const play = clockChase(SIDES).sendAll(
    { do: "obstacle", by: "fox", total: 11 },
    { do: "hazard", side: "prey", obstacle: { name: "Geese", hide: false } },
  );
  const standing = [
    { side: "hunters", tn: 11 },
    { side: "prey", name: "Geese" },
  ];
  expect(play.split("owl", "dog").view().obstacles).toMatchObject(standing);
  expect(play.view().obstacles[0]).toMatchObject(standing[0]);
});
