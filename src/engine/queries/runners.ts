import { crewOf, roleOf, seatOf } from "../runners/crews";
import { checksOf } from "../runners/sheet";
import { getRunner } from "../state/chase";
import type { Asker } from "./asker";

// What a viewer may know of a runner, beyond the view.

/** Whether a masked runner is a vehicle or a mount would say something of who it is. */
export function roleInCrew({ chase, perspective }: Asker, id: string): ReturnType<typeof roleOf> {
  const runner = getRunner(chase, id);
  const [seat, { conveyance }] = [seatOf(chase.runners, runner), crewOf(chase.runners, runner)];
  const isSecret = seat !== "passenger" && conveyance && perspective.identify(conveyance.id).unknown;
  return seat && !isSecret ? roleOf(chase.runners, runner) : undefined;
}

/** The checks that one of the viewer's own runners could roll. */
export function checksToRoll(
  { chase, lookups, perspective }: Asker,
  id: string,
): { id: string; label?: string; isAverage: boolean }[] {
  const runner = getRunner(chase, id);
  const checks = perspective.plays(runner) ? checksOf(runner, chase.dice, lookups) : [];
  return checks
    .filter(({ uses }) => !uses.includes("armour"))
    .map(({ id: check, label, origin }) => ({ id: check, label, isAverage: origin === "average" }));
}

/** The skills of runners who roll together, if the viewer plays one of them. */
export function skillsOfTeam({ chase, perspective }: Asker, ids: string[]): string[] {
  const team = ids.map((id) => getRunner(chase, id));
  const side = team.find((runner) => perspective.plays(runner))?.side;
  return [...new Set(team.flatMap((runner) => (runner.side === side ? runner.skills : [])))];
}
