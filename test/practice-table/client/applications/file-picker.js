import { button, element } from "../html.js";
import { game } from "../state.js";
import { refuse } from "../strict.js";
import { ApplicationV2 } from "./application.js";

const TYPES = ["image", "imagevideo", "any"];
/** All are served by server/art.js. */
const PICTURES = ["icons/svg/book.svg", "icons/svg/d20.svg", "icons/svg/item-bag.svg", "portraits/0.svg"];

/** One click picks a file. Closing it calls nothing back. */
export class FilePicker extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "file-picker", window: { title: "Image Browser" }, position: { width: 320 } };

  static get implementation() {
    return this;
  }

  constructor(options = {}) {
    super(options);
    const { type = "any", current, callback = null } = options;
    if (!TYPES.includes(type)) refuse(`The practice table's file picker has no files of type "${type}".`);
    Object.assign(this, { type, request: current, callback });
  }

  browse() {
    return this.render({ force: true });
  }

  /** By default a player may not browse files, and is not told so. */
  _canRender() {
    return game.user.isGM;
  }

  async _renderHTML() {
    const pick = (path) => {
      this.callback?.(path, this);
      return this.close();
    };
    const choice = (path) =>
      button({ "aria-current": String(path === this.request), onclick: () => pick(path) }, path.split("/").at(-1));
    return element("div", { class: "standard-form" }, PICTURES.map(choice));
  }

  _replaceHTML(body, content) {
    content.replaceChildren(body);
  }
}
