import { flagsOf, MODULE_ID } from "./module";

// Foundry does not replay what a client missed while its connection was down, and a request that was under way is
// never answered. A tab that wrote from such a copy of the chase would lose other people's commands.

let current = true;
const waiting = new Set<() => void>();

interface Flagged {
  id: string;
  flags: object;
  updateSource: (changes: object) => unknown;
}

export class Disconnected extends Error {}

function ignoreDisconnection(error: unknown): void {
  if (!(error instanceof Disconnected)) throw error;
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

/** Brings the module's flags on one kind of document up to date. The flags are replaced, so that deletions count. */
async function refetch(kind: typeof Scene | typeof User | typeof ChatMessage, collection: object): Promise<void> {
  // The typings take the promise of an array for an array of promises, and have no type that fits all collections.
  const fetching = kind.database.get(kind.implementation, { query: {} }) as unknown as Promise<Flagged[]>;
  const held = collection as Map<string, Flagged>;
  for (const fresh of await whileConnected(fetching)) {
    const known = held.get(fresh.id);
    if (JSON.stringify(flagsOf(known)) === JSON.stringify(flagsOf(fresh))) continue;
    const blank = Object.fromEntries(Object.keys(flagsOf(known)).map((key) => [key, null]));
    if (known) for (const flags of [blank, flagsOf(fresh)]) known.updateSource({ flags: { [MODULE_ID]: flags } });
    else held.set(fresh.id, fresh);
  }
}

export function watchConnection(onCaughtUp: () => void): void {
  game.socket.on("disconnect", () => {
    current = false;
    for (const abandon of waiting) abandon();
    waiting.clear();
  });
  const catchUp = async (): Promise<void> => {
    await refetch(Scene, game.scenes);
    await refetch(User, game.users);
    // A writer must know of every card, or it would post one twice or leave a name on it.
    if (game.user.isGM) await refetch(ChatMessage, game.messages);
    current = true;
    onCaughtUp();
  };
  game.socket.on("connect", () => void catchUp().catch(ignoreDisconnection));
}
