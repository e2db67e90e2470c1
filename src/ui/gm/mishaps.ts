import { named, phrase, type Part } from "../../basics/phrase";
import { keyOfMishap, recentMishaps } from "../../engine/log/costs";
import { getRunner } from "../../engine/state/chase";
import { findCondition } from "../../foundry/actors/conditions";
import { saySentences, t } from "../../foundry/i18n";
import { appliedOn, conditionsLeft, isOff, type Account } from "../../foundry/ledger/accounts";
import { levelRuleFor } from "../../foundry/ledger/pending-writes";
import { stepsBackThroughSplits } from "../../foundry/storage/family";
import { orderHarm } from "../../foundry/transport/send";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { harmWords } from "../parts/obstacle-words";
import type { GmTracker } from "../tracker/tracker";
import { applyHarm, canApply, dueOn, giveBackHarm, harmAccounts, healthButton } from "./harm";

// The GM's buttons that put mishaps on actors, and give them back (O5).

const MOST_IN_VIEW = 3;

/** One mishap: its damage and its condition, on each actor that it is for. It applies to every member of a group. */
interface MishapRow {
  key: string;
  runner: string;
  accounts: Account[];
  due: Account[];
  applied: Account[];
  /** It is of this phase or the last. */
  isRecent: boolean;
  /** Its step has been undone or changed, and yet it is still applied to an actor. */
  isLeftOver: boolean;
}

function rowsOf(tracker: GmTracker): MishapRow[] {
  const all = harmAccounts(tracker, "damage", "condition");
  if (all.length === 0) return [];
  const recent = recentMishaps(stepsBackThroughSplits(tracker.stored));
  const isListed = (account: Account): boolean =>
    appliedOn(account) > 0 ||
    (account.cost.amount > 0 && (account.cost.kind === "damage" || recent.has(account.cost.key)));
  const listed = all.filter(isListed);
  // A split chase numbers its mishaps anew, and those that its runners brought along come first.
  const own = tracker.chase.mishaps.map(keyOfMishap);
  const placeOf = ({ cost }: Account): number => own.indexOf(cost.key);
  const keyOf = ({ chase, cost }: Account): string => `${cost.key} ${chase}`;
  const keys = new Set(listed.toSorted((a, b) => placeOf(a) - placeOf(b)).map(keyOf));
  return [...keys].flatMap((key) => {
    const accounts = listed.filter((account) => keyOf(account) === key);
    const due = accounts.filter((one) => dueOn(tracker, one) > 0);
    const applied = accounts.filter((one) => appliedOn(one) > 0);
    const isRecent = accounts.some(({ cost }) => recent.has(cost.key));
    const isLeftOver = accounts.every(({ cost }) => cost.amount === 0);
    const runner = accounts[0]?.cost.runner;
    return runner && due.length + applied.length > 0
      ? { key, runner, accounts, due, applied, isRecent, isLeftOver }
      : [];
  });
}

function harmOf({ accounts }: MishapRow): Part[] {
  const [damage, condition] = ["damage", "condition"].map((kind) => accounts.find(({ cost }) => cost.kind === kind));
  const amountOf = ({ cost, line }: Account): number => cost.amount || (line?.amount ?? 0);
  const known = condition?.cost.condition && findCondition(condition.cost.condition);
  const level = known && levelRuleFor(known.id) ? amountOf(condition) : 1;
  return harmWords({
    damage: damage && String(amountOf(damage)),
    damageParts: damage?.cost.parts?.map(({ amount, type }) => ({ dice: String(amount), type })),
    condition: condition?.cost.condition,
    level: level === 1 ? undefined : level,
  });
}

/** Where what an actor got, or would get, is not what the mishap says. */
function remarkOn(tracker: GmTracker, account: Account): Part | undefined {
  const { cost, line } = account;
  const condition = harmWords({ condition: cost.condition });
  if (isOff(account)) return phrase("mishap.takenOff", { condition });
  if (line?.dealt !== undefined && line.amount > 0)
    return line.dealt === line.amount ? undefined : phrase("mishap.dealt", { damage: line.dealt });
  if (appliedOn(account) > 0 || canApply(tracker, account)) return undefined;
  if (cost.kind === "damage") return phrase("mishap.noHealth");
  return phrase(cost.condition && findCondition(cost.condition) ? "mishap.immune" : "mishap.noSuchCondition", {
    condition,
  });
}

/** The button that was pressed keeps its place, so that a second press can do no harm. */
function mishapRow(tracker: GmTracker, row: MishapRow): Piece {
  const { key, runner, accounts, due, applied, isLeftOver } = row;
  const remarks = accounts.map((account) => tracker.say(remarkOn(tracker, account) ?? ""));
  const afterword = saySentences([...new Set(remarks)]);
  const stillOn = applied.filter((account) => !isOff(account));
  const applying =
    due.length > 0
      ? { label: t("mishap.apply"), icon: "heart-crack" }
      : { label: t("mishap.applied"), icon: "check", blocked: t("mishap.appliedHint") };
  return notice({
    icon: "burst",
    tone: "quiet",
    text: tracker.t(isLeftOver ? "mishap.lapsed" : "mishap.of", { name: named(runner), harm: harmOf(row) }),
    afterword: afterword && t("mishap.remark", { remark: afterword }),
    buttons: [
      stillOn.length > 0 &&
        tracker.button({
          label: t("mishap.giveBack"),
          icon: "heart",
          key: `unharm-${key}`,
          press: () => giveBackHarm(tracker.stored.id, stillOn),
        }),
      !isLeftOver && tracker.button({ ...applying, key: `harm-${key}`, press: () => applyHarm(tracker, due) }),
    ],
  });
}

const listPiece = layout<{ label: string; rows: Piece[]; button: Piece | false }>("tracker/mishaps");

/** It is only wanted where one row's own button would not do. `shown` are those that have a row. */
function applyAllButton(tracker: GmTracker, rows: MishapRow[], shown = rows): Piece | false {
  const waiting = rows.filter(({ due }) => due.length > 0);
  const allDue = waiting.flatMap(({ due }) => due);
  return (
    (waiting.length > 1 || waiting.some((row) => !shown.includes(row))) &&
    tracker.button({
      label: t("mishap.applyAll", { number: waiting.length }),
      icon: "heart-crack",
      key: "harm-all",
      press: () => applyHarm(tracker, allDue),
    })
  );
}

function mishapList(tracker: GmTracker, rows: MishapRow[], button: Piece | false): Pieces {
  return (
    rows.length > 0 && listPiece({ label: t("mishap.title"), rows: rows.map((row) => mishapRow(tracker, row)), button })
  );
}

/** Mishaps stay in view until the phase after theirs has ended, and their damage in a runner's menu for good. */
export function mishapNotices(tracker: GmTracker): Pieces {
  const rows = tracker.chase.status === "running" ? rowsOf(tracker) : [];
  const current = rows.filter(({ isRecent, isLeftOver }) => isRecent || isLeftOver);
  const leftOver = current.filter(({ isLeftOver }) => isLeftOver);
  const shown = [...new Set([...leftOver, ...current.slice(-MOST_IN_VIEW)])];
  return mishapList(tracker, shown, applyAllButton(tracker, current, shown));
}

export function mishapsOfRunner(tracker: GmTracker, id: string): Pieces {
  const rows = rowsOf(tracker).filter(({ runner }) => runner === id);
  return [
    healthButton(tracker, getRunner(tracker.chase, id)),
    mishapList(tracker, rows, applyAllButton(tracker, rows)),
  ];
}

export function takeOffButton(tracker: GmTracker): Piece | undefined {
  const left = conditionsLeft(tracker.stored);
  if (left.length === 0) return undefined;
  const lines = left.map(({ cost: { runner, condition } }) =>
    tracker.t("mishap.of", { name: named(runner), harm: harmWords({ condition }) }),
  );
  return tracker.button({
    label: t("mishap.takeOff"),
    hint: [...new Set(lines)].join("\n"),
    icon: "broom",
    key: "end-conditions",
    press: () => orderHarm(tracker.stored.id, { do: "endConditions" }),
  });
}

export function mishapsAtEnd(tracker: GmTracker): Pieces {
  return mishapList(tracker, rowsOf(tracker), false);
}

export function applyAllAtEnd(tracker: GmTracker): Pieces {
  return applyAllButton(tracker, rowsOf(tracker));
}
