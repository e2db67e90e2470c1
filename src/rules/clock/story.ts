import { findRunner, type ClockChase } from "../chase";
import { thresholdOf } from "../dice/profile";
import type { Fact, FactOf, Obstacle } from "../facts";
import { SIDES, type Side } from "../fields";
import { named, phrase, signed, type Part, type Phrase } from "../phrase";
import type { Sight } from "../sight";
import { quote, showRoll, type Line } from "../story-line";
import { obstacleView, type ObstacleView } from "./view";

function sideName(side: Side): Phrase {
  return phrase(`side.${side}`);
}

export function obstacleName({ name, maker }: Pick<ObstacleView, "name" | "maker">): Part {
  return name || (maker ? phrase("obstacle.madeBy", { name: named(maker) }) : phrase("obstacle.unnamed"));
}

/** What it takes to evade, as far as the viewer may know. */
export function obstacleTerms({ tn, edge, environmental }: ObstacleView): Phrase[] {
  const number = tn === null ? (environmental ? [] : [phrase("obstacle.secretTn")]) : [phrase("obstacle.tn", { tn })];
  return edge === 0 ? number : [...number, phrase(edge > 0 ? "obstacle.easier" : "obstacle.harder")];
}

function nameOfObstacle(chase: ClockChase, id: string | undefined, sight: Sight): Part {
  const obstacle = chase.obstacles.find((candidate) => candidate.id === id);
  return obstacle ? obstacleName(obstacleView(obstacle, sight)) : "";
}

function deedText(fact: FactOf<"acted">, side: Side, before: ClockChase, sight: Sight): Phrase {
  const result = fact.success ? "success" : "failure";
  const data = {
    name: named(fact.by),
    target: named(fact.target ?? ""),
    obstacle: nameOfObstacle(before, fact.obstacle, sight),
  };
  if (fact.tactic === "pass") return phrase(fact.cost === "hold" ? "story.hold" : "story.pass", data);
  if (fact.tactic === "run") return phrase(`story.run.${side}.${result}`, data);
  if (fact.tactic === "contest") return phrase(`story.contest.${fact.what ?? "run"}.${result}`, data);
  return phrase(`story.${fact.tactic}.${result}`, data);
}

function verdictOf(
  { rolls, band, mark, natural }: FactOf<"acted">,
  { dice }: ClockChase,
  sight: Sight,
): Phrase | undefined {
  if (natural && rolls?.total && sight.sees(rolls.total)) return phrase("story.natural", { natural });
  if (band && rolls?.total) {
    const data = { band: phrase(`band.${band}`), total: thresholdOf(dice, band === "poor" ? "average" : band) };
    return sight.sees(rolls.total) ? phrase(band === "poor" ? "story.belowBands" : "story.band", data) : undefined;
  }
  return mark && sight.sees(mark) && !mark.fumble ? phrase("story.toBeat", { total: mark.total }) : undefined;
}

function action(fact: FactOf<"acted">, before: ClockChase, sight: Sight): Line[] {
  const side = findRunner(before, fact.by)?.side ?? "prey";
  const opposing = phrase(fact.tactic === "attack" ? "story.defends" : "deed.run", { name: named(fact.target ?? "") });
  const rolls = [...showRoll(sight, fact.rolls?.total), ...showRoll(sight, fact.rolls?.against, opposing)];
  const text = deedText(fact, side, before, sight);
  const lines: Line[] = [
    {
      style: "action",
      runner: fact.by,
      side,
      text,
      rolls,
      verdict: verdictOf(fact, before, sight),
      success: fact.success,
    },
  ];
  if (fact.cost === "free") lines.push({ style: "aside", text: phrase("story.free") });
  if (fact.aside) lines.push({ style: "effect", text: phrase(`story.aside.${fact.aside}`) });
  return [...lines, ...quote(fact.text)];
}

function obstacleLines(
  key: "story.obstaclePlaced" | "story.obstacleChanged",
  obstacle: Obstacle,
  sight: Sight,
): Line[] {
  const view = obstacleView(obstacle, sight);
  const terms = [...obstacleTerms(view), phrase(view.due ? "obstacle.due" : "obstacle.nextTurn")];
  const text = phrase(key, { side: sideName(view.side), obstacle: obstacleName(view), terms });
  return [{ style: "effect", side: view.side, text }, ...quote(view.text)];
}

function roundResult({ winner, clock }: FactOf<"roundEnded">, before: ClockChase, sight: Sight): Line[] {
  const { round, score, die } = before;
  const counts = { round, high: Math.max(score.prey, score.hunters), low: Math.min(score.prey, score.hunters) };
  const text = winner
    ? phrase("story.roundWon", { ...counts, side: sideName(winner) })
    : phrase("story.roundTied", counts);
  const banner: Line = { style: "banner", side: winner ?? undefined, text };
  if (sight.veiled) return [banner];
  const moved = phrase(winner ? "story.clockMoved" : "story.clockStays", { from: before.clock, to: clock });
  return [banner, { style: "effect", text: moved, dial: { die, clock } }];
}

/** Where a step is told again after later ones, `now` is the chase as it stands, and no line may contradict it. */
export function tellClock(fact: Fact, before: ClockChase, sight: Sight, now?: ClockChase): Line[] | undefined {
  switch (fact.is) {
    case "initiative": {
      const rolls = SIDES.flatMap((side) => showRoll(sight, fact[side], phrase(`sideTitle.${side}`)));
      return [
        {
          style: "event",
          side: fact.first,
          text: phrase("story.initiative", { round: before.round, side: sideName(fact.first) }),
          rolls,
        },
      ];
    }
    case "turnBegan":
      return fact.side === before.first || (now && now.turn !== fact.side)
        ? []
        : [{ style: "aside", side: fact.side, text: phrase(`story.turn.${fact.side}`) }];
    case "acted":
      return action(fact, before, sight);
    case "scored": {
      const data = {
        side: phrase(`sideTitle.${fact.side}`),
        change: signed(fact.change),
        score: now?.round === before.round ? now.score[fact.side] : before.score[fact.side] + fact.change,
      };
      return [{ style: "effect", side: fact.side, text: phrase("story.scored", data) }];
    }
    case "carried":
      return fact.carry === 0
        ? []
        : [
            {
              style: "effect",
              side: fact.side,
              text: phrase("story.carry", { side: sideName(fact.side), carry: signed(fact.carry) }),
            },
          ];
    case "obstaclePlaced":
    case "obstacleChanged":
      return obstacleLines(`story.${fact.is}`, fact.obstacle, sight);
    case "obstacleGone":
      return fact.why === "attempted"
        ? []
        : [
            {
              style: "event",
              text: phrase(`story.obstacleGone.${fact.why}`, { obstacle: nameOfObstacle(before, fact.id, sight) }),
            },
          ];
    case "stalled":
      return [{ style: "event", runner: fact.runner, text: phrase("story.stalled", { name: named(fact.runner) }) }];
    case "clockSet":
      return [
        sight.veiled
          ? { style: "event", text: phrase("story.clockSetVeiled") }
          : {
              style: "event",
              text: phrase("story.clockSet", { clock: fact.clock }),
              dial: { die: before.die, clock: fact.clock },
            },
      ];
    case "roundEnded":
      return roundResult(fact, before, sight);
    default:
      return undefined;
  }
}
