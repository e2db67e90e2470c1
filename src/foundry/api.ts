import { cached } from "../basics/memo";
import { reasonOf, unlessRefused } from "../basics/refusal";
import { oddsOf } from "../engine/deciding/odds";
import { chaseOf, stepToRedo, stepToUndo } from "../engine/log/timeline";
import { powerOffers } from "../engine/queries/powers";
import { isCostly, nameOfPower, type PowerKind } from "../engine/runners/power";
import { viewOf, type View } from "../engine/visibility/view";
import { registerAdapter } from "../systems/registry";
import { gmTools } from "./gm-tools";
import { say } from "./i18n";
import { askerFor, commandFor, perspectiveFor, textFor } from "./storage/situation";
import { findChase, getChase, runningChases, type StoreChange } from "./storage/store";
import { isSound, type StoredChase } from "./storage/stored-chase";
import type { ReadRoute } from "./tables/read-notes";
import { send, type Result } from "./transport/send";

interface ListedPower {
  id: string;
  label: string;
  /** Null for one that goes to the GM. */
  kind: PowerKind | null;
  img: string | null;
  isCostly: boolean;
  stops: boolean;
  /** Why it cannot be used now. */
  blocked: string | null;
}

export interface Handle {
  readonly id: string;
  send: (command: unknown) => Promise<Result>;
  view: () => View;
  odds: (command: unknown) => number | null;
  powers: (runner: string) => ListedPower[];
  steps: () => { undo: string | null; redo: string | null };
}

export interface Api {
  start: (input: unknown) => Promise<Handle>;
  startPrepared: (id: string) => Promise<Handle>;
  readRoute: (text: unknown) => Promise<ReadRoute>;
  get: (id: string) => Handle | undefined;
  list: () => Handle[];
  open: (id?: string) => Promise<void>;
  registerAdapter: typeof registerAdapter;
}

const handles = new Map<string, Handle>();

/** A macro gets a refusal as an ordinary error, in its user's language. */
function throwInWords(error: unknown): never {
  throw new Error(say(reasonOf(error)), { cause: error });
}

function current(id: string): StoredChase {
  try {
    return getChase(id);
  } catch (error) {
    return throwInWords(error);
  }
}

function powersIn(stored: StoredChase, runner: string): ListedPower[] {
  const text = textFor(stored);
  return powerOffers(askerFor(stored, perspectiveFor(stored, game.user)), runner).map(({ power, objection }) => ({
    id: power.id,
    label: say(nameOfPower(power)),
    kind: power.kind ?? null,
    img: power.img ?? null,
    isCostly: isCostly(power),
    stops: power.stops ?? false,
    blocked: objection ? say(objection, text) : null,
  }));
}

function handleOf(id: string): Handle {
  return cached(handles, id, () => ({
    id,
    send: (command) => send(id, command),
    view: () => viewOf(current(id).procedure, perspectiveFor(current(id), game.user)),
    steps: () => {
      const { timeline } = current(id);
      return { undo: stepToUndo(timeline)?.entry.id ?? null, redo: stepToRedo(timeline)?.entry.id ?? null };
    },
    powers: (runner) => powersIn(current(id), runner),
    odds: (input) => {
      const stored = current(id);
      const command = unlessRefused(() => commandFor(stored, input));
      const odds = command && oddsOf(stored.procedure, command, perspectiveFor(stored, game.user));
      return odds?.chance ?? null;
    },
  }));
}

export function createApi(open: Api["open"]): Api {
  return {
    start: async (input) => {
      const { startChase } = await gmTools().catch(throwInWords);
      return handleOf(await startChase(input).catch(throwInWords));
    },
    startPrepared: (id) =>
      gmTools()
        .then(({ startPrepared }) => startPrepared(id))
        .then(handleOf)
        .catch(throwInWords),
    readRoute: (text) =>
      gmTools()
        .then(({ readRoute }) => readRoute(text))
        .catch(throwInWords),
    get: (id) => (findChase(id) ? handleOf(id) : undefined),
    list: () => runningChases().map(({ id }) => handleOf(id)),
    open,
    registerAdapter,
  };
}

/** Tells other modules, on every client. */
export function announce({ before, after }: StoreChange): void {
  if (!isSound(after) || !findChase(after.id) || after.copiedFrom || before?.timeline === after.timeline) return;
  const handle = handleOf(after.id);
  Hooks.callAll(before ? "chaseTracker.change" : "chaseTracker.start", handle);
  const { status } = chaseOf(after.timeline);
  // A roll that is changed afterwards can turn one ending into another.
  if (status !== "running" && status !== (before && chaseOf(before.timeline).status))
    Hooks.callAll("chaseTracker.end", handle);
}
