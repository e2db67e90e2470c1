import type { Adapter, Reading, RollKind } from "./adapter";
import { cardOf, dieOf, type Card } from "./coc7-cards";
import { ABILITIES, abilityTerms, checkOf, numberOf, skillsOf, skillTerms } from "./coc7-checks";
import { powersCoC7, resourcesCoC7 } from "./coc7-powers";
import { asCoC7, type ActorCoC7, type SheetNumber } from "./coc7-types";

const USUAL_MOV = 8;
const PER_MOV = 5;
const MOST_SPEED = 30;
/** From this value, the game calls a skill professional. */
const PROFESSIONAL = 50;

function speedOf(mov: SheetNumber): number | undefined {
  const points = numberOf(mov) - USUAL_MOV;
  return Number.isNaN(points) ? undefined : Math.max(-MOST_SPEED, Math.min(MOST_SPEED, points * PER_MOV));
}

function read(actor: ActorCoC7): Reading | null {
  const { characteristics, attribs, special, stats } = actor.system;
  if (actor.type === "vehicle") {
    // Its sheet does not say what it travels on.
    const speed = speedOf(stats ? stats.mov : attribs?.mov?.value);
    return { checks: [], vehicle: true, speed: { land: speed, water: speed, air: speed } };
  }
  if (!characteristics) return null;
  // A new row on a creature's sheet is a walk of 0.
  const others = special?.movement?.filter(({ value }) => numberOf(value) > 0) ?? [];
  const movements = attribs?.mov ? [attribs.mov, ...others] : others;
  const [land, water, air] = ["walk", "swim", "fly"].map(
    (wanted) => movements.find(({ type = "walk" }) => type === wanted)?.value,
  );
  const swims = numberOf(water) > 0;
  // A born swimmer has no Swim skill, and goes by CON as a runner does. Many creatures have no APP or EDU.
  const abilities = abilityTerms()
    .map(({ id, label }) =>
      checkOf(id, label, (id === "lck" ? attribs?.lck : characteristics[id]) ?? {}, swims && id === "con" && "swim"),
    )
    .filter(({ bonus }) => bonus > 0);
  const con = abilities.find(({ id, uses }) => id === "con" && uses.includes("swim"));
  if (con) con.standsFor = ["swim"];
  const checks = [...abilities, ...skillsOf(actor, con?.standsFor)];
  return {
    checks,
    perceptive: checks.some(({ id, bonus }) => id === "spot-hidden" && bonus >= PROFESSIONAL),
    swims,
    flies: numberOf(air) > 0,
    speed: { land: speedOf(land), water: speedOf(water), air: speedOf(air) },
  };
}

/** A pushed roll is a second try at something, and Sanity is no check, so neither answers one by itself. */
function kindOf({ key, isPushed }: Card, actor: ActorCoC7 | null): RollKind {
  if (isPushed || key === "san") return { kind: "other" };
  if (key && key in ABILITIES) return { kind: "check", check: key };
  const item = actor?.items.contents.find(({ id }) => id === key);
  if (item?.type === "weapon") return { kind: "attack" };
  const skill = actor && item && skillsOf(actor).find(({ label }) => label === item.name);
  return { kind: "check", check: skill?.id };
}

function classify(message: ChatMessage.Implementation): RollKind | null {
  const { flags, rolls, speakerActor } = message;
  const card = cardOf(message);
  if (card) return { ...kindOf(card, speakerActor && asCoC7(speakerActor)), die: dieOf(card) };
  // Its other cards, as for combat, hold several checks. Version 8 also marks a plain /r, as a "CoC7ChatMessage".
  const mark = foundry.utils.getProperty(flags, "CoC7.load.as") ?? "CoC7ChatMessage";
  return mark !== "CoC7ChatMessage" || /\dd[to]\b/.test(rolls[0]?.formula ?? "")
    ? { kind: "other", isMiscounted: true }
    : null;
}

/** With its status icons switched off, a condition is only on the sheet. */
function hasCondition(actor: Actor.Implementation, id: string): boolean {
  return asCoC7(actor).system.conditions?.[id]?.value === true;
}

export const coc7: Adapter = {
  profile: "percentile",
  read: (actor) => read(asCoC7(actor)),
  checkTerms: () => [...skillTerms(), ...abilityTerms()],
  health: { value: "attribs.hp.value", max: "attribs.hp.max" },
  hasCondition,
  stoppedBy: (actor) =>
    ["dead", "dying", "unconscious"].filter((id) => hasCondition(actor, id) || actor.statuses.has(id)),
  powers: powersCoC7,
  resources: resourcesCoC7,
  classify,
};
