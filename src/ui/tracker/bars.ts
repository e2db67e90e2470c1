import { isInChase } from "../../rules/chase";
import type { RunnerView } from "../../rules/view";
import type { Desk } from "./desk";
import { secondThoughts } from "./second-thoughts";
import { offersTo } from "./tactics";
import { mayContest } from "./waiting";

/** A player always sees their own. The GM sees the side that is up, all turn long, so that rows stay where they are. */
function playing({ view }: Desk): RunnerView[] {
  const always = !game.user.isGM;
  if (view.rules === "clock") {
    return view.runners.filter(
      (runner) => runner.actions > 0 && (always || runner.side === view.turn || mayContest(view, runner)),
    );
  }
  const up = view.runners.find(({ awaited }) => awaited)?.side;
  return view.runners.filter(({ side }) => always || side === up);
}

export function actionBars(desk: Desk): RunnerView[] {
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
