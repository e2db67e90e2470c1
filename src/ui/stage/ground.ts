import { bySide, other, SIDES, type BySide, type Side } from "../../basics/fields";
import { named, signed } from "../../basics/phrase";
import type { RunnerView } from "../../engine/visibility/view";
import { say, t } from "../../foundry/i18n";
import { faceOf, listedName, sizeLabel } from "../parts/face";
import { classes, layout, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import type { Tracker } from "../tracker/tracker";
import type { Flourish, Highlight } from "./highlights";
import { packOf } from "./pack";
import type { Racer, Staging } from "./staging";

// The runners' faces on the ground, and the lead between the sides.

/** More would hide each other. The rest are counted, and all are in the list below. */
const MOST_RACERS = 8;
const MOST_OF_CREW = 4;

/** With more than these on the ground, faces are smaller. */
const MOST_AT_FULL_SIZE = 5;

interface RacerLooks {
  id?: string;
  side: Side;
  classes: string;
  name: string;
  left: string;
  isBehind: boolean;
  /** Tells it from others who have the same picture. */
  mark?: string;
  faces: { src: string; isCarrier: boolean }[];
  /** A group's size, or how many more are not shown. */
  count?: string;
  label?: string;
  /** Those of the other side, where the label is bad news. */
  labelColours?: string;
  /** The picture of the power that has stopped it. */
  badge?: string;
  flourish?: Flourish;
}

const groundPiece = layout<{
  lead: { from: number; to: number; label: string; isVeiled: boolean };
  marks: Pieces;
  racers: RacerLooks[];
  isCrowded: boolean;
  /** The margin that each side needs, in faces. */
  room: BySide<number>;
}>("stage/ground");

function isOwn({ isGM }: Tracker, { crew }: Racer): boolean {
  return !isGM && crew.some(({ mine }) => mine);
}

/** Higher is nearer the other side. */
function nearnessOf({ crew, at }: Racer): number {
  return crew[0]?.side === "prey" ? -at : at;
}

/** The viewer's own, and then those nearest the other side. They keep their order, so that each slides to its next place. */
function inSight(tracker: Tracker, racers: Racer[]): Racer[] {
  const priorityOf = (racer: Racer): number => (isOwn(tracker, racer) ? 2 : nearnessOf(racer));
  const first = racers.toSorted((a, b) => priorityOf(b) - priorityOf(a)).slice(0, MOST_RACERS);
  return racers.filter((racer) => first.includes(racer));
}

/** In faces. Those of a crew are smaller, and overlap a little. */
function widthOf({ crew }: Racer): number {
  return crew.length > 1 ? 0.4 + 0.65 * Math.min(crew.length, MOST_OF_CREW) : 1;
}

/** What carries a crew comes first, and the viewer's own runner is never left out. */
function facesOf({ identify, isGM }: Tracker, { crew }: Racer): RacerLooks["faces"] {
  const isCarrier = ({ seat }: RunnerView): boolean => seat === "conveyance";
  const priorityOf = (runner: RunnerView): number => (isCarrier(runner) ? 2 : Number(runner.mine && !isGM));
  const first = crew.toSorted((a, b) => priorityOf(b) - priorityOf(a)).slice(0, MOST_OF_CREW);
  return first.map((runner) => ({ src: faceOf(identify(runner.id)), isCarrier: isCarrier(runner) }));
}

/** Its name's number, or else how its name begins. */
function markOf({ view, identify }: Tracker, runner: RunnerView): string | undefined {
  const { id, side } = runner;
  const face = faceOf(identify(id));
  if (!view.runners.some((one) => one.side === side && one.id !== id && faceOf(identify(one.id)) === face))
    return undefined;
  const name = listedName(view, runner);
  return /(\d+)\)?$/.exec(name)?.[1] ?? Array.from(name).slice(0, 2).join("");
}

function looksOfSide(
  tracker: Tracker,
  racers: Racer[],
  side: Side,
  highlight: Highlight | undefined,
): { looks: RacerLooks[]; width: number } {
  const shown = inSight(tracker, racers);
  const awaited = uiOf(tracker).awaited(tracker);
  const nearestFirst = shown.toSorted((a, b) => nearnessOf(b) - nearnessOf(a));
  const { lefts, width } = packOf(
    side,
    nearestFirst.map((racer) => ({ at: racer.at, width: widthOf(racer) })),
  );
  // More than one would cover the faces.
  const labelled = shown.find((racer) => isOwn(tracker, racer)) ?? nearestFirst.at(-1);
  const looks = shown.map((racer, place): RacerLooks => {
    const { crew } = racer;
    const state = crew[0]?.state ?? "running";
    const stopped = crew[0]?.stopped;
    const rank = nearestFirst.indexOf(racer);

    const faces = facesOf(tracker, racer);
    const unseen = crew.length - faces.length + (place === shown.length - 1 ? racers.length - shown.length : 0);
    return {
      id: crew[0]?.id,
      side,
      classes: classes(
        "ct-racer",
        `ct-${side}`,
        crew.length > 1 && "ct-crew",
        isOwn(tracker, racer) && "ct-own",
        stopped && "ct-stopped",
        crew.some((runner) => awaited.includes(runner)) && "ct-awaited",
      ),
      name: tracker.say(crew.map(named)),
      left: lefts[rank] ?? "",
      isBehind: rank % 2 === 1,
      mark: crew[0] && markOf(tracker, crew[0]),
      faces,
      count: unseen > 0 ? say(signed(unseen)) : sizeLabel(crew[0]?.size),
      badge: stopped?.img ?? undefined,
      label:
        state !== "running"
          ? t(`state.${state}`)
          : stopped
            ? t("stop.tag")
            : racer === labelled
              ? racer.label
              : undefined,
      labelColours: stopped || state === "caught" || state === "found" ? `ct-${other(side)}` : undefined,
      flourish: highlight?.flourishes.find(({ runner }) => crew.some(({ id }) => id === runner)),
    };
  });
  return { looks, width };
}

export function groundOf(tracker: Tracker, { racers, lead, marks }: Staging, highlight: Highlight | undefined): Piece {
  const sides = bySide((side) => racers.filter(({ crew }) => crew[0]?.side === side));
  const from = Math.max(0, ...sides.hunters.map(({ at }) => at));
  const to = Math.max(from, Math.min(1, ...sides.prey.map(({ at }) => at)));
  const packs = bySide((side) => looksOfSide(tracker, sides[side], side, highlight));
  return groundPiece({
    lead: { from, to, label: lead.label, isVeiled: lead.value === null },
    marks,
    racers: SIDES.flatMap((side) => packs[side].looks),
    isCrowded: racers.flatMap(({ crew }) => crew).length > MOST_AT_FULL_SIZE,
    room: bySide((side) => packs[side].width),
  });
}
