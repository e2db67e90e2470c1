import { fromUuid } from "../documents/uuid.js";
import { element, icon, parseHTML } from "../html.js";
import { Roll } from "../roll.js";
import { strictClass } from "../strict.js";

const LIVE =
  /@UUID\[(?<uuid>[^\]]+)\](?:\{(?<name>[^}]+)\})?|\[\[(?<command>\/[a-z]+\s)?(?<formula>.*?\]*)\]\](?:\{(?<label>[^}]+)\})?/gi;

async function contentLink({ uuid, name }) {
  const target = await fromUuid(uuid);
  const attributes = { class: `content-link${target ? "" : " broken"}`, "data-link": "", "data-uuid": uuid };
  const shown = name ?? target?._source.name ?? uuid;
  return element("a", attributes, icon(`fa-solid ${target ? "fa-file-lines" : "fa-link-slash"}`), shown);
}

async function inlineRoll({ command, formula, label }, rollData) {
  if (!Roll.validate(formula)) return undefined;
  const die = icon("fa-solid fa-dice-d20");
  if (command) return element("a", { class: "inline-roll roll", "data-formula": formula }, die, label ?? formula);
  const { total } = await new Roll(formula, rollData).evaluate({ allowInteractive: false });
  const attributes = { class: "inline-roll inline-result", "data-tooltip-text": formula };
  return element("a", attributes, die, `${label ? `${label}: ` : ""}${total}`);
}

export class TextEditor {
  static get implementation() {
    return this;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }

  /** Works on text nodes, so escaping a name as HTML does not keep it from coming alive. */
  static async enrichHTML(content, { documents = true, rolls = true, rollData = {} } = {}) {
    const template = parseHTML(String(content ?? ""));
    const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const pieces = [];
      let done = 0;
      for (const { 0: written, index, groups } of text.data.matchAll(LIVE)) {
        const live = groups.uuid
          ? documents && (await contentLink(groups))
          : rolls && (await inlineRoll(groups, rollData));
        pieces.push(text.data.slice(done, index), live || written);
        done = index + written.length;
      }
      if (done) text.replaceWith(...pieces, text.data.slice(done));
    }
    return template.innerHTML;
  }
}

strictClass(TextEditor);
