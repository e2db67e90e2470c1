import { isSameJson } from "../../basics/collections";
import type { Obstacle } from "../obstacles/obstacle";
import { conveyanceKindOf, crewOf, seated, seatOf } from "../runners/crews";
import { getKnownRunner, isInChase, patchRunners, serialAfter, type Chase, type ChaseRunner } from "./chase";
import { isFact, isSharedFact, type Fact, type Options, type Setup, type SharedFact, type SharedFactOf } from "./facts";
import type { Rolls, SlotRules } from "./slots";
import { afterPhase, afterPower } from "./stops";

/** What the engine must know about one of a procedure's facts. */
export interface FactNotes {
  /** The runner's action that it records. */
  action?: { by: string; do: string };
  /** Its rolls, by the field of the command that could have brought each. */
  rolls?: Rolls;
  /** The new id that it took, and the obstacle that was drawn for it. */
  id?: string;
  drawn?: Obstacle;
  /** A phase of the chase, such as a round, begins or ends with it. */
  phase?: "begins" | "ends";
  /** It moves the lead by play, which a GM's correction does not. */
  movesLead?: boolean;
  /** It gives runners a new chance to act. */
  givesTurn?: boolean;
  /** Its rolls can no longer be changed. */
  isFinal?: boolean;
  /** Its story tells counts from earlier steps, so it is told again if one of those changes. */
  tellsCounts?: boolean;
}

/** How a procedure's facts add up to a chase. */
export interface FactRules<State extends Chase = Chase, Own extends Fact = Fact, Start = Setup> extends SlotRules {
  begin: (setup: Start) => State;
  /** Is given every fact, the engine's too, once the engine has done its part. */
  apply: (chase: State, fact: Own) => State;
  notesOn: (fact: Own) => FactNotes;
}

/** The part of a new chase that is the same for every procedure. */
export function beginShared<Own extends Options>(setup: Setup & { options: Own }): Omit<Chase<never>, "runners"> & Own {
  const { rules, options, usedRows = [], drawnRows = [], route = [], routeAt = 0, shown = [] } = setup;
  const obstacles = { usedRows, drawnRows, route, routeAt, shown, mishaps: [] };
  return { rules, ...options, status: "running", departed: [], hands: [], checks: [], ...obstacles, serial: 1 };
}

/** A fact can hold the latest obstacle again, as when a split inherits it. */
function withDraw(chase: Chase, drawn: Obstacle | undefined): Chase {
  const rows = drawn?.from;
  return rows && !isSameJson(rows, chase.drawnRows.at(-1))
    ? { ...chase, drawnRows: [...chase.drawnRows, rows] }
    : chase;
}

function applyNotes(chase: Chase, { drawn, phase }: FactNotes): Chase {
  return withDraw(phase === "ends" ? afterPhase(chase) : chase, drawn);
}

export function apply<Kind extends Chase>(rules: FactRules, chase: Kind, fact: Fact): Kind {
  const shared = isSharedFact(fact) ? applyShared(chase, fact) : applyNotes(chase, rules.notesOn(fact));
  // A procedure gives back the kind of chase that it is given.
  return rules.apply(shared, fact) as Kind;
}

export function applyAll(rules: FactRules, chase: Chase, facts: Fact[]): Chase {
  return facts.reduce((before, fact) => apply(rules, before, fact), chase);
}

export function notesOn(rules: FactRules, fact: Fact): FactNotes {
  if (isFact(fact, "mishap")) return { rolls: fact.rolls, id: fact.id };
  if (isFact(fact, "powerUsed")) return { rolls: fact.rolls, action: { by: fact.by, do: "power" } };
  return isFact(fact, "checkOpened") ? { rolls: fact.rolls, id: fact.check.id } : rules.notesOn(fact);
}

/** Someone who has left can still be masked, since old cards name them. */
function applyEdit(chase: Chase, { runner: id, traits, looks }: SharedFactOf<"edited">): Chase {
  const edited = getKnownRunner(chase, id);
  const changes = { ...looks, ...traits, ...(traits.name !== undefined && { nameFollows: false }) };
  const change = (runner: ChaseRunner): ChaseRunner => (runner === edited ? { ...runner, ...changes } : runner);
  return { ...chase, runners: chase.runners.map(change), departed: chase.departed.map(change) };
}

function markAbandoned(chase: Chase, which: (runner: ChaseRunner) => boolean, isAbandoned?: true): Chase {
  return patchRunners(chase, which, () => ({ isAbandoned }));
}

/** Marks what carried somebody before, and has nobody aboard now. */
function withAbandoned({ runners: before }: Chase, chase: Chase): Chase {
  const carriers = before.filter((runner) => seatOf(before, runner) === "conveyance").map(({ id }) => id);
  const isLeftEmpty = (runner: ChaseRunner): boolean =>
    carriers.includes(runner.id) && crewOf(chase.runners, runner).members.every(conveyanceKindOf);
  return markAbandoned(chase, isLeftEmpty, true);
}

function applyShared(chase: Chase, fact: SharedFact): Chase {
  const handsWithout = (id: string): Chase["hands"] => chase.hands.filter(({ runner }) => runner !== id);
  switch (fact.is) {
    case "handRaised":
      return {
        ...chase,
        hands: [
          ...handsWithout(fact.runner),
          { runner: fact.runner, text: fact.text, power: fact.power, paid: fact.paid },
        ],
      };
    case "handLowered":
      return { ...chase, hands: handsWithout(fact.runner) };
    case "checkOpened":
      return {
        ...chase,
        serial: serialAfter(chase, fact.check),
        checks: [...chase.checks, { ...fact.check, rolls: fact.rolls }],
      };
    case "checkClosed":
      return { ...chase, checks: chase.checks.filter(({ id }) => id !== fact.id) };
    case "edited":
      return applyEdit(chase, fact);
    case "scoreNoted":
      return applyEdit(chase, { is: "edited", runner: fact.runner, traits: { numbers: fact.numbers } });
    case "left":
      return withAbandoned(chase, {
        ...chase,
        runners: chase.runners.filter(({ id }) => !fact.runners.includes(id)),
        departed: [...chase.departed, ...chase.runners.filter(({ id }) => fact.runners.includes(id))],
      });
    case "crewChanged":
      return withAbandoned(chase, { ...chase, runners: seated(chase.runners, fact.seating) });
    case "stranded":
      return patchRunners(chase, fact.runner, () => ({ strandedFrom: fact.from }));
    case "optionsSet":
      return { ...chase, ...fact.options };
    case "mishap": {
      const isHarmful = fact.condition !== undefined || fact.rolls.damage !== undefined;
      return {
        ...chase,
        serial: serialAfter(chase, fact),
        mishaps: isHarmful ? [...chase.mishaps, fact] : chase.mishaps,
      };
    }
    case "powerUsed":
      return afterPower(chase, fact);
    case "halted":
      return patchRunners(chase, fact.runner, ({ halts = [] }) => ({ halts: [...halts, fact.halt] }));
    case "stopSet":
      return patchRunners(chase, fact.runner, () => ({ stop: fact.stop }));
    case "routeAdvanced":
      return { ...chase, routeAt: chase.routeAt + 1 };
    case "forkTaken":
      return {
        ...chase,
        route: chase.route.map((rows, place) =>
          place === fact.place ? rows.slice(fact.branch, fact.branch + 1) : rows,
        ),
      };
    case "shown":
      return { ...chase, shown: [...chase.shown, fact.place] };
    case "ended":
      return { ...chase, status: fact.outcome, hands: [], checks: [] };
    case "stateSet":
      // One that the GM brings back runs by itself.
      return isInChase(fact) ? markAbandoned(chase, ({ id }) => id === fact.runner) : chase;
    case "joined":
    case "shot":
      return chase;
  }
}
