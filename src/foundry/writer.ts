import * as v from "valibot";
import { Command } from "../rules/commands";
import { open } from "../rules/decide";
import type { Deciding, DrawAsk } from "../rules/draft";
import { Setup, type Fact } from "../rules/facts";
import { Id } from "../rules/fields";
import { decode, encode, FORMAT, WITHDRAWN, type Change, type Entry } from "../rules/log";
import { momentFor } from "../rules/moment";
import { phrase } from "../rules/phrase";
import { parse, reasonOf, Refusal, refuse } from "../rules/refusal";
import { checkSetup } from "../rules/setup";
import { splitFacts, splitSetup } from "../rules/split";
import type { Hazard } from "../rules/terrain";
import { chaseOf, stepsAfter, type Step, type Timeline } from "../rules/timeline";
import type { LastSeen } from "./appearance";
import { postCard, recoverCards } from "./chat";
import { timeOf } from "./chat-rolls";
import { ROLL_MODES } from "./compat";
import { Disconnected, whileConnected } from "./connection";
import { answerRoll, replaying, type Thrown } from "./dice";
import { drawHazard } from "./draw";
import { isWriter } from "./election";
import { reportFailure } from "./failures";
import { payFor } from "./hero-points";
import { notify, say, t } from "./i18n";
import { contextFor, judging } from "./judging";
import { liveLookups } from "./lookups";
import type { Verdict } from "./relay";
import {
  findChase,
  getChase,
  playableChases,
  Prefs,
  rawChases,
  writeChases,
  type Header,
  type StoredChase,
} from "./store";
import { isSystemCheck, throwing } from "./system-dice";

const mode = v.picklist(ROLL_MODES);
const Body = v.variant("op", [
  v.object({ op: v.literal("start"), mode, scene: Id, setup: Setup, prefs: Prefs }),
  v.object({
    op: v.literal("command"),
    mode,
    chase: Id,
    command: v.unknown(),
    moment: v.string(),
    after: v.optional(Id),
    /** Earlier requests that the sender gave up on. */
    unless: v.optional(v.array(Id)),
    called: v.optional(v.boolean()),
    rolls: v.pipe(v.array(v.unknown()), v.maxLength(20)),
  }),
]);
export type Body = v.InferOutput<typeof Body>;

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
  /** What is due once it has landed. */
  afterwards?: () => Promise<void>;
}

const VERDICTS_KEPT = 500;
let queue: foundry.utils.Semaphore | undefined;
const verdicts = new Map<string, Promise<Verdict | null>>();

/** A draw that nobody asked for must not hold up the action that set it off. The GM can name the obstacle later. */
async function draw(ask: DrawAsk): Promise<Hazard> {
  try {
    return await drawHazard(ask);
  } catch (error) {
    if (!ask.automatic) throw error;
    notify("warn", say(reasonOf(error)));
    return { name: "", hide: false };
  }
}

/** `chase` is absent for one that is only now starting. */
async function drive<Result>(deciding: Deciding<Result>, request: Request, chase?: StoredChase): Promise<Result> {
  const { body, thrown } = request;
  const senders = replaying(body.op === "command" ? body.rolls : [], (ask) => !!chase && isSystemCheck(chase, ask));
  const writers = throwing(chase, false);
  let step = deciding.next();
  while (!step.done) {
    const ask = step.value;
    step = deciding.next(
      ask.kind === "draw" ? await draw(ask) : await answerRoll(ask, ask.own ? senders : writers, thrown),
    );
  }
  return step.value;
}

/** An entry that cannot be read back would damage the whole chase, so it is refused. */
function entryText({ id, sender }: Request, prev: string | null, change: Change): string {
  const chat = timeOf(game.messages.contents.at(-1));
  const text = encode({ prev, request: id, user: sender.id, at: Date.now(), chat }, change);
  decode(text);
  return text;
}

/** `from` is what a chase that is split off takes over. */
async function newChase(
  request: Request,
  scene: Scene.Stored,
  { setup, prefs }: { setup: Setup; prefs: Prefs },
  entry: string,
  from?: { facts: Fact[]; lastSeen: LastSeen[] },
): Promise<Header> {
  const context = contextFor(liveLookups(from), prefs, request.sender, request.body.mode);
  const facts = await drive(open(setup, context, from?.facts), request);
  return {
    format: FORMAT,
    scene: scene.id,
    prefs,
    lastSeen: from?.lastSeen,
    log: { [entry]: entryText(request, null, { kind: "start", setup, facts }) },
  };
}

/** A chase takes the id of the request that starts it, so a repeated request cannot start two. */
async function planStart(request: Request<Extract<Body, { op: "start" }>>, entry: string): Promise<Plan> {
  if (!request.sender.isGM) refuse("refusal.gmOnly");
  const scene = game.scenes.get(request.body.scene) ?? refuse("refusal.noScene");
  // Damaged data that stands in place of the scene's chases would be overwritten.
  if ("" in rawChases(scene)) getChase("");
  checkSetup(request.body.setup);
  return { scene, chases: { [request.id]: await newChase(request, scene, request.body, entry) } };
}

/** The steps that a change takes back. */
function undoneBy(timeline: Timeline, change: Change): Step[] {
  if (change.kind === "undo") return [timeline.now.made];
  return change.kind === "step" && change.rewinds && change.amends ? stepsAfter(timeline, change.amends) : [];
}

function requireUnplayedSplits(undone: Step[]): void {
  const offshoots = playableChases().filter(({ parent }) => undone.some(({ entry }) => entry.id === parent?.entry));
  if (offshoots.some(({ timeline }) => timeline.now.earlier)) refuse("refusal.splitPlayed");
}

async function planCommand(request: Request<Extract<Body, { op: "command" }>>, entry: string): Promise<Plan> {
  const { body, sender } = request;
  const chase = getChase(body.chase);
  const { timeline, scene, prefs } = chase;
  const command = parse(Command, body.command);
  if (body.unless?.some((old) => chase.reader.accepted.has(old))) refuse("refusal.earlierCounted");
  if (body.moment !== momentFor(chaseOf(timeline), command) || (body.after ?? timeline.last) !== timeline.last)
    refuse("refusal.movedOn");
  const change = await drive(judging(chase, command, sender, body), request, chase);
  const written: Partial<Header> = { log: { [entry]: entryText(request, timeline.last, change) }, latest: entry };
  const chases = { [chase.id]: written };
  requireUnplayedSplits(undoneBy(timeline, change));
  // Otherwise the NPCs would play the same move again at once.
  if (command.do === "undo" && prefs.autoplay) written.prefs = { autoplay: false };
  if (command.do === "split") {
    const [before, ids] = [chaseOf(timeline), [...new Set(command.runners)]];
    const setup = splitSetup(before, ids, command.name?.trim() || t("split.defaultName"));
    const offshoot = await newChase(
      { ...request, thrown: [] },
      scene,
      { setup, prefs: { preview: prefs.preview, autoplay: prefs.autoplay } },
      foundry.utils.randomID(),
      { facts: splitFacts(before, ids), lastSeen: chase.lastSeen.filter(({ id }) => ids.includes(id)) },
    );
    chases[entry] = { ...offshoot, parent: { chase: chase.id, entry } };
  }
  return { scene, chases, afterwards: () => payFor(chase, command) };
}

function chaseIdOf({ id, body }: Request): string {
  return body.op === "start" ? id : body.chase;
}

function landed(request: Request): Entry | undefined {
  return findChase(chaseIdOf(request))?.reader.accepted.get(request.id);
}

async function write({ scene, chases }: Plan): Promise<void> {
  try {
    await whileConnected(writeChases(scene, chases));
  } catch (error) {
    if (error instanceof Disconnected) throw error;
    refuse("refusal.writeFailed", { cause: error instanceof Error ? error.message : "" });
  }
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
    const plan = await (body.op === "start"
      ? planStart({ ...request, body }, entry)
      : planCommand({ ...request, body }, entry));
    if (!isWriter()) break;
    await write(plan);
    if (landed(request)?.id === entry) {
      await plan.afterwards?.().catch(reportFailure);
      return entry;
    }
    // A module can veto an update, which then resolves as if nothing were wrong.
    const stored = findChase(chaseIdOf(request));
    if (!stored?.reader.has(entry)) refuse("refusal.writeFailed", { cause: "" });
    await write({ scene: plan.scene, chases: { [stored.id]: { log: { [entry]: WITHDRAWN } } } });
  }
  return undefined;
}

async function handle(id: string, input: unknown, sender: User.Stored, deadline: number): Promise<Verdict | null> {
  try {
    const request: Request = { id, sender, body: parse(Body, input), thrown: [] };
    const entry = await (queue ??= new foundry.utils.Semaphore(1)).add(() => commit(request, deadline));
    if (!landed(request)) return null;
    if (entry) await postCard(chaseIdOf(request), entry, request.thrown);
    else recoverCards();
    // A chase that is split off takes the id of the entry that split it.
    const offshoot = findChase(entry ?? "");
    if (offshoot) await postCard(offshoot.id, offshoot.timeline.last, []);
    return { ok: true };
  } catch (error) {
    if (error instanceof Disconnected) return null;
    if (error instanceof Refusal) return { ok: false, reason: error.reason };
    reportFailure(error);
    return { ok: false, reason: phrase("refusal.failed", { cause: String(error) }) };
  }
}

/** A repeated request gets the verdict of the first, whether that is known yet or not. */
export async function serve(id: string, body: unknown, sender: User.Stored, deadline: number): Promise<Verdict | null> {
  const key = `${sender.id}.${id}`;
  const verdict = verdicts.get(key) ?? handle(id, body, sender, deadline);
  verdicts.set(key, verdict);
  const [oldest] = verdicts.keys();
  if (verdicts.size > VERDICTS_KEPT && oldest) verdicts.delete(oldest);
  if (!(await verdict)) verdicts.delete(key);
  return await verdict;
}
