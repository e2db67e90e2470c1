import { describe, expect, test } from "vitest";
import { allSteps } from "../../src/engine/log/timeline";
import { chaptersOf, chartOf } from "../../src/engine/story/recap";
import { Perspective } from "../../src/engine/visibility/perspective";
import {
  clockChase,
  dash,
  distanceChase,
  END_ROUND,
  GM,
  hide,
  LOOKUPS,
  pass,
  pursue,
  run,
  runnerOf,
  UNDO,
  WALL,
} from "./support/play.js";

const FOX = { id: "fox", owners: ["ann"] };
const OWL = { id: "owl", owners: ["bob"] };
const PLAYERS = ["ann", "bob", null];
const BLIND = { seenBy: { sender: [GM], npcs: [GM] } };

/** All that the rules give a user of a chase, with each runner named as they would see it. */
function shownTo(play, user) {
  const perspective = play.perspective(user);
  const all = [
    play.view(user),
    chaptersOf(play.procedure, allSteps(play.timeline), perspective),
    chartOf(play.procedure, play.timeline, perspective),
  ];
  return JSON.stringify(all, (key, value) => (key === "runner" && value ? perspective.identify(value) : value));
}

function expectKept(play, secret, from = PLAYERS, knownTo = GM) {
  expect(shownTo(play, knownTo)).toMatch(secret);
  for (const user of from) expect(shownTo(play, user)).not.toMatch(secret);
}

describe("a masked runner", () => {
  const COUNT = { id: "hound", name: "Dracula", img: "dracula.webp" };
  const played = (count) =>
    clockChase({ prey: [FOX], hunters: [count] }).sendAll(run("fox"), { do: "obstacle", by: "hound", total: 11 });

  test.each([{ hidden: true }, { masked: true }])("with %j shows neither name nor face", (how) => {
    const play = played({ ...COUNT, ...how });
    expectKept(play, /dracula/i);
    expect(play.runner("hound", "ann")).toMatchObject({ name: "Unknown 0", img: null, masked: true });
  });

  test("one click masks or unmasks it, in the story so far as well", () => {
    expectKept(played(COUNT).send({ do: "edit", runner: "hound", masked: true }), /dracula/i);
    const unmasked = played({ ...COUNT, hidden: true }).send({ do: "edit", runner: "hound", masked: false });
    expect(unmasked.runner("hound", null)).toMatchObject({ name: "Dracula", img: "dracula.webp" });
  });

  test("its own player knows it", () => {
    expectKept(played({ ...COUNT, masked: true, owners: ["bob"] }), /dracula/i, ["ann", null], "bob");
  });

  test("it stays unknown after it has left, or its joining is undone", () => {
    const play = played("hound").send({
      do: "add",
      runner: runnerOf({ ...COUNT, id: "bat", masked: true }, "hunters"),
    });
    expectKept(play.send({ do: "remove", runner: "bat" }), /dracula/i);
    const joined = play.send(UNDO).chase;
    play.send(UNDO);
    const nameFor = (user) =>
      new Perspective(play.chase, play.perspective(user).viewer, LOOKUPS, joined).identify("bat").name;
    expect([GM, "ann"].map(nameFor)).toEqual(["Dracula", "Unknown 0"]);
  });

  test("several are told apart by number", () => {
    const play = clockChase({ hunters: ["a", "b"].map((id) => ({ id, hidden: true })) });
    expect(play.view("ann").runners.map(({ name }) => name)).toEqual(["fox", "Unknown 1", "Unknown 2"]);
  });
});

describe("an NPC's sheet", () => {
  const checks = [
    { id: "mist", label: "Mistform", uses: ["run", "obstacle"], bonus: 41 },
    { id: "ac", uses: ["armour"], bonus: 57 },
  ];
  const chase = () => clockChase({ dice: "d20", prey: [FOX], hunters: [{ id: "hound", sheet: { checks } }] });

  test("its checks are not told with its rolls", () => {
    expectKept(
      chase()
        .send(pass("fox"))
        .send({ do: "obstacle", by: "hound" }, { faces: [2] }),
      /mist/i,
    );
  });

  test.each([{}, { against: 57 }])("an armour class shows only as hit or miss (%j)", (typed) => {
    const play = chase().send({ do: "attack", by: "fox", ...typed }, { faces: [20] });
    expect(play.story("ann")[0]).toMatchObject({ success: false, rolls: [{ outcome: { total: 22 } }] });
    for (const user of [GM, ...PLAYERS]) expect(shownTo(play, user)).not.toMatch("57");
  });

  test("a player gets no odds that come of it", () => {
    const play = chase().send({ ...run("hound"), free: true });
    const race = distanceChase({ dice: "d20", prey: [FOX] });
    const cases = [
      [play, { do: "attack", by: "fox" }],
      [play, { do: "contest", by: "fox" }],
      [play, { do: "obstacle", by: "hound" }],
      [race, { do: "dash", by: "fox" }],
      [race, { do: "hide", by: "fox" }],
    ];
    for (const [chase, command] of cases)
      expect([chase.odds(command, "ann"), chase.odds(command, GM)]).toEqual([null, expect.any(Number)]);
  });

  test("but does get them against what it has rolled in the open", () => {
    const play = chase().send({ do: "obstacle", by: "hound", total: 15, free: true });
    expect(play.odds({ do: "evade", by: "fox" }, "ann")).toBeCloseTo(0.4);
  });

  test("its health is the GM's to know", () => {
    const play = distanceChase({}, { lookups: { health: () => ({ value: 1, max: 20 }) } }).send(dash("fox", 9));
    expect([play.runner("fox").weak, play.runner("fox", "ann").weak]).toEqual([true, false]);
    expect(play.view("ann").questions).toEqual([]);
  });
});

describe("a roll that not everyone may see", () => {
  const chase = (input, context = BLIND) => clockChase({ dice: "osr", prey: [FOX], hunters: [OWL], ...input }, context);

  test("hides its dice, its total, its band, and the TN and odds that come of it", () => {
    const play = chase().send({ do: "obstacle", by: "fox", bonus: 70 }, { faces: [3] });
    expectKept(play, /73|70|legendary|\[6,3,1\]/);
    expect(play.view("bob").obstacles).toMatchObject(Array(2).fill({ tn: null, environmental: false }));
    expect([play.odds({ do: "evade", by: "owl" }, "bob"), play.odds({ do: "evade", by: "owl" })]).toEqual([
      null,
      expect.any(Number),
    ]);
    expectKept(play.send({ do: "evade", by: "owl", total: 4 }, { seenBy: {} }), /73/);
  });

  test("stays hidden when it is contested or mended, while the counts show", () => {
    const play = chase()
      .send({ do: "attack", by: "fox", total: 70, against: 1 })
      .send({ do: "fate", by: "fox" }, { faces: [3], seenBy: {} });
    expect(play.odds({ do: "contest", by: "owl" }, "bob")).toBeNull();
    expectKept(play.send({ do: "contest", by: "owl", total: 4 }, { seenBy: {} }), /73|70/);
    expect(play.view("bob").score.hunters).toBe(-1);
  });

  test("is shown to those whom its mode names, who need not include the GM", () => {
    const play = chase().send(
      { do: "obstacle", by: "fox", bonus: 70 },
      { as: "ann", mayType: true, faces: [3], seenBy: { sender: ["ann"] } },
    );
    expectKept(play, /73/, [GM, "bob", null], "ann");
  });

  test("NPCs' automatic rolls follow the GM's mode, and players' are public", () => {
    const play = chase({ hunters: [{ id: "hound", numbers: { defense: 70 } }] }, { seenBy: { npcs: [GM] } });
    const seen = () => play.story("ann")[0].rolls.map(({ outcome }) => outcome !== null);
    expectKept(play.send({ do: "attack", by: "fox" }, { as: "ann", faces: [2, 3] }), /73/);
    expect(seen()).toEqual([true, false]);
    play.send({ do: "attack", by: "hound" }, BLIND);
    expect(seen()).toEqual([false, true]);
  });

  test("in a distance chase the totals are hidden, and the gaps show", () => {
    const play = distanceChase({ prey: [FOX], hunters: [OWL] }, BLIND).sendAll(dash("fox", 73), pursue("owl", 70));
    expectKept(play, /73|70/);
    expect(play.runner("fox", "bob").gap).toBe(5);
  });

  test("a searcher gets no odds while any hider's total is hidden", () => {
    const play = distanceChase({ dice: "aether", prey: [FOX, "cat"], hunters: [OWL] }).send(hide("fox", 9));
    expect(play.send(hide("cat", 15), BLIND).odds({ do: "pursue", by: "owl" }, "bob")).toBeNull();
  });
});

describe("the veil", () => {
  test("players know who won the round, and nothing of the clock", () => {
    const play = clockChase({ prey: [FOX], die: 20, clock: 13, veiled: true }).sendAll(
      run("fox"),
      pass("hound"),
      END_ROUND,
    );
    play.send({ do: "adjust", clock: 17 });
    for (const secret of [/13/, /15/, /17/, /20/]) expectKept(play, secret);
    expect(play.view("ann")).toMatchObject({ clock: null, winsNeeded: null, round: 2 });
    expect(chartOf(play.procedure, play.timeline, play.perspective("ann"))).toMatchObject({
      series: [{ values: [0, 1] }],
      bounds: null,
    });
  });

  test("players know who gained, and nothing of the gaps", () => {
    const play = distanceChase({ prey: [FOX], hunters: ["hound", "dog"], gap: 41, escape: 97 });
    play.sendAll(dash("fox", 60), pursue("hound", 24), pursue("dog", 0), { do: "place", runner: "fox", gap: 77 });
    play.send({ do: "options", veiled: true });
    for (const secret of [/41/, /97/, /53/, /77/, /"metres":/]) expectKept(play, secret);
    expect(play.runner("fox", "ann")).toMatchObject({ gap: null, trend: 1 });
  });

  test("odds that depend on how far a hunter trails are withheld", () => {
    const play = distanceChase({ dice: "aether", prey: [FOX], hunters: [OWL, { ...OWL, id: "dog" }], veiled: true });
    play.send({ do: "place", runner: "dog", gap: -2 });
    const command = { do: "dash", by: "fox" };
    expect([play.odds(command, "ann"), play.odds(command)]).toEqual([null, expect.any(Number)]);
  });
});

describe("a secret fails closed", () => {
  const COUNT = { id: "hound", name: "Dracula", img: "dracula.webp" };
  const MASK = { do: "edit", runner: "hound", masked: true };

  test("undo never lifts a mask or the veil, however far back it goes", () => {
    const play = clockChase({ prey: [FOX], hunters: [COUNT], die: 20, clock: 17 });
    play.sendAll(run("fox"), MASK, { do: "options", veiled: true }, run("hound"));
    while (!play.refusal(UNDO)) for (const secret of [/dracula/i, /17/]) expectKept(play, secret);
    expect(play.view().first).toBeNull();
    play.send({ do: "initiative", prey: 6, hunters: 1 });
    expectKept(play, /dracula/i);
  });

  test("nor a name that the GM typed over a hidden token's", () => {
    let hidden = true;
    const play = clockChase({ prey: [FOX], hunters: [{ ...COUNT, hidden }] }, { lookups: { hidden: () => hidden } });
    play.send({ do: "edit", runner: "hound", name: "A beggar" });
    hidden = false;
    expect(play.runner("hound", "ann").name).toBe("A beggar");
    expectKept(play.send(UNDO), /Dracula/);
  });

  test("unmasking shows a hidden runner as it then was, and not what it becomes while hidden", () => {
    let name = "A beggar";
    const lookups = { looks: (runner) => (runner.id === "hound" ? { name } : runner) };
    const play = clockChase({ prey: [FOX], hunters: [{ ...COUNT, hidden: true }] }, { lookups });
    play.send({ ...MASK, masked: false });
    name = "The Duchess";
    expect(play.runner("hound", "ann").name).toBe("A beggar");
    expectKept(play, /Duchess/);
  });

  test("an ending can be unmasked and unveiled, and takes no other change", () => {
    const play = clockChase({ prey: [FOX], hunters: [{ ...COUNT, masked: true }], veiled: true });
    play.sendAll({ do: "end", outcome: "caught" }, { ...MASK, masked: false }, { do: "options", veiled: false });
    expect(play.view("ann")).toMatchObject({ status: "caught", clock: 3, runners: [{}, { name: "Dracula" }] });
    expect(play.refusal({ ...MASK, name: "Vlad" })).toBe("refusal.ended");
  });

  test("fatigue that was rolled in secret is in no table and no tally", () => {
    const play = distanceChase({ prey: [FOX], gap: 20 }).send(dash("fox", 9, 2));
    play.send(pursue("hound", 9, undefined, 77), BLIND).sendAll(WALL, dash("fox", 9, 2));
    expectKept(play, /77/);
    expectKept(play.send(pursue("hound", 9, undefined, 1)), /78/);
    expect(play.view("ann").runners.map(({ fatigue }) => fatigue)).toEqual([4, null]);
  });

  test("a masked runner's sheet does not show in how it travels", () => {
    const play = distanceChase({
      prey: [FOX],
      hunters: [{ ...COUNT, masked: true, sheet: { flies: true } }],
      terrain: "sea",
    });
    expectKept(play, /flying/);
  });

  test("a veiled chart shows who won each round, and not where the GM moved the clock", () => {
    const valuesAfter = (clock) => {
      const play = clockChase({ prey: [FOX], die: 20, clock: 10, veiled: true });
      play.sendAll({ do: "adjust", clock }, run("fox"), pass("hound"), END_ROUND);
      return chartOf(play.procedure, play.timeline, play.perspective("ann")).series[0].values;
    };
    expect([3, 17].map(valuesAfter)).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });
});

test("a runner unmasked while in sight goes on as it was then when its token is hidden", () => {
  let hidden = false;
  const lookups = {
    looks: (runner) => (runner.id === "hound" ? { name: "A beggar" } : runner),
    hidden: ({ id }) => id === "hound" && hidden,
  };
  const play = clockChase({ prey: [FOX], hunters: [{ id: "hound", name: "Dracula", masked: true }] }, { lookups });
  play.send({ do: "edit", runner: "hound", masked: false });
  hidden = true;
  expect(play.runner("hound", "ann").name).toBe("A beggar");
});
