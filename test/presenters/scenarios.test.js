import { expect, test } from "vitest";
import { scenarios } from "../fixtures/scenario-matcher.js";
import { sitDown } from "./support/index.js";

const at = sitDown();

test.each(scenarios)("$name plays through the API, and a player sees the same", async ({ start, steps }) => {
  await at.start(start);
  for (const step of steps) {
    const before = at.view();
    const what = JSON.stringify(step.send);
    expect(await at.send(at.gm, step.send), what).toEqual(
      step.refused ? { ok: false, reason: expect.stringMatching(/\w \w.*\.$/) } : { ok: true },
    );
    if (step.refused) expect(at.view(), what).toEqual(before);
    for (const seat of [at.gm, at.player]) at.has(step.expect ?? {}, seat);
  }
});
