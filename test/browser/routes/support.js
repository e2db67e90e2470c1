import { fillIn, openSetup, press } from "../support/index.js";

export const editorOf = (gm) => gm.locator("#chase-tracker-route");

/** Opens the set-up with these tokens, and from it the editor with a new route. */
export async function openEditor(gm, tokens = ["Scout", "Mage", "Captain"]) {
  await press(await openSetup(gm, tokens), "Write a route");
  await editorOf(gm).waitFor();
  return editorOf(gm);
}

export async function paste(gm, text) {
  await press(editorOf(gm), "Paste a chase");
  await fillIn(editorOf(gm), { "Your text": text });
  await press(editorOf(gm), "Read it");
}

export async function save(gm) {
  await press(editorOf(gm), "Save");
  await editorOf(gm).waitFor({ state: "detached" });
}

/** In the open editor, says of each row that is named whether one can hide there, and saves. */
export async function setHiding(gm, rows) {
  for (const [name, canHide] of Object.entries(rows)) {
    await press(editorOf(gm).getByRole("group", { name, exact: true }), "Edit obstacle");
    await fillIn(editorOf(gm), { "Allow hiding": canHide });
  }
  await save(gm);
}

/** Each row of the editor, as its number and its name. */
export const rowsIn = (editor) =>
  editor
    .locator(".ct-route-head")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("strong")].map((part) => part.textContent).join(" ")),
    );

/** A world table's rows in the order of their ranges, with our flags among their fields. */
export const savedRows = (gm, table) =>
  gm.evaluate(
    (wanted) =>
      game.tables
        .getName(wanted)
        .results.contents.map(({ name, range, description, img, flags }) => ({
          name,
          range,
          description,
          img,
          ...flags["chase-tracker"],
        }))
        .sort((a, b) => a.range[0] - b.range[0] || a.branch - b.branch),
    table,
  );

export const forgetRoutes = (gm) =>
  gm.evaluate(async () => {
    await RollTable.deleteDocuments(game.tables.map(({ id }) => id));
    await game.settings.set("chase-tracker", "unsavedRoutes", []);
  });

/** The buttons with which a runner gets past its obstacle, as they read. */
export const waysOf = (bar) =>
  bar
    .locator(".ct-button:has(.ct-check)")
    .evaluateAll((buttons) =>
      buttons.map((button) => [...button.querySelectorAll(":scope > span")].map((part) => part.textContent).join(" ")),
    );
