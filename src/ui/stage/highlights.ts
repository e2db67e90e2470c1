import { other, type Side } from "../../basics/fields";
import { named, plural } from "../../basics/phrase";
import { beatsOf, gistOf, type Beat } from "../../engine/story/beats";
import type { RunnerView, View } from "../../engine/visibility/view";
import { say, t, type TextContext } from "../../foundry/i18n";
import { classes } from "../parts/layout";
import type { Tracker } from "../tracker/tracker";
import { keyOfObstacle, type Staging } from "./staging";

// The animations on the stage when the chase moves on. They compare what a window showed with what it now shows, so
// they give away nothing that the window does not, and wait for the dice as the window does.

/** A word over a runner who has just rolled. */
export interface Flourish {
  key: string;
  runner: string;
  words: string;
  /** That of the power which it has used. */
  picture?: string;
  classes: string;
}

export interface Highlight {
  /** Its elements carry this, so that they play once however often the window is repainted. */
  key: string;
  hasArrival: boolean;
  hasTravelled: boolean;
  hasEnded: boolean;
  banner?: { words: string; side: Side };
  flourishes: Flourish[];
}

/** As much of one repaint as the next is compared with. */
interface Snapshot {
  chaseId: string;
  entry: string;
  view: View;
  lead: number | null;
  obstacles: string[];
  travelled: number;
}

function flourishOf(beat: Beat, key: string, context: TextContext): Flourish[] {
  const { style, runner, side = "prey", success, degree, picture, rolls = [] } = beat.head;
  if (style !== "action" || runner === undefined) return [];
  const { exploded, natural, fumble } = rolls[0]?.outcome ?? {};
  const { gain, favours = side, mishap } = gistOf(beat);
  const isCritical = degree
    ? degree === "critical"
    : success !== false && !mishap && (exploded === true || natural === 20);
  const isFumble = degree ? degree === "criticalFailure" : fumble === true;
  const words = isCritical ? t("stage.critical") : isFumble ? t("stage.fumble") : say(gain ?? "", context);
  const looks = classes(`ct-${isFumble ? other(side) : favours}`, (isCritical || isFumble) && "ct-critical");
  return words ? [{ key: `${key} ${runner}`, runner, words, picture, classes: looks }] : [];
}

/** A prey who leaves a chase that goes on is bigger news than the lead. */
function bannerOf(tracker: Tracker, was: Snapshot, now: Snapshot): Highlight["banner"] {
  for (const state of ["caught", "found", "escaped"] as const) {
    const isNew = ({ id }: RunnerView): boolean => was.view.runners.some((old) => old.id === id && old.state !== state);
    const names = now.view.runners.filter((runner) => runner.state === state && isNew(runner)).map(({ name }) => name);
    const side = state === "escaped" ? "prey" : "hunters";
    if (names.length > 0)
      return { words: say(plural(`stage.${state}`, names.length, { names: { all: names } })), side };
  }
  if (was.lead === null || now.lead === null || was.lead === now.lead) return undefined;
  const side = now.lead > was.lead ? "prey" : "hunters";
  const force = side === "hunters" && tracker.force;
  return { words: force ? tracker.t("force.nears", { name: named(force) }) : t(`stage.gain.${side}`), side };
}

/** Remembers what one window has shown since it opened. What it opens on is not highlighted. */
export class Highlights {
  #before: Snapshot | undefined;
  #now: Snapshot | undefined;

  /** What the latest step brought. There is nothing for an undo, a redo, or a step that this window did not see come. */
  of(tracker: Tracker, staging: Staging): Highlight | undefined {
    const {
      id: chaseId,
      entry: { id: key },
      view,
      phase,
      query,
    } = tracker;
    if (this.#now?.entry !== key) this.#before = this.#now;
    const obstacles = [staging.obstacle, staging.hindrance].flatMap((one) => (one ? keyOfObstacle(one) : []));
    const travelled = phase.passed;
    const now = (this.#now = { chaseId, entry: key, view, lead: staging.lead.value, obstacles, travelled });
    const was = this.#before;
    const lines = was?.chaseId === chaseId && query.latestStory();
    if (!was || !lines) return undefined;
    const isRunning = view.status === "running";
    return {
      key,
      hasArrival: obstacles.some((obstacle) => !was.obstacles.includes(obstacle)),
      hasTravelled: travelled > was.travelled,
      hasEnded: !isRunning && was.view.status === "running",
      banner: isRunning ? bannerOf(tracker, was, now) : undefined,
      flourishes: beatsOf(lines).flatMap((beat) => flourishOf(beat, key, tracker)),
    };
  }
}
