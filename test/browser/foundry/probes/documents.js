// The socket, documents and settings.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { until } from "../../support/until.js";

/** Makes a table of two rows that has flags of ours, and gives its id. */
export const makeTable = (gm, { flags }) =>
  gm.evaluate(async (flags) => {
    const results = ["Canal", "Gate"].map((name, place) => ({
      name,
      type: "text",
      range: [place + 1, place + 1],
      description: '<p class="chase-rules">Deep.</p>',
      flags: { "chase-tracker": { points: 3 } },
    }));
    const own = { "chase-tracker": { ...flags["chase-tracker"], route: true } };
    return (await RollTable.create({ name: "Test route", formula: "1d2", results, flags: own })).id;
  }, flags);

export const DOCUMENT_PROBES = [
  {
    name: "A socket names its sender",
    assumes: "The sender's id is a socket message's last argument.",
    ifWrong: "Players' clicks time out.",
    async run({ gm, player }) {
      await gm.evaluate(
        () =>
          void game.socket.on("module.chase-tracker", (payload, ...rest) => {
            if (payload.probe) globalThis.probed = { sender: rest.at(-1) };
          }),
      );
      const id = await player.evaluate(() => (game.socket.emit("module.chase-tracker", { probe: true }), game.user.id));
      await until(gm, () => "probed" in globalThis);
      assert.equal(await gm.evaluate(() => globalThis.probed.sender), id);
    },
  },
  {
    name: "The server dates a message",
    assumes: "A message's `_stats.createdTime` is the server's time, whatever its author's clock says.",
    ifWrong: "Rolls from chat are taken in the wrong order, or not at all.",
    async run({ player, stage }) {
      const apart = await player.evaluate(async (flags) => {
        const post = async () => (await ChatMessage.create({ content: "Probe", flags }))._stats.createdTime;
        const [first, { now }] = [await post(), Date];
        Date.now = () => now() - 3600_000;
        return (await post().finally(() => (Date.now = now))) - first;
      }, stage.flags);
      assert.ok(apart >= 0, `The later message is dated ${apart} ms after the earlier.`);
    },
  },
  {
    name: "A copy can be replaced whole",
    assumes: "`updateSource` with `recursive: false` replaces a document's embedded documents too.",
    ifWrong: "A tab that reconnects keeps an item, an effect or a row that is gone.",
    async run({ gm, stage }) {
      const names = await gm.evaluate(
        (id) => {
          const table = game.tables.get(id);
          const source = table.toObject();
          table.updateSource(
            { ...source, results: source.results.filter(({ name }) => name === "Gate") },
            { recursive: false },
          );
          return table.results.map(({ name }) => name);
        },
        await makeTable(gm, stage),
      );
      assert.deepEqual(names, ["Gate"]);
    },
  },
  {
    name: "A token's actor can be refreshed",
    assumes: "`ActorDelta#updateSyntheticActor` makes an unlinked token's actor anew from its source.",
    ifWrong: "A tab that reconnects misses an NPC's new health.",
    async run({ gm, stage }) {
      const name = await gm.evaluate((id) => {
        const token = game.scenes.get(id).tokens.find(({ actorLink }) => !actorLink);
        const { delta } = token.toObject();
        const take = (source) => (
          token.updateSource({ delta: source }, { recursive: false }),
          token.delta.updateSyntheticActor()
        );
        const before = token.actor.name;
        take({ ...delta, name: `${before} again` });
        const after = token.actor.name;
        take(delta);
        return after.replace(before, "");
      }, stage.scene);
      assert.equal(name, " again");
    },
  },
  {
    name: "A setting can be refreshed",
    assumes: "`game.settings.get` gives what a Setting's source holds in the world's storage.",
    ifWrong: "A GM who reconnects saves over another's profiles or prepared chases.",
    async run({ gm }) {
      const read = await gm.evaluate(async () => {
        await game.settings.set("chase-tracker", "lastSetup", { probe: "stored" });
        const [fresh] = await Setting.database.get(Setting.implementation, {
          query: { key: "chase-tracker.lastSetup" },
        });
        const [held, source] = [game.settings.storage.get("world").get(fresh.id), fresh.toObject()];
        held.updateSource({ ...source, value: '{"probe":"fetched"}' }, { recursive: false });
        const { probe } = game.settings.get("chase-tracker", "lastSetup");
        held.updateSource(source, { recursive: false });
        return probe;
      });
      assert.equal(read, "fetched");
    },
  },
  {
    name: "A client setting keeps up with typing",
    assumes: "A client setting holds an array, and can be written at every keystroke.",
    ifWrong: "A half-written route is lost.",
    async run({ player }) {
      const read = await player.evaluate(async () => {
        const write = (value) => game.settings.set("chase-tracker", "unsavedRoutes", value);
        await Promise.all(Array.from({ length: 50 }, (_, typed) => write([{ typed }])));
        const last = game.settings.get("chase-tracker", "unsavedRoutes");
        await write([]);
        return last;
      });
      assert.deepEqual(read, [{ typed: 49 }]);
    },
  },
  {
    name: "A GM writes a player's flags",
    assumes: "A GM or an assistant may update a player's User flags.",
    ifWrong: "A player's appeal cannot be closed.",
    async run({ gm, player }) {
      const read = await gm.evaluate(
        async (id) => {
          const user = game.users.get(id);
          await user.update({ flags: { "chase-tracker": { probe: "written" } } });
          const written = user.getFlag("chase-tracker", "probe");
          await user.unsetFlag("chase-tracker", "probe");
          return written;
        },
        await player.evaluate(() => game.user.id),
      );
      assert.equal(read, "written");
    },
  },
  {
    name: "An unlinked token takes a condition",
    assumes: "`toggleStatusEffect` puts a condition on an unlinked token's actor, and takes it off.",
    ifWrong: "A mishap's condition does not go on, or does not come off.",
    async run({ gm, stage }) {
      const states = await gm.evaluate(async (id) => {
        const token = game.scenes.get(id).tokens.find(({ actorLink }) => !actorLink);
        const effects = Object.values(CONFIG.statusEffects);
        const status = (effects.find((one) => one.id === "prone") ?? effects[0]).id;
        // In pf2e a condition is an item.
        const bears = (actor) => actor.statuses.has(status) || actor.items.some(({ type }) => type === "condition");
        const seen = [];
        for (const active of [true, false]) {
          await token.actor.toggleStatusEffect(status, { active });
          seen.push(bears(token.actor), bears(token.baseActor));
        }
        return seen;
      }, stage.scene);
      assert.deepEqual(states, [true, false, false, false]);
    },
  },
  {
    name: "Rows keep their ids",
    assumes: "A table's rows can be made with `keepId`, updated and deleted.",
    ifWrong: "A route is not saved, or its rows come twice.",
    async run({ gm, stage }) {
      const rows = await gm.evaluate(
        async (id) => {
          const [table, _id] = [game.tables.get(id), foundry.utils.randomID()];
          await table.createEmbeddedDocuments("TableResult", [{ _id, name: "Roof", type: "text", range: [3, 3] }], {
            keepId: true,
          });
          await table.updateEmbeddedDocuments("TableResult", [{ _id, name: "Wall" }]);
          await table.deleteEmbeddedDocuments("TableResult", [table.results.getName("Canal").id]);
          return table.results.map(({ name }) => name).sort();
        },
        await makeTable(gm, stage),
      );
      assert.deepEqual(rows, ["Gate", "Wall"]);
    },
  },
  {
    name: "An export keeps our flags",
    assumes: "Export Data and Import Data keep a module's flags on a table and its rows.",
    ifWrong: "A route arrives as a plain table.",
    async run({ gm, stage }) {
      const id = await makeTable(gm, stage);
      const [file] = await Promise.all([
        gm.waitForEvent("download"),
        gm.evaluate((id) => game.tables.get(id).exportToJSON(), id),
      ]);
      const json = await readFile(await file.path(), "utf8");
      const kept = await gm.evaluate(
        async ([json, flags]) => {
          const table = await RollTable.create({ name: "Test import", flags });
          await table.importFromJSON(json);
          const found = [
            table.getFlag("chase-tracker", "route"),
            ...table.results.map((row) => row.getFlag("chase-tracker", "points")),
          ];
          // It may have lost the flags by which it would be found later.
          await table.delete();
          return found;
        },
        [json, stage.flags],
      );
      assert.deepEqual(kept, [true, 3, 3]);
    },
  },
  {
    name: "A journal keeps its ids and its HTML",
    assumes: "An entry and a page can be made with `keepId`, and the server only respells plain HTML.",
    ifWrong: "Saving a chase's story again makes another entry, or takes its page for edited.",
    async run({ gm, stage }) {
      const content =
        "<h2>Round 1</h2><blockquote><p>A &amp; B <span>[</span></p></blockquote><ul><li><strong>Fox</strong> <em>7</em></li></ul>";
      const stored = await gm.evaluate(
        async ([content, flags]) => {
          const [entry, page] = [foundry.utils.randomID(), foundry.utils.randomID()];
          await JournalEntry.create({ _id: entry, name: "Test story", flags }, { keepId: true });
          const data = { _id: page, name: "Story", type: "text", text: { content } };
          await game.journal.get(entry).createEmbeddedDocuments("JournalEntryPage", [data], { keepId: true });
          const { text } = game.journal.get(entry).pages.get(page);
          return Object.assign(document.createElement("template"), { innerHTML: text.content }).innerHTML;
        },
        [content, stage.flags],
      );
      assert.equal(stored, content);
    },
  },
  {
    name: "A combat is made from ids",
    assumes: "A combat can be made with `keepId`, and the game system takes combatants that have only ids.",
    ifWrong: "Start combat fails, or a fighter has no actor.",
    async run({ gm, stage }) {
      const names = await gm.evaluate(async ({ scene, flags }) => {
        const _id = foundry.utils.randomID();
        await Combat.implementation.create({ _id, scene, flags }, { keepId: true });
        const combat = game.combats.get(_id);
        const { id: tokenId, actorId } = game.scenes.get(scene).tokens.getName("Test Hound");
        await combat.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: scene, actorId, hidden: false }]);
        const found = combat.combatants.map(({ actor }) => actor?.name);
        await combat.delete();
        return found;
      }, stage);
      assert.deepEqual(names, ["Test Hound"]);
    },
  },
  {
    name: "A grid measures without a canvas",
    assumes: "`Scene#grid.measurePath` measures alike on a scene that is not drawn, diagonals included.",
    ifWrong: "The gap where the tokens stand differs from the ruler's.",
    async run({ gm, stage }) {
      const [drawn, undrawn] = await gm.evaluate(
        ({ scene, elsewhere }) =>
          [scene, elsewhere].map((id) => {
            const { grid } = game.scenes.get(id);
            const spacesTo = (x, y) =>
              grid.measurePath(
                [
                  { x: grid.size / 2, y: grid.size / 2 },
                  { x: (x + 0.5) * grid.size, y: (y + 0.5) * grid.size },
                ],
                {},
              ).distance / grid.distance;
            return [spacesTo(3, 0), spacesTo(3, 3)];
          }),
        stage,
      );
      assert.deepEqual(undrawn, [3, drawn[1]]);
    },
  },
];
