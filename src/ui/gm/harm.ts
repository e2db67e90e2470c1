import type { Cost } from "../../engine/log/costs";
import type { Runner } from "../../engine/runners/runner";
import { declaredPaths, healthAnswers, healthPathsOf } from "../../foundry/actors/health";
import { actorsOf } from "../../foundry/actors/standing";
import { t } from "../../foundry/i18n";
import { accountsHere, appliedOn, type Account } from "../../foundry/ledger/accounts";
import type { LedgerLine } from "../../foundry/ledger/lines";
import { statusFor } from "../../foundry/ledger/posting";
import { orderHarm } from "../../foundry/transport/send";
import type { Pieces } from "../parts/layout";
import type { GmTracker } from "../tracker/tracker";
import { gmDialogs } from "./dialogs";

// What the GM's buttons share that put harm on actors.

/** A repaint asks once for each runner. */
const known = new WeakMap<GmTracker, Account[]>();

export function harmAccounts(tracker: GmTracker, ...kinds: Cost["kind"][]): Account[] {
  const accounts = known.get(tracker) ?? accountsHere(tracker.stored);
  known.set(tracker, accounts);
  return accounts.filter(({ cost }) => kinds.includes(cost.kind));
}

/** An actor whose health is not known yet may well have some. */
export function canApply({ chase }: GmTracker, { actor, cost }: Account): boolean {
  return cost.kind === "condition" ? !!statusFor(actor, cost) : healthPathsOf(actor, chase.dice) !== null;
}

export function dueOn(tracker: GmTracker, account: Account): number {
  return canApply(tracker, account) ? Math.max(0, account.cost.amount - appliedOn(account)) : 0;
}

function keysOf(accounts: Account[]): Pick<LedgerLine, "chase" | "runner" | "kind" | "key">[] {
  return accounts.map(({ chase, cost: { runner, kind, key } }) => ({ chase, runner, kind, key }));
}

/** Where nothing declares an actor's health, the GM is first asked. */
export async function applyHarm(tracker: GmTracker, accounts: Account[]): Promise<void> {
  const { chase, stored } = tracker;
  const unknown = accounts.find(
    ({ actor, cost }) => cost.kind !== "condition" && healthPathsOf(actor, chase.dice) === undefined,
  );
  if (unknown) await (await gmDialogs()).askAboutHealth(unknown.actor, chase.dice, () => applyHarm(tracker, accounts));
  else await orderHarm(stored.id, { do: "apply", costs: keysOf(accounts) });
}

export async function giveBackHarm(chaseId: string, accounts: Account[]): Promise<void> {
  await orderHarm(chaseId, { do: "giveBack", costs: keysOf(accounts) });
}

/** Lets the GM change an answer that applies to this runner. */
export function healthButton(tracker: GmTracker, runner: Runner): Pieces {
  const { dice } = tracker.chase;
  const [actor] = actorsOf(runner);
  if (!actor || declaredPaths(dice) || Object.keys(healthAnswers()).length === 0) return undefined;
  return tracker.button({
    label: t("health.title"),
    icon: "heart-pulse",
    press: async () => (await gmDialogs()).askAboutHealth(actor, dice),
  });
}
