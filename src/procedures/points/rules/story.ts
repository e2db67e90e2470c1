import { other, type Side } from "../../../basics/fields";
import { either, named, phrase, plural, prose, signed, type Key } from "../../../basics/phrase";
import { isSuccess } from "../../../dice/difficulty";
import { diceKindOf } from "../../../dice/presets";
import type { Hazard } from "../../../engine/obstacles/hazard";
import { roundName } from "../../../engine/rules/rounds";
import { findRunner } from "../../../engine/state/chase";
import { quote, showRoll, withoutSheet, type Line } from "../../../engine/story/line";
import { nameOfHazard, neededFor, sceneOf, shownLines } from "../../../engine/story/obstacles";
import type { Telling } from "../../../engine/story/story";
import type { Perspective } from "../../../engine/visibility/perspective";
import { arrivalAt, facedBy, forkAhead, leadOfPrey, obstaclesAt, type PointsChase } from "./chase";
import type { FactOf, PointsFact } from "./facts";
import { knowsObstacleOf, seesSide } from "./knowledge";

type PointsTelling = Telling<PointsChase>;

const TOGETHER: Partial<Record<string, Key>> = {
  way: "turnCard.way",
  plain: "turnCard.pressOn",
  unseen: "turnCard.unseen",
};

export function pointsAim(chase: PointsChase): Line {
  return { style: "aside", text: plural("points.story.aim", leadOfPrey(chase), { length: chase.length }) };
}

/** The obstacle that a side was at, if the viewer may know it. */
function knownObstacle({ before, perspective }: PointsTelling, side: Side): Hazard | undefined {
  return knowsObstacleOf(perspective, side, before) ? facedBy(before, side)?.hazard : undefined;
}

function sideOfRunner({ before }: PointsTelling, id: string): Side {
  return findRunner(before, id)?.side ?? "prey";
}

/** Counting a veiled side's successes or moves would give its points and its place. */
function isVeiled({ perspective }: PointsTelling, side: Side): boolean {
  return !seesSide(perspective, side);
}

/** It tells what the side really gained or lost, since points stop at 0. */
export function tallyLines(side: Side, telling: PointsTelling): Line[] {
  const { points, needed } = telling.after.sides[side];
  if (!knownObstacle(telling, side) || needed === null) return [];
  const gained = points - telling.before.sides[side].points;
  const data = { change: plural("points.story.change", Math.abs(gained), { signed: signed(gained) }), points, needed };
  const key = points >= needed ? "enough" : gained === 0 ? "noChange" : "tally";
  const favoured = gained > 0 ? side : other(side);
  return [{ style: "effect", side: favoured, text: phrase(`points.story.${key}`, data), tallyOf: side }];
}

/** Of an obstacle that the viewer may not know, only how the attempt went is told, and under the veil not even that. */
function attemptLines(fact: FactOf<"attempted">, telling: PointsTelling): Line[] {
  const { by, idea, way, rolls, free } = fact;
  const { perspective } = telling;
  const side = sideOfRunner(telling, by);
  const hazard = knownObstacle(telling, side);
  const degree = isVeiled(telling, side) ? undefined : fact.degree;
  const data = {
    name: named(by),
    way: prose((hazard && way?.label) ?? ""),
    obstacle: hazard ? nameOfHazard(hazard) : "",
  };
  const deed = !rolls ? "waived" : idea ? "idea" : !hazard ? "unseen" : way?.label ? "way" : "plain";
  const total = rolls?.total && (hazard ? rolls.total : withoutSheet(rolls.total));
  const natural =
    total && perspective.sees(total) && diceKindOf(telling.before.dice).has.naturals ? total.natural : undefined;
  // A natural changes the degree, and so cannot be kept quiet. With the total, it would tell the bonus.
  const shown = showRoll(perspective, total, hazard && nameOfHazard(hazard), degree && way).map((roll) =>
    natural && !roll.detailed ? { ...roll, total: undefined } : roll,
  );
  const action: Line = {
    style: "action",
    runner: by,
    side,
    text: phrase(`points.story.attempt.${deed}`, data),
    together: TOGETHER[deed],
    rolls: shown,
    success: degree && isSuccess(degree),
    degree: diceKindOf(telling.before.dice).has.plainDegrees ? undefined : degree,
    verdict: hazard && way && neededFor(way, perspective),
  };
  const asides = [natural && phrase(`points.story.natural.${natural}`), free && phrase("story.free")];
  return [
    action,
    ...asides.flatMap((text): Line[] => (text ? [{ style: "aside", text }] : [])),
    ...quote(hazard && fact.text),
    ...tallyLines(side, telling),
  ];
}

function leadLines(chase: PointsChase, perspective: Perspective<PointsChase>): Line[] {
  const isOver = leadOfPrey(chase) <= 0 || chase.sides.prey.place >= chase.length;
  return perspective.veiled || isOver ? [] : [{ style: "aside", text: plural("points.story.lead", leadOfPrey(chase)) }];
}

function forkLines(chase: PointsChase, perspective: Perspective<PointsChase>): Line[] {
  const fork = knowsObstacleOf(perspective, "prey", chase) ? forkAhead(chase) : undefined;
  return fork
    ? [{ style: "event", text: phrase("points.story.fork", { branches: either(fork.map(nameOfHazard)) }) }]
    : [];
}

function moveLines({ side, how }: FactOf<"moved">, telling: PointsTelling): Line[] {
  const { after, perspective } = telling;
  // A steady side's moves are told together.
  if (how === "paced" || isVeiled(telling, side)) return [];
  const hazard = knownObstacle(telling, side);
  const data = { side: phrase(`side.${side}`), obstacle: hazard ? nameOfHazard(hazard) : "" };
  const text = phrase(`points.story.moved.${how === "cleared" && !hazard ? "unseen" : how}`, data);
  return [
    { style: how === "cleared" ? "effect" : "event", side, text },
    ...leadLines(after, perspective),
    ...(side === "prey" ? forkLines(after, perspective) : []),
  ];
}

/** How far a steady side gets is the lead itself, so the veil keeps it. */
function paceLines({ side, moves: due }: FactOf<"paced">, telling: PointsTelling): Line[] {
  if (isVeiled(telling, side)) return [];
  const { before, perspective } = telling;
  const { place } = before.sides[side];
  const moves = Math.min(due, (side === "prey" ? before.length : before.sides.prey.place) - place);
  const data = { side: phrase(`side.${side}`) };
  const text = moves === 0 ? phrase("points.story.heldUp", data) : plural("points.story.paced", moves, data);
  const after = { ...before, sides: { ...before.sides, [side]: arrivalAt(place + moves) } };
  return [{ style: "event", side, text }, ...leadLines(after, perspective)];
}

/** A round's card says where things stand, unless steady prey are about to change that. */
function roundLines({ before, perspective }: PointsTelling): Line[] {
  const banner: Line = { style: "banner", text: roundName(before.round + 1) };
  return before.steady === "prey" ? [banner] : [banner, ...leadLines(before, perspective)];
}

/** Prey who begin some way along a route are told what they have come through. */
function prologue(chase: PointsChase): Line[] {
  return chase.route
    .slice(0, chase.sides.prey.place)
    .flatMap(([hazard]): Line[] =>
      hazard
        ? [
            { style: "event", text: phrase("points.story.behind", { obstacle: nameOfHazard(hazard) }) },
            ...sceneOf(hazard),
          ]
        : [],
    );
}

function arrivalLines({ side, needed }: FactOf<"faced">, telling: PointsTelling): Line[] {
  const hazard = knownObstacle(telling, side);
  if (!hazard) return [];
  const { before } = telling;
  const number = before.sides[side].place + 1;
  const isFirst = side === "prey" && before.met.length === 1 && before.round === 1;
  return [
    ...(isFirst ? prologue(before) : []),
    { style: "banner", text: phrase("story.drawn", { number, obstacle: nameOfHazard(hazard) }) },
    ...sceneOf(hazard),
    { style: "aside", text: plural("points.story.needs", needed, { side: phrase(`side.${side}`) }) },
  ];
}

export function tellPoints(fact: PointsFact, telling: PointsTelling): Line[] | undefined {
  const { before, perspective } = telling;
  switch (fact.is) {
    case "met": {
      // Prey who begin at a fork have no arrival to tell, so it comes with the chase's first obstacle.
      const fork = before.met.length === 0 ? forkLines(before, perspective) : [];
      return fork.length > 0 ? [...prologue(before), ...fork] : [];
    }
    case "faced":
      return arrivalLines(fact, telling);
    case "attempted":
      return attemptLines(fact, telling);
    case "passed": {
      const side = sideOfRunner(telling, fact.by);
      const text = phrase("story.pass", { name: named(fact.by) });
      return [
        { style: "action", runner: fact.by, side, text, together: "turnCard.pass" },
        ...quote(fact.text),
        ...tallyLines(side, telling),
      ];
    }
    case "mishap":
      return knownObstacle(telling, sideOfRunner(telling, fact.runner)) ? undefined : [];
    case "moved":
      return moveLines(fact, telling);
    case "paced":
      return paceLines(fact, telling);
    case "pointsSet": {
      const data = { side: phrase(`side.${fact.side}`), points: fact.points, needed: fact.needed ?? "?" };
      return knownObstacle(telling, fact.side)
        ? [{ style: "event", side: fact.side, text: phrase("points.story.pointsSet", data) }]
        : [];
    }
    case "shown":
      return shownLines(obstaclesAt(before, fact.place));
    case "roundBegan":
      return roundLines(telling);
    default:
      return undefined;
  }
}
