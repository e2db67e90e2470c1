import * as v from "valibot";
import { CHECK_SLOTS, ROLL_SLOTS } from "./dice/outcome";
import { Dice } from "./dice/profile";
import { Amount, Count, Id, Length, Side, Size, Text, Whole } from "./fields";
import { LIMITS } from "./limits";
import { Runner, Traits } from "./runner";
import { Hazard, Terrain } from "./terrain";

/** The shape of a command: its name, the fields it needs, and those it may have. */
function command<const Name extends string, Needed extends v.ObjectEntries, Allowed extends v.ObjectEntries>(
  name: Name,
  needed: Needed,
  allowed: Allowed,
): v.StrictObjectSchema<
  { do: v.LiteralSchema<Name, undefined> } & Needed &
    v.SchemaWithPartial<v.ObjectSchema<Allowed, undefined>, undefined>["entries"],
  undefined
> {
  return v.strictObject({ do: v.literal(name), ...needed, ...v.partial(v.object(allowed)).entries });
}

const Edge = v.pipe(Whole, v.minValue(-9), v.maxValue(9));

/** How to roll, or what was rolled elsewhere. */
const rolling = {
  total: Amount,
  against: Amount,
  search: Amount,
  fatigue: Size,
  /** Chat messages whose rolls stand in for totals. */
  from: v.record(v.picklist(CHECK_SLOTS), Id),
  bonus: Amount,
  check: Id,
  skill: Text,
  tag: v.picklist(["story", "weakness"]),
  edge: Edge,
  help: v.boolean(),
  fumble: v.boolean(),
  text: Text,
};
const tactic = { ...rolling, free: v.boolean(), waive: v.boolean() };
const by = { by: Id };
const runner = { runner: Id };

export const DEEDS = ["run", "hit", "surge"] as const;
export const Narrator = v.picklist(["gm", "player"]);

const CLOCK_ACTIONS = [
  command("run", by, { ...tactic, risky: v.boolean() }),
  command("pass", by, { text: Text }),
  command("attack", by, { ...tactic, target: Id }),
  command("obstacle", by, tactic),
  command("contest", by, { ...tactic, target: Id, what: v.picklist(DEEDS) }),
  command("evade", by, { ...tactic, obstacle: Id }),
] as const;

const DISTANCE_ACTIONS = [
  command("dash", by, rolling),
  command("hide", by, rolling),
  command("pursue", by, rolling),
] as const;

/** What a runner does. */
export const Action = v.variant("do", [...CLOCK_ACTIONS, ...DISTANCE_ACTIONS]);
export type Action = v.InferOutput<typeof Action>;

/** Typed totals for the checks that a command makes on several runners' behalf, in the order that it makes them. */
const totals = { totals: v.pipe(v.array(Amount), v.maxLength(LIMITS.runners * LIMITS.actions)) };
const source = { roll: Whole, obstacle: Hazard };

/** Which roll is to change, and whether the GM undoes all that came after it. */
const amending = { roll: Id, undo: v.boolean() };
const Runners = v.pipe(v.array(Runner), v.maxLength(LIMITS.runners));

const AsOne = v.nullable(v.picklist(["group", "scene"]));

/** What the GM can change about a chase while it runs. Each kind of chase ignores the other's. */
export const Options = v.object({
  name: Text,
  terrain: Terrain,
  dice: Dice,
  veiled: v.boolean(),
  risky: v.boolean(),
  fill: v.boolean(),
  asOne: v.object({ prey: AsOne, hunters: AsOne }),
  escape: v.nullable(Length),
  outlast: v.nullable(Count),
  dragAt: Count,
});
export type Options = v.InferOutput<typeof Options>;

export const Command = v.variant("do", [
  ...CLOCK_ACTIONS,
  ...DISTANCE_ACTIONS,
  command("initiative", {}, { prey: Amount, hunters: Amount }),
  command("hazard", { side: Side }, source),
  command("endTurn", {}, totals),
  command("endRound", {}, totals),
  command("stall", runner, {}),
  command("adjust", {}, { clock: Whole, score: v.record(Side, Whole), carry: v.record(Side, Whole) }),
  command(
    "changeObstacle",
    { id: Id },
    { tn: v.nullable(Amount), edge: v.picklist([-1, 0, 1]), due: v.boolean(), side: Side, remove: v.boolean() },
  ),
  command("shakeUp", { how: v.picklist(["risky", "obstacles", "nothing"]) }, {}),

  command("draw", {}, source),
  command("answerFor", { who: v.picklist(["npcs", "everyone"]) }, totals),
  command("allowHiding", { hide: v.boolean() }, {}),
  command("found", { ...runner, then: v.picklist(["caught", "resume"]) }, { gap: Length }),
  command("fall", { ...runner, falls: v.boolean() }, {}),
  command("pressOn", runner, {}),
  command("place", runner, { gap: Amount, fatigue: Size, edge: Edge, state: v.picklist(["escaped", "caught"]) }),

  command("redraw", {}, { ...source, id: Id }),
  command("hand", by, { text: Text }),
  command("lower", by, {}),
  command("ask", { action: Action }, {}),
  command("answer", { id: Id }, rolling),
  command("withdraw", { id: Id }, {}),
  command("fate", by, amending),
  command("heroPoint", by, amending),
  command("reroll", {}, { ...by, ...amending, total: Amount, message: Id, slot: v.picklist(ROLL_SLOTS) }),
  command("aside", { ...by, narrator: Narrator }, { ...amending, text: Text }),
  command("out", runner, {}),
  command("back", runner, {}),
  command("add", {}, { runner: Runner, runners: Runners, gap: Amount }),
  command("edit", runner, Traits.entries),
  command("remove", runner, {}),
  command("options", {}, Options.entries),
  command("split", { runners: v.pipe(v.array(Id), v.maxLength(LIMITS.runners)) }, { name: Text }),
  command("end", { outcome: v.picklist(["escaped", "caught", "interrupted"]) }, { text: Text }),
  command("undo", {}, { step: Id }),
  command("redo", {}, { step: Id }),
]);
export type Command = v.InferOutput<typeof Command>;
export type CommandOf<Name extends Command["do"]> = Extract<Command, { do: Name }>;

const ACTION_NAMES: string[] = [...CLOCK_ACTIONS, ...DISTANCE_ACTIONS].map(({ entries }) => entries.do.literal);

export function isAction(command: Command): command is Action {
  return ACTION_NAMES.includes(command.do);
}

export type Amendment = CommandOf<"fate" | "heroPoint" | "reroll" | "aside">;

export function isAmendment(command: Command): command is Amendment {
  return ["fate", "heroPoint", "reroll", "aside"].includes(command.do);
}
