import { apply } from "./apply";
import type { Chase } from "./chase";
import type { NaturalRule } from "./dice/naturals";
import type { Mark, Outcome, Rolls } from "./dice/outcome";
import type { Purpose } from "./dice/profile";
import type { Spec } from "./dice/roll";
import type { Fact } from "./facts";
import type { Side } from "./fields";
import type { Lookups } from "./runner";
import type { Hazard, Terrain } from "./terrain";

/** What a step had when it was first decided. Each is asked for by the terms on which it is wanted now. */
export interface Earlier {
  /** It throws a Refusal if a roll is wanted that must not be made anew. */
  roll: (ask: Omit<RollAsk, "kind">) => Outcome | undefined;
  hazard: (terms: string) => Hazard | undefined;
  id: (terms: string) => string | undefined;
}

/** Everything outside the chase that a decision depends on. */
export interface Context {
  lookups: Lookups;
  /** Who may see the sender's rolls, the totals that they type, and NPCs' automatic rolls. Absent means everyone. */
  seenBy?: { sender?: string[]; typed?: string[]; npcs?: string[] };
  /** Players roll their own defence. */
  askDefence?: boolean;
  /** Obstacles that come by themselves stay unnamed until the GM has seen them. */
  preview?: boolean;
  /** Outcomes that already exist: rolls from chat. */
  given?: Rolls;
  /** Present while a step is decided again. */
  earlier?: Earlier;
  /** Sets the band's result aside (C21). */
  aside?: { narrator: "gm" | "player"; text?: string };
  /** Only asks what would be rolled, so missing totals are asked for even with typed dice. */
  probing?: boolean;
}

/** Someone or something that a roll must reach: `roll * scale` against `rival * scale + lead`. */
export interface Rival {
  runner?: string;
  roll: Mark | Spec;
  /** The number is on the rival's sheet, and was never rolled in the open. */
  fromSheet?: boolean;
  scale?: number;
  lead?: number;
  winsTies?: boolean;
}

/** What counts as the check working. */
export interface Goal {
  rivals: Rival[];
  /** Reaching any one rival is enough. */
  any?: boolean;
  scale?: number;
  /** In a race a critical failure covers no ground, where otherwise it loses outright. */
  race?: boolean;
  banded?: boolean;
  naturals?: NaturalRule;
}

export interface RollAsk {
  kind: "roll";
  /** The command's field that could have brought this total. */
  slot: keyof Rolls | Side | "totals" | "point";
  /** `point` is the die that a fate point or a hero point buys. */
  purpose: Purpose | "initiative" | "fatigue" | "point";
  runner?: string;
  /** No player plays the runner, or anyone on the side that rolls. */
  npc?: boolean;
  /** Rolled by whoever clicked. The writer rolls the rest. */
  own: boolean;
  seenBy?: string[];
  carry?: number;
  /** Advantage that comes of the chase itself, and of nobody's choice. */
  edge?: number;
  // Lazy, because typed dice need neither and either can be refused.
  spec: () => Spec;
  goal?: () => Goal;
}

export interface DrawAsk {
  kind: "draw";
  terrain: Terrain;
  used: string[];
  /** The table's die, if it was rolled elsewhere. */
  roll?: number;
  /** A name to avoid if the table has another. */
  avoid?: string;
  /** A table that fails gives an unnamed obstacle, since nobody asked for this draw. */
  automatic: boolean;
}

export type Ask = RollAsk | DrawAsk;

/** A decision under way. It stays pure by yielding for each roll or draw, and being told the result. */
export type Deciding<Result = void> = Generator<Ask, Result, Outcome | Hazard>;

/** The facts of one command, and the chase as they have left it so far. */
export class Draft<Kind extends Chase = Chase> {
  readonly facts: Fact[] = [];
  /** The rolls that the sender makes. */
  ownSlots: (keyof Rolls)[] = ["total", "search", "fatigue"];
  /** The roll that the sender's choices are about: the one that an open check waits on, or else the first. */
  mainSlot?: keyof Rolls;
  given: Rolls;
  /** Typed totals for automatic checks, taken in order. */
  totals: number[] = [];

  constructor(
    public chase: Kind,
    readonly context: Context,
  ) {
    this.given = context.given ?? {};
  }

  get lookups(): Lookups {
    return this.context.lookups;
  }

  add(fact: Fact): void {
    this.chase = apply(this.chase, fact);
    this.facts.push(fact);
  }

  /** `terms` says what it is for. A step that is decided again keeps its ids, since later commands name them. */
  nextId(terms: string): string {
    return this.context.earlier?.id(terms) ?? String(this.chase.serial);
  }

  is<Rules extends Chase["rules"]>(rules: Rules): this is Draft<Extract<Chase, { rules: Rules }>> {
    return this.chase.rules === rules;
  }
}
