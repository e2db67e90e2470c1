import { commandSchema, defineCommand } from "../../src/engine/rules/command";
import type { Draft } from "../../src/engine/rules/draft";
import type { Procedure } from "../../src/engine/rules/procedure";
import { CLOCK_RULES, type ClockTypes } from "../../src/procedures/clock/rules";
import type { ClockChase } from "../../src/procedures/clock/rules/chase";
import type { ClockFact } from "../../src/procedures/clock/rules/facts";
import { CLOCK_UI } from "../../src/procedures/clock/ui";
import { CLOCK_SETUP } from "../../src/procedures/clock/ui/setup";
import { DISTANCE_RULES } from "../../src/procedures/distance/rules";
import { DISTANCE_UI } from "../../src/procedures/distance/ui";
import { POINTS_RULES } from "../../src/procedures/points/rules";
import { POINTS_UI } from "../../src/procedures/points/ui";
import { POINTS_SETUP } from "../../src/procedures/points/ui/setup";
import type { ProcedureDefinition, ProcedureUi } from "../../src/ui/procedure-ui";
import type { ProcedureSetup } from "../../src/ui/setup/procedure-setup";
import type { GmTracker, Tracker } from "../../src/ui/tracker/tracker";

// `npm run typecheck` fails if the compiler lets a procedure take a part that is not its own.

type Rules = Procedure<ClockTypes>;
type Ui = ProcedureUi<ClockTypes>;

export const RIGHT: [Rules, Ui] = [{ ...CLOCK_RULES, momentOf: ({ clock }) => String(clock) }, CLOCK_UI];

export const WRONG_RULES: Rules[] = [
  // @ts-expect-error -- another's reducer
  { ...CLOCK_RULES, apply: POINTS_RULES.apply },
  // @ts-expect-error -- another's facts
  { ...CLOCK_RULES, stored: { ...CLOCK_RULES.stored, fact: POINTS_RULES.stored.fact } },
  // @ts-expect-error -- another's story of them
  { ...CLOCK_RULES, tell: POINTS_RULES.tell },
  // @ts-expect-error -- another's fact, added
  { ...CLOCK_RULES, settle: (draft) => draft.add({ is: "keptAt", side: "prey" }) },
  // @ts-expect-error -- another's commands
  { ...CLOCK_RULES, commands: POINTS_RULES.commands },
  // @ts-expect-error -- another's view
  { ...CLOCK_RULES, view: DISTANCE_RULES.view },
  // @ts-expect-error -- a field that its state lacks
  { ...CLOCK_RULES, momentOf: (chase) => String(chase.passed) },
  // @ts-expect-error -- the same, claimed by an annotation
  { ...CLOCK_RULES, momentOf: ({ passed }: ClockChase & { passed: number }) => String(passed) },
  // @ts-expect-error -- another's trait
  { ...CLOCK_RULES, runsOnWhenDown: (runner) => runner.glides === true },
];

const schema = commandSchema("shout", {}, {});
const forMore = defineCommand({
  schema,
  decide: (_draft: Draft<ClockChase & { passed: number }, ClockFact>) => undefined,
});
const addingMore = defineCommand({
  schema,
  decide: (_draft: Draft<ClockChase, ClockFact | { is: "shouted" }>) => undefined,
});

export const COMMANDS: Rules["commands"] = [
  defineCommand({ schema, decide: (_draft: Draft<ClockChase, ClockFact>) => undefined }),
  // @ts-expect-error -- a command that reads a field which its state lacks
  forMore,
  // @ts-expect-error -- a command that adds a fact which it cannot store
  addingMore,
];

export const WRONG_PRESENTERS: Ui[] = [
  // @ts-expect-error -- another's stage
  { ...CLOCK_UI, staging: DISTANCE_UI.staging },
  // @ts-expect-error -- another's buttons for the GM
  { ...CLOCK_UI, flow: POINTS_UI.flow },
  // @ts-expect-error -- a player's presenter that asks for the GM's tracker
  { ...CLOCK_UI, status: ({ chase }: GmTracker<ClockTypes>) => String(chase.clock) },
];

// @ts-expect-error -- another's window
export const MIXED: ProcedureDefinition<ClockTypes> = { rules: CLOCK_RULES, ui: POINTS_UI };
// @ts-expect-error -- another's set-up
export const WRONG_SETUP: ProcedureSetup<ClockTypes> = { ...CLOCK_SETUP, setUp: POINTS_SETUP.setUp };

export function inPlayersPresenter(tracker: Tracker<ClockTypes>): unknown[] {
  return [
    tracker.view.clock,
    tracker.gm?.chase.clock,
    // @ts-expect-error -- the chase
    tracker.chase,
    // @ts-expect-error -- its log
    tracker.stored,
    // @ts-expect-error -- the perspective, which holds the chase
    tracker.perspective,
    // @ts-expect-error -- the GM's tracker, without asking whether there is one
    tracker.gm.chase,
  ];
}
