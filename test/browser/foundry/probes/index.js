// What the module assumes of Foundry, and neither the typings nor a public package settles. Each probe tries Foundry's own
// behaviour, and whatever it makes carries `stage.flags`, so that it is deleted afterwards.
import { DICE_PROBES } from "./dice.js";
import { DOCUMENT_PROBES } from "./documents.js";
import { SIDEBAR_PROBES } from "./sidebar.js";
import { UNKNOWNS } from "./unknowns.js";
import { WINDOW_PROBES } from "./windows.js";

export const PROBES = [...DOCUMENT_PROBES, ...DICE_PROBES, ...SIDEBAR_PROBES, ...WINDOW_PROBES, ...UNKNOWNS];
