import type { Timeline } from "../log/timeline";
import type { Situation } from "../rules/procedure";
import type { Perspective } from "../visibility/perspective";

/** Who asks, and about which chase. Only the queries themselves are given this. */
export interface Asker extends Situation {
  timeline: Timeline;
  perspective: Perspective;
}
