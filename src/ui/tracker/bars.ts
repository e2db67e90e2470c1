import { phrase } from "../../basics/phrase";
import type { Goal } from "../../dice/goal";
import { markWords } from "../../dice/presets";
import { prospectOf } from "../../engine/deciding/dry-run";
import { oddsOfRoll, type Odds } from "../../engine/deciding/odds";
import type { Command } from "../../engine/rules/command";
import type { Move } from "../../engine/rules/move";
import { getRunner, isInChase } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { saySentences, t } from "../../foundry/i18n";
import { explained, type ButtonLooks } from "../parts/controls";
import { faceOf, sizeLabel } from "../parts/face";
import { classes, layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { paragraph } from "../parts/notice";
import { confirming } from "../parts/prompt";
import { uiOf } from "../procedure-ui";
import { isAttended } from "./override";
import { idOfMove } from "./prompts/rolling";
import { headingOf } from "./prompts/whole-chase";
import { secondThoughts } from "./second-thoughts";
import type { Tracker } from "./tracker";

// The rows of buttons with which runners act.

const switcherPiece = layout<{ label: string; runners: Piece[] }>("tracker/switcher");

const barPiece = layout<{
  id: string;
  name: string;
  size?: string;
  face: string;
  classes: string;
  moves: Pieces;
  beside?: Piece;
  extras: Pieces;
}>("tracker/bar");

interface Assessment extends Pick<ButtonLooks, "blocked" | "odds" | "average"> {
  /** What the roll is really up against is kept from this user, so its odds are only of reaching its difficulty. */
  isOfDifficulty?: boolean;
}

/** Why a check cannot be rolled, or else its chance. A sure thing shows none. */
export function assess(tracker: Tracker, command: Command): Assessment {
  const { objection, roll, average } = prospectOf(tracker, command);
  if (objection) return { blocked: tracker.say(objection) };
  if (!roll || tracker.chase.dice.typed) return { average };
  const odds = oddsOfRoll(roll, tracker.perspective);
  const { difficulty: total } = roll;
  if (odds || total === undefined) return { average, odds };
  const reaching = { ...roll, goal: (): Goal => ({ rivals: [{ roll: { total } }] }) };
  return { average, odds: oddsOfRoll(reaching, tracker.perspective), isOfDifficulty: true };
}

/** A move that would gain nothing says so, and cannot be pressed. */
export function assessMove(tracker: Tracker, { command, futility }: Move): Assessment {
  const assessment = assess(tracker, command);
  return futility && !assessment.blocked ? { blocked: tracker.say(futility) } : assessment;
}

function riskLine(odds: Odds | null | undefined): string {
  const risk = odds && (odds.miss ?? 1 - odds.chance);
  return typeof risk === "number" ? t("way.risk", { chance: { chance: risk } }) : t("way.riskUnknown");
}

function handButton(tracker: Tracker, { id: by, hand }: RunnerView, bare: boolean): Piece {
  const looks = { icon: "hand-point-up", bare, key: `hand-${by}` };
  if (hand !== null)
    return tracker.button({ ...looks, label: t("hand.lower"), pressed: true, send: { do: "lower", by } });
  const askIdea = (): Promise<void> =>
    tracker.ask({ ...headingOf("hand.label"), id: `hand ${by}` }, (prompt) => {
      const text = prompt.form.text("text", t("hand.idea"), { placeholder: t("common.optional") });
      return {
        items: [paragraph(t("hand.intro")), text],
        buttons: prompt.button({
          ...confirming("hand.raise"),
          icon: looks.icon,
          press: () => prompt.submit({ do: "hand", by, text: text.read() }),
        }),
      };
    });
  return tracker.button({ ...looks, ...explained("hand"), press: askIdea });
}

function barOf(tracker: Tracker, runner: RunnerView, isExplained: boolean): Piece {
  const { procedure, chase, perspective, isGM } = tracker;
  const { id, name, side } = runner;
  const ui = uiOf(procedure);
  const bar = ui.barOf?.(tracker, runner, isExplained) ?? {
    moves: procedure.moves(chase, getRunner(chase, id), perspective),
  };
  const moves = bar.moves.map((move) => ({ move, ...assessMove(tracker, move) }));
  // When nothing can be done, it is for one reason, which the status line gives.
  const idle = moves.every(({ blocked }) => blocked) ? moves[0]?.blocked : undefined;
  const buttons = moves.map(({ move, ...prospect }) => {
    const { icon, minor, oddsNote } = ui.looksOf(tracker, move);
    const {
      way,
      aims: [aim],
      command,
    } = move;
    const mark = typeof way?.difficulty === "number" ? markWords(chase.dice, way.difficulty) : undefined;
    const needs =
      mark !== undefined && phrase(prospect.isOfDifficulty ? "way.chanceOf" : "way.needs", { difficulty: mark });
    const hint = saySentences([needs, move.hint], tracker.voice);
    const details = [
      aim && tracker.t(move.isHelp ? "tactic.aimedFor" : "tactic.aimedAt", { what: aim.name }),
      prospect.odds && (prospect.isOfDifficulty ? t("way.oddsOfDifficulty") : oddsNote),
      way?.hasMishap && riskLine(prospect.odds),
    ];
    return tracker.button({
      ...prospect,
      label: tracker.say(move.label),
      check: way && tracker.say(way.check),
      hint,
      icon,
      detail: details.filter(Boolean).join("\n"),
      explanation: isExplained ? (!idle && prospect.blocked) || hint : undefined,
      bare: minor && !isExplained,
      key: `${idOfMove(move)}-${id}`,
      forward: command,
    });
  });
  const choices = tracker.button({
    label: isExplained ? t("action.choices") : t("action.choicesFor", { name }),
    hint: t("action.choicesHint"),
    icon: "sliders",
    bare: !isExplained,
    blocked: isGM ? undefined : idle,
    key: `choices-${id}`,
    press: () => ui.askHowToAct(tracker, runner),
  });
  return barPiece({
    id,
    name,
    size: sizeLabel(runner.size),
    face: faceOf(perspective.identify(id)),
    classes: classes(
      "ct-bar",
      `ct-${side}`,
      isExplained && "ct-explained",
      moves.some(({ move }) => move.way) && "ct-has-ways",
    ),
    moves: buttons,
    beside: bar.beside,
    extras: [
      bar.extras,
      !isGM && [secondThoughts(tracker, id), handButton(tracker, runner, !isExplained)],
      moves.length > 0 && choices,
    ],
  });
}

export function isYourMove(tracker: Tracker): boolean {
  const { view, isGM, procedure } = tracker;
  if (isGM || view.status !== "running") return false;
  const asked = view.runners.filter(({ id }) => view.checks.some(({ runner }) => runner === id));
  return [...asked, ...uiOf(procedure).awaited(tracker)].some(({ mine }) => mine);
}

/** Those who have a row of buttons. A player who has been asked for a roll sees only that. */
export function runnersWithBars(tracker: Tracker): RunnerView[] {
  const { view, isGM, procedure } = tracker;
  if (view.status !== "running") return [];
  const isAsked = ({ id }: RunnerView): boolean =>
    !isGM && view.checks.some(({ runner, slot }) => runner === id && slot !== "against");
  return uiOf(procedure)
    .playing(tracker)
    .filter((runner) => runner.mine && isInChase(runner) && !isAsked(runner));
}

/** A player with several runners sees one at a time: the one that they have picked, until it has acted, or else the next to act. */
export function barsForPlayer(tracker: Tracker, runners: RunnerView[], isSlim: boolean): Piece[] {
  const { procedure, local, stored } = tracker;
  const awaited = uiOf(procedure).awaited(tracker);
  const waiting = runners.filter((runner) => awaited.includes(runner));
  const picked = runners.find(({ id }) => id === local.playing?.runner);
  const stands =
    picked && (waiting.includes(picked) || waiting.length === 0 || local.playing?.at === stored.timeline.last);
  const shown = stands ? picked : (waiting[0] ?? runners[0]);
  const switchTo = (runner: RunnerView): Piece =>
    tracker.button({
      label: runner.name,
      hint: waiting.includes(runner) ? t("status.yours") : undefined,
      icon: waiting.includes(runner) ? "person-running" : undefined,
      pressed: runner === shown,
      key: `play-${runner.id}`,
      press: () => tracker.change({ playing: { runner: runner.id, at: stored.timeline.last } }),
    });
  return piecesIn([
    runners.length > 1 && switcherPiece({ label: t("runner.yours"), runners: runners.map(switchTo) }),
    shown && barOf(tracker, shown, !isSlim),
  ]);
}

/** Players who are present press their own buttons, so theirs are folded away until the GM asks for them. */
export function barsForGm(tracker: Tracker, runners: RunnerView[]): Pieces {
  const { local } = tracker;
  const isPresent = (runner: RunnerView): boolean => isAttended(tracker, runner);
  const [played, unplayed] = [runners.filter(isPresent), runners.filter((runner) => !isPresent(runner))];
  const bars = (some: RunnerView[]): Piece[] => some.map((runner) => barOf(tracker, runner, false));
  const isUnfolded = local.actsForPlayers ?? false;
  return [
    bars(unplayed),
    played.length > 0 &&
      tracker.button({
        ...explained("flow.forPlayers"),
        icon: isUnfolded ? "chevron-down" : "chevron-right",
        pressed: isUnfolded,
        key: "for-players",
        press: () => tracker.change({ actsForPlayers: !isUnfolded }),
      }),
    isUnfolded && bars(played),
  ];
}
