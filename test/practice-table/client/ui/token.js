import { TOKEN_DISPLAY_MODES as MODES } from "../../common/constants.js";
import { Hooks } from "../hooks.js";
import { button, element } from "../html.js";
import { game } from "../state.js";
import { strictClass } from "../strict.js";

/** Selected tokens, in the order they were selected. */
export const controlled = new Set();

export function releaseAll(except) {
  for (const token of [...controlled]) if (token !== except) token.release();
}

/** A token on the board. */
export class Token {
  #node;

  constructor(document) {
    this.document = document;
    this.#node = button({
      "data-token-id": document.id,
      onclick: ({ shiftKey }) =>
        shiftKey && this.controlled ? this.release() : this.control({ releaseOthers: !shiftKey }),
    });
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get controlled() {
    return controlled.has(this);
  }

  get visible() {
    return !this.document.hidden || game.user.isGM;
  }

  get x() {
    return this.document.x;
  }

  get y() {
    return this.document.y;
  }

  get center() {
    const { x, y, width, height, parent } = this.document;
    return { x: x + (width * parent.grid.size) / 2, y: y + (height * parent.grid.size) / 2 };
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) releaseAll(this);
    if (!this.isOwner || !this.visible) return false;
    this.#select(true);
    return true;
  }

  release() {
    this.#select(false);
    return true;
  }

  #select(selected) {
    if (selected === this.controlled) return;
    controlled[selected ? "add" : "delete"](this);
    this.#node.ariaPressed = String(selected);
    Hooks.callAll("controlToken", this, selected);
  }

  /** Puts the token on the map as this user may see it, or takes it off. */
  _draw(map) {
    if (!map || !this.visible) {
      this.release();
      return this.#node.remove();
    }
    const { x, y, width, height, name, texture, hidden, disposition, displayName, isSecret, parent } = this.document;
    const { sceneX, sceneY, sceneWidth, sceneHeight, size } = parent.dimensions;
    const named = this.isOwner || (!isSecret && [MODES.HOVER, MODES.ALWAYS].includes(displayName));
    const share = (length, whole) => `${(100 * length) / whole}%`;
    Object.assign(this.#node, {
      className: `board-token disposition${disposition}${hidden ? " concealed" : ""}`,
      ariaLabel: named && name ? name : "Token",
      ariaPressed: String(this.controlled),
    });
    Object.assign(this.#node.style, {
      left: share(x - sceneX, sceneWidth),
      top: share(y - sceneY, sceneHeight),
      width: share(width * size, sceneWidth),
      height: share(height * size, sceneHeight),
    });
    this.#node.replaceChildren(element("img", { src: texture.src, alt: "" }), element("span", {}, named && name));
    if (!this.#node.isConnected) map.append(this.#node);
  }
}

strictClass(Token);
