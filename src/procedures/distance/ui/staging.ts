import { bySide } from "../../../basics/fields";
import { named, plural } from "../../../basics/phrase";
import { inCrews } from "../../../engine/runners/crews";
import { isInChase } from "../../../engine/state/chase";
import { say, t } from "../../../foundry/i18n";
import { replaceButtons } from "../../../ui/gm/prompts/obstacles";
import { layout } from "../../../ui/parts/layout";
import { notice } from "../../../ui/parts/notice";
import { hidingLine } from "../../../ui/parts/obstacle-words";
import type { Ahead } from "../../../ui/procedure-ui";
import { staged, VEILED_AT, type Racer, type StagedObstacle, type Staging } from "../../../ui/stage/staging";
import { notesOnObstacle, routeAhead } from "../../../ui/tracker/ahead";
import type { DistanceRunnerView } from "../rules/view";
import { tableQuestion } from "./catches";
import { placingBy, type DistanceTracker } from "./turn";

// A distance chase on the stage: each crew stands at its own gap from the foremost hunter.

/** However far hunters trail, they get no more of the ground than this. */
const MOST_BEHIND = 0.25;
const NEARLY_CAUGHT = 1 / 3;
/** In metres: less than one poor roll can lose, whatever the chase began with. */
const WITHIN_REACH = 3;

const finishPiece = layout<{ at: number; label: string }>("distance/finish");

/** Gives the place on the ground of a gap. With no line to reach, the first lead is halfway, and any lead still fits. */
function scaleOf({ view, own }: DistanceTracker): (gap: number) => number {
  const gaps = view.runners.filter(isInChase).map(({ gap }) => gap ?? 0);
  const first = Math.max(1, own.firstLead ?? 0);
  const shareOf = (gap: number): number => (view.escape ? Math.min(1, gap / view.escape) : gap / (gap + first));
  const last = Math.min(0, ...gaps);
  const front = Math.min(MOST_BEHIND, shareOf(-last));
  return (gap) => (gap < 0 ? front * (1 - gap / last) : front + (1 - front) * shareOf(gap));
}

function obstacleOf(tracker: DistanceTracker): StagedObstacle | undefined {
  const { view, gm } = tracker;
  if (!view.obstacle) return undefined;
  const { name, hide } = view.obstacle;
  const placing = { ...placingBy({ do: "redraw" }, { do: "draw" }), avoid: name };
  return staged(view.obstacle, {
    caption: t("track.forAll"),
    terms: hidingLine(hide),
    buttons: gm && [
      !view.runners.some(({ answer }) => answer) && replaceButtons(gm, placing, view.obstacle),
      tracker.button({
        label: t("obstacle.allowsHiding"),
        icon: "eye-slash",
        bare: true,
        pressed: hide,
        key: "hiding",
        send: { do: "allowHiding", hide: !hide },
      }),
    ],
  });
}

function aimsOfPrey(tracker: DistanceTracker): string[] {
  const { escape, outlast, passed } = tracker.view;
  const aims = [
    outlast ? say(plural("track.outlast", Math.max(1, outlast - passed))) : [],
    escape ? tracker.t(outlast ? "track.orEscape" : "track.escape", { gap: { metres: escape } }) : [],
  ].flat();
  return aims.length > 0 ? aims : [t("track.stayAhead")];
}

/** Names whoever is within reach, or has lost most of the lead that the chase began with. */
function warningOf(tracker: DistanceTracker, lead: number | null): string | undefined {
  const { view, own } = tracker;
  if (lead === null || lead <= 0 || lead > Math.max(WITHIN_REACH, (own.firstLead ?? 0) * NEARLY_CAUGHT))
    return undefined;
  const nearest = view.runners.find((runner) => runner.side === "prey" && isInChase(runner) && runner.gap === lead);
  return nearest && tracker.t("track.danger", { name: named(nearest), gap: { metres: lead } });
}

export function distanceStaging(tracker: DistanceTracker): Staging {
  const { view, isGM } = tracker;
  // Whoever may yet break free is still on the stage, in the hunters' hands.
  const running = view.runners.filter((runner) => isInChase(runner) || runner.struggling);
  const gapOf = ({ gap, struggling }: DistanceRunnerView): number | null => (struggling && gap !== null ? 0 : gap);
  const leads = running.filter(({ side }) => side === "prey").map((runner) => gapOf(runner) ?? 0);
  const lead = (view.veiled && !isGM) || leads.length === 0 ? null : Math.min(...leads);
  const placeOf = scaleOf(tracker);
  const racerOf = (crew: DistanceRunnerView[]): Racer => {
    const [gap, side] = crew[0] ? [gapOf(crew[0]), crew[0].side] : [null, "prey" as const];
    if (gap === null) return { crew, at: VEILED_AT[side] };
    return { crew, at: placeOf(gap), label: gap > (lead ?? 0) ? tracker.say({ metres: gap }) : undefined };
  };
  const up = running.find(({ awaited }) => awaited)?.side;
  const aims = { prey: aimsOfPrey(tracker), hunters: [t("track.close")] };
  return {
    racers: inCrews(running).map(racerOf),
    lead: { value: lead, label: lead === null ? t("track.veiled") : lead > 0 ? tracker.say({ metres: lead }) : "" },
    marks: !!view.escape && finishPiece({ at: placeOf(view.escape), label: tracker.say({ metres: view.escape }) }),
    obstacle: obstacleOf(tracker),
    rule: t("track.rule"),
    warning: warningOf(tracker, lead),
    scores: bySide((side) => ({ aims: aims[side], isUp: side === up })),
  };
}

export function distanceAhead(tracker: DistanceTracker): Ahead {
  const { obstacle, route, friendsCaught, runners } = tracker.view;
  const isAsked = friendsCaught.length > 0;
  const { fork, notes } = routeAhead(
    tracker,
    route,
    !obstacle && !isAsked && !runners.some(({ struggling }) => struggling),
  );
  // The GM has it among the other questions.
  const question = isAsked && !tracker.isGM && notice({ ...tableQuestion(tracker), tone: "urgent", isNews: true });
  return { fork: [question, fork], notes: [notesOnObstacle(tracker, obstacle), notes] };
}
