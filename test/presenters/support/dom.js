// What the module takes from a browser to read a row's HTML.
import { Element, parseHTML, Text as TextNode } from "linkedom";

class DOMParser {
  parseFromString(html) {
    const { document } = parseHTML(`<html><body>${html}</body></html>`);
    // The parser begins a new text node at each entity.
    document.body.normalize();
    return document;
  }
}

const blank = new DOMParser().parseFromString("");

/** linkedom's own cannot be called. */
function Text(data) {
  return blank.createTextNode(data);
}
Text.prototype = TextNode.prototype;

export const DOM = { DOMParser, Element, Text };
