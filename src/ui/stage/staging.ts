import type { BySide, Side } from "../../basics/fields";
import { prose } from "../../basics/phrase";
import { inCrews } from "../../engine/runners/crews";
import { isInChase } from "../../engine/state/chase";
import { nameOfObstacle } from "../../engine/story/obstacles";
import type { ObstacleView } from "../../engine/visibility/obstacle-view";
import type { RunnerView, View } from "../../engine/visibility/view";
import { say, t } from "../../foundry/i18n";
import { modulePath } from "../../foundry/module";
import type { Pieces } from "../parts/layout";
import type { Tracker } from "../tracker/tracker";

// What a procedure puts on the stage. It is made from a view, so it holds nothing that its viewer may not know.

/** One piece on the ground: a runner, or a crew with its driver first. */
export interface Racer {
  crew: RunnerView[];
  /** From 0 at the left of the ground to 1 at its right. */
  at: number;
  /** Its own lead, where the prey do not share one. */
  label?: string;
}

export interface StagedObstacle {
  name: string;
  text: string;
  img: string;
  /** Whose it is, or which. */
  caption: string;
  /** What a player must know of it. */
  terms?: string;
  buttons?: Pieces;
}

/** How one side is doing, and what it needs. */
export interface SideScore {
  score?: { figure: string; unit: string };
  aims: string[];
  isUp: boolean;
}

export interface Staging {
  racers: Racer[];
  /** The ground between the sides. Its value is null while veiled. */
  lead: { value: number | null; label: string };
  /** The clock's faces, a finish or a course, each placed by `--at` as racers are. */
  marks?: Pieces;
  obstacle?: StagedObstacle;
  /** Another that is in one side's way just now. */
  hindrance?: StagedObstacle;
  /** How ground is gained, in a sentence. */
  rule: string;
  /** It takes the place of the rule when the end is near. */
  warning?: string;
  scores: BySide<SideScore>;
}

/** From left to right. */
export const SIDES_AS_STAGED: Side[] = ["hunters", "prey"];

/** Where the sides stand while the lead is veiled. */
export const VEILED_AT: BySide<number> = { hunters: 0.1, prey: 0.75 };

/** For a procedure in which each side keeps together. A side without a place is not shown. */
export function racersBySide({ runners }: View, at: BySide<number | null>): Racer[] {
  return inCrews(runners.filter(isInChase)).flatMap((crew) => {
    const place = at[crew[0]?.side ?? "prey"];
    return place === null ? [] : { crew, at: place };
  });
}

/** Tells an obstacle from the one before it. */
export function keyOfObstacle({ caption, name }: StagedObstacle): string {
  return `${caption} ${name}`;
}

export function staged(
  { name, text, img }: ObstacleView,
  more: Omit<StagedObstacle, keyof ObstacleView>,
): StagedObstacle {
  return {
    name: say(nameOfObstacle({ name })),
    text: say(prose(text)),
    img: img ?? modulePath("assets/obstacle.svg"),
    ...more,
  };
}

/** A flood that is all of the hunt goes by its own name. */
export function titleOfSide({ force, identify }: Tracker, side: Side): string {
  return side === "hunters" && force ? identify(force).name : t(`sideTitle.${side}`);
}
