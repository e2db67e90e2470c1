import { other, type Side } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import type { Goal } from "../../../dice/goal";
import type { Band } from "../../../dice/kind";
import { markOf, type Mark } from "../../../dice/outcome";
import type { RollSpec } from "../../../dice/roll";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Deciding } from "../../../engine/rules/draft";
import { obstacleFor, sufferMishap } from "../../../engine/rules/mishaps";
import { oppose, specFor, takeObstacle, type RollTerms } from "../../../engine/rules/rolling";
import { drivenBy, speedOf } from "../../../engine/runners/modes";
import { awaitsDefence, findRunner, getActiveRunner, getRunner } from "../../../engine/state/chase";
import type { OpenCheck } from "../../../engine/state/facts";
import { isStopped } from "../../../engine/state/stops";
import { actionsLeft, ownActions } from "./actions";
import type { ClockChase, ClockDraft, ClockRunner } from "./chase";
import { bandedCheck, runningCheckOf, tacticCheck, type Banded } from "./checks";
import type { Deed, FactOf } from "./facts";
import { nextInStock } from "./stock";
import { chooseDeed, chooseObstacle, type TacticCommand } from "./targets";

type Acted = FactOf<"acted">;

/** An action that has been allowed: who takes it, and the start of its fact. */
export interface AllowedAction {
  runner: ClockRunner;
  acted: Acted;
}

/** Making an obstacle: how many there are, and the advantage of whoever evades them (C15). */
const CREATE: Record<Band, { count: number; edge: number }> = {
  poor: { count: 0, edge: 0 },
  average: { count: 1, edge: 1 },
  good: { count: 1, edge: 0 },
  exceptional: { count: 1, edge: -1 },
  extraordinary: { count: 2, edge: 0 },
  legendary: { count: 2, edge: -1 },
};

/** Evading the terrain: the carry that it leaves, and the successes of a surge (C15). */
const EVADE: Record<Band, { carry: number; surge: number }> = {
  poor: { carry: 0, surge: 0 },
  average: { carry: -2, surge: 0 },
  good: { carry: 0, surge: 0 },
  exceptional: { carry: 2, surge: 0 },
  extraordinary: { carry: 0, surge: 2 },
  legendary: { carry: 2, surge: 2 },
};

function costOf(chase: ClockChase, runner: ClockRunner, command: TacticCommand): Acted["cost"] {
  const name = named(runner);
  if (command.free) return "free";
  if (chase.first === null) refuse("refusal.noInitiative");
  const sharesWith = (id: string): boolean =>
    id === runner.id || (!!chase.asOne[runner.side] && findRunner(chase, id)?.side === runner.side);
  if (chase.checks.some((check) => awaitsDefence(check) && sharesWith(check.action.by)))
    refuse("refusal.awaitingDefence", { name });
  const ownTurn = chase.turn === runner.side;
  if (ownTurn && actionsLeft(chase, runner) > 0)
    return command.do === "pass" && chase.first === runner.side ? "hold" : "action";
  if (runner.held > 0 && ownActions(chase, runner) > 0)
    return command.do === "contest" ? "held" : refuse("refusal.heldForContest", { name });
  if (ownTurn) refuse("refusal.noActions", { name });
  return chase.turn
    ? refuse("refusal.notYourTurn", { side: phrase(`side.${chase.turn}`) })
    : refuse("refusal.roundOver");
}

export function startAction(draft: ClockDraft, command: TacticCommand): AllowedAction {
  const runner = getActiveRunner(draft.chase, command.by);
  if (isStopped(draft.chase, runner)) refuse("stop.refusal", { name: named(runner) });
  const cost = costOf(draft.chase, runner, command);
  return {
    runner,
    acted: {
      is: "acted",
      by: runner.id,
      tactic: command.do,
      cost,
      text: command.text || undefined,
      idea: command.idea,
    },
  };
}

/** An action that is unspent at the end of a turn becomes a run (C6). */
export function* runByDefault(draft: ClockDraft, runner: ClockRunner): Deciding {
  yield* run(draft, { runner, acted: { is: "acted", by: runner.id, tactic: "run", cost: "action" } }, null);
}

/** A hit costs the other side a success, and every other deed earns one. */
function scoreOf({ what, side }: Pick<Deed, "what" | "side">, sign: 1 | -1): FactOf<"scored"> {
  return what === "hit" ? { is: "scored", side: other(side), change: -sign } : { is: "scored", side, change: sign };
}

function noteDeed(draft: ClockDraft, { id: by, side }: ClockRunner, what: Deed["what"], mark?: Mark): void {
  draft.add({ is: "deedDone", deed: { id: draft.nextId("deed"), what, by, side, mark: mark && markOf(mark) } });
}

export function addDeed(draft: ClockDraft, runner: ClockRunner, what: Deed["what"], mark?: Mark): void {
  noteDeed(draft, runner, what, mark);
  draft.add(scoreOf({ what, side: runner.side }, 1));
}

export function* placeObstacle(
  draft: ClockDraft,
  side: Side,
  due: boolean,
  source: { obstacle?: Obstacle; roll?: number } | null = null,
): Deciding {
  const terms = `hazard ${side} ${String(due)}`;
  const hazard = yield* takeObstacle(draft, source, { terms });
  draft.add({ is: "obstaclePlaced", obstacle: { id: draft.nextId(terms), side, tn: null, edge: 0, due, hazard } });
}

/** A run earns a success: for certain, or as a check if running is risky (C7). */
export function* run(draft: ClockDraft, { runner, acted }: AllowedAction, command: TacticCommand | null): Deciding {
  if (!(command?.risky ?? draft.chase.risky) || command?.waive) {
    draft.add({ ...acted, success: true });
    addDeed(draft, runner, "run");
    return;
  }
  const { roundObstacle } = draft.chase;
  const obstacle = roundObstacle && obstacleFor(getRunner(draft.chase, runner.id), roundObstacle);
  const speed = speedOf(draft.chase, drivenBy(draft.chase, runner) ?? runner, draft.lookups);
  const result = yield* bandedCheck(draft, runner, runningCheckOf(draft, runner), command, { obstacle, speed });
  draft.add({ ...acted, ...result });
  if (result.success) addDeed(draft, runner, "run", result.rolls.total);
  else if (obstacle && result.way) yield* sufferMishap(draft, runner, obstacle);
}

/** The band says what the other side must get past, and a Poor check trips its own (C9). */
export function* createObstacle(draft: ClockDraft, { runner, acted }: AllowedAction, command: TacticCommand): Deciding {
  const result = yield* bandedCheck(draft, runner, "obstacle", command);
  if (addBanded(draft, command, { ...acted, ...result })) return;
  const { band, rolls } = result;
  if (band === "poor") yield* placeObstacle(draft, runner.side, false);
  const { count, edge } = CREATE[band];
  const hazard = acted.text ? { name: acted.text, hide: false } : undefined;
  for (let made = 0; made < count; made++) {
    const obstacle = {
      id: draft.nextId("obstacle"),
      side: other(runner.side),
      tn: markOf(rolls.total),
      edge,
      due: false,
      maker: runner.id,
      hazard,
      stock: hazard ? undefined : nextInStock(draft.chase),
    };
    draft.add({ is: "obstaclePlaced", obstacle });
  }
}

/** Adds an action that was read from the bands, and says whether the GM has set its result aside (C21). */
function addBanded(draft: ClockDraft, { aside }: TacticCommand, acted: Acted): boolean {
  draft.add(aside ? { ...acted, aside: aside.narrator, text: aside.text ?? acted.text } : acted);
  return aside !== undefined;
}

/** Reaching the roll behind one of the other side's deeds cancels it (C10). */
export function* contest(draft: ClockDraft, { runner, acted }: AllowedAction, command: TacticCommand): Deciding {
  const deed = chooseDeed(draft.chase, runner.side, command);
  const rival = findRunner(draft.chase, deed.by) ?? refuse("refusal.deedGone");
  // The first Contest of a run sets the number that every later one must reach.
  const isFirst = ({ action, rolls }: OpenCheck): boolean =>
    !!rolls.total && action.do === "contest" && action.target === deed.by && action.what === deed.what;
  if (!deed.mark && draft.mainSlot !== "against" && draft.chase.checks.some(isFirst))
    refuse("refusal.contestPending", { name: named(rival) });
  const typed = deed.mark ?? (command.against === undefined ? undefined : { total: command.against });
  const mark = (): Mark | RollSpec => typed ?? specFor(draft, [rival], runningCheckOf(draft, rival));
  const goal = (): Goal => ({ rivals: [{ runner: rival.id, roll: mark(), fromSheet: !typed }] });
  const purpose = runningCheckOf(draft, runner);
  const total = yield* tacticCheck(draft, runner, purpose, command, { purpose, name: "tactic.contest.label", goal });
  const wanted = runningCheckOf(draft, rival);
  const resisting = { purpose: wanted, wanted, name: "tactic.contest.resisting" } as const;
  const aim = { target: deed.by, what: deed.what };
  const against =
    deed.mark || command.waive ? undefined : yield* oppose(draft, rival, resisting, command, aim, { total });
  if (against === null) return;
  const success = draft.dice.reaches(total, against ?? deed.mark ?? total);
  draft.add({ ...acted, ...aim, rolls: { total, against }, mark: deed.mark, success });
  if (success) {
    draft.add({ is: "deedCancelled", id: deed.id });
    draft.add(scoreOf(deed, -1));
  } else if (against) draft.add({ is: "deedMarked", id: deed.id, mark: markOf(against) });
}

/** An obstacle that a runner made is evaded by reaching its number, and has no bands. */
function* evadeNumber(
  draft: ClockDraft,
  runner: ClockRunner,
  command: TacticCommand,
  tn: Mark,
  terms: Pick<RollTerms, "edge" | "carry" | "name">,
): Deciding<Partial<Banded> & Pick<Banded, "rolls" | "success">> {
  const goal = (): Goal => ({ rivals: [{ roll: tn }] });
  const purpose = runningCheckOf(draft, runner);
  const total = yield* tacticCheck(draft, runner, purpose, command, { ...terms, purpose, goal });
  return { rolls: { total }, success: draft.dice.reaches(total, tn) };
}

/** One attempt at an obstacle, which uses up the side's carry (C11, C16). */
export function* evade(draft: ClockDraft, { runner, acted }: AllowedAction, command: TacticCommand): Deciding {
  const { side } = runner;
  const { id, tn, edge, hazard } = chooseObstacle(draft.chase, side, command);
  const carry = draft.chase.carry[side];
  // Nothing can be added to a rank, so there a carry is advantage or disadvantage.
  const help = draft.dice.has.ranks ? { edge: edge + Math.sign(carry) } : { edge, carry };
  const terms = { ...help, name: "tactic.evade.label" } as const;
  const result = tn
    ? yield* evadeNumber(draft, runner, command, tn, terms)
    : yield* bandedCheck(draft, runner, runningCheckOf(draft, runner), command, { obstacle: hazard, ...terms });
  const setAside = addBanded(draft, command, { ...acted, obstacle: id, mark: tn ?? undefined, ...result });
  const hasMissed = !result.success && !setAside;
  if (hasMissed && hazard && result.way) yield* sufferMishap(draft, runner, hazard);
  draft.add({ is: "obstacleGone", id, why: "attempted" });
  const effect = EVADE[result.band && !setAside ? result.band : "good"];
  if (effect.carry !== carry) draft.add({ is: "carried", side, carry: effect.carry });
  // Each success of a surge is a deed, since a Contest cancels only one.
  for (let surge = 0; surge < effect.surge; surge++) noteDeed(draft, runner, "surge", result.rolls.total);
  if (effect.surge > 0) draft.add({ is: "scored", side, change: effect.surge, why: "surge" });
  if (!hasMissed) return;
  draft.add({ is: "scored", side: other(side), change: 1 });
  if (!tn) yield* placeObstacle(draft, side, false);
}
