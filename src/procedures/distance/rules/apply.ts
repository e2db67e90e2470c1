import { crewOf, isDriver } from "../../../engine/runners/crews";
import type { RunnerState } from "../../../engine/runners/runner";
import { beginShared, type FactNotes } from "../../../engine/state/apply";
import {
  activeOn,
  findRunner,
  getRunner,
  isInChase,
  patchRunners,
  serialAfter,
  usedRowsAfter,
} from "../../../engine/state/chase";
import { isStoppedBySheet } from "../../../engine/state/stops";
import { captives, type DistanceChase, type DistanceRunner } from "./chase";
import { driversOn, joinCrew, whoTires } from "./crews";
import type { Answer, DistanceFact, DistanceSetup, FactOf, JoiningRunner } from "./facts";
import { afterGambit, effectsOn, nextRollAt } from "./gambits";
import { distanceProgress } from "./progress";
import { exact, finderOf, frontOf, gapOf } from "./track";

function enter(runner: JoiningRunner): DistanceRunner {
  const fresh = { position: 0, fatigue: 0, gained: 0, edge: 0, pressingOn: false, sways: [] };
  return { ...fresh, ...runner, state: "running", slipping: false };
}

/** A tally is only for those who could see every roll in it. */
function seenByBoth(some: string[] | undefined, others: string[] | undefined): string[] | undefined {
  return some && others ? some.filter((user) => others.includes(user)) : (some ?? others);
}

export function beginDistance(setup: DistanceSetup): DistanceChase {
  const { runners, passed = 0 } = setup;
  const track = { runners: runners.map(enter), obstacle: null, answers: [], passed, firstLead: 0, isTableAsked: false };
  const chase = { ...beginShared(setup), ...track };
  return { ...chase, firstLead: setup.firstLead ?? distanceProgress(chase).leads[0]?.value ?? 0 };
}

function resolve(chase: DistanceChase, { positions }: FactOf<"resolved">): DistanceChase {
  const to = new Map(positions);
  const hasMoved = ({ id }: DistanceRunner): boolean => to.has(id);
  const moved = patchRunners(chase, hasMoved, ({ id }) => ({ position: to.get(id) }));
  const measured = patchRunners(moved, isInChase, (runner) => ({
    gained: exact(gapOf(moved, runner) - gapOf(chase, getRunner(chase, runner.id))),
    captor: finderOf(chase, runner)?.id,
  }));
  const passed = chase.passed + 1;
  const hasEffects = ({ sways }: DistanceRunner): boolean => sways.length > 0;
  const rested = patchRunners(measured, hasEffects, (runner) => ({ sways: effectsOn(runner, passed) }));
  return { ...rested, obstacle: null, answers: [], passed };
}

/** A crew is caught, gets away and comes back from either as one. Anyone can drop out of it alone (D17). */
function sharersOf(chase: DistanceChase, runner: DistanceRunner, state: RunnerState): string[] {
  const isFate = (some: RunnerState): boolean => some === "escaped" || some === "caught";
  const isShared = (one: DistanceRunner): boolean =>
    isFate(state) ? isInChase(one) : isFate(runner.state) && one.state === runner.state;
  return [runner, ...crewOf(chase.runners, runner).members.filter(isShared)].map(({ id }) => id);
}

/** Whoever leaves the chase keeps their fatigue and loses their answer (D3). */
function setState(chase: DistanceChase, { runner: id, state, how }: FactOf<"stateSet">): DistanceChase {
  const runner = getRunner(chase, id);
  const ids = sharersOf(chase, runner, state);
  const isSharer = (one: DistanceRunner): boolean => ids.includes(one.id);
  const answers = chase.answers.filter(({ by }) => !ids.includes(by));
  const front = frontOf(chase);
  const leader = driversOn(chase, "hunters").find(({ position }) => position === front);
  const captor = state === "running" ? undefined : (runner.captor ?? leader?.id);
  const changed = patchRunners(chase, isSharer, () => ({ state, how, captor, slipping: false, capture: undefined }));
  if (isInChase({ state })) {
    // Someone who comes back does so at the gap they left with, wherever the others have got to, or else to their crew.
    const crewmate = crewOf(chase.runners, runner).members.find(isInChase);
    const position = crewmate?.position ?? exact(front + gapOf(chase, runner));
    const back = patchRunners(changed, isSharer, () => ({ position, finalGap: undefined }));
    // Its help from the sidelines was no answer to the obstacle.
    return isInChase(runner) ? back : { ...back, answers };
  }
  // With the last hunter goes what every gap is measured from.
  const unhunted = activeOn(changed, "hunters").length === 0;
  const isGapFinal = (one: DistanceRunner): boolean => unhunted || isSharer(one);
  const measured = patchRunners(changed, isGapFinal, (one) => ({ finalGap: gapOf(chase, one) }));
  return { ...measured, answers };
}

function answer(chase: DistanceChase, fact: FactOf<"answered">): DistanceChase {
  const tiring = whoTires(chase, getRunner(chase, fact.by));
  const tired = patchRunners(afterGambit(chase, fact), tiring.id, ({ fatigue, fatigueSeenBy }) => ({
    fatigue: fatigue + (fact.rolls.fatigue?.total ?? 0),
    fatigueSeenBy: seenByBoth(fatigueSeenBy, fact.rolls.fatigue?.seenBy),
  }));
  return { ...patchRunners(tired, fact.by, () => ({ edge: 0 })), answers: [...chase.answers, fact] };
}

/** An answer that was given from another seat no longer stands, so a passenger who takes over has yet to roll. */
function withStandingAnswers(chase: DistanceChase): DistanceChase {
  const stands = ({ by, isPassenger = false }: Answer): boolean => {
    const runner = findRunner(chase, by);
    return !runner || !isInChase(runner) || isPassenger !== isDriver(chase.runners, runner);
  };
  return { ...chase, answers: chase.answers.filter(stands) };
}

function place(chase: DistanceChase, { runner: id, position, fatigue, edge }: FactOf<"placed">): DistanceChase {
  const { members } = crewOf(chase.runners, getRunner(chase, id));
  const isAboard = (one: DistanceRunner): boolean => members.some((member) => member.id === one.id);
  const moved = patchRunners(chase, isAboard, (old) => ({ position: position ?? old.position }));
  return patchRunners(moved, id, (old) => ({ fatigue: fatigue ?? old.fatigue, edge: edge ?? old.edge }));
}

/** Changes a runner that has been caught, and all who were caught with it. */
function patchCaptives(chase: DistanceChase, id: string, patch: Partial<DistanceRunner>): DistanceChase {
  const { members } = crewOf(chase.runners, getRunner(chase, id));
  return patchRunners(
    chase,
    (one) => members.includes(one) && one.state === "caught",
    () => patch,
  );
}

function canStruggle(runner: DistanceRunner): boolean {
  return !runner.hasStruggled && !isStoppedBySheet(runner);
}

function withCatchesSettled(chase: DistanceChase): DistanceChase {
  return {
    ...patchRunners(
      chase,
      ({ capture }) => !!capture,
      () => ({ capture: undefined }),
    ),
    isTableAsked: false,
  };
}

function struggle(chase: DistanceChase, { by, position }: FactOf<"struggled">): DistanceChase {
  const tried = patchCaptives(chase, by, { capture: "unsettled", hasStruggled: true });
  if (position === undefined) return tried;
  return place(setState(tried, { is: "stateSet", runner: by, state: "running" }), {
    is: "placed",
    runner: by,
    position,
  });
}

export function applyToDistance(chase: DistanceChase, fact: DistanceFact): DistanceChase {
  switch (fact.is) {
    case "drawn":
      return {
        ...chase,
        serial: serialAfter(chase, fact),
        obstacle: { ...fact.hazard, id: fact.id },
        usedRows: usedRowsAfter(chase, fact.hazard, chase.obstacle),
      };
    case "hidingSet":
      return { ...chase, obstacle: chase.obstacle && { ...chase.obstacle, hide: fact.hide } };
    case "answered":
      return answer(chase, fact);
    case "hampered":
      return patchRunners(chase, fact.runner, (runner) => ({
        sways: [...runner.sways, { gambit: "hinder", by: fact.by, passed: nextRollAt(chase, runner) }],
      }));
    case "slipped":
    case "heldOn":
      return patchRunners(chase, fact.runner, () => ({ slipping: fact.is === "slipped" }));
    case "pressedOn":
      return patchRunners(chase, fact.runner, () => ({ pressingOn: true }));
    case "resolved":
      return resolve(chase, fact);
    case "placed":
      return place(chase, fact);
    case "seized":
      return patchCaptives(chase, fact.runner, {
        capture: canStruggle(getRunner(chase, fact.runner)) ? "struggling" : "unsettled",
      });
    case "struggled":
      return struggle(chase, fact);
    case "stopSet": {
      const runner = getRunner(chase, fact.runner);
      const isHelpless = captives(chase, "struggling").includes(runner) && !canStruggle(runner);
      return isHelpless ? patchCaptives(chase, runner.id, { capture: "unsettled" }) : chase;
    }
    case "gaveIn":
      return patchCaptives(chase, fact.by, { capture: "unsettled" });
    case "tableAsked":
      return { ...chase, isTableAsked: fact.isAsked };
    case "tableChose":
      return withCatchesSettled(chase);
    case "held":
      return patchRunners(chase, fact.by, ({ holds = 0 }) => ({ holds: holds + 1 }));
    case "crewChanged":
      return withStandingAnswers(joinCrew(chase, fact.runner));
    case "left":
      return withStandingAnswers(chase);
    case "stateSet":
      return setState(chase, fact);
    case "joined":
      return joinCrew({ ...chase, runners: [...chase.runners, enter(fact.runner)] }, fact.runner.id);
    case "ended":
      return { ...withCatchesSettled(chase), obstacle: null, answers: [] };
    default:
      return chase;
  }
}

export function notesOnDistanceFact(fact: DistanceFact): FactNotes {
  if (fact.is === "drawn") return { id: fact.id, drawn: fact.hazard, phase: "begins", givesTurn: true };
  if (fact.is === "answered") return { action: { by: fact.by, do: fact.how }, rolls: fact.rolls };
  if (fact.is === "struggled") return { action: { by: fact.by, do: "breakFree" }, rolls: fact.rolls };
  return fact.is === "resolved" ? { phase: "ends", movesLead: true } : {};
}
