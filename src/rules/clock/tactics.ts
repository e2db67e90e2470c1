import { obtain, obtainHazard, oppose, specFor, type Rolled } from "../asks";
import { activeOn, findRunner, getActiveRunner, type ClockChase, type ClockRunner } from "../chase";
import type { CommandOf } from "../commands";
import { worthOf } from "../dice/naturals";
import { markOf, reaches, type Mark, type Outcome } from "../dice/outcome";
import { bandOf, thresholdOf, type Purpose } from "../dice/profile";
import type { Spec } from "../dice/roll";
import { armourOf } from "../dice/sheet";
import type { Deciding, Draft, Goal } from "../draft";
import type { Deed, FactOf, OpenCheck, Tactic } from "../facts";
import { other, type Side } from "../fields";
import { named, phrase } from "../phrase";
import { refuse } from "../refusal";
import type { Hazard } from "../terrain";
import { actionsLeft } from "./actions";
import { CREATE, EVADE } from "./bands";
import { chooseDeed, chooseObstacle, chooseTarget } from "./targets";

export type ClockDraft = Draft<ClockChase>;
type Acted = FactOf<"acted">;

/** An action that has been allowed: who takes it, and the start of its fact. */
interface Turn {
  runner: ClockRunner;
  acted: Acted;
}

function costOf(chase: ClockChase, runner: ClockRunner, command: CommandOf<Tactic>): Acted["cost"] {
  const name = named(runner);
  if ("free" in command && command.free) return "free";
  if (chase.first === null) refuse("refusal.noInitiative");
  const sharesWith = (id: string): boolean =>
    id === runner.id || (!!chase.asOne[runner.side] && findRunner(chase, id)?.side === runner.side);
  if (chase.checks.some(({ action, rolls }) => rolls.total && sharesWith(action.by)))
    refuse("refusal.awaitingDefence", { name });
  const ownTurn = chase.turn === runner.side;
  if (ownTurn && actionsLeft(chase, runner) > 0)
    return command.do === "pass" && chase.first === runner.side ? "hold" : "action";
  if (runner.held > 0 && runner.actions > 0)
    return command.do === "contest" ? "held" : refuse("refusal.heldForContest", { name });
  if (ownTurn) refuse("refusal.noActions", { name });
  return chase.turn
    ? refuse("refusal.notYourTurn", { side: phrase(`side.${chase.turn}`) })
    : refuse("refusal.roundOver");
}

export function* act(draft: ClockDraft, command: CommandOf<Tactic>): Deciding {
  const runner = getActiveRunner(draft.chase, command.by);
  const cost = costOf(draft.chase, runner, command);
  const turn: Turn = {
    runner,
    acted: { is: "acted", by: runner.id, tactic: command.do, cost, text: command.text || undefined },
  };
  if (command.do === "run") yield* run(draft, turn, command);
  else if (command.do === "attack") yield* attack(draft, turn, command);
  else if (command.do === "obstacle") yield* createObstacle(draft, turn, command);
  else if (command.do === "contest") yield* contest(draft, turn, command);
  else if (command.do === "evade") yield* evade(draft, turn, command);
  else draft.add(turn.acted);
}

/** C6: an action unspent at the end of a turn. */
export function* runByDefault(draft: ClockDraft, runner: ClockRunner): Deciding {
  yield* run(draft, { runner, acted: { is: "acted", by: runner.id, tactic: "run", cost: "action" } }, null);
}

/** The runner's own check. A side that acts as one rolls it as a group action or a scene check (R7). */
function* check(
  draft: ClockDraft,
  runner: ClockRunner,
  purpose: Purpose,
  command: (Rolled & { help?: boolean }) | null,
  { goal, edge = 0, carry }: { goal: () => Goal; edge?: number; carry?: number },
): Deciding<Outcome> {
  const spec = (): Spec => {
    const sharing = draft.chase.asOne[runner.side];
    const others = activeOn(draft.chase, runner.side).filter(({ id }) => id !== runner.id);
    const helped = others.length > 0 && (command?.help ?? sharing === "group");
    return specFor(
      draft,
      sharing === "scene" ? [runner, ...others] : [runner],
      purpose,
      command,
      edge + (helped ? 1 : 0),
    );
  };
  return yield* obtain(draft, runner, "total", command, { purpose, spec, goal, carry, edge });
}

function averageOrBetter({ chase }: ClockDraft): () => Goal {
  return () => ({ banded: true, rivals: [{ roll: { total: thresholdOf(chase.dice, "average") } }] });
}

/** A hit costs the other side a success, and every other deed earns one. */
function scoreOf({ what, side }: Pick<Deed, "what" | "side">, sign: 1 | -1): FactOf<"scored"> {
  return what === "hit" ? { is: "scored", side: other(side), change: -sign } : { is: "scored", side, change: sign };
}

function addDeed(draft: ClockDraft, { id: by, side }: ClockRunner, what: Deed["what"], mark?: Mark): void {
  draft.add({ is: "deedDone", deed: { id: draft.nextId("deed"), what, by, side, mark: mark && markOf(mark) } });
  draft.add(scoreOf({ what, side }, 1));
}

export function* placeHazard(
  draft: ClockDraft,
  side: Side,
  due: boolean,
  source: { obstacle?: Hazard; roll?: number } | null = null,
): Deciding {
  const terms = `hazard ${side} ${String(due)}`;
  const hazard = yield* obtainHazard(draft, source, { terms });
  draft.add({ is: "obstaclePlaced", obstacle: { id: draft.nextId(terms), side, tn: null, edge: 0, due, hazard } });
}

/** C7. */
function* run(draft: ClockDraft, { runner, acted }: Turn, command: CommandOf<"run"> | null): Deciding {
  if (!(command?.risky ?? draft.chase.risky) || command?.waive) {
    draft.add({ ...acted, success: true });
    addDeed(draft, runner, "run");
    return;
  }
  const total = yield* check(draft, runner, "run", command, { goal: averageOrBetter(draft) });
  const band = bandOf(draft.chase.dice, total);
  draft.add({ ...acted, rolls: { total }, band, success: band !== "poor" });
  if (band !== "poor") addDeed(draft, runner, "run", total);
}

/** C8. An armour class is compared here, and no fact tells it. */
function* attack(draft: ClockDraft, { runner, acted }: Turn, command: CommandOf<"attack">): Deciding {
  const target = chooseTarget(draft.chase, runner.side, command.target);
  const settled = draft.given.against !== undefined || command.waive;
  const armour = settled ? undefined : armourOf(target, draft.chase.dice, draft.lookups, command.against);
  const defence = (): Mark | Spec => {
    const fixed = command.against ?? armour;
    return fixed === undefined ? specFor(draft, [target], "defend") : { total: fixed };
  };
  const naturals = armour === undefined ? undefined : draft.lookups.sheet(runner, draft.chase.dice)?.naturals;
  const goal = (): Goal => ({
    naturals,
    rivals: [{ runner: target.id, roll: defence(), fromSheet: command.against === undefined }],
  });
  const total = yield* check(draft, runner, "attack", command, { goal });
  const rolled = armour === undefined && !command.waive;
  const against = rolled
    ? yield* oppose(draft, target, "defend", { ...command, target: target.id }, { total })
    : undefined;
  if (against === null) return;
  const success = reaches(worthOf(total, total.natural, naturals), against ?? { total: armour ?? 0 });
  draft.add({ ...acted, target: target.id, rolls: { total, against }, success, natural: naturals && total.natural });
  if (success) addDeed(draft, runner, "hit", total);
}

/** C9. */
function* createObstacle(draft: ClockDraft, { runner, acted }: Turn, command: CommandOf<"obstacle">): Deciding {
  const total = yield* check(draft, runner, "obstacle", command, { goal: averageOrBetter(draft) });
  const band = bandOf(draft.chase.dice, total);
  if (addBanded(draft, { ...acted, rolls: { total }, band, success: band !== "poor" })) return;
  if (band === "poor") yield* placeHazard(draft, runner.side, false);
  const { count, edge } = CREATE[band];
  const hazard = acted.text ? { name: acted.text, hide: false } : undefined;
  for (let made = 0; made < count; made++) {
    const obstacle = {
      id: draft.nextId("obstacle"),
      side: other(runner.side),
      tn: markOf(total),
      edge,
      due: false,
      maker: runner.id,
      hazard,
    };
    draft.add({ is: "obstaclePlaced", obstacle });
  }
}

/** Adds an action that was read from the bands, and says whether the GM has set its result aside (C21). */
function addBanded(draft: ClockDraft, acted: Acted): boolean {
  const { aside } = draft.context;
  draft.add(aside ? { ...acted, aside: aside.narrator, text: aside.text ?? acted.text } : acted);
  return aside !== undefined;
}

/** C10. */
function* contest(draft: ClockDraft, { runner, acted }: Turn, command: CommandOf<"contest">): Deciding {
  const deed = chooseDeed(draft.chase, runner.side, command);
  const rival = findRunner(draft.chase, deed.by) ?? refuse("refusal.deedGone");
  // The first Contest of a run sets the number that every later one must reach.
  const isFirst = ({ action, rolls }: OpenCheck): boolean =>
    !!rolls.total && action.do === "contest" && action.target === deed.by && action.what === deed.what;
  if (!deed.mark && draft.mainSlot !== "against" && draft.chase.checks.some(isFirst))
    refuse("refusal.contestPending", { name: named(rival) });
  const typed = deed.mark ?? (command.against === undefined ? undefined : { total: command.against });
  const goal = (): Goal => ({
    rivals: [{ runner: rival.id, roll: typed ?? specFor(draft, [rival], "run"), fromSheet: !typed }],
  });
  const total = yield* check(draft, runner, "run", command, { goal });
  const pinned = { ...command, target: deed.by, what: deed.what };
  const against = deed.mark || command.waive ? undefined : yield* oppose(draft, rival, "run", pinned, { total });
  if (against === null) return;
  const success = reaches(total, against ?? deed.mark ?? total);
  draft.add({ ...acted, target: deed.by, what: deed.what, rolls: { total, against }, mark: deed.mark, success });
  if (success) {
    draft.add({ is: "deedCancelled", id: deed.id });
    draft.add(scoreOf(deed, -1));
  } else if (against) draft.add({ is: "deedMarked", id: deed.id, mark: markOf(against) });
}

/** C11 and C16. */
function* evade(draft: ClockDraft, { runner, acted }: Turn, command: CommandOf<"evade">): Deciding {
  const { side } = runner;
  const { id, tn, edge } = chooseObstacle(draft.chase, side, command);
  const carry = draft.chase.carry[side];
  const goal = tn ? (): Goal => ({ rivals: [{ roll: tn }] }) : averageOrBetter(draft);
  const total = yield* check(draft, runner, "run", command, { goal, edge, carry });
  const band = tn ? undefined : bandOf(draft.chase.dice, total);
  const success = tn ? reaches(total, tn) : band !== "poor";
  const setAside = addBanded(draft, { ...acted, obstacle: id, rolls: { total }, mark: tn ?? undefined, band, success });
  draft.add({ is: "obstacleGone", id, why: "attempted" });
  const result = EVADE[band && !setAside ? band : "good"];
  if (result.carry !== carry) draft.add({ is: "carried", side, carry: result.carry });
  for (let surge = 0; surge < result.surge; surge++) addDeed(draft, runner, "surge", total);
  if (success || setAside) return;
  draft.add({ is: "scored", side: other(side), change: 1 });
  if (!tn) yield* placeHazard(draft, side, false);
}
