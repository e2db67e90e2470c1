import { UNTRAINED_LORE } from "../engine/runners/check-names";
import { gamePf2e, type ActorPf2e, type Statistic, type StatisticClass } from "./pf2e-types";

/** A route says "sailing-lore", whether or not the sheet's lore has that word in its name. */
export function aliasesOf({ slug, lore }: Statistic): string[] | undefined {
  return lore ? [slug.endsWith("-lore") ? slug : `${slug}-lore`] : undefined;
}

/** No sheet has this statistic. It is made as pf2e makes a lore, so that conditions, feats and variant rules count. */
export function untrainedLore(actor: ActorPf2e): Statistic | undefined {
  const [skill, int] = [actor.skills?.society, actor.system.abilities?.int];
  if (!skill || !int) return undefined;
  // pf2e does not expose the class.
  const Made = skill.constructor as StatisticClass;
  // It adds the attribute by itself for player characters only.
  const base = { slug: "base", label: "PF2E.ModifierTitle", modifier: int.mod };
  return new Made(actor, {
    slug: UNTRAINED_LORE,
    label: game.i18n.localize("CHASE_TRACKER.check.untrained-lore"),
    attribute: "int",
    rank: 0,
    lore: true,
    domains: ["skill-check", "lore-skill-check", "int-skill-check", "all"],
    modifiers: actor.type === "character" ? [] : [new (gamePf2e().pf2e.Modifier)(base)],
    check: { type: "skill-check" },
  });
}
