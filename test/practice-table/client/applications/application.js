import { deepClone, isPlainObject, Semaphore } from "../../common/utils.js";
import { Hooks } from "../hooks.js";
import { element } from "../html.js";
import { i18n } from "../i18n.js";
import { isV14 } from "../state.js";
import { fault, withhold } from "../strict.js";
import { openBrowserWindow } from "./detached.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, fitPosition, headerControl } from "./frame.js";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const CORE_ACTIONS = ["close", "tab", "toggleControls", ...(isV14 ? ["attach", "detach"] : [])];

export const instances = new Map();
/** On v14, the application that rendered each child. */
const parents = new Map();
let lastId = 0;
let topmost = 100;

const childrenOf = (app) => [...parents.keys()].filter((child) => parents.get(child) === app);

/** Objects merge and arrays join. */
function mergeOptions(options, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(options[key]) && Array.isArray(value)) options[key].push(...deepClone(value));
    else if (isPlainObject(options[key]) && isPlainObject(value)) mergeOptions(options[key], value);
    else options[key] = deepClone(value);
  }
  return options;
}

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;

  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      ...{ frame: true, positioned: true, title: "", icon: "", controls: [] },
      ...{ minimizable: true, resizable: false, contentTag: "section", contentClasses: [] },
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  #id;
  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = new Semaphore(1);
  tabGroups = {};

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { top: undefined, left: undefined, scale: 1, zIndex: topmost, ...this.options.position };
    for (const name of CORE_ACTIONS)
      if (name in this.options.actions) fault(`The action "${name}" belongs to Foundry.`);
  }

  static *inheritanceChain() {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  _initializeApplicationOptions(given) {
    const classes = [...this.constructor.inheritanceChain()].filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const options = [...classes.reverse().map((Class) => Class.DEFAULT_OPTIONS), given].reduce(mergeOptions, {});
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return { ...options, uniqueId: String(++lastId) };
  }

  get id() {
    return this.#id;
  }

  get title() {
    return i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#window;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : (this.#element?.querySelector("form.window-content") ?? null);
  }

  get classList() {
    return this.#element?.classList;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get minimized() {
    return this.classList?.contains("minimized") ?? false;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  async render(options = {}, more = {}) {
    const asked = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#queue.add(() => this.#render(asked));
  }

  async #render(options) {
    if (this._canRender(options) === false) return this;
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.#element, options);
    } catch (error) {
      this.#element?.remove();
      this.#element = null;
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${error.message}`, { cause: error });
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force) await this.maximize().then(() => this.bringToFront());
    await this._postRender(context, options);
    return this;
  }

  #announce(event, ...args) {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.constructor.inheritanceChain()) if (name) Hooks.callAll(event + name, this, ...args);
  }

  /** The title and controls are drawn once, unless a render asks for them again. An "auto" size comes back each time. */
  _configureRenderOptions(options) {
    const automatic = Object.entries(this.options.position).filter(([, value]) => value === "auto");
    const position = {
      ...(options.isFirstRender ? this.position : Object.fromEntries(automatic)),
      ...options.position,
    };
    if (Object.keys(position).length) options.position = position;
    if (!options.isFirstRender || !this.hasFrame) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
  }

  async _prepareContext() {
    return {};
  }

  async _renderFrame() {
    const frame = element(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.options.tag === "form") frame.autocomplete = "off";
    if (this.hasFrame) this.#window = buildFrame(this, frame);
    return frame;
  }

  _updateFrame({ window: wanted }) {
    if (!wanted || !this.hasFrame) return;
    const { title, icon, controls, controlsDropdown } = this.#window;
    if ("title" in wanted) title.textContent = wanted.title;
    if ("icon" in wanted) icon.className = `window-icon fa-fw ${wanted.icon || "hidden"}`;
    if (!wanted.controls) return;
    const isShown = ({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible);
    controlsDropdown.replaceChildren(...this._getHeaderControls().filter(isShown).map(headerControl));
    controls.classList.toggle("hidden", !controlsDropdown.children.length);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _insertElement(frame) {
    const home = parents.get(this)?.element.ownerDocument ?? document;
    const twin = home.getElementById(frame.id);
    if (twin) twin.replaceWith(frame);
    else home.body.append(frame);
  }

  async close(options = {}) {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      await Promise.all(childrenOf(this).map((child) => child.close()));
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  _tearDown() {
    this.#element.remove();
    this.#element = null;
    this.#window = {};
    instances.delete(this.id);
    parents.delete(this);
  }

  setPosition(wanted = {}) {
    if (!this.options.window.positioned) return undefined;
    const position = { ...this.position, ...wanted };
    this._prePosition(position);
    const fitted = this._updatePosition(position);
    if (this.minimized) Object.assign(fitted, { width: position.width, height: position.height });
    Object.assign(this.position, fitted);
    Object.assign(this.#element.style, { left: `${fitted.left}px`, top: `${fitted.top}px` });
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  _updatePosition(position) {
    return fitPosition(this.#element, position);
  }

  bringToFront() {
    if (this.options.window.positioned) this.#element.style.zIndex = this.position.zIndex = ++topmost;
  }

  async minimize() {
    this.classList?.add("minimized");
  }

  async maximize() {
    this.classList?.remove("minimized");
  }

  async toggleControls(expanded) {
    this.#window.controlsDropdown?.classList.toggle("expanded", expanded ?? undefined);
  }

  _attachFrameListeners() {
    const frame = this.#element;
    frame.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) frame.addEventListener(type, (event) => this.#onClick(event));
    if (!this.form) return;
    this.form.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    if (action === "close") return void (event.button === 0 && this.close());
    if (action === "toggleControls") return void this.toggleControls();
    if (action === "tab") return this._onClickTab(event);
    if (target.closest(".controls-dropdown")) this.toggleControls(false);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler = entry, buttons = [0] } = entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    await handler?.call(this, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) this._onSubmitForm(formConfig, event);
  }

  async submit(options = {}) {
    const { form } = this;
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}

// Steps that are there to be overridden.
const { prototype } = ApplicationV2;
for (const name of ["_preFirstRender", "_preRender", "_onFirstRender", "_onRender", "_postRender", "_preClose"]) {
  prototype[name] = async () => {};
}
for (const name of ["_canRender", "_onClose", "_prePosition", "_onPosition", "_onClickAction"])
  prototype[name] = () => {};

if (isV14) {
  Object.defineProperties(prototype, {
    parent: {
      get() {
        return parents.get(this) ?? null;
      },
    },
    children: {
      get() {
        return new Map(childrenOf(this).map((child) => [child.id, child]));
      },
    },
  });
  Object.assign(prototype, {
    async detachWindow() {
      const { body } = await openBrowserWindow();
      parents.delete(this);
      for (const app of [this, ...childrenOf(this)]) {
        body.append(app.element);
        app.setPosition({ left: 0, top: 0 });
      }
      return this;
    },

    /** A child opens in its parent's browser window, and closes with its parent. */
    renderChild(app, options) {
      parents.set(app, this);
      return app.render({ force: true, ...options });
    },
  });
}

// A subclass may read its own unset fields, so only Foundry's members that the table lacks throw.
withhold(prototype, "ApplicationV2#", [
  ...["changeTab", "_prepareTabs", "_getTabsConfig", "_onClickTab", "_createContextMenu", "bringToTop"],
  ...(isV14 ? ["attachWindow"] : ["detachWindow", "attachWindow", "renderChild"]),
]);
