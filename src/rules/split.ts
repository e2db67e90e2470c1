import { activeOn, getRunner, type Chase } from "./chase";
import { exact, frontOf, gapOf } from "./distance/track";
import { Setup, type Fact } from "./facts";
import { parse } from "./refusal";

/** The chase that some runners carry on by themselves, from the same clock or the same gaps. */
export function splitSetup(chase: Chase, ids: string[], name: string): Setup {
  // Parsing keeps what a set-up can hold of the chase and of each runner.
  const common = { ...chase, options: { ...chase, name } };
  if (chase.rules === "clock") return parse(Setup, { ...common, runners: ids.map((id) => getRunner(chase, id)) });
  const leaving = { ...chase, runners: activeOn(chase, "hunters").filter(({ id }) => ids.includes(id)) };
  const runners = ids.map((id) => {
    const runner = getRunner(chase, id);
    const position = runner.side === "prey" ? gapOf(chase, runner) : exact(runner.position - frontOf(leaving));
    return { ...runner, position };
  });
  return parse(Setup, { ...common, runners });
}

/** What those runners were in the middle of: the obstacles before them, their ideas, and the rolls asked of them. */
export function splitFacts(chase: Chase, ids: string[]): Fact[] {
  const obstacle = chase.rules === "distance" ? chase.obstacle : null;
  const hands = chase.hands.filter(({ runner }) => ids.includes(runner));
  const checks = chase.checks.filter(({ runner, rolls }) => ids.includes(runner) && !rolls.total);
  // A clock chase begins a new round, in which each falls due in its side's turn.
  const standing = (chase.rules === "clock" ? chase.obstacles : []).map(({ maker = "", ...rest }) => ({
    ...rest,
    due: false,
    maker: ids.includes(maker) ? maker : undefined,
  }));
  return [
    ...standing.map((placed): Fact => ({ is: "obstaclePlaced", obstacle: placed })),
    ...(obstacle ? [{ is: "drawn" as const, id: obstacle.id, hazard: obstacle }] : []),
    ...hands.map((hand): Fact => ({ is: "handRaised", ...hand })),
    ...checks.map(({ rolls, ...check }): Fact => ({ is: "checkOpened", check, rolls })),
  ];
}
