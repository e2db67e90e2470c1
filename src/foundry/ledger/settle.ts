import * as v from "valibot";
import { isAutomatic, isSameCost } from "../../engine/log/costs";
import { chaseOf } from "../../engine/log/timeline";
import { actorsOf } from "../actors/standing";
import { everyRunnerOf } from "../storage/family";
import { findOwnChase } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { accountsOf, conditionsLeft, endedTooSoon, inheritedBy, settlementOf, type Account } from "./accounts";
import type { Posting } from "./posting";
import { isOutOfDate, postTo } from "./writing";

// What the writer does to a chase's actors: by itself as steps come and go, and when a GM asks.

/** Posts the accounts that `select` gives. They are selected again in each actor's turn. */
async function post(
  stored: StoredChase,
  select: (stored: StoredChase) => Account[],
  change?: (posting: Posting, account: Account, stored: StoredChase) => void,
): Promise<void> {
  const { dice } = chaseOf(stored.timeline);
  const unfinished = everyRunnerOf(stored)
    .flatMap(actorsOf)
    .filter((actor) => isOutOfDate(actor, dice));
  const turns = [...new Set([...select(stored).map(({ actor }) => actor), ...unfinished])].map((actor) =>
    postTo(actor, dice, (posting) => {
      const now = findOwnChase(stored.id);
      if (!now) return;
      for (const account of select(now)) if (account.actor === actor) change?.(posting, account, now);
    }),
  );
  // One actor's failure is only told once the others are done.
  await Promise.allSettled(turns);
  await Promise.all(turns);
}

/** What is given back goes first, the latest first, so that health which stopped at 0 comes out right. */
function unsettledIn(stored: StoredChase): Account[] {
  const accounts = accountsOf(stored);
  const changeOf = (account: Account): number => settlementOf(stored, account).amount - (account.line?.amount ?? 0);
  return [...accounts.filter((one) => changeOf(one) < 0).reverse(), ...accounts.filter((one) => changeOf(one) > 0)];
}

/** Brings a chase's actors into line with the steps that stand. */
export async function settle(stored: StoredChase): Promise<void> {
  await post(stored, unsettledIn, (posting, account, now) => {
    const { amount, undone } = settlementOf(now, account);
    posting.setApplied(account.chase, account.cost, amount, undone);
  });
  await post(stored, endedTooSoon, (posting, { chase, cost }) => posting.setApplied(chase, cost, 0));
}

/** Only finishes what a writer had begun, and notes the conditions that have been cured. */
export async function finishPosting(stored: StoredChase): Promise<void> {
  await post(stored, () => []);
}

/** What a GM asks of the ledger. Asking twice does no more than asking once. */
export const HarmOrder = v.variant("do", [
  v.object({
    do: v.picklist(["apply", "giveBack"]),
    costs: v.array(v.object({ chase: v.string(), runner: v.string(), kind: v.string(), key: v.string() })),
  }),
  v.object({ do: v.literal("endConditions") }),
]);
export type HarmOrder = v.InferOutput<typeof HarmOrder>;

export async function carryOutOrder(stored: StoredChase, order: HarmOrder): Promise<void> {
  if (order.do === "endConditions") {
    await post(stored, conditionsLeft, (posting, { chase, cost }) => posting.endCondition(chase, cost));
    return;
  }
  const isApplying = order.do === "apply";
  const isOrdered = ({ chase, cost }: Account): boolean =>
    !isAutomatic(cost) && order.costs.some((one) => one.chase === chase && isSameCost(one, cost));
  const select = (now: StoredChase): Account[] => {
    const accounts = [...accountsOf(now), ...inheritedBy(now)].filter(isOrdered);
    return isApplying ? accounts : accounts.reverse();
  };
  await post(stored, select, (posting, { chase, cost, line }) =>
    posting.setApplied(chase, cost, isApplying ? Math.max(cost.amount, line?.amount ?? 0) : 0),
  );
}
