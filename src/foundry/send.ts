import * as v from "valibot";
import { rollToAmend } from "../rules/amend";
import { Command, isAmendment } from "../rules/commands";
import { Side } from "../rules/fields";
import { momentFor } from "../rules/moment";
import { phrase, type Phrase } from "../rules/phrase";
import { parse, reasonOf, Refusal, refuse } from "../rules/refusal";
import { requireRoom } from "../rules/rulings";
import { chaseOf, type Timeline } from "../rules/timeline";
import { canBeAppealed, lodgeAppeal } from "./appeals";
import { currentRollMode } from "./compat";
import { answerRoll, forSending, type Thrown } from "./dice";
import { isGmConnected } from "./election";
import { say } from "./i18n";
import { judging, type Manner } from "./judging";
import { isRecord } from "./module";
import { request } from "./relay";
import { numbersFor, resolveRunner, RunnerInput } from "./runners";
import { voiceFor } from "./sights";
import { findChase, getChase, type StoredChase } from "./store";
import { throwing } from "./system-dice";
import { resolveTerrain } from "./terrains";
import type { Body } from "./writer";

export type Result = { ok: true } | { ok: false; reason: string };

export interface SendOptions {
  id?: string;
  /** The chase as the sender saw it when they clicked, which a dialog or 3D dice can leave behind the real one. */
  seen?: Timeline;
  /** The command only counts if this is still the last entry of the log. */
  after?: string;
  /** See `Manner`. */
  called?: boolean;
}

/** Requests that this tab gave up on. One of them may still land, and the next must then not count as well. */
const abandoned = new Set<string>();

const Newcomers = v.looseObject({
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
  const { side, runner, runners = [], ...rest } = parse(Newcomers, input);
  requireRoom(chaseOf(timeline), runners.length);
  return {
    ...rest,
    runner: runner && (await resolveRunner(runner, side, dice)),
    runners: runners.length > 0 ? await Promise.all(runners.map((one) => resolveRunner(one, side, dice))) : undefined,
  };
}

/** A change to "the last roll" is for the one that its sender saw as the last. */
function pinned(command: Command, seen: Timeline): Command {
  return isAmendment(command) ? { ...command, roll: rollToAmend(seen, command).id } : command;
}

/** Whoever clicks rolls their own dice, so that dice modules and manual dice work. The writer rolls what follows. */
async function rollOwnDice(chase: StoredChase, command: Command, manner: Manner): Promise<Thrown[]> {
  const { mode } = manner;
  const thrown: Thrown[] = [];
  const deciding = judging(chase, command, game.user, manner);
  let step = deciding.next();
  while (!step.done && step.value.kind === "roll" && step.value.own) {
    step = deciding.next(await answerRoll(step.value, throwing(chase, mode !== "blind"), thrown));
  }
  return thrown;
}

function explain(chaseId: string, reason: Phrase): string {
  const chase = findChase(chaseId);
  return say(reason, chase && voiceFor(chase, game.user));
}

async function deliver(chaseId: string, command: Command, seen: Timeline, options: SendOptions): Promise<void> {
  const { id = foundry.utils.randomID(), after, called } = options;
  const chase = getChase(chaseId);
  const moment = momentFor(chaseOf(seen), command);
  if (moment !== momentFor(chaseOf(chase.timeline), command)) refuse("refusal.movedOn");
  const manner = { mode: currentRollMode(), called };
  const rolls = (await rollOwnDice(chase, command, manner)).map(forSending);
  const hasLanded = (request: string): boolean => findChase(chaseId)?.reader.accepted.has(request) ?? false;
  const unless = [...abandoned].filter((old) => !hasLanded(old));
  const body: Body = { op: "command", ...manner, chase: chaseId, command, moment, after, unless, rolls };
  const verdict = await request(id, body, () => hasLanded(id));
  if (verdict.ok) {
    abandoned.clear();
    return;
  }
  if (verdict.reason.key === "refusal.timedOut" || verdict.reason.key === "refusal.offline") abandoned.add(id);
  throw new Refusal(verdict.reason);
}

/** Always resolves. Once it has, this client's copy of the chase shows the command. */
export async function send(chaseId: string, input: unknown, options: SendOptions = {}): Promise<Result> {
  let command: Command | undefined;
  try {
    const seen = options.seen ?? getChase(chaseId).timeline;
    command = pinned(parse(Command, await resolve(input, getChase(chaseId))), seen);
    if (!isGmConnected()) refuse("refusal.noGm");
    await deliver(chaseId, command, seen, options);
    return { ok: true };
  } catch (error) {
    const reason = reasonOf(error);
    if (!command || !canBeAppealed(reason)) return { ok: false, reason: explain(chaseId, reason) };
    await lodgeAppeal(getChase(chaseId), command);
    return {
      ok: false,
      reason: explain(chaseId, phrase(game.user.isGM ? "appeal.yours" : "appeal.lodged", { reason })),
    };
  }
}
