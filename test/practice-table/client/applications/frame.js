// A window's chrome: header, controls menu, dragging and resizing.
import { button, element, icon } from "../html.js";
import { i18n } from "../i18n.js";

const headerButton = (action, glyph, label) =>
  button({
    class: `header-control icon fa-solid ${glyph}`,
    "data-action": action,
    "aria-label": label,
    "data-tooltip-text": label,
  });

/** Follows the pointer from a press on `handle`, and turns its travel into a new position. */
function track(handle, app, toPosition) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || down.target.closest("button")) return;
    const start = app.element.getBoundingClientRect();
    const move = (event) =>
      app.setPosition(toPosition(start, event.clientX - down.clientX, event.clientY - down.clientY));
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", move);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", move), {
      once: true,
    });
  });
}

/** Fills the frame and returns its named pieces. */
export function buildFrame(app, frame) {
  const { contentTag, contentClasses, resizable, minimizable, positioned } = app.options.window;
  const pieces = {
    icon: icon("window-icon hidden"),
    title: element("h1", { class: "window-title" }),
    controls: headerButton("toggleControls", "fa-ellipsis-vertical", "Toggle Controls"),
    close: headerButton("close", "fa-xmark", "Close Window"),
    controlsDropdown: element("menu", { class: "controls-dropdown" }),
    content: element(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
    resize: resizable ? element("div", { class: "window-resize-handle" }) : undefined,
  };
  // The role keeps each window's header from counting as the page's banner.
  const parts = [pieces.icon, pieces.title, pieces.controls, pieces.close];
  pieces.header = element("header", { class: "window-header", role: "none" }, parts);
  frame.append(...[pieces.header, pieces.controlsDropdown, pieces.content, pieces.resize].filter(Boolean));

  if (positioned) track(pieces.header, app, (start, x, y) => ({ left: start.left + x, top: start.top + y }));
  if (resizable) track(pieces.resize, app, (start, x, y) => ({ width: start.width + x, height: start.height + y }));
  pieces.header.addEventListener("dblclick", (event) => {
    if (minimizable && !event.target.closest("button")) app[app.minimized ? "maximize" : "minimize"]();
  });
  return pieces;
}

export function headerControl({ action, icon: glyph, label, onClick }) {
  const control = button(
    { class: "control" },
    icon(`control-icon fa-fw ${glyph}`),
    element("span", { class: "control-label" }, i18n.localize(label)),
  );
  if (onClick) control.addEventListener("click", onClick);
  return element("li", { class: "header-control", "data-action": action }, control);
}

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** Sizes the element and keeps it on the screen. A window with no place yet is centred. */
export function fitPosition(frame, position) {
  const sized = {};
  for (const side of ["width", "height"]) frame.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  const { offsetWidth: width, offsetHeight: height } = frame;
  if (position.width !== "auto" && width) sized.width = width;
  if (position.height !== "auto" && height) sized.height = height;
  const { innerWidth, innerHeight } = frame.ownerDocument.defaultView;
  const spare = { x: Math.max(innerWidth - width, 0), y: Math.max(innerHeight - height, 0) };
  const left = clamp(position.left ?? spare.x / 2, 0, spare.x);
  const top = clamp(position.top ?? spare.y / 2, 0, spare.y);
  return { ...position, ...sized, left, top };
}
