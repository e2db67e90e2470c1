import type { Options } from "../commands";
import { best, bySide, other, SIDES, sum, type BySide, type Side } from "../fields";
import { LIMITS } from "../limits";
import { kinOf } from "../names";
import { isMasked, isNpc, tokensOf, type Lookups, type Runner } from "../runner";

/** The ways of C17. `npcs` merges NPCs or gives them actions, whichever evens the sides. */
export const BALANCES = ["npcs", "group", "scene", "fill", "none"] as const;
export type Balance = (typeof BALANCES)[number];

/** Several runners as one, with the first one's numbers. */
export function merge(lead: Runner, ...others: Runner[]): Runner {
  const members = [...(lead.members ?? []), ...others.flatMap(tokensOf)];
  return { ...lead, name: kinOf(lead), size: sum([lead, ...others].map(({ size = 1 }) => size)), members };
}

function total(runners: Runner[], side: Side): number {
  return sum(runners.filter((runner) => runner.side === side).map(({ actions }) => actions));
}

/** Like goes with like, and small groups first. A masked runner never joins an unmasked one. */
function mergeOnce(runners: Runner[], candidates: Runner[], lookups: Lookups): Runner[] | null {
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

function grantOnce(runners: Runner[], candidates: Runner[]): Runner[] | null {
  const lucky = best(
    candidates.filter(({ actions }) => actions < LIMITS.actions),
    ({ actions }) => -actions,
  );
  return lucky
    ? runners.map((runner) => (runner === lucky ? { ...runner, actions: runner.actions + 1 } : runner))
    : null;
}

/** Changes only NPCs, and none whose actions the GM has set (`fixed`). A side without players gives way first. */
function evenNpcs(start: Runner[], fixed: string[], lookups: Lookups): Runner[] {
  const hasPlayers = bySide((side) => start.some((runner) => runner.side === side && !isNpc(runner, lookups)));
  let runners = start;
  for (;;) {
    const larger = largerSide(runners);
    if (!larger) return runners;
    const now = runners;
    const free = (side: Side): Runner[] =>
      now.filter(
        (runner) => runner.side === side && runner.actions > 0 && isNpc(runner, lookups) && !fixed.includes(runner.id),
      );
    const grant = (): Runner[] | null => grantOnce(now, free(other(larger)));
    const shrink = (): Runner[] | null =>
      mergeOnce(
        now,
        free(larger).filter(({ actions }) => actions === 1),
        lookups,
      );
    const next = hasPlayers[other(larger)] ? (shrink() ?? grant()) : (grant() ?? shrink());
    if (!next) return runners;
    runners = next;
  }
}

function largerSide(runners: Runner[]): Side | undefined {
  return SIDES.find((side) => total(runners, side) > total(runners, other(side)) && total(runners, other(side)) > 0);
}

export function evenOut(
  runners: Runner[],
  way: Balance,
  fixed: string[],
  lookups: Lookups,
): { runners: Runner[] } & Pick<Options, "asOne" | "fill"> {
  const sharing = way === "group" || way === "scene" ? way : null;
  // Acting as one leaves a side one action, so the other side needs it too unless it has only one.
  const asOne: BySide<Options["asOne"][Side]> = bySide((side) => (total(runners, side) > 1 ? sharing : null));
  return { runners: way === "npcs" ? evenNpcs(runners, fixed, lookups) : runners, asOne, fill: way === "fill" };
}
