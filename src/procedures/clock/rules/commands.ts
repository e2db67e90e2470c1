import * as v from "valibot";
import { Amount, Id, Side, SIDES, Text, Whole } from "../../../basics/fields";
import { refuse } from "../../../basics/refusal";
import { ROLL_CHANGE_FIELDS } from "../../../engine/commands/second-chances";
import type { PastRoll } from "../../../engine/log/rolls";
import {
  ANY_TIME,
  commandSchema,
  defineCommand,
  defineRollChange,
  type CommandOf,
} from "../../../engine/rules/command";
import { Index, SOURCE_FIELDS } from "../../../engine/rules/inputs";
import { takeObstacle } from "../../../engine/rules/rolling";
import { roundCommands } from "../../../engine/rules/rounds";
import { SHOW_NEXT, takeFork, takeFromRoute } from "../../../engine/rules/route";
import { PACINGS } from "../../../engine/rules/setup";
import { getActiveRunner } from "../../../engine/state/chase";
import type { ClockChase, ClockDraft } from "./chase";
import { NARRATORS, Sharing, type ClockFact, type ClockOptions, type SideObstacle } from "./facts";
import { stall, USE_POWER } from "./powers";
import { hasRoundObstacles, setRoundObstacle } from "./round-obstacles";
import { CLOCK_ROUNDS, initiative } from "./rounds";
import { TACTIC_COMMANDS } from "./tactic-commands";
import { placeObstacle } from "./tactics";

// The GM's commands in a clock chase.

export const CLOCK_OPTION_FIELDS = {
  risky: v.boolean(),
  fill: v.boolean(),
  everyRound: v.boolean(),
  stalemate: v.boolean(),
  reach: v.boolean(),
  speed: v.boolean(),
  asPrinted: v.boolean(),
  asOne: v.object({ prey: Sharing, hunters: Sharing }),
};

/** Without an id, the newest obstacle of the environment. */
function getObstacle({ obstacles }: ClockChase, id: string | undefined): SideObstacle {
  const found = obstacles.findLast((obstacle) => (id === undefined ? obstacle.tn === null : obstacle.id === id));
  return found ?? refuse("refusal.obstacleGone");
}

export function hasBand(fact: ClockFact): boolean {
  return fact.is === "acted" && !!fact.band && fact.tactic !== "run";
}

/** The GM sets a band's result aside, and someone narrates a benefit in its place (C21). */
const ASIDE = defineRollChange({
  schema: commandSchema("aside", { by: Id, narrator: v.picklist(NARRATORS) }, { ...ROLL_CHANGE_FIELDS, text: Text }),
  appeal: "appeal.aside",
  objection: ({ fact }: PastRoll<ClockFact>) => (hasBand(fact) ? undefined : "refusal.noBand"),
  change: ({ outcome }, { narrator, text }) => ({ outcome, fields: { aside: { narrator, text } } }),
});

export const CLOCK_COMMANDS = [
  ...TACTIC_COMMANDS,
  USE_POWER,
  ASIDE,
  defineCommand({ schema: commandSchema("initiative", {}, { prey: Amount, hunters: Amount }), decide: initiative }),
  ...roundCommands(CLOCK_ROUNDS),
  defineCommand({
    schema: commandSchema("hazard", { side: Side }, SOURCE_FIELDS),
    momentOf: ANY_TIME,
    *decide(draft: ClockDraft, command) {
      const { side, obstacle, roll } = command;
      const isDue = draft.chase.turn === side;
      const isFromRoute = obstacle === undefined && roll === undefined && !hasRoundObstacles(draft.chase);
      const source = (isFromRoute ? takeFromRoute(draft) : undefined) ?? command;
      yield* placeObstacle(draft, side, isDue, source);
    },
  }),
  SHOW_NEXT,
  defineCommand({
    schema: commandSchema("choose", { branch: Index }, {}),
    decide: (draft: ClockDraft, { branch }) => takeFork(draft, draft.chase.routeAt, branch),
  }),
  defineCommand({
    schema: commandSchema("redraw", {}, { ...SOURCE_FIELDS, id: Id }),
    *decide(draft: ClockDraft, command) {
      const { roundObstacle } = draft.chase;
      if (roundObstacle && command.id === roundObstacle.id) return yield* setRoundObstacle(draft, command);
      const old = getObstacle(draft.chase, command.id);
      const hazard = yield* takeObstacle(draft, command, { avoid: old.hazard ? [old.hazard.name] : [] });
      draft.add({ is: "obstacleChanged", obstacle: { ...old, hazard } });
    },
  }),
  defineCommand({
    schema: commandSchema(
      "changeObstacle",
      { id: Id },
      { tn: v.nullable(Amount), edge: v.picklist([-1, 0, 1]), due: v.boolean(), side: Side, remove: v.boolean() },
    ),
    decide(draft: ClockDraft, { id, remove, tn, edge, due, side }) {
      const old = getObstacle(draft.chase, id);
      const mark = tn === undefined ? old.tn : tn === null ? null : { total: tn, seenBy: old.tn?.seenBy };
      const obstacle = { ...old, tn: mark, edge: edge ?? old.edge, due: due ?? old.due, side: side ?? old.side };
      draft.add(remove ? { is: "obstacleGone", id, why: "ruling" } : { is: "obstacleChanged", obstacle });
    },
  }),
  defineCommand({
    schema: commandSchema("stall", { runner: Id }, {}),
    momentOf: ANY_TIME,
    decide: (draft: ClockDraft, { runner }) => stall(draft, getActiveRunner(draft.chase, runner)),
  }),
  defineCommand({
    schema: commandSchema("adjust", {}, { clock: Whole, score: v.record(Side, Whole), carry: v.record(Side, Whole) }),
    decide(draft: ClockDraft, { clock, score, carry }) {
      for (const side of SIDES) {
        const change = (score?.[side] ?? draft.chase.score[side]) - draft.chase.score[side];
        if (change !== 0) draft.add({ is: "scored", side, change, why: "ruling" });
        const carried = carry?.[side] ?? draft.chase.carry[side];
        if (carried !== draft.chase.carry[side]) draft.add({ is: "carried", side, carry: carried });
      }
      if (clock !== undefined && clock !== draft.chase.clock) draft.add({ is: "clockSet", clock });
    },
  }),
  // The GM's answer to a run of tied rounds (C18).
  defineCommand({
    schema: commandSchema("shakeUp", { how: v.picklist(["risky", "obstacles", "nothing"]) }, {}),
    *decide(draft: ClockDraft, { how }) {
      draft.add({ is: "tiesSettled" });
      if (how === "risky") draft.add({ is: "optionsSet", options: { risky: true } });
      if (how === "obstacles") for (const side of SIDES) yield* placeObstacle(draft, side, draft.chase.turn === side);
    },
  }),
];

export type ClockCommand = CommandOf<(typeof CLOCK_COMMANDS)[number]> | ({ do: "options" } & Partial<ClockOptions>);

export const ClockInput = v.partial(
  v.object({ ...CLOCK_OPTION_FIELDS, die: v.number(), clock: v.number(), pacing: v.picklist(PACINGS) }),
);

export type ClockInput = v.InferOutput<typeof ClockInput>;
