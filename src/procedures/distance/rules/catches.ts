import * as v from "valibot";
import { best, Id, sum } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import type { Goal } from "../../../dice/goal";
import { termsOfApproach } from "../../../engine/rules/approaches";
import {
  byTheirRunner,
  commandSchema,
  defineAction,
  defineCommand,
  rolledByTheirRunner,
  type Action,
  type CommandOf,
} from "../../../engine/rules/command";
import type { Deciding } from "../../../engine/rules/draft";
import { ROLL_FIELDS } from "../../../engine/rules/inputs";
import type { Move } from "../../../engine/rules/move";
import { oppose, rollFor, specFor } from "../../../engine/rules/rolling";
import { seatOf } from "../../../engine/runners/crews";
import { isNpc, sizeOf, type Lookups } from "../../../engine/runners/runner";
import {
  approachesAt,
  bestApproach,
  specOfApproach,
  wantedBy,
  type ReadyApproach,
} from "../../../engine/state/approaches";
import { activeOn, getRunner, isInChase, peopleIn } from "../../../engine/state/chase";
import type { Perspective } from "../../../engine/visibility/perspective";
import { captives, type DistanceChase, type DistanceDraft, type DistanceRunner } from "./chase";
import { driversOn } from "./crews";
import { TABLE_CHOICES } from "./facts";
import { endForThoseRunning } from "./resolve";
import { exact, frontOf, gapOf, toThirds } from "./track";
import { withRunningCheck } from "./travel";

// What a hero who is caught can do, and what the others can do about it (D21).

function getStruggler(chase: DistanceChase, id: string): DistanceRunner {
  const runner = getRunner(chase, id);
  return captives(chase, "struggling").includes(runner)
    ? runner
    : refuse("refusal.cannotBreakFree", { name: named(id) });
}

/** If whoever made the catch has since left the chase, the foremost hunter has taken over. */
function catcherOf(chase: DistanceChase, { captor }: DistanceRunner): DistanceRunner {
  const hunters = activeOn(chase, "hunters");
  const catcher =
    hunters.find(({ id }) => id === captor) ?? best(driversOn(chase, "hunters"), ({ position }) => position);
  return catcher ?? refuse("refusal.noDriver", { name: hunters.map(named) });
}

/** By force or by running, whichever suits the runner better. */
function wayFree(chase: DistanceChase, runner: DistanceRunner, lookups: Lookups): ReadyApproach {
  const approaches = ["force", "run"].map((check) => ({ label: "", check, difficulty: "standard" as const }));
  const ways = approachesAt({ name: "", hide: false, approaches }, { dice: chase.dice }, "average");
  return bestApproach(ways, chase, withRunningCheck(chase, runner, lookups), lookups);
}

/** Half the starting gap ahead, or level with the hindmost friend if that is less. */
function positionOnceFree(chase: DistanceChase): number {
  const friends = activeOn(chase, "prey").map((friend) => gapOf(chase, friend));
  return exact(frontOf(chase) + Math.min(toThirds(chase.firstLead) / 2, ...friends.filter((gap) => gap > 0)));
}

function* breakFree(draft: DistanceDraft, command: Action): Deciding {
  const { chase, lookups } = draft;
  const runner = getStruggler(chase, command.by);
  const [catcher, way] = [catcherOf(chase, runner), wayFree(chase, runner, lookups)];
  const wanted = wantedBy(way, chase, withRunningCheck(chase, runner, lookups), lookups);
  const total = yield* rollFor(draft, runner, "total", command, {
    purpose: termsOfApproach(wanted, way).purpose,
    name: "catch.breakFree.label",
    spec: () => specFor(draft, [runner], wanted, command),
    goal: (): Goal => ({ rivals: [{ runner: catcher.id, roll: specFor(draft, [catcher], "force"), fromSheet: true }] }),
  });
  const against = command.waive
    ? undefined
    : yield* oppose(draft, catcher, { purpose: "force", wanted: "force" }, command, {}, { total });
  if (against === null) return;
  const position = draft.dice.reaches(total, against ?? total) ? positionOnceFree(chase) : undefined;
  const text = command.text || undefined;
  draft.add({ is: "struggled", by: runner.id, catcher: catcher.id, rolls: { total, against }, position, text });
}

/** Who would hold each catch: the foremost NPC, and a passenger before its driver, so that the others can drive on. */
function holdersIn(chase: DistanceChase, lookups: Lookups): DistanceRunner[] {
  const drives = (hunter: DistanceRunner): number => Number(seatOf(chase.runners, hunter) === "driver");
  const catches = captives(chase, "unsettled").length;
  return huntersIn(chase)
    .filter((hunter) => isNpc(hunter, lookups))
    .sort((a, b) => b.position - a.position || drives(a) - drives(b))
    .flatMap((hunter) => Array.from({ length: Math.min(catches, handsOf(hunter, chase, lookups)) }, () => hunter))
    .slice(0, catches);
}

function huntersIn(chase: DistanceChase): DistanceRunner[] {
  return peopleIn(chase).filter((runner) => runner.side === "hunters" && isInChase(runner));
}

/** How many more catches it can hold. One that the GM has brought back can hold another. */
function handsOf(hunter: DistanceRunner, { dice }: DistanceChase, lookups: Lookups): number {
  return Math.max(1, sizeOf(hunter, dice, lookups) - (hunter.holds ?? 0));
}

/** What running on would come to: nobody stays with the catch, some hunters do, or all. */
export function huntersWhoWouldStay(chase: DistanceChase, lookups: Lookups): "none" | "some" | "all" {
  const { length } = holdersIn(chase, lookups);
  const hands = sum(huntersIn(chase).map((hunter) => handsOf(hunter, chase, lookups)));
  return length === 0 ? "none" : length < hands ? "some" : "all";
}

function runOn(draft: DistanceDraft): void {
  const [catches, holders] = [captives(draft.chase, "unsettled"), holdersIn(draft.chase, draft.lookups)];
  draft.add({ is: "tableChose", choice: "run" });
  for (const [at, { id: runner }] of catches.entries()) {
    const holder = holders[at] && getRunner(draft.chase, holders[at].id);
    if (!holder) return;
    draft.add({ is: "held", runner, by: holder.id });
    if (handsOf(holder, draft.chase, draft.lookups) === 1)
      draft.add({ is: "stateSet", runner: holder.id, state: "out", how: "stayed" });
  }
}

function turnAndFight(draft: DistanceDraft): void {
  draft.add({ is: "tableChose", choice: "fight" });
  draft.add({ is: "ended", outcome: endForThoseRunning(draft, "caught") });
}

export const BREAK_FREE = defineAction({
  schema: commandSchema("breakFree", { by: Id }, { ...ROLL_FIELDS, waive: v.boolean() }),
  players: rolledByTheirRunner(),
  decide: breakFree,
});

export const CATCH_COMMANDS = [
  BREAK_FREE,
  defineCommand({
    schema: commandSchema("giveIn", { by: Id }, {}),
    players: byTheirRunner(),
    decide(draft: DistanceDraft, { by }) {
      draft.add({ is: "gaveIn", by: getStruggler(draft.chase, by).id });
    },
  }),
  defineCommand({
    schema: commandSchema("friendCaught", { then: v.picklist(TABLE_CHOICES) }, {}),
    decide(draft: DistanceDraft, { then: choice }) {
      if (!draft.chase.isTableAsked) refuse("refusal.noFriendCaught");
      (choice === "run" ? runOn : turnAndFight)(draft);
    },
  }),
];

export function moveToBreakFree(
  chase: DistanceChase,
  runner: DistanceRunner,
  perspective: Perspective,
): Move<CommandOf<typeof BREAK_FREE>> {
  const { lookups } = perspective;
  const way = perspective.readsSheet(runner) && wayFree(chase, runner, lookups);
  const { check, label } =
    (way && specOfApproach(way, chase, withRunningCheck(chase, runner, lookups), lookups)?.about) || {};
  return {
    command: { do: "breakFree", by: runner.id },
    label: phrase("catch.breakFree.label"),
    hint: phrase("catch.breakFree.hint"),
    way: check ? { check: { check, label }, hasMishap: false, difficulty: null } : undefined,
    aims: [],
  };
}
