import { button, cleanHTML, element } from "../html.js";
import { TextEditor } from "./text-editor.js";

/** A document that is dropped becomes a link, and other JSON with a type becomes nothing. The rest is left as text. */
async function onDrop(event) {
  const { type, uuid } = Object(TextEditor.getDragEventData(event));
  if (!type) return;
  event.preventDefault();
  const editor = event.currentTarget;
  editor.append((await fromUuid(uuid))?.link ?? "");
}

/** Stands in for the ProseMirror editor of a journal page. */
export function pageEditor(page, onDone) {
  const looks = {
    class: "editor-content",
    role: "textbox",
    "aria-label": page.name,
    style: "min-height: 6em; border: 1px solid",
  };
  const editor = element("div", {
    ...looks,
    contenteditable: "true",
    html: cleanHTML(page.text.content),
    ondrop: onDrop,
  });
  const save = () => page.update({ "text.content": editor.innerHTML }).then(onDone);
  return [editor, button({ onclick: save }, "Save Entry")];
}
