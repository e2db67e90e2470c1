import { deepClone } from "../../common/utils.js";
import { element } from "../html.js";
import { fault } from "../strict.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const within = (root, selector) => (selector === "" ? root : root.querySelector(selector));

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const wanted = options.parts.flatMap((id) => this.#descriptors[id] ?? []);
      await loadTemplates(wanted.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) {
          fault(`"${id}" is not a template part of ${this.constructor.name}.`);
          continue;
        }
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const holder = element("div", { html });
        if (!part.root && holder.children.length !== 1) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        const root = (rendered[id] = part.root ? holder : holder.firstElementChild);
        root.dataset.applicationPart = id;
        if (part.id) root.id = `${this.id}-${part.id}`;
        root.classList.add(...(part.classes ?? []));
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [id, fresh] of Object.entries(rendered)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        this.#parts[id] = root ? content : fresh;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    _preSyncPartState(id, fresh, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).flatMap((selector) => {
        const [before, after] = [within(prior, selector), within(fresh, selector)];
        return before && after ? [[after, before.scrollTop, before.scrollLeft]] : [];
      });
    }

    _syncPartState(id, fresh, prior, state) {
      if (state.focus) fresh.querySelector(state.focus)?.focus();
      for (const [node, scrollTop, scrollLeft] of state.scrollPositions) Object.assign(node, { scrollTop, scrollLeft });
    }

    _attachPartListeners(id, root) {
      for (const [selector, formConfig] of Object.entries(this.#descriptors[id].forms ?? {})) {
        const form = root.matches(selector) ? root : root.querySelector(selector);
        form.addEventListener("submit", (event) => this._onSubmitForm(formConfig, event));
        form.addEventListener("change", (event) => this._onChangeForm(formConfig, event));
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
