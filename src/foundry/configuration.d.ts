import type { Api, Handle } from "./api";

// Flags and stored settings are `unknown` here, because each is checked against a schema when it is read.
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface ModuleConfig {
    "chase-tracker": { api: Api };
  }

  interface RequiredModules {
    "chase-tracker": true;
  }

  interface FlagConfig {
    Scene: { "chase-tracker": { chases: Record<string, unknown>; space: object } };
    User: { "chase-tracker": { writer: { tab: string; term: number }; appeals: unknown[]; declined: string } };
    Actor: { "chase-tracker": { numbers: unknown[]; skills: string[]; ledger: object } };
    ChatMessage: { "chase-tracker": { chase: string; entry: string; mark: string } };
    JournalEntryPage: { "chase-tracker": { story: string } };
    TableResult: { "chase-tracker": { hide: boolean } };
  }

  interface SettingConfig {
    "chase-tracker.askDefence": boolean;
    "chase-tracker.playersType": boolean;
    "chase-tracker.systemRolls": boolean;
    "chase-tracker.cue": boolean;
    "chase-tracker.slim": boolean;
    "chase-tracker.stripAt": Record<string, unknown>;
    "chase-tracker.openEnding": string;
    "dice-so-nice.hideNpcRolls": boolean;
    "chase-tracker.lastSetup": Record<string, unknown>;
    "chase-tracker.health": Record<string, unknown>;
    "chase-tracker.profiles": unknown[];
    "chase-tracker.deletedProfiles": unknown[];
    "chase-tracker.prepared": unknown[];
    "chase-tracker.rulings": unknown[];
    "chase-tracker.unsavedRoutes": unknown[];
    "chase-tracker.unsavedProfiles": Record<string, unknown>;
    "chase-tracker.deletedCards": unknown[];
  }

  namespace Hooks {
    interface HookConfig {
      "chaseTracker.start": (chase: Handle) => void;
      "chaseTracker.change": (chase: Handle) => void;
      "chaseTracker.end": (chase: Handle) => void;
      getChatMessageContextOptions: (
        log: unknown,
        entries: foundry.applications.ux.ContextMenu.Entry<HTMLElement>[],
      ) => void;
      "dnd5e.renderChatMessage": (message: ChatMessage.Implementation, html: HTMLElement) => void;
      diceSoNiceRollStart: (messageId: string | null, context: { roll: Roll }) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}
