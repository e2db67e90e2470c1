import { named } from "../../basics/phrase";
import { isPastRerolling, usesOf, type Use } from "../../foundry/chat/capture";
import { findMessage } from "../../foundry/chat/chat-rolls";
import { speaksFor } from "../../foundry/chat/vetting";
import { contextMenuEntry } from "../../foundry/compat";
import { notify, say, t } from "../../foundry/i18n";
import { lookupsFor, textFor } from "../../foundry/storage/situation";
import { send } from "../../foundry/transport/send";
import { paragraph } from "../parts/notice";
import { showPrompt } from "../parts/prompt";
import { chasesInView } from "../windows/launcher";

type Message = ChatMessage.Stored;

function messageAt(element: HTMLElement): Message | undefined {
  return findMessage(element.dataset.messageId);
}

async function take({ chase, command }: Use): Promise<void> {
  const result = await send(chase.id, command);
  if (!result.ok) notify("warn", result.reason);
}

/** A roll goes straight to a runner of its own roller's. Whether it is for anyone else's is asked first. */
async function choose(message: Message | undefined, uses: Use[]): Promise<void> {
  const [only, another] = uses;
  const owners = only ? lookupsFor(only.chase).owners(only.runner) : [];
  const isRollers = message?.author?.isGM ? owners.length === 0 : owners.some((id) => id === message?.author?.id);
  if (message && only && !another && (isRollers || speaksFor(message, only.runner))) {
    await take(only);
    return;
  }
  await showPrompt({ id: "whose-roll", title: t("chatMenu.title") }, (controls) => ({
    items: paragraph(t("chatMenu.whose")),
    buttons: uses.map((use) =>
      controls.button({ label: say(named(use.runner), textFor(use.chase)), press: () => take(use) }),
    ),
  }));
}

export function chatMenuEntries(): foundry.applications.ux.ContextMenu.Entry<HTMLElement>[] {
  const using = (["answer", "reroll"] as const).map((kind) => {
    const uses = (element: HTMLElement): Use[] => usesOf(messageAt(element), kind, chasesInView());
    return contextMenuEntry({
      label: `CHASE_TRACKER.chatMenu.${kind}`,
      icon: "fa-solid fa-person-running",
      visible: (element) => uses(element).length > 0,
      choose: (element) => void choose(messageAt(element), uses(element)),
    });
  });
  // A game system's reroll is paid for in this same menu, and no module can stop it.
  const warning = contextMenuEntry({
    label: "CHASE_TRACKER.chatMenu.tooLate",
    icon: "fa-solid fa-triangle-exclamation",
    visible: (element) => isPastRerolling(messageAt(element)),
    choose: () => notify("info", t("refusal.builtOn")),
  });
  return [...using, warning];
}
