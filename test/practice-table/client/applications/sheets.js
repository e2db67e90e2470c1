import { flattenObject } from "../../common/utils.js";
import { button, cleanHTML, element, icon } from "../html.js";
import { system, ui } from "../state.js";
import { ApplicationV2 } from "./application.js";
import { pageEditor } from "./page-editor.js";
import { TableResultConfig } from "./result-config.js";
import { TextEditor } from "./text-editor.js";

const prose = async (html) => element("div", { html: await TextEditor.enrichHTML(cleanHTML(html), { rolls: false }) });
const row = (heading, ...cell) => element("tr", {}, element("th", { scope: "row" }, heading), element("td", {}, cell));
const grid = (rows) => element("table", {}, element("tbody", {}, rows));

async function pageView(page) {
  const edit = () => view.replaceChildren(...pageEditor(page, () => page.parent.sheet.render()));
  const editing =
    page.isOwner && button({ "aria-label": "Edit Page", onclick: edit }, icon("fa-solid fa-pen-to-square"));
  const view = element("article", {}, element("h2", {}, page.name), await prose(page.text.content), editing);
  return view;
}

const BODIES = {
  async RollTable(table) {
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const edit = (result) =>
      button(
        {
          "data-action": "openResultSheet",
          "aria-label": "Open Result Config",
          onclick: () => result.sheet.render(true),
        },
        icon("fa-solid fa-file-pen"),
      );
    const rows = results.map(async (result) =>
      row(
        [...new Set(result.range)].join("–"),
        element("strong", {}, result.name),
        await prose(result.description),
        ...(table.isOwner && !table.pack ? [edit(result)] : []),
      ),
    );
    const draw = button(
      { "data-action": "drawResult", onclick: () => table.draw() },
      icon("fa-solid fa-dice-d20"),
      `Roll ${table.formula}`,
    );
    return [await prose(table.description), draw, grid(await Promise.all(rows))];
  },
  JournalEntry: (entry) => Promise.all(entry.pages.map(pageView)),
  JournalEntryPage: async (page) =>
    page.isOwner ? pageEditor(page, () => page.sheet.close()) : [await prose(page.text.content)],
  Macro: (macro) => [element("pre", {}, macro.command), button({ onclick: () => macro.execute() }, "Execute")],
  Actor(actor) {
    const figures = Object.entries(flattenObject(actor.system)).filter(([, value]) => typeof value === "number");
    const rolls = (actor.isOwner && system.sheetRolls?.(actor)) || [];
    const buttons = rolls.map(([label, roll]) => button({ onclick: () => roll() }, label));
    return [
      element("div", { class: "sheet-rolls" }, buttons),
      grid(figures.map(([path, value]) => row(path, String(value)))),
    ];
  },
};

/** A look at a document, which cannot edit it. A table's rows have windows of their own for that. */
class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["sheet"], window: { resizable: true }, position: { width: 480 } };

  get document() {
    return this.options.document;
  }

  get title() {
    return this.document._source.name ?? this.document.documentName;
  }

  _canRender() {
    if (!this.document.visible) ui.notifications.warn("You do not have permission to view this document.");
    return this.document.visible;
  }

  async _renderHTML() {
    const body = (await BODIES[this.document.documentName]?.(this.document)) ?? [];
    return element("div", { class: "scrollable", tabindex: 0 }, body);
  }

  _replaceHTML(body, content) {
    content.replaceChildren(body);
  }
}

/** Its name is that of its hooks. */
class RollTableSheet extends DocumentSheetV2 {}

const SHEETS = { TableResult: TableResultConfig, RollTable: RollTableSheet };

export const sheetFor = (document) => new (SHEETS[document.documentName] ?? DocumentSheetV2)({ document });
