import { socket } from "../connection.js";
import { Hooks, onNews, tellNews } from "../hooks.js";
import { element } from "../html.js";
import { canvas, game, practiceTable } from "../state.js";
import { refuse, strict } from "../strict.js";
import { controlled, releaseAll, Token } from "./token.js";

const map = element("div", { class: "board-map", hidden: true });
export const board = element("main", { id: "board", "aria-label": "Scene" }, map);

const placeables = new Map();
let presses = [];

function listen(type, listener, context, once) {
  if (type !== "pointerdown") refuse(`The stage event "${type}" is not on the practice table.`);
  presses.push({ listener, context, once });
  return canvas.stage;
}

function followPointer({ clientX, clientY }) {
  if (!canvas.ready) return;
  const box = map.getBoundingClientRect();
  const { sceneX, sceneY, sceneWidth } = canvas.dimensions;
  const scale = sceneWidth / box.width;
  Object.assign(canvas.mousePosition, {
    x: sceneX + (clientX - box.left) * scale,
    y: sceneY + (clientY - box.top) * scale,
  });
}

function onPress(event) {
  if (!canvas.ready) return;
  followPointer(event);
  const { button, shiftKey } = event;
  const getLocalPosition = () => ({ ...canvas.mousePosition });
  const press = strict("FederatedPointerEvent", { button, shiftKey, getLocalPosition, stopPropagation() {} });
  const told = presses;
  presses = presses.filter(({ once }) => !once);
  for (const { listener, context } of told) listener.call(context, press);
  if (button === 0 && !shiftKey && !event.target.closest(".board-token")) releaseAll();
}

function showPing({ scene, ...ping }) {
  if (scene === canvas.scene?.id) practiceTable.pings.push(ping);
}

socket.on("canvasPing", showPing);

/** Everyone who is viewing the scene sees a ping, whatever is hidden there. */
canvas.ping = async ({ x, y }) => {
  if (!canvas.ready) refuse("canvas.ping needs a scene on the canvas.");
  const ping = { scene: canvas.scene.id, user: game.user.name, x, y };
  socket.emit("canvasPing", ping);
  showPing(ping);
  return true;
};

/** Without this, `canvas.tokens` and `canvas.stage` stay undefined, as they do when a user turns the canvas off. */
export function enableCanvas() {
  Object.assign(canvas, {
    dimensions: null,
    grid: null,
    mousePosition: { x: 0, y: 0 },
    tokens: strict("canvas.tokens", {
      get controlled() {
        return [...controlled];
      },
      get placeables() {
        return [...placeables.values()];
      },
      get: (id) => placeables.get(id),
      releaseAll: () => releaseAll(),
    }),
    stage: strict("canvas.stage", {
      on: (type, listener, context) => listen(type, listener, context, false),
      once: (type, listener, context) => listen(type, listener, context, true),
      off(type, listener) {
        presses = presses.filter((entry) => listener && entry.listener !== listener);
        return canvas.stage;
      },
    }),
  });
  board.addEventListener("pointermove", followPointer);
  board.addEventListener("pointerdown", onPress);
}

function place(document) {
  if (!placeables.has(document.id)) placeables.set(document.id, new Token(document));
  placeables.get(document.id)._draw(map);
}

/** Drawing a scene also drops the stage's listeners. */
export async function viewScene(scene, { redraw = false } = {}) {
  if (!canvas.tokens || (scene === canvas.scene && !redraw)) return;
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  for (const token of placeables.values()) token._draw(null);
  placeables.clear();
  presses = [];
  Object.assign(canvas, {
    ready: Boolean(scene),
    scene,
    dimensions: scene?.dimensions ?? null,
    grid: scene?.grid ?? null,
  });
  map.hidden = !scene;
  tellNews("view");
  if (!scene) return;
  map.style.setProperty("--columns", scene.width / scene.grid.size);
  map.style.setProperty("--rows", scene.height / scene.grid.size);
  scene.tokens.forEach(place);
  Hooks.callAll("canvasReady", canvas);
}

onNews("Token", (action, document) => {
  if (!document.parent.isView) return;
  if (action !== "delete") return place(document);
  placeables.get(document.id)._draw(null);
  placeables.delete(document.id);
});

onNews("Scene", (action, scene, changes = {}) => {
  // The new scene is drawn after the document's own hook has run.
  const later = (...args) => queueMicrotask(() => viewScene(...args));
  if (action === "delete") return scene.isView && later(game.scenes.active ?? null);
  if (action === "create" ? scene.active : changes.active) return later(scene);
  if (scene.isView && ["width", "height", "padding", "grid"].some((key) => key in changes))
    later(scene, { redraw: true });
});
