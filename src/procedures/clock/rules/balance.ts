import { best, bySide, other, SIDES, sum, type Side } from "../../../basics/fields";
import { LIMITS } from "../../../basics/limits";
import { conveyanceKindOf, seatOf } from "../../../engine/runners/crews";
import { kinOf, merge } from "../../../engine/runners/groups";
import type { RunnersInPlay } from "../../../engine/runners/modes";
import { isMasked, isNpc, type Lookups } from "../../../engine/runners/runner";
import { ownActions } from "./actions";
import type { ClockOptions, JoiningRunner } from "./facts";

/** The ways to give both sides as many actions (C17). `npcs` merges NPCs or gives them actions, whichever evens the sides. */
export const BALANCES = ["npcs", "group", "scene", "fill", "none"] as const;
export type Balance = (typeof BALANCES)[number];

interface Contestants extends RunnersInPlay {
  runners: JoiningRunner[];
}

function total(company: Contestants, side: Side): number {
  return sum(company.runners.map((runner) => (runner.side === side ? ownActions(company, runner) : 0)));
}

/** Like goes with like, and small groups first. A masked runner never joins an unmasked one. */
function mergeOnce(runners: JoiningRunner[], candidates: JoiningRunner[], lookups: Lookups): JoiningRunner[] | null {
  const described = candidates.map((runner) => ({ runner, kin: kinOf(runner), masked: isMasked(runner, lookups) }));
  // The two smallest of a kind are its best pair, so the other pairs need not be tried.
  const bySize = described.toSorted((a, b) => (a.runner.size ?? 1) - (b.runner.size ?? 1));
  const pairs = [true, false].flatMap((alike) =>
    bySize.flatMap((first, place) => {
      const fits = ({ kin, masked }: typeof first, at: number): boolean =>
        at > place && masked === first.masked && (!alike || kin === first.kin);
      const second = bySize.find(fits);
      if (!second) return [];
      const [lead, next] = described.indexOf(first) < described.indexOf(second) ? [first, second] : [second, first];
      return [{ lead: lead.runner, next: next.runner, alike }];
    }),
  );
  const pair = best(
    pairs,
    ({ lead, next, alike }) => (alike ? LIMITS.runners : 0) - (lead.size ?? 1) - (next.size ?? 1),
  );
  if (!pair) return null;
  return runners
    .filter((runner) => runner !== pair.next)
    .map((runner) => (runner === pair.lead ? merge(runner, pair.next) : runner));
}

function grantOnce(runners: JoiningRunner[], candidates: JoiningRunner[]): JoiningRunner[] | null {
  const lucky = best(
    candidates.filter(({ actions }) => actions < LIMITS.actions),
    ({ actions }) => -actions,
  );
  return lucky
    ? runners.map((runner) => (runner === lucky ? { ...runner, actions: runner.actions + 1 } : runner))
    : null;
}

/** Changes only NPCs, and none whose actions the GM has set (`fixed`). A side without players gives way first. */
function evenNpcs({ runners: start, asPrinted }: Contestants, fixed: string[], lookups: Lookups): JoiningRunner[] {
  const hasPlayers = bySide((side) => start.some((runner) => runner.side === side && !isNpc(runner, lookups)));
  let runners = start;
  for (;;) {
    const [now, company] = [runners, { runners, asPrinted }];
    const larger = largerSide(company);
    if (!larger) return runners;
    const free = (side: Side): JoiningRunner[] =>
      now.filter(
        (runner) =>
          runner.side === side &&
          ownActions(company, runner) > 0 &&
          isNpc(runner, lookups) &&
          !fixed.includes(runner.id),
      );
    const grant = (): JoiningRunner[] | null => grantOnce(now, free(other(larger)));
    const shrink = (): JoiningRunner[] | null =>
      mergeOnce(
        now,
        free(larger).filter((runner) => runner.actions === 1 && !seatOf(now, runner) && !conveyanceKindOf(runner)),
        lookups,
      );
    const next = hasPlayers[other(larger)] ? (shrink() ?? grant()) : (grant() ?? shrink());
    if (!next) return runners;
    runners = next;
  }
}

function largerSide(company: Contestants): Side | undefined {
  return SIDES.find((side) => total(company, side) > total(company, other(side)) && total(company, other(side)) > 0);
}

/** The options that a way of evening the sides comes to. */
export function optionsFor(
  runners: JoiningRunner[],
  way: Balance,
  asPrinted = false,
): Pick<ClockOptions, "asOne" | "fill"> {
  const sharing = way === "group" || way === "scene" ? way : null;
  // Acting as one leaves a side one action, so the other side needs it too unless it has only one.
  return { asOne: bySide((side) => (total({ runners, asPrinted }, side) > 1 ? sharing : null)), fill: way === "fill" };
}

export function balanceSides(
  runners: JoiningRunner[],
  way: Balance,
  fixed: string[],
  lookups: Lookups,
  asPrinted = false,
): JoiningRunner[] {
  return way === "npcs" ? evenNpcs({ runners, asPrinted }, fixed, lookups) : runners;
}
