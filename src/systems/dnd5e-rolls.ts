import { sum } from "../basics/fields";
import type { Check } from "../dice/profile";
import type { Roller } from "./checks";
import {
  documents5e,
  type Activity5e,
  type Actor5e,
  type AttackActivity,
  type RollMethod,
  type RollSettings,
} from "./dnd5e-types";

// How dnd5e rolls a d20 or damage, and what can be known of a d20 roll beforehand.

type CheckMethod = "rollSkill" | "rollToolCheck" | "rollAbilityCheck" | "rollSavingThrow";

let ownMethods: Partial<Record<CheckMethod | "rollAttack", RollMethod>> = {};
/** By the type of activity. */
let ownDamageMethods: Partial<Record<string, RollMethod>> = {};

/** At `init`, before modules such as midi-qol wrap these methods in prompts and in waits for 3D dice. */
export function noteOwnRollMethods(): void {
  const { Actor5e, activity } = documents5e();
  const { rollSkill, rollToolCheck, rollAbilityCheck, rollSavingThrow } = Actor5e.prototype;
  const { rollAttack } = activity.AttackActivity.prototype;
  ownMethods = { rollSkill, rollToolCheck, rollAbilityCheck, rollSavingThrow, rollAttack };
  ownDamageMethods = {
    attack: activity.AttackActivity.prototype.rollDamage,
    save: activity.SaveActivity.prototype.rollDamage,
    damage: activity.DamageActivity.prototype.rollDamage,
  };
}

/** midi-qol's damage belongs to its workflow, which goes on to apply it. */
export function ownDamageRoll(activity: Activity5e): RollMethod {
  return (ownDamageMethods[activity.type] ?? activity.rollDamage).bind(activity);
}

/** Another module may post the roll in a message that the roll knows nothing of, or may post none. */
async function rollInChat(actor: Actor5e, roll: () => ReturnType<RollMethod>): Promise<string | null> {
  const earlier = new Set(game.messages.keys());
  const [made] = (await roll()) ?? [];
  if (!made) return null;
  const holdsIt = ({ id, isAuthor, rolls: [first] }: ChatMessage.Stored): boolean =>
    !earlier.has(id) && isAuthor && first?.total === made.total && first?.formula === made.formula;
  const posted = game.messages.contents.findLast(holdsIt);
  // Foundry's typings know nothing of a system's own actors.
  const speaker = ChatMessage.getSpeaker({ actor: actor as unknown as Actor.Implementation });
  return (posted ?? (await made.toMessage({ speaker })))?.id ?? null;
}

/** `usual` has whatever other modules add to the roll, and `own` is dnd5e's alone. */
function rollerOf(actor: Actor5e, usual: RollMethod, own: RollMethod, config: object = {}): Roller {
  // Only the edge that applies is passed, since a `false` would wipe out the one that an effect gives.
  const withEdge = (edge: number): object => ({
    ...config,
    ...(edge !== 0 && { [edge > 0 ? "advantage" : "disadvantage"]: true }),
  });
  return {
    inChat: (edge, unattended) => rollInChat(actor, () => (unattended ? own : usual)(withEdge(edge))),
    quietly: async (edge, unattended) =>
      (await (unattended ? own : usual)(withEdge(edge), { configure: false }, { create: false }))?.[0] ?? null,
  };
}

export function checkRoller(actor: Actor5e, method: CheckMethod, config: object): Roller {
  return rollerOf(actor, actor[method].bind(actor), (ownMethods[method] ?? actor[method]).bind(actor), config);
}

/** midi-qol's attack belongs to its workflow, and can roll nothing outside one. */
export function attackRoller(actor: Actor5e, attack: AttackActivity): Roller {
  const own = (ownMethods.rollAttack ?? attack.rollAttack).bind(attack);
  return rollerOf(actor, own, own);
}

/** The sheet shows advantage. Bonus dice, floors, lucky rerolls and what modules make of an effect only show in the roll. */
export function circumstancesOf(
  actor: Actor5e,
  settings: (RollSettings | undefined)[],
  bonuses: (string | undefined)[],
): Pick<Check, "edge" | "inexact"> {
  const { halflingLucky, reliableTalent, elvenAccuracy } = actor.flags.dnd5e ?? {};
  const mode = sum(settings.map((each) => each?.mode ?? 0));
  const inexact =
    actor.appliedEffects.length > 0 ||
    [halflingLucky, reliableTalent, elvenAccuracy].some(Boolean) ||
    settings.some((each) => each?.min ?? each?.max) ||
    // A path may lead to a die, as a scale value does.
    [...bonuses, ...settings.map((each) => each?.bonus)].some((bonus) => /d\d|@/i.test(bonus ?? ""));
  return { ...(mode !== 0 && { edge: mode > 0 ? 1 : -1 }), ...(inexact && { inexact }) };
}
