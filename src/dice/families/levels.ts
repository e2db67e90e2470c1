import { phrase, type Part, type Phrase } from "../../basics/phrase";
import type { Graded } from "../outcome";
import type { Family } from "./family";
import { againstNumber, underRoll } from "./under";

// One die under the runner's number, read by one game's own table of levels.

/** A task that changes the runner's number. The game has no level of success for it. */
interface Task {
  need: (number: number) => number;
  mark: Phrase;
}

type Test = (shown: number, number: number) => boolean;

export interface Levels extends Pick<Family, "excels" | "dodges" | "stacks"> {
  id: string;
  /** One for each of the game's successes, from the plain one up. */
  reached: [Test, ...Test[]];
  fumble?: { name: Phrase; at: Test };
  tasks?: { easy: Task; hard: Task };
  /** Without `tasks`, a hard task can take the second success, which is rolled against this number. */
  hardLevel?: (number: number) => number;
  /** Of two like successes, the one for which this is greater wins. */
  tie?: { by: (shown: number, number: number) => number; rule: Phrase };
}

/** The ranks up to a hard task's are those of `under`, so a route's numbers mean the same with either. */
const [MISS, EASY, PLAIN, HARD] = [-1, 0, 1, 2];

export function levelsFamily(sides: number, levels: Levels): Family {
  const { id, reached, fumble, tasks, hardLevel, tie, ...traits } = levels;
  const ranks = reached.map((_, place) => PLAIN + place + (place > 0 && !hardLevel ? 1 : 0));
  const rankOf = (shown: number, number: number): number => {
    const level = reached.findLastIndex((test) => test(shown, number));
    const passes = (task: Task | undefined): boolean => !!task && reached[0](shown, task.need(number));
    if (level === 0 && passes(tasks?.hard)) return HARD;
    return ranks[level] ?? (passes(tasks?.easy) ? EASY : MISS);
  };
  const read = (shown: number, under: number): Graded => {
    const total = rankOf(shown, under);
    if (total < PLAIN && fumble?.at(shown, under)) return { total: MISS, shown, under, fumble: true };
    return { total, shown, under, tie: total < PLAIN ? undefined : tie?.by(shown, under) };
  };
  return {
    ...traits,
    rollOf: (number, edge) => underRoll(sides, number, edge, id, read),
    ranks,
    step: (tasks ?? hardLevel) ? 1 : 0,
    range: [tasks ? EASY : PLAIN, hardLevel ? Math.max(...ranks) : tasks ? HARD : PLAIN],
    levelOf: (rank) => ranks.findLast((from) => rank >= from) ?? MISS,
    fumblesAt: ({ shown, under }, needed) =>
      needed >= HARD &&
      !!hardLevel &&
      shown !== undefined &&
      under !== undefined &&
      !!fumble?.at(shown, hardLevel(under)),
    words: (name) => ({
      result: (roll) => againstNumber(roll, roll.fumble && fumble ? fumble.name : name(roll.total)),
      unnamed: tasks && ((roll) => againstNumber(roll)),
      mark: (rank): Part =>
        (rank === EASY ? tasks?.easy.mark : rank === HARD ? tasks?.hard.mark : undefined) ?? name(rank),
      tie: tie?.rule,
      number: "dice.under.number",
      difficulty: hardLevel ? "dice.levels.named" : tasks ? "dice.levels.tasks" : "dice.levels.none",
      typing: phrase("dice.under.typing", { sides }),
    }),
  };
}
