import { send, startChase } from "../browser/support/chase.js";
import { seedDice } from "../browser/support/page.js";
import { openTable } from "../browser/support/table.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const side = (name, count, actions, more = {}) =>
  Array.from({ length: count }, (_, index) => ({ id: `${name}${index}`, name: `${name} ${index}`, actions, ...more }));

/** A clock chase between sides of equal actions, in which running alone ties every round. The prey's turn has begun. */
export async function openChase({ prey = 2, hunters = 3, users = [] } = {}) {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const players = await Promise.all(users.map((user) => table.join(user)));
  await seedDice(gm, 1);
  const start = () =>
    startChase(gm, {
      die: 20,
      prey: side("prey", prey, 18, { owners: ["Player1"] }),
      hunters: side("hunter", hunters, (18 * prey) / hunters),
    });
  return { table, gm, players, start };
}

/** Sends this many commands that leave the clock where it is. */
export function fill(gm, id, commands) {
  return gm.evaluate(
    async ([id, commands]) => {
      const chase = game.modules.get("chase-tracker").api.get(id);
      for (let sent = 0; sent < commands; sent++) {
        const { runners, turn } = chase.view();
        const next = runners.find(({ side, left }) => side === turn && left > 0);
        const result = await chase.send(next ? { do: "run", by: next.id } : { do: "endRound" });
        if (!result.ok) throw new Error(result.reason);
        // Foundry keeps only the latest cards in the page, where the practice table would keep them all.
        for (const card of [...document.querySelectorAll("#chat .chat-message")].slice(0, -50)) card.remove();
      }
    },
    [id, commands],
  );
}

/** Ends the hunters' turn if they went first. */
export async function untilPreyTurn(gm, id) {
  const turn = await gm.evaluate((id) => game.modules.get("chase-tracker").api.get(id).view().turn, id);
  if (turn !== "prey") await send(gm, id, { do: "endTurn" });
}

/** Plays a chase and throws it away, so that the script is as warm at command 10 as at command 1,000. */
export async function warmUp({ gm, start }, commands = 60) {
  const id = await start();
  await untilPreyTurn(gm, id);
  for (let count = 0; count < 18; count++) await send(gm, id, { do: "attack", by: "prey0" });
  await fill(gm, id, commands);
  await send(gm, id, { do: "end", outcome: "interrupted" });
  await gm.evaluate(async (id) => {
    await game.scenes.active.unsetFlag("chase-tracker", `chases.${id}`);
    await ChatMessage.deleteDocuments(game.messages.map((message) => message.id));
  }, id);
}

/** Clicks the first Attack button that can be used, and gives the time of the click on a clock that all pages share. */
export function clickAttack(page) {
  return page.evaluate(() => {
    const button = document.querySelector('#chase-tracker [data-control^="attack-"]:not([aria-disabled="true"])');
    const at = performance.timeOrigin + performance.now();
    button.click();
    return at;
  });
}

export const rest = (ms) => new Promise((done) => setTimeout(done, ms));
