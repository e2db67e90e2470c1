import { markWords } from "../../dice/presets";
import type { Odds } from "../../engine/deciding/odds";
import type { Assessment } from "../../engine/queries/next-rolls";
import type { Command } from "../../engine/rules/command";
import type { Move } from "../../engine/rules/move";
import { saySentences, t } from "../../foundry/i18n";
import { textsIn, type Piece } from "../parts/layout";
import { besideCheck } from "../parts/obstacle-words";
import { uiOf } from "../procedure-ui";
import { idOfMove } from "./prompts/rolling";
import type { Tracker } from "./tracker";

// The button for one of a runner's moves.

/** A move that would gain nothing says so, and cannot be pressed. */
export function assessMove(
  tracker: Tracker,
  { command, futility }: Pick<Move, "futility"> & { command: Command },
): Assessment & { blocked?: string } {
  const assessment = tracker.query.assess(command);
  const objection = assessment.objection ?? futility;
  return objection ? { blocked: tracker.say(objection), lacksNumber: assessment.lacksNumber } : assessment;
}

function riskLine(odds: Odds | null | undefined): string {
  const risk = odds && (odds.miss ?? 1 - odds.chance);
  return typeof risk === "number" ? t("way.risk", { chance: { chance: risk } }) : t("way.riskUnknown");
}

/** What the chance beside it is the chance of. */
export function needsLine({ dice }: Tracker, { odds, needs }: Assessment, way?: Move["way"]): string | undefined {
  const total = needs ?? way?.difficulty;
  if (typeof total === "number") return t("way.needs", { difficulty: markWords(dice, total) });
  return odds ? t("way.needsRival") : undefined;
}

export function moveButton(
  tracker: Tracker,
  move: Move,
  assessment: Assessment & { blocked?: string },
  isExplained: boolean,
): Piece {
  const { icon, minor, isPassOrFail } = uiOf(tracker).looksOf?.(tracker, move) ?? { icon: "person-running" };
  const {
    way,
    aims: [aim],
    command,
  } = move;
  const { odds, blocked, average } = assessment;
  const needs = needsLine(tracker, assessment, way);
  const hint = saySentences([needs, move.hint], tracker);
  const details = textsIn(
    aim && tracker.t(move.isHelp ? "tactic.aimedFor" : "tactic.aimedAt", { what: aim.name }),
    way?.hasMishap && riskLine(odds),
  );
  const [label, check] = [tracker.say(move.label), way && tracker.say(way.check)];
  return tracker.button({
    label: (check && besideCheck(label, check)) || label,
    check: label === check ? undefined : check,
    odds: odds && isPassOrFail ? { ...odds, bands: undefined } : odds,
    blocked,
    average,
    hint,
    icon,
    detail: details.join("\n"),
    needs: isExplained || way || assessment.needs !== undefined ? needs : undefined,
    explanation: isExplained ? (blocked ?? tracker.say(move.hint)) : undefined,
    bare: minor && !isExplained,
    key: `${idOfMove(move)}-${command.by}`,
    forward: command,
  });
}
