import * as v from "valibot";
import { bySide, Count, Id, Length, Side, SIDES, Whole, type BySide } from "../../../basics/fields";
import { LIMITS } from "../../../basics/limits";
import { phrase, type Phrase } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import { ANY_TIME, byTheirRunner, commandSchema, defineCommand, type CommandOf } from "../../../engine/rules/command";
import type { Deciding } from "../../../engine/rules/draft";
import { Index, SOURCE_FIELDS } from "../../../engine/rules/inputs";
import { roundCommands } from "../../../engine/rules/rounds";
import { takeFork } from "../../../engine/rules/route";
import { PACINGS } from "../../../engine/rules/setup";
import { getActiveRunner } from "../../../engine/state/chase";
import { ATTEMPT_COMMANDS } from "./attempts";
import { forkAhead, metAt, obstaclesAt, sideUp, type PointsChase, type PointsDraft } from "./chase";
import type { PointsOptions, PointsSetup } from "./facts";
import { USE_POWER_FOR_POINTS } from "./powers";
import { arriveBothSides, placeObstacle, POINTS_ROUNDS } from "./turns";

// The commands of a points chase that are no runner's action.

/** A faster pace would cross any course in one round. */
const Pace = v.pipe(Length, v.maxValue(LIMITS.obstacles));

export const POINTS_OPTION_FIELDS = { steady: v.nullable(Side), pace: Pace, escape: v.nullable(Count) };

function bothSides(value: v.GenericSchema<number>): v.GenericSchema<unknown, Partial<BySide<number>>> {
  return v.partial(v.strictObject({ prey: value, hunters: value }));
}

const ADJUST_FIELDS = {
  place: bothSides(v.pipe(Whole, v.minValue(-LIMITS.obstacles))),
  points: bothSides(Index),
  needed: bothSides(Count),
};
const AdjustSchema = commandSchema("adjust", {}, ADJUST_FIELDS);

/** The GM can set places and points at any time (P9). */
function* adjust(draft: PointsDraft, wanted: v.InferOutput<typeof AdjustSchema>): Deciding {
  for (const side of SIDES) {
    const place = Math.min(wanted.place?.[side] ?? draft.chase.sides[side].place, draft.chase.length);
    if (place !== draft.chase.sides[side].place) draft.add({ is: "moved", side, place, how: "ruled" });
  }
  // Points count at the obstacles that the sides have now come to.
  yield* arriveBothSides(draft);
  for (const side of SIDES) {
    const now = draft.chase.sides[side];
    const [points, needed] = [wanted.points?.[side] ?? now.points, wanted.needed?.[side] ?? now.needed];
    if (points !== now.points || needed !== now.needed) draft.add({ is: "pointsSet", side, points, needed });
  }
}

export const POINTS_COMMANDS = [
  ...ATTEMPT_COMMANDS,
  USE_POWER_FOR_POINTS,
  ...roundCommands(POINTS_ROUNDS),
  defineCommand({
    schema: commandSchema("choose", { branch: Index }, { by: Id }),
    // Any of the prey's players chooses for them all.
    players: byTheirRunner("branch"),
    momentOf: ({ sides }: PointsChase) => String(sides.prey.place),
    decide(draft: PointsDraft, { by, branch }) {
      if (by !== undefined && getActiveRunner(draft.chase, by).side !== "prey") refuse("refusal.preyOnly");
      if (!forkAhead(draft.chase)) refuse("refusal.noFork");
      takeFork(draft, draft.chase.sides.prey.place, branch);
    },
  }),
  defineCommand({ schema: AdjustSchema, decide: adjust }),
  // The GM's answer to a side that is stuck (P9).
  defineCommand({
    schema: commandSchema("wayRound", { side: Side }, { found: v.boolean() }),
    decide(draft: PointsDraft, { side, found = true }) {
      const place = draft.chase.sides[side].place + 1;
      draft.add(found ? { is: "moved", side, place, how: "wentRound" } : { is: "keptAt", side });
    },
  }),
  defineCommand({
    schema: commandSchema("redraw", {}, { ...SOURCE_FIELDS, place: Index }),
    *decide(draft: PointsDraft, command) {
      const { place = draft.chase.sides[sideUp(draft.chase)].place } = command;
      if (!metAt(draft.chase, place)) refuse("refusal.noObstacle");
      yield* placeObstacle(draft, place, command);
    },
  }),
  defineCommand({
    schema: commandSchema("show", { place: Index }, {}),
    momentOf: ANY_TIME,
    decide(draft: PointsDraft, { place }) {
      if (obstaclesAt(draft.chase, place).length === 0) refuse("refusal.nothingAhead");
      if (!draft.chase.shown.includes(place)) draft.add({ is: "shown", place });
    },
  }),
];

export type PointsCommand = CommandOf<(typeof POINTS_COMMANDS)[number]> | ({ do: "options" } & Partial<PointsOptions>);

/** Why a command may not be meant: it ends the chase at once. */
export function doubtPointsCommand({ sides, length }: PointsChase, command: PointsCommand): Phrase | undefined {
  if (command.do !== "adjust") return undefined;
  const { prey, hunters } = bySide((side) => command.place?.[side] ?? sides[side].place);
  if (hunters >= prey) return phrase("points.doubt.caught");
  return prey >= length ? phrase("points.doubt.away") : undefined;
}

export const PointsInput = v.partial(
  v.object({
    ...POINTS_OPTION_FIELDS,
    lead: Count,
    behind: v.boolean(),
    length: v.union([v.pipe(Count, v.maxValue(LIMITS.obstacles)), v.picklist(PACINGS)]),
    pacing: v.picklist(PACINGS),
  }),
);

export type PointsInput = v.InferOutput<typeof PointsInput>;

export function checkPointsSetup({ sides, length }: PointsSetup): void {
  if (length < 2 && sides.prey.place > 0) refuse("points.refusal.tooShort");
  if (sides.prey.place >= length) refuse("points.refusal.badLead", { length });
}
