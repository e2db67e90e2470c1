import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { costsIn } from "../../src/engine/log/costs";
import { endingTold } from "../../src/engine/queries/story";
import { powerAims, powerOffers } from "../../src/engine/queries/powers";
import { isCreature } from "../../src/engine/runners/creatures";
import {
  attempt,
  clockChase,
  dash,
  distanceChase,
  END_ROUND,
  END_TURN,
  GM,
  hide,
  HUNTERS_FIRST,
  pointsChase,
  pursue,
  REDO,
  run,
  UNDO,
  WALL,
} from "./support/play.js";
import { use, withPowers } from "./support/powers.js";

const translationsOf = (words) => [
  words,
  ...["de", "es", "fr", "pt-BR"].map(
    (lang) => new RegExp(`"${words}": "(.*)"`).exec(readFileSync(`lang/tables/${lang}.json`, "utf8"))[1],
  ),
];
const world = (more) => ({ ...more, lookups: { ...withPowers(), ...more?.lookups } });
const D20 = { profile: "d20", tiring: false };
const [FAILS, SAVES] = [{ against: 13 }, { against: 14 }];
const ANN = { id: "hound", owners: ["ann"] };

const onClock = (input, more) => clockChase({ ...D20, first: "hunters", ...input }, world(more));
const onTrack = (input, more) => distanceChase({ ...D20, gap: 6, escape: 30, ...input }, world(more));
const onCourse = (input, more) =>
  pointsChase({ ...D20, lead: 2, rows: Array(8).fill({ points: 5 }), ...input }, world(more));
/** At the second obstacle, with the same gap, where a power can make a catch. */
const later = (input) => onTrack(input).sendAll(dash("fox", 9), pursue("hound", 9), WALL);

const askerOf = (play, user = GM) => ({
  ...play.situation,
  timeline: play.timeline,
  perspective: play.perspective(user),
});
const offersTo = (play, by, user) => powerOffers(askerOf(play, user), by);
const costsOf = ({ timeline, reader }, kind) =>
  costsIn(timeline, { procedure: reader.procedure, steps: reader.steps })
    .filter((cost) => cost.kind === kind)
    .map(({ amount }) => amount);

describe("S2: what a power costs", () => {
  test("a slot is owed while the step stands, and not if it was paid on the sheet", () => {
    const play = onClock().send(use("hound", "step"));
    expect([
      costsOf(play, "resource"),
      costsOf(play.send(UNDO), "resource"),
      costsOf(play.send(REDO), "resource"),
    ]).toEqual([[1], [], [1]]);
    expect(play.send(UNDO).refusal(use("hound", "spent", FAILS))).toBe("power.refusal.usedUp");
    expect(costsOf(play.send(use("hound", "spent", { ...FAILS, paid: true })), "resource")).toEqual([]);
  });

  test("a boost that costs nothing works once a chase for each runner, even after a split", () => {
    const play = onClock({ prey: ["fox", "hare"], hunters: [{ id: "hound", actions: 2 }, "wolf"] }).send(
      use("hound", "dash"),
    );
    expect(play.refusal(use("hound", "dash"))).toBe("power.refusal.once");
    expect(play.refusal(use("wolf", "dash"))).toBeNull();
    expect(play.split("hound", "fox").chase.runners.find(({ id }) => id === "hound").usedBoosts).toEqual(["dash"]);
  });
});

describe("S3: reach", () => {
  test.each([
    ["axe", 3, true],
    ["axe", 3.5, false],
    ["hold", 18, true],
    ["hold", 19, false],
  ])("%s at %s m: %s", (power, gap, reaches) => {
    const play = onTrack({ gap }).send(dash("fox", 9));
    expect(play.refusal(use("hound", power, { total: 1, ...SAVES, move: 9 }))).toBe(
      reaches ? null : "power.refusal.tooFar",
    );
  });

  test("melee waits until the hunters are one round win, or one place, from the catch", () => {
    const swing = use("hound", "axe", { total: 1 });
    expect([3, 2].map((clock) => onClock({ clock }).refusal(swing))).toEqual(["clock.power.tooFar", null]);
    expect([2, 1].map((lead) => onCourse({ lead }).send(END_TURN).refusal(swing))).toEqual([
      "points.power.tooFar",
      null,
    ]);
    expect(onClock().refusal(use("hound", "bow", { total: 1 }))).toBeNull();
  });

  test("under the veil the list is the same at any gap, and a power that falls short is a miss that costs nothing", () => {
    const [near, far] = [2, 25].map((gap) => onTrack({ gap, veiled: true, hunters: [ANN] }).send(dash("fox", 9)));
    expect(offersTo(far, "hound", "ann")).toEqual(offersTo(near, "hound", "ann"));
    expect(offersTo(far, "hound").find(({ power }) => power.id === "hold").objection.key).toBe("power.refusal.tooFar");
    far.send(use("hound", "hold", { ...FAILS, move: 9 }), { as: "ann" });
    expect([far.facts("powerUsed")[0].landed, far.facts("halted"), costsOf(far, "resource")]).toEqual([false, [], []]);
  });

  describe("the clock's Attack", () => {
    const armed = (...ids) => ({
      id: "hound",
      sheet: { checks: ids.map((id, at) => ({ id, uses: ["attack"], bonus: 5 - at })) },
    });
    const attacking = (input, ...ids) => onClock({ dice: "d20", hunters: [armed(...ids)], ...input });
    const ATTACK = { do: "attack", by: "hound" };

    test("must reach only where the option is on, and then takes the best weapon that does", () => {
      expect(attacking({ reach: true }, "axe").refusal(ATTACK)).toBe("clock.power.tooFar");
      expect(attacking({ reach: true }, "axe", "bow").send(ATTACK).rolled.check).toBe("bow");
      for (const input of [{}, { reach: true, asPrinted: true }])
        expect(attacking(input, "axe", "bow").send(ATTACK).rolled.check).toBe("axe");
    });

    test("refuses what costs a slot, unless it was rolled on the sheet or the chase is as printed", () => {
      const ray = {
        id: "ray",
        label: "Ray",
        kind: "strike",
        check: "ray",
        costs: [{ resource: "slot", amount: 1, left: 1 }],
      };
      const casting = (input, ...ids) =>
        onClock(
          { dice: "d20", hunters: [armed(...ids)], ...input },
          { lookups: { power: (_, __, id) => ({ ray })[id] } },
        );
      expect(casting({}, "ray").refusal(ATTACK)).toBe("clock.power.costs");
      expect(casting({}, "bow", "ray").refusal({ ...ATTACK, check: "ray" })).toBe("clock.power.costs");
      expect(casting({}, "bow", "ray").refusal(ATTACK)).toBeNull();
      const given = { total: { total: 15, source: "chat", rolledAs: "ray" } };
      for (const play of [casting({ asPrinted: true }, "ray").send(ATTACK), casting({}, "ray").send(ATTACK, { given })])
        expect([play.acted.tactic, costsOf(play, "resource")]).toEqual(["attack", []]);
    });

    test("deals its weapon's damage, except as printed", () => {
      expect(costsOf(attacking({}, "bow").send(ATTACK, { faces: [15, 4] }), "damage")).toEqual([7]);
      expect(costsOf(attacking({ asPrinted: true }, "bow").send(ATTACK, { faces: [15] }), "damage")).toEqual([]);
    });
  });
});

describe("S4: a save", () => {
  const snare = (rules) => ({ do: "power", by: "hound", as: { kind: "snare", difficulty: 20, ...rules } });
  const facing = (sheet) => onClock({ dice: "d20", prey: [{ id: "fox", sheet }] });
  const usedIn = (play) => play.facts("powerUsed")[0];

  test.each([
    [6, 5, 14],
    [7, 5, 5],
    [7, 18, 1],
    [7, 19, 0],
    [7, -15, 19],
  ])("against incapacitation 6, at level %i and with %i, fails on %i faces, as its odds say", (level, bonus, fails) => {
    const sheet = { level, checks: [{ id: "will", label: "Will", uses: [], bonus }] };
    const command = snare({ save: "will", incapacitation: 6 });
    const faces = Array.from({ length: 20 }, (_, at) => at + 1);
    const landing = faces.filter((face) => usedIn(facing(sheet).send(command, { faces: [face] })).landed);
    expect(landing).toHaveLength(fails);
    const [{ odds }] = powerAims(askerOf(facing(sheet)), { power: command.as, command });
    expect(odds.chance).toBeCloseTo(fails / 20);
  });

  test.each([
    [{ bonus: 4 }, "save-dex"],
    [{ bonus: 1 }, "save-str"],
    [{ bonus: 1, edge: 1 }, "save-dex"],
    [{ bonus: 9, missing: "path" }, "save-str"],
  ])("with a choice, a Strength of 2 and a Dexterity of %o, is %s", (dexterity, check) => {
    const saves = { str: { bonus: 2 }, dex: dexterity, wis: { bonus: 12 } };
    const checks = Object.entries(saves).map(([key, rating]) => ({ id: `save-${key}`, uses: [], ...rating }));
    const play = facing({ checks }).send(snare({ save: "save-str", saves: ["save-str", "save-dex"] }));
    expect(usedIn(play).rolls.against.check).toBe(check);
  });
});

describe("S4 in a clock chase", () => {
  test.each([
    ["dash", 1],
    ["step", 2],
  ])("the boost %s earns %i, which cannot be contested", (power, hunters) => {
    const play = onClock().send(use("hound", power));
    expect(play.view().score).toEqual({ prey: 0, hunters });
    expect(play.refusal({ do: "contest", by: "fox", total: 20 })).toBe("refusal.nothingToContest");
  });

  test("a boost gets past an obstacle that is due", () => {
    const play = onClock().sendAll({ do: "hazard", side: "hunters" }, use("hound", "step"));
    expect(play.view()).toMatchObject({ obstacles: [], score: { prey: 0, hunters: 1 } });
  });

  test("a snare that lands costs a success, and one that stops an action too, but not in two rounds running", () => {
    const play = onClock({ die: 20, clock: 10, prey: [{ id: "fox", actions: 2 }] }).send(use("hound", "hold", FAILS));
    expect([play.view().score.prey, play.runner("fox").left]).toEqual([-1, 1]);
    play.sendAll(END_ROUND, HUNTERS_FIRST, use("hound", "hold", FAILS));
    expect([play.view().score.prey, play.runner("fox").left]).toEqual([-1, 2]);
    play.sendAll(END_ROUND, HUNTERS_FIRST, use("hound", "hold", FAILS));
    expect(play.runner("fox").left).toBe(1);
    expect(
      onClock()
        .send(use("hound", "hold", SAVES))
        .view().score.prey,
    ).toBe(0);
  });
});

describe("S4 in a distance chase", () => {
  test.each([
    ["dash", 15],
    ["step", 21],
  ])("the boost %s moves an average runner as a total of %i", (power, total) => {
    const play = onTrack().sendAll(use("fox", power), pursue("hound", 9));
    expect(play.runner("fox").gap).toBeCloseTo(6 + (total - 9) / 3);
  });

  test("whoever strikes moves with disadvantage, and so does its target next", () => {
    const play = onTrack({ dice: "d20" }).send(use("fox", "bow"), { faces: [19, 3, 12, 8] });
    expect([play.rolled.total, play.runner("hound").edge, costsOf(play, "damage")]).toEqual([10, -1, [6]]);
  });

  test("a stop takes away a move that was rolled, and its maker shares the credit", () => {
    const play = onTrack({ hunters: ["hound", "wolf"] }).sendAll(
      dash("fox", 9),
      pursue("hound", 9),
      pursue("wolf", 9),
      WALL,
    );
    play.sendAll(dash("fox", 30), use("hound", "hold", { ...FAILS, move: 3 }), pursue("wolf", 18));
    expect([play.chase.status, endingTold(askerOf(play)).captors]).toEqual(["caught", ["hound", "wolf"]]);
  });

  test("no power makes a catch at the first obstacle, though it does not undo one", () => {
    const held = (total) => onTrack().sendAll(dash("fox", total), use("hound", "hold", { ...FAILS, move: 21 }));
    expect(held(12).runner("fox")).toMatchObject({ state: "running", gap: 3 });
    expect(held(2).chase.status).toBe("caught");
    expect(onTrack({ gap: 4 }).sendAll(dash("fox", 2), use("hound", "step")).runner("fox")).toMatchObject({
      state: "running",
      gap: 3,
    });
  });

  test("only an area power stops a group, and only its damage is for every member", () => {
    const on = (power) =>
      onTrack({ prey: [{ id: "fox", size: 3 }] }).sendAll(
        dash("fox", 9),
        use("hound", power, { total: 20, against: 2, move: 3 }),
      );
    expect(["hold", "web"].map((power) => on(power).facts("halted").length)).toEqual([0, 1]);
    expect(["bow", "fireball"].map((power) => on(power).facts("mishap")[0].isSingle)).toEqual([true, undefined]);
  });

  test("a crew is not stopped again by its rider after its mount", () => {
    const play = onTrack({ gap: 12, prey: ["fox", { id: "horse", aboard: "fox", conveyance: "mount" }] });
    const holding = (target) =>
      play.sendAll(dash("fox", 9), use("hound", "hold", { target, ...FAILS, move: 3 })).facts("halted").length;
    expect([holding("horse"), play.send(WALL) && holding("fox")]).toEqual([1, 0]);
  });

  test("a hider is no target, and a crew's driver cannot boost away from it", () => {
    const play = onTrack({ prey: ["fox", "hare"] }).sendAll(hide("fox", 9), dash("hare", 9));
    expect(play.refusal(use("hound", "hold", { target: "fox", ...FAILS, move: 3 }))).toBe("power.refusal.noTarget");
    expect(onTrack({ prey: ["fox", { id: "hare", aboard: "fox" }] }).refusal(use("fox", "step"))).toBe(
      "distance.power.inCrew",
    );
  });
});

describe("S4 in a points chase", () => {
  const pointsAfter = (...commands) =>
    onCourse({ prey: ["fox", "hare"] })
      .sendAll(...commands)
      .view().points.prey;

  test("a boost earns 1 or 2, a hit 1, a critical 2 and a miss 0", () => {
    const uses = [
      use("fox", "dash"),
      use("fox", "step"),
      ...[{ total: 15 }, { total: 22, natural: 20 }, { total: 1, natural: 1 }].map((roll) => use("fox", "bow", roll)),
    ];
    expect(uses.map((command) => pointsAfter(command))).toEqual([1, 2, 1, 2, 0]);
  });

  test("only a side's first strike or snare of a round can earn", () => {
    expect(pointsAfter(use("fox", "bow", { total: 2 }), use("hare", "bow", { total: 15 }))).toBe(0);
    expect(pointsAfter(use("fox", "step"), use("hare", "bow", { total: 15 }))).toBe(3);
  });

  test("steady prey who are stopped miss their next move, and only that", () => {
    const play = onCourse({ steady: "prey", pace: 1 }).send(use("hound", "hold", FAILS));
    const places = [0, 1, 2].map((round) => (round > 0 ? play.send(END_ROUND) : play).view().place.prey);
    expect(places).toEqual([3, 3, 4]);
  });

  test("the GM can use a power for a steady NPC once a round, and it earns nothing", () => {
    const play = onCourse({ steady: "hunters", prey: ["fox", "hare"] }).send(
      use("hound", "hold", { target: "fox", ...FAILS }),
    );
    expect([
      play.view().points.hunters,
      play.refusal(attempt("fox", 15)),
      play.refusal(use("hound", "missile")),
    ]).toEqual([0, "stop.refusal", "refusal.noActions"]);
  });
});

describe("S4 anywhere", () => {
  test("a save halves damage where the power says so, and a natural 20 doubles the dice", () => {
    const sheet = { naturals: "decide" };
    const dealt = (power, faces) =>
      costsOf(
        onClock({ dice: "d20", hunters: [{ id: "hound", sheet }] }).send(use("hound", power), { faces }),
        "damage",
      );
    expect([
      dealt("fireball", [2, 4, 5]),
      dealt("fireball", [19, 4, 5]),
      dealt("grease", [2]),
      dealt("bow", [20, 4, 5]),
    ]).toEqual([[9], [4], [], [12]]);
  });

  test("a target that is immune to its condition is not stopped", () => {
    const play = onClock({}, { lookups: { isImmune: () => true } }).send(use("hound", "hold", FAILS));
    expect([play.view().score.prey, play.facts("stalled")]).toEqual([-1, []]);
    expect(play.story(null)[1].text.key).toBe("power.story.immune");
  });

  test("a force of nature is no target and does not tackle, unless the GM says that it is a creature", () => {
    const names = ["The flood", "Wildfire", ...translationsOf("The Falling Sky"), "Fire giant", "Pickpocket"];
    expect(names.filter((name) => isCreature({ name }))).toEqual(["Fire giant", "Pickpocket"]);
    const play = onClock({ first: "prey", hunters: [{ id: "hound", name: "The flood" }] });
    expect(play.refusal(use("fox", "missile"))).toBe("power.refusal.noTarget");
    expect(offersTo(play, "hound").map(({ power }) => power.id)).not.toContain("tackle");
    expect(play.send({ do: "edit", runner: "hound", creature: true }).refusal(use("fox", "missile"))).toBeNull();
  });

  test.each([onClock, onTrack, onCourse])(
    "a player rolls their own save where they roll their defence, and never sees an NPC's difficulty (%#)",
    (begin) => {
      const play = begin({ dice: "d20", first: "prey", hunters: [ANN] }, { askDefence: true }).send(use("fox", "hold"));
      const [{ id }] = play.view().checks;
      const waiting = JSON.stringify([play.view("ann"), play.story("ann"), play.allOdds({ do: "answer", id }, "ann")]);
      expect(costsOf(play, "resource")).toEqual([]);
      expect(play.refusal(use("fox", "step"))).toBe("refusal.awaitingDefence");
      play.send({ do: "answer", id, total: 2 }, { as: "ann", mayType: true });
      expect([play.facts("powerUsed")[0].landed, costsOf(play, "resource")]).toEqual([true, [1]]);
      expect(waiting + JSON.stringify(play.story("ann")[0])).not.toMatch(/\b14\b/);
    },
  );

  test("a player is given no chance that rests on an NPC's number, and none of its powers", () => {
    const play = onClock({ dice: "d20", hunters: [ANN] });
    expect([GM, "ann"].map((user) => play.odds(use("hound", "hold"), user))).toEqual([expect.closeTo(0.55), null]);
    expect(offersTo(play, "hound", "ann").filter(({ odds }) => odds)).toEqual([]);
    expect(offersTo(play, "fox", "ann")).toEqual([]);
    expect(play.refusal({ do: "power", by: "hound", as: { kind: "boost" } }, { as: "ann" })).toBe("refusal.gmOnly");
  });

  test("a masked runner's power is not named or pictured", () => {
    const play = onClock({ hunters: [{ id: "hound", masked: true }] }).send(use("hound", "hold", FAILS));
    expect(JSON.stringify([play.story(null), play.view("ann")])).not.toMatch(/The hold|hold\.svg/);
    expect(JSON.stringify(play.story(GM))).toMatch(/hold\.svg/);
  });

  test("a save that is corrected is worked out again, although the slot has since been spent", () => {
    let power = "hold";
    const lookups = { power: (runner, dice) => withPowers().power(runner, dice, power) };
    const play = onClock({ prey: [{ id: "fox", actions: 2 }] }, { lookups }).send(use("hound", "hold", FAILS));
    power = "spent";
    play.send({ do: "reroll", by: "fox", total: 19 });
    expect([play.view().score.prey, play.runner("fox").left, costsOf(play, "resource")]).toEqual([0, 2, [1]]);
  });

  test("what is not sorted raises a hand, and as printed there are no powers", () => {
    const play = onClock({ hunters: [ANN] }).send(use("hound", "cure"), { as: "ann" });
    expect([play.runner("hound").hand, play.runner("hound").left, costsOf(play, "resource")]).toEqual([
      "The cure",
      1,
      [],
    ]);
    const printed = onClock({ asPrinted: true });
    expect([printed.refusal(use("hound", "step")), offersTo(printed, "hound")]).toEqual([
      "power.refusal.asPrinted",
      [],
    ]);
  });
});

describe("S5: a tackle", () => {
  const [LANDS, MISSES] = [
    use("hound", "tackle", { total: 12, against: 12, move: 9 }),
    use("hound", "tackle", { total: 5, against: 12 }),
  ];

  test("is the hunters' alone, and a side tries one a phase", () => {
    expect(onClock({ first: "prey", clock: 2 }).refusal({ ...LANDS, by: "fox" })).toBe("power.refusal.noSuchPower");
    expect(
      onClock({ clock: 2, hunters: ["hound", "wolf"] })
        .send(MISSES)
        .refusal({ ...MISSES, by: "wolf" }),
    ).toBe("power.refusal.tackled");
  });

  test("stops its target, and in a distance chase a miss covers no ground", () => {
    expect(later({ gap: 3 }).sendAll(dash("fox", 15), LANDS).chase.status).toBe("caught");
    expect(later({ gap: 3 }).sendAll(dash("fox", 15), MISSES).runner("fox").gap).toBe(8);
  });

  test("elsewhere a miss loses the next action", () => {
    const clock = onClock({ clock: 2, hunters: ["hound", "wolf"] }).sendAll(
      MISSES,
      run("wolf"),
      run("fox"),
      END_ROUND,
      HUNTERS_FIRST,
    );
    expect(clock.refusal(run("hound"))).toBe("refusal.noActions");
    const points = onCourse({ lead: 1, hunters: ["hound", "wolf"] }).sendAll(END_TURN, MISSES, END_ROUND, END_TURN);
    expect(points.refusal(attempt("hound", 15))).toBe("stop.refusal");
    expect(points.sendAll(END_ROUND, END_TURN).refusal(attempt("hound", 15))).toBeNull();
  });
});

test("an idea is told in the player's words, and takes no way past even on a route", () => {
  const route = Array(3).fill({
    name: "Gap",
    approaches: [{ label: "Dash across the plank", check: "run", difficulty: 10 }],
  });
  const play = onTrack({ route }).sendAll(dash("fox", 9), pursue("hound", 9), { do: "draw" });
  const told = (more) =>
    JSON.stringify(play.send({ ...dash("fox", 9), idea: true, text: "I swing across", ...more }).story(null));
  for (const more of [{}, { approach: 0 }]) {
    expect(told(more)).toSatisfy((story) => story.includes("I swing across") && !story.includes("plank"));
    play.send(UNDO);
  }
});
