import type { Key } from "../../basics/phrase";
import { t } from "../../foundry/i18n";
import type { ButtonLooks, Controls } from "./controls";
import { layout, piecesIn, type Piece, type Pieces } from "./layout";
import { paragraph } from "./notice";
import { showPanel, type PanelHeading } from "./panel";

/** Its paragraphs and fields, and the buttons under them. */
export interface PromptContent {
  items: Pieces;
  buttons: Pieces;
}

const promptPiece = layout<PromptContent>("parts/prompt");

export async function showPrompt(heading: PanelHeading, present: (controls: Controls) => PromptContent): Promise<void> {
  const laidOut = (controls: Controls): Piece => {
    const { items, buttons } = present(controls);
    return promptPiece({ items: piecesIn(items), buttons });
  };
  await showPanel({ ...heading, present: laidOut });
}

/** The looks of the button that most prompts end with. */
export function confirming(label: Key = "common.save"): ButtonLooks {
  return { label: t(label), icon: "check", primary: true };
}

export function deletionButtons(controls: Controls, confirm: () => unknown): Pieces {
  return [
    controls.button({ label: t("common.cancel"), press: () => true }),
    controls.button({ label: t("archive.delete"), icon: "trash", primary: true, press: confirm }),
  ];
}

export async function confirmDeletion(question: string, confirm: () => unknown): Promise<void> {
  await showPrompt({ id: "delete", title: t("archive.delete") }, (controls) => ({
    items: paragraph(question),
    buttons: deletionButtons(controls, confirm),
  }));
}

/** A prompt that is named for the button which opens it. */
export function headingOf(label: Key): PanelHeading {
  return { id: label, title: t(label).replace("…", "") };
}
