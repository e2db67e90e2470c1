// How dnd5e prepares speeds. They are stored as formulas, and come out as numbers, with 0 for one that is lacking.

export const MOVEMENT_UNITS = {
  ft: { conversion: 1 },
  mi: { conversion: 5280 },
  m: { conversion: 10 / 3 },
  km: { conversion: 10_000 / 3 },
};
const TRAVEL_TYPES = { walk: "land", burrow: "land", climb: "land", fly: "air", jump: "land", swim: "water" };
export const NO_MOVEMENT = ["exhaustion-5", "grappled", "paralyzed", "petrified", "restrained", "unconscious"];

const isHeld = (statuses) => NO_MOVEMENT.some((status) => statuses.has(status));
const numberOf = (formula) => Number(formula) || 0;

/** By v14's names, in the order of v13's modes from 1. */
const CHANGES = {
  multiply: (speed, value) => speed * value,
  add: (speed, value) => speed + value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, value) => value,
};

/** Effects apply before conditions do, and leave the source as it is. Only plain numbers for speeds are imitated. */
export function withSpeedEffects(source, effects) {
  const changes = effects.flatMap(({ _source }) => _source.system?.changes ?? _source.changes ?? []);
  const onSpeeds = changes.filter(({ key }) => key.startsWith("system.attributes.movement."));
  const changed = onSpeeds.length > 0 ? structuredClone(source) : source;
  for (const { key, value, mode, type = Object.keys(CHANGES)[mode - 1] } of onSpeeds) {
    const { movement } = changed.attributes;
    const [speeds, kind] = [movement.speeds ?? movement, key.split(".").at(-1)];
    speeds[kind] = String(CHANGES[type](numberOf(speeds[kind]), Number(value)));
  }
  return changed;
}

function prepareTravel({ travel, movement }, speeds, statuses) {
  for (const way of ["land", "water", "air"]) {
    const [speed, pace] = [travel.speeds, travel.paces].map((each) => (isHeld(statuses) ? 0 : numberOf(each[way])));
    travel.speeds[way] = speed || Math.floor(pace / travel.time);
    travel.paces[way] = pace || speed * travel.time;
  }
  // Any movement fills in a blank, so a ship's jump gives it a travel speed on land.
  for (const [type, way] of Object.entries(TRAVEL_TYPES)) {
    const miles = (speeds[type] * MOVEMENT_UNITS[movement.units].conversion) / 10;
    travel.speeds[way] ||= travel.units === "kph" ? miles / 0.6 : miles;
    travel.paces[way] ||= travel.speeds[way] * travel.time;
  }
}

export function prepareMovement(modern, { attributes, abilities }, statuses, species) {
  const { movement, exhaustion = 0 } = attributes;
  const speedsOf = (holder) => (modern ? holder.speeds : holder);
  const speeds = speedsOf(movement);
  movement.units ??= species?.movement.units ?? "ft";
  const inUnits = (feet) => feet / MOVEMENT_UNITS[movement.units].conversion;
  for (const type of Object.keys(TRAVEL_TYPES)) {
    const inborn = species && speedsOf(species.movement)[type];
    if (inborn && !speeds[type]) speeds[type] = (movement.fromSpecies ??= {})[type] = inborn;
    const isStopped = isHeld(statuses) || (statuses.has("prone") && type !== "walk");
    const left = isStopped ? 0 : Math.max(0, numberOf(speeds[type]) - inUnits(5 * exhaustion));
    const burden = statuses.has("encumbered") ? inUnits(10) : 0;
    speeds[type] = left && Math.max(0, left + numberOf(movement.bonus) - burden);
  }
  movement.speed = speeds.walk;
  speeds.jump = abilities.str.value / 2;
  if (attributes.travel) prepareTravel(attributes, speeds, statuses);
}
