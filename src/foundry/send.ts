import * as v from "valibot";
import { Command } from "../rules/commands";
import { Side } from "../rules/fields";
import { momentFor } from "../rules/judge";
import type { Phrase } from "../rules/phrase";
import { parse, reasonOf, refuse } from "../rules/refusal";
import { chaseOf, type Timeline } from "../rules/timeline";
import { currentRollMode } from "./compat";
import { answerRoll, forSending, throwDice, type Thrown } from "./dice";
import { isGmConnected } from "./election";
import { say } from "./i18n";
import { judging } from "./judging";
import { isRecord } from "./module";
import { request } from "./relay";
import { numbersFor, resolveRunner, RunnerInput } from "./runners";
import { voiceFor } from "./sights";
import { findChase, getChase, type StoredChase } from "./store";
import { resolveTerrain } from "./terrains";
import type { Body } from "./writer";

export type Result = { ok: true } | { ok: false; reason: string };

export interface SendOptions {
  id?: string;
  /** The chase as the sender saw it when they clicked, which a dialog or 3D dice can leave behind the real one. */
  seen?: Timeline;
  /** The command only counts if this is still the last entry of the log. */
  after?: string;
}

/** Lets a command name tokens, terrains and numbers as `start` does. */
async function resolve(input: unknown, { timeline }: StoredChase): Promise<unknown> {
  if (!isRecord(input)) return input;
  const { dice } = chaseOf(timeline);
  if (input.do === "options" && typeof input.terrain === "string")
    return { ...input, terrain: await resolveTerrain(input.terrain) };
  if (input.do === "edit" && isRecord(input.numbers))
    return { ...input, numbers: numbersFor(parse(RunnerInput, { numbers: input.numbers }).numbers ?? [], dice) };
  if (input.do !== "add") return input;
  const { side, runner, ...rest } = parse(v.looseObject({ side: Side, runner: RunnerInput }), input);
  return { ...rest, runner: await resolveRunner(runner, side, dice) };
}

/** Whoever clicks rolls their own dice, so that dice modules and manual dice work. The writer rolls what follows. */
async function rollOwnDice(chase: StoredChase, command: Command): Promise<Thrown[]> {
  const mode = currentRollMode();
  const thrown: Thrown[] = [];
  const deciding = judging(chase, command, game.user, mode);
  let step = deciding.next();
  while (!step.done && step.value.kind === "roll" && step.value.own) {
    step = deciding.next(await answerRoll(step.value, (formula) => throwDice(formula, mode !== "blind"), thrown));
  }
  return thrown;
}

function explain(chaseId: string, reason: Phrase): string {
  const chase = findChase(chaseId);
  return say(reason, chase && voiceFor(chase, game.user));
}

/** Always resolves. Once it has, this client's copy of the chase shows the command. */
export async function send(
  chaseId: string,
  input: unknown,
  { id = foundry.utils.randomID(), seen, after }: SendOptions = {},
): Promise<Result> {
  try {
    const { timeline } = getChase(chaseId);
    const command = parse(Command, await resolve(input, getChase(chaseId)));
    if (!isGmConnected()) refuse("refusal.noGm");
    const moment = momentFor(seen ?? timeline, command);
    const chase = getChase(chaseId);
    if (moment !== momentFor(chase.timeline, command)) refuse("refusal.movedOn");
    const rolls = (await rollOwnDice(chase, command)).map(forSending);
    const body: Body = { op: "command", mode: currentRollMode(), chase: chaseId, command, moment, after, rolls };
    const verdict = await request(id, body, () => findChase(chaseId)?.reader.accepted.has(id) ?? false);
    return verdict.ok ? verdict : { ok: false, reason: explain(chaseId, verdict.reason) };
  } catch (error) {
    return { ok: false, reason: explain(chaseId, reasonOf(error)) };
  }
}
