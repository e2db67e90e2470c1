import { patchRunners, serialAfter, type Chase } from "./chase";
import { applyToClock, beginClock } from "./clock/apply";
import { applyToDistance, beginDistance } from "./distance/apply";
import type { Fact, Setup } from "./facts";

export function begin(setup: Setup): Chase {
  const common = {
    ...setup.options,
    status: "running" as const,
    departed: [],
    hands: [],
    checks: [],
    usedRows: [],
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
      return patchRunners(chase, fact.runner, (runner) => ({ ...runner, ...fact.traits }));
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
