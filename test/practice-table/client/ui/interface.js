import { instances } from "../applications/application.js";
import { fromUuid } from "../documents/uuid.js";
import { onNews } from "../hooks.js";
import { element } from "../html.js";
import { canvas, game, query, ui } from "../state.js";
import { board, enableCanvas, viewScene } from "./canvas.js";
import { chat, startChat } from "./chat.js";
import { controls, controlsBar } from "./controls.js";
import { notificationList, notifications } from "./notifications.js";
import { buildSidebar } from "./sidebar.js";
import { listenForHover, tooltipElement } from "./tooltip.js";

function whoIsHere() {
  const panel = element("aside", { id: "players", "aria-label": "Connected users" });
  const line = (user) => element("div", { style: `--dot: ${user.color}` }, user.name + (user.isSelf ? " (you)" : ""));
  const draw = () => panel.replaceChildren(...game.users.filter((user) => user.active).map(line));
  onNews("presence", draw);
  draw();
  return panel;
}

async function onLink({ target }) {
  const { uuid, formula } = target.closest("a.content-link, a.inline-roll.roll")?.dataset ?? {};
  if (uuid) (await fromUuid(uuid))?.sheet.render({ force: true });
  if (formula) await chat.processMessage(`/r ${formula}`);
}

/** As in Foundry, an Escape that nothing stops closes the menu, or else every window. A field only loses its focus. */
function onEscape({ key, target }) {
  if (key !== "Escape") return;
  if (target.matches("input, textarea, select")) return target.blur();
  const menu = document.getElementById("context-menu");
  if (menu) return menu.remove();
  for (const app of instances.values()) if (app.hasFrame) app.close({ closeKey: true });
}

export async function buildInterface() {
  Object.assign(ui, { notifications, chat, controls });
  const layout = element("div", { id: "interface" }, board, controlsBar, whoIsHere());
  document.body.prepend(layout, notificationList, tooltipElement);
  layout.append(buildSidebar());
  document.addEventListener("click", onLink);
  window.addEventListener("keydown", onEscape);
  listenForHover();
  await startChat();

  if (!game.settings.get("core", "noCanvas")) enableCanvas();
  await controls.render();
  await viewScene(game.scenes.active ?? null);
  const wanted = query.get("select")?.split(",") ?? [];
  for (const token of canvas.tokens?.placeables ?? [])
    if (wanted.includes(token.name)) token.control({ releaseOthers: false });
}
