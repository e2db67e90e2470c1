import { describe, expect, test } from "vitest";
import { dash, distanceChase, hide, pursue, start, WALL } from "./support/play.js";

const search = (by, total) => pursue(by, undefined, total);
const rule = (then, gap) => ({ do: "found", runner: "fox", then, gap });
const found = () => distanceChase().sendAll(hide("fox", 9), search("hound", 9));

describe("D7: hiding", () => {
  test("it is open to the prey, where the row allows it or the GM does", () => {
    const play = start({ rules: "distance" }).send(WALL);
    expect(play.refusal(hide("fox", 9))).toBe("refusal.noHiding");
    play.send({ do: "allowHiding", hide: true });
    expect(play.refusal(hide("hound", 9))).toBe("refusal.preyOnly");
    expect(play.send(hide("fox", 9)).refusal({ do: "allowHiding", hide: false })).toBe("refusal.alreadyAnswered");
  });

  test("it is Stealth against Perception", () => {
    const prey = [{ id: "fox", numbers: { stealth: 7 } }];
    const play = distanceChase({ dice: "aether", prey, hunters: [{ id: "hound", numbers: { perception: 4 } }] });
    expect(play.send({ do: "hide", by: "fox" }, { faces: [1, 2] }).rolled.total).toBe(10);
    expect(play.send({ do: "pursue", by: "hound" }, { faces: [2, 3, 1] }).acted.rolls.search.total).toBe(9);
  });

  test.each([
    [11, 11, "escaped"],
    [12, 2, "found"],
    [2, 12, "found"],
  ])("12 against searches of %i and %i is %s", (first, second, state) => {
    const play = distanceChase({ hunters: ["hound", "dog"] });
    expect(play.sendAll(hide("fox", 12), search("hound", first), search("dog", second)).runner("fox").state).toBe(
      state,
    );
  });

  test("a critical failure gives a hider away, and a searcher who makes one finds nobody", () => {
    const fumbled = () => distanceChase().send({ ...hide("fox", 20), fumble: true });
    expect(fumbled().send(search("hound", 1)).runner("fox").state).toBe("found");
    expect(
      fumbled()
        .send({ ...search("hound", 30), fumble: true })
        .runner("fox").state,
    ).toBe("escaped");
  });

  test("no obstacle is drawn until the GM has ruled on a found prey", () => {
    expect(found().view()).toMatchObject({ status: "running", questions: [{ about: "found", runner: "fox" }] });
    expect(found().refusal(WALL)).toBe("refusal.ruleOnFound");
    expect(found().send(rule("caught")).view().status).toBe("caught");
    expect(found().sendAll(rule("resume"), WALL).runner("fox")).toMatchObject({ state: "running", gap: 4 });
    expect(distanceChase().refusal(rule("caught"))).toBe("refusal.notFound");
  });

  test("a hider keeps the gap, wherever the hunters moved", () => {
    const play = distanceChase({ prey: ["fox", "owl"], hunters: ["hound", "dog"] });
    play.sendAll(hide("fox", 5), dash("owl", 30), pursue("hound", 24, 9), pursue("dog", 27, 1));
    expect(play.view().runners).toMatchObject([{ state: "found", gap: 4 }, { gap: 5 }, { gap: -1 }, { gap: 0 }]);
  });

  test("the ruling can shorten that gap, but not lengthen it", () => {
    expect(found().send(rule("resume", 1)).runner("fox").gap).toBe(1);
    expect(found().refusal(rule("resume", 5))).toBe("refusal.gapLonger");
  });

  test("a found prey can be put out", () => {
    expect(found().send({ do: "out", runner: "fox" }).view().status).toBe("caught");
  });

  test("a found prey has not outlasted anything", () => {
    const play = distanceChase({ outlast: 1 }).sendAll(hide("fox", 9), search("hound", 9));
    expect(play.runner("fox").state).toBe("found");
  });
});

describe("D9: at sea", () => {
  test("every obstacle allows hiding", () => {
    expect(start({ rules: "distance", terrain: "sea" }).send(WALL).view().obstacle.hide).toBe(true);
  });
});
