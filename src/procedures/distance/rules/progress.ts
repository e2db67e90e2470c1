import { named, phrase, prose, type Phrase } from "../../../basics/phrase";
import type { Phase, Progress } from "../../../engine/progress/progress";
import { peopleIn } from "../../../engine/state/chase";
import type { DistanceChase, DistanceRunner } from "./chase";
import { gapOf } from "./track";

export function obstacleNumber(number: number): Phrase {
  return phrase("recap.obstacle", { number });
}

export function distancePhase({ passed, obstacle }: DistanceChase): Phase {
  const title = phrase("story.drawn", { number: passed + 1, obstacle: prose(obstacle?.name ?? "") });
  return { passed, isUnderWay: obstacle !== null, title };
}

/** The last of a group's tokens stay where they made their catches (D21). */
function withoutHolders(runner: DistanceRunner): DistanceRunner {
  return runner.holds ? { ...runner, members: runner.members?.slice(0, -runner.holds) } : runner;
}

export function distanceProgress(chase: DistanceChase): Progress {
  const prey = peopleIn(chase).filter(({ side }) => side === "prey");
  return {
    unit: "metres",
    leads: prey.map((runner) => ({
      runner: runner.id,
      name: named(runner),
      value: runner.finalGap === undefined ? gapOf(chase, runner) / 3 : null,
    })),
    escapeAt: chase.escape,
    positions: chase.runners
      .filter(({ state }) => state !== "out")
      .map((runner) => ({ runner: withoutHolders(runner), at: runner.position / 3 })),
  };
}
