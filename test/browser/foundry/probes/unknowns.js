// The module works with either answer to these. The practice table gives each, and `robust/unknowns.test.js` plays with them.
import assert from "node:assert/strict";
import { until } from "../../support/until.js";
import { within } from "../checks.js";
import { reload } from "../join.js";

const ANSWER_MS = 5000;

const unknowns = [
  {
    name: "Flags keep their order",
    assumes: "The keys of a flag come from the database in the order in which they were written.",
    ifWrong: "After a race the entry that was built on stands, or else the one that did not arrive last.",
    async run({ gm, stage }) {
      const keys = await gm.evaluate(async (_id) => {
        for (const key of ["m", "z", "a"]) await game.scenes.get(_id).setFlag("chase-tracker", `probe.${key}`, true);
        const [fresh] = await Scene.database.get(Scene.implementation, { query: { _id } });
        return Object.keys(fresh.flags["chase-tracker"].probe);
      }, stage.elsewhere);
      assert.equal(keys.join(), "m,z,a");
    },
  },
  {
    name: "A taken id is refused",
    assumes: "A message cannot be made with the id of another.",
    ifWrong: "The second card replaces the first, which is taken out of the chat log.",
    async run({ gm, stage }) {
      const content = await gm.evaluate(async (flags) => {
        const _id = foundry.utils.randomID();
        for (const content of ["First", "Second"])
          await ChatMessage.createDocuments([{ _id, content, flags }], { keepId: true }).catch(() => undefined);
        return game.messages.get(_id).content;
      }, stage.flags);
      assert.equal(content, "First");
    },
  },
  {
    name: "Tokens move unseen",
    assumes: "A token moves on a scene that the GM is not viewing.",
    ifWrong: "The GM is told, and the tokens catch up when that scene is viewed.",
    async run({ gm, stage }) {
      const x = await gm.evaluate(async (id) => {
        const [token] = game.scenes.get(id).tokens.contents;
        await token.move([{ x: 500, y: 200 }], {
          constrainOptions: { ignoreWalls: true, ignoreCost: true },
          showRuler: false,
        });
        return token._source.x;
      }, stage.elsewhere);
      assert.equal(x, 500);
    },
  },
  {
    name: "Reads are answered after a reconnection",
    assumes: "`database.get` is answered as soon as a connection is back.",
    ifWrong: "The tab keeps trying, and after 13 seconds asks to be reloaded.",
    async run({ players: [, { page }] }) {
      await page.evaluate(() => {
        // The module also reads as the connection returns, and this must be the first.
        globalThis.firstRead = new Promise((answer) => {
          const read = () => Scene.database.get(Scene.implementation, { query: {} });
          game.socket.listeners("connect").unshift(() => answer(read().then(({ length }) => length > 0, String)));
        });
        game.socket.disconnect();
        game.socket.connect();
      });
      await until(page, () => game.socket.connected);
      const answer = await within(
        ANSWER_MS,
        page.evaluate(() => globalThis.firstRead),
      ).catch(({ message }) => message);
      // Whatever the answer, this player's tab must be whole for the checks that follow.
      await reload(page);
      assert.equal(answer, true);
    },
  },
];

export const UNKNOWNS = unknowns.map((probe) => ({ ...probe, isHandled: true }));
