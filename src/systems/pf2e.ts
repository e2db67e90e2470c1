import type { Purpose } from "../rules/dice/profile";
import { sum } from "../rules/fields";
import type { Adapter, RollKind } from "./adapter";
import { armour, checkOf, rollerOf, type Offer } from "./checks";
import type { ActorPf2e, GamePf2e, RollContext, RollMethod } from "./pf2e-types";

/** Anyone can row with Athletics. */
const OWN_USES: Record<string, Purpose[]> = {
  athletics: ["run", "obstacle", "swim", "boat"],
  crafting: ["obstacle"],
  thievery: ["obstacle"],
};

/** Foundry's typings know nothing of a system's own classes. */
function asPf2e(actor: Actor.Implementation): ActorPf2e {
  return actor as unknown as ActorPf2e;
}

/** The typings lack what a system adds to `game`. */
function settings(): GamePf2e["pf2e"]["settings"] {
  return (game as unknown as GamePf2e).pf2e.settings;
}

function contextOf({ flags }: { flags: object }): RollContext {
  return foundry.utils.getProperty(flags, "pf2e.context") ?? {};
}

function idOf(slug: string): string {
  return /^sailing(-lore)?$/.test(slug) ? "vehicle" : slug;
}

function strikeId(item = "", slug = ""): string {
  return `attack-${item}-${slug}`;
}

/** An NPC's strike never calls back with its message, so each roll carries an option to find the message by. */
function rolling(method: RollMethod, optionsKey: "extraRollOptions" | "options"): Offer["roll"] {
  return async (edge) => {
    const tag = `chase-tracker:${foundry.utils.randomID().toLowerCase()}`;
    const rollTwice = edge !== 0 && (edge > 0 ? "keep-higher" : "keep-lower");
    await method({ rollTwice, [optionsKey]: [tag] });
    return game.messages.contents.findLast((message) => contextOf(message).options?.includes(tag))?.id ?? null;
  };
}

function offersOf(actor: Actor.Implementation): Offer[] {
  const { skills = {}, perception, armorClass, system } = asPf2e(actor);
  const checks = [...Object.values(skills), ...(perception ? [perception] : [])].map(({ slug, label, check }) => ({
    check: checkOf({ id: idOf(slug), label, uses: OWN_USES[slug] }, check.mod, slug),
    roll: rolling(check.roll.bind(check), "extraRollOptions"),
  }));
  const strikes = (system.actions ?? [])
    .filter(({ type, ready, canAttack }) => type === "strike" && ready && canAttack !== false)
    .map(({ item, slug, label, totalModifier, roll }) => ({
      check: checkOf({ id: strikeId(item.id, slug), label, uses: ["attack"] }, totalModifier, slug),
      roll: rolling(roll, "options"),
    }));
  const rolled = [...checks, ...strikes];
  return rolled.length > 0 || armorClass ? [...rolled, armour(armorClass?.value)] : [];
}

function classify({ type, identifier, options = [], isReroll: reroll }: RollContext): RollKind | null {
  // A plain "check" is any statistic that a rule or a link has made up.
  if (!type || type === "check") return null;
  if (type === "attack-roll") {
    const [item, slug] = identifier?.split(".") ?? [];
    return { kind: "attack", check: slug && strikeId(item, slug), reroll };
  }
  if (type !== "skill-check" && type !== "perception-check") return { kind: "other" };
  const [slug] = options.flatMap((option) => /^check:statistic:([^:]+)$/.exec(option)?.[1] ?? []);
  return { kind: "check", check: slug && idOf(slug), reroll };
}

export const pf2e: Adapter = {
  read: (actor) => {
    const { perception, system } = asPf2e(actor);
    const checks = offersOf(actor).map(({ check }) => check);
    if (checks.length === 0) return null;
    return {
      checks,
      perceptive: perception !== undefined && perception.rank !== 0,
      swims: Boolean(system.movement?.speeds.swim?.value),
      flies: Boolean(system.movement?.speeds.fly?.value),
    };
  },
  health: { value: "attributes.hp.value", max: "attributes.hp.max", temp: "attributes.hp.temp" },
  bandShift: (party) => {
    const levels = party.map(asPf2e).flatMap(({ type, level }) => (type === "character" ? level : []));
    const levelless = settings().variants.pwol.enabled;
    return levelless || levels.length === 0 ? 0 : Math.round(sum(levels) / levels.length);
  },
  roll: rollerOf(offersOf),
  rerolls: true,
  // As a token's `playersCanSeeName` has it, which an actor's prototype token lacks.
  hidesName: (actor, displayName) => {
    const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const isShown = displayName === HOVER || displayName === ALWAYS || asPf2e(actor).alliance === "party";
    return settings().tokens.nameVisibility && !isShown;
  },
  classify: (message) => classify(contextOf(message)),
};
