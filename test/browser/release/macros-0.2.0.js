// Macros that use the names which the API page and the adapter's table gained in version 0.2.0. They run in the GM's
// page, so they can import nothing. Their results under 0.2.0 are frozen in `test/fixtures/macros`: never edit either.

/** Gives, for each macro, what every call returned and what it changed in the documented part of the view. */
export async function runMacros() {
  const { api } = game.modules.get("chase-tracker");
  const results = {};
  let [steps, chase, known] = [[], undefined, new Map()];

  const DOCUMENTED = new Set(
    `rules name veiled status runners obstacle text img mishap damage condition approaches label check difficulty secret
    id side size masked aboard seat state route left isShown next round first turn clock start die risky deadline score
    carry actions prey hunters obstacles tn edge due maker held stalled lost hide passed escape outlast gambits tiring gap
    trend fatigue mode answer gambit total awaited weak winded sways by isLater length steady pace movesDue place points
    needed facing course names fork acted`.split(/\s+/),
  );
  function leavesOf(value, path) {
    if (value === null || typeof value !== "object")
      return [[path, typeof value === "number" ? +value.toFixed(6) : value]];
    const parts = Object.entries(value).filter(([key]) => Array.isArray(value) || DOCUMENTED.has(key));
    return parts.flatMap(([key, part]) => leavesOf(part, path ? `${path}.${key}` : key));
  }
  function record(call, result) {
    const now = new Map(leavesOf(chase.view(), ""));
    const paths = [...new Set([...known.keys(), ...now.keys()])].filter((path) => now.get(path) !== known.get(path));
    steps.push({ call, result, view: Object.fromEntries(paths.map((path) => [path, now.get(path) ?? null])) });
    known = now;
  }
  async function start(macro, setup) {
    await Promise.all(api.list().map((running) => running.send({ do: "end", outcome: "interrupted" })));
    [steps, known] = [(results[macro] = []), new Map()];
    globalThis.practiceTable.seedDice(2);
    chase = await api.start(setup);
    record("start", chase.steps());
  }
  /** The dice are seeded anew for each command, so that a die more in one does not shift those of the next. */
  async function send(...commands) {
    for (const command of commands) {
      const chance = command.by && chase.odds(command);
      globalThis.practiceTable.seedDice(100 + steps.length);
      const { ok } = await chase.send(command);
      record(JSON.stringify({ ...command, step: undefined }), { ok, odds: chance ? +chance.toFixed(6) : null });
    }
  }
  const named = (id, more) => ({ id, name: id, ...more });
  const onToken = (name) => ({ id: name.toLowerCase(), token: game.scenes.active.tokens.getName(name).uuid });

  const canal = {
    name: "Canal",
    text: "Black water, five strides wide.",
    secret: "A rope hangs under the bridge.",
    points: 3,
    approaches: [
      { label: "Leap it", check: "run", difficulty: 15 },
      { label: "Hail a barge", check: "charm", difficulty: "easy" },
    ],
    mishap: { text: "Soaked.", damage: "1d4", condition: "prone" },
  };
  const route = [canal, { name: "Gate", hide: true }, [{ name: "Roofs" }, { name: "Sewer" }], { name: "Wall" }];

  await start("the page's points chase", {
    rules: "points",
    dice: "typed",
    route,
    steady: "prey",
    prey: [named("courier")],
    hunters: [named("scout"), named("mage")],
  });
  await send({ do: "attempt", by: "scout", approach: 1, total: 20 }, { do: "attempt", by: "mage", total: 9 });
  await send({ do: "reroll", by: "mage", total: 15 }, { do: "undo", step: "another" });
  await send({ do: "undo", step: chase.steps().undo });
  await send({ do: "redo", step: chase.steps().redo }, { do: "endRound" });

  await start("points commands", {
    rules: "points",
    dice: "typed",
    profile: "d20",
    route,
    lead: 1,
    escape: 4,
    secretDifficulties: true,
    prey: [named("fox"), named("hare")],
    hunters: [named("hound"), named("wolf")],
  });
  await send(
    { do: "show", place: 3 },
    { do: "attempt", by: "fox", total: 14, natural: 20 },
    { do: "choose", branch: 1 },
    { do: "attempt", by: "hare", difficulty: "hard", total: 3 },
    { do: "attempt", by: "hound", waive: true, points: 2 },
    { do: "pass", by: "wolf" },
    { do: "attempt", by: "wolf", free: true, approach: 1, total: 2 },
    { do: "reroll", by: "hare", total: 25, undo: true },
    { do: "endTurn" },
    { do: "endRound" },
    { do: "redraw", place: 0, obstacle: { name: "A cart", points: 5 } },
    { do: "adjust", points: { prey: 0, hunters: 1 }, needed: { prey: 2, hunters: 4 } },
    { do: "wayRound", side: "hunters" },
    { do: "options", steady: "hunters", pace: 0.5, secretDifficulties: false, veiled: true },
    { do: "endRound" },
    { do: "end", outcome: "escaped" },
  );

  await start("gambits and crews", {
    rules: "distance",
    dice: "typed",
    profile: "d20",
    route,
    gap: 10,
    gambits: true,
    tiring: false,
    speed: true,
    prey: [
      named("cart", { conveyance: "vehicle" }),
      named("fox", { aboard: "cart" }),
      named("hare", { aboard: "cart" }),
    ],
    hunters: [named("hound"), named("wolf")],
  });
  await send(
    { do: "show" },
    { do: "draw" },
    { do: "dash", by: "hare", gambit: "hinder", target: "hound", total: 16 },
    { do: "dash", by: "fox", gambit: "sprint", approach: 1, total: 18 },
    { do: "pursue", by: "hound", approach: 0, total: 6 },
    { do: "pursue", by: "wolf", gambit: "assist", target: "hound", total: 12 },
    { do: "board", runner: "hare", onto: "cart", drives: true },
    { do: "draw" },
    { do: "answerFor", who: "everyone", approaches: true, totals: [14, 13, 12, 11] },
    { do: "board", runner: "fox", onto: null },
    { do: "disband", runner: "hare" },
    { do: "options", gambits: false, tiring: true },
    { do: "choose", branch: 0 },
  );

  const pair = (more) => ({ prey: [named("fox", more)], hunters: [named("hound")] });
  await start("an obstacle every round", {
    dice: "typed",
    profile: "d20",
    route,
    everyRound: true,
    stalemate: true,
    risky: true,
    ...pair(),
  });
  await send(
    { do: "initiative", prey: 5, hunters: 2 },
    { do: "run", by: "fox", approach: 1, total: 11 },
    { do: "run", by: "hound", approach: 0, total: 11 },
    { do: "reroll", by: "hound", slot: "damage", total: 4 },
    { do: "endRound" },
    { do: "options", asPrinted: true },
  );

  for (const rules of ["clock", "distance", "points"])
    for (const pacing of ["short", "medium", "long"])
      await start(`a ${pacing} ${rules} chase`, { rules, pacing, dice: "d20", ...pair() });

  const numbers = { percentile: 60, under: 13, sixes: 5, highest: 2, step: 8, "2d6": 1 };
  for (const [dice, run] of Object.entries(numbers)) {
    await start(`${dice} dice`, { rules: "distance", dice, gap: 10, escape: 40, route, ...pair({ numbers: { run } }) });
    await send({ do: "draw" }, { do: "dash", by: "fox", approach: 0 }, { do: "pursue", by: "hound", approach: 0 });
  }

  for (const terrain of ["roads", "station"]) {
    await start(`terrain ${terrain}`, { rules: "distance", terrain, gap: 10, ...pair() });
    await send({ do: "draw", roll: 1 });
  }

  const rows = route.flat().map(({ name, text = "", ...rules }, row) => ({
    name,
    description: text,
    range: Array(2).fill([1, 2, 3, 3, 4][row]),
    flags: { "chase-tracker": { approaches: [], ...rules, branch: row } },
  }));
  const flags = { "chase-tracker": { route: true, terrain: "coast", hunter: "The tide", rules: "points" } };
  const shipped = await RollTable.create({ name: "Shipped route", formula: "1d4", flags, results: rows });
  const fleeing = { rules: "distance", dice: "d20", gap: 10, route: shipped.uuid, prey: [named("fox")] };
  await start("a module's route", { ...fleeing, hunters: [named("hound")] });
  await send({ do: "draw" });
  record("its hunter", (await api.start(fleeing)).view().runners[1].name);

  api.registerAdapter("worldbuilding", {
    profile: "d20",
    read: ({ system }) => ({
      checks: [
        { id: "agility", label: "Agility", uses: ["run", "attack"], bonus: system.attributes.agility.value },
        { id: "wits", label: "Wits", uses: ["charm"], bonus: 1, edge: 1, inexact: true, standsFor: ["guile"] },
        { id: "armour", uses: ["armour"], bonus: 30 },
      ],
      speed: { land: 3 },
    }),
    health: { value: "health.value", max: "health.max" },
    checkTerms: () => [{ id: "agility", label: "Agility", kind: "skill", also: ["agi"] }],
    bandShift: () => 1,
    grading: () => ({ standard: 16, step: 4 }),
    naturals: "decide",
    heroPoints: "power.value",
    hidesName: (actor) => actor.name === "Captain",
    rollQuietly: (actor, check) => new Roll(check === "agility" ? "1d20 + 7" : "1d20").evaluate(),
    classify: () => null,
  });
  const points = () => record("points left", game.actors.getName("Scout").system.power.value);
  const sides = { prey: [onToken("Scout")], hunters: [onToken("Captain")] };
  await start("an adapter", { rules: "distance", gap: 10, escape: 60, speed: true, route, ...sides });
  await send({ do: "draw" }, { do: "dash", by: "scout", approach: 0 });
  for (const command of [{ do: "heroPoint", by: "scout" }, { do: "undo" }, { do: "redo" }]) {
    await send(command);
    points();
  }
  await send({ do: "heroPoint", by: "scout" }, { do: "pursue", by: "captain", approach: 1 });
  points();
  return JSON.parse(JSON.stringify(results));
}
