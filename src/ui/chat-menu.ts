import { usesOf, type Use } from "../foundry/capture";
import { contextMenuEntry } from "../foundry/compat";
import { notify, say, t } from "../foundry/i18n";
import { send } from "../foundry/send";
import { voiceFor } from "../foundry/sights";
import { named } from "../rules/phrase";
import { showPanel } from "./panel";

async function take({ chase, command }: Use): Promise<void> {
  const result = await send(chase.id, command);
  if (!result.ok) notify("warn", result.reason);
}

async function choose(uses: Use[]): Promise<void> {
  const [only, another] = uses;
  if (only && !another) {
    await take(only);
    return;
  }
  const choices = uses.map((use) => ({ use, name: say(named(use.runner), voiceFor(use.chase, game.user)) }));
  await showPanel({ form: "whose-roll", title: t("chatMenu.title"), contents: () => ({ choices, actions: { take } }) });
}

export function chatMenuEntries(): foundry.applications.ux.ContextMenu.Entry<HTMLElement>[] {
  return (["answer", "reroll"] as const).map((kind) => {
    const uses = (element: HTMLElement): Use[] => usesOf(game.messages.get(element.dataset.messageId ?? ""), kind);
    return contextMenuEntry({
      label: `CHASE_TRACKER.chatMenu.${kind}`,
      icon: "fa-solid fa-person-running",
      visible: (element) => uses(element).length > 0,
      choose: (element) => void choose(uses(element)),
    });
  });
}
