import { findAmendable } from "../../rules/amend";
import { isInChase } from "../../rules/chase";
import type { RunnerView } from "../../rules/view";
import type { Desk } from "./desk";
import { offersTo } from "./tactics";

/** A player always sees their own. The GM sees the side that is up, all turn long, so that rows stay where they are. */
function playing({ view }: Desk): RunnerView[] {
  const always = !game.user.isGM;
  if (view.rules === "clock") {
    const mayContest = (side: string): boolean => view.deeds.some((deed) => deed.side !== side);
    return view.runners.filter(
      ({ actions, side, held }) => actions > 0 && (always || side === view.turn || (held > 0 && mayContest(side))),
    );
  }
  const up = view.runners.find(({ awaited }) => awaited)?.side;
  return view.runners.filter(({ side }) => always || side === up);
}

/** What can still be done about a runner's last roll: a fate point (R6), or setting its result aside (C21). */
export function secondThoughts({ stored, chase, sight }: Desk, by: string | undefined): object | undefined {
  const found = by === undefined ? undefined : findAmendable(stored.timeline, by);
  if (!found) return undefined;
  const { fact, outcome } = found;
  const fate = chase.dice.profile === "osr" && !chase.dice.typed && !outcome.fumble && sight.sees(outcome);
  return { by, fate, total: outcome.total, aside: fact.is === "acted" && fact.band && fact.tactic !== "run" };
}

export function actionBars(desk: Desk): object[] {
  // A player who has been asked for a roll sees only that.
  const isAsked = ({ id }: RunnerView): boolean =>
    !game.user.isGM && desk.view.checks.some(({ runner, slot }) => runner === id && slot !== "against");
  return playing(desk)
    .filter((runner) => runner.mine && isInChase(runner) && !isAsked(runner))
    .map((runner) => {
      const offers = offersTo(desk, runner);
      const idle = offers.every(({ blocked }) => blocked) && offers[0]?.blocked;
      return { ...runner, offers, idle, last: !game.user.isGM && secondThoughts(desk, runner.id) };
    });
}
