// The parts of Call of Cthulhu 7e that its adapter uses, in versions 7 and 8.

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
  type: string;
  flags: { CoC7?: { cocidFlag?: { id?: string } } };
  /** Only in version 8 is this the score that is rolled. */
  system: Score & { properties?: Partial<Record<"fighting" | "firearm" | "ranged", boolean>> };
}

export interface ActorCoC7 {
  type: string;
  items: { contents: ItemCoC7[] };
  system: {
    characteristics?: Partial<Record<string, Score>>;
    attribs?: { lck?: Score; mov?: Movement };
    /** In version 7, each skill's score after effects, by its name. */
    skills?: Partial<Record<string, Score>>;
    /** An NPC's or a creature's other ways to move. */
    special?: { movement?: Movement[] };
    /** A vehicle's, in version 8. */
    stats?: { mov: SheetNumber };
    conditions?: Partial<Record<string, { value: boolean }>>;
  };
}
