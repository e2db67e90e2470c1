import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/basics/limits";
import { readPaste } from "../../src/engine/obstacles/reading/paste";
import { withNotesKept } from "../../src/engine/obstacles/row-notes";
import { DND5E, PF2E } from "./support/vocabularies";

const obstaclesIn = (text, vocabulary = DND5E) => readPaste(text, vocabulary).places.flat();

/** What the players can come to see of some obstacles, and what is for the GM. */
function sidesOf(obstacles) {
  const shown = obstacles.map(({ name, text, approaches, mishap }) => [name, text, approaches, mishap]);
  return [JSON.stringify(shown), obstacles.flatMap(({ secret, unread }) => [secret, ...unread]).join()];
}

const GM_LABELS = [
  ...["GM note: @", "GM NOTE: @", "gm notes - @", "GM's note — @", "GM’s note—@", "DM only – @", "GM-only: @"],
  ...["Note to self - @", "Note to self -- @", "Note to the GM: @", "For the DM: @", "GM note. @", "GM -> @"],
  ...["Keeper: @", "Keeper's note: @", "Referee: @", "Game Master: @", "Secret: @", "Note: @"],
  ...["DJ: @", "Nota para el DJ: @", "MJ : @", "Note du MJ\u00A0: @", "SL: @", "SL-Hinweis: @", "Mestre: @"],
  ...["Nur für die Spielleitung: @", "Nota do mestre: @", "GM：@", "🔒 GM: @", "**Keeper:** @", "**GM note**: @"],
  ...["[GM] @", "(GM) @", "[GM only] @", "[Keeper: @]", "(DJ: @)", "%% @ %%"],
];
const OTHER_LABELS = [
  ...["Development. @", "Development: @", "Tactics. @", "Rumour: @", "The real story: @", "Twist - @", "Twist—@"],
  ...["What really happened – @", "**Hidden cache.** @", "Hidden Cache. @", "**Tactics** @", "[Aside] @", "// @"],
  ...["Ведущий: @", "秘密：@", "Hemlighet: @", "TODO = @", "> [!warning] @", "<!-- @ -->", "Clue 2: @"],
];
const SECRET = "The sergeant took the bribe";
const labelled = (form) => form.replace("@", SECRET);

describe("in a pasted chase", () => {
  const PLACES = {
    "before the scenery's end": "1. Watch\nFour men step out.\n#\nDC 15 Athletics\n2. Gate\nDC 9 Dex",
    "after the rules": "1. Watch\nFour men step out.\nDC 15 Athletics\n#\n2. Gate\nDC 9 Dex",
    "in the rules' paragraph": "1. Watch\nFour men step out. DC 15 Athletics. #\n2. Gate\nDC 9 Dex",
    "after a failure's words": "1. Watch\nFour men step out.\nDC 15 Athletics\nFail: you are wet. #\n2. Gate\nDC 9 Dex",
    "under a stat block's description":
      "WATCH OBSTACLE 1\nChase Points 3; Overcome DC 15 Athletics\nFour men step out.\n#\nGATE OBSTACLE 1\nDC 9 Dex",
  };
  const expectKept = (text) => {
    const obstacles = obstaclesIn(text);
    const [shown, kept] = sidesOf(obstacles);
    expect(shown, text).not.toMatch(/sergeant|bribe/i);
    expect(kept, text).toMatch(/sergeant took the bribe/);
    expect(obstacles, text).toMatchObject([
      { name: "Watch", text: "Four men step out.", approaches: [{ check: "athletics", label: "" }] },
      { name: "Gate" },
    ]);
  };

  test.each([...GM_LABELS, ...OTHER_LABELS])("%j begins a note", (form) => {
    // A heading that only a full stop or bold type marks is known at the start of a line.
    const needsLine = /^(?:Tactics\.|Hidden|\*\*(?:Hidden|Tactics))/.test(form);
    for (const [place, text] of Object.entries(PLACES))
      if (!needsLine || place !== "after a failure's words") expectKept(text.replace("#", labelled(form)));
  });

  test.each([...GM_LABELS, ...OTHER_LABELS])("%j is no obstacle of its own after a blank line", (form) => {
    for (const bold of ["", "**"])
      expectKept(
        `${bold}Watch${bold}\nFour men step out.\nDC 15 Athletics\n\n${labelled(form)}\n\n${bold}Gate${bold}\nDC 9 Dex`,
      );
  });

  test.each([
    `DC 15 Athletics\n${SECRET}.`,
    `DC 15 Athletics. ${SECRET}.`,
    `DC 15 Athletics (rumour: ${SECRET})`,
    `DC 15 Athletics - Keeper: ${SECRET}`,
    `DC 15 Athletics\nKeeper: DC 12 Insight shows that ${SECRET}`,
    `DC 15 Athletics\nTwist: if they fail, ${SECRET}.`,
    `DC 15 Athletics\n### GM notes\n${SECRET}.`,
    `Failure: wet\n${SECRET}.\nDC 15 Athletics`,
    `Tactics:\n${SECRET}.\nDC 15 Athletics`,
    `Rumour: ${SECRET}, so all must make a DC 15 Athletics check.`,
  ])("%j is kept from the players", (rules) => {
    expectKept(`1. Watch\nFour men step out.\n${rules}\n2. Gate\nDC 9 Dex`);
  });

  test.each([
    'A guard shouts: "Halt!"',
    "The bell strikes 11:30 as you pass.",
    "Black water - it is rising - bars the way.",
    "The old bridge sways in the wind - hold on.",
    "The keeper of the lock waves.",
    "It is dark. Something moves.",
  ])("%j is still scenery", (text) => {
    expect(obstaclesIn(`Canal\n${text}\nDC 15 Athletics`)).toMatchObject([{ text, unread: [] }]);
  });

  test("our own label makes scenery of what follows the rules", () => {
    const [{ text, secret }] = obstaclesIn("Canal\nDC 15 Athletics\nRead aloud: Fog. It is cold.\nEels live here.");
    expect([text, secret]).toEqual(["Fog. It is cold.", "Eels live here."]);
  });

  test("one paragraph closes a Pathfinder stat block", () => {
    const block = "CROWD OBSTACLE 1\nChase Points 3; Overcome DC 15 Athletics\nPeople push. It is loud.\nOne is a spy.";
    expect(obstaclesIn(block, PF2E)).toMatchObject([{ text: "People push. It is loud.", secret: "One is a spy." }]);
  });

  test("a sheet's description is scenery, and a column with no header after its rules is not", () => {
    const headed = "Name\tDC\tSkill\tDescription\nCanal\t15\tAthletics\tBlack water - cold";
    expect(obstaclesIn(headed)).toMatchObject([{ text: "Black water - cold" }]);
    const bare = "Canal\tIt is deep.\tDC 15 Athletics\tEels live here.\nGate\tIt is shut.\tDC 9 Str\tIt is a mimic.";
    expect(obstaclesIn(bare)).toMatchObject([{ text: "It is deep.", secret: "Eels live here." }, { name: "Gate" }]);
  });

  test("a note keeps a label that says something", () => {
    const [{ secret }] = obstaclesIn("Terrace\nDC 13 Persuasion\nDevelopment. She remembers.\nDJ: es un traidor");
    expect(secret).toBe("Development. She remembers.\nDJ: es un traidor");
  });
});

describe("in a table's row", () => {
  const textOf = (passages) => passages.map(({ text }) => text).join("");
  const openOf = (text) => {
    const passages = withNotesKept([{ text }]);
    expect(textOf(passages)).toBe(text);
    return textOf(passages.filter(({ secret }) => !secret))
      .replace(/[^\p{L}.]+/gu, " ")
      .trim();
  };

  test.each(GM_LABELS)("%j is the GM's, to the end of its paragraph", (form) => {
    const note = labelled(form).replace(/\s/g, " ");
    for (const between of ["\n", " "]) expect(openOf(`Geese.${between}${note}\nThey hiss.`)).toBe("Geese. They hiss.");
  });

  test.each([
    ["Geese (GM: children (two)) fill the lane.", "Geese fill the lane."],
    ["Geese %% children %% fill the lane.", "Geese fill the lane."],
    ["Geese fill the lane GM note: children", "Geese fill the lane"],
    ["Geese.\nGM notes\nThey are children.\nThey are cursed.", "Geese."],
    ["Geese.\nKeeper:\nThey are children.", "Geese."],
  ])("%j leaves %j", (text, open) => {
    expect(openOf(text)).toBe(open);
  });

  test.each([
    "Rockslide: the cliff gives way. DC 12 Dex. Dust hangs in the air.",
    "Weather - hail",
    "Secret door",
    "Keeper",
    "The lock keeper: a surly man",
    "Gardien : un golem",
    "A boy hands you a note: run.",
    "@UUID[JournalEntry.abc]{GM: maps}",
  ])("%j is read out whole", (text) => {
    expect(withNotesKept([{ text }])).toEqual([{ text }]);
  });

  test("a note can run over several passages", () => {
    const passages = [{ text: "Geese. GM: " }, { text: "two", secret: true }, { text: " children\nThey hiss." }];
    expect(textOf(withNotesKept(passages).filter(({ secret }) => !secret))).toBe("Geese. \nThey hiss.");
  });
});

test.each(["(GM: ", "GM ", "a: ", "(a: ", "a - ", "%% a", "note to ", ". ", "DC 9 Str (a: ", "GM: a\n"])(
  "the longest text of %j is read quickly",
  (piece) => {
    const text = `Gate\n${piece.repeat(LIMITS.pasted)}`.slice(0, LIMITS.pasted);
    const start = process.cpuUsage();
    withNotesKept([{ text }]);
    readPaste(text, DND5E);
    expect(process.cpuUsage(start).user / 1000).toBeLessThan(3000);
  },
);
