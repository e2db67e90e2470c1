import { best, bySide, other, SIDES } from "../../../basics/fields";
import { LIMITS } from "../../../basics/limits";
import { conveyanceKindOf, seatOf } from "../../../engine/runners/crews";
import { kinOf, merge } from "../../../engine/runners/groups";
import { isMasked, isNpc, type Lookups } from "../../../engine/runners/runner";
import { ownActions, totalActions } from "./actions";
import type { ClockOptions, JoiningRunner } from "./facts";

/** The ways to give both sides as many actions (C17). `npcs` merges NPCs or gives them actions, whichever evens the sides. */
export const BALANCES = ["npcs", "group", "scene", "fill", "none"] as const;
export type Balance = (typeof BALANCES)[number];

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
  const belowLimit = candidates.filter(({ actions }) => actions < LIMITS.actions);
  const fewest = best(belowLimit, ({ actions }) => -actions);
  if (!fewest) return null;
  return runners.map((runner) => (runner === fewest ? { ...runner, actions: runner.actions + 1 } : runner));
}

/** One step towards even sides, or null if there is none. A side without players gives way first. */
function balanceOnce(
  runners: JoiningRunner[],
  fixed: string[],
  lookups: Lookups,
  asPrinted: boolean,
): JoiningRunner[] | null {
  const lineup = { runners, asPrinted };
  const totals = bySide((side) => totalActions(lineup, side, runners));
  const smaller = SIDES.find((side) => totals[side] > 0 && totals[side] < totals[other(side)]);
  if (!smaller) return null;
  const npcs = runners.filter((one) => ownActions(lineup, one) > 0 && isNpc(one, lookups) && !fixed.includes(one.id));
  const canMerge = (runner: JoiningRunner): boolean =>
    runner.side !== smaller && runner.actions === 1 && !seatOf(runners, runner) && !conveyanceKindOf(runner);
  const outnumbered = npcs.filter(({ side }) => side === smaller);
  const grant = (): JoiningRunner[] | null => grantOnce(runners, outnumbered);
  const shrink = (): JoiningRunner[] | null => mergeOnce(runners, npcs.filter(canMerge), lookups);
  const hasPlayers = runners.some((runner) => runner.side === smaller && !isNpc(runner, lookups));
  return hasPlayers ? (shrink() ?? grant()) : (grant() ?? shrink());
}

/** The options that a way of balancing the sides comes to. */
export function optionsFor(
  runners: JoiningRunner[],
  way: Balance,
  asPrinted = false,
): Pick<ClockOptions, "asOne" | "fill"> {
  const sharing = way === "group" || way === "scene" ? way : null;
  // Acting as one leaves a side one action, so the other side needs it too unless it has only one.
  const asOne = bySide((side) => (totalActions({ runners, asPrinted }, side, runners) > 1 ? sharing : null));
  return { asOne, fill: way === "fill" };
}

/** Changes only NPCs, and none whose actions the GM has set (`fixed`). */
export function balanceSides(
  runners: JoiningRunner[],
  way: Balance,
  fixed: string[],
  lookups: Lookups,
  asPrinted = false,
): JoiningRunner[] {
  const next = way === "npcs" && balanceOnce(runners, fixed, lookups, asPrinted);
  return next ? balanceSides(next, way, fixed, lookups, asPrinted) : runners;
}
