import { Hooks } from "../hooks.js";
import { button, element } from "../html.js";
import { i18n } from "../i18n.js";
import { canvas } from "../state.js";
import { fault, strict } from "../strict.js";

export const controlsBar = element("nav", { id: "scene-controls", "aria-label": "Token controls" });

function toolButton(tool) {
  if (tool.onClick) fault(`The onClick of the scene control tool "${tool.name}" is deprecated.`);
  if (tool.button && !tool.onChange) fault(`The scene control button "${tool.name}" has no onChange.`);
  const label = i18n.localize(tool.title);
  return button({
    class: `control ui-control tool icon ${tool.button ? "button " : ""}${tool.icon}`,
    "data-tool": tool.name,
    "aria-label": label,
    "aria-pressed": tool.button ? undefined : String(tool.name === "select" || Boolean(tool.active)),
    "data-tooltip-text": label,
    onclick(event) {
      if (!canvas.ready) return;
      if (tool.toggle) event.currentTarget.ariaPressed = String((tool.active = !tool.active));
      tool.onChange?.(event, tool.toggle ? tool.active : true);
    },
  });
}

export const controls = strict("ui.controls", {
  controls: undefined,

  /** Modules are asked for their tools once, and again only on `reset`. */
  async render({ reset = false } = {}) {
    if (reset || !controls.controls) {
      const select = { name: "select", order: 1, title: "Select Tokens", icon: "fa-solid fa-expand" };
      controls.controls = {
        tokens: { name: "tokens", title: "Token Controls", activeTool: "select", tools: { select } },
      };
      Hooks.callAll("getSceneControlButtons", controls.controls);
    }
    const tools = Object.values(controls.controls.tokens.tools).filter((tool) => tool.visible !== false);
    controlsBar.replaceChildren(...tools.sort((a, b) => a.order - b.order).map(toolButton));
    return controls;
  },
});
