import { named, phrase, prose, type Part, type Phrase } from "../../basics/phrase";
import { markWords } from "../../dice/presets";
import type { Obstacle, TakenApproach } from "../obstacles/obstacle";
import type { SharedFactOf } from "../state/facts";
import type { Perspective } from "../visibility/perspective";
import { showPlainRoll, type Line } from "./line";

// How obstacles, the ways past them and their mishaps are told in any chase.

export function nameOfObstacle({ name }: Pick<Obstacle, "name">): Part {
  return prose(name) || phrase("obstacle.unnamed");
}

/** Its picture, and the line to read aloud. */
export function sceneOf({ text = "", img }: Pick<Obstacle, "text" | "img">): Line[] {
  return text || img ? [{ style: "quote", text: prose(text), picture: img, isScene: true }] : [];
}

export function neededFor(
  way: Pick<TakenApproach, "difficulty" | "isSecret">,
  perspective: Perspective,
): Phrase | undefined {
  return perspective.seesDifficultyOf(way)
    ? phrase("story.toBeat", { total: markWords(perspective.chase.dice, way.difficulty) })
    : undefined;
}

export function shownLines(obstacles: Obstacle[]): Line[] {
  const key = obstacles.length > 1 ? "story.aheadMaybe" : "story.ahead";
  return obstacles.flatMap((obstacle): Line[] => [
    { style: "event", text: phrase(key, { obstacle: nameOfObstacle(obstacle) }) },
    ...sceneOf(obstacle),
  ]);
}

export function mishapLines(
  { runner, text, condition, level, rolls }: SharedFactOf<"mishap">,
  perspective: Perspective,
): Line[] {
  const data = { name: named(runner), text: prose(text) };
  const sentence = condition
    ? phrase("story.mishap.withCondition", { ...data, condition: { condition, level } })
    : phrase("story.mishap.plain", data);
  return [
    { style: "mishap", text: sentence, rolls: showPlainRoll(perspective, rolls.damage, phrase("purpose.damage")) },
  ];
}
