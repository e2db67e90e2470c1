import { phrase } from "../../basics/phrase";
import { Refusal } from "../../basics/refusal";

// Foundry does not replay what a client missed while its connection was down, and a request that was under way is
// never answered. A tab that wrote from such a copy of the chase would lose other people's commands.

/** How long each try at catching up has before the next begins. A slow one still counts when it ends. */
const RETRY_DELAYS_MS = [3000, 10_000, 30_000, 60_000];
/** The user is told when this many tries have not been enough. */
const QUIET_TRIES = 2;

let current = true;
const waiting = new Set<() => void>();

/** A window tells its user. Work that nobody waits for is taken up again with the connection, and says nothing. */
export class Disconnected extends Refusal {
  constructor() {
    super(phrase("refusal.dropped"));
  }
}

/** This tab has everything that the server has. */
export function isCurrent(): boolean {
  return current;
}

/** Rejects when the connection drops first, since the work would then hang for ever. */
export async function whileConnected<Result>(work: Promise<Result>): Promise<Result> {
  return await new Promise((resolve, reject) => {
    const abandon = (): void => reject(new Disconnected());
    waiting.add(abandon);
    work.then(resolve, reject).finally(() => waiting.delete(abandon));
  });
}

/** The same for a write, which is not even begun from a copy of the world that may be behind. */
export async function whileOnline<Result>(write: () => Promise<Result>): Promise<Result> {
  if (!current) throw new Disconnected();
  return await whileConnected(write());
}

/** Gives undefined if the work takes longer, and leaves it to finish by itself. */
export async function atMost<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), milliseconds)));
  return await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

interface CatchingUp {
  fetchMissed: () => Promise<void>;
  onCaughtUp: () => void;
  /** Is given the latest error, if a try failed with one. */
  onStuck: (cause: unknown) => void;
}

/** A server may refuse or ignore a read straight after a reconnection, so this goes on until one is answered. */
async function catchUp({ fetchMissed, onCaughtUp, onStuck }: CatchingUp): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let cause: unknown;
  const fetched = new Promise<void>((resolve) => {
    const attempt = (tries: number): void => {
      if (tries === QUIET_TRIES) onStuck(cause);
      fetchMissed().then(resolve, (error: unknown) => (cause = error));
      timer = setTimeout(() => attempt(tries + 1), RETRY_DELAYS_MS[tries] ?? RETRY_DELAYS_MS.at(-1));
    };
    attempt(0);
  });
  try {
    await whileConnected(fetched);
  } catch {
    // The connection dropped again, and the next one starts afresh.
    return;
  } finally {
    clearTimeout(timer);
  }
  current = true;
  onCaughtUp();
}

export function watchConnection(catchingUp: CatchingUp): void {
  game.socket.on("disconnect", () => {
    current = false;
    for (const abandon of waiting) abandon();
    waiting.clear();
  });
  game.socket.on("connect", () => void catchUp(catchingUp));
}
