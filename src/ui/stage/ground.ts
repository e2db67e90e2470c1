import { bySide, SIDES, type Side } from "../../basics/fields";
import { named, signed } from "../../basics/phrase";
import { say, t } from "../../foundry/i18n";
import { faceOf, sizeLabel } from "../parts/face";
import { classes, layout, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import type { Tracker } from "../tracker/tracker";
import type { Flourish, Highlight } from "./highlights";
import type { Racer, Staging } from "./staging";

// The runners' faces on the ground, and the lead between the sides.

/** More would hide each other. The rest are counted, and all are in the list below. */
const MOST_RACERS = 6;
const MOST_OF_CREW = 4;

/** Racers take these in turn, so that neighbours do not cover each other. */
const ROWS = [1, 0, 2];

/** In faces: the room that neighbours want, the room that a pack has in the ground's margin, and about how long the ground is. */
const [SPACING, WIDEST_PACK, GROUND_LENGTH] = [0.72, 1.7, 9];

interface RacerLooks {
  id?: string;
  side: Side;
  classes: string;
  name: string;
  at: number;
  row: number;
  /** How far it steps aside for its neighbours, in faces. */
  aside: number;
  faces: { src: string; isCarrier: boolean }[];
  /** A group's size, or how many more are not shown. */
  count?: string;
  label?: string;
  /** The picture of the power that has stopped it. */
  badge?: string;
  flourish?: Flourish;
}

const groundPiece = layout<{
  lead: { from: number; to: number; label: string; isVeiled: boolean };
  marks: Pieces;
  racers: RacerLooks[];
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

/** The racer nearest the other side keeps its place, and those who would cover it stand further off. */
function stepsAside(nearestFirst: Racer[]): number[] {
  const room = Math.min(SPACING, WIDEST_PACK / (nearestFirst.length - 1));
  let aside = 0;
  return nearestFirst.map(({ at }, place) => {
    const apart = Math.abs(at - (nearestFirst[place - 1]?.at ?? Infinity)) * GROUND_LENGTH;
    return (aside = Math.max(0, aside + room - apart));
  });
}

function looksOfSide(tracker: Tracker, racers: Racer[], side: Side, highlight: Highlight | undefined): RacerLooks[] {
  const shown = inSight(tracker, racers);
  const awaited = uiOf(tracker).awaited(tracker);
  const nearestFirst = shown.toSorted((a, b) => nearnessOf(b) - nearnessOf(a));
  const asides = stepsAside(nearestFirst);
  // More than one would cover the faces.
  const labelled = shown.find((racer) => isOwn(tracker, racer)) ?? nearestFirst.at(-1);
  return shown.map((racer, place) => {
    const { crew, at } = racer;
    const state = crew[0]?.state ?? "running";
    const stopped = crew[0]?.stopped;
    const rank = nearestFirst.indexOf(racer);
    const unseen = place === shown.length - 1 ? racers.length - shown.length : 0;
    const faces = crew.map(({ id, seat }) => ({
      src: faceOf(tracker.identify(id)),
      isCarrier: seat === "conveyance",
    }));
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
      at,
      row: ROWS[rank % ROWS.length] ?? 0,
      aside: asides[rank] ?? 0,
      faces: faces.toSorted((a, b) => Number(b.isCarrier) - Number(a.isCarrier)).slice(0, MOST_OF_CREW),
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
      flourish: highlight?.flourishes.find(({ runner }) => crew.some(({ id }) => id === runner)),
    };
  });
}

export function groundOf(tracker: Tracker, { racers, lead, marks }: Staging, highlight: Highlight | undefined): Piece {
  const sides = bySide((side) => racers.filter(({ crew }) => crew[0]?.side === side));
  const from = Math.max(0, ...sides.hunters.map(({ at }) => at));
  const to = Math.max(from, Math.min(1, ...sides.prey.map(({ at }) => at)));
  return groundPiece({
    lead: { from, to, label: lead.label, isVeiled: lead.value === null },
    marks,
    racers: SIDES.flatMap((side) => looksOfSide(tracker, sides[side], side, highlight)),
  });
}
