import { describe, expect, test } from "vitest";
import { start, terrainOf, UNDO } from "./support/play.js";

const to = (kind) => ({ do: "options", terrain: terrainOf(kind) });
const asked = (play, user) =>
  play
    .view(user)
    .questions.filter(({ about }) => about === "stranded")
    .map(({ runner }) => runner);
const carriedBy = (carrier, terrain, more) =>
  start({
    rules: "distance",
    terrain,
    prey: [
      { id: "it", ...carrier },
      { id: "ann", owners: ["ann"], aboard: "it" },
    ],
    ...more,
  });

const BARGE = { conveyance: "vehicle" };
const HORSE = { conveyance: "mount" };

describe("D17: when the terrain changes", () => {
  test.each([
    ["a barge", BARGE, "sea", "desert", true],
    ["a cart", BARGE, "urban", "sea", true],
    ["a cart", BARGE, "urban", "desert", false],
    ["a horse", HORSE, "plains", "air", true],
    ["a horse", HORSE, "plains", "sea", true],
    ["a horse", HORSE, "sea", "plains", false],
    ["a dolphin", { ...HORSE, sheet: { swims: true, speed: { water: 4 } } }, "sea", "coast", true],
    ["a griffon", { ...HORSE, sheet: { flies: true } }, "plains", "air", false],
    ["an airship", { sheet: { vehicle: true, speed: { air: 2 } } }, "air", "sea", false],
    ["a wagon that floats", { sheet: { vehicle: true, speed: { land: 0, water: -2 } } }, "sea", "desert", false],
  ])("the GM is asked about %s (%j) from %s to %s: %s", (_, carrier, from, next, isAsked) => {
    expect(asked(carriedBy(carrier, from).send(to(next)))).toEqual(isAsked ? ["it"] : []);
  });

  test.each(["clock", "distance", "points"])(
    "in a %s chase, one that is left behind puts its crew on foot",
    (rules) => {
      const play = carriedBy(BARGE, "sea", { rules }).send(to("desert"));
      expect([asked(play), asked(play, "ann")]).toEqual([["it"], []]);
      play.send({ do: "out", runner: "it" });
      expect([asked(play), play.runner("ann")]).toMatchObject([[], { seat: null, state: "running" }]);
      expect(play.send({ do: "end", outcome: "escaped" }).view().status).toBe("escaped");
    },
  );

  test("the GM can let it go on, and take that back", () => {
    const play = carriedBy(BARGE, "sea").sendAll(to("desert"), { do: "cross", runner: "it" });
    expect([asked(play), play.runner("ann").seat]).toEqual([[], "driver"]);
    expect(asked(play.send(to("plains")))).toEqual([]);
    expect(asked(play.sendAll(UNDO, UNDO))).toEqual(["it"]);
  });

  test("the question stands through more land, and goes back at sea", () => {
    const play = carriedBy(BARGE, "sea").sendAll(to("desert"), to("forest"));
    expect([asked(play), asked(play.send(to("sea")))]).toEqual([["it"], []]);
  });

  test("a chase that starts in the air asks about a horse, but not about what may well fly", () => {
    const carriers = [
      { ...HORSE, sheet: { speed: { land: 6 } } },
      { ...HORSE, sheet: { speed: { land: 0, air: 6 } } },
      HORSE,
    ];
    expect(carriers.map((carrier) => asked(carriedBy(carrier, "air")))).toEqual([["it"], [], []]);
  });

  test("a chase as printed asks nothing", () => {
    expect(asked(carriedBy(BARGE, "sea", { asPrinted: true }).send(to("desert")))).toEqual([]);
  });
});
