import * as v from "valibot";
import { Side } from "../../basics/fields";
import { phrase, type Part } from "../../basics/phrase";
import { asRefusal, parse, reasonOf, Refusal, refuse } from "../../basics/refusal";
import { isRollChange } from "../../engine/commands";
import { requireRoom } from "../../engine/commands/runners";
import { rollToChange } from "../../engine/deciding/change-roll";
import type { Spent } from "../../engine/log/entry";
import { chaseOf, type Timeline } from "../../engine/log/timeline";
import type { Command, RollChange } from "../../engine/rules/command";
import { numbersFor, resolveRunner, RunnerInput } from "../actors/runners";
import { currentRollMode } from "../compat";
import { reportFailure } from "../failures";
import { say } from "../i18n";
import { putBack } from "../ledger/ammunition";
import type { HarmOrder } from "../ledger/settle";
import { isRecord } from "../module";
import { forSending, makeRoll, type Thrown } from "../rolls/dice";
import { takeSpending } from "../rolls/system-dialogs";
import { sendersDice } from "../rolls/system-dice";
import { commandFor, momentIn, textFor } from "../storage/situation";
import { findChase, getChase } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { resolveTerrain } from "../tables/terrains";
import { canBeAppealed, saveAppeal } from "./appeals";
import { Disconnected } from "./connection";
import { decideAs, type Sending } from "./deciding";
import { isGmConnected } from "./election";
import { request } from "./relay";
import type { Body, HarmBody } from "./requests";

export type Result = { ok: true } | { ok: false; reason: string };

interface SendOptions {
  id?: string;
  /** The chase as the sender saw it when they clicked, which a dialog or 3D dice can leave behind the real one. */
  seen?: Timeline;
  /** The command only counts if this is still the last entry of the log. */
  after?: string;
  /** See `Sending`. */
  called?: boolean;
}

/** Requests that this tab gave up on, and their chases. One may still land, and the next there must then not count as well. */
const abandoned = new Map<string, string>();

/** An `add` that names its runners as `start` does. */
export interface AddCommand {
  do: "add";
  side: Side;
  runners: RunnerInput[];
}

const AddInput = v.looseObject({
  side: Side,
  runner: v.optional(RunnerInput),
  runners: v.optional(v.array(RunnerInput)),
});

/** Lets a command name tokens, terrains and numbers as `start` does. */
async function resolve(input: unknown, { timeline }: StoredChase): Promise<unknown> {
  if (!isRecord(input)) return input;
  const { dice } = chaseOf(timeline);
  if (input.do === "options" && typeof input.terrain === "string")
    return { ...input, terrain: await resolveTerrain(input.terrain) };
  if (input.do === "edit" && isRecord(input.numbers))
    return { ...input, numbers: numbersFor(parse(RunnerInput, { numbers: input.numbers }).numbers ?? [], dice) };
  if (input.do !== "add") return input;
  const { side, runner, runners = [], ...rest } = parse(AddInput, input);
  requireRoom(chaseOf(timeline), runners.length);
  return {
    ...rest,
    runner: runner && (await resolveRunner(runner, side, dice)),
    runners: runners.length > 0 ? await Promise.all(runners.map((one) => resolveRunner(one, side, dice))) : undefined,
  };
}

/** A change to "the last roll" is for the one that its sender saw as the last. */
function withRollId({ procedure }: StoredChase, command: Command, seen: Timeline): Command | RollChange {
  return isRollChange(procedure, command) ? { ...command, roll: rollToChange(seen, command).id } : command;
}

/** Whoever clicks rolls their own dice, so that dice modules and manual dice work, until the writer must roll or draw. */
async function rollOwnDice(chase: StoredChase, command: Command, sending: Sending, spent: Spent[]): Promise<Thrown[]> {
  const thrown: Thrown[] = [];
  const deciding = decideAs(chase, command, game.user, sending);
  let step = deciding.next();
  while (!step.done && step.value.kind === "roll" && step.value.own) {
    step = deciding.next(await makeRoll(step.value, sendersDice(chase, sending.mode !== "blind", spent), thrown));
  }
  return thrown;
}

async function deliver(chaseId: string, command: Command, spent: Spent[], options: SendOptions): Promise<void> {
  const { id = foundry.utils.randomID(), seen, after, called } = options;
  const chase = getChase(chaseId);
  const moment = momentIn(chase, command, seen);
  if (moment !== momentIn(chase, command)) refuse("refusal.movedOn");
  const sending = { mode: currentRollMode(), called };
  const rolls = (await rollOwnDice(chase, command, sending, spent)).map(forSending);
  const hasLanded = (request: string): boolean => findChase(chaseId)?.reader.accepted.has(request) ?? false;
  const earlier = [...abandoned.keys()].filter((old) => abandoned.get(old) === chaseId);
  const unless = earlier.filter((old) => !hasLanded(old));
  const body: Body = { op: "command", ...sending, chase: chaseId, command, moment, after, unless, rolls };
  if (spent.length > 0) body.spent = spent;
  const reply = await request(id, body, () => hasLanded(id));
  if (reply.ok) {
    for (const old of earlier) abandoned.delete(old);
    return;
  }
  if (reply.code === "unanswered") abandoned.set(id, chaseId);
  throw new Refusal(reply.reason, reply.code);
}

async function appeal(chase: StoredChase, command: Command, reason: Part): Promise<Part> {
  await saveAppeal(chase, command);
  return phrase(game.user.isGM ? "appeal.yours" : "appeal.lodged", { reason });
}

/** It throws a Refusal, in words for this user. Once it resolves, this client's copy of the chase shows the command. */
export async function sendOrRefuse(chaseId: string, input: unknown, options: SendOptions = {}): Promise<void> {
  let command: Command | undefined;
  let spent: Spent[] = [];
  try {
    const chase = getChase(chaseId);
    const seen = options.seen ?? chase.timeline;
    command = withRollId(chase, commandFor(chase, await resolve(input, chase)), seen);
    spent = takeSpending(command);
    if (!isGmConnected()) refuse("refusal.noGm");
    await deliver(chaseId, command, spent, { ...options, seen });
  } catch (error) {
    const refusal = asRefusal(error);
    const { code, reason } = refusal;
    const chase = findChase(chaseId);
    if (chase && code !== "unanswered") await putBack(chase, spent).catch(reportFailure);
    const why =
      chase && command && canBeAppealed(refusal) ? await appeal(chase, command, reason).catch(reasonOf) : reason;
    const now = findChase(chaseId);
    throw new Refusal(say(why, now && textFor(now)), code);
  }
}

/** The same, but it always resolves. */
export async function send(chaseId: string, input: unknown, options?: SendOptions): Promise<Result> {
  return await sendOrRefuse(chaseId, input, options).then(
    () => ({ ok: true }),
    (error: unknown) => ({ ok: false, reason: say(reasonOf(error)) }),
  );
}

/** Has the writer put harm on actors, or take it off. It throws a Refusal if that was not done in full. */
export async function orderHarm(chase: string, order: HarmOrder): Promise<void> {
  const body: HarmBody = { op: "harm", chase, order };
  const reply = await request(foundry.utils.randomID(), body);
  // Unlike a command, it may have been made in part, and the rest is made once a writer is back.
  if (!reply.ok) throw reply.code === "unanswered" ? new Disconnected() : new Refusal(reply.reason, reply.code);
}
