// Moving a chase on through the API.
import { expect } from "vitest";
import { send, trackerOf, viewOf } from "./chase.js";
import { expectWords } from "./words.js";

export const expectView = (page, id) => expect.poll(() => viewOf(page, id));

/** Sends commands that must be accepted. */
export async function order(page, id, ...commands) {
  for (const command of commands) expect(await send(page, id, command), command.do).toEqual({ ok: true });
}

/** Opens a check that waits for a roll, as the GM's "Ask the player to roll" does. */
export async function askFor(gm, id, action, roller = gm) {
  await order(gm, id, { do: "ask", action });
  await expectWords(trackerOf(roller)).toContain(" is to roll");
}

/** Resolves once everything that this page has sent so far has been decided, so that what has not happened will not. */
export async function untilDecided(page, id) {
  const { runners } = await viewOf(page, id);
  const by = runners.find(({ mine }) => mine).id;
  await order(page, id, { do: "hand", by }, { do: "lower", by });
}
