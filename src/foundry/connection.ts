// Foundry does not replay what a client missed while its connection was down, and a request that was under way is
// never answered. A tab that wrote from such a copy of the chase would lose other people's commands.

let current = true;
const waiting = new Set<() => void>();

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

export function watchConnection(fetchMissed: () => Promise<void>, onCaughtUp: () => void): void {
  game.socket.on("disconnect", () => {
    current = false;
    for (const abandon of waiting) abandon();
    waiting.clear();
  });
  const catchUp = async (): Promise<void> => {
    await whileConnected(fetchMissed());
    current = true;
    onCaughtUp();
  };
  game.socket.on("connect", () => void catchUp().catch(ignoreDisconnection));
}
