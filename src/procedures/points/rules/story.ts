import { other, type Side } from "../../../basics/fields";
import { either, named, phrase, plural, prose, signed } from "../../../basics/phrase";
import { isSuccess } from "../../../dice/difficulty";
import { diceKindOf } from "../../../dice/presets";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { roundName } from "../../../engine/rules/rounds";
import { findRunner } from "../../../engine/state/chase";
import { quote, showRoll, withoutSheet, type Line } from "../../../engine/story/line";
import { nameOfObstacle, neededFor, sceneOf, shownLines } from "../../../engine/story/obstacles";
import type { StoryContext } from "../../../engine/story/story";
import type { Perspective } from "../../../engine/visibility/perspective";
import { arrivalAt, facedBy, forkAhead, leadOfPrey, obstaclesAt, type PointsChase } from "./chase";
import type { FactOf, PointsFact } from "./facts";
import { knowsObstacleOf, seesSide } from "./knowledge";

type PointsContext = StoryContext<PointsChase>;

export function pointsAim(chase: PointsChase): Line {
  return { style: "aside", text: plural("points.story.aim", leadOfPrey(chase), { length: chase.length }) };
}

/** The obstacle that a side was at, if the viewer may know it. */
function knownObstacle({ before, perspective }: PointsContext, side: Side): Obstacle | undefined {
  return knowsObstacleOf(perspective, side, before) ? facedBy(before, side)?.hazard : undefined;
}

function sideOfRunner({ before }: PointsContext, id: string): Side {
  return findRunner(before, id)?.side ?? "prey";
}

/** It tells what the side really gained or lost, since points stop at 0. */
function tallyLines(side: Side, context: PointsContext): Line[] {
  const { points, needed } = context.after.sides[side];
  if (!knownObstacle(context, side) || needed === null) return [];
  const gained = points - context.before.sides[side].points;
  const data = { change: plural("points.story.change", Math.abs(gained), { signed: signed(gained) }), points, needed };
  const key = points >= needed ? "enough" : gained === 0 ? "noChange" : "tally";
  const favoured = gained > 0 ? side : other(side);
  return [
    { style: "effect", side: favoured, text: phrase(`points.story.${key}`, data), tally: { side, change: gained } },
  ];
}

/** Of an obstacle that the viewer may not know, only how the attempt went is told, and under the veil not even that. */
function attemptLines(fact: FactOf<"attempted">, context: PointsContext): Line[] {
  const { by, idea, way, rolls, free } = fact;
  const { perspective } = context;
  const side = sideOfRunner(context, by);
  const obstacle = knownObstacle(context, side);
  // Counting a veiled side's successes would give its points.
  const degree = seesSide(perspective, side) ? fact.degree : undefined;
  const obstacleName = obstacle && nameOfObstacle(obstacle);
  const data = { name: named(by), way: prose((obstacle && way?.label) ?? ""), obstacle: obstacleName ?? "" };
  const deed = !rolls ? "waived" : idea ? "idea" : !obstacle ? "unseen" : way?.label ? "way" : "plain";
  const words = idea && obstacle && fact.text;
  const total = rolls?.total && (obstacle ? rolls.total : withoutSheet(rolls.total));
  const { has } = diceKindOf(context.before.dice);
  const natural = total && perspective.sees(total) && has.naturals ? total.natural : undefined;
  // A natural changes the degree, and so cannot be kept quiet. With the total, it would tell the bonus.
  const shown = showRoll(perspective, total, obstacleName, degree && way).map((roll) =>
    natural && !roll.detailed ? { ...roll, total: undefined } : roll,
  );
  const action: Line = {
    style: "action",
    runner: by,
    side,
    text: words && rolls ? phrase("story.ownWords", { ...data, words }) : phrase(`points.story.attempt.${deed}`, data),
    isProminent: !!words,
    rolls: shown,
    success: degree && isSuccess(degree),
    degree: has.plainDegrees ? undefined : degree,
    verdict: obstacle && way && neededFor(way, perspective),
  };
  const asides = [natural && phrase(`points.story.natural.${natural}`), free && phrase("story.free")];
  return [
    action,
    ...asides.flatMap((text): Line[] => (text ? [{ style: "aside", text }] : [])),
    ...quote(words && rolls ? undefined : obstacle && fact.text),
    ...tallyLines(side, context),
  ];
}

function leadLines(chase: PointsChase, perspective: Perspective<PointsChase>): Line[] {
  const isOver = leadOfPrey(chase) <= 0 || chase.sides.prey.place >= chase.length;
  return perspective.veiled || isOver ? [] : [{ style: "aside", text: plural("points.story.lead", leadOfPrey(chase)) }];
}

function forkLines(chase: PointsChase, perspective: Perspective<PointsChase>): Line[] {
  const fork = knowsObstacleOf(perspective, "prey", chase) ? forkAhead(chase) : undefined;
  if (!fork) return [];
  return [{ style: "event", text: phrase("points.story.fork", { branches: either(fork.map(nameOfObstacle)) }) }];
}

function moveLines({ side, how }: FactOf<"moved">, context: PointsContext): Line[] {
  const { after, perspective } = context;
  // A steady side's moves are told together, and counting a veiled side's would give its place.
  if (how === "paced" || !seesSide(perspective, side)) return [];
  const obstacle = knownObstacle(context, side);
  const data = { side: phrase(`side.${side}`), obstacle: obstacle ? nameOfObstacle(obstacle) : "" };
  const text = phrase(`points.story.moved.${how === "cleared" && !obstacle ? "unseen" : how}`, data);
  return [
    { style: how === "cleared" ? "effect" : "event", side, text, isProminent: true },
    ...leadLines(after, perspective),
    ...(side === "prey" ? forkLines(after, perspective) : []),
  ];
}

/** How far a steady side gets is the lead itself, so the veil keeps it. */
function paceLines({ side, moves: due }: FactOf<"paced">, { before, perspective }: PointsContext): Line[] {
  if (!seesSide(perspective, side)) return [];
  const { place } = before.sides[side];
  const moves = Math.min(due, (side === "prey" ? before.length : before.sides.prey.place) - place);
  const data = { side: phrase(`side.${side}`) };
  const force = side === "hunters" && perspective.force;
  const text = force
    ? phrase(moves === 0 ? "force.heldUp" : "force.nears", { name: named(force) })
    : moves === 0
      ? phrase("points.story.heldUp", data)
      : plural(`points.story.${place < 0 ? "closer" : "paced"}`, moves, data);
  const after = { ...before, sides: { ...before.sides, [side]: arrivalAt(place + moves) } };
  return [{ style: "event", side, text }, ...leadLines(after, perspective)];
}

/** A round's card says where things stand, unless steady prey are about to change that. */
function roundLines({ before, perspective }: PointsContext): Line[] {
  const banner: Line = { style: "banner", text: roundName(before.round + 1), opensPhase: true };
  return before.steady === "prey" ? [banner] : [banner, ...leadLines(before, perspective)];
}

/** Prey who begin some way along a route are told what they have come through. */
function prologue({ route, sides }: PointsChase): Line[] {
  const behind = route.slice(0, Math.max(0, sides.prey.place)).flatMap((branches) => branches.slice(0, 1));
  return behind.flatMap((obstacle): Line[] => [
    { style: "event", text: phrase("points.story.behind", { obstacle: nameOfObstacle(obstacle) }) },
    ...sceneOf(obstacle),
  ]);
}

function arrivalLines({ side, needed }: FactOf<"faced">, context: PointsContext): Line[] {
  const obstacle = knownObstacle(context, side);
  if (!obstacle) return [];
  const { before } = context;
  const number = before.sides[side].place + 1;
  const isFirst = side === "prey" && before.met.length === 1 && before.round === 1;
  return [
    ...(isFirst ? prologue(before) : []),
    { style: "banner", text: phrase("story.drawn", { number, obstacle: nameOfObstacle(obstacle) }) },
    ...sceneOf(obstacle),
    { style: "aside", text: plural("points.story.needs", needed, { side: phrase(`side.${side}`) }) },
  ];
}

export function tellPoints(fact: PointsFact, context: PointsContext): Line[] | undefined {
  const { before, perspective } = context;
  switch (fact.is) {
    case "met": {
      // Prey who begin at a fork have no arrival to tell, so it comes with the chase's first obstacle.
      const fork = before.met.length === 0 ? forkLines(before, perspective) : [];
      return fork.length > 0 ? [...prologue(before), ...fork] : [];
    }
    case "faced":
      return arrivalLines(fact, context);
    case "attempted":
      return fact.withPower ? tallyLines(sideOfRunner(context, fact.by), context) : attemptLines(fact, context);
    case "passed": {
      const side = sideOfRunner(context, fact.by);
      const text = phrase("story.pass", { name: named(fact.by) });
      return [{ style: "action", runner: fact.by, side, text }, ...quote(fact.text), ...tallyLines(side, context)];
    }
    case "mishap":
      return fact.from || knownObstacle(context, sideOfRunner(context, fact.runner)) ? undefined : [];
    case "moved":
      return moveLines(fact, context);
    case "paced":
      return paceLines(fact, context);
    case "pointsSet": {
      const data = { side: phrase(`side.${fact.side}`), points: fact.points, needed: fact.needed ?? "?" };
      return knownObstacle(context, fact.side)
        ? [{ style: "event", side: fact.side, text: phrase("points.story.pointsSet", data) }]
        : [];
    }
    case "shown":
      return shownLines(obstaclesAt(before, fact.place));
    case "roundBegan":
      return roundLines(context);
    default:
      return undefined;
  }
}
