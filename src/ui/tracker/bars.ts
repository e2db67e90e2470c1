import { phrase } from "../../basics/phrase";
import { markWords } from "../../dice/presets";
import type { Odds } from "../../engine/deciding/odds";
import type { Assessment } from "../../engine/queries/next-rolls";
import type { Command } from "../../engine/rules/command";
import type { Move } from "../../engine/rules/move";
import { isInChase } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { saySentences, t } from "../../foundry/i18n";
import { isAttended } from "../gm/override";
import { explained } from "../parts/controls";
import { faceOf, sizeLabel } from "../parts/face";
import { classes, layout, piecesIn, textsIn, type Piece, type Pieces } from "../parts/layout";
import { paragraph } from "../parts/notice";
import { besideCheck } from "../parts/obstacle-words";
import { confirming, headingOf } from "../parts/prompt";
import { uiOf } from "../procedure-ui";
import { askAboutAction } from "./prompts/action";
import { powersButton } from "./prompts/powers";
import { idOfMove } from "./prompts/rolling";
import { rollChangeButtons } from "./roll-changes";
import type { GmTracker, Tracker } from "./tracker";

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

/** A move that would gain nothing says so, and cannot be pressed. */
export function assessMove(
  tracker: Tracker,
  { command, futility }: Pick<Move, "futility"> & { command: Command },
): Assessment & { blocked?: string } {
  const assessment = tracker.query.assess(command);
  const objection = assessment.objection ?? futility;
  return objection ? { blocked: tracker.say(objection) } : assessment;
}

function riskLine(odds: Odds | null | undefined): string {
  const risk = odds && (odds.miss ?? 1 - odds.chance);
  return typeof risk === "number" ? t("way.risk", { chance: { chance: risk } }) : t("way.riskUnknown");
}

async function askForIdea(tracker: Tracker, by: string): Promise<void> {
  await tracker.ask({ ...headingOf("hand.label"), id: `hand ${by}` }, (prompt) => {
    const text = prompt.form.text("text", t("hand.idea"), { placeholder: t("common.optional") });
    const press = (): Promise<boolean> => prompt.submit({ do: "hand", by, text: text.read() });
    return {
      items: [paragraph(t("hand.intro")), text],
      buttons: prompt.button({ ...confirming("hand.raise"), icon: "hand-point-up", press }),
    };
  });
}

function handButton(tracker: Tracker, { id: by, hand }: RunnerView, bare: boolean): Piece {
  const looks = { icon: "hand-point-up", bare, key: `hand-${by}` };
  if (hand !== null)
    return tracker.button({ ...looks, label: t("hand.lower"), pressed: true, send: { do: "lower", by } });
  return tracker.button({ ...looks, ...explained("hand"), press: () => askForIdea(tracker, by) });
}

function barOf(tracker: Tracker, runner: RunnerView, isExplained: boolean): Piece {
  const { isGM } = tracker;
  const { id, name, side } = runner;
  const ui = uiOf(tracker);
  const bar = ui.barOf?.(tracker, runner, isExplained) ?? { moves: tracker.moves(id) };
  const moves = bar.moves.map((move) => ({ move, ...assessMove(tracker, move) }));
  // When nothing can be done, it is for one reason, which the status line gives.
  const idle = moves.every(({ blocked }) => blocked) ? moves[0]?.blocked : undefined;
  const buttons = moves.map(({ move, ...assessment }) => {
    const { icon, minor, oddsNote } = ui.looksOf?.(tracker, move) ?? { icon: "person-running" };
    const { way, aims, command } = move;
    const [aim] = aims;
    const mark = typeof way?.difficulty === "number" ? markWords(tracker.dice, way.difficulty) : undefined;
    const needs =
      mark !== undefined && phrase(assessment.isOfDifficulty ? "way.chanceOf" : "way.needs", { difficulty: mark });
    const hint = saySentences([needs, move.hint], tracker);
    const details = textsIn(
      aim && tracker.t(move.isHelp ? "tactic.aimedFor" : "tactic.aimedAt", { what: aim.name }),
      assessment.odds && (assessment.isOfDifficulty ? t("way.oddsOfDifficulty") : oddsNote),
      way?.hasMishap && riskLine(assessment.odds),
    );
    const [label, check] = [tracker.say(move.label), way && tracker.say(way.check)];
    return tracker.button({
      ...assessment,
      label: (check && besideCheck(label, check)) || label,
      check: label === check ? undefined : check,
      hint,
      icon,
      detail: details.join("\n"),
      explanation: isExplained ? (!idle && assessment.blocked) || hint : undefined,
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
    press: () => askAboutAction(tracker, runner),
  });
  const hasWays = bar.moves.some(({ way }) => way);
  return barPiece({
    id,
    name,
    size: sizeLabel(runner.size),
    face: faceOf(tracker.identify(id)),
    classes: classes("ct-bar", `ct-${side}`, isExplained && "ct-explained", hasWays && "ct-has-ways"),
    moves: buttons,
    beside: bar.beside,
    extras: [
      bar.extras,
      !isGM && [
        rollChangeButtons(tracker, id),
        powersButton(tracker, runner, { bare: !isExplained, blocked: idle }),
        isInChase(runner) && handButton(tracker, runner, !isExplained),
      ],
      moves.length > 0 && choices,
    ],
  });
}

/** Those who have a row of buttons. A player who has been asked for a roll sees only that. */
export function runnersWithBars(tracker: Tracker): RunnerView[] {
  const { view, isGM } = tracker;
  if (view.status !== "running") return [];
  const isAsked = ({ id }: RunnerView): boolean =>
    !isGM && view.checks.some(({ runner, slot }) => runner === id && slot !== "against");
  const { playing, awaited } = uiOf(tracker);
  const runners = playing?.(tracker) ?? (isGM ? awaited(tracker) : view.runners.filter(isInChase));
  return runners.filter((runner) => runner.mine && !isAsked(runner));
}

/** A player with several runners sees one at a time: the one that they have picked, until it has acted, or else the next to act. */
export function barsForPlayer(tracker: Tracker, runners: RunnerView[], isSlim: boolean): Piece[] {
  const { local, entry } = tracker;
  const awaited = uiOf(tracker).awaited(tracker);
  const waiting = runners.filter((runner) => awaited.includes(runner));
  const picked = runners.find(({ id }) => id === local.playing?.runner);
  const isStillPicked = picked && (waiting.includes(picked) || waiting.length === 0 || local.playing?.at === entry.id);
  const shown = isStillPicked ? picked : (waiting[0] ?? runners[0]);
  const switchTo = (runner: RunnerView): Piece =>
    tracker.button({
      label: runner.name,
      hint: waiting.includes(runner) ? t("status.yours") : undefined,
      icon: waiting.includes(runner) ? "person-running" : undefined,
      pressed: runner === shown,
      key: `play-${runner.id}`,
      press: () => tracker.change({ playing: { runner: runner.id, at: entry.id } }),
    });
  return piecesIn([
    runners.length > 1 && switcherPiece({ label: t("runner.yours"), runners: runners.map(switchTo) }),
    shown && barOf(tracker, shown, !isSlim),
  ]);
}

/** Players who are present press their own buttons, so theirs are folded away until the GM asks for them. */
export function barsForGm(tracker: GmTracker, runners: RunnerView[]): Pieces {
  const { local } = tracker;
  const played = runners.filter((runner) => isAttended(tracker, runner));
  const bars = (some: RunnerView[]): Piece[] => some.map((runner) => barOf(tracker, runner, false));
  const isUnfolded = local.actsForPlayers ?? false;
  return [
    bars(runners.filter((runner) => !played.includes(runner))),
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
