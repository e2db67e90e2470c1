import { describe, expect, test } from "vitest";
import { POINTS_START } from "../../src/procedures/points/rules/setup";
import { partyChase, playMany, readyRoute, TERRAINS, typicalOf } from "./support/parties.js";
import { LOOKUPS, setupOf } from "./support/play.js";

/** `SWEEP=1 npx vitest run points-pacing -t win` plays every party, for the figures in docs/figures.md. */
const IS_SWEEP = !!process.env.SWEEP;
const CHASES = IS_SWEEP ? 1000 : 300;
const SOME_PARTIES = [
  { system: "dnd5e", level: 1, size: 3, side: "prey", terrain: "urban" },
  { system: "dnd5e", level: 5, size: 4, side: "hunters", terrain: "forest" },
  { system: "dnd5e", level: 11, size: 5, side: "prey", terrain: "ruins" },
  { system: "pf2e", level: 1, size: 4, side: "hunters", terrain: "urban" },
  { system: "pf2e", level: 5, size: 6, side: "prey", terrain: "sea" },
  { system: "pf2e", level: 12, size: 3, side: "hunters", terrain: "plains" },
];
const EVERY_PARTY = Object.entries({ dnd5e: [1, 5, 11], pf2e: [1, 5, 12] })
  .flatMap(([system, levels]) => levels.flatMap((level) => [3, 4, 5, 6].map((size) => ({ system, level, size }))))
  .flatMap((party) => ["prey", "hunters"].map((side) => ({ ...party, side })))
  .map((party, place) => ({ ...party, terrain: TERRAINS[(place * 5) % TERRAINS.length] }));
/** These take a round longer than the aim, as docs/figures.md says. */
const SLOW_PARTIES = ["dnd5e 1 6 prey", "pf2e 12 5 hunters"];
const PARTY = { system: "dnd5e", level: 5, size: 4, side: "prey" };

describe("P7: with the lead and the pace that the set-up chooses, in seeded play", () => {
  test.each(IS_SWEEP ? EVERY_PARTY : SOME_PARTIES)(
    "$size $system $side of level $level win 55 to 75%, in 4 to 7 rounds or, if they flee, 8, and within 10 points and a round of the forecast",
    ({ terrain, ...party }) => {
      const typical = typicalOf(terrain);
      const setup = setupOf({ ...partyChase(party), terrain, typical });
      const { away, atOnce, median } = playMany(setup, typical, CHASES);
      const wins = party.side === "prey" ? away : 1 - away;
      if (IS_SWEEP) console.log("points", party.side, wins, atOnce, median);
      expect(wins).toSatisfy((share) => share >= 0.55 && share <= 0.75);
      expect(atOnce).toBeLessThanOrEqual(0.1);
      const most = party.side === "prey" ? 8 : 7;
      if (IS_SWEEP && SLOW_PARTIES.includes(Object.values(party).join(" "))) expect(median).toBe(most + 1);
      else expect(median).toSatisfy((rounds) => rounds >= 4 && rounds <= most);
      const [chance, rounds] = POINTS_START.forecast(setup, LOOKUPS, typical);
      expect(Math.abs(chance.data.chance.chance - wins)).toBeLessThan(0.1);
      expect(Math.abs(rounds.count - median)).toBeLessThanOrEqual(1);
    },
    60_000,
  );

  // The set-up aims every forecast at the same chance, so those alone would not show one that ignored the chase.
  test.each([
    [0.75, 0.75, 1],
    [1.25, 0, 0.55],
  ])("and at %f times that pace, the forecast is within 5 points of 1,000 chases", (factor, least, most) => {
    const typical = typicalOf("urban");
    const input = { ...partyChase({ ...PARTY, size: 3 }), typical };
    const { options, sides } = setupOf(input);
    const setup = setupOf({ ...input, lead: -sides.hunters.place, pace: options.pace * factor });
    const { away } = playMany(setup, typical, 1000);
    const [{ data }] = POINTS_START.forecast(setup, LOOKUPS, typical);
    expect(away).toSatisfy((share) => share > least && share < most);
    expect(Math.abs(data.chance.chance - away)).toBeLessThan(0.05);
  });
});

describe("the set-up", () => {
  const typical = typicalOf("urban");
  const termsOf = (input) => {
    const { options, sides } = setupOf({ ...partyChase(PARTY), typical, ...input });
    return { steady: options.steady, lead: sides.prey.place - sides.hunters.place, pace: options.pace };
  };

  test("makes the side without players steady, at a pace in steps of 0.05", () => {
    const { steady, pace } = termsOf();
    expect([steady, pace]).toEqual(["hunters", Math.round(pace * 20) / 20]);
    expect(termsOf({ hunters: [{ id: "hound", owners: ["bob"] }] }).steady).toBeNull();
  });

  test("keeps a lead or a pace that the GM gives, and chooses the other around it", () => {
    const [near, far] = [1, 4].map((lead) => termsOf({ lead }));
    expect([near.lead, far.lead, termsOf({ pace: 0.33 }).pace]).toEqual([1, 4, 0.33]);
    expect(far.pace).toBeGreaterThan(near.pace);
  });

  test("chooses nothing without a pacing", () => {
    expect(termsOf({ pacing: undefined })).toEqual({ steady: null, lead: 1, pace: 1 });
  });

  test.each(["city", "wild", "ruin"])(
    "without `behind`, lets a fleeing party skip little of the %s route, or of its first five places",
    (name) => {
      for (const route of [readyRoute(name), readyRoute(name).slice(0, 5)])
        expect(termsOf({ route, behind: false }).lead).toBeLessThanOrEqual(2);
    },
  );

  // Processor time, with room to spare, so that a busy machine does not fail it.
  test.each([
    ["a usual party", { first: 1 }, {}, 500],
    ["200 obstacles", { first: 2 }, { length: 200 }, 2000],
    ["100 runners", { size: 99 }, {}, 2000],
  ])("does not keep %s waiting", (_, party, input, most) => {
    const began = process.cpuUsage();
    termsOf({ ...partyChase({ ...PARTY, ...party }), ...input });
    expect(process.cpuUsage(began).user / 1000).toBeLessThan(most);
  });
});
