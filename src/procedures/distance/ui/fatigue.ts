import { named } from "../../../basics/phrase";
import { t } from "../../../foundry/i18n";
import { appliedOn, type Account } from "../../../foundry/ledger/accounts";
import { applyHarm, dueOn, giveBackHarm, harmAccounts } from "../../../ui/gm/harm";
import { layout, type Piece, type Pieces } from "../../../ui/parts/layout";
import { notice } from "../../../ui/parts/notice";
import type { GmTracker } from "../../../ui/tracker/tracker";
import type { DistanceTypes } from "../rules";
import { FATIGUE_ICON, type DistanceTracker } from "./turn";

// Putting the fatigue of a chase on its actors' health, and giving it back.

const listPiece = layout<{ rows: Piece[] }>("distance/fatigue");

interface FatigueAccount {
  runner: string;
  /** Null for a viewer who could not see all of it rolled. */
  fatigue: number | null;
  /** How much of it has yet to reach the actor's health, and how much has. */
  due: number;
  applied: number;
  /** It has been removed from the chase. */
  gone: boolean;
  accounts: Account[];
}

/** Each runner's fatigue, and how much of it is on its actor's health. It is applied to every member of a group. */
function accountsOf(tracker: DistanceTracker): FatigueAccount[] {
  const { gm, own, view } = tracker;
  const [fatigues, all] = [own.fatigue(), gm ? harmAccounts(gm, "fatigue") : []];
  // Someone whose joining was undone may still have some applied.
  return [...new Set([...fatigues.keys(), ...all.map(({ cost }) => cost.runner)])].map((runner) => {
    const accounts = all.filter(({ cost }) => cost.runner === runner);
    return {
      runner,
      accounts,
      fatigue: fatigues.has(runner) ? (fatigues.get(runner) ?? null) : 0,
      due: Math.max(0, ...accounts.map((account) => (gm ? dueOn(gm, account) : 0))),
      applied: Math.max(0, ...accounts.map(appliedOn)),
      gone: !view.runners.some(({ id }) => id === runner),
    };
  });
}

/** The button that was pressed keeps its place and the focus, so that a second press can do no harm. */
function buttonsOf(tracker: GmTracker, { runner, due, applied, accounts }: FatigueAccount): Pieces {
  const toApply = { label: t("fatigue.apply", { fatigue: due }), icon: "heart-crack" };
  const done = { label: t("fatigue.applied", { fatigue: applied }), icon: "check", blocked: t("fatigue.appliedHint") };
  const taking = due > 0 ? toApply : applied > 0 && done;
  return [
    applied > 0 &&
      tracker.button({
        label: t("fatigue.takeBack", { fatigue: applied }),
        icon: "heart",
        key: `mend-${runner}`,
        press: () => giveBackHarm(tracker.id, accounts),
      }),
    taking && tracker.button({ ...taking, key: `bear-${runner}`, press: () => applyHarm(tracker, accounts) }),
  ];
}

function rowOf(tracker: DistanceTracker, account: FatigueAccount): Piece {
  const text = tracker.t("fatigue.taken", { name: named(account.runner), fatigue: account.fatigue ?? "" });
  return notice({ icon: FATIGUE_ICON, tone: "quiet", text, buttons: tracker.gm && buttonsOf(tracker.gm, account) });
}

export function fatigueButtonsFor(tracker: GmTracker<DistanceTypes>, id: string): Pieces {
  return accountsOf(tracker).flatMap((account) => (account.runner === id ? buttonsOf(tracker, account) : []));
}

/** For those who are no longer in the list of runners, and so have no menu of their own. */
export function fatigueOfThoseGone(tracker: DistanceTracker): Pieces {
  const rows = accountsOf(tracker).filter(({ gone, due, applied }) => gone && due + applied > 0);
  return rows.length > 0 && listPiece({ rows: rows.map((account) => rowOf(tracker, account)) });
}

/** A player is told only of their own. */
export function fatigueAtEnd(tracker: DistanceTracker): Piece {
  const isOwn = (runner: string): boolean =>
    tracker.isGM || tracker.view.runners.some(({ id, mine }) => mine && id === runner);
  const rows = accountsOf(tracker).filter(
    ({ runner, fatigue, applied }) => isOwn(runner) && (fatigue ?? 0) + applied > 0,
  );
  return listPiece({ rows: rows.map((account) => rowOf(tracker, account)) });
}
