import type { Passage } from "../../engine/obstacles/row-passage";

/** Marks the words in a shipped row that say whether one can hide. The flag is what counts. */
export const HIDE_NOTE = "chase-tracker-hide-note";

/** pf2e draws an action's cost with a font of its own, in which "R" is a reaction. */
const UNREAD = `.${HIDE_NOTE}, .action-glyph, script, style`;
/** Foundry's secret blocks, pf2e's marks, and whatever the author hid from view. */
const SECRET = '.secret:not(.revealed), [data-visibility]:not([data-visibility="all"]), [hidden]';
const BLOCK =
  "p, div, section, article, aside, blockquote, pre, figure, figcaption, details, summary, " +
  "h1, h2, h3, h4, h5, h6, hr, br, ul, ol, li, dt, dd, caption, tr";

/** A parsed document runs no script and loads no image. */
function parse(html: string): HTMLElement {
  return new DOMParser().parseFromString(html, "text/html").body;
}

function isSecret(element: Element): boolean {
  const style = element.getAttribute("style") ?? "";
  return element.matches(SECRET) || /display:\s*none|visibility:\s*hidden/i.test(style);
}

/** What keeps an element's text apart from the text before and after it. */
function bordersOf(element: Element): [before: string, after: string] {
  const next = element.nextSibling?.textContent ?? "";
  if (element.matches(":is(td, th, li) > p:first-child")) return ["", element.nextElementSibling ? " " : ""];
  if (element.matches("td, th")) {
    const filled = [...(element.parentElement?.children ?? [])].filter((cell) => cell.textContent.trim());
    return [["", ": "][Math.max(0, filled.indexOf(element))] ?? ", ", ""];
  }
  if (element.matches("ol > li")) {
    const first = Number(element.parentElement?.getAttribute("start") ?? 1);
    return [`\n${first + [...(element.parentElement?.children ?? [])].indexOf(element)}: `, "\n"];
  }
  // Text pasted from a book breaks its lines in the middle of sentences.
  if (element.matches("br") && /^\s*\p{Ll}/u.test(next)) return [" ", ""];
  const isLead = element.matches("b, strong") && !element.previousSibling && /^\s+\p{Lu}\p{Ll}* \p{Ll}/u.test(next);
  if (isLead && /\p{L}{3}$/u.test(element.textContent)) return ["", "\n"];
  return element.matches(BLOCK) ? ["\n", "\n"] : ["", ""];
}

/** The text of some HTML, divided only where it turns secret or public. */
export function passagesOf(html: string): Passage[] {
  const passages: Passage[] = [];
  const add = (text: string, secret: boolean): void => {
    const last = passages.at(-1);
    if (last?.secret === secret) last.text += text;
    else if (text) passages.push({ text, secret });
  };
  const walk = (node: Node, secret: boolean): void => {
    if (node instanceof Text) add(node.data.replace(/\s+/g, " "), secret);
    if (!(node instanceof Element) || node.matches(UNREAD)) return;
    const [before, after] = bordersOf(node);
    add(before, secret);
    for (const child of node.childNodes) walk(child, secret || isSecret(node));
    add(after, secret);
  };
  // A list of 10,000 rows would wait seconds for the parser.
  walk(/[<&]/.test(html) ? parse(html) : new Text(html), false);
  return passages;
}

/** A row's name is plain text, but a secret that was written into it as HTML is still kept. */
export function passagesOfName(name: string): Passage[] {
  const passages = passagesOf(name);
  return passages.some(({ secret }) => secret) ? passages : [{ text: name.replace(/\s+/g, " ") }];
}

/** "fallen-oak_02.webp" is a fallen oak. */
function nameOfFile(path: string): string {
  const file = /([^/]*)\.\w+(?:\?.*)?$/.exec(path)?.[1] ?? "";
  const words = file.split(/%20|[-_ .]/).filter((word) => /^\p{L}+$/u.test(word));
  return words.join(" ").replace(/^./, (letter) => letter.toUpperCase());
}

/** What a row's picture is called: empty if nothing says, and undefined if it has none of its own. */
export function pictureName({ description, img, parent }: TableResult.Implementation): string | undefined {
  const body = parse(description);
  for (const element of body.querySelectorAll("*")) if (isSecret(element)) element.remove();
  const image = body.querySelector("img");
  if (image) return image.alt.trim() || image.title.trim() || nameOfFile(image.getAttribute("src") ?? "");
  return img && img !== parent?.img && !img.startsWith("icons/svg/d20") ? nameOfFile(img) : undefined;
}
