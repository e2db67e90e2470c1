// The parts of Call of Cthulhu 7e that its adapter uses, in versions 7 and 8.

/** Foundry's typings know nothing of a system's own classes. */
export function asCoC7(actor: Actor.Implementation): ActorCoC7 {
  return actor as unknown as ActorCoC7;
}

/** A blank is null. Version 7 has no schema, so a number may be stored as text. */
export type SheetNumber = number | string | null | undefined;

export interface Score {
  value?: SheetNumber;
  /** Below 0, they are penalty dice. */
  bonusDice?: SheetNumber;
}

interface Movement {
  value: SheetNumber;
  /** One of Foundry's movement actions, such as "walk". */
  type?: string;
}

export interface ItemCoC7 {
  id: string;
  name: string;
  img: string;
  type: string;
  flags: { CoC7?: { cocidFlag?: { id?: string } } };
  /** Only in version 8 is this the score that is rolled. */
  system: Score & { properties?: Partial<Record<"fighting" | "firearm" | "ranged", boolean>> };
}

/** In version 7 a property that was never set is missing. */
export interface WeaponCoC7 extends Omit<ItemCoC7, "system"> {
  system: {
    /** The name is a skill's, or its CoCID. */
    skill: { main: { id: string; name: string } };
    /** In yards, or a part of a characteristic, as in "@STR/5". */
    range: { normal: { value: SheetNumber; damage: string | null } };
    /** How many it holds, and how many are in it. */
    bullets: SheetNumber;
    ammo: SheetNumber;
    /** Ranged, thrown, with a blast, and adding all or half of the damage bonus. */
    properties: Partial<Record<"rngd" | "thrown" | "blst" | "addb" | "ahdb", boolean>>;
  };
  update: (changes: object) => Promise<unknown>;
}

export interface ActorCoC7 {
  type: string;
  items: { contents: ItemCoC7[] };
  system: {
    characteristics?: Partial<Record<string, Score>>;
    attribs?: { lck?: Score; mov?: Movement; db?: Score };
    /** In version 7, each skill's score after effects, by its name. */
    skills?: Partial<Record<string, Score>>;
    /** An NPC's or a creature's other ways to move. */
    special?: { movement?: Movement[] };
    /** A vehicle's, in version 8. */
    stats?: { mov: SheetNumber };
    conditions?: Partial<Record<string, { value: boolean }>>;
  };
}
