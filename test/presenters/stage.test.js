import { describe, expect, test } from "vitest";
import {
  buttonsOf,
  click,
  fieldOf,
  HUNTERS_FIRST,
  placeOfRacer,
  play,
  PREY_FIRST,
  sitDown,
  wordsOf,
} from "./support/index.js";
import { bareUrban } from "./support/tables.js";

const at = sitDown();
const SCOUT = { id: "scout", name: "Scout", owners: ["Player1"] };
const MAGE = { id: "mage", name: "Mage", owners: ["Player2"] };
const npc = (name) => ({ id: name.toLowerCase(), name });
const CLOCK = { rules: "clock", prey: [SCOUT, MAGE], hunters: [npc("Guard"), npc("Captain")] };
const HUNT = { rules: "distance", gap: 4, escape: 12, prey: [npc("Thief")], hunters: [SCOUT, MAGE] };
const WALL = { do: "draw", obstacle: { name: "Wall", text: "It is high.", hide: true } };

async function order(...commands) {
  for (const command of commands) expect(await at.send(at.gm, command), command.do).toEqual({ ok: true });
}
const partOf = (seat, selector) => seat.tracker.querySelector(selector);
const stageOf = (seat) => wordsOf(partOf(seat, ".ct-stage"));
const placesOf = (seat) =>
  Object.fromEntries(
    [...seat.tracker.querySelectorAll(".ct-racer")].map((racer) => [
      racer.getAttribute("aria-label"),
      placeOfRacer(racer),
    ]),
  );
const passingWords = (seat) =>
  [...seat.tracker.querySelectorAll(".ct-banner, .ct-flourish")].map((one) => one.dataset.words);

describe("the stage", () => {
  test("puts the prey on the clock's face, and says what this round decides", async () => {
    await at.start({ ...CLOCK, die: 4, clock: 1 }, PREY_FIRST);
    expect(placesOf(at.player)).toEqual({ Scout: 0.2, Mage: 0.2, Guard: 0, Captain: 0 });
    expect(stageOf(at.player)).toMatch(
      /Clock 1 .*1 round win from the catch.*2 round wins from escape.*If the hunters win this round, the prey are caught/,
    );
  });

  test("shows an obstacle that is in the player's way, beside the round's own", async () => {
    await at.start({ ...CLOCK, everyRound: true, terrain: await bareUrban() }, HUNTERS_FIRST);
    await order({ do: "obstacle", by: "guard", total: 8, text: "A net" }, { do: "run", by: "captain" });
    expect(stageOf(at.player)).toMatch(/This round, for both sides A net In the prey's way .*needs 8, with advantage/);
  });

  test("shows a gap as ground, and under the veil neither moves nor names it", async () => {
    await at.start({ ...HUNT, veiled: true });
    const before = placesOf(at.player);
    await order(WALL, { do: "answerFor", who: "everyone", totals: [18, 1, 12, 1, 12, 1] });
    expect(placesOf(at.gm)).toEqual({ Thief: 0.5, Scout: 0, Mage: 0 });
    expect(stageOf(at.gm)).toContain("6 m");
    expect(placesOf(at.player)).toEqual(before);
    expect(stageOf(at.player)).not.toMatch(/\d m/);
    expect(passingWords(at.player)).toEqual([]);
  });

  test("has room for a player's own runner in any crowd, and counts the rest", async () => {
    await at.start({ ...CLOCK, prey: [...Array.from({ length: 9 }, (_, place) => npc(`Ally${place}`)), SCOUT] });
    expect(Object.keys(placesOf(at.player))).toContain("Scout");
    expect(wordsOf(partOf(at.player, ".ct-count"))).toBe("+2");
  });
});

describe("highlights", () => {
  test("a lead that changes is announced once it has been seen, and not when it is undone or redone", async () => {
    await at.start(HUNT);
    await order(WALL, { do: "dash", by: "thief", total: 9 }, { do: "pursue", by: "mage", total: 3 });
    expect(passingWords(at.player)).toEqual([]);
    await order({ do: "pursue", by: "scout", total: 15 });
    expect(passingWords(at.player)).toEqual(["≈5\u00a0m", "The hunters close in!"]);
    for (const command of ["undo", "redo"]) {
      await order({ do: command });
      expect(passingWords(at.player)).toEqual([]);
    }
  });

  test("a critical is cheered over its runner", async () => {
    await at.start(CLOCK, PREY_FIRST);
    passingWords(at.other);
    at.player.fixDice([6, 4]);
    await play(at.player, "Scout", "Block the way");
    expect(partOf(at.other, '[aria-label="Scout"] .ct-flourish').dataset.words).toBe("Critical!");
  });

  test("a prey who is caught while the chase goes on is named as the viewer knows them", async () => {
    await at.start({ ...HUNT, prey: [{ ...npc("Thief"), masked: true }, npc("Fence")] });
    await order(WALL, { do: "dash", by: "thief", total: 1 }, { do: "dash", by: "fence", total: 20 });
    await order({ do: "pursue", by: "mage", total: 3 });
    passingWords(at.player);
    await order({ do: "pursue", by: "scout", total: 20 });
    expect(passingWords(at.player)).toEqual(["≈6.7\u00a0m", "Someone unseen is caught!"]);
  });
});

describe("the ending", () => {
  const finaleOf = (seat) => wordsOf(partOf(seat, ".ct-finale"));
  const isWon = (seat) => partOf(seat, ".ct-won") !== null;

  test("names the hunter who led, and is a win for the party", async () => {
    await at.start(HUNT);
    await order(WALL, { do: "answerFor", who: "everyone", totals: [3, 1, 6, 1, 18, 1] });
    expect(finaleOf(at.player)).toBe("You win the chase The prey are caught! Mage makes the catch! Caught: Thief.");
    expect([at.gm, at.player].map(isWon)).toEqual([true, true]);
    expect(at.card("The prey are caught!")).toContain("Mage makes the catch!");
  });

  test("names the hunter who found a hider, though another led", async () => {
    await at.start(HUNT);
    await order(WALL, { do: "hide", by: "thief", total: 10 }, { do: "pursue", by: "scout", search: 4 });
    await order({ do: "pursue", by: "mage", search: 14 }, { do: "found", runner: "thief", then: "caught" });
    expect(finaleOf(at.player)).toContain("Mage makes the catch!");
    expect(wordsOf(partOf(at.player, ".ct-fate"))).toBe("caught");
  });

  test("names the hunter who did the most in a clock chase's last round, and is a loss for the prey", async () => {
    await at.start({ ...CLOCK, clock: 1, hunters: [{ ...npc("Guard"), actions: 2 }, npc("Captain")] }, HUNTERS_FIRST);
    await order({ do: "endRound" });
    expect(finaleOf(at.player)).toMatch(/^You lose the chase The prey are caught! Guard makes the catch!/);
    expect(isWon(at.player)).toBe(false);
  });

  test("names the hunter who earned the last point", async () => {
    const wall = { name: "Wall", points: 2, approaches: [{ label: "Climb", check: "run", difficulty: 13 }] };
    await at.start({
      ...HUNT,
      gap: undefined,
      escape: undefined,
      rules: "points",
      route: [wall, wall, wall],
      steady: "prey",
      pace: 0.1,
    });
    await order({ do: "attempt", by: "mage", total: 14 }, { do: "attempt", by: "scout", total: 14 });
    expect(finaleOf(at.other)).toContain("Scout makes the catch!");
  });

  test("where some got away, each player wins or loses with their own runner", async () => {
    await at.start({ ...HUNT, prey: [SCOUT, MAGE], hunters: [npc("Guard")] });
    await order(WALL, { do: "answerFor", who: "everyone", totals: [42, 1, 3, 1, 15, 1] });
    expect([at.player, at.other, at.gm].map(isWon)).toEqual([true, false, false]);
    expect(finaleOf(at.other)).toMatch(/^You lose the chase Some got away.* Got away: Scout\. Caught: Mage\./);
  });

  test("nobody makes a catch of prey who dropped out", async () => {
    await at.start(CLOCK);
    await order({ do: "out", runner: "scout" }, { do: "out", runner: "mage" });
    expect(finaleOf(at.gm)).not.toContain("the catch");
  });

  test("the chart of a chase that was split off goes on counting its obstacles", async () => {
    await at.start({ ...HUNT, prey: [npc("Thief"), npc("Fence")] });
    const everyone = (runners) => ({ do: "answerFor", who: "everyone", totals: Array(runners).fill([12, 1]).flat() });
    await order(WALL, everyone(4), WALL, everyone(4), { do: "split", runners: ["fence", "mage"] });
    at.id = Object.keys(game.scenes[0].flags["chase-tracker"].chases).find((id) => id !== at.id);
    await order(WALL, everyone(2), WALL, everyone(2), { do: "end", outcome: "interrupted" });
    expect(wordsOf(partOf(at.gm, ".ct-chart"))).toMatch(/Start [\d.]+ m Obstacle 3 [\d.]+ m 4 /);
  });

  test("the chart rises for whoever gained", async () => {
    await at.start({ ...HUNT, prey: [SCOUT], hunters: [MAGE] });
    await order(WALL, { do: "answerFor", who: "everyone", totals: [3, 1, 18, 1] });
    const rises = (seat) => {
      const [first, last] = partOf(seat, ".ct-chart polyline").getAttribute("points").split(" ");
      return Number(last.split(",")[1]) < Number(first.split(",")[1]);
    };
    expect([at.player, at.other].map(rises)).toEqual([false, true]);
  });
});

describe("the GM's window", () => {
  const primaryOf = () => [...at.gm.tracker.querySelectorAll(".ct-primary")].map(wordsOf);

  test("leads with one thing to do", async () => {
    await at.start(CLOCK, HUNTERS_FIRST);
    expect(primaryOf()).toEqual(["Play NPCs"]);
    await order({ do: "endTurn" });
    expect(primaryOf()).toEqual([]);
    await order({ do: "endTurn" });
    expect(primaryOf()).toEqual(["End round"]);
  });

  test("folds away the buttons of players who are present, and not of one who is away", async () => {
    await at.start({ ...CLOCK, prey: [SCOUT, npc("Dog")] }, PREY_FIRST);
    const bars = () => [...at.gm.tracker.querySelectorAll(".ct-bar")].map((bar) => bar.getAttribute("aria-label"));
    expect(bars()).toEqual(["Dog"]);
    at.player.user.active = false;
    const whileAway = bars();
    at.player.user.active = true;
    expect(whileAway).toEqual(["Scout"]);
    await click(at.gm, "Act or rule for Scout");
    expect(bars()).toEqual(["Scout"]);
  });

  test.each(["clock", "distance", "points"])("has at most seven entries under More in a %s chase", async (rules) => {
    await at.start({ ...CLOCK, rules });
    await click(at.gm, "More");
    const entries = buttonsOf(partOf(at.gm, ".ct-more-menu"), "");
    expect(entries.length).toBeGreaterThan(4);
    expect(entries.length).toBeLessThanOrEqual(7);
  });
});

describe("a player's window", () => {
  const bars = () => [...at.player.tracker.querySelectorAll(".ct-bar")].map((bar) => bar.getAttribute("aria-label"));

  test("has the buttons of one runner at a time: the one picked, and then the next to act", async () => {
    const own = ["Ann", "Bo", "Cy"].map((name) => ({ ...npc(name), owners: ["Player1"] }));
    await at.start({ ...CLOCK, prey: own }, PREY_FIRST);
    expect(bars()).toEqual(["Ann"]);
    await click(at.player, "Cy");
    expect(bars()).toEqual(["Cy"]);
    await click(at.player, "Flee");
    expect(bars()).toEqual(["Ann"]);
    await click(at.player, "Cy");
    expect(bars()).toEqual(["Cy"]);
  });

  test("marks a hider who was found, and says why a runner has left a chase that goes on", async () => {
    await at.start({ ...HUNT, prey: [SCOUT, MAGE], hunters: [npc("Guard")] });
    await order(WALL, { do: "hide", by: "scout", total: 3 }, { do: "dash", by: "mage", total: 12 });
    await order({ do: "pursue", by: "guard", total: 12, search: 9 });
    expect(wordsOf(partOf(at.other, '.ct-racer[aria-label="Scout"]'))).toBe("Found");
    await order({ do: "found", runner: "scout", then: "caught" });
    expect(wordsOf(partOf(at.player, ".ct-status"))).toBe("Scout is caught! Waiting for the next obstacle.");
  });
});

describe("words", () => {
  test("a stalled runner keeps its tag through the turn that it loses", async () => {
    await at.start(CLOCK, HUNTERS_FIRST);
    await order({ do: "stall", runner: "scout" }, { do: "endTurn" });
    expect(wordsOf(partOf(at.player, '[data-runner="scout"]'))).toBe("Scout you stalled: loses an action");
  });

  test("a surge is counted once, and a correction says whose it is", async () => {
    await at.start(CLOCK, PREY_FIRST);
    await order({ do: "hazard", side: "prey" }, { do: "evade", by: "scout", total: 18 });
    expect(at.card("surge").match(/Prey: \S+/g)).toEqual(["Prey: +2."]);
    await order({ do: "adjust", score: { hunters: 2 } });
    expect(at.card("GM")).toBe("The GM changes the successes of the hunters from 0 to 2.");
  });

  test("with real dice, Evade and Contest are asked for by name", async () => {
    await at.start({ ...CLOCK, dice: "typed" });
    await order({ do: "initiative", prey: 1, hunters: 6 }, { do: "run", by: "guard" });
    await order({ do: "obstacle", by: "captain", total: 9 });
    await play(at.player, "Scout", "Evade");
    expect(fieldOf(at.player, "Scout: Evade")).toBeTruthy();
    await play(at.other, "Mage", "Contest");
    expect(wordsOf(at.other.prompt)).toMatch(/Mage: Contest .*Guard: Resisting the Contest/);
  });
});
