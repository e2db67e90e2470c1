// Foundry's windows and sheets.
import assert from "node:assert/strict";
import { until } from "../../support/until.js";
import { requireThat } from "../checks.js";
import { makeTable } from "./documents.js";

/** Opens a window that has none of the module's code. `globalThis.probe` is it, and its `seen` lists what it has heard. */
async function openWindow(page, html, options = {}) {
  await page.evaluate(
    async ([html, options]) => {
      class Probe extends foundry.applications.api.ApplicationV2 {
        seen = [];
        async _renderHTML() {
          return html;
        }
        _replaceHTML(result, content) {
          content.innerHTML = result;
        }
        _attachFrameListeners() {
          super._attachFrameListeners();
          for (const type of ["pointerdown", "pointerup"])
            this.element.addEventListener(type, () => this.seen.push(type));
        }
        _onClose(closing) {
          super._onClose(closing);
          this.seen.push(document.activeElement === document.body ? "closed" : "closed with the focus");
        }
      }
      const actions = {
        press(event) {
          event.preventDefault();
          this.seen.push("pressed");
        },
        fill() {
          return this.element.querySelector(".window-content").requestFullscreen();
        },
      };
      const position = { left: 200, top: 200, width: 400 };
      globalThis.probe = new Probe({
        id: "chase-tracker-probe",
        window: { title: "Probe" },
        position,
        actions,
        ...options,
      });
      await globalThis.probe.render({ force: true });
    },
    [html, options],
  );
  return page.locator("#chase-tracker-probe");
}

const seenBy = (page) => page.evaluate(() => globalThis.probe.seen);

/** Opens the sheet of the document that `find` gives on that page. */
async function openSheet(page, find, argument) {
  const found = await page.evaluateHandle(find, argument);
  const id = await found.evaluate(async ({ sheet }) => (await sheet.render(true), sheet.element.id));
  return page.locator(`[id="${id}"]`);
}

export const WINDOW_PROBES = [
  {
    name: "Enter presses a form's button",
    assumes: "In a window whose `tag` is `form`, Enter in a field clicks its submit button, which can be cancelled.",
    ifWrong: "Enter does nothing in a prompt, or reloads the page.",
    async run({ player }) {
      const window = await openWindow(
        player,
        '<input name="total"><button type="submit" data-action="press">Go</button>',
        { tag: "form" },
      );
      await window.locator("input").press("Enter");
      assert.deepEqual(await seenBy(player), ["pressed"]);
    },
  },
  {
    name: "A window lets go of the focus",
    assumes: "A window has left the page by the time of its `_onClose`.",
    ifWrong: "The keyboard is outside any window after a prompt.",
    async run({ player }) {
      await (await openWindow(player, "<input>")).locator("input").focus();
      await player.evaluate(() => globalThis.probe.close().then(Boolean));
      assert.deepEqual(await seenBy(player), ["closed"]);
    },
  },
  {
    name: "A window can be put back",
    assumes: "A window hears of a drag on its header, and a render's `position` moves it.",
    ifWrong: "The strip does not stay where it was put.",
    async run({ player }) {
      const { x, y } = await (await openWindow(player, "Probe")).locator(".window-title").boundingBox();
      await player.mouse.move(x + 10, y + 5);
      await player.mouse.down();
      await player.mouse.move(x + 110, y + 5, { steps: 5 });
      await until(player, () => globalThis.probe.position.left > 200);
      await player.mouse.up();
      assert.deepEqual(await seenBy(player), ["pointerdown", "pointerup"]);
      const left = await player.evaluate(
        async () => (await globalThis.probe.render({ position: { left: 120 } })).element.getBoundingClientRect().left,
      );
      assert.equal(left, 120);
    },
  },
  {
    name: "A window can fill the screen",
    assumes: "A window's content can ask for the whole screen.",
    ifWrong: "The big view's button does nothing.",
    async run({ player }) {
      await (
        await openWindow(player, '<button type="button" data-action="fill">Fill</button>')
      )
        .getByText("Fill")
        .click();
      await until(player, () => document.fullscreenElement?.matches(".window-content"));
      await player.evaluate(() => document.exitFullscreen());
    },
  },
  {
    name: "A detached window works",
    assumes: "A detached window takes clicks, and `renderChild` opens another beside it.",
    ifWrong: "The detached tracker's prompts open in the main window.",
    async run({ player, world }) {
      requireThat(world.generation >= 14, "Windows detach from v14 on.");
      await openWindow(player, '<button type="button" data-action="press">Go</button>');
      const [popup] = await Promise.all([
        player.waitForEvent("popup"),
        player.evaluate(() => globalThis.probe.detachWindow().then(Boolean)),
      ]);
      try {
        await popup.getByText("Go", { exact: true }).click();
        assert.ok((await seenBy(player)).includes("pressed"), "Its button did nothing.");
        await player.evaluate(() =>
          globalThis.probe.renderChild(new globalThis.probe.constructor({ id: "chase-tracker-child" })).then(Boolean),
        );
        await popup.locator("#chase-tracker-child").waitFor();
      } finally {
        await player.evaluate(() => globalThis.probe.close().then(Boolean));
        await popup.close();
      }
    },
  },
  {
    name: "A script loads the one beside it",
    assumes: "A module's script can be imported with a query, under any route prefix.",
    ifWrong: "After one failure the set-up cannot load until the page is reloaded.",
    async run({ player }) {
      const names = await player.evaluate(async () => {
        const address = new URL("modules/chase-tracker/dist/gm-tools.js?try=probe", document.baseURI);
        // Written as a string, or the test runner would take it for an import of its own.
        return Object.keys(await new Function("address", "return import(address)")(address.href));
      });
      assert.deepEqual(names, ["GM_TOOLS"]);
    },
  },
  {
    name: "A row's sheet keeps its rules",
    assumes: "Saving a row in Foundry's sheet keeps its flags, and a paragraph's `class`.",
    ifWrong: "Editing a row there loses its rules.",
    async run({ gm, stage }) {
      const id = await makeTable(gm, stage);
      const sheet = await openSheet(gm, (id) => game.tables.get(id).results.getName("Canal"), id);
      await sheet.locator("input[name=name]").fill("Moat");
      await sheet.locator("button[type=submit]").click();
      await until(gm, (id) => !!game.tables.get(id).results.getName("Moat"), id);
      const { flags, description } = await gm.evaluate(
        (id) => game.tables.get(id).results.getName("Moat").toObject(),
        id,
      );
      assert.deepEqual(flags["chase-tracker"], { points: 3 });
      assert.match(description, /class="chase-rules"/);
    },
  },
  {
    name: "A table's sheet has room for a button",
    assumes: "A button fits at the top of a roll table's sheet.",
    ifWrong: "A route's button is missing there, or pushes the sheet out of shape.",
    async run({ gm, stage }) {
      const sheet = await openSheet(gm, (id) => game.tables.get(id), await makeTable(gm, stage));
      await sheet.locator(".chase-tracker-link button").first().click({ trial: true });
      assert.equal(
        await sheet.locator(".window-content").evaluate((content) => content.scrollWidth - content.clientWidth),
        0,
      );
    },
  },
  {
    name: "A page's editor takes dropped text",
    assumes: "A journal page's editor takes dropped text that is not JSON as text.",
    ifWrong: "Dragging a prepared chase makes no link. Copying and pasting it still does.",
    async run({ gm, stage }) {
      const sheet = await openSheet(
        gm,
        async (flags) => {
          const pages = [{ name: "Notes", type: "text", text: { content: "<p>Notes</p>" } }];
          return (await JournalEntry.create({ name: "Test notes", pages, flags })).pages.contents[0];
        },
        stage.flags,
      );
      const source = await openWindow(gm, '<p draggable="true">Drag me</p>', {
        position: { left: 120, top: 0, width: 200 },
      });
      await source.evaluate((window) =>
        window.addEventListener("dragstart", ({ dataTransfer }) =>
          dataTransfer.setData("text/plain", "@ChaseTracker[probe]"),
        ),
      );
      const editor = sheet.locator("[contenteditable=true]").first();
      await source.getByText("Drag me").dragTo(editor);
      await editor.getByText("@ChaseTracker[probe]").waitFor();
    },
  },
];
