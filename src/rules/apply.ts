import { findRunner, getRunner, serialAfter, type Chase } from "./chase";
import { applyToClock, beginClock } from "./clock/apply";
import { applyToDistance, beginDistance } from "./distance/apply";
import type { Fact, FactOf, Setup } from "./facts";
import type { Runner } from "./runner";

export function begin(setup: Setup): Chase {
  const common = {
    ...setup.options,
    status: "running" as const,
    departed: [],
    hands: [],
    checks: [],
    usedRows: setup.usedRows ?? [],
    serial: 1,
  };
  return setup.rules === "clock" ? { ...common, ...beginClock(setup) } : { ...common, ...beginDistance(setup) };
}

/** The next chase. A fact that cannot belong to this chase throws. */
export function apply<Kind extends Chase>(chase: Kind, fact: Fact): Kind;
export function apply(chase: Chase, fact: Fact): Chase {
  const next =
    (chase.rules === "clock" ? applyToClock(chase, fact) : applyToDistance(chase, fact)) ?? applyShared(chase, fact);
  if (!next) throw new Error(`"${fact.is}" does not belong in a ${chase.rules} chase`);
  return next;
}

/** Someone who has left can still be masked, since old cards name them. */
function applyEdit<Kind extends Chase>(chase: Kind, { runner: id, traits, looks }: FactOf<"edited">): Kind {
  const edited = findRunner(chase, id) ?? getRunner(chase, id);
  const changes = { ...looks, ...traits, ...(traits.name !== undefined && { nameFollows: false }) };
  const change = (runner: Runner): Runner => (runner === edited ? { ...runner, ...changes } : runner);
  return { ...chase, runners: chase.runners.map(change), departed: chase.departed.map(change) };
}

function applyShared<Kind extends Chase>(chase: Kind, fact: Fact): Kind | undefined {
  switch (fact.is) {
    case "handRaised":
      return {
        ...chase,
        hands: [
          ...chase.hands.filter(({ runner }) => runner !== fact.runner),
          { runner: fact.runner, text: fact.text },
        ],
      };
    case "handLowered":
      return { ...chase, hands: chase.hands.filter(({ runner }) => runner !== fact.runner) };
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
    case "left":
      return {
        ...chase,
        runners: chase.runners.filter(({ id }) => !fact.runners.includes(id)),
        departed: [...chase.departed, ...chase.runners.filter(({ id }) => fact.runners.includes(id))],
      };
    case "optionsSet":
      return { ...chase, ...fact.options };
    case "ended":
      return {
        ...chase,
        status: fact.outcome,
        hands: [],
        checks: [],
        ...(chase.rules === "clock" ? { turn: null } : { obstacle: null, answers: [] }),
      };
    default:
      return undefined;
  }
}
