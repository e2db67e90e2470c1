import * as v from "valibot";
import { Id } from "../../basics/fields";
import { phrase } from "../../basics/phrase";
import type { Refusal } from "../../basics/refusal";
import { offerReport, reportFailure } from "../failures";
import { say } from "../i18n";
import { MODULE_ID } from "../module";
import { isCurrent } from "./connection";
import { claimWriting, heardFrom, isGmConnected, isWriter, isWritingUser, thisTab, writerTab } from "./election";

const CHANNEL = `module.${MODULE_ID}`;
const RETRY_MS = 1000;
/** How long another GM tab waits for the writer to acknowledge a repeated request before taking over. */
const TAKEOVER_MS = 1500;
const TIMEOUT_MS = 20_000;
/** The writer begins no write this close to the sender's giving up, so that what timed out does not land after all. */
const DEADLINE_MARGIN_MS = 5000;
/** A request that seems older than this may have lain in a frozen tab, so its sender is asked if it still waits. */
const FRESH_MS = 4000;
const WATCH_MS = 1500;
/** How many pings in a row the writer may leave unanswered before another tab of the same GM takes over. */
const MISSED_PINGS = 3;

export type Reply = { ok: true } | ({ ok: false } & Pick<Refusal, "code" | "reason">);

const Message = v.variant("type", [
  v.object({
    type: v.literal("request"),
    id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
    to: v.nullable(Id),
    /** How long the sender has waited. Clocks differ, so a deadline cannot be sent. */
    waited: v.number(),
    /** When it was sent: by the sender's clock, or by the writer's if that has asked whether it still waits. */
    sent: v.number(),
    body: v.unknown(),
  }),
  v.object({ type: v.picklist(["working", "hello", "here", "writerThere", "writerHere"]), id: Id }),
  v.object({ type: v.literal("stillWaiting"), id: Id, now: v.number() }),
  // Only a GM's answers are read, and its tab runs this same code.
  v.object({ type: v.literal("reply"), id: Id, from: Id, reply: v.custom<Reply>(() => true) }),
]);
type Message = v.InferOutput<typeof Message>;
type MessageOf<Type> = Extract<Message, { type: Type }>;

/** Gives null when this tab has stopped being the writer, so that the sender asks the next one. */
type Serve = (id: string, body: unknown, sender: User.Stored, deadline: number) => Promise<Reply | null>;

const awaited = new Map<string, (message: MessageOf<"reply" | "stillWaiting">) => void>();
const takeovers = new Map<string, ReturnType<typeof setTimeout>>();
let missedPings = 0;
let serve: Serve | undefined;
let onArrival: (() => void) | undefined;

/** The server does not echo, so this tab is told directly. */
function broadcast(message: Message): void {
  if (isCurrent()) game.socket.emit(CHANNEL, message);
  receive(JSON.parse(JSON.stringify(message)), game.user.id);
}

function cancelTakeover(id: string): void {
  clearTimeout(takeovers.get(id));
  takeovers.delete(id);
}

/** Even a tab that takes itself for the writer claims again, because the sender evidently does not know. */
function scheduleTakeover(id: string): void {
  if (!game.user.isGM || takeovers.has(id)) return;
  const takeOver = (): void => {
    cancelTakeover(id);
    claimWriting();
  };
  takeovers.set(id, setTimeout(takeOver, TAKEOVER_MS));
}

async function onRequest({ id, to, waited, sent, body }: MessageOf<"request">, sender: User.Stored): Promise<void> {
  if (to !== thisTab() || !isWriter()) {
    if (waited > 0) scheduleTakeover(id);
    return;
  }
  if (Math.abs(Date.now() - sent) > FRESH_MS) {
    broadcast({ type: "stillWaiting", id, now: Date.now() });
    return;
  }
  if (waited > 0) broadcast({ type: "working", id });
  const reply = await serve?.(id, body, sender, Date.now() + TIMEOUT_MS - DEADLINE_MARGIN_MS - waited);
  if (reply) broadcast({ type: "reply", id, from: thisTab(), reply });
}

/** The server adds the sender's id as the last argument. Nothing in the payload is believed about who sent it. */
function receive(payload: unknown, ...rest: unknown[]): void {
  const senderId = rest.at(-1);
  const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
  if (!sender || !v.is(Message, payload)) return;
  if (payload.type === "request") onRequest(payload, sender).catch(reportFailure);
  else if (payload.type === "hello" && game.user.isGM) broadcast({ type: "here", id: thisTab() });
  else if (sender.isGM) {
    cancelTakeover(payload.id);
    if (payload.type === "reply" || payload.type === "stillWaiting") awaited.get(payload.id)?.(payload);
    if (payload.type === "writerThere" && isWriter()) broadcast({ type: "writerHere", id: thisTab() });
    if (payload.type === "writerHere") missedPings = 0;
    if (payload.type === "here") {
      heardFrom.add(sender.id);
      onArrival?.();
    }
  }
}

/** Foundry tells nobody when one of a user's tabs closes, so that user's other tabs keep pinging the one that writes. */
function watchWriter(): void {
  if (!isCurrent() || isWriter() || !isWritingUser()) missedPings = 0;
  else if (++missedPings <= MISSED_PINGS) broadcast({ type: "writerThere", id: thisTab() });
  else {
    missedPings = 0;
    claimWriting();
  }
}

export function openRelay(server: Serve, onGmFound: () => void): void {
  if (game.user.isGM) setInterval(watchWriter, WATCH_MS);
  serve = server;
  onArrival = onGmFound;
  game.socket.on(CHANNEL, receive);
}

export function askWhoIsHere(): void {
  heardFrom.clear();
  broadcast({ type: "hello", id: thisTab() });
}

/**
 * Asks the writer, again and again, until it answers. `hasLanded` looks in the log, which outranks any answer: a
 * writer can leave between its write and its message. A request that leaves no entry has only the answer.
 */
export async function request(id: string, body: unknown, hasLanded?: () => boolean): Promise<Reply> {
  const began = Date.now();
  let to: string | null = null;
  return await new Promise((resolve) => {
    const finish = (reply: Reply): void => {
      clearInterval(timer);
      awaited.delete(id);
      const outcome: Reply = hasLanded?.() ? { ok: true } : reply;
      if (!outcome.ok && outcome.code === "failed") offerReport(say(outcome.reason));
      resolve(outcome);
    };
    const ask = (waited: number, sent = Date.now()): void => {
      to = writerTab();
      broadcast({ type: "request", id, to, waited, sent, body });
    };
    const timer = setInterval(() => {
      const waited = Date.now() - began;
      if (waited > TIMEOUT_MS || (!isGmConnected() && hasLanded?.()))
        finish({ ok: false, code: "unanswered", reason: phrase(isCurrent() ? "refusal.timedOut" : "refusal.offline") });
      else ask(waited);
    }, RETRY_MS);
    awaited.set(id, (message) => {
      if (message.type === "stillWaiting") ask(Date.now() - began, message.now);
      // A refusal from an earlier writer does not bind the one that has been asked since.
      else if (message.reply.ok ? (hasLanded?.() ?? true) : message.from === to) finish(message.reply);
    });
    ask(0);
  });
}
