import type { Mishap, Obstacle } from "../obstacles/obstacle";
import { approachesAt, mishapAt, type Standard } from "../state/approaches";
import { hasRoute, nextOnRoute } from "../state/chase";
import type { Perspective } from "./perspective";

interface ApproachView {
  label: string;
  check: string;
  /** Null where it is secret. */
  difficulty: number | null;
}

export interface ObstacleView {
  name: string;
  text: string;
  img: string | null;
  approaches: ApproachView[];
  mishap: Mishap | null;
  /** In a GM's view only. */
  secret?: string;
}

export function obstacleView(obstacle: Obstacle, perspective: Perspective, standard: Standard): ObstacleView {
  const { chase, viewer } = perspective;
  const { name, text = "", img = null, secret } = obstacle;
  const mishap = mishapAt(obstacle, chase);
  const approaches = approachesAt(obstacle, chase, standard).map(({ label, check, difficulty, isSecret }) => ({
    label,
    check,
    difficulty: perspective.seesDifficultyOf({ isSecret }) ? difficulty : null,
  }));
  return {
    name,
    text,
    img,
    approaches,
    mishap: mishap ? { ...mishap } : null,
    ...(viewer.isGM && secret && { secret }),
  };
}

export interface RouteView {
  /** How many places are yet to come. */
  left: number;
  /** The rows at the next of them. For a player, there are none until the GM has shown them, and no mishaps. */
  next: ObstacleView[];
  isShown: boolean;
}

export function routeView(perspective: Perspective): RouteView | null {
  const { chase } = perspective;
  if (!hasRoute(chase)) return null;
  const isShown = chase.shown.includes(chase.routeAt);
  const shown = isShown ? nextOnRoute(chase).map((obstacle) => ({ ...obstacle, mishap: undefined })) : [];
  const next = perspective.viewer.isGM ? nextOnRoute(chase) : shown;
  return {
    left: chase.route.length - chase.routeAt,
    next: next.map((obstacle) => obstacleView(obstacle, perspective, "average")),
    isShown,
  };
}
