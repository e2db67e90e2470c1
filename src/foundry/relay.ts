import * as v from "valibot";
import { Id } from "../rules/fields";
import { phrase, type Phrase } from "../rules/phrase";
import { isCurrent } from "./connection";
import { claimWriting, isGmConnected, isWriter, thisTab, writerTab } from "./election";
import { MODULE_ID } from "./module";

const CHANNEL = `module.${MODULE_ID}`;
const RETRY_MS = 1000;
/** How long another GM tab waits for the writer to acknowledge a repeated request before taking over. */
const PATIENCE_MS = 1500;
export const TIMEOUT_MS = 20_000;

export type Verdict = { ok: true } | { ok: false; reason: Phrase };

const Message = v.variant("type", [
  v.object({
    type: v.literal("request"),
    id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
    to: v.nullable(Id),
    again: v.boolean(),
    body: v.unknown(),
  }),
  v.object({ type: v.literal("working"), id: Id }),
  // Only a GM's answers are read, and its tab runs this same code.
  v.object({ type: v.literal("answer"), id: Id, from: Id, verdict: v.custom<Verdict>(() => true) }),
]);
type Message = v.InferOutput<typeof Message>;

/** Gives null when this tab has stopped being the writer, so that the sender asks the next one. */
export type Serve = (id: string, body: unknown, sender: User.Stored) => Promise<Verdict | null>;

const awaited = new Map<string, (answer: Extract<Message, { type: "answer" }>) => void>();
const takeovers = new Map<string, ReturnType<typeof setTimeout>>();
let serve: Serve | undefined;

/** The server does not echo, so this tab is told directly. */
function broadcast(message: Message): void {
  if (isCurrent()) game.socket.emit(CHANNEL, message);
  receive(JSON.parse(JSON.stringify(message)), game.user.id);
}

function standBy(id: string): void {
  if (!game.user.isGM || takeovers.has(id)) return;
  const takeOver = (): void => {
    takeovers.delete(id);
    // A claim that fails is made again at the next repeat.
    if (isCurrent() && !isWriter()) claimWriting().catch(() => undefined);
  };
  takeovers.set(id, setTimeout(takeOver, PATIENCE_MS));
}

async function onRequest(
  { id, to, again, body }: Extract<Message, { type: "request" }>,
  sender: User.Stored,
): Promise<void> {
  if (to !== thisTab() || !isWriter()) {
    if (again) standBy(id);
    return;
  }
  if (again) broadcast({ type: "working", id });
  const verdict = await serve?.(id, body, sender);
  if (verdict) broadcast({ type: "answer", id, from: thisTab(), verdict });
}

/** The server adds the sender's id as the last argument. Nothing in the payload is believed about who sent it. */
function receive(payload: unknown, ...rest: unknown[]): void {
  const senderId = rest.at(-1);
  const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
  if (!sender || !v.is(Message, payload)) return;
  if (payload.type === "request") void onRequest(payload, sender);
  else if (sender.isGM) {
    clearTimeout(takeovers.get(payload.id));
    takeovers.delete(payload.id);
    if (payload.type === "answer") awaited.get(payload.id)?.(payload);
  }
}

export function openRelay(server: Serve): void {
  serve = server;
  game.socket.on(CHANNEL, receive);
}

/**
 * Asks the writer, again and again, until it answers. `hasLanded` looks in the log, which outranks any answer: a
 * writer can leave between its write and its reply.
 */
export async function request(id: string, body: unknown, hasLanded: () => boolean): Promise<Verdict> {
  const deadline = Date.now() + TIMEOUT_MS;
  let to: string | null = null;
  return await new Promise((resolve) => {
    const finish = (verdict: Verdict): void => {
      clearInterval(timer);
      awaited.delete(id);
      resolve(hasLanded() ? { ok: true } : verdict);
    };
    const ask = (again: boolean): void => {
      to = writerTab();
      broadcast({ type: "request", id, to, again, body });
    };
    const timer = setInterval(() => {
      if (Date.now() > deadline || (!isGmConnected() && hasLanded()))
        finish({ ok: false, reason: phrase("refusal.timedOut") });
      else ask(true);
    }, RETRY_MS);
    awaited.set(id, ({ from, verdict }) => {
      // A refusal from an earlier writer does not bind the one that has been asked since.
      if (verdict.ok ? hasLanded() : from === to) finish(verdict);
    });
    ask(false);
  });
}
