import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/allowed-html.js";

/** Builds an element. Attributes named `on…` are listeners, and string children are text. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "html") node.innerHTML = value;
    else if (value !== undefined && value !== null && value !== false)
      node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const icon = (classes) => element("i", { class: classes, "aria-hidden": "true" });
export const button = (attributes, ...children) => element("button", { type: "button", ...attributes }, ...children);

/** Parses into a template, where nothing loads and nothing runs. */
export const parseHTML = (html) => element("template", { html });

function isAllowed(tag, { name, value }) {
  const names = [...ALLOWED_ATTRIBUTES["*"], ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  if (!names.includes(name.replace(/^(data|aria)-.*/, "$1-*"))) return false;
  if (!["href", "src", "cite"].includes(name)) return true;
  return (
    URL.canParse(value, location.href) && ALLOWED_SCHEMES.includes(new URL(value, location.href).protocol.slice(0, -1))
  );
}

export function cleanHTML(html) {
  const template = parseHTML(html);
  for (const node of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(node.localName)) node.remove();
    for (const attribute of [...node.attributes])
      if (!isAllowed(node.localName, attribute)) node.removeAttribute(attribute.name);
  }
  return template.innerHTML;
}

export function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  element("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export const readTextFromFile = (file) => file.text();
