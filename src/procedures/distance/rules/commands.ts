import * as v from "valibot";
import { Amount, Count, Id, Length, Size } from "../../../basics/fields";
import { named } from "../../../basics/phrase";
import { refuse, unlessRefused } from "../../../basics/refusal";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { obstacleIfNamed } from "../../../engine/rules/approaches";
import {
  commandSchema,
  defineAction,
  defineCommand,
  rolledByTheirRunner,
  type Action,
  type CommandOf,
} from "../../../engine/rules/command";
import type { Deciding } from "../../../engine/rules/draft";
import { Edge, Index, ROLL_FIELDS, slotFieldsOf, SOURCE_FIELDS, TOTALS_FIELD } from "../../../engine/rules/inputs";
import type { NpcKnowledge } from "../../../engine/rules/procedure";
import { takeObstacle } from "../../../engine/rules/rolling";
import { SHOW_NEXT, takeFork, takeFromRoute } from "../../../engine/rules/route";
import { PACINGS } from "../../../engine/rules/setup";
import { isNpc } from "../../../engine/runners/runner";
import { getActiveRunner, isInChase } from "../../../engine/state/chase";
import { answerObstacle, type AnswerCommand } from "./answers";
import { CATCH_COMMANDS, type BREAK_FREE } from "./catches";
import { captives, requireCatchSettled, type DistanceChase, type DistanceDraft } from "./chase";
import { actorFor, driverlessCrews } from "./crews";
import { DISTANCE_SLOTS, GAMBITS, type DistanceFact, type DistanceOptions } from "./facts";
import { answerFor } from "./npc";
import { USE_POWER_AT_OBSTACLE } from "./powers";
import { gapOf, positionAt, preyWho, toThirds } from "./track";
import { canHideAt } from "./travel";

export const DISTANCE_OPTION_FIELDS = {
  escape: v.nullable(Length),
  outlast: v.nullable(Count),
  dragAt: Count,
  asPrinted: v.boolean(),
  gambits: v.boolean(),
  speed: v.boolean(),
  tiring: v.boolean(),
  together: v.boolean(),
};

const RUNNER = { runner: Id };

/** The next obstacle, or another in its place while nobody has answered it (D2). */
function* draw(draft: DistanceDraft, command: { do: "draw" | "redraw"; roll?: number; obstacle?: Obstacle }): Deciding {
  const { obstacle, answers, runners, terrain } = draft.chase;
  const again = command.do === "redraw";
  requireCatchSettled(draft.chase);
  const found = runners.find(({ state }) => state === "found");
  if (found) refuse("refusal.ruleOnFound", { name: named(found) });
  const [stranded] = driverlessCrews(draft.chase);
  if (stranded) refuse("refusal.noDriver", { name: stranded.passengers.filter(isInChase).map(named) });
  if (obstacle && !again) refuse("refusal.obstacleOpen");
  if (!obstacle && again) refuse("refusal.noObstacle");
  if (answers.length > 0) refuse("refusal.alreadyAnswered");
  const isLeftOpen = !again && command.obstacle === undefined && command.roll === undefined;
  const source = (isLeftOpen ? takeFromRoute(draft) : undefined) ?? command;
  const hazard = yield* takeObstacle(draft, source, { avoid: obstacle ? [obstacle.name] : [] });
  if (!hazard.name.trim()) refuse("refusal.unnamedObstacle");
  const drawn = { ...hazard, hide: canHideAt(hazard, terrain) };
  draft.add({ is: "drawn", id: draft.nextId("obstacle"), hazard: drawn, again: again || undefined });
}

function obstacleOf(chase: DistanceChase, command: Action): Obstacle | undefined {
  return obstacleIfNamed(chase, command, chase.obstacle);
}

/** The GM can let any answer work without a roll (D16). */
const ANSWER_FIELDS = {
  ...ROLL_FIELDS,
  ...slotFieldsOf({ slots: DISTANCE_SLOTS }),
  waive: v.boolean(),
  idea: v.boolean(),
};
const MOVE_FIELDS = { ...ANSWER_FIELDS, approach: Index, gambit: v.picklist(GAMBITS), target: Id };

/** Whoever answers for a vehicle or a mount must play its driver. */
function playerOf({ by }: { by: string }, chase: DistanceChase): string {
  return unlessRefused(() => actorFor(chase, by).id) ?? by;
}

/** When it is decided again, a gambit that left its target to the rules must not find another. */
function withTarget<Given extends AnswerCommand>(command: Given, facts: DistanceFact[]): Given {
  return { ...command, target: facts.find((fact) => fact.is === "answered")?.target };
}

/** What dashing and pursuing have in common. */
const MOVING = {
  players: { ...rolledByTheirRunner("approach", "gambit", "target"), runner: playerOf },
  obstacleOf,
  again: withTarget,
  decide: answerObstacle,
};

const ANSWER_COMMANDS = [
  defineAction({ schema: commandSchema("dash", { by: Id }, MOVE_FIELDS), ...MOVING }),
  defineAction({
    schema: commandSchema("hide", { by: Id }, ANSWER_FIELDS),
    players: { ...rolledByTheirRunner(), runner: playerOf },
    decide: answerObstacle,
  }),
  // A hunter may have to search as well.
  defineAction({ schema: commandSchema("pursue", { by: Id }, MOVE_FIELDS), ...MOVING, ownChecks: 2 }),
];
export type DistanceAction = CommandOf<(typeof ANSWER_COMMANDS)[number] | typeof BREAK_FREE>;

export const DISTANCE_COMMANDS = [
  ...ANSWER_COMMANDS,
  USE_POWER_AT_OBSTACLE,
  ...CATCH_COMMANDS,
  defineCommand({
    schema: commandSchema(
      "answerFor",
      { who: v.picklist(["npcs", "everyone"]) },
      { ...TOTALS_FIELD, approaches: v.boolean() },
    ),
    again: (command, facts: DistanceFact[]) => ({ ...command, chosen: facts.filter((fact) => fact.is === "answered") }),
    decide: answerFor,
  }),
  defineCommand({ schema: commandSchema("draw", {}, SOURCE_FIELDS), decide: draw }),
  defineCommand({ schema: commandSchema("redraw", {}, SOURCE_FIELDS), decide: draw }),
  SHOW_NEXT,
  // Between obstacles, the chosen one comes at once.
  defineCommand({
    schema: commandSchema("choose", { branch: Index }, {}),
    *decide(draft: DistanceDraft, { branch }) {
      takeFork(draft, draft.chase.routeAt, branch);
      if (!draft.chase.obstacle) yield* draw(draft, { do: "draw" });
    },
  }),
  defineCommand({
    schema: commandSchema("allowHiding", { hide: v.boolean() }, {}),
    decide(draft: DistanceDraft, { hide }) {
      if (!draft.chase.obstacle) refuse("refusal.noObstacle");
      if (!hide && preyWho(draft.chase, "hide").length > 0) refuse("refusal.alreadyAnswered");
      if (hide !== draft.chase.obstacle.hide) draft.add({ is: "hidingSet", hide });
    },
  }),
  // A hider who was found is caught, or runs on from the same gap or a shorter one (D7).
  defineCommand({
    schema: commandSchema("found", { ...RUNNER, then: v.picklist(["caught", "resume"]) }, { gap: Length }),
    decide(draft: DistanceDraft, { runner: id, then, gap }) {
      const runner = getActiveRunner(draft.chase, id);
      if (runner.state !== "found") refuse("refusal.notFound", { name: named(id) });
      if (gap !== undefined && toThirds(gap) > gapOf(draft.chase, runner)) refuse("refusal.gapLonger");
      if (gap !== undefined) draft.add({ is: "placed", runner: id, position: positionAt(draft.chase, gap) });
      draft.add({ is: "stateSet", runner: id, state: then === "caught" ? "caught" : "running" });
    },
  }),
  defineCommand({
    schema: commandSchema("fall", { ...RUNNER, falls: v.boolean() }, {}),
    decide(draft: DistanceDraft, { runner: id, falls }) {
      if (!getActiveRunner(draft.chase, id).slipping) refuse("refusal.notFalling", { name: named(id) });
      draft.add(falls ? { is: "stateSet", runner: id, state: "out", how: "fell" } : { is: "heldOn", runner: id });
    },
  }),
  defineCommand({
    schema: commandSchema("pressOn", RUNNER, {}),
    decide(draft: DistanceDraft, { runner }) {
      draft.add({ is: "pressedOn", runner: getActiveRunner(draft.chase, runner).id });
    },
  }),
  defineCommand({
    schema: commandSchema("place", RUNNER, {
      gap: Amount,
      fatigue: Size,
      edge: Edge,
      state: v.picklist(["escaped", "caught"]),
    }),
    decide(draft: DistanceDraft, { runner: id, gap, fatigue, edge, state }) {
      const runner = getActiveRunner(draft.chase, id);
      if (state && runner.side !== "prey") refuse("refusal.preyOnly");
      const position = gap === undefined ? undefined : positionAt(draft.chase, gap);
      if ((position ?? fatigue ?? edge) !== undefined) draft.add({ is: "placed", runner: id, position, fatigue, edge });
      if (state) draft.add({ is: "stateSet", runner: id, state });
    },
  }),
];

export type DistanceCommand =
  CommandOf<(typeof DISTANCE_COMMANDS)[number]> | ({ do: "options" } & Partial<DistanceOptions>);

/** The NPCs' one move, whether the GM presses its button or they play by themselves. */
export const ANSWER_FOR_NPCS: DistanceCommand = { do: "answerFor", who: "npcs", approaches: true };

/** An NPC who drives for players struggles for them (D21). */
export function distanceNpcMoves(chase: DistanceChase, { lookups }: NpcKnowledge): DistanceCommand[] {
  const struggling = captives(chase, "struggling").filter((runner) => isNpc(runner, lookups));
  return [...struggling.map(({ id }) => ({ do: "breakFree", by: id }) as const), ANSWER_FOR_NPCS];
}

export const DistanceInput = v.partial(
  v.object({ ...DISTANCE_OPTION_FIELDS, gap: Length, pacing: v.picklist(PACINGS) }),
);

export type DistanceInput = v.InferOutput<typeof DistanceInput>;
