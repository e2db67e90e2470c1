import { named, phrase, type Phrase } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import type { Command } from "../../../engine/rules/command";
import type { Mode, Runner } from "../../../engine/runners/runner";
import { activeOn, findRunner, getRunner } from "../../../engine/state/chase";
import { requireCatchSettled, type DistanceChase, type DistanceDraft } from "./chase";
import type { DistanceCommand } from "./commands";
import type { DistanceFact, DistanceSetup, DistanceTraits, JoiningRunner } from "./facts";
import { exact, frontOf, gapOf, positionAt, toThirds } from "./track";

// What the commands that every chase has mean for the gaps.

const WATER_MODES: (Mode | null)[] = ["boat", "swim", "aquatic"];

/** At sea every obstacle allows hiding (D9), the open one too. Away from it, nobody goes on sailing or swimming. */
export function fitToTerrain(draft: DistanceDraft, { terrain: was }: DistanceChase): void {
  const { terrain, obstacle, runners } = draft.chase;
  if (terrain === was) return;
  if (terrain.kind === "sea") {
    if (obstacle && !obstacle.hide) draft.add({ is: "hidingSet", hide: true });
  } else if (was.kind === "sea") {
    for (const { id } of runners.filter(({ mode }) => WATER_MODES.includes(mode)))
      draft.add({ is: "edited", runner: id, traits: { mode: null } });
  }
}

/** The terrain and ways to travel only change between obstacles, or at one that nobody has answered (D2, D8). */
export function requireBetweenObstacles(chase: DistanceChase): void {
  requireCatchSettled(chase);
  if (chase.answers.length > 0) refuse("refusal.betweenObstacles");
}

/** Without a gap, a newcomer starts level with the last of its side, or as the prey began if they are all caught. */
export function enterTrack(
  chase: DistanceChase,
  runner: Runner & DistanceTraits,
  { gap }: Command & { gap?: number },
): JoiningRunner {
  const positions = activeOn(chase, runner.side).map(({ position }) => position);
  const isLevel = gap === undefined && positions.length > 0;
  return { ...runner, position: isLevel ? Math.min(...positions) : positionAt(chase, gap ?? chase.firstLead) };
}

/** Those who stay keep their gaps, whichever hunters leave. */
export function keepGaps(draft: DistanceDraft, before: DistanceChase): void {
  const front = frontOf(draft.chase);
  for (const prey of activeOn(draft.chase, "prey")) {
    const position = exact(front + gapOf(before, prey));
    if (position !== prey.position) draft.add({ is: "placed", runner: prey.id, position });
  }
}

/** So do those who leave. */
export function leaversWithGaps(chase: DistanceChase, ids: string[]): JoiningRunner[] {
  const leaving = { ...chase, runners: activeOn(chase, "hunters").filter(({ id }) => ids.includes(id)) };
  return ids.map((id) => {
    const runner = getRunner(chase, id);
    const position = runner.side === "prey" ? gapOf(chase, runner) : exact(runner.position - frontOf(leaving));
    return { ...runner, position };
  });
}

export function inheritedObstacle({ obstacle }: DistanceChase): DistanceFact[] {
  return obstacle ? [{ is: "drawn", id: obstacle.id, hazard: obstacle }] : [];
}

/** Why a command may not be meant: it ends the chase for someone at the next obstacle. */
export function doubtDistanceCommand(chase: DistanceChase, command: DistanceCommand): Phrase | undefined {
  if (command.do === "options" && command.escape) {
    const line = toThirds(command.escape);
    const beyond = activeOn(chase, "prey").find((prey) => gapOf(chase, prey) >= line);
    return beyond && phrase("doubt.escape", { name: named(beyond) });
  }
  if (command.do !== "place" || command.gap === undefined || command.state) return undefined;
  const name = named(command.runner);
  if (findRunner(chase, command.runner)?.side === "hunters")
    return command.gap > 0 ? phrase("doubt.ahead", { name }) : undefined;
  if (command.gap <= 0) return phrase("doubt.noLead", { name });
  return chase.escape !== null && command.gap >= chase.escape ? phrase("doubt.escape", { name }) : undefined;
}

export function requireNoAnswers({ answers }: DistanceChase): void {
  if (answers.length > 0) refuse("refusal.standingRolls");
}

/** In thirds of a metre. */
export function headStartsOf({ runners }: DistanceSetup): number[] {
  return runners.filter(({ side }) => side === "prey").map(({ position = 0 }) => position);
}

export function checkDistanceSetup(setup: DistanceSetup): void {
  const [starts, { escape }] = [headStartsOf(setup), setup.options];
  if (Math.min(...starts) <= 0) refuse("refusal.badGap");
  if (escape !== null && toThirds(escape) <= Math.max(...starts)) refuse("refusal.badEscape");
}
