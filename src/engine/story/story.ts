import { bySide } from "../../basics/fields";
import { named, phrase, plural, type Key, type Part, type Phrase } from "../../basics/phrase";
import type { PastRoll } from "../log/rolls";
import { factsOf, type Step } from "../log/timeline";
import { conveyanceKindOf, crewOf } from "../runners/crews";
import {
  awaitsDefence,
  findRunner,
  getRunner,
  isInChase,
  peopleIn,
  type Chase,
  type ChaseRunner,
} from "../state/chase";
import { isFact, isSharedFact, type Fact, type Options, type SharedFact, type SharedFactOf } from "../state/facts";
import type { Perspective } from "../visibility/perspective";
import { fatesOf, winnerOf, type FateRules } from "./fates";
import { quote, type Line } from "./line";
import { mishapLines, shownLines } from "./obstacles";
import { awaitedSaveLines, damageLines, haltLines, powerLines, stopLines } from "./powers";

/** Where a fact stands, and whom it is told to. */
export interface StoryContext<Kind extends Chase = Chase> {
  before: Kind;
  after: Kind;
  /** The chase once the whole step is over. */
  end?: Kind;
  /** For a step that is told again after later ones: the chase as it stands, which no line may contradict. */
  now?: Kind;
  perspective: Perspective<Kind>;
}

/** How a procedure is told. */
export interface StoryRules<
  State extends Chase = Chase,
  Own extends Fact = Fact,
  Told = Line,
> extends FateRules<State> {
  /** What the sides must do to win. It is left out while the chase is veiled. */
  aimOf: (chase: State) => Told;
  /** Undefined leaves the fact to the engine. */
  tell: (fact: Own, context: StoryContext<State>) => Told[] | undefined;
  /** What a roll was for, in a word or two. */
  nameOfRoll: (roll: PastRoll<Own>) => Phrase;
}

function event(text: Phrase): Line[] {
  return [{ style: "event", text }];
}

/** Something that happens to a runner, who is its sentence's `name`. */
function eventOf(runner: string, key: Key, data?: Record<string, Part>): Line[] {
  return [{ style: "event", runner, text: phrase(key, { name: named(runner), ...data }) }];
}

function opening(rules: StoryRules, chase: Chase, perspective: Perspective): Line[] {
  const sides = bySide((side) => chase.runners.filter((runner) => runner.side === side).map(named));
  const lines: Line[] = [
    { style: "banner", text: phrase("story.start") },
    { style: "effect", side: "prey", text: phrase("story.preyAre", sides) },
    { style: "effect", side: "hunters", text: phrase("story.huntersAre", sides) },
  ];
  return perspective.veiled ? lines : [...lines, rules.aimOf(chase)];
}

function stateChange({ runner, state, how }: SharedFactOf<"stateSet">, before: Chase): Line[] {
  const resumes = state === "running" && findRunner(before, runner)?.state === "found";
  return eventOf(runner, `story.state.${how ?? (resumes ? "resumes" : state)}`);
}

function crewLines({ how, runner: id, onto = id, seating }: SharedFactOf<"crewChanged">, after: Chase): Line[] {
  const isLeft = (runner: ChaseRunner): boolean =>
    isInChase(runner) && seating.some(([seated]) => seated === runner.id);
  if (how === "disbands" && !peopleIn(after).some(isLeft)) return [];
  const { conveyance, driver } = crewOf(after.runners, getRunner(after, id));
  const carrier = conveyance && conveyance.id !== id ? conveyance : driver.id === id ? onto : driver;
  const isMounted = conveyance && conveyanceKindOf(conveyance) === "mount";
  const verb = how !== "drives" ? how : isMounted ? "rides" : conveyance ? how : "leads";
  return eventOf(id, `story.crew.${verb}`, { carrier: named(carrier) });
}

/** Everyone is told when a runner's way of travelling ends, since its pace changes. The rest is the GM's business. */
function editLines({ runner, traits }: SharedFactOf<"edited">, before: Chase, perspective: Perspective): Line[] {
  const mode = traits.mode === null && !perspective.identify(runner).unknown && findRunner(before, runner)?.mode;
  if (mode) return eventOf(runner, "story.modeEnded", { mode: phrase(`mode.${mode}`) });
  if (!perspective.viewer.isGM) return [];
  const key = traits.masked === undefined ? "story.edited" : traits.masked ? "story.masked" : "story.unmasked";
  return eventOf(runner, key);
}

/** A change that only the GM hears of, unless the terrain is part of it. */
export function optionLines({ terrain, veiled }: Partial<Options>, { viewer }: Perspective): Line[] {
  if (terrain) return event(phrase("story.terrain", { terrain: { terrain } }));
  const key = veiled === undefined ? "story.optionsSet" : veiled ? "story.veiled" : "story.unveiled";
  return viewer.isGM ? event(phrase(key)) : [];
}

function tellShared(rules: StoryRules, fact: SharedFact, { before, after, perspective }: StoryContext): Line[] {
  switch (fact.is) {
    case "handRaised":
      if (fact.power) return eventOf(fact.runner, "power.asks", { power: fact.text ?? "" });
      return [...eventOf(fact.runner, "story.hand"), ...quote(fact.text)];
    case "checkOpened":
      return fact.check.action.do === "power" && awaitsDefence(fact.check) ? awaitedSaveLines(fact, perspective) : [];
    case "powerUsed":
      return powerLines(fact, perspective);
    case "halted":
      return haltLines(fact, perspective);
    case "stopSet":
      return stopLines(fact, before, perspective);
    case "checkClosed": {
      const by = fact.lapsed && before.checks.find(({ id }) => id === fact.id)?.action.by;
      return by ? eventOf(by, "story.lapsed") : [];
    }
    case "stateSet":
      return stateChange(fact, before);
    case "joined":
      return eventOf(fact.runner.id, "story.joined", { side: phrase(`side.${fact.runner.side}`) });
    case "left": {
      const names = fact.runners.map(named);
      return event(plural(fact.split ? "story.split" : "story.left", names.length, { names }));
    }
    case "crewChanged":
      return crewLines(fact, after);
    case "edited":
      return editLines(fact, before, perspective);
    case "optionsSet":
      return optionLines(fact.options, perspective);
    case "mishap":
      return (fact.from ? damageLines : mishapLines)(fact, perspective);
    case "shown":
      return shownLines(before.route[fact.place] ?? []);
    case "ended": {
      const side = winnerOf(fact.outcome);
      return [
        { style: "banner", side, text: phrase(`ending.${fact.outcome}`) },
        ...fatesOf(rules, { ...before, status: fact.outcome }, perspective),
        ...quote(fact.text),
      ];
    }
    default:
      return [];
  }
}

/** A step's story in pieces, each with the chase as it then stood. `now` is for a step that is told after later ones. */
export function passagesOfStep(
  rules: StoryRules,
  step: Step,
  perspective: Perspective,
  now?: Chase,
): { chase: Chase; lines: Line[] }[] {
  // An ending says who got away and who was caught.
  const isRepeated = (fact: Fact): boolean =>
    step.after.status !== "running" &&
    isFact(fact, "stateSet") &&
    (fact.state === "escaped" || fact.state === "caught");
  const tell = (fact: Fact, context: StoryContext): Line[] =>
    rules.tell(fact, context) ?? (isSharedFact(fact) ? tellShared(rules, fact, context) : []);
  return [
    ...(step.entry.kind === "start" ? [{ chase: step.before, lines: opening(rules, step.before, perspective) }] : []),
    ...factsOf(step).map(({ fact, before, after }) => ({
      chase: after,
      lines: isRepeated(fact) ? [] : tell(fact, { before, after, end: step.after, now, perspective }),
    })),
  ];
}

/** What a step has to tell this viewer, with whatever it changed in later steps. It may be nothing. */
export function storyOf(rules: StoryRules, step: Step, perspective: Perspective): Line[] {
  const { retold = [], chase } = step.knockOn ?? {};
  return [step, ...retold]
    .flatMap((told) => passagesOfStep(rules, told, perspective, chase))
    .flatMap(({ lines }) => lines);
}
