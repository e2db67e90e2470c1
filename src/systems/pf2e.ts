import { sum } from "../basics/fields";
import type { Purpose } from "../dice/profile";
import type { CheckTerm } from "../reading/vocabulary";
import type { Adapter, RollKind } from "./adapter";
import { armour, attackId, checkOf, rollMethodsOf, term, type Roller, type SystemCheck } from "./checks";
import { harmPf2e } from "./pf2e-harm";
import { aliasesOf, untrainedLore } from "./pf2e-lore";
import { powersPf2e } from "./pf2e-powers";
import { resourcesPf2e } from "./pf2e-resources";
import { movementOf, stoppedBy } from "./pf2e-speed";
import { NOBODY, readyStrikes } from "./pf2e-strikes";
import {
  asPf2e,
  configPf2e,
  gamePf2e,
  type ActorPf2e,
  type RollContext,
  type Statistic,
  type StatisticRoll,
} from "./pf2e-types";

/** Anyone can row with Athletics, and drive with Crafting, which many vehicles take in place of a lore. */
const OWN_USES: Record<string, Purpose[]> = {
  athletics: ["run", "obstacle", "swim", "boat", "force"],
  crafting: ["obstacle", "drive"],
  driving: ["drive"],
  piloting: ["drive"],
  thievery: ["obstacle"],
  deception: ["charm"],
  diplomacy: ["charm"],
  intimidation: ["charm"],
  performance: ["charm"],
  arcana: ["lore"],
  occultism: ["lore"],
  religion: ["lore"],
  society: ["lore"],
  nature: ["nature", "ride"],
  survival: ["nature"],
  computers: ["obstacle"],
};
/** In sf2e Piloting is a skill that everyone has, for every vehicle. */
const SF2E_USES: Record<string, Purpose[]> = { ...OWN_USES, crafting: ["obstacle"], piloting: ["drive", "boat"] };

/** The game's DCs by level, from level 0. */
const LEVEL_DCS = [
  14, 15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40, 42, 44, 46, 48, 50,
];

/** The statistics that attack without a strike: the best spellcasting, and a kineticist's impulses. */
const MAGIC_ATTACKS = ["spell-attack", "impulse"];

/** An NPC's strike does not tell its domains. These are every strike's. */
const STRIKE_DOMAINS = ["strike-attack-roll", "attack-roll", "attack", "check", "all"];

function contextOf({ flags }: { flags: object }): RollContext {
  return foundry.utils.getProperty(flags, `${game.system.id}.context`) ?? {};
}

function idOf(slug: string): string {
  return /^sailing(-lore)?$/.test(slug) ? "vehicle" : slug;
}

/** A lore may be named with or without the word. */
function usesOf(slug: string): Purpose[] | undefined {
  return (game.system.id === "sf2e" ? SF2E_USES : OWN_USES)[slug.replace(/^(driving|piloting)-lore$/, "$1")];
}

/** The edges that effects give a check: 1 for fortune and -1 for misfortune. */
function edgesOf(actor: ActorPf2e, domains: string[]): number[] {
  return domains
    .flatMap((domain) => actor.synthetics.rollTwice[domain] ?? [])
    .filter(({ predicate }) => predicate.test(actor.getRollOptions(domains)))
    .map(({ keep }) => (keep === "higher" ? 1 : -1));
}

function rollerOf(method: StatisticRoll, optionsKey: "extraRollOptions" | "options", edges: number[]): Roller {
  // `rollTwice` takes the place of an effect's. Given only the trait, pf2e cancels the two itself.
  const withEdge = (edge: number, ...options: string[]): object =>
    edges.includes(-Math.sign(edge))
      ? { [optionsKey]: [...options, edge > 0 ? "fortune" : "misfortune"] }
      : { [optionsKey]: options, rollTwice: edge !== 0 && (edge > 0 ? "keep-higher" : "keep-lower") };
  return {
    // An NPC's strike never calls back with its message, so each roll carries an option to find the message by.
    inChat: async (edge) => {
      const tag = `chase-tracker:${foundry.utils.randomID().toLowerCase()}`;
      await method(withEdge(edge, tag));
      return game.messages.contents.findLast((message) => contextOf(message).options?.includes(tag))?.id ?? null;
    },
    quietly: (edge) => {
      // A strike ignores `skipDialog`. Shift turns the user's own setting round.
      const event = new MouseEvent("click", { shiftKey: gamePf2e().user.settings.showCheckDialogs });
      const skipping = optionsKey === "options" ? { event } : { skipDialog: true };
      return method({ ...withEdge(edge), createMessage: false, ...skipping });
    },
  };
}

function systemChecksOf(given: Actor.Implementation): SystemCheck[] {
  const actor = asPf2e(given);
  const { skills = {}, perception, saves, armorClass } = actor;
  // Whether a rule element applies is only settled as the check is rolled.
  const circumstances = actor.rules.length > 0 && { inexact: true };
  const checkFrom = (statistic: Statistic, id = idOf(statistic.slug), uses = usesOf(statistic.slug)): SystemCheck => {
    const { slug, label, check } = statistic;
    return {
      check: checkOf({ id, label, uses, standsFor: aliasesOf(statistic), ...circumstances }, check.mod, slug),
      roller: rollerOf(check.roll.bind(check), "extraRollOptions", edgesOf(actor, check.domains)),
    };
  };
  const checks = [...Object.values(skills), untrainedLore(actor), perception, ...Object.values(saves ?? {})].flatMap(
    (statistic) => (statistic ? checkFrom(statistic) : []),
  );
  const strikes = readyStrikes(actor).map(({ item, slug, label, totalModifier, roll, domains = STRIKE_DOMAINS }) => ({
    check: checkOf({ id: attackId(item.id, slug), label, uses: ["attack"], ...circumstances }, totalModifier, slug),
    roller: rollerOf((parameters) => roll({ ...parameters, target: NOBODY }), "options", edgesOf(actor, domains)),
  }));
  const magic = MAGIC_ATTACKS.flatMap((slug) => {
    const statistic = actor.getStatistic(slug);
    return statistic ? checkFrom(statistic, slug, ["attack"]) : [];
  });
  const rolled = [...checks, ...strikes, ...magic];
  return rolled.length > 0 || armorClass ? [...rolled, armour(armorClass?.value)] : [];
}

function classify({ type, identifier, options = [], isReroll: reroll }: RollContext): RollKind | null {
  // A plain "check" is any statistic that a rule or a link has made up.
  if (!type || type === "check") return null;
  if (type === "attack-roll") {
    const [item, slug] = identifier?.split(".") ?? [];
    return { kind: "attack", check: slug && attackId(item, slug), reroll };
  }
  if (!["skill-check", "perception-check", "saving-throw"].includes(type)) return { kind: "other" };
  const [slug] = options.flatMap((option) => /^check:statistic:([^:]+)$/.exec(option)?.[1] ?? []);
  if (type === "saving-throw" && !slug) return { kind: "other" };
  return { kind: "check", check: slug && idOf(slug), reroll };
}

/** Lores are left out, since each actor has its own. A slug is also the markup's key and the English name. */
function checkTerms(): CheckTerm[] {
  const { skills, saves } = configPf2e();
  const termOf = (kind: CheckTerm["kind"], id: string, key: string): CheckTerm =>
    term(kind, id, game.i18n.localize(key), [id]);
  return [
    ...Object.entries(skills).map(([slug, { label }]) => termOf("skill", slug, label)),
    termOf("skill", "perception", "PF2E.PerceptionLabel"),
    ...Object.entries(saves).map(([slug, label]) => termOf("save", slug, label)),
  ];
}

/** The mean level of the player characters, if there are any. */
function levelOf(party: Actor.Implementation[]): number | undefined {
  const levels = party.map(asPf2e).flatMap(({ type, level }) => (type === "character" ? level : []));
  return levels.length > 0 ? Math.round(sum(levels) / levels.length) : undefined;
}

function isLevelless(): boolean {
  return gamePf2e().pf2e.settings.variants.pwol.enabled;
}

export const pf2e: Adapter = {
  read: (actor) => {
    const { type, perception, level } = asPf2e(actor);
    const checks = systemChecksOf(actor).map(({ check }) => check);
    const vehicle = type === "vehicle";
    if (checks.length === 0 && !vehicle) return null;
    return {
      checks,
      perceptive: perception !== undefined && perception.rank !== 0,
      vehicle,
      level,
      ...movementOf(asPf2e(actor)),
    };
  },
  checkTerms,
  hasCondition: (actor, id) => asPf2e(actor).hasCondition(id),
  health: {
    value: "attributes.hp.value",
    max: "attributes.hp.max",
    temp: "attributes.hp.temp",
    stamina: "attributes.hp.sp.value",
  },
  ...harmPf2e,
  powers: powersPf2e,
  resources: resourcesPf2e,
  stoppedBy,
  bandShift: (party) => (isLevelless() ? 0 : (levelOf(party) ?? 0)),
  grading: (party) => {
    const level = Math.max(0, Math.min(levelOf(party) ?? 1, LEVEL_DCS.length - 1));
    return { standard: (LEVEL_DCS[level] ?? 0) - (isLevelless() ? level : 0), step: 2 };
  },
  naturals: "shift",
  heroPoints: "resources.heroPoints.value",
  members: (actor) => Promise.resolve(asPf2e(actor).type === "party" ? asPf2e(actor).members : null),
  ...rollMethodsOf(systemChecksOf),
  rerolls: true,
  // As a token's `playersCanSeeName` has it, which an actor's prototype token lacks.
  hidesName: (actor, displayName) => {
    const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const isShown = displayName === HOVER || displayName === ALWAYS || asPf2e(actor).alliance === "party";
    return gamePf2e().pf2e.settings.tokens.nameVisibility && !isShown;
  },
  classify: (message) => classify(contextOf(message)),
};
