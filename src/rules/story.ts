import { activeOn, findRunner, type Chase, type RunnerOf } from "./chase";
import { tellClock } from "./clock/story";
import { tellDistance } from "./distance/story";
import { gapOf } from "./distance/track";
import type { Fact, FactOf } from "./facts";
import { bySide } from "./fields";
import { named, phrase, plural, type Phrase } from "./phrase";
import type { Sight } from "./sight";
import { quote, showRoll, type Line } from "./story-line";
import { factsOf, type Step } from "./timeline";

function opening(chase: Chase, sight: Sight): Line[] {
  const sides = bySide((side) => chase.runners.filter((runner) => runner.side === side).map(named));
  const lines: Line[] = [
    { style: "banner", text: phrase("story.start") },
    { style: "effect", side: "prey", text: phrase("story.preyAre", sides) },
    { style: "effect", side: "hunters", text: phrase("story.huntersAre", sides) },
  ];
  if (sight.veiled) return lines;
  if (chase.rules === "clock")
    return [...lines, { style: "aside", text: phrase("story.clockAim"), dial: { die: chase.die, clock: chase.clock } }];
  const gap = Math.min(
    ...chase.runners.filter(({ side }) => side === "prey").map((runner) => gapOf(chase, runner) / 3),
  );
  const data = { gap: { metres: gap }, escape: { metres: chase.escape ?? 0 } };
  return [...lines, { style: "aside", text: phrase(chase.escape === null ? "story.gapAim" : "story.escapeAim", data) }];
}

/** Who got away and who did not. In a clock chase, all who are left share one fate. */
export function fatesOf(chase: Chase): Line[] {
  const fateOf = (runner: RunnerOf<Chase>): string =>
    chase.rules === "clock" && runner.state === "running"
      ? chase.status
      : ("how" in runner && runner.how) || runner.state;
  // Hunters are only named when losing the last of them is what let the prey go.
  const told = chase.runners.filter(({ side }) => side === "prey" || activeOn(chase, "hunters").length === 0);
  return (["escaped", "hid", "caught", "fell", "out"] as const).flatMap((state): Line[] => {
    const names = told.filter((runner) => fateOf(runner) === state).map(named);
    return names.length > 0
      ? [
          {
            style: "effect",
            side: state === "escaped" || state === "hid" ? "prey" : "hunters",
            text: phrase(`story.fate.${state}`, { names }),
          },
        ]
      : [];
  });
}

function stateChange({ runner, state, how }: FactOf<"stateSet">, before: Chase): Line[] {
  const resumes = state === "running" && findRunner(before, runner)?.state === "found";
  const change = how ?? (resumes ? "resumes" : state);
  return [{ style: "event", runner, text: phrase(`story.state.${change}`, { name: named(runner) }) }];
}

function checkLines({ check, rolls }: FactOf<"checkOpened">, sight: Sight): Line[] {
  const { action, runner } = check;
  const data = { name: named(action.by), target: named(runner) };
  // A check that has yet to be rolled is no news.
  if (!rolls.total) return [];
  const text = phrase(action.do === "attack" ? "story.awaitDefence" : "story.awaitContest", data);
  return [
    {
      style: "action",
      runner: action.by,
      side: sight.runner(action.by)?.side,
      text,
      rolls: showRoll(sight, rolls.total),
    },
  ];
}

/** Everyone is told when a runner's way of travelling ends, since its pace changes. The rest is the GM's business. */
function editLines({ runner, traits }: FactOf<"edited">, before: Chase, sight: Sight): Line[] {
  const name = named(runner);
  const line = (text: Phrase): Line[] => [{ style: "event", runner, text }];
  const mode = traits.mode === null && !sight.identify(runner).unknown && findRunner(before, runner)?.mode;
  if (mode) return line(phrase("story.modeEnded", { name, mode: phrase(`mode.${mode}`) }));
  if (!sight.viewer.isGM) return [];
  return line(
    phrase(traits.masked === undefined ? "story.edited" : traits.masked ? "story.masked" : "story.unmasked", { name }),
  );
}

function tellShared(fact: Fact, before: Chase, sight: Sight): Line[] {
  switch (fact.is) {
    case "handRaised":
      return [
        { style: "event", runner: fact.runner, text: phrase("story.hand", { name: named(fact.runner) }) },
        ...quote(fact.text),
      ];
    case "checkOpened":
      return checkLines(fact, sight);
    case "checkClosed": {
      const by = fact.lapsed && before.checks.find(({ id }) => id === fact.id)?.action.by;
      return by ? [{ style: "event", runner: by, text: phrase("story.lapsed", { name: named(by) }) }] : [];
    }
    case "stateSet":
      return stateChange(fact, before);
    case "joined":
      return [
        {
          style: "event",
          runner: fact.runner.id,
          text: phrase("story.joined", { name: named(fact.runner), side: phrase(`side.${fact.runner.side}`) }),
        },
      ];
    case "left":
      return [
        {
          style: "event",
          text: plural(fact.split ? "story.split" : "story.left", fact.runners.length, {
            names: fact.runners.map(named),
          }),
        },
      ];
    case "edited":
      return editLines(fact, before, sight);
    case "optionsSet": {
      const { terrain, risky, veiled } = fact.options;
      const texts = [
        terrain && phrase("story.terrain", { terrain: terrain.name }),
        risky !== undefined && phrase(risky ? "story.risky" : "story.byTheBook"),
      ];
      const told = texts.flatMap((text): Line[] => (text ? [{ style: "event", text }] : []));
      const other = veiled === undefined ? "story.optionsSet" : veiled ? "story.veiled" : "story.unveiled";
      return told.length === 0 && sight.viewer.isGM ? [{ style: "event", text: phrase(other) }] : told;
    }
    case "ended": {
      const side = fact.outcome === "escaped" ? "prey" : fact.outcome === "caught" ? "hunters" : undefined;
      return [
        { style: "banner", side, text: phrase(`ending.${fact.outcome}`) },
        ...fatesOf({ ...before, status: fact.outcome }),
        ...quote(fact.text),
      ];
    }
    default:
      return [];
  }
}

function tell(fact: Fact, before: Chase, after: Chase, sight: Sight, now?: Chase): Line[] {
  if (before.rules === "clock")
    return tellClock(fact, before, sight, now?.rules === "clock" ? now : undefined) ?? tellShared(fact, before, sight);
  return (
    (after.rules === "distance" ? tellDistance(fact, before, after, sight) : undefined) ??
    tellShared(fact, before, sight)
  );
}

/** A step's story in pieces, each with the chase as it then stood. `now` is for a step that is told after later ones. */
export function passagesOf(step: Step, sight: Sight, now?: Chase): { chase: Chase; lines: Line[] }[] {
  // An ending says who got away and who was caught.
  const isRepeated = (fact: Fact): boolean =>
    step.after.status !== "running" && fact.is === "stateSet" && (fact.state === "escaped" || fact.state === "caught");
  return [
    ...(step.entry.kind === "start" ? [{ chase: step.before, lines: opening(step.before, sight) }] : []),
    ...factsOf(step).map(({ fact, before, after }) => ({
      chase: after,
      lines: isRepeated(fact) ? [] : tell(fact, before, after, sight, now),
    })),
  ];
}

/** What a step has to tell this viewer, with whatever it changed in later steps. It may be nothing. */
export function storyOf(step: Step, sight: Sight): Line[] {
  const { retold = [], chase } = step.sequel ?? {};
  return [step, ...retold].flatMap((told) => passagesOf(told, sight, chase)).flatMap(({ lines }) => lines);
}
