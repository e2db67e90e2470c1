import type { Dice } from "../../dice/profile";
import type { Procedure } from "../../engine/rules/procedure";
import type { Lookups, Runner, Traits } from "../../engine/runners/runner";
import type { HealthDice } from "../../foundry/actors/health";
import { gmTools } from "../../foundry/gm-tools";
import type { AnyChase, StoredChase } from "../../foundry/storage/stored-chase";
import type { CrewChoices } from "../parts/boarding";
import type { GmTracker } from "../tracker/tracker";

// The dialogs that a GM seldom needs in a running chase. They load with the GM's tools, so that no player's tab has them.

export interface GmDialogs {
  askOptions: (tracker: GmTracker) => Promise<void>;
  askSplit: (tracker: GmTracker) => Promise<void>;
  askAboutMap: (tracker: GmTracker) => Promise<void>;
  askAboutRulings: (tracker: GmTracker) => Promise<void>;
  askAboutHealth: (actor: Actor.Implementation, dice: HealthDice, then?: () => unknown) => Promise<void>;
  editRunner: (
    runner: Runner,
    setting: { procedure: Procedure; dice: Dice; lookups: Lookups; isWanted?: () => boolean },
    save: (changed: Partial<Traits>) => unknown,
  ) => Promise<void>;
  askNewRunners: (tracker: GmTracker) => Promise<void>;
  askToBoard: (choices: CrewChoices, runner: CrewChoices["runners"][number]) => Promise<void>;
  takeDrop: (tracker: GmTracker, data: object, target: HTMLElement) => Promise<void>;
  saveJournal: (chase: StoredChase) => Promise<void>;
  showArchive: (open: (chaseId: string) => unknown) => Promise<void>;
  askToDelete: (chases: AnyChase[]) => Promise<void>;
}

declare module "../../foundry/gm-tools" {
  interface GmTools {
    dialogs: GmDialogs;
  }
}

export async function gmDialogs(): Promise<GmDialogs> {
  return (await gmTools()).dialogs;
}
