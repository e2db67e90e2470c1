import * as v from "valibot";
import { bySide, Id, Size } from "../../src/basics/fields";
import { named, phrase } from "../../src/basics/phrase";
import { Outcome } from "../../src/dice/outcome";
import { Obstacle } from "../../src/engine/obstacles/obstacle";
import { commandSchema, defineAction, rolledByTheirRunner, type CommandOf } from "../../src/engine/rules/command";
import type { Draft } from "../../src/engine/rules/draft";
import { ROLL_FIELDS, slotFieldsOf } from "../../src/engine/rules/inputs";
import type { ChaseTypes, Procedure } from "../../src/engine/rules/procedure";
import { rollFor, takeObstacle } from "../../src/engine/rules/rolling";
import { roundName } from "../../src/engine/rules/rounds";
import type { StartRules } from "../../src/engine/rules/setup";
import { Runner, Traits } from "../../src/engine/runners/runner";
import { beginShared } from "../../src/engine/state/apply";
import { getActiveRunner, patchRunners, type Chase, type ChaseRunner } from "../../src/engine/state/chase";
import { Edited, fact, Options, Setup, SHARED_FACTS } from "../../src/engine/state/facts";
import type { OwnSlots } from "../../src/engine/state/slots";
import { showRoll } from "../../src/engine/story/line";
import { runnerView, type RunnerView } from "../../src/engine/visibility/view";
import type { ProcedureDefinition } from "../../src/ui/procedure-ui";

// A kind of chase that the module has never heard of. A boat meets an obstacle and rolls a d20. From 10 up it rounds a
// buoy, and otherwise it ships 1d4 of water, less what its pump takes out. Two buoys win.

const BoatTraits = v.object({ pump: v.number() });
type BoatTraits = v.InferOutput<typeof BoatTraits>;

interface Boat extends ChaseRunner, BoatTraits {
  buoys: number;
  water: number;
}

const RegattaSetup = v.object({
  ...Setup.entries,
  runners: v.array(v.object({ ...Runner.entries, ...BoatTraits.entries })),
});
const RegattaFact = v.variant("is", [
  fact("tacked", { by: v.string(), hazard: Obstacle, rolls: v.object({ total: Outcome, water: v.optional(Outcome) }) }),
  fact("edited", { ...Edited.entries, traits: v.partial(v.object({ ...Traits.entries, ...BoatTraits.entries })) }),
  fact("optionsSet", { options: v.partial(Options) }),
  ...SHARED_FACTS,
]);
type RegattaFact = v.InferOutput<typeof RegattaFact>;

const slots: OwnSlots = { water: "cost" };

const TACK = defineAction({
  schema: commandSchema("tack", { by: Id }, { ...ROLL_FIELDS, ...slotFieldsOf({ slots }), wake: v.boolean() }),
  players: rolledByTheirRunner(),
  *decide(draft: Draft<Chase<Boat>, RegattaFact>, command) {
    const boat = getActiveRunner(draft.chase, command.by);
    const hazard = yield* takeObstacle(draft, {}, {});
    const total = yield* rollFor(draft, boat, "total", command, {
      purpose: "run",
      difficulty: 10,
      spec: () => ({ dice: "1d20", bonus: 0 }),
    });
    const shipping = { purpose: "damage", contingent: true, spec: () => ({ dice: "1d4", bonus: 0 }) } as const;
    const water = total.total < 10 ? yield* rollFor(draft, boat, "water", command, shipping) : undefined;
    draft.add({ is: "tacked", by: boat.id, hazard, rolls: { total, water } });
  },
});

export interface RegattaTypes extends ChaseTypes {
  state: Chase<Boat>;
  setup: v.InferOutput<typeof RegattaSetup>;
  fact: RegattaFact;
  traits: BoatTraits;
  command: CommandOf<typeof TACK>;
  action: CommandOf<typeof TACK>;
  view: { runners: (RunnerView & Pick<Boat, "buoys" | "water">)[]; questions: [] };
}

const rules: Procedure<RegattaTypes> = {
  id: "regatta",
  usualDice: "d20",
  stored: { setup: RegattaSetup, fact: RegattaFact },
  slots,
  traits: { pump: v.optional(Size, 0) },
  begin: (setup) => ({
    ...beginShared(setup),

    runners: setup.runners.map((runner) => ({ ...runner, state: "running", buoys: 0, water: 0 })),
  }),
  apply(chase, told) {
    if (told.is !== "tacked") return chase;
    const shipped = told.rolls.water?.total;
    return patchRunners(chase, told.by, ({ buoys, water, pump }) =>
      shipped === undefined ? { buoys: buoys + 1 } : { water: water + Math.max(0, shipped - pump) },
    );
  },
  notesOn: (told) =>
    told.is === "tacked" ? { action: { by: told.by, do: "tack" }, rolls: told.rolls, drawn: told.hazard } : {},

  commands: [TACK],
  noSuchCommand: "refusal.notInClock",
  settle(draft) {
    const winner = draft.chase.runners.find(({ buoys }) => buoys === 2);
    if (winner && draft.chase.status === "running")
      draft.add({ is: "ended", outcome: winner.side === "prey" ? "escaped" : "caught" });
  },
  momentOf: () => "",
  moves: (_, { id }) => [
    { command: { do: "tack", by: id }, label: "Tack", hint: phrase("tactic.dash.hint"), aims: [] },
  ],
  npcMoves: () => [],

  view: (perspective) => ({
    runners: perspective.chase.runners.map((boat) => ({
      ...runnerView(boat, perspective),
      buoys: boat.buoys,
      water: boat.water,
    })),
    questions: [],
  }),
  aimOf: () => ({ style: "aside", text: "Two buoys win." }),
  tell: (told, { perspective }) =>
    told.is === "tacked"
      ? [
          {
            style: "action",
            runner: told.by,
            text: [named(told.by), "tacks"],
            rolls: showRoll(perspective, told.rolls.total),
          },
        ]
      : undefined,
  nameOfRoll: () => phrase("purpose.run"),
  phaseName: roundName,
  phaseOf: () => ({ passed: 0, isUnderWay: true, title: roundName(1) }),
  progressOf: ({ runners }) => ({
    unit: "spaces",
    leads: [],
    escapeAt: null,
    positions: runners.map((runner) => ({ runner, at: runner.buoys })),
  }),
};

export const REGATTA: ProcedureDefinition<RegattaTypes> = {
  rules,
  ui: {
    awaited: ({ view }) => view.runners,
    staging: ({ view }) => ({
      racers: view.runners.map((boat) => ({ crew: [boat], at: boat.buoys / 2 })),
      lead: { value: 0, label: "" },
      rule: "Two buoys win.",
      scores: bySide(() => ({ aims: [], isUp: true })),
    }),
    detailsOf: (_, { buoys, water }) => ({ tags: [{ text: `Buoys ${buoys}, water ${water}` }] }),
  },
};

export const REGATTA_START: StartRules<RegattaTypes> = {
  rules,
  input: v.object({}),
  setUp: (shared) => shared,
  forecast: () => [],
};
