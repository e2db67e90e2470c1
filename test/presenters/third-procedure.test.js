import { afterAll, beforeAll, expect, test } from "vitest";
import { useStartRules } from "../../src/foundry/transport/start";
import { PROCEDURES } from "../../src/procedures";
import { SETUPS } from "../../src/procedures/setups";
import { installProcedures } from "../../src/ui/procedure-ui";
import { REGATTA, REGATTA_START } from "../types/regatta";
import { answer, click, ROLL, sitDown, wordsOf } from "./support/index.js";

const at = sitDown();

beforeAll(() => {
  installProcedures([...PROCEDURES, REGATTA]);
  useStartRules([...SETUPS, REGATTA_START]);
});

afterAll(() => {
  installProcedures(PROCEDURES);
  useStartRules(SETUPS);
});

test("a procedure with only a stage and its moves has a whole window, a prompt and cards", async () => {
  const prey = [{ id: "skiff", name: "Skiff", owners: ["Player1"], pump: 1 }];
  await at.start({ rules: "regatta", dice: "d20", prey, hunters: [{ name: "Cutter" }] });
  expect(wordsOf(at.player.tracker)).toMatch(/Two buoys win.*Your move.*Tack 55%/);

  at.gm.fixDice([1, 3, 4]);
  await click(at.player, "Tack");
  expect(wordsOf(at.gm.tracker)).toContain("Buoys 0, water 3");
  expect(at.card("Skiff, tacks")).toContain("3");

  for (const [row, total] of [
    [2, 12],
    [3, 15],
  ]) {
    await click(at.player, "How to roll");
    at.gm.fixDice([row, total]);
    await answer(at.player, {}, ROLL);
  }
  expect(wordsOf(at.player.tracker)).toContain("You win");
});
