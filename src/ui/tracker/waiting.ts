import type { ClockRunnerView, ClockView } from "../../rules/clock/view";
import type { Command } from "../../rules/commands";
import type { RunnerView, View } from "../../rules/view";

/** It holds an action, and the other side has done something to spend it on. */
export function mayContest({ deeds }: ClockView, { held, side }: ClockRunnerView): boolean {
  return held > 0 && deeds.some((deed) => deed.side !== side);
}

/** Those who can act or must roll now. A runner whose attack waits for a defence is not one of them. */
export function waitingFor(view: View): RunnerView[] {
  if (view.rules === "distance") return view.runners.filter(({ awaited }) => awaited);
  const opposed = view.checks.filter(({ slot }) => slot === "against");
  return view.runners.filter((runner) => {
    if (view.checks.some((check) => check.runner === runner.id)) return true;
    if (opposed.some(({ by }) => by === runner.id)) return false;
    return view.turn ? runner.side === view.turn && runner.left > 0 : !runner.npc && mayContest(view, runner);
  });
}

/** Those whom the GM would pass over with this command: a raised hand, a roll to make, or a player's held action. */
export function passedOver(view: View, command: Pick<Command, "do">): RunnerView[] {
  const holders =
    view.rules === "clock" && command.do === "endRound"
      ? // The actions that are left become runs, which a held action could contest as well.
        view.runners.filter(
          (runner) =>
            !runner.npc &&
            (mayContest(view, runner) ||
              (runner.held > 0 && view.runners.some(({ side, left }) => side !== runner.side && left > 0))),
        )
      : [];
  const runners: RunnerView[] = view.runners;
  return runners.filter(
    (runner) =>
      runner.hand !== null ||
      view.checks.some((check) => check.runner === runner.id) ||
      holders.some(({ id }) => id === runner.id),
  );
}
