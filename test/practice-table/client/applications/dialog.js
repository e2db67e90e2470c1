import { mergeObject } from "../../common/utils.js";
import { cleanHTML, element, icon } from "../html.js";
import { i18n } from "../i18n.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";

/** A `div` is trusted, but only its markup is kept: listeners and values set by script are lost. */
function contentOf(content = "") {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length)
    throw new Error("config.content must be a div with no attributes");
  return content.innerHTML;
}

function onButton(event, target) {
  this._onSubmit(target, event);
}

function withButtons(leading, { buttons = [], position, ...options }) {
  return { ...options, position: { width: 400, ...position }, buttons: [...leading, ...buttons] };
}

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    options.buttons = Object.fromEntries(options.buttons.map((entry) => [entry.action, entry]));
    for (const action of Object.keys(options.buttons)) options.actions[action] = onButton;
    return { ...options, content: contentOf(options.content) };
  }

  async _renderHTML() {
    const entries = Object.values(this.options.buttons);
    const preferred = entries.find((entry) => entry.default) ?? entries[0];
    const buttons = entries.map((entry) => {
      const { action, type = "submit", disabled } = entry;
      const attributes = { type, disabled, class: entry.class, "data-action": action, autofocus: entry === preferred };
      return element(
        "button",
        attributes,
        entry.icon && icon(entry.icon),
        element("span", {}, i18n.localize(entry.label)),
      );
    });
    return element(
      "form",
      {
        class: "dialog-form standard-form",
        autocomplete: "off",
        onsubmit: (event) => this._onSubmit(event.submitter, event),
      },
      element("div", { class: "dialog-content standard-form", html: this.options.content }),
      element("footer", { class: "form-footer" }, buttons),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    this.element.setAttribute("aria-label", this.title);
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const entry = this.options.buttons[target?.dataset.action];
    const result = (await entry?.callback?.(event, target, this)) ?? entry?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, submit, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        async submit(result, app) {
          await submit?.(result, app);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options } = {}) {
    const answers = [
      mergeObject({ action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true }, yes),
      mergeObject({ action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false }, no),
    ];
    return this.wait(withButtons(answers, options));
  }

  static prompt({ ok, ...options } = {}) {
    const answer = mergeObject({ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true }, ok);
    return this.wait(withButtons([answer], options));
  }

  static input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (event, target) => new FormDataExtended(target.form).object, ...ok },
    });
  }
}
