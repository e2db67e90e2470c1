import { escapeHTML, isEmpty } from "../../common/utils.js";
import { i18n } from "../i18n.js";
import { refuse, unknownMember } from "../strict.js";

const { Handlebars } = globalThis;
const loading = new Map();

export async function getTemplate(path, id = path) {
  if (path.startsWith("/")) refuse(`The template path "${path}" would break on a server with a route prefix.`);
  if (!loading.has(path)) {
    const read = async (response) =>
      response.ok
        ? Handlebars.compile(await response.text(), { preventIndent: true })
        : refuse(`No template at ${path}`);
    loading.set(path, fetch(path).then(read));
  }
  const template = await loading.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices, { hash }) {
  const { selected, blank, localize, sort, valueAttr, labelAttr = "label" } = hash;
  const chosen = [...(selected instanceof Set ? selected : [selected ?? []].flat())].map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const isObject = typeof choice === "object";
    const own = isObject ? choice[valueAttr ?? (Array.isArray(choices) ? "value" : "")] : undefined;
    const label = String(isObject ? choice[labelAttr] : choice);
    const { group, disabled, selected: marked } = isObject ? choice : {};
    return { value: String(own ?? key), label: localize ? i18n.localize(label) : label, group, disabled, marked };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: localize ? i18n.localize(blank) : blank });
  const show = ({ value, label, disabled, marked }) => {
    const marks = (marked || chosen.includes(value) ? " selected" : "") + (disabled ? " disabled" : "");
    return `<option value="${escapeHTML(value)}"${marks}>${escapeHTML(label)}</option>`;
  };
  const groups = [...Map.groupBy(options, (option) => option.group)].map(([group, members]) => {
    const html = members.map(show).join("");
    return group ? `<optgroup label="${escapeHTML(group)}">${html}</optgroup>` : html;
  });
  return new Handlebars.SafeString(groups.join(""));
}

Handlebars.registerHelper({
  localize: (key, { hash }) => (isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash)),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  numberFormat: (value, { hash }) => (hash.sign && value >= 0 ? "+" : "") + Number(value).toFixed(hash.decimals ?? 0),
  selectOptions,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
});

// Core has these names, so they hide context values of the same name, as they do there.
for (const name of ["numberInput", "radioBoxes", "formInput", "formGroup", "formField", "editor", "timeSince"]) {
  Handlebars.registerHelper(name, () => unknownMember(`The Handlebars helper ${name}`));
}

// Every package shares these helpers. Lancer replaces `or` with one of two arguments, and a helper hides any data of its name.
Handlebars.registerHelper("or", (a, b) => a || b);
for (const name of ["label", "name", "html"])
  Handlebars.registerHelper(name, () => refuse(`Another package's Handlebars helper "${name}" was called.`));
