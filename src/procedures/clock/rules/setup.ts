import { bySide } from "../../../basics/fields";
import { phrase, plural, type Phrase } from "../../../basics/phrase";
import { diceKindOf } from "../../../dice/presets";
import type { Dice } from "../../../dice/profile";
import type { Pacing, SharedSetup, StartRules } from "../../../engine/rules/setup";
import { playersSide, type Lookups, type Runner } from "../../../engine/runners/runner";
import { CLOCK_RULES, type ClockTypes } from ".";
import { actionsOf, winsNeeded } from "./actions";
import { ClockInput } from "./commands";
import type { ClockSetup, ClockTraits } from "./facts";
import { tightens } from "./stalemate";

export const CLOCK_DICE = [4, 6, 8, 10, 12, 20];
/** The clock of a short, a medium and a long chase. The medium one is the book's (C1). */
export const PACED_DICE: Record<Pacing, number> = { short: 4, medium: 6, long: 10 };

/** Running is a check unless the dice's own game lets it succeed, or every total would have to be typed (C18). */
export function isRiskyByDefault(dice: Dice): boolean {
  return !diceKindOf(dice).has.sureRuns && !dice.typed;
}

/** On a short chase's d4 one side must win one round and the other two, so the players get the easier task. */
export function pacedClock(die: number, runners: Runner[], lookups: Lookups): number {
  return Math.floor(die / 2) + Number(die === PACED_DICE.short && playersSide(runners, lookups) === "prey");
}

function setUpClock(shared: SharedSetup<ClockTraits>, input: ClockInput, lookups: Lookups): ClockSetup {
  const { pacing, die = PACED_DICE[pacing ?? "medium"] } = input;
  const { clock = pacing ? pacedClock(die, shared.runners, lookups) : Math.floor(die / 2) } = input;
  const { fill = false, asOne = bySide(() => null), everyRound, stalemate, speed, reach, asPrinted } = input;
  const { risky = !asPrinted && isRiskyByDefault(shared.options.dice) } = input;
  const options = { ...shared.options, risky, fill, asOne, everyRound, stalemate, speed, reach, asPrinted };
  return { ...shared, options, die, clock };
}

/** How many rounds each side must win, and whether they have as many actions. */
function forecastClock(setup: ClockSetup): Phrase[] {
  const { options, runners } = setup;
  const wins = bySide((side) => plural(`pacing.needs.${side}`, winsNeeded(setup, side)));
  const actions = bySide((side) => actionsOf({ ...options, runners }, side, runners));
  const balance = actions.prey === actions.hunters ? "even" : options.fill ? "filled" : "uneven";
  const deadline = tightens(options) ? [phrase("pacing.deadline", { round: setup.die })] : [];
  return [phrase("pacing.wins", wins), phrase(`pacing.${balance}`, actions), ...deadline];
}

export const CLOCK_START: StartRules<ClockTypes> = {
  rules: CLOCK_RULES,
  input: ClockInput,
  setUp: setUpClock,
  forecast: forecastClock,
};
