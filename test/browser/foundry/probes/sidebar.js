// Chat, notifications and enriched text.
import assert from "node:assert/strict";
import { showTab } from "../stage.js";

/** Posts a message, and gives it as it is in that page's chat log. */
async function post(page, { flags }, content) {
  const data = { content, speaker: { alias: "Test speaker" }, flags };
  const id = await page.evaluate(async (data) => (await ChatMessage.create(data)).id, data);
  return (reader = page) => reader.locator(`#chat [data-message-id="${id}"]`);
}

export const SIDEBAR_PROBES = [
  {
    name: "A card keeps its markup",
    assumes: "The server keeps a card's `lang`, `details` and `summary`, and a header has its alias in one element.",
    ifWrong: "A line in chat does not open, or a card stays in the GM's language.",
    async run({ gm, stage }) {
      await showTab(gm, "chat");
      const message = (await post(gm, stage, '<div lang="de"><details><summary>Line</summary>Dice</details></div>'))();
      await message.locator('[lang="de"] > details > summary').click();
      const found = await message.evaluate((card) => ({
        isOpen: card.querySelector("details").open,
        hasAlias: [...card.querySelectorAll(".message-header *")].some(
          (part) => part.childElementCount === 0 && part.textContent.trim() === "Test speaker",
        ),
      }));
      assert.deepEqual(found, { isOpen: true, hasAlias: true });
    },
  },
  {
    name: "Messages can be drawn as one",
    assumes: "Messages are siblings that only a margin parts, each with a `.message-header`.",
    ifWrong: "The lines of a phase have gaps or headers between them.",
    async run({ gm, stage }) {
      await showTab(gm, "chat");
      await post(gm, stage, "<p>First</p>");
      const found = await (
        await post(gm, stage, "<p>Second</p>")
      )().evaluate((second) => {
        const first = second.previousElementSibling;
        for (const card of [first, second]) card.classList.add("chase-tracker-step");
        second.classList.add("chase-tracker-follows");
        const gap = Math.abs(Math.round(second.getBoundingClientRect().top - first.getBoundingClientRect().bottom));
        return { gap, hasHeader: second.querySelector(".message-header").checkVisibility() };
      });
      assert.deepEqual(found, { gap: 0, hasHeader: false });
    },
  },
  {
    name: "An enricher is told of each screen",
    assumes: "An enricher's `onRender` is called on every screen that shows the text.",
    ifWrong: "A link to a prepared chase shows nothing.",
    async run({ gm, player, stage }) {
      for (const page of [gm, player])
        await page.evaluate(
          () =>
            void CONFIG.TextEditor.enrichers.push({
              id: "chase-tracker-probe",
              pattern: /@ChaseProbe/g,
              enricher: () => document.createElement("span"),
              onRender: (wrapper) => void (wrapper.firstElementChild.textContent = `Filled for ${game.user.isGM}`),
            }),
        );
      const message = await post(gm, stage, "<p>@ChaseProbe</p>");
      await message(gm).getByText("Filled for true").waitFor({ state: "attached" });
      await message(player).getByText("Filled for false").waitFor({ state: "attached" });
    },
  },
  {
    name: "A notification keeps a button",
    assumes: "A notification shows a `button` that its text holds.",
    ifWrong: "An error's details cannot be copied.",
    async run({ player }) {
      await player.evaluate(() => {
        ui.notifications.clear();
        ui.notifications.error('Probe <button type="button" class="probe">Copy</button>', {
          permanent: true,
          console: false,
        });
      });
      await player.locator(".notification button.probe").click();
    },
  },
  {
    name: "An error in a hook is heard of",
    assumes: "What a hook throws reaches the `error` hook, as itself or as the `cause`.",
    ifWrong: "Such an error shows in the console only.",
    async run({ player }) {
      const message = await player.evaluate(() => {
        let heard;
        Hooks.once("error", (_, error) => (heard = error.cause ?? error));
        Hooks.once("chaseTrackerProbe", () => {
          throw new Error("Probe");
        });
        Hooks.callAll("chaseTrackerProbe");
        return heard?.message;
      });
      assert.equal(message, "Probe");
    },
  },
];
