// What dnd5e's data does not say about its own items, by their identifiers. The 2014 and 2024 items share most of these.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** An activity that is named after one of these is one too, as in the 2024 Monk's Focus. */
export const BOOSTS = setOf(`
  animal-shapes dimension-door etherealness expeditious-retreat far-step fly freedom-of-movement gaseous-form haste jump
  levitate longstrider misty-step passwall plane-shift shapechange spider-climb teleport thunder-step time-stop
  transport-via-plants tree-stride water-walk word-of-recall zephyr-strike
  action-surge adrenaline-rush ascendant-step cunning-action dash draconic-flight dragon-wings fey-step
  otherworldly-leap shadow-step step-of-the-wind wild-shape
  aggressive aquatic-charge bubble-dash charge deathless-agility ethereal-jaunt ethereal-stride leap
  boots-of-speed potion-of-climbing potion-of-flying potion-of-gaseous-form potion-of-speed
`);

/** The condition with which each holds its target, or null if it does so without one. */
export const HOLDS: ReadonlyMap<string, string | null> = new Map(
  Object.entries({
    banishment: "incapacitated",
    "black-tentacles": "restrained",
    "chains-of-carceri": "paralyzed",
    entangle: "restrained",
    "evards-black-tentacles": "restrained",
    eyebite: "unconscious",
    "flesh-to-stone": "restrained",
    "hideous-laughter": "incapacitated",
    "hold-monster": "paralyzed",
    "hold-person": "paralyzed",
    "hypnotic-pattern": "charmed",
    "irresistible-dance": "charmed",
    "modify-memory": "charmed",
    net: "restrained",
    "otilukes-resilient-sphere": null,
    "ottos-irresistible-dance": "charmed",
    "resilient-sphere": null,
    sleep: "unconscious",
    "stunning-strike": "stunned",
    "tashas-hideous-laughter": "incapacitated",
    telekinesis: "restrained",
    web: "restrained",
  }),
);

/** These follow a hit, so their data gives them no action. In a chase they stand for the whole blow. */
export const BLOWS = setOf("stunning-strike");

/** The damage in their data comes of something other than using them on a target, such as setting a web alight. */
export const HARMLESS = setOf("meld-into-stone web wish");

/** dnd5e gives the damage of one dart or beam. A chase has one target, which takes them all. A cantrip's `level` counts its upgrades. */
export function dartsOf(identifier: string, level: number): number {
  if (identifier === "scorching-ray" || identifier === "eldritch-blast") return level + 1;
  return identifier === "magic-missile" ? level + 2 : 1;
}
