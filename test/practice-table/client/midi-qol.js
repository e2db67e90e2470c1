// An imitation of what midi-qol and its neighbours do to dnd5e's rolls, with the worst of each revision.
import { Hooks } from "./hooks.js";
import { CONFIG, game } from "./state.js";
import { strict } from "./strict.js";

const WRAPPED = ["rollSkill", "rollToolCheck", "rollAbilityCheck", "rollSavingThrow"];

/** An actor with an optional bonus is asked about it in the tab that rolls. Chris's Premades never gives up asking. */
async function offerBonus(actor, roll) {
  const [bonus] = Object.values(actor.flags["midi-qol"]?.optional ?? {});
  if (!bonus) return roll;
  const buttons = [
    { action: "use", label: bonus.label },
    { action: "keep", label: "Keep the roll" },
  ];
  const dialog = { classes: ["midi-bonus-dialog"], window: { title: `${actor.name} rolled ${roll.total}` }, buttons };
  if ((await foundry.applications.api.DialogV2.wait(dialog)) !== "use") return roll;
  const added = await new Roll(`0 + ${bonus.check.all}`).evaluate();
  return Roll.fromTerms([...roll.terms, ...added.terms.slice(1)]);
}

/** It waits even when no dialog and no message are wanted. Its message is its own, so the roll gets no `parent`. */
function wrap(prototype, method) {
  const wrapped = prototype[method];
  prototype[method] = async function (config, dialog, message = {}) {
    const [first] = (await wrapped.call(this, config, dialog, { ...message, create: false })) ?? [];
    if (!first) return undefined;
    await game.dice3d?.showForRoll(first);
    const roll = await offerBonus(this, first);
    if (message.create !== false) await roll.toMessage({ speaker: ChatMessage.getSpeaker({ actor: this }) });
    return [roll];
  };
}

/** In older revisions any damage roll joins the activity's last workflow, which waits for 3D dice and applies it. */
function takeOverDamage(type) {
  type.documentClass = class MidiActivity extends type.documentClass {
    async rollDamage(...how) {
      const rolls = await super.rollDamage(...how);
      for (const roll of rolls ?? []) {
        await game.dice3d?.showForRoll(roll);
        for (const { actor } of game.user.targets) await actor.modifyTokenAttribute("attributes.hp", -roll.total, true);
      }
      return rolls;
    }
  };
}

export function installMidiQol() {
  Hooks.once("init", () => {
    game.modules.set("midi-qol", strict("The midi-qol module", { id: "midi-qol", version: "13.0.0", active: true }));
    Object.values(CONFIG.DND5E.activityTypes).forEach(takeOverDamage);
    const { attack } = CONFIG.DND5E.activityTypes;
    attack.documentClass = class MidiAttackActivity extends attack.documentClass {
      async rollAttack(config, ...how) {
        return config?.workflow ? super.rollAttack(config, ...how) : undefined;
      }
    };
  });
  Hooks.once("setup", () => WRAPPED.forEach((method) => wrap(CONFIG.Actor.documentClass.prototype, method)));
}
