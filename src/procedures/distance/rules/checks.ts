import { best } from "../../../basics/fields";
import { unlessRefused } from "../../../basics/refusal";
import { chancesOf } from "../../../dice/distribution";
import type { Goal, Rival } from "../../../dice/goal";
import type { Mark, Outcome } from "../../../dice/outcome";
import { diceKindOf } from "../../../dice/presets";
import { termsOfApproach } from "../../../engine/rules/approaches";
import type { Deciding } from "../../../engine/rules/draft";
import { rollFor, specFor, type RollGiven, type RollTerms } from "../../../engine/rules/rolling";
import type { Setting } from "../../../engine/runners/modes";
import { isCostly, TACKLE, type Power } from "../../../engine/runners/power";
import type { Lookups } from "../../../engine/runners/runner";
import { specOf, type Choices, type WantedCheck } from "../../../engine/runners/sheet";
import { approachesAt, getApproach, wantedBy, type ReadyApproach } from "../../../engine/state/approaches";
import { isStopped } from "../../../engine/state/stops";
import type { DistanceChase, DistanceDraft, DistanceRunner } from "./chase";
import { driversOn, isCarried } from "./crews";
import { edgeOf, edgeOfGambit, type ChosenGambit } from "./gambits";
import { certainFateOf, leastStealthOf } from "./hiding";
import { answerOf, frontOf, preyWho, strideOf } from "./track";
import { travelOf } from "./travel";

// The rolls with which a runner meets an obstacle.

/** What a runner's rolls at one obstacle are made with. A null command is an answer that is given on its behalf. */
export interface Attempt {
  runner: DistanceRunner;
  command: RollGiven;
  approach?: ReadyApproach;
  chosenGambit?: ChosenGambit;
  /** The power that it goes with. */
  power?: Power;
  /** It was chosen with an eye on the rolls before it, so with real dice those are asked for first. */
  isConsidered?: boolean;
}

/** Running works when no hunter gains on the gap. */
function keepTheGap(draft: DistanceDraft): Rival[] {
  const { chase, lookups } = draft;
  return driversOn(chase, "hunters")
    .filter((hunter) => !isStopped(chase, hunter))
    .map((hunter) => {
      const { purpose, pace, speed } = travelOf(chase, hunter, lookups);
      const spec = specFor(draft, [hunter], purpose, null, edgeOf(chase, hunter));
      const roll = { ...spec, bonus: spec.bonus + speed };
      return { runner: hunter.id, roll, fromSheet: true, scale: pace, lead: hunter.position - frontOf(chase) };
    });
}

function nearestWhoRan(chase: DistanceChase): DistanceRunner | undefined {
  return best(preyWho(chase, "dash"), ({ position }) => -position);
}

/** Pursuing works when the hunter loses no ground on the nearest prey who ran. */
function keepPace(chase: DistanceChase, lookups: Lookups): Rival[] {
  const nearest = nearestWhoRan(chase);
  const roll = nearest && strideOf(chase, nearest);
  return roll ? [{ runner: nearest.id, roll, scale: travelOf(chase, nearest, lookups).pace }] : [];
}

/** Every way's ease is measured from the first, so a secret first difficulty makes each of them a secret. */
export function openApproaches(chase: DistanceChase): ReadyApproach[] {
  const approaches = chase.obstacle ? approachesAt(chase.obstacle, chase, "average") : [];
  return approaches[0]?.isSecret ? approaches.map((approach) => ({ ...approach, isSecret: true })) : approaches;
}

/** A runner gains what its way is easier than the first, or loses what it is harder (O8). */
export function easeOf({ dice }: Setting, approaches: ReadyApproach[], approach: ReadyApproach | undefined): number {
  return approach && !diceKindOf(dice).has.ranks ? getApproach(approaches, 0).difficulty - approach.difficulty : 0;
}

/** What every check here has. One that the GM waives counts as a good roll of that runner's (D16). */
function termsFor(
  draft: DistanceDraft,
  runner: DistanceRunner,
  wanted: WantedCheck,
  choices: Choices | null,
  ownEdge = 0,
): Pick<RollTerms, "edge" | "prescribed" | "spec" | "waivedAs"> {
  const edge = edgeOf(draft.chase, runner) + ownEdge;
  return {
    edge,
    prescribed: true,
    spec: () => specFor(draft, [runner], wanted, choices, edge),
    waivedAs: () => draft.dice.sureTotalOf(unlessRefused(() => specFor(draft, [runner], wanted, choices))),
  };
}

/** How often a runner's own roll would be better than a boost that costs something (S4). */
const BETTER_THAN_BOOST = 1 / 20;

/** What a boost counts as, before the runner's speed: as much as an idea that needs no roll, or if it is costly, more. */
export function totalOfBoost(chase: DistanceChase, runner: DistanceRunner, power: Power, lookups: Lookups): number {
  const kind = diceKindOf(chase.dice);
  const spec = unlessRefused(() => specOf([runner], travelOf(chase, runner, lookups).purpose, {}, chase.dice, lookups));
  const sure = kind.sureTotalOf(spec);
  const bestFirst = (isCostly(power) && spec && chancesOf(spec)?.toSorted((a, b) => kind.compare(b, a))) || [];
  let atLeast = 0;
  const { total = sure } = bestFirst.find(({ chance }) => (atLeast += chance) > BETTER_THAN_BOOST + 1e-9) ?? {};
  return kind.compare({ total }, { total: sure }) > 0 ? total : sure;
}

/** An Assist or a Hinder works on Average or better (D15). */
export function markOfGambit({ dice }: DistanceDraft): Mark {
  return { total: dice.thresholdOf("average") };
}

/** The roll that moves a driver, and that a passenger's gambit is made with. Its odds are those of its Assist or Hinder. */
export function* rollToMove(draft: DistanceDraft, attempt: Attempt): Deciding<Outcome> {
  const { runner, command, approach, chosenGambit, isConsidered, power } = attempt;
  const { chase, lookups } = draft;
  const { purpose, pace, speed } = travelOf(chase, runner, lookups);
  const wanted = approach ? wantedBy(approach, chase, { ...runner, runsBy: purpose }, lookups) : purpose;
  const isPassenger = isCarried(chase, runner);
  const race = (): Goal => ({
    race: true,
    scale: pace,
    ease: easeOf(chase, openApproaches(chase), approach),
    rivals: runner.side === "prey" ? keepTheGap(draft) : keepPace(chase, lookups),
  });
  // A hunter's chance also rests on the ease of the way that its prey took.
  const pursued = runner.side === "hunters" && !chosenGambit?.target && nearestWhoRan(chase);
  const ways = isPassenger ? [{ isSecret: false }] : [approach, pursued && answerOf(chase, pursued)?.way];
  const ownEdge = power && power.kind !== "boost" ? -1 : edgeOfGambit(chosenGambit?.gambit, isPassenger);
  return yield* rollFor(draft, runner, power ? "move" : "total", command, {
    ...(approach ? termsOfApproach(wanted, approach) : { purpose }),
    ...termsFor(draft, runner, wanted, command, ownEdge),
    ...(power?.kind === "boost" && { waivedAs: () => totalOfBoost(chase, runner, power, lookups) }),
    ...(isPassenger && { difficulty: undefined, purpose: "approach" }),
    // Only a tackle that lands is followed by a move.
    contingent: (isConsidered && chase.dice.typed) || power?.id === TACKLE.id,
    speed: isPassenger ? 0 : speed,
    isSecretFrom: (perspective) => ways.some((way) => way && !perspective.seesDifficultyOf(way)),
    goal: chosenGambit?.target ? (): Goal => ({ rivals: [{ roll: markOfGambit(draft) }] }) : race,
  });
}

export function* rollToHide(draft: DistanceDraft, { runner, command }: Attempt): Deciding<Outcome> {
  const searcher = (hunter: DistanceRunner): Rival => ({
    runner: hunter.id,
    roll: specFor(draft, [hunter], "search", null, edgeOf(draft.chase, hunter)),
    fromSheet: true,
    winsTies: true,
  });
  const goal = (): Goal => ({
    rivals: [...driversOn(draft.chase, "hunters").map(searcher), ...leastStealthOf(draft.dice)],
  });
  const terms = termsFor(draft, runner, "hide", command);
  return yield* rollFor(draft, runner, "total", command, { ...terms, purpose: "hide", goal });
}

/** A chosen check or bonus is for the pursuit when there is one, and for the search otherwise. */
export function* rollToSearch(draft: DistanceDraft, attempt: Attempt, alsoMoves: boolean): Deciding<Outcome> {
  const { runner, command } = attempt;
  const hiders = preyWho(draft.chase, "hide").flatMap((hider) => answerOf(draft.chase, hider)?.rolls.total ?? []);
  const open = hiders.filter((roll) => !certainFateOf(draft.dice, roll));
  const goal = (): Goal => ({ any: true, rivals: open.map((roll) => ({ roll })) });
  const terms = termsFor(draft, runner, "search", alsoMoves ? { edge: command?.edge } : command);
  return yield* rollFor(draft, runner, "search", command, { ...terms, purpose: "search", goal });
}
