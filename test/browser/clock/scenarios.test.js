import { expect, test } from "vitest";
import { mismatches, scenarios } from "../../fixtures/scenario-matcher.js";
import { send, sitDown } from "../support/index.js";

const at = sitDown();

test.each(scenarios)("$name plays through the API, and a player sees the same", async ({ start, steps }) => {
  await at.start(start);
  for (const step of steps) {
    const before = await at.view();
    const result = await send(at.gm, at.id, step.send);
    const what = JSON.stringify(step.send);
    expect(result, what).toEqual(
      step.refused ? { ok: false, reason: expect.stringMatching(/\w \w.*\.$/) } : { ok: true },
    );
    if (step.refused) expect(await at.view(), what).toEqual(before);
    expect(mismatches(await at.view(), step.expect), what).toEqual([]);
    await at.reaches(step.expect ?? {}, at.players[0]);
  }
});
