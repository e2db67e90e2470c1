import { flagsOf, MODULE_ID } from "./module";

// Foundry does not replay what a client missed while its connection was down, and a request that was under way is
// never answered. A tab that wrote from such a copy of the chase would lose other people's commands.

const RETRY_MS = 2000;
let current = true;
let drops = 0;
const waiting = new Set<() => void>();

interface Fetched {
  id: string;
  flags: object;
}

export class Disconnected extends Error {}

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

/** The typings give an array of promises, and the documentation a promise of an array. Either works here. */
async function fetchAll(kind: typeof Scene | typeof User): Promise<Fetched[]> {
  const fetching: unknown = kind.database.get(kind.implementation, { query: {} });
  return await whileConnected(Promise.resolve(fetching as Promise<Fetched>[]).then((all) => Promise.all(all)));
}

async function fetchFlags(): Promise<void> {
  const update = (fresh: { flags: object }): object => ({ flags: { [MODULE_ID]: flagsOf(fresh) } });
  for (const fresh of await fetchAll(Scene)) game.scenes.get(fresh.id)?.updateSource(update(fresh), {});
  for (const fresh of await fetchAll(User)) game.users.get(fresh.id)?.updateSource(update(fresh), {});
}

export function watchConnection(onCaughtUp: () => void): void {
  const catchUp = async (): Promise<void> => {
    const attempt = drops;
    try {
      await fetchFlags();
    } catch (error) {
      if (!(error instanceof Disconnected)) setTimeout(() => void catchUp(), RETRY_MS);
      return;
    }
    current = attempt === drops;
    onCaughtUp();
  };
  game.socket.on("disconnect", () => {
    current = false;
    drops += 1;
    for (const abandon of waiting) abandon();
    waiting.clear();
  });
  game.socket.on("connect", () => void catchUp());
}
