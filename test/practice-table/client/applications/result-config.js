import { button, element } from "../html.js";
import { ApplicationV2 } from "./application.js";

const BLOCKS = "p, div, section, ul, ol, h1, h2, h3, h4, h5, h6, table, blockquote, pre, hr, details, figure";

function wrapInParagraphs(parent) {
  let paragraph;
  for (const node of [...parent.childNodes]) {
    if (node.matches?.(BLOCKS)) paragraph = undefined;
    else if (paragraph) paragraph.append(node);
    else if (node.nodeType === Node.TEXT_NODE && !node.data.trim()) node.remove();
    else {
      paragraph = document.createElement("p");
      node.replaceWith(paragraph);
      paragraph.append(node);
    }
  }
}

/** Foundry's rich-text editor keeps a paragraph's class, but rewrites the markup around it. */
function asEditorSaves(html) {
  const { body } = new DOMParser().parseFromString(html.replace(/\s+/g, " "), "text/html");
  for (const old of body.querySelectorAll("b, i")) {
    const mark = document.createElement(old.matches("b") ? "strong" : "em");
    for (const { name, value } of old.attributes) mark.setAttribute(name, value);
    mark.append(...old.childNodes);
    old.replaceWith(mark);
  }
  for (const parent of [body, ...body.querySelectorAll("div, section, blockquote, li, td, th")])
    wrapInParagraphs(parent);
  return body.innerHTML;
}

/** A row's own window. Its description is edited as HTML, as in the editor's source view. */
export class TableResultConfig extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sheet", "table-result-config"],
    window: { title: "Table Result", contentClasses: ["standard-form"] },
    position: { width: 480 },
    form: { handler: TableResultConfig.#save, closeOnSubmit: true },
  };

  /** Only the form's fields are sent, so the row's flags stay as they are. */
  static async #save(event, form, { object: { name, description } }) {
    await this.document.update({ name: name.trim(), description: asEditorSaves(description) });
    await this.document.parent.sheet.render();
  }

  get document() {
    return this.options.document;
  }

  async _renderHTML() {
    const { name, description } = this.document;
    return [
      element("label", {}, "Result Name", element("input", { type: "text", name: "name", value: name })),
      element("textarea", { name: "description", rows: 8, "aria-label": "Description" }, description),
      button({ type: "submit" }, "Update Table Result"),
    ];
  }

  _replaceHTML(fields, content) {
    content.replaceChildren(...fields);
  }
}
