import { fromUuid } from "../documents/uuid.js";
import { element, icon, parseHTML } from "../html.js";
import { Roll } from "../roll.js";
import { CONFIG } from "../state.js";
import { strict, strictClass } from "../strict.js";

const LINK = /@UUID\[(?<uuid>[^\]]+)\](?:\{(?<name>[^}]+)\})?/gi;
const INLINE_ROLL = /\[\[(?:\/(?<command>[a-z]+)\s)?(?<written>.*?\]*)\]\](?:\{(?<label>[^}]+)\})?/gi;

/** A system adds `{ pattern, enricher }` for its own markup. */
CONFIG.TextEditor = strict("CONFIG.TextEditor", { enrichers: [] });

async function contentLink({ uuid, name }) {
  const target = await fromUuid(uuid);
  const attributes = { class: `content-link${target ? "" : " broken"}`, "data-link": "", "data-uuid": uuid };
  const shown = name ?? target?._source.name ?? uuid;
  return element("a", attributes, icon(`fa-solid ${target ? "fa-file-lines" : "fa-link-slash"}`), shown);
}

/** A roll with a command is a button, whose text does not say who would see the result. */
async function inlineRoll({ command, written, label }, rollData) {
  const [formula, flavor] = written.split("#").map((part) => part.trim());
  if (!Roll.validate(formula)) return undefined;
  const die = icon("fa-solid fa-dice-d20");
  if (command) {
    const attributes = { class: "inline-roll roll", "data-formula": formula, "data-flavor": flavor };
    return element("a", attributes, die, label ?? formula);
  }
  const { total } = await new Roll(formula, rollData).evaluate({ allowInteractive: false });
  const attributes = { class: "inline-roll inline-result", "data-tooltip-text": formula };
  return element("a", attributes, die, `${label ? `${label}: ` : ""}${total}`);
}

/** Works on text nodes, so escaping a name as HTML does not keep it from coming alive. */
async function replaceText(root, pattern, replace) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const pieces = [];
    let done = 0;
    for (const match of [...text.data.matchAll(pattern)]) {
      pieces.push(text.data.slice(done, match.index), (await replace(match)) ?? match[0]);
      done = match.index + match[0].length;
    }
    if (done) text.replaceWith(...pieces, text.data.slice(done));
  }
}

/** It is all that is left of `onRender` in enriched text, so that is called for whoever is shown the text. */
class EnrichedContent extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
customElements.define("enriched-content", EnrichedContent);

async function customElement({ id, enricher, onRender }, match, options) {
  const made = await enricher(match, options);
  return made && id && onRender ? element("enriched-content", { enricher: id }, made) : made;
}

export class TextEditor {
  static get implementation() {
    return CONFIG.ux.TextEditor;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }

  static async enrichHTML(content, options = {}) {
    const { secrets = false, documents = true, custom = true, rolls = true, rollData = {} } = options;
    const template = parseHTML(String(content ?? ""));
    const root = template.content;
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await replaceText(root, LINK, ({ groups }) => contentLink(groups));
    for (const config of custom ? CONFIG.TextEditor.enrichers : [])
      await replaceText(root, config.pattern, (match) => customElement(config, match, options));
    if (rolls) await replaceText(root, INLINE_ROLL, ({ groups }) => inlineRoll(groups, rollData));
    return template.innerHTML;
  }
}

strictClass(TextEditor);
