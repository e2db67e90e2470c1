import { phrase, type Phrase } from "../../../basics/phrase";
import { diceKindOf } from "../../../dice/presets";
import { isInChase } from "../../../engine/state/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { percent, saySentences, t } from "../../../foundry/i18n";
import { explained, type ButtonLooks } from "../../../ui/parts/controls";
import { layout, type Pieces } from "../../../ui/parts/layout";
import type { Bar, MoveLooks } from "../../../ui/procedure-ui";
import { assessMove, needsLine } from "../../../ui/tracker/move-buttons";
import type { LocalState } from "../../../ui/tracker/tracker";
import { GAMBITS, type Gambit } from "../rules/facts";
import type { DistanceMove } from "../rules/moves";
import type { DistanceRunnerView } from "../rules/view";
import { STRUGGLE_ICON, struggleBar } from "./catches";
import type { DistanceTracker } from "./turn";

// A runner's buttons. A driver picks a gambit and then a way past, so a plain answer stays one click.

type Aim = DistanceMove["aims"][number];

const GAMBIT_ICONS: Record<Gambit, string> = {
  sprint: "forward-fast",
  assist: "handshake-angle",
  hinder: "road-barrier",
};

const gambitsPiece = layout<{ label: string; gambits: Pieces; advice?: string; targets: Pieces }>("distance/gambits");

export function distanceLooks({ view, own }: DistanceTracker, { command }: DistanceMove): MoveLooks {
  if (command.do === "breakFree") return { icon: STRUGGLE_ICON };
  if (command.do === "hide") return { icon: "eye-slash" };
  const { gambit } = command;
  if (gambit) return { icon: GAMBIT_ICONS[gambit] };
  if (view.runners.some(({ id, aboard }) => id === command.by && aboard)) return { icon: "hand-back-fist" };
  return { icon: command.do === "pursue" && own.hunt === "search" ? "magnifying-glass" : "person-running" };
}

function isLastObstacle({ view }: DistanceTracker): boolean {
  return view.outlast !== null && view.outlast - view.passed <= 1;
}

/** This way past would be rolled with the same dice, with a Sprint or without. */
function isAtItsBest(tracker: DistanceTracker, way: DistanceMove): boolean {
  const sprinting = { ...way.command, gambit: "sprint" };
  return way.command.do === "hide" || tracker.query.isSameRoll(way.command, sprinting);
}

/** Why a gambit is of no use on any of these ways, although the rules allow it. */
function futilityOf(tracker: DistanceTracker, gambit: Gambit, ways: DistanceMove[]): Phrase | undefined {
  if (gambit !== "sprint") return isLastObstacle(tracker) ? phrase("gambit.tooLate") : undefined;
  return ways.every((way) => isAtItsBest(tracker, way)) ? phrase("gambit.futile.advantage") : undefined;
}

/** A way past as it is taken with a gambit. */
function withGambit(tracker: DistanceTracker, way: DistanceMove, { gambit, move }: Offered, aim?: Aim): DistanceMove {
  if (way.command.do === "hide" || way.command.do === "breakFree") return way;
  return {
    ...way,
    command: { ...way.command, gambit, target: aim?.id },
    label: phrase("gambit.aimed", { gambit: move.label, what: way.label }),
    hint: move.hint,
    isHelp: move.isHelp,
    futility: aim?.note ?? futilityOf(tracker, gambit, [way]),
    aims: aim ? [aim] : [],
  };
}

/** The gambit that this user has clicked for a runner at this obstacle. */
export function pickedFor({ local: { picked }, own }: DistanceTracker, runner: string): LocalState["picked"] {
  return picked?.runner === runner && picked.moment === own.moment ? picked : undefined;
}

/** When a gambit is cheap. */
function adviceFor(tracker: DistanceTracker, runner: DistanceRunnerView, offered: Offered[]): string | undefined {
  const { side, gap, awaited, winded, edge } = runner;
  if (!awaited || winded > 0 || offered.length === 0) return undefined;
  if (isLastObstacle(tracker)) return t("gambit.advice.last");
  if (edge < 0 && !diceKindOf(tracker.dice).has.doubleEdge) return t("gambit.advice.hampered");
  return side === "hunters" && (gap ?? 0) < 0 ? t("gambit.advice.trailing") : undefined;
}

/** At the last obstacle, only what counts at once is offered. Between obstacles a player can get off. */
function passengerBar(tracker: DistanceTracker, runner: RunnerView): Bar {
  const { own, view, isGM } = tracker;
  const moves = tracker.moves(runner.id);
  const isInTime = ({ aims: [aim] }: DistanceMove): boolean =>
    !aim || !isLastObstacle(tracker) || own.countsAtOnce(runner.id, aim.id);
  const leaving = { do: "board", runner: runner.id, onto: null } as const;
  const off = { ...explained("crew.leave"), icon: "person-walking-arrow-right", key: `leave-${runner.id}` };
  return {
    moves: moves.filter((move) => isInTime(move) && (move.aims.length > 0 || !("gambit" in move.command))),
    extras:
      !isGM &&
      !view.obstacle &&
      !tracker.objection(leaving) &&
      isInChase(runner) &&
      tracker.button({ ...off, send: leaving }),
  };
}

interface Offered extends Pick<ButtonLooks, "odds"> {
  gambit: Gambit;
  move: DistanceMove;
  /** What its chance is of. */
  note?: string;
}

/** Those that would be of use now. */
function offeredTo(tracker: DistanceTracker, runner: RunnerView, ways: DistanceMove[]): Offered[] {
  return GAMBITS.flatMap((gambit) => {
    const move = tracker.own.gambitMove(runner.id, gambit);
    if (gambit !== "sprint" && move.aims.length === 0) return [];
    const futility = futilityOf(tracker, gambit, ways) ?? move.futility;
    const assessment = assessMove(tracker, { ...move, futility });
    return assessment.blocked ? [] : { gambit, move, note: needsLine(tracker, assessment), odds: assessment.odds };
  });
}

/** Where there is no room for words, they are in the tooltip with the chance. */
function gambitLooks(
  tracker: DistanceTracker,
  { gambit, move, odds, note }: Offered,
  isExplained: boolean,
): ButtonLooks {
  const hint = saySentences([note, move.hint], tracker);
  const looks = { label: tracker.say(move.label), hint, icon: GAMBIT_ICONS[gambit] };
  if (isExplained) return { ...looks, odds, needs: note, explanation: tracker.say(move.hint) };
  return { ...looks, bare: true, hint: saySentences([!!odds && percent(odds.chance), hint]) };
}

function driverBar(tracker: DistanceTracker, shown: DistanceRunnerView, isExplained: boolean): Bar {
  const { own } = tracker;
  const moves = tracker.moves(shown.id);
  const offered = offeredTo(tracker, shown, moves);
  const { id: wanted, aim } = pickedFor(tracker, shown.id) ?? {};
  const picked = offered.find(({ gambit }) => gambit === wanted);
  const pick = (id: Gambit | undefined, at?: string): void =>
    tracker.change({ picked: id && { runner: shown.id, moment: own.moment, id, aim: at } });
  const gambits = offered.map((offer) =>
    tracker.button({
      ...gambitLooks(tracker, offer, isExplained),
      pressed: offer === picked,
      key: `${offer.gambit}-${shown.id}`,
      press: () => pick(offer === picked ? undefined : offer.gambit),
    }),
  );
  const aims = picked?.move.aims.filter(({ note }) => !note) ?? [];
  const target = aims.find(({ id }) => id === aim) ?? aims[0];
  const targets = aims.map(({ id, name }) =>
    tracker.button({
      label: tracker.say(name),

      icon: "crosshairs",
      pressed: id === target?.id,
      key: `aim-${shown.id}-${id}`,
      press: () => pick(picked?.gambit, id),
    }),
  );
  const general = isExplained ? adviceFor(tracker, shown, offered) : undefined;
  const advice = picked ? t(`gambit.pick.${picked.gambit}`) : general;
  return {
    moves: picked ? moves.map((way) => withGambit(tracker, way, picked, target)) : moves,
    beside: gambitsPiece({ label: t("gambit.group"), gambits, advice, targets }),
  };
}

export function distanceBar(tracker: DistanceTracker, shown: DistanceRunnerView, isExplained: boolean): Bar {
  const { view } = tracker;
  if (shown.struggling) return struggleBar(tracker, shown.id);
  if (shown.seat === "passenger" || shown.sidelined) return passengerBar(tracker, shown);
  return view.gambits && shown.awaited ? driverBar(tracker, shown, isExplained) : { moves: tracker.moves(shown.id) };
}
