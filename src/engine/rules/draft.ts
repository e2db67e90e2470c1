import type { Key } from "../../basics/phrase";
import type { Goal } from "../../dice/goal";
import type { DiceKind } from "../../dice/kind";
import type { Outcome } from "../../dice/outcome";
import { diceKindOf } from "../../dice/presets";
import type { Dice, Purpose } from "../../dice/profile";
import type { RollSpec } from "../../dice/roll";
import type { Obstacle } from "../obstacles/obstacle";
import type { Terrain } from "../obstacles/terrain";
import type { Power } from "../runners/power";
import type { Lookups } from "../runners/runner";
import { apply, type FactRules } from "../state/apply";
import type { Chase } from "../state/chase";
import type { Fact, SharedFact } from "../state/facts";
import { ownSlotsOf, type Rolls } from "../state/slots";
import type { Perspective } from "../visibility/perspective";

/** What a step had when it was first decided. Each is asked for by the terms on which it is wanted now. */
export interface Replayed {
  /** It throws a Refusal if a roll is wanted that must not be made anew. */
  roll: (need: Omit<RollNeed, "kind">) => Outcome | undefined;
  obstacle: (terms: string) => Obstacle | undefined;
  id: (terms: string) => string | undefined;
}

/** Everything outside the chase that a decision depends on. */
export interface DecisionContext {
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
  earlier?: Replayed;
  /** What the actors' states came to at that time. */
  stops?: SharedFact[];
  /** Only asks what would be rolled, so missing totals are asked for even with typed dice. */
  dryRun?: boolean;
}

/** A roll that a decision cannot go on without. */
export interface RollNeed {
  kind: "roll";
  /** The command's field that could have brought this total: a slot, a side or `totals`. Or else `point`. */
  slot: string;
  /** `approach` is one of the game's own checks, by name. `point` is the die that a fate point or a hero point buys. */
  purpose: Purpose | "approach" | "initiative" | "damage" | "point";
  /** What it is called, where its purpose would mislead. */
  name?: Key;
  runner?: string;
  /** No player plays the runner, or anyone on the side that rolls. */
  npc?: boolean;
  /** It is the check of whoever clicked, who throws its dice unless the writer had to roll or draw before it. */
  own: boolean;
  /** Whether it is made, or with which dice, depends on an earlier roll or draw of the same command. */
  contingent?: boolean;
  /** The rules say which check it is, so a player with real dice is told. */
  prescribed?: boolean;
  seenBy?: string[];
  carry?: number;
  speed?: number;
  /** Advantage that comes of the chase itself, and of nobody's choice. */
  edge?: number;
  /** The difficulty that it is rolled against. Its odds are then of a success, unless it has a `goal` of its own. */
  difficulty?: number;
  /** It is the other side's only roll against the sender's action, which works if this fails. */
  foils?: boolean;
  /** The power whose damage it is, which the game system may roll. */
  damageOf?: { power: Power; isCritical: boolean };
  /** Its odds would tell this viewer something that is kept from them. */
  isSecretFrom?: (perspective: Perspective) => boolean;
  // Lazy, because typed dice need neither and either can be refused.
  spec: () => RollSpec;
  goal?: () => Goal;
}

export interface DrawNeed {
  kind: "draw";
  terrain: Terrain;
  /** A row's words are matched against the checks of these dice. */
  dice: Dice;
  used: string[];
  /** The rows of the obstacles so far, the latest last. */
  drawn?: string[][];
  /** The table's die, if it was rolled elsewhere. */
  roll?: number;
  /** Names to avoid if the table has another. */
  avoid?: string[];
  /** A table that fails gives an unnamed obstacle, since nobody asked for this draw. */
  automatic: boolean;
}
export type TableDraw = Omit<DrawNeed, "kind" | "automatic">;

type Need = RollNeed | DrawNeed;

/** A decision under way. It stays pure by yielding for each roll or draw, and being told the result. */
export type Deciding<Result = void> = Generator<Need, Result, Outcome | Obstacle>;

/** A rule that rolls and draws nothing is a plain function. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- `undefined` would make each of those say so
export type Decision = Deciding | void;

/** The facts of one command, and the chase as they have left it so far. `Own` are the procedure's facts. */
export class Draft<out Kind extends Chase = Chase, in Own extends Fact = never> {
  readonly facts: Fact[] = [];
  /** The rolls that the sender makes. */
  ownSlots: string[];
  /** The roll that the sender's choices are about: the one that an open check waits on, or else the first. */
  mainSlot?: string;
  given: Rolls;
  /** Typed totals for automatic checks, taken in order. */
  totals: number[] = [];

  constructor(
    readonly rules: FactRules,
    public chase: Kind,
    readonly context: DecisionContext,
  ) {
    this.given = context.given ?? {};
    this.ownSlots = ["total", ...ownSlotsOf(rules)];
  }

  get lookups(): Lookups {
    return this.context.lookups;
  }

  get dice(): DiceKind {
    return diceKindOf(this.chase.dice);
  }

  add(fact: SharedFact | Own): void {
    this.chase = apply(this.rules, this.chase, fact);
    this.facts.push(fact);
  }

  /** `terms` says what it is for. A step that is decided again keeps its ids, since later commands name them. */
  nextId(terms: string): string {
    return this.context.earlier?.id(terms) ?? String(this.chase.serial);
  }
}
