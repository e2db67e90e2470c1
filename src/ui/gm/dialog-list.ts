import { showArchive } from "../archive/archive";
import { askToDelete } from "../archive/deleting";
import { askToBoard } from "../parts/boarding";
import type { GmDialogs } from "./dialogs";
import { saveJournal } from "./journal";
import { takeDrop } from "./prompts/dropped";
import { askAboutHealth } from "./prompts/health";
import { askAboutMap } from "./prompts/map";
import { askNewRunners } from "./prompts/newcomers";
import { askAboutRulings } from "./prompts/remembered-rulings";
import { editRunner } from "./prompts/runner";
import { askOptions, askSplit } from "./prompts/whole-chase";

/** What `gmDialogs` gives once the GM's tools have loaded. */
export const GM_DIALOGS: GmDialogs = {
  askOptions,
  askSplit,
  askAboutMap,
  askAboutRulings,
  askAboutHealth,
  editRunner,
  askNewRunners,
  askToBoard,
  takeDrop,
  saveJournal,
  showArchive,
  askToDelete,
};
