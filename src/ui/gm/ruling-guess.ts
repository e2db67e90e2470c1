import { fold } from "../../engine/runners/check-names";
import type { PowerKind } from "../../engine/runners/power";
import type { RulingRules } from "../../foundry/storage/rulings";

// The ruling that the GM is offered for an item which no adapter has sorted. It only fills the ruling in.

/** Each is matched against the starts of the words of an item's name or type. */
function words(stems: string): RegExp {
  return new RegExp(`\\b(?:${stems.trim().split(/\s+/).join("|")})`);
}

const STOPPING = words(`net\\b nets\\b bola lasso web entangl snare trap manacle shackle hold\\b paraly sleep stun taser
  netz fessel falle schlaf red\\b trampa sueno filet piege sommeil rede\\b armadilha sono`);
const HINDERING = words(`caltrop smoke grease oil marble flash fog blind slow curse fear
  rauch krahenfu abrojo humo aceite fumee fumigene huile estrepe fumaca oleo`);
const MELEE =
  words(`sword cudgel whip flail pike halberd glaive lance scimitar katana machete maul sickle  \\w+sword \\w*axe knife dagger club mace hammer spear staff fist claw bite baton sabre saber rapier
  \\w*schwert axt messer dolch keule espada hacha cuchillo daga epee hache couteau dague machado faca adaga`);
const RANGED =
  words(`weapon \\w*bow\\b \\w*gun\\b pistol revolver rifle blaster sling dart javelin wand shuriken musket bolt blast missile grenade
  waffe \\w*bogen armbrust gewehr arma\\b arco ballesta fusil arme\\b arc\\b arbalete besta`);

/** In metres: about as far as one throws a net. */
export const THROWING_RANGE = 10;

/** How each kind is ruled unless the GM says otherwise. */
export function usualRuling(kind: PowerKind, name = ""): RulingRules {
  const plain = fold(name);
  if (kind === "boost") return { kind };
  if (kind === "strike") return { kind, check: "attack", range: MELEE.test(plain) ? "melee" : undefined };
  return {
    kind,
    check: "attack",
    save: "run",
    range: MELEE.test(plain) ? "melee" : THROWING_RANGE,
    stops: STOPPING.test(plain),
  };
}

/** What harms nobody is likeliest to be meant for getting ahead. */
export function guessedKind(name: string, item?: { type: string; system: object }): PowerKind {
  const plain = fold(name);
  if (STOPPING.test(plain) || HINDERING.test(plain)) return "snare";
  const isWeapon = !!item && (RANGED.test(fold(item.type)) || !!Reflect.get(item.system, "damage"));
  return isWeapon || MELEE.test(plain) || RANGED.test(plain) ? "strike" : "boost";
}
