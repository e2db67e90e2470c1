import { best } from "../../../basics/fields";
import { named } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import type { Goal, Rival } from "../../../dice/goal";
import type { Outcome, Rolls } from "../../../dice/outcome";
import { activeOn, getActiveRunner } from "../../../engine/chase";
import type { Action } from "../../../engine/commands/command";
import type { Deciding } from "../../../engine/deciding/draft";
import { rollFor, specFor } from "../../../engine/deciding/rolling";
import {
  approachesAt,
  approachNamedBy,
  bestApproach,
  getApproach,
  hasRules,
  isDifficultyKeptFrom,
  termsOfApproach,
  wantedBy,
  wayOf,
  type ReadyApproach,
} from "../../../engine/obstacles/approaches";
import type { Way } from "../../../engine/obstacles/hazard";
import { sufferMishap } from "../../../engine/obstacles/mishaps";
import { hasRoute } from "../../../engine/obstacles/route";
import { isNpc } from "../../../engine/runners/runner";
import type { DistanceChase, DistanceDraft, DistanceRunner } from "./chase";
import type { Answer } from "./facts";
import { answerOf, awaited, frontOf, hasMissed, preyWho, strideOf, unanswered } from "./track";
import { canFall, travelOf } from "./travel";

type AnswerCommand = Action & { do: Answer["how"] };

/** Running works when no hunter gains on the gap. */
function keepTheGap(draft: DistanceDraft): Rival[] {
  const { chase, lookups } = draft;
  return activeOn(chase, "hunters").map((hunter) => {
    const { purpose, pace } = travelOf(chase, hunter, lookups);
    const roll = specFor(draft, [hunter], purpose, null, hunter.edge);
    return { runner: hunter.id, roll, fromSheet: true, scale: pace, lead: hunter.position - frontOf(chase) };
  });
}

function nearestWhoRan(chase: DistanceChase): DistanceRunner | undefined {
  return best(preyWho(chase, "dash"), ({ position }) => -position);
}

function wayOfNearest(chase: DistanceChase): Way | undefined {
  const nearest = nearestWhoRan(chase);
  return nearest && answerOf(chase, nearest)?.way;
}

/** Pursuing works when the hunter loses no ground on the nearest prey who ran. */
function keepPace({ chase, lookups }: DistanceDraft): Rival[] {
  const nearest = nearestWhoRan(chase);
  const roll = nearest && strideOf(chase, nearest);
  return roll ? [{ runner: nearest.id, roll, scale: travelOf(chase, nearest, lookups).pace }] : [];
}

/** Every way's ease is measured from the first, so a secret first difficulty makes each of them a secret. */
function openApproaches({ chase }: DistanceDraft): ReadyApproach[] {
  const approaches = chase.obstacle ? approachesAt(chase.obstacle, chase, "average") : [];
  return approaches[0]?.isSecret ? approaches.map((approach) => ({ ...approach, isSecret: true })) : approaches;
}

/** A runner gains what its way is easier than the first, or loses what it is harder (O8). */
function easeOf(draft: DistanceDraft, approach: ReadyApproach | undefined): number {
  return approach ? getApproach(openApproaches(draft), 0).difficulty - approach.difficulty : 0;
}

function* move(
  draft: DistanceDraft,
  runner: DistanceRunner,
  command: AnswerCommand | null,
  approach?: ReadyApproach,
): Deciding<Outcome> {
  const { chase, lookups } = draft;
  const { purpose, pace } = travelOf(chase, runner, lookups);
  const wanted = approach ? wantedBy(approach, chase, runner, lookups) : purpose;
  const goal = (): Goal => ({
    race: true,
    scale: pace,
    ease: easeOf(draft, approach),
    rivals: runner.side === "prey" ? keepTheGap(draft) : keepPace(draft),
  });
  // A hunter's chance also rests on the ease of the way that its prey took.
  const ways = [approach, runner.side === "hunters" ? wayOfNearest(chase) : undefined];
  return yield* rollFor(draft, runner, "total", command, {
    ...(approach ? termsOfApproach(wanted, approach) : { purpose, prescribed: true }),
    isSecretFrom: (perspective) => ways.some((way) => way && isDifficultyKeptFrom(perspective, way)),
    goal,
    spec: () => specFor(draft, [runner], wanted, command, runner.edge),
  });
}

function* sneak(draft: DistanceDraft, runner: DistanceRunner, command: AnswerCommand | null): Deciding<Outcome> {
  const searcher = (hunter: DistanceRunner): Rival => ({
    runner: hunter.id,
    roll: specFor(draft, [hunter], "search", null, hunter.edge),
    fromSheet: true,
    winsTies: true,
  });
  const goal = (): Goal => ({ rivals: activeOn(draft.chase, "hunters").map(searcher) });
  return yield* rollFor(draft, runner, "total", command, {
    purpose: "hide",
    goal,
    prescribed: true,
    spec: () => specFor(draft, [runner], "hide", command, runner.edge),
  });
}

/** A chosen check or bonus is for the pursuit when there is one, and for the search otherwise. */
function* search(
  draft: DistanceDraft,
  runner: DistanceRunner,
  command: AnswerCommand | null,
  alsoMoves: boolean,
): Deciding<Outcome> {
  const hiders = preyWho(draft.chase, "hide").flatMap((hider) => answerOf(draft.chase, hider)?.rolls.total ?? []);
  const goal = (): Goal => ({ any: true, rivals: hiders.map((roll) => ({ roll })) });
  const choices = alsoMoves ? { edge: command?.edge } : command;
  return yield* rollFor(draft, runner, "search", command, {
    purpose: "search",
    goal,
    prescribed: true,
    spec: () => specFor(draft, [runner], "search", choices, runner.edge),
  });
}

/** The rolls with which a runner meets the obstacle, and its fatigue (D3 to D10). A null command is an answer given on the runner's behalf. */
function* respond(
  draft: DistanceDraft,
  runner: DistanceRunner,
  how: Answer["how"],
  command: AnswerCommand | null,
  approach: ReadyApproach | undefined,
): Deciding {
  const { chase, lookups } = draft;
  const rolls: Rolls = {};
  const moves = how === "dash" || (how === "pursue" && preyWho(chase, "dash").length > 0);
  if (moves) rolls.total = yield* move(draft, runner, command, approach);
  if (how === "hide") rolls.total = yield* sneak(draft, runner, command);
  if (how === "pursue" && preyWho(chase, "hide").length > 0)
    rolls.search = yield* search(draft, runner, command, moves);
  const dice = travelOf(chase, runner, lookups).fatigue;
  if (dice && how !== "hide") {
    rolls.fatigue = yield* rollFor(draft, runner, "fatigue", command, {
      purpose: "fatigue",
      spec: () => ({ dice, bonus: 0 }),
    });
    if (rolls.fatigue.total < 0) refuse("refusal.negativeFatigue");
  }
  const way = moves && approach ? wayOf(approach, easeOf(draft, approach)) : undefined;
  const answer = { by: runner.id, how, rolls, way, text: command?.text || undefined };
  draft.add({ is: "answered", ...answer });
  if (chase.obstacle && hasMissed(chase, answer)) yield* sufferMishap(draft, runner, chase.obstacle);
  const stumbled = moves && rolls.total && draft.dice.stumbles(rolls.total);
  if (stumbled && canFall(chase, runner, lookups)) draft.add({ is: "slipped", runner: runner.id });
}

export function* answerObstacle(draft: DistanceDraft, command: AnswerCommand): Deciding {
  const { chase } = draft;
  const runner = getActiveRunner(chase, command.by);
  const name = named(runner);
  if ((command.do === "pursue") !== (runner.side === "hunters"))
    refuse(runner.side === "prey" ? "refusal.huntersOnly" : "refusal.preyOnly");
  if (!chase.obstacle) refuse("refusal.noObstacle");
  if (answerOf(chase, runner)) refuse("refusal.answered", { name });
  if (!unanswered(chase, runner.side).includes(runner)) refuse("refusal.sitsOut", { name });
  if (!awaited(chase).includes(runner)) refuse("refusal.preyFirst");
  if (command.do === "hide" && !chase.obstacle.hide) refuse("refusal.noHiding");
  const approach = approachNamedBy(chase, command);
  yield* respond(
    draft,
    runner,
    command.do,
    command,
    approach === undefined ? undefined : getApproach(openApproaches(draft), approach),
  );
}

/** An NPC prey hides when it can and the last obstacle cost it ground. Nobody hides for an absent player. */
function usualAnswer({ chase, lookups }: DistanceDraft, runner: DistanceRunner): Answer["how"] {
  if (runner.side === "hunters") return "pursue";
  return chase.obstacle?.hide && runner.gained < 0 && isNpc(runner, lookups) ? "hide" : "dash";
}

/** With `approaches`, and on any route, each takes the way past that suits it best. */
export function* answerFor(
  draft: DistanceDraft,
  command: { who: "npcs" | "everyone"; approaches?: boolean },
): Deciding {
  const { chase, lookups } = draft;
  const { who, approaches = hasRoute(chase) } = command;
  const chooses = hasRules(chase.obstacle ?? refuse("refusal.noObstacle"), chase) && approaches;
  const next = (): DistanceRunner | undefined =>
    awaited(draft.chase).find((runner) => who === "everyone" || isNpc(runner, lookups));
  if (!next()) refuse("refusal.nobodyToAnswer");
  for (let runner = next(); runner; runner = next()) {
    const approach = chooses ? bestApproach(openApproaches(draft), chase, runner, lookups) : undefined;
    yield* respond(draft, runner, usualAnswer(draft, runner), null, approach);
  }
}
