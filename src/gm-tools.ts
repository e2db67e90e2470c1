import { startCombat } from "./foundry/combat/start-combat";
import type { GmTools } from "./foundry/gm-tools";
import { drawObstacle, obstacleOfRow } from "./foundry/tables/draw";
import { readRouteFrom } from "./foundry/tables/read-notes";
import { rowsOf } from "./foundry/tables/row-text";
import { startChase } from "./foundry/transport/start";
import { SETUPS } from "./procedures/setups";
import { GM_DIALOGS } from "./ui/gm/dialog-list";
import { GM_TEMPLATES } from "./ui/gm/templates";
import { addTemplates } from "./ui/parts/render";
import { ProfileEditor } from "./ui/profiles/window";
import { RouteEditor } from "./ui/routes/window";
import { showLink } from "./ui/setup/link";
import { startPrepared } from "./ui/setup/prepared";
import { installSetups } from "./ui/setup/procedure-setup";
import { ChaseSetup } from "./ui/setup/window";

// Wiring only, for what is loaded when a GM first wants it.

installSetups(SETUPS);
addTemplates(GM_TEMPLATES);
for (const name of ["createSetting", "updateSetting"] as const)
  Hooks.on(name, (setting: { key: string }) => ProfileEditor.follow(setting));

Hooks.on("updateToken", (_token, changed) => ChaseSetup.followMove(changed));

export const GM_TOOLS: GmTools = {
  dialogs: GM_DIALOGS,
  startChase,
  startPrepared,
  startCombat,
  showLink,
  readRoute: readRouteFrom,
  drawObstacle,
  rowsOf,
  obstacleOfRow,
  showSetup: (openChase, source) => ChaseSetup.show(openChase, source),
  editRoute: (uuid, choices) => RouteEditor.show(uuid, { choices }),
  editProfiles: () => new ProfileEditor().render({ force: true }),
};
