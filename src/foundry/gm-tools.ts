import { refuse } from "../basics/refusal";
import type { Dice } from "../dice/profile";
import type { Obstacle } from "../engine/obstacles/obstacle";
import type { TableDraw } from "../engine/rules/draft";
import type { RouteSetting } from "../engine/rules/setup";
import type { StoredChase } from "./storage/stored-chase";
import type { ReadRoute } from "./tables/read-notes";

// The set-up with its forecasts, the editors and the reader are a fifth of the module, and no player needs them. They
// are one file of their own, which is loaded when any of them is first wanted.

type Table = RollTable.Implementation;
type Row = TableResult.Implementation;

export type OpenChase = (id: string) => unknown;

/** What a set-up opens on, in place of the selected tokens: a fight, a prepared chase's id or a route's UUID. */
export type SetupSource = { combat: Combat.Stored } | { prepared: string } | { route: string };

export interface GmTools {
  startChase: (input: unknown) => Promise<string>;
  startPrepared: (id: string) => Promise<string>;
  startCombat: (chase: StoredChase) => Promise<void>;
  /** Fills an element with the buttons for a prepared chase's id or a route's UUID. */
  showLink: (element: HTMLElement, target: string, openChase: OpenChase) => Promise<void>;
  readRoute: (text: unknown) => ReadRoute;
  drawObstacle: (need: TableDraw) => Promise<Obstacle>;
  rowsOf: (table: Table | undefined) => { id: string; row: Row; label: string }[];
  obstacleOfRow: (table: Table, row: Row, used: string[], dice: Dice) => Promise<Obstacle>;
  showSetup: (openChase: OpenChase, source?: SetupSource) => Promise<void>;
  editRoute: (uuid: string, choices: () => RouteSetting) => Promise<void>;
  editProfiles: () => Promise<unknown>;
}

let load: ((failures: number) => Promise<GmTools>) | undefined;
let loading: Promise<GmTools> | undefined;
let failures = 0;

/** Called once, as the module loads. */
export function loadGmToolsWith(loader: NonNullable<typeof load>): void {
  load = loader;
}

/** It throws a Refusal if they cannot be loaded, and the next call tries again. */
export async function gmTools(): Promise<GmTools> {
  if (!load || !game.user.isGM) refuse("refusal.gmOnly");
  loading ??= load(failures).catch((error: unknown) => {
    console.warn(error);
    loading = undefined;
    failures++;
    return refuse("failure.load");
  });
  return await loading;
}
