import type { Side } from "../../basics/fields";
import type { Key } from "../../basics/phrase";
import type { Mark } from "../../dice/outcome";
import { isCreature } from "../runners/creatures";
import { conveyanceKindOf } from "../runners/crews";
import { isMasked, isNpc, playersSide, type Looks, type Lookups, type Runner } from "../runners/runner";
import { findRunner, type Chase } from "../state/chase";

export interface Viewer {
  /** Null for what every player may see, such as a chat card. */
  id: string | null;
  isGM: boolean;
  /** For a card as a GM reads it: it tells what every player may know, but with everyone's dice. */
  seesAllDice?: boolean;
  /** What to call the nth masked runner. */
  unknown: (number: number) => string;
  /** A name of the module's own, in their language. */
  word: (key: Key) => string;
  /** The same for a name that came with one of its routes. Any other stays as it is. */
  translated?: (name: string) => string;
}

export interface Identity {
  name: string;
  img?: string;
  /** The viewer is not shown who this is. */
  unknown: boolean;
  /** It is no creature, but a flood or the like. */
  isForce?: boolean;
}

/** What one viewer may know of a chase. The view, the cards, the odds and the recap all ask here. */
export class Perspective<State extends Chase = Chase> {
  readonly #identities = new Map<string, Identity>();
  #masked: Runner[] | undefined;

  /** `earlier` supplies runners that an undo has since taken out of the chase. */
  constructor(
    readonly chase: State,
    readonly viewer: Viewer,
    readonly lookups: Lookups,
    readonly earlier: Chase = chase,
  ) {}

  with(changes?: Partial<Viewer>): Perspective<State> {
    return changes ? new Perspective(this.chase, { ...this.viewer, ...changes }, this.lookups, this.earlier) : this;
  }

  /** The same viewer, looking at another state of the chase. */
  on<Other extends Chase>(chase: Other): Perspective<Other> {
    return new Perspective(chase, this.viewer, this.lookups, this.earlier);
  }

  /** Who is how far ahead is not for this viewer. */
  get veiled(): boolean {
    return this.chase.veiled && !this.viewer.isGM;
  }

  sees({ seenBy }: Pick<Mark, "seenBy">): boolean {
    return !seenBy || (this.viewer.id !== null && seenBy.includes(this.viewer.id));
  }

  seesDifficultyOf({ isSecret }: { isSecret?: boolean }): boolean {
    return this.viewer.isGM || !(isSecret === true || this.chase.secretDifficulties === true);
  }

  plays(runner: Runner): boolean {
    return this.viewer.isGM || (this.viewer.id !== null && this.lookups.owners(runner).includes(this.viewer.id));
  }

  /** The side that the viewer roots for: their own, or else that of the players. */
  get side(): Side {
    const { runners } = this.chase;
    const own = this.viewer.isGM ? [] : runners.filter((runner) => this.plays(runner));
    return playersSide(own.length > 0 ? own : runners, this.lookups);
  }

  /** The id of the flood or the like that is all of the hunt, and goes by its own name. */
  get force(): string | undefined {
    const [only, another] = this.chase.runners.filter(({ side }) => side === "hunters");
    return only && !another && this.identify(only.id).isForce ? only.id : undefined;
  }

  readsSheet(runner: Runner): boolean {
    return this.viewer.isGM || !isNpc(runner, this.lookups);
  }

  /** The dice and the total together would tell the runner's number. */
  seesDiceOf(runner: Runner): boolean {
    return this.viewer.seesAllDice === true || (this.readsSheet(runner) && !this.identify(runner.id).unknown);
  }

  isMasked(runner: Runner): boolean {
    return isMasked(this.lookups.latest(runner), this.lookups);
  }

  /** Unmasking shows a runner as it then was. What becomes of its token while that is hidden is a new secret. */
  looksOf(unmasked: Runner): Looks {
    const runner = this.lookups.latest(unmasked);
    const { name, img } = this.lookups.hidden(runner) && !this.plays(runner) ? runner : this.lookups.looks(runner);
    return { name, img };
  }

  runner(id: string | undefined): Runner | undefined {
    const runner = findRunner(this.chase, id) ?? findRunner(this.earlier, id);
    return runner && this.lookups.latest(runner);
  }

  identify(id: string): Identity {
    const identity = this.#identities.get(id) ?? this.#identify(id);
    this.#identities.set(id, identity);
    return identity;
  }

  #identify(id: string): Identity {
    const runner = this.runner(id);
    if (runner && (!this.isMasked(runner) || this.plays(runner))) {
      const { name, img } = this.looksOf(runner);
      const isForce = !isCreature(runner) && !conveyanceKindOf(runner);
      const own = (runner.token ?? runner.actor) ? undefined : this.viewer.translated?.(name);
      return { name: own ?? name, img, unknown: false, ...(isForce && { isForce }) };
    }
    const masked = (this.#masked ??= this.chase.runners.filter((candidate) => this.isMasked(candidate)));
    const place = masked.findIndex((candidate) => candidate.id === id) + 1;
    return { name: this.viewer.unknown(masked.length > 1 ? place : 0), unknown: true };
  }
}
