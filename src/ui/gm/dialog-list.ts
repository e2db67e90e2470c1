import { showArchive } from "../archive/archive";
import type { GmDialogs } from "./dialogs";
import { saveJournal } from "./journal";
import { askAboutHealth } from "./prompts/health";
import { askAboutMap } from "./prompts/map";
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
  saveJournal,
  showArchive,
};
