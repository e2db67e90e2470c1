// Foundry's dice, and the modules that take part in them.
import assert from "node:assert/strict";
import { until } from "../../support/until.js";
import { requireThat } from "../checks.js";

/** Runs just after the module's own `init`, and notes what that found. */
const AT_INIT = `Hooks.once("init", () => {
  if (game.system.id === "dnd5e") globalThis.rollSkillAtInit = game.dnd5e.documents.Actor5e.prototype.rollSkill;
});`;

/** For a page that has yet to join. */
export function watchInit(page) {
  return page.route(/modules\/chase-tracker\/dist\/chase-tracker\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n${AT_INIT}` });
  });
}

const isActive = (page, id) => page.evaluate((id) => game.modules.get(id)?.active === true, id);

export const DICE_PROBES = [
  {
    name: "Dice that are entered by hand can be told",
    assumes: "`Roll.identifyFulfillableTerms` finds a d20 only for a user who enters it by hand.",
    ifWrong: "NPCs' automatic checks miss bonus dice, or ask the GM for dice.",
    async run({ gm }) {
      const counts = await gm.evaluate(async () => {
        const count = () => Roll.identifyFulfillableTerms(new Roll("1d20").terms).length;
        const [usual, before] = [game.settings.get("core", "diceConfiguration"), count()];
        await game.settings.set("core", "diceConfiguration", { ...usual, d20: "manual" });
        const byHand = count();
        await game.settings.set("core", "diceConfiguration", usual);
        return [before, byHand];
      });
      assert.deepEqual(counts, [0, 1]);
    },
  },
  {
    name: "A table can be rolled without Foundry's draw",
    assumes: "`CONFIG.Dice.randomUniform` needs no argument, and `fromUuidSync` names what is in a pack.",
    ifWrong: "No obstacle is drawn, or a link in one has no name.",
    async run({ player }) {
      const [share, name] = await player.evaluate(() => [
        CONFIG.Dice.randomUniform(),
        fromUuidSync("Compendium.chase-tracker.terrains.RollTable.chaseurban000000")?.name,
      ]);
      assert.ok(share >= 0 && share < 1, `It gave ${share}.`);
      assert.match(name, /Urban/);
    },
  },
  {
    name: "Dice So Nice lets a throw be changed",
    assumes: "A die's `options` reach `diceSoNiceRollStart`, and its `context.dsnRoll` is then read.",
    ifWrong: "Players see an NPC's 3D dice.",
    async run({ gm, stage }) {
      requireThat(await isActive(gm, "dice-so-nice"), "Dice So Nice is not active.");
      await gm.evaluate(async (flags) => {
        Hooks.once("diceSoNiceRollStart", (_, context) => {
          const { probe } = context.roll.dice[0].options;
          Object.defineProperty(context, "dsnRoll", {
            get: () => void (globalThis.thrown = { probe }),
            configurable: true,
          });
        });
        const roll = await new Roll("1d6").evaluate();
        roll.dice[0].options.probe = "marked";
        await ChatMessage.create({ content: "<p>Probe</p>", rolls: [JSON.stringify(roll)], flags });
      }, stage.flags);
      await until(gm, () => "thrown" in globalThis);
      assert.equal(await gm.evaluate(() => globalThis.thrown.probe), "marked");
    },
  },
  {
    name: "midi-qol comes after us",
    assumes: "midi-qol wraps dnd5e's roll methods only after the module's `init` has noted them.",
    ifWrong: "An NPC's roll waits 1.5 seconds, and may open midi-qol's prompt.",
    async run({ gm }) {
      requireThat(await isActive(gm, "midi-qol"), "midi-qol is not active.");
      const methods = await gm.evaluate(() => ({
        wasNoted: typeof globalThis.rollSkillAtInit === "function",
        isWrappedSince: CONFIG.Actor.documentClass.prototype.rollSkill !== globalThis.rollSkillAtInit,
      }));
      assert.deepEqual(methods, { wasNoted: true, isWrappedSince: true });
    },
  },
];
