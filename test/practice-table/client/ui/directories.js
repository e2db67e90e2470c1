// The sidebar's lists. Each function gives the contents of one tab, as this user may see them.
import { fromUuid } from "../documents/uuid.js";
import { button, element, icon } from "../html.js";
import { game } from "../state.js";

const list = (items) => element("ul", { class: "directory-list plain" }, items);
const openSheet = async (uuid) => (await fromUuid(uuid)).sheet.render({ force: true });

function draggable(type, uuid) {
  const ondragstart = (event) => event.dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
  return { draggable: "true", "data-uuid": uuid, ondragstart };
}

function tool(glyph, label, onclick) {
  return button({ class: `icon fa-solid ${glyph}`, "aria-label": label, "data-tooltip-text": label, onclick });
}

function entry(type, { _id, uuid, name, img }, open = () => openSheet(uuid), ...tools) {
  return element(
    "li",
    { class: "directory-item entry", "data-entry-id": _id, ...draggable(type, uuid) },
    img && element("img", { loading: "lazy", src: img, alt: "", draggable: "false" }),
    button({ class: "entry-name", onclick: open }, name),
    type === "RollTable" && tool("fa-dice-d20", `Roll ${name}`, async () => (await fromUuid(uuid)).draw()),
    tools,
  );
}

function group(heading, items, attributes = {}) {
  return element(
    "li",
    { class: "directory-item folder" },
    element("div", { class: "folder-header", ...attributes }, heading),
    list(items),
  );
}

function tree(collection, parent = null) {
  const type = collection.documentName;
  const folders = game.folders
    .filter((folder) => folder.type === type && folder.folder === parent)
    .flatMap((folder) => {
      const items = tree(collection, folder);
      const attributes = { "data-folder-id": folder.id, ...draggable("Folder", folder.uuid) };
      return items.length || game.user.isGM
        ? [group([icon("fa-solid fa-folder-open"), folder.name], items, attributes)]
        : [];
    });
  const documents = collection.filter((document) => document.folder === parent && document.visible);
  return [...folders, ...documents.map((document) => entry(type, document))];
}

function page(items) {
  const actions = element("div", { class: "header-actions action-buttons flexrow" });
  const body = items.length ? list(items) : element("p", { class: "hint" }, "Nothing here.");
  return [element("header", { class: "directory-header", role: "none" }, actions), body];
}

export const actorDirectory = () => page(tree(game.actors));
export const tableDirectory = () => page(tree(game.tables));

export function journalDirectory() {
  const create = () => JournalEntry.create({ name: "Notes", pages: [{ name: "Tonight" }] });
  const rows = game.journal
    .filter(({ visible }) => visible)
    .map(({ _id, uuid, name }) => entry("JournalEntry", { _id, uuid, name }));
  return [...page(rows), ...(game.user.isGM ? [button({ onclick: create }, "Create Entry")] : [])];
}

export function sceneDirectory() {
  const row = (scene) => {
    const { id: _id, uuid, name, active } = scene;
    const activate = !active && tool("fa-bullseye", `Activate ${name}`, () => scene.activate());
    return entry("Scene", { _id, uuid, name }, () => scene.view(), activate);
  };
  return page(game.scenes.map(row));
}

export function compendiumDirectory() {
  const shelf = (pack) =>
    group(
      [icon("fa-solid fa-book-atlas"), pack.title],
      pack.index.contents.sort((a, b) => a.name.localeCompare(b.name)).map((one) => entry(pack.documentName, one)),
      { "data-pack": pack.collection },
    );
  return page(game.packs.filter((pack) => pack.visible).map(shelf));
}
