// sf2e is built from the source of pf2e. It has two more skills, and keeps its flags and settings under its own id.
import pf2e from "./pf2e.js";

function sampleActor(who) {
  const actor = pf2e.sampleActor(who);
  if (who.name === "Driver") actor.system.skills.piloting = { rank: 2 };
  return { ...actor, items: actor.items.filter(({ type }) => type !== "lore") };
}

export default {
  ...pf2e,
  id: "sf2e",
  title: "Second edition in space",
  version: "1.0.0",
  minimumGeneration: 14,
  sampleActor,
};
