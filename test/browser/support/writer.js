// The GM's tab that writes the chases, and the requests that reach it.
import { vi } from "vitest";
import { MODULE } from "./chase.js";

export const CHANNEL = `module.${MODULE}`;

/** Joins as a GM, and waits until the server has this tab's claim to be the writer. */
export async function joinAsWriter(table, user, options) {
  const claims = () => table.writes.filter((write) => write.type === "User" && write.user === user).length;
  const before = claims();
  const page = await table.join(user, options);
  await vi.waitUntil(() => claims() > before, { timeout: 15_000 });
  return page;
}

export const requestsBy = (table, user) =>
  table.relayed.filter((one) => one.user === user && one.payload?.type === "request").map(({ payload }) => payload);

/** Puts a request on the module's channel, as a macro could, and gives the reply. */
export function askDirectly(page, request) {
  return page.evaluate(
    ([channel, request]) =>
      new Promise((resolve) => {
        const id = request.id ?? foundry.utils.randomID();
        const listen = (message) => {
          if (message?.type !== "reply" || message.id !== id) return;
          game.socket.off(channel, listen);
          resolve(message.reply);
        };
        game.socket.on(channel, listen);
        game.socket.emit(channel, { ...request, id, sent: Date.now() });
      }),
    [CHANNEL, request],
  );
}
