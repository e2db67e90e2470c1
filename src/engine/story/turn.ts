import type { Side } from "../../basics/fields";
import { named, phrase, type Part } from "../../basics/phrase";
import { factsOf, type Step } from "../log/timeline";
import { isNpc, type Lookups } from "../runners/runner";
import { notesOn } from "../state/apply";
import { activeOn, findRunner, type Chase } from "../state/chase";
import { isFact } from "../state/facts";
import type { Perspective } from "../visibility/perspective";
import type { Line } from "./line";
import { passagesOfStep, storyOf, type StoryRules, type StoryContext } from "./story";

// The NPCs' turn, told as one.

/** How a procedure whose sides take turns tells several actions at once. */
export interface TurnRules<State extends Chase = Chase> {
  /** Names the turn that the chase is in. */
  turnOf: (chase: State) => string;
  /** In place of the moment, where its changing would give a secret away. */
  momentSeenBy?: (chase: State, perspective: Perspective<State>) => string;
  /** One tally of all that a side has gained between `before` and `after`. */
  tally: (side: Side, context: StoryContext<State>) => Line[];
}

interface Rules extends StoryRules {
  turns?: TurnRules;
  momentOf: (chase: Chase) => string;
}

/** Names the turn, if a step is nothing but one side's NPCs acting in it. The end of a phase is everyone's news. */
export function npcTurnOf({ turns }: Rules, { rules, entry, before }: Step, lookups: Lookups): string | undefined {
  if (!turns || entry.kind !== "step" || entry.amends) return undefined;
  if (entry.facts.some((fact) => notesOn(rules, fact).phase && !isFact(fact, "ended"))) return undefined;
  const acting = entry.facts.flatMap((fact) => {
    if (isFact(fact, "forkTaken")) return activeOn(before, "prey");
    const action = isFact(fact, "checkOpened") ? fact.check.action : notesOn(rules, fact).action;
    return (action && findRunner(before, action.by)) ?? [];
  });
  const side = acting[0]?.side;
  const isTheirs = side && acting.every((runner) => runner.side === side && isNpc(runner, lookups));
  return isTheirs ? `${turns.turnOf(before)} ${side}` : undefined;
}

/** An action, and the lines that belong to it. */
type ToldAction = [Line, ...Line[]];

function namesOf(ids: string[]): Part {
  const names = [...new Set(ids)].map((id): Part => {
    const times = ids.filter((other) => other === id).length;
    return times > 1 ? phrase("turnCard.repeated", { name: named(id), times }) : named(id);
  });
  return { all: names };
}

/** What is left of an action under a shared sentence: its dice, with the runner's name on them. */
function diceOf([action, ...rest]: ToldAction): Line[] {
  const [first, ...others] = action.rolls ?? [];
  if (!first || !action.runner) return rest;
  const name = named(action.runner);
  const caption =
    typeof first.caption === "object" && "prose" in first.caption
      ? phrase("turnCard.roll", { name, what: first.caption })
      : name;
  return [
    { ...action, style: "aside", text: "", runner: undefined, rolls: [{ ...first, caption }, ...others] },
    ...rest,
  ];
}

function tellAlike(actions: ToldAction[]): Line[] {
  const { text, side, runner, together } = actions[0]?.[0] ?? {};
  if (actions.length === 1 || typeof text !== "object" || !("key" in text) || "count" in text) return actions.flat();
  const ids = actions.flatMap(([action]) => action.runner ?? []);
  const key = (new Set(ids).size > 1 && together) || text.key;
  const names = namesOf(ids);
  return [
    { style: "action", side, runner, text: phrase(key, { ...text.data, name: names, names }) },
    ...actions.flatMap(diceOf),
  ];
}

/** The same for NPCs' actions that differ only in who did them. Words of a runner's own need dice to stand under. */
function likenessOf([action, ...rest]: ToldAction, perspective: Perspective): string | undefined {
  const { text, rolls, together, runner: id } = action;
  const runner = perspective.runner(id);
  if (!runner || !isNpc(runner, perspective.lookups) || (rest.length > 0 && !rolls?.length)) return undefined;
  if (typeof text !== "object" || !("key" in text) || !together) return undefined;
  return JSON.stringify([text.key, action.side, { ...text.data, name: "" }]);
}

/** Sorts a turn's lines into groups, each of which is told as one. Nothing is grouped across a `moment`. */
class ActionGroups {
  readonly groups: ToldAction[][] = [];
  readonly #alike = new Map<string, ToldAction[]>();
  readonly #tallies = new Map<string, { since: Chase; group: ToldAction[] }>();
  #latest: ToldAction | undefined;

  constructor(
    private readonly turns: TurnRules,
    private readonly perspective: Perspective,
  ) {}

  add(told: ToldAction, moment: string): void {
    const [{ style, side }] = told;
    if (style === "mishap" && this.#latest) {
      this.#latest.push(...told);
      return;
    }
    this.#latest = told;
    const likeness = likenessOf(told, this.perspective);
    const group = (likeness && this.#alike.get(moment + likeness)) || [];
    if (group.push(told) === 1) this.groups.push(group);
    if (!likeness) return;
    this.#alike.set(moment + likeness, group);
    const tally = side && this.#tallies.get(moment + side);
    if (tally) this.#moveToEnd(tally.group);
  }

  count(side: Side, moment: string, before: Chase, after: Chase): void {
    const { since = before, group = [] } = this.#tallies.get(moment + side) ?? {};
    const lines = this.turns.tally(side, { before: since, after, perspective: this.perspective });
    group.splice(0, group.length, ...lines.map((line): ToldAction => [line]));
    this.#tallies.set(moment + side, { since, group });
    this.#moveToEnd(group);
  }

  #moveToEnd(group: ToldAction[]): void {
    if (this.groups.includes(group)) this.groups.splice(this.groups.indexOf(group), 1);
    this.groups.push(group);
  }
}

/** The story of steps that follow one another, with like actions in one sentence and one tally for each side. */
export function storyOfTurn(rules: Rules, steps: Step[], perspective: Perspective): Line[] {
  const { turns } = rules;
  const apart = (): Line[] => steps.flatMap((step) => storyOf(rules, step, perspective));
  if (!turns || steps.some(({ entry, knockOn }) => knockOn ?? entry.kind === "start")) return apart();
  const grouping = new ActionGroups(turns, perspective);
  for (const step of steps) {
    const passages = passagesOfStep(rules, step, perspective);
    for (const [index, { before, after }] of factsOf(step).entries()) {
      const lines = passages[index]?.lines ?? [];
      const moment = turns.momentSeenBy?.(before, perspective) ?? rules.momentOf(before);
      const [first, ...rest] = lines.filter(({ tallyOf }) => !tallyOf);
      if (first) grouping.add([first, ...rest], moment);
      const side = lines.find(({ tallyOf }) => tallyOf)?.tallyOf;
      if (side) grouping.count(side, moment, before, after);
    }
  }
  const { groups } = grouping;
  const isShared = steps.length > 1 || groups.some(({ length }) => length > 1);
  return isShared ? groups.flatMap(tellAlike) : apart();
}
