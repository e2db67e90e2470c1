import { withoutNoteMarkup } from "./markup-words";
import type { Passage } from "./passage";

// The one way in: any HTML, as a list of blocks.

/** A line of a paragraph, a heading, a list's item, or a table's row. */
export interface Block extends Surroundings {
  passages: Passage[];
  /** The words in bold type with which it begins. */
  lead: string;
  /** It begins a list's item, which has this number if the list is numbered. */
  item?: number | "bullet";
  /** Only a line break parts it from the block before. */
  goesOn: boolean;
  cells?: Block[][];
  opensTable?: boolean;
  picture?: string;
}

interface Surroundings {
  heading?: number;
  /** How many lists it is in. */
  depth: number;
  box?: "quote" | "callout";
  isSecret?: boolean;
  isBold?: boolean;
  /** Of a block: all its words are. */
  isItalic?: boolean;
}

/** Marks the paragraphs in which a shipped row puts its rules into words. The flags are what counts. */
export const RULES_NOTE = "chase-tracker-hide-note";

/** pf2e draws an action's cost with a font of its own, in which "R" is a reaction. */
const UNREAD = `.${RULES_NOTE}, .action-glyph`;
const NO_TEXT = /^(?:script|style|title|svg|nav)$/;
/** Foundry's secret blocks, pf2e's marks, and whatever the author hid from view. */
const SECRET = '.secret:not(.revealed), [data-visibility]:not([data-visibility="all"]), [hidden], [class*=spoiler]';
const BLOCK =
  /^(?:p|div|section|article|aside|header|blockquote|pre|fig\w+|details|summary|h[1-6r]|[uod]l|li|d[td]|caption)$/;
/** Comments that browsers, word processors and blogs leave for themselves. */
const NO_REMARK = /^(?:(?:Start|End)Fragment|\[|\s*\/?wp:|\s*more\s*$)/;
const CALLOUT = /^\s*\[!([\w|-]{1,40})\][+-]?/;
const KEPT_CALLOUT = /secret|spoiler|hidden|private|^[gd]m\b/i;
const READ_ALOUD = /read.?(?:aloud|out)|narrat|boxed|flavou?r|^(?:quote|cite|descripti(?:on|ve))$/i;
/** No page nests deeper, and the browser's own parser gives up soon after. */
const DEEPEST = 200;

/** A parsed document runs no script and loads nothing. */
export function parseHtml(html: string): HTMLElement {
  return new DOMParser().parseFromString(html, "text/html").body;
}

/** Most elements have no attributes, and a long text has many. */
function is(element: Element, selector: string): boolean {
  return element.hasAttributes() && element.matches(selector);
}

/** What is struck out is no longer meant, so it is kept back too. */
export function isSecret(element: Element): boolean {
  const isHidden = /display:\s*none|visibility:\s*hidden/i.test(element.getAttribute("style") ?? "");
  const isStruck = /^(?:s|del|strike)$/.test(element.localName);
  return isHidden || isStruck || is(element, SECRET) || KEPT_CALLOUT.test(calloutOf(element) ?? "");
}

/** The kind of an Obsidian callout, as it is written or as it is shown. */
function calloutOf(element: Element): string | undefined {
  const isQuote = element.localName === "blockquote";
  return element.getAttribute("data-callout") ?? (isQuote ? CALLOUT.exec(element.textContent)?.[1] : undefined);
}

function boxOf(element: Element): Surroundings["box"] {
  const callout = calloutOf(element);
  if (READ_ALOUD.test(callout ?? element.getAttribute("class") ?? "")) return "quote";
  if (
    callout ??
    (/^(?:aside|details)$/.test(element.localName) || is(element, ".callout, .markdown-alert, .admonition, .advice"))
  )
    return "callout";
  return element.localName === "blockquote" ? "quote" : undefined;
}

function inside(element: Element, outer: Surroundings): Surroundings {
  const [name, style] = [element.localName, element.getAttribute("style") ?? ""];
  // Google Docs has its own way to be bold, and wraps a whole copy in a <b> that is not.
  const weight = /font-weight:\s*(\w+)/.exec(style)?.[1];
  return {
    heading: /^h[1-6]$/.test(name) ? Number(name[1]) : outer.heading,
    depth: outer.depth + Number(name === "ul" || name === "ol"),
    box: outer.box === "callout" ? outer.box : (boxOf(element) ?? outer.box),
    isSecret: outer.isSecret === true || isSecret(element),
    isItalic: outer.isItalic === true || /^(?:i|em)$/.test(name) || /font-style:\s*italic/.test(style),
    isBold: weight ? /^(?:bold|[6-9]00)/.test(weight) : outer.isBold === true || /^(?:b|strong|dt|th)$/.test(name),
  };
}

class BlockList {
  readonly blocks: Block[] = [];
  #open?: Block;
  /** What is known of the next block before it has any words. */
  #next: Pick<Block, "item" | "goesOn" | "opensTable"> = { goesOn: false };
  /** They wait for the end of their block, so that one which opens an item or a heading comes after its words. */
  #pictures: Block[] = [];
  #level = 0;

  #begin(around: Surroundings, fields: Partial<Block> = {}): Block {
    const block: Block = Object.assign({ passages: [], lead: "" }, around, this.#next, fields);
    this.blocks.push(block);
    this.#next = { goesOn: false };
    return block;
  }

  #end(next: Partial<Block> = {}): void {
    if (!this.#next.item) this.blocks.push(...this.#pictures.splice(0));
    this.#open = undefined;
    this.#next = { ...this.#next, goesOn: false, ...next };
  }

  write(written: string, around: Surroundings): void {
    const text = written.replace(/\s+/g, " ");
    if (!this.#open && !text.trim()) return;
    const block = (this.#open ??= this.#begin(around));
    const [last, secret] = [block.passages.at(-1), around.isSecret === true];
    if (around.isBold && block.passages.length < 2 && block.lead.length === (last?.text.length ?? 0))
      block.lead += text;
    if (text.trim() && !around.isItalic) block.isItalic = false;
    if (last?.secret === secret) last.text += text;
    else block.passages.push({ text, secret });
  }

  readInside(element: Element, around: Surroundings): this {
    let number = Number(element.getAttribute("start") ?? 1);
    this.#level++;
    for (const child of element.childNodes) {
      if (child instanceof Text) this.write(child.data, around);
      else if (child instanceof Comment && !NO_REMARK.test(child.data))
        this.write(` ${child.data} `, { ...around, isSecret: true });
      if (!(child instanceof Element) || NO_TEXT.test(child.localName) || is(child, UNREAD)) continue;
      if (child.localName === "li") {
        number = Number(child.getAttribute("value")) || number;
        this.#end({ item: element.localName === "ol" ? number++ : "bullet" });
      }
      this.#read(child, inside(child, around));
    }
    this.#level--;
    return this;
  }

  #read(element: Element, around: Surroundings): void {
    const name = element.localName;
    if (this.#level > DEEPEST) this.write(element.textContent, { ...around, isSecret: true });
    // Two breaks in a row begin a paragraph.
    else if (name === "br") this.#end({ goesOn: this.#open !== undefined });
    else if (name === "img" && !around.isSecret)
      this.#pictures.push({
        depth: around.depth,
        passages: [],
        lead: "",
        goesOn: false,
        picture: element.getAttribute("src") ?? "",
      });
    else if (name === "tr") {
      this.#end();
      const cells = [...element.children].map((cell) => this.#cellOf(cell, around));
      this.#begin(around, { cells });
    } else {
      if (BLOCK.test(name)) this.#end();
      if (name === "table") this.#end({ opensTable: true });
      // In "<the thief> runs" there is no tag.
      if (element instanceof HTMLUnknownElement && !name.includes(":"))
        this.write(`<${[name, ...element.getAttributeNames()].join(" ")}>`, around);
      this.readInside(element, around);
      if (BLOCK.test(name)) this.#end();
    }
  }

  #cellOf(cell: Element, around: Surroundings): Block[] {
    const list = new BlockList();
    list.#level = this.#level;
    return list.readInside(cell, inside(cell, around)).finished();
  }

  finished(): Block[] {
    this.blocks.push(...this.#pictures);
    for (const passage of this.blocks.flatMap(({ passages }) => passages))
      passage.text = withoutNoteMarkup(passage.text.replace(CALLOUT, ""));
    return this.blocks;
  }
}

export function blocksOf(html: string): Block[] {
  const list = new BlockList();
  // A list of 10,000 rows would wait seconds for the parser.
  if (/[<&]/.test(html)) list.readInside(parseHtml(html), { depth: 0 });
  else list.write(html, { depth: 0 });
  return list.finished();
}

/** An editor of source text copies it as HTML too, but only for its colours. */
export function hasStructure(html: string): boolean {
  return parseHtml(html).querySelector(`p, li, tr, h1, h2, h3, h4, h5, h6, blockquote, b, strong, ${SECRET}`) !== null;
}
