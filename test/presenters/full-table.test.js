// What a GM and a player are shown, and spared, when there are many runners.
import { describe, expect, test } from "vitest";
import { STOCK_NAMES } from "../../src/foundry/stock-names";
import { t } from "../../src/foundry/i18n";
import {
  barOf,
  buttonOf,
  chooseRuling,
  click,
  fillIn,
  HUNTERS_FIRST,
  play,
  press,
  PREY_FIRST,
  sitDown,
  wordsOf,
} from "./support/index.js";

const at = sitDown();
const SCOUT = { id: "scout", name: "Scout", owners: ["Player1"] };
const MAGE = { id: "mage", name: "Mage", owners: ["Player2"] };
const guards = (count) =>
  Array.from({ length: count }, (_, place) => ({ id: `g${place + 1}`, name: `Guard ${place + 1}` }));
const WALL = {
  name: "Wall",
  approaches: [{ label: "Climb it", check: "run", difficulty: 10 }],
  mishap: { text: "You skin a knee." },
};
const CLOCK = { rules: "clock", dice: "d20", risky: false, die: 12, prey: [SCOUT, MAGE], hunters: guards(3) };
const DISTANCE = { rules: "distance", dice: "d20", tiring: false, gap: 9, prey: [SCOUT], hunters: guards(1) };
const wordsIn = (seat, selector) => [...seat.tracker.querySelectorAll(selector)].map(wordsOf);
const barsOf = (seat) => [...seat.tracker.querySelectorAll(".ct-bar")].map((bar) => bar.getAttribute("aria-label"));
const firstLines = (card) => [...card.querySelectorAll("summary")].map(wordsOf);

describe("the GM", () => {
  test("has no NPC's buttons until one is picked, and then those of the next", async () => {
    await at.start(CLOCK, HUNTERS_FIRST);
    expect([barsOf(at.gm), wordsIn(at.gm, ".ct-status")]).toEqual([
      [],
      ["Yours to play: Guard 1, Guard 2, and Guard 3."],
    ]);
    await play(at.gm, "Guard 2", "Overtake");
    expect(barsOf(at.gm)).toEqual(["Guard 1"]);
    await at.order({ do: "endTurn" });
    at.gm.fixDice(HUNTERS_FIRST);
    await at.order({ do: "endRound" });
    expect(barsOf(at.gm)).toEqual([]);
  });

  test("is told that an absent player's runner is theirs, and has its buttons", async () => {
    await at.start(CLOCK, PREY_FIRST);
    at.other.user.active = false;
    const shown = [barsOf(at.gm), wordsIn(at.gm, ".ct-status"), wordsIn(at.gm, "[data-runner=mage]")];
    at.other.user.active = true;
    expect(shown).toEqual([["Mage"], ["Yours to play: Mage. Waiting for Scout."], ["Mage player away 1 action left"]]);
  });

  test("keeps a runner's rulings open while others act", async () => {
    await at.start(CLOCK, PREY_FIRST);
    await click(at.gm, "Act or rule for Guard 3");
    await play(at.player, "Scout", "Flee");
    await click(at.gm, "Mask Guard 3");
    expect(wordsIn(at.gm, "[data-runner=g3]")).toEqual(["Guard 3 Masked"]);
  });

  test("sees the first of a crowd, and the rest on request", async () => {
    await at.start({ ...CLOCK, hunters: [...guards(30), MAGE], prey: [SCOUT] }, HUNTERS_FIRST);
    const listed = () => wordsIn(at.gm, ".ct-side.ct-hunters .ct-name");
    expect(listed()).toEqual(["Guard 1", "Guard 2", "Guard 3", "Guard 4", "Mage"]);
    expect(wordsIn(at.gm, ".ct-status")[0]).toContain("Guard 5, and 25 more.");
    await click(at.gm, "Show all 31");
    await chooseRuling(at.gm, "Guard 30", "Mask");
    expect(listed()).toHaveLength(31);
  });

  test("reads the ways past, the mishap and their own note apart", async () => {
    await at.start({ ...DISTANCE, route: [{ ...WALL, secret: "A loose brick." }] });
    await click(at.gm, "Next obstacle");
    expect(wordsIn(at.gm, ".ct-gm-notes > p")).toEqual([
      "Ways past: Climb it (Running, 10)",
      "Mishap: You skin a knee.",
      "For you alone: A loose brick.",
    ]);
    expect(wordsIn(at.player, ".ct-gm-notes")).toEqual([]);
  });

  test("is told what Undo took back", async () => {
    await at.start(CLOCK, PREY_FIRST);
    await at.order({ do: "run", by: "scout" }, { do: "run", by: "mage" }, { do: "undo" });
    expect(wordsOf(at.gm.tracker)).toContain("Undone: Mage runs on.");
    await at.order({ do: "undo" });
    expect(wordsOf(at.gm.tracker)).toContain("2 steps undone, back to before: Scout runs on.");
  });

  test.each([
    ["Clock chase", "OSR+", /^OSR\+/],
    ["Distance chase", "Iron & Aether", /^Iron/],
  ])("finds the options of a %s's book folded away with other dice", async (kind, book, own) => {
    await at.setUp({ prey: [SCOUT], hunters: guards(1) });
    fillIn(at.gm, { [kind]: true });
    await press(at.gm.prompt, "More options");
    const fold = () => at.gm.prompt.querySelector(".ct-book");
    const dice = [...at.gm.prompt.querySelectorAll("[name=profile] option")]
      .map(wordsOf)
      .find((name) => own.test(name));
    fillIn(at.gm, { Dice: dice });
    expect([fold().hasAttribute("open"), wordsOf(fold())]).toEqual([
      true,
      expect.stringContaining(`As printed in ${book}`),
    ]);
    fillIn(at.gm, { Dice: "d20" });
    expect(fold().hasAttribute("open")).toBe(false);
  });
});

describe("a player", () => {
  test("who hunts reads the chance of the number beside it, while the API keeps that of keeping pace", async () => {
    await at.start({ ...DISTANCE, prey: guards(1), hunters: [SCOUT] });
    await at.order({ do: "draw", obstacle: WALL }, { do: "dash", by: "g1", approach: 0, total: 18 });
    expect(wordsOf(buttonOf(barOf(at.player, "Scout"), "Climb it"))).toMatch(/ 65% .*Needs 10\./);
    expect(await at.odds(at.player, { do: "pursue", by: "scout", approach: 0 })).toBeCloseTo(0.25);
  });

  test("is told the total that keeps pace, where the obstacle has no number", async () => {
    await at.start({ ...DISTANCE, prey: guards(1), hunters: [SCOUT] });
    await at.order({ do: "draw", obstacle: { name: "Lane" } }, { do: "dash", by: "g1", total: 18 });
    expect(wordsOf(buttonOf(barOf(at.player, "Scout"), "Pursue"))).toMatch(/ 25% .*Needs 18\./);
  });

  test("has no button that cannot be used", async () => {
    await at.start(CLOCK, PREY_FIRST);
    const labels = () => wordsIn(at.player, ".ct-dock button .ct-label");
    expect(labels()).toEqual(["Flee", "Block the way", "Attack", "Hold", "My own idea…", "How to roll…"]);
    await play(at.player, "Scout", "Flee");
    expect(labels()).toEqual(["My own idea…"]);
  });

  test("contests the easiest deed with one click", async () => {
    await at.start({ ...CLOCK, risky: true }, HUNTERS_FIRST);
    await at.order(...[19, 11, 25].map((total, place) => ({ do: "run", by: `g${place + 1}`, total })));
    expect(wordsOf(buttonOf(barOf(at.player, "Scout"), "Contest"))).toContain("Needs 11.");
    at.player.fixDice([12]);
    await play(at.player, "Scout", "Contest");
    expect(firstLines(at.cards.at(-1))[0]).toMatch(/Guard 2.*✓/);
  });

  test("sees lost ground and a catch in the hunters' colour", async () => {
    await at.start({ ...DISTANCE, together: true, prey: [SCOUT, MAGE], gap: 3 });
    await at.order({ do: "draw", obstacle: WALL }, { do: "dash", by: "scout", total: 2 });
    await at.order({ do: "dash", by: "mage", total: 12 }, { do: "pursue", by: "g1", total: 15 });
    expect(wordsIn(at.player, ".ct-gap.ct-hunters")).toEqual(["Caught"]);
    expect(at.player.tracker.querySelector("[data-runner=mage] .ct-trend").className).toContain("ct-hunters");
  });

  test("has their own requested roll first, and other people's hands in the list", async () => {
    await at.start(CLOCK, PREY_FIRST);
    await at.order(
      { do: "hand", by: "mage", text: "I bribe them" },
      { do: "ask", action: { do: "obstacle", by: "scout" } },
    );
    expect(wordsIn(at.player, "[data-group=first]")[0]).toMatch(
      /^Scout is to roll for Block the way\..* Roll 65% .*Needs 10\./,
    );
    expect(wordsIn(at.player, ".ct-scroll .ct-notice")).toEqual(["Mage has an idea. I bribe them"]);
  });

  test("sees their own result on the stage, until the next obstacle", async () => {
    await at.start({ ...DISTANCE, prey: [SCOUT, MAGE] });
    await at.order({ do: "draw", obstacle: WALL }, { do: "dash", by: "scout", approach: 0, total: 6 });
    await at.order({ do: "dash", by: "mage", approach: 0, total: 12 });
    expect(wordsIn(at.player, ".ct-result")).toEqual(["Scout runs. 6 ≈2 m A mishap for Scout. You skin a knee."]);
    await at.order({ do: "pursue", by: "g1", total: 9 });
    expect(wordsIn(at.other, ".ct-result")).toEqual(["Mage runs. 12 ≈4 m Mage gains 1 m, and leads by 10 m."]);
    await at.order({ do: "draw", obstacle: WALL });
    expect([at.player, at.gm].flatMap((seat) => wordsIn(seat, ".ct-result"))).toEqual([]);
  });

  test("reads what their roll was for, and what came of it", async () => {
    await at.start({ ...DISTANCE, prey: [SCOUT, MAGE] });
    await at.order({ do: "draw", obstacle: { name: "Crates", hide: true } }, { do: "hide", by: "scout", total: 20 });
    await at.order({ do: "dash", by: "mage", total: 15 });
    at.gm.fixDice([1, 1]);
    await at.order({ do: "answerFor", who: "npcs" });
    expect(wordsIn(at.player, ".ct-result")).toEqual(["Scout tries to hide. 20 Scout stays hidden, and is free!"]);
    await at.start({ ...CLOCK, dice: "osr" }, HUNTERS_FIRST);
    await at.order({ do: "attack", by: "g1", target: "scout", total: 4, against: 6 });
    expect(wordsIn(at.player, ".ct-result")).toEqual(["Guard 1 misses Scout. Scout defends 6"]);
  });

  test("who rides at the back of a full cart sees their face, and how the cart fared", async () => {
    const riders = guards(5).map((rider) => ({ ...rider, aboard: "cart" }));
    const prey = [
      { id: "cart", name: "Cart", conveyance: "vehicle" },
      ...riders,
      { ...SCOUT, img: "scout.webp", aboard: "cart" },
    ];
    await at.start({ ...DISTANCE, gambits: true, prey, hunters: [{ id: "dog", name: "Dog" }] });
    const crew = at.player.tracker.querySelector(".ct-crew");
    expect([!!crew.querySelector("[src='scout.webp']"), wordsOf(crew)]).toEqual([true, "+3"]);
    await at.order({ do: "draw", obstacle: { name: "Lane" } }, { do: "dash", by: "scout" });
    await at.order({ do: "dash", by: "g1", total: 12 }, { do: "answerFor", who: "npcs" });
    expect(wordsIn(at.player, ".ct-result")[0]).toMatch(/^Scout holds on\. Guard 1 .*lead/);
  });

  test("sees no ground of their own under a veil", async () => {
    await at.start({ ...DISTANCE, veiled: true });
    await at.order({ do: "draw", obstacle: { name: "Lane" } }, { do: "dash", by: "scout", total: 6 });
    expect(wordsIn(at.player, ".ct-result")).toEqual(["Scout runs. 6"]);
  });
});

describe("a card", () => {
  test("calls no roll a success that gets its runner caught", async () => {
    await at.start({ ...DISTANCE, gap: 1 });
    await at.order(
      { do: "draw", obstacle: WALL },
      { do: "dash", by: "scout", approach: 0, total: 12 },
      { do: "pursue", by: "g1", approach: 0, total: 21 },
    );
    expect(at.cards.slice(2).flatMap(firstLines).slice(0, 2)).toEqual([
      "Scout runs. 12 ≈4 m",
      "Guard 1 pursues. 21 ≈7 m",
    ]);
    expect(at.cards.map(wordsOf).join()).toMatch(/^(?!.*(✓|Success)).*caught/);
  });

  test("names no band for a run, since each earns the same", async () => {
    await at.start({ ...CLOCK, risky: true }, PREY_FIRST);
    expect(buttonOf(barOf(at.player, "Scout"), "Flee").dataset.tooltipText).not.toContain("Good");
    await at.order({ do: "run", by: "scout", total: 22 });
    expect(firstLines(at.cards.at(-1))).toEqual(["Scout runs on. 22 +1"]);
    expect(at.card("Scout runs on")).toContain("✓ Success Needed 10");
  });
});

describe("the stage", () => {
  const FLOOD = {
    rules: "points",
    steady: "hunters",
    lead: 1,
    pace: 1,
    prey: [SCOUT],
    hunters: [{ name: "The flood" }],
    route: [WALL, WALL, WALL],
  };

  test("warns of a flood by its name, and does not have it make the catch", async () => {
    await at.start(FLOOD);
    expect([at.player, at.gm].flatMap((seat) => wordsIn(seat, ".ct-danger"))).toEqual([
      "The flood reaches you next turn!",
      "The flood reaches the prey next turn!",
    ]);
    expect(at.player.tracker.querySelector(".ct-racer.ct-hunters img").getAttribute("src")).toContain("force.svg");
    await at.order({ do: "endRound" });
    expect(at.card("caught")).toContain("The flood comes closer! The prey are caught! The flood overtakes the prey!");
    expect(wordsOf(at.player.tracker)).not.toContain("makes the catch");
  });

  test("keeps the name of a flood that is masked, and the danger under a veil", async () => {
    await at.start({ ...FLOOD, hunters: [{ name: "The flood", masked: true }] });
    expect(at.player.tracker.innerHTML).not.toMatch(/flood|force/);
    expect(wordsIn(at.player, ".ct-danger")).toEqual(["The hunters reach you next turn!"]);
    await at.order({ do: "options", veiled: true });
    expect(wordsIn(at.player, ".ct-danger")).toEqual([]);
  });

  test("warns of the round or the gap that can end a chase", async () => {
    await at.start({ ...CLOCK, clock: 2 }, PREY_FIRST);
    expect(wordsIn(at.player, ".ct-danger")).toEqual(["If the hunters win this round, the prey are caught!"]);
    await at.start(DISTANCE);
    expect(wordsIn(at.player, ".ct-danger")).toEqual([]);
    await at.order({ do: "place", runner: "scout", gap: 2 });
    expect(wordsIn(at.player, ".ct-danger")).toEqual(["Scout is only 2 m from being caught!"]);
    await at.start({ ...DISTANCE, gap: 2 });
    expect(wordsIn(at.player, ".ct-danger")).toHaveLength(1);
  });

  test("marks faces that have one picture", async () => {
    const hunters = [{ name: "Guard 7" }, { name: "Dog" }, { name: "Dog" }, { name: "Ogre" }];
    await at.start({ ...CLOCK, prey: [SCOUT], hunters }, PREY_FIRST);
    expect([...at.player.tracker.querySelectorAll(".ct-number")].map(({ dataset }) => dataset.words)).toEqual([
      "7",
      "1",
      "2",
      "Og",
    ]);
    expect(wordsIn(at.gm, ".ct-side.ct-hunters .ct-name")).toEqual(["Guard 7", "Dog 1", "Dog 2", "Ogre"]);
  });
});

test("the names that are stored in English are those of the English words", () => {
  expect(Object.keys(STOCK_NAMES).map((key) => t(key))).toEqual(Object.values(STOCK_NAMES));
});

test("a name that ends a sentence itself gets no full stop", () => {
  expect(["Look out!", "Carts, etc.", "Wall"].map((obstacle) => t("story.ahead", { obstacle }))).toEqual([
    "Ahead lies: Look out!",
    "Ahead lies: Carts, etc.",
    "Ahead lies: Wall.",
  ]);
});
