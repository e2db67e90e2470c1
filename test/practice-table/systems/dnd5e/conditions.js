import { namedEffects, setStatusEffects } from "../../client/status-effects.js";
import { idOf } from "../heroes.js";

const IDS = `concentrating dead dodging flying hiding bleeding blinded burning charmed deafened exhaustion frightened
  grappled incapacitated invisible paralyzed petrified poisoned prone restrained stunned unconscious encumbered`.split(
  /\s+/,
);
const INCAPACITATING = ["paralyzed", "petrified", "stunned", "unconscious"];

/** Each has a fixed `_id`, so putting one on twice is an error. */
export function installConditions() {
  const words = Object.fromEntries(IDS.map((id) => [id, id[0].toUpperCase() + id.slice(1)]));
  setStatusEffects(
    namedEffects("EFFECT.DND5E.Status", words).map((effect) => ({
      ...effect,
      _id: idOf(`dnd5e${effect.id}`),
      ...(INCAPACITATING.includes(effect.id) && { statuses: ["incapacitated"] }),
      ...(effect.id === "encumbered" && { hud: false }),
    })),
  );
}
