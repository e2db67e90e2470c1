import { other, SIDES, type Side } from "../../../basics/fields";
import { named, phrase, prose, signed, type Part, type Phrase } from "../../../basics/phrase";
import { asAttack } from "../../../dice/goal";
import { diceKindOf, isTie, markWords, totalToReach } from "../../../dice/presets";
import type { Dice } from "../../../dice/profile";
import type { PastRoll } from "../../../engine/log/rolls";
import { activeOn, findRunner } from "../../../engine/state/chase";
import { isMoved, quote, showPlainRoll, showRoll, type Line } from "../../../engine/story/line";
import { nameOfObstacle, neededFor, sceneOf } from "../../../engine/story/obstacles";
import { optionLines, type StoryContext } from "../../../engine/story/story";
import type { Perspective } from "../../../engine/visibility/perspective";
import type { ClockChase } from "./chase";
import { TACTICS, type ClockFact, type FactOf } from "./facts";
import { deadlineOf } from "./stalemate";
import { sideObstacleView, type SideObstacleView } from "./view";

export interface Dial {
  die: number;
  clock: number;
}

export interface ClockLine extends Line {
  dial?: Dial;
}

type ClockContext = StoryContext<ClockChase>;

export function clockAim({ die, clock }: ClockChase): ClockLine {
  return { style: "aside", text: phrase("story.clockAim"), dial: { die, clock } };
}

/** The side that a gain or a loss is good for. */
function favoured(side: Side, change: number): Side {
  return change < 0 ? other(side) : side;
}

function sideName(side: Side): Phrase {
  return phrase(`side.${side}`);
}

/** When it must be evaded and what that takes, as far as the viewer may know. */
export function obstacleTerms({ tn, edge, due, environmental }: SideObstacleView, dice: Dice): Phrase[] {
  const number = tn === null ? phrase("obstacle.secretTn") : phrase("obstacle.tn", { tn: markWords(dice, tn) });
  return [
    phrase(due ? "obstacle.due" : "obstacle.nextTurn"),
    environmental ? [] : number,
    edge === 0 ? [] : phrase(edge > 0 ? "obstacle.easier" : "obstacle.harder"),
  ].flat();
}

export function carryWords({ dice }: Pick<ClockChase, "dice">, carry: number): Part {
  return diceKindOf(dice).has.ranks ? phrase(carry > 0 ? "roll.advantage" : "roll.disadvantage") : signed(carry);
}

function nameOfSideObstacle(id: string | undefined, { before, perspective }: ClockContext): Part {
  const obstacle = before.obstacles.find((candidate) => candidate.id === id);
  return obstacle ? nameOfObstacle(sideObstacleView(obstacle, perspective)) : "";
}

/** Any other tactic's sentence says whom or what it was for. */
function isToldInOwnWords(fact: FactOf<"acted">): fact is typeof fact & { text: string } {
  return !!fact.idea && !!fact.text && fact.tactic === "run";
}

function deedText(fact: FactOf<"acted">, side: Side, context: ClockContext): Phrase {
  const result = fact.success ? "success" : "failure";
  const data = {
    name: named(fact.by),
    ...(fact.target && { target: named(fact.target) }),
    obstacle: nameOfSideObstacle(fact.obstacle, context),
  };
  if (isToldInOwnWords(fact)) return phrase("story.ownWords", { ...data, words: fact.text });
  if (fact.tactic === "pass") return phrase(fact.cost === "hold" ? "story.hold" : "story.pass", data);
  if (fact.tactic === "run") return phrase(`story.run.${side}.${result}`, data);
  if (fact.tactic === "contest") return phrase(`story.contest.${fact.what ?? "run"}.${result}`, data);
  return phrase(`story.${fact.tactic}.${result}`, data);
}

function verdictOf(fact: FactOf<"acted">, { before: { dice }, perspective }: ClockContext): Phrase | undefined {
  const { tactic, rolls, band, mark, natural, way } = fact;
  const kind = diceKindOf(dice);
  if (natural && showRoll(perspective, rolls?.total)[0]?.outcome?.natural) return phrase("story.natural", { natural });
  if (band && rolls?.total) {
    const total = kind.improve(kind.thresholdOf(band === "poor" ? "average" : band), -(way?.ease ?? 0));
    if (!perspective.sees(rolls.total)) return undefined;
    // Every band of a run earns the same.
    if (tactic === "run" && !kind.words)
      return neededFor(way ?? { difficulty: kind.thresholdOf("average") }, perspective);
    // Where the game has words of its own, the roll has said them.
    if (kind.words)
      return way || isMoved(perspective, way)
        ? neededFor(way ?? { difficulty: kind.thresholdOf("average") }, perspective)
        : undefined;
    if (way && !perspective.seesDifficultyOf(way)) return phrase(`band.${band}`);
    return phrase(band === "poor" ? "story.belowBands" : "story.band", { band: phrase(`band.${band}`), total });
  }
  const isDodged = tactic === "attack" && kind.has.dodges;
  const [made, rival] = [rolls?.total, rolls?.against ?? mark];
  const own = made?.tie !== undefined && isDodged ? asAttack(kind, made) : made;
  if (own && rival && perspective.sees(own) && perspective.sees(rival) && isTie(dice, own, rival))
    return isDodged ? phrase("dice.tie.dodge") : kind.words?.tie;
  if (!mark || !perspective.sees(mark) || mark.fumble) return undefined;
  return phrase("story.toBeat", { total: markWords(dice, totalToReach(dice, mark)) });
}

function actionLines(fact: FactOf<"acted">, context: ClockContext): Line[] {
  const { before, perspective } = context;
  const { by, tactic, target, band, way, success } = fact;
  const side = findRunner(before, by)?.side ?? "prey";
  const opposing = target && phrase(tactic === "attack" ? "story.defends" : "deed.run", { name: named(target) });
  const rolls = [
    ...showRoll(perspective, fact.rolls?.total, prose(way?.label ?? "") || undefined, band ? way : "rival"),
    ...showRoll(perspective, fact.rolls?.against, opposing, "attack"),
  ];
  const [text, verdict] = [deedText(fact, side, context), verdictOf(fact, context)];
  const lines: Line[] = [{ style: "action", runner: by, side, text, rolls, verdict, success, isProminent: fact.idea }];
  if (fact.isShort) lines.push({ style: "aside", text: phrase("power.story.short", { target: named(target ?? by) }) });
  if (fact.cost === "free") lines.push({ style: "aside", text: phrase("story.free") });
  if (fact.aside) lines.push({ style: "effect", text: phrase(`story.aside.${fact.aside}`) });
  return isToldInOwnWords(fact) ? lines : [...lines, ...quote(fact.text)];
}

function obstacleLines(fact: FactOf<"obstaclePlaced" | "obstacleChanged">, perspective: Perspective): Line[] {
  const view = sideObstacleView(fact.obstacle, perspective);
  const terms = obstacleTerms(view, perspective.chase.dice);
  const text = phrase(`story.${fact.is}`, { side: sideName(view.side), obstacle: nameOfObstacle(view), terms });
  return [{ style: "effect", side: other(view.side), text }, ...sceneOf(fact.obstacle.hazard ?? {})];
}

function roundResult({ winner, clock }: FactOf<"roundEnded">, { before, perspective }: ClockContext): ClockLine[] {
  const { round, score, die } = before;
  const counts = { round, high: Math.max(score.prey, score.hunters), low: Math.min(score.prey, score.hunters) };
  const text = winner
    ? phrase("story.roundWon", { ...counts, side: sideName(winner) })
    : phrase("story.roundTied", counts);
  const banner: Line = { style: "banner", side: winner ?? undefined, text };
  if (perspective.veiled) return [banner];
  const moved = phrase(clock !== before.clock ? "story.clockMoved" : "story.clockStays", {
    from: before.clock,
    to: clock,
  });
  return [banner, { style: "effect", text: moved, dial: { die, clock } }];
}

/** An action that has been rolled, and waits for the other side. A check that has yet to be rolled is no news. */
function waitingLines({ check: { action, runner }, rolls }: FactOf<"checkOpened">, perspective: Perspective): Line[] {
  if (!rolls.total) return [];
  const data = { name: named(action.by), target: named(runner) };
  const text = phrase(action.do === "attack" ? "story.awaitDefence" : "story.awaitContest", data);
  const side = perspective.runner(action.by)?.side;
  return [
    { style: "action", runner: action.by, side, text, rolls: showRoll(perspective, rolls.total, undefined, "rival") },
  ];
}

/** Each warning is given once. A last stretch that has decided nothing says so. */
function deadlineLines(before: ClockChase, after: ClockChase): Line[] {
  const deadline = deadlineOf(after);
  const isRepeated = deadline === deadlineOf(before);
  return deadline ? [{ style: "event", text: phrase(`clock.deadline.${isRepeated ? "level" : deadline}`) }] : [];
}

function styleLines({ options }: FactOf<"optionsSet">, perspective: Perspective): Line[] | undefined {
  if (options.risky === undefined) return undefined;
  const style: Line = { style: "event", text: phrase(options.risky ? "story.risky" : "story.byTheBook") };
  return options.terrain ? [...optionLines(options, perspective), style] : [style];
}

function scoreLines({ side, change, why }: FactOf<"scored">, before: ClockChase, now?: ClockChase): Line[] {
  const [from, to] = [before.score[side], before.score[side] + change];
  if (why === "ruling") return [{ style: "event", text: phrase("story.scoreSet", { side: sideName(side), from, to }) }];
  const score = now?.round === before.round ? now.score[side] : to;
  const text = phrase("story.scored", { side: phrase(`sideTitle.${side}`), change: signed(change), score });
  const tally: Line = { style: "effect", side: favoured(side, change), text, tally: { side, change } };
  return why === "surge" ? [{ style: "effect", side, text: phrase("story.surge") }, tally] : [tally];
}

/** The hunter who did the most in the last round, and of equals the latest. */
export function clockCaptors({ deeds }: ClockChase): string[] {
  const doers = deeds.filter(({ side }) => side === "hunters").map(({ by }) => by);
  const countOf = (id: string): number => doers.filter((by) => by === id).length;
  return doers.toSorted((a, b) => countOf(a) - countOf(b)).slice(-1);
}

export function nameOfClockRoll({ fact, slot, step }: PastRoll<ClockFact>): Phrase {
  if (fact.is === "initiative") return phrase("purpose.initiative");
  const done = fact.is === "acted" ? fact.tactic : fact.is === "checkOpened" ? fact.check.action.do : undefined;
  const tactic = TACTICS.find((name) => name === done) ?? "attack";
  if (slot === "against") return phrase(tactic === "attack" ? "purpose.defend" : "tactic.contest.resisting");
  if (tactic !== "run") return phrase(`tactic.${tactic}.label`);
  const isPrey = fact.is === "acted" && findRunner(step.after, fact.by)?.side === "prey";
  return phrase(isPrey ? "tactic.flee.label" : "tactic.overtake.label");
}

export function tellClock(fact: ClockFact, context: ClockContext): ClockLine[] | undefined {
  const { before, after, now, perspective } = context;
  switch (fact.is) {
    case "initiative": {
      const rolls = SIDES.flatMap((side) =>
        showPlainRoll(perspective, fact[side], phrase(`sideTitle.${side}`), activeOn(before, side)),
      );
      const text = phrase("story.initiative", { round: before.round, side: sideName(fact.first) });
      return [{ style: "event", side: fact.first, text, rolls, opensPhase: true }];
    }
    case "turnBegan":
      return fact.side === before.first || (now && now.turn !== fact.side)
        ? []
        : [{ style: "aside", side: fact.side, text: phrase(`story.turn.${fact.side}`), isProminent: true }];
    case "acted":
      return fact.withPower ? [] : actionLines(fact, context);
    case "scored":
      return scoreLines(fact, before, now);
    case "carried": {
      const text = phrase("story.carry", { side: sideName(fact.side), carry: carryWords(before, fact.carry) });
      return fact.carry === 0 ? [] : [{ style: "effect", side: favoured(fact.side, fact.carry), text }];
    }
    case "obstaclePlaced":
    case "obstacleChanged":
      return obstacleLines(fact, perspective);
    case "obstacleGone": {
      if (fact.why === "attempted") return [];
      const obstacle = nameOfSideObstacle(fact.id, context);
      return [{ style: "event", text: phrase(`story.obstacleGone.${fact.why}`, { obstacle }) }];
    }
    case "roundObstacle": {
      const text = phrase("story.roundObstacle", { round: before.round, obstacle: nameOfObstacle(fact.hazard) });
      return [{ style: "event", text }, ...sceneOf(fact.hazard)];
    }
    case "stalled":
      return [{ style: "event", runner: fact.runner, text: phrase("story.stalled", { name: named(fact.runner) }) }];
    case "clockSet": {
      if (perspective.veiled) return [{ style: "event", text: phrase("story.clockSetVeiled") }];
      const { clock } = fact;
      return [{ style: "event", text: phrase("story.clockSet", { clock }), dial: { die: before.die, clock } }];
    }
    case "roundEnded":
      return roundResult(fact, context);
    case "tightened":
      return [{ style: "event", text: phrase("story.tightened") }];
    case "timeUp":
      return [{ style: "event", side: fact.winner, text: phrase("story.timeUp", { side: sideName(fact.winner) }) }];
    case "roundBegan":
      return deadlineLines(before, after);
    case "checkOpened":
      return fact.check.action.do === "power" ? undefined : waitingLines(fact, perspective);
    case "optionsSet":
      return styleLines(fact, perspective);
    default:
      return undefined;
  }
}
