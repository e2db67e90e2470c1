import { button, element, icon } from "../html.js";
import { i18n } from "../i18n.js";
import { game } from "../state.js";

function formGroup({ name, hint }, field) {
  return element(
    "div",
    { class: "form-group stacked" },
    element("label", { for: field.id || undefined }, i18n.localize(name ?? "")),
    element("div", { class: "form-fields" }, field),
    hint && element("p", { class: "hint" }, i18n.localize(hint)),
  );
}

function menuRow(menu) {
  const open = () => new menu.type().render({ force: true });
  return formGroup(menu, button({ "data-key": menu.key, onclick: open }, icon(menu.icon), i18n.localize(menu.label)));
}

function settingRow(setting) {
  const { id, namespace, key, type, choices, range } = setting;
  const kind = type === Boolean ? "checkbox" : type === Number ? "number" : "text";
  const options = Object.entries(choices ?? {}).map(([value, label]) =>
    element("option", { value }, i18n.localize(label)),
  );
  const attributes = { id: `setting-${id}`, name: id };
  const field = choices
    ? element("select", attributes, options)
    : element("input", { ...attributes, type: kind, ...range });
  const property = kind === "checkbox" ? "checked" : "value";
  field[property] = game.settings.get(namespace, key);
  field.addEventListener("change", () =>
    game.settings.set(namespace, key, kind === "number" ? Number(field.value) : field[property]),
  );
  return formGroup(setting, field);
}

export function settingsTab() {
  const { isGM } = game.user;
  const menus = [...game.settings.menus.values()].filter((menu) => isGM || !menu.restricted);
  const shown = [...game.settings.settings.values()].filter((one) => one.config && (isGM || one.scope !== "world"));
  const about = element("p", { class: "hint" }, `Practice table, imitating Foundry ${game.version}.`);
  return [element("div", { class: "standard-form" }, about, menus.map(menuRow), shown.map(settingRow))];
}
