import { fold } from "./check-names";
import type { Runner } from "./runner";

// A flood can hunt, but it cannot be shot or tackle anyone (S4).

/** What the names of such hunters end in, in each of the module's languages. */
const FORCES = new Set(
  `flood floodwater water waters wave tide tsunami fire wildfire blaze flames lava avalanche landslide rockslide mudslide
  collapse boulder storm sandstorm blizzard tornado fog gas cloud explosion darkness sky
  flut wasser welle flutwelle feuer brand waldbrand lawine erdrutsch einsturz sturm nebel himmel
  inundacion riada ola marea fuego incendio avalancha alud derrumbe tormenta niebla cielo desploma
  crue inondation vague maree feu incendie lave eboulement effondrement tempete brouillard ciel tombe
  enchente inundacao onda mare fogo desabamento tempestade nevoa ceu desaba`.split(/\s+/),
);

/** Unless the GM says, anything with a token or an actor is one, and so is any name but that of a force of nature. */
export function isCreature({ creature, token, actor, name }: Runner): boolean {
  return creature ?? (!!(token ?? actor) || !FORCES.has(fold(name).split(" ").at(-1) ?? ""));
}
