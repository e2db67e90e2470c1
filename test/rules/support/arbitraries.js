import fc from "fast-check";
import { GAME_IDS } from "../../../src/dice/profile";
import { allSteps } from "../../../src/engine/log/timeline";
import { MODES, TEMPERS } from "../../../src/engine/runners/runner";
import { actionsLeft } from "../../../src/procedures/clock/rules/actions";
import { awaited } from "../../../src/procedures/distance/rules/track";
import { yetToAct } from "../../../src/procedures/points/rules/chase";
import { POWERS } from "./powers.js";
import { GM, runnerOf, terrainOf } from "./play.js";

const { boolean, constant, constantFrom: oneOf, integer, nat, record } = fc;
const between = (min, max) => integer({ min, max });
const seldom = (value) => fc.oneof({ weight: 5, arbitrary: constant(undefined) }, value);
const often = (value) => fc.option(value, { nil: undefined, freq: 3 });

const side = oneOf("prey", "hunters");
const total = fc.oneof({ weight: 9, arbitrary: between(1, 22) }, oneOf(-4, 0, 7.5, 100_000));
const text = oneOf("", '<b>$0 "#1" \\', "Cart");
const profile = oneOf("osr", "osr", "osr", "aether", "d20", "d20", "d20", ...GAME_IDS);
const terrain = oneOf("urban", "sea", "air", "air");
const asOne = record({ prey: oneOf(null, null, "group", "scene"), hunters: oneOf(null, null, "group") });
const traits = {
  owners: oneOf([], [], ["ann"], ["bob"]),
  actions: oneOf(1, 1, 1, 2, 0),
  temper: oneOf(...TEMPERS),
  mode: oneOf(null, "riding", "riding", ...MODES),
  masked: oneOf(null, true),
  conveyance: seldom(oneOf("vehicle", "mount")),
};
const runners = (prefix) =>
  fc.array(record({ ...traits, boards: oneOf(false, false, true) }), { minLength: 1, maxLength: 4 }).map((list) =>
    list.map(({ boards, ...runner }, index) => ({
      ...runner,
      id: prefix + index,
      token: prefix + index,
      aboard: boards && index > 0 ? prefix + (index - 1) : undefined,
    })),
  );

const difficulty = oneOf("easy", "standard", "hard", 3, 15);
const way = record({
  label: text,
  check: oneOf("run", "charm", "stealth", "juggling"),
  difficulty,
  isSecret: seldom(constant(true)),
});
/** Any view or story of a player's that holds this has given a GM's note away. */
export const NOTE = "For the GM alone";
const obstacleRules = {
  hide: boolean(),
  secret: constant(NOTE),
  approaches: often(fc.array(way, { maxLength: 4 })),
  mishap: often(record({ text, damage: often(oneOf("1d4", "2", "1d4 - 3")), condition: seldom(constant("prone")) })),
  points: seldom(between(1, 3)),
};
const row = record({ name: oneOf("Canal", "Gate", "Roof"), ...obstacleRules });
const route = fc.array(fc.oneof(row, row, fc.array(row, { minLength: 2, maxLength: 3 })), {
  minLength: 4,
  maxLength: 9,
});
const pursuit = {
  steady: oneOf(null, null, "prey", "hunters"),
  pace: oneOf(0.35, 1, 1.5),
  escape: oneOf(null, null, 4),
};
const OWN_START = {
  clock: { everyRound: boolean(), stalemate: boolean(), reach: boolean(), asPrinted: seldom(boolean()) },
  distance: {
    asPrinted: seldom(boolean()),
    gambits: oneOf(true, true, false),
    tiring: boolean(),
    together: oneOf(true, true, false),
  },
  points: { ...pursuit, lead: between(1, 3), behind: boolean() },
};

/** What `start` takes: the set-up, and the table's settings. */
export const anyStart = (rules) =>
  fc.tuple(
    record({
      rules: constant(rules),
      prey: runners("p"),
      hunters: runners("h"),
      dice: fc.oneof({ weight: 4, arbitrary: profile }, constant("typed")),
      terrain,
      asOne,
      ...{
        risky: boolean(),
        fill: oneOf(false, false, true),
        veiled: boolean(),
        die: constant(12),
        clock: constant(6),
      },
      ...{ gap: oneOf(4, 9.5, 30), outlast: oneOf(null, 4) },
      route: fc.option(route, { nil: undefined, freq: 2 }),
      secretDifficulties: seldom(boolean()),
      ...OWN_START[rules],
    }),
    record({ seed: nat(), askDefence: boolean(), preview: boolean() }),
  );

// Most random ids would be refused, so a field can be a function that picks one from the chase as it then is.
const pick = (listOf) =>
  nat(99).map((index) => (play) => {
    const list = listOf(play.chase, play);
    return list[index % list.length]?.id ?? "none";
  });
const anyone = pick(({ runners, departed }) => [...runners, ...departed]);
const READY = {
  clock: (chase) =>
    chase.runners.filter((runner) => runner.held > 0 || (runner.side === chase.turn && actionsLeft(chase, runner) > 0)),
  distance: awaited,
  points: (chase) => (chase.turn ? yetToAct(chase, chase.turn) : []),
};
const ready = (chase) => READY[chase.rules](chase);
const by = fc.oneof({ weight: 5, arbitrary: pick(ready) }, anyone);
const asked = pick(({ runners }) => runners.filter(({ state, slipping }) => slipping || state === "found"));
const captive = pick(({ runners }) => runners.filter(({ capture }) => capture));
/** Few random commands get as far as a catch, so this one takes the next step towards the table's answer. */
const towardsTheTable = fc.tuple(oneOf("fight", "run", "run"), nat(9)).map(([then, index]) => ({ chase }) => {
  if (chase.isTableAsked) return { do: "friendCaught", then };
  const struggling = chase.runners.find(({ capture }) => capture === "struggling");
  if (struggling) return { do: "giveIn", by: struggling.id };
  const played = chase.runners.filter(
    ({ side, state, owners }) => side === "prey" && state === "running" && owners.length > 0,
  );
  return played.length > 1
    ? { do: "place", runner: played[index % played.length].id, state: "caught" }
    : { do: "draw" };
});
/** The same for a vehicle that the terrain strands. */
const towardsCrossing = constant(({ chase: { runners, terrain } }) => {
  const stranded = runners.find(({ strandedFrom }) => strandedFrom);
  return stranded
    ? { do: "cross", runner: stranded.id }
    : { do: "options", terrain: terrainOf(terrain.kind === "sea" ? "air" : "sea") };
});
const check = pick(({ checks }) => checks);
const obstacle = pick(({ obstacles = [], roundObstacle }) => obstacles.concat(roundObstacle ?? []));
/** With typed dice a total is always given. */
const typed = (value) =>
  fc.tuple(value, nat(3)).map(
    ([number, draw]) =>
      ({ chase }) =>
        chase.dice.typed || !draw ? number : undefined,
  );

const command = (name, fields = {}) => record({ do: constant(name), ...fields });
const rolling = {
  ...{ total: typed(total), against: typed(total), search: typed(total), fatigue: typed(between(0, 6)) },
  ...{ edge: seldom(oneOf(-9, -1, 1, 9)), fumble: seldom(boolean()), bonus: seldom(total), text: seldom(text) },
  natural: seldom(oneOf(1, 7, 20)),
};
const tactic = { by, ...rolling, free: seldom(boolean()), waive: seldom(boolean()) };
const totals = {
  totals: fc.array(between(0, 20), { minLength: 16, maxLength: 16 }).map(
    (list) =>
      ({ chase }) =>
        chase.dice.typed ? list : undefined,
  ),
};
const hazard = often(record({ name: text, ...obstacleRules }));
const approach = often(oneOf(0, 0, 1, 3));
const gambit = {
  gambit: oneOf(undefined, undefined, undefined, "sprint", "assist", "hinder"),
  target: seldom(anyone),
  waive: seldom(boolean()),
};
const choose = command("choose", { branch: oneOf(0, 1, 2) });

const power = command("power", {
  by,
  ...rolling,
  move: typed(total),
  power: oneOf("tackle", "tackle", "hold", ...POWERS.map(({ id }) => id)),
  target: seldom(anyone),
  paid: seldom(boolean()),
});

const ACTIONS = {
  clock: fc.oneof(
    power,
    command("run", { ...tactic, approach }),
    command("pass", { by }),
    command("attack", { ...tactic, target: seldom(anyone) }),
    command("obstacle", tactic),
    command("contest", { ...tactic, target: seldom(anyone), what: seldom(oneOf("run", "hit", "surge")) }),
    command("evade", { ...tactic, obstacle: seldom(obstacle), approach }),
  ),
  distance: fc.oneof(
    power,
    power,
    ...["dash", "dash", "pursue", "pursue", "pursue"].map((name) =>
      command(name, { by, ...rolling, approach, ...gambit }),
    ),
    command("hide", { by, ...rolling, waive: seldom(boolean()) }),
    command("breakFree", { by: captive, ...rolling, waive: seldom(boolean()) }),
  ),
  points: fc.oneof(
    { weight: 2, arbitrary: power },
    { weight: 6, arbitrary: command("attempt", { ...tactic, approach, difficulty: seldom(difficulty) }) },
    command("attempt", { by, waive: constant(true), points: often(oneOf(1, 2)) }),
    command("pass", { by }),
  ),
};

const lower = command("lower", { by: pick(({ hands }) => hands.map(({ runner }) => ({ id: runner }))) });
const FLOW = {
  clock: [
    command("initiative", { prey: total, hunters: total }),
    command("endTurn", totals),
    command("endRound", totals),
    command("hazard", { side, obstacle: hazard }),
    choose,
  ],
  distance: [
    command("draw", { obstacle: hazard }),
    command("draw"),
    command("answerFor", { who: oneOf("npcs", "everyone"), ...totals }),
    command("found", { runner: asked, then: oneOf("caught", "resume", "resume"), gap: seldom(oneOf(1, 99)) }),
    towardsTheTable,

    command("fall", { runner: asked, falls: boolean() }),
    choose,
  ],
  points: [command("endTurn"), command("endRound"), command("endRound"), choose, lower],
};

const eachSide = (value) => record({ prey: often(value), hunters: often(value) });
const OWN_RULINGS = {
  clock: [
    command("stall", { runner: anyone }),
    command("adjust", {
      clock: seldom(between(0, 13)),
      score: often(record({ prey: between(-2, 2) })),
      carry: often(record({ hunters: oneOf(-2, 2) })),
    }),
    command("changeObstacle", {
      id: obstacle,
      tn: seldom(fc.option(total)),
      due: seldom(boolean()),
      side: seldom(side),
      remove: seldom(boolean()),
    }),
    command("shakeUp", { how: oneOf("risky", "obstacles", "nothing") }),
    command("show"),
    command("redraw", { id: obstacle, obstacle: hazard }),
    command("options", OWN_START.clock),
  ],
  distance: [
    command("allowHiding", { hide: boolean() }),
    command("pressOn", { runner: anyone }),
    command("place", {
      runner: anyone,
      gap: often(between(-3, 9)),
      edge: seldom(between(-1, 1)),
      state: seldom(oneOf("escaped", "caught")),
    }),
    command("show"),
    command("options", OWN_START.distance),
  ],
  points: [
    command("adjust", {
      place: often(eachSide(between(-2, 6))),
      points: often(eachSide(nat(3))),
      needed: seldom(eachSide(between(1, 3))),
    }),
    command("wayRound", { side, found: boolean() }),
    command("show", { place: nat(8) }),
    command("redraw", { place: nat(4), obstacle: hazard }),
    command("options", pursuit),
  ],
};

const newcomer = fc
  .tuple(record({ ...traits, id: oneOf("n1", "n2", "p0"), aboard: seldom(oneOf("p0", "h0")) }), side)
  .map(([runner, side]) => runnerOf(runner, side));
const RULINGS = [
  ...["out", "out", "back", "remove"].map((name) => command(name, { runner: anyone })),
  command("back", { runner: pick(({ runners }) => runners.filter(({ state }) => state !== "running")) }),
  command("board", {
    runner: anyone,
    onto: fc.oneof(anyone, anyone, constant(null)),
    drives: boolean(),
    conveyance: seldom(constant("vehicle")),
  }),
  command("board", { runner: constant("p1"), onto: constant("p0"), drives: boolean() }),
  command("disband", { runner: anyone }),
  command("runOn", { runner: pick(({ runners }) => runners.filter(({ stop }) => stop)) }),
  command("hand", { by: anyone }),
  lower,
  command("redraw", { obstacle: hazard }),
  command("add", { runner: newcomer, gap: seldom(between(-3, 9)) }),
  command("edit", {
    runner: anyone,
    ...Object.fromEntries(Object.entries(traits).map(([name, value]) => [name, often(value)])),
  }),
  command("options", {
    ...{
      terrain: seldom(terrain.map(terrainOf)),
      asOne: seldom(asOne),
      risky: seldom(boolean()),
      veiled: seldom(boolean()),
      secretDifficulties: seldom(boolean()),
    },
    ...{ dice: seldom(record({ profile, typed: boolean(), shift: between(0, 2) })), escape: seldom(oneOf(null, 2)) },
  }),
  command("split", { runners: constant(["p1", "h0"]) }),
];

const lastRoller = pick((_, { timeline }) =>
  allSteps(timeline)
    .slice(-2)
    .flatMap(({ entry }) => entry.facts.flatMap(({ rolls = {} }) => Object.values(rolls)))
    .map(({ runner }) => ({ id: runner })),
);
const AMENDMENTS = [
  command("fate", { by: lastRoller }),
  command("heroPoint", { by: lastRoller }),
  command("heroPoint", { by: lastRoller }),
  command("reroll", { by: lastRoller, total }),
  command("aside", { by: lastRoller, narrator: oneOf("gm", "player") }),
];

/** A command for `concrete`, and how it is sent. */
export function anyMove(rules) {
  const weighted = [
    [24, ACTIONS[rules]],
    [14, fc.oneof(...FLOW[rules])],
    [6, fc.oneof(...AMENDMENTS)],
    [3, command("ask", { action: ACTIONS[rules] })],
    [5, command("answer", { id: check, ...rolling })],
    [3, command("withdraw", { id: check })],
    [2, towardsCrossing],
    [
      2,
      command("readSheets", {
        runner: anyone,
        stop: oneOf(null, {}, { condition: "paralyzed" }, { condition: "grappled", isOurs: true }),
      }),
    ],
    [9, fc.oneof(...RULINGS, ...OWN_RULINGS[rules])],
    [3, fc.oneof(command("undo"), command("undo"), command("redo"))],
    [1, fc.oneof(command("end", { outcome: oneOf("escaped", "caught", "interrupted") }), ...Object.values(ACTIONS))],
  ];
  const options = record({
    as: oneOf(GM, GM, GM, GM, GM, GM, "ann"),
    seenBy: seldom(constant({ sender: [GM], npcs: [GM] })),
  });
  return fc.tuple(fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary }))), options);
}

/** The command with its functions called, as plain JSON. */
export function concrete(command, play) {
  return JSON.parse(JSON.stringify(command, (_, value) => (typeof value === "function" ? value(play) : value)));
}
