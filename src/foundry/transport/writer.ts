import * as v from "valibot";
import { cached } from "../../basics/memo";
import { phrase } from "../../basics/phrase";
import { parse, reasonOf, Refusal, refuse } from "../../basics/refusal";
import { isCommand } from "../../engine/commands";
import { splitFacts, splitSetup } from "../../engine/commands/split";
import { decideStart } from "../../engine/deciding/decide";
import { decode, encode, FORMAT, WITHDRAWN, type Change, type Entry } from "../../engine/log/entry";
import { chaseOf, stepsAfter, type Step, type Timeline } from "../../engine/log/timeline";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import type { Deciding, DrawNeed } from "../../engine/rules/draft";
import type { Procedure } from "../../engine/rules/procedure";
import { checkSetup } from "../../engine/rules/setup";
import type { Fact, Setup } from "../../engine/state/facts";
import type { LastSeen } from "../actors/appearance";
import { liveLookups } from "../actors/lookups";
import { postCard, recoverCards } from "../chat/cards";
import { timeOf } from "../chat/chat-rolls";
import { reportFailure } from "../failures";
import { gmTools } from "../gm-tools";
import { notify, say } from "../i18n";
import { spenderOf } from "../ledger/ammunition";
import { carryOutOrder, settle } from "../ledger/settle";
import { procedureNamed } from "../procedures";
import { makeRoll, replaying, type Thrown } from "../rolls/dice";
import { isSystemCheck, writersDice } from "../rolls/system-dice";
import { STOCK_NAMES } from "../stock-names";
import { commandFor, momentIn } from "../storage/situation";
import { childrenOf, findChase, getChase, isAsleep, ownChases } from "../storage/store";
import {
  inheritedPrefs,
  rawChases,
  writeChases,
  type Header,
  type Prefs,
  type StoredChase,
} from "../storage/stored-chase";
import { atMost, Disconnected, whileConnected } from "./connection";
import { contextFor, decideAs } from "./deciding";
import { isWriter } from "./election";
import type { Reply } from "./relay";
import { Body, HarmBody } from "./requests";
import { grantTurn, TurnBody } from "./turns";

interface Request<Kind extends Body = Body> {
  id: string;
  sender: User.Stored;
  body: Kind;
  /** The Rolls of the latest attempt, for its card. */
  thrown: Thrown[];
}

/** One write, not yet made. */
interface Plan {
  scene: Scene.Stored;
  chases: Record<string, Partial<Header>>;
  /** It takes steps back or changes them, so the next command should find their actors settled. */
  revises?: boolean;
}

const REPLIES_KEPT = 500;
/** Another module can hold up a change to an actor for as long as it likes. */
const SETTLING_MS = 2000;
const queue = new foundry.utils.Semaphore(1);
const replies = new Map<string, Promise<Reply | null>>();

/** A draw that nobody asked for must not hold up the action that set it off. The GM can name the obstacle later. */
async function draw(need: DrawNeed): Promise<Obstacle> {
  try {
    return await (await gmTools()).drawObstacle(need);
  } catch (error) {
    if (!need.automatic) throw error;
    notify("warn", say(reasonOf(error)));
    return { name: "", hide: false };
  }
}

/** `chase` is absent for one that is only now starting. */
async function runDecision<Result>(deciding: Deciding<Result>, request: Request, chase?: StoredChase): Promise<Result> {
  const { body, thrown } = request;
  const senders = replaying(body.op === "command" ? body.rolls : [], (need) => !!chase && isSystemCheck(chase, need));
  const writers = writersDice(chase);
  // The sender could not know of any roll that comes after one of the writer's, or after a draw.
  let source = senders;
  let step = deciding.next();
  while (!step.done) {
    const need = step.value;
    if (need.kind === "draw" || !need.own) source = writers;
    step = deciding.next(need.kind === "draw" ? await draw(need) : await makeRoll(need, source, thrown));
  }
  return step.value;
}

/** An entry that cannot be read back would damage the whole chase, so it is refused. */
function entryText(procedure: Procedure, { id, sender }: Request, prev: string | null, change: Change): string {
  const chat = timeOf(game.messages.contents.at(-1));
  const text = encode({ prev, request: id, user: sender.id, at: Date.now(), chat, ledger: true }, change);
  decode(procedure, text);
  return text;
}

/** `from` is what a chase that is split off takes over. */
async function newChase(
  request: Request,
  scene: Scene.Stored,
  { procedure, setup, prefs }: { procedure: Procedure; setup: Setup; prefs: Prefs },
  entry: string,
  from?: { facts: Fact[]; lastSeen: LastSeen[] },
): Promise<Header> {
  const context = contextFor(liveLookups(from), prefs, request.sender, request.body.mode);
  const facts = await runDecision(decideStart(procedure, setup, context, from?.facts), request);
  return {
    format: FORMAT,
    scene: scene.id,
    prefs,
    lastSeen: from?.lastSeen,
    log: { [entry]: entryText(procedure, request, null, { kind: "start", setup, facts }) },
  };
}

/** A chase takes the id of the request that starts it, so a repeated request cannot start two. */
async function planStart(request: Request<Extract<Body, { op: "start" }>>, entry: string): Promise<Plan> {
  if (!request.sender.isGM) refuse("refusal.gmOnly");
  const scene = game.scenes.get(request.body.scene) ?? refuse("refusal.noScene");
  // Damaged data that stands in place of the scene's chases would be overwritten.
  if ("" in rawChases(scene)) getChase("");
  const procedure = procedureNamed(request.body.setup.rules);
  const setup = parse(procedure.stored.setup, request.body.setup);
  checkSetup(procedure, setup);
  const { prefs } = request.body;
  return { scene, chases: { [request.id]: await newChase(request, scene, { procedure, setup, prefs }, entry) } };
}

/** The steps that a change takes back. */
function undoneBy(timeline: Timeline, change: Change): Step[] {
  if (change.kind === "undo") return [timeline.now.made];
  return change.kind === "step" && change.rewinds && change.amends ? stepsAfter(timeline, change.amends) : [];
}

function requireUnplayedSplits(chase: StoredChase, undone: Step[]): void {
  const isUndone = ({ parent }: StoredChase): boolean => undone.some(({ entry }) => entry.id === parent?.entry);
  const children = childrenOf(chase).filter((child) => !isAsleep(child) && isUndone(child));
  if (children.some(({ timeline }) => timeline.now.earlier)) refuse("refusal.splitPlayed");
}

async function planCommand(request: Request<Extract<Body, { op: "command" }>>, entry: string): Promise<Plan> {
  const { body, sender } = request;
  const chase = getChase(body.chase);
  const { procedure, timeline, scene, prefs } = chase;
  const command = commandFor(chase, body.command);
  if (body.unless?.some((old) => chase.reader.accepted.has(old))) refuse("refusal.earlierCounted");
  if (body.moment !== momentIn(chase, command) || (body.after ?? timeline.last) !== timeline.last)
    refuse("refusal.movedOn");
  const change = await runDecision(decideAs(chase, command, sender, body), request, chase);
  const spent = body.spent?.filter((one) => spenderOf(chase, one, sender));
  if (change.kind === "step" && spent?.length) change.spent = spent;
  const written: Partial<Header> = {
    format: FORMAT,
    log: { [entry]: entryText(procedure, request, timeline.last, change) },
    latest: entry,
  };
  const chases = { [chase.id]: written };
  requireUnplayedSplits(chase, undoneBy(timeline, change));
  // Otherwise the NPCs would play the same move again at once.
  if (command.do === "undo" && prefs.autoplay) written.prefs = { autoplay: false };
  if (isCommand(command, "split")) {
    const [before, ids] = [chaseOf(timeline), [...new Set(command.runners)]];
    const setup = splitSetup(procedure, before, ids, command.name?.trim() || STOCK_NAMES["split.defaultName"]);
    const child = await newChase(
      { ...request, thrown: [] },
      scene,
      { procedure, setup, prefs: inheritedPrefs(chase, setup) },
      foundry.utils.randomID(),
      { facts: splitFacts(procedure, before, ids), lastSeen: chase.lastSeen.filter(({ id }) => ids.includes(id)) },
    );
    chases[entry] = { ...child, parent: { chase: chase.id, entry } };
  }
  return { scene, chases, revises: change.kind !== "step" || "amends" in change };
}

function chaseIdOf({ id, body }: Request): string {
  return body.op === "start" ? id : body.chase;
}

function landed(request: Request): Entry | undefined {
  return findChase(chaseIdOf(request))?.reader.accepted.get(request.id);
}

async function write(scene: Plan["scene"], chases: Plan["chases"]): Promise<void> {
  await writeChases(scene, chases).catch((error: unknown) => {
    if (error instanceof Disconnected) throw error;
    refuse("refusal.writeFailed", { cause: error instanceof Error ? error.message : "" });
  });
}

/**
 * Runs inside the queue, and gives the entry if it was this tab that wrote it. If another writer's entry got there
 * first, the command is decided again after it.
 */
async function commit(request: Request, deadline: number): Promise<string | undefined> {
  const { body } = request;
  while (!landed(request)) {
    const entry = foundry.utils.randomID();
    request.thrown = [];
    if (!isWriter() || Date.now() > deadline) break;
    // Drawing from a compendium asks the server, whose answer can be lost.
    const plan = await whileConnected(
      body.op === "start" ? planStart({ ...request, body }, entry) : planCommand({ ...request, body }, entry),
    );
    if (!isWriter()) break;
    await write(plan.scene, plan.chases);
    if (landed(request)?.id === entry) {
      const settling = settle(getChase(chaseIdOf(request))).catch(reportFailure);
      if (plan.revises) await atMost(SETTLING_MS, settling);
      return entry;
    }
    // A module can veto an update, which then resolves as if nothing were wrong.
    const stored = findChase(chaseIdOf(request));
    if (!stored?.reader.has(entry)) refuse("refusal.writeFailed", { cause: "" });
    await write(plan.scene, { [stored.id]: { log: { [entry]: WITHDRAWN } } });
  }
  return undefined;
}

async function handle(id: string, input: unknown, sender: User.Stored, deadline: number): Promise<Reply | null> {
  try {
    if (v.is(TurnBody, input)) return await grantTurn(id, input, sender);
    if (v.is(HarmBody, input)) {
      await carryOutOrder(sender.isGM ? getChase(input.chase) : refuse("refusal.gmOnly"), input.order);
      return { ok: true };
    }
    const request: Request = { id, sender, body: parse(Body, input), thrown: [] };
    const entry = await queue.add(() => commit(request, deadline));
    if (!landed(request)) return null;
    if (entry) await postCard(chaseIdOf(request), entry, request.thrown);
    else recoverCards(ownChases());
    // A chase that is split off takes the id of the entry that split it.
    const child = findChase(entry);
    if (child) await postCard(child.id, child.timeline.last, []);
    return { ok: true };
  } catch (error) {
    if (error instanceof Disconnected) return null;
    if (error instanceof Refusal) return { ok: false, code: error.code, reason: error.reason };
    reportFailure(error);
    return { ok: false, code: "failed", reason: phrase("refusal.failed", { cause: String(error) }) };
  }
}

/** A repeated request gets the reply of the first, whether that is known yet or not. */
export async function serve(id: string, body: unknown, sender: User.Stored, deadline: number): Promise<Reply | null> {
  const key = `${sender.id}.${id}`;
  const reply = cached(replies, key, () => handle(id, body, sender, deadline));
  const [oldest] = replies.keys();
  if (replies.size > REPLIES_KEPT && oldest) replies.delete(oldest);
  if (!(await reply)) replies.delete(key);
  return await reply;
}
